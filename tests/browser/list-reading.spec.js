// Changing how the editor reads a list, and the files that need more than UTF-8 lines.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { chooseFile, expectPreview, madeUpWords, typeList } from "./support/lists.js";
import { text } from "./support/play.js";

const doubts = (game) => game.page.getByTestId("list-doubt");
const tick = (game, name) => game.page.getByRole("checkbox", { name, exact: true });
/** Checks the preview's entries, each given as `word` or `word=clue`. */
const expectEntries = (game, ...entries) =>
  expectPreview(
    game,
    entries.map((entry) => [...entry.split("="), ""].slice(0, 2)),
  );

test("a question has the other reading one press away, and another list is asked afresh", async ({ game }) => {
  await typeList(game, "cat\thit\ndog\tran");
  await expectEntries(game, "cat=hit", "dog=ran");
  await expect(text(game, /Answer it before you play/)).toBeVisible();
  await doubts(game).getByRole("button", { name: /^Yes/ }).click();
  await expectEntries(game, "cat", "dog", "hit", "ran");
  await expect(doubts(game)).toHaveCount(0);

  await game.field("Words").fill("house\tcasa\nmoon\tluna");
  await expectEntries(game, "house=casa", "moon=luna");
  await doubts(game).getByRole("button", { name: /^No/ }).click();
  await expect(doubts(game)).toHaveCount(0);
  await expectEntries(game, "house=casa", "moon=luna");
});

test("the separator and the columns can be chosen, and word and clue swapped", async ({ game }) => {
  await typeList(game, "cat: pet; gato\nowl: bird; búho");
  await expectEntries(game, "cat=pet; gato", "owl=bird; búho");
  await game.field("Split at").selectOption("Semicolons");
  await expectEntries(game, "cat: pet=gato", "owl: bird=búho");
  await game.button("Swap word and clue").click();
  await expectEntries(game, "gato=cat: pet", "búho=owl: bird");
  await game.field("Clue column").selectOption("None");
  await expectEntries(game, "gato", "búho");
  await game.field("Split at").selectOption("Something else");
  await game.field("Separator").pressSequentially(": ");
  await expectEntries(game, "cat=pet; gato", "owl=bird; búho");
  await game.field("Word column").selectOption("2: pet; gato");
  await expectEntries(game, "pet; gato=cat", "bird; búho=owl");
  await text(game, "More ways to read it").click();
  await game.button("Go back to the proposed reading").click();
  await expectEntries(game, "cat=pet; gato", "owl=bird; búho");
});

test("ticks and retyped clues outlast a reload and a save, and the text stays as typed", async ({ game }) => {
  const typed = "Week 3\n1. cat - Purrs\n2. dog - Barks";
  await typeList(game, typed, "Pets");
  await tick(game, "dog").uncheck();
  await tick(game, "Week 3").check();
  await game.page.getByRole("button", { name: /clue for cat/ }).click();
  await game.field("Clue for cat").fill("x".repeat(201));
  await game.field("Clue for cat").press("Enter");
  await expect(game.alert).toContainText("200 characters");
  await game.field("Clue for cat").fill("Has whiskers");
  await game.field("Clue for cat").press("Enter");
  await expectEntries(game, "Week 3", "cat=Has whiskers");
  await game.page.reload();
  await expectEntries(game, "Week 3", "cat=Has whiskers");
  await tick(game, "Week 3").uncheck();
  await game.button("Play").click();
  await expect(text(game, "Word 1 of 1")).toBeVisible();
  await game.expectBoard({ pattern: "___" });
  await game.open("lists");
  await game.link("Edit Pets").click();
  await expect(game.field("Words")).toHaveValue(typed);
  await expectEntries(game, "cat=Has whiskers");
});

test("the rows take arrow keys and keep focus, and any of them can be reached", async ({ game }) => {
  await typeList(game, `cat\ndog\n${madeUpWords(200)}\nowl`);
  await tick(game, "cat").press("ArrowDown");
  await game.page.keyboard.press("Space");
  await expect(text(game, /^202 words to play/)).toBeVisible();
  await expect(tick(game, "dog")).toBeFocused();
  await game.page.keyboard.press("Tab");
  await expect(game.button("Show more")).toBeFocused();
  await game.page.keyboard.press("Enter");
  await tick(game, "owl").uncheck();
  await expect(text(game, /^201 words to play/)).toBeVisible();
});

test("a file in another encoding lets nothing garbled in, and is read with one press", async ({ game }) => {
  await typeList(game, "cat");
  await chooseFile(game, "кот.csv", [0xea, 0xee, 0xf2, 0x0a, 0xe4, 0xee, 0xec]);
  await expect(game.alert).toContainText("not in the encoding UTF-8");
  await game.button("Read as Western (Windows-1252)").click();
  await expect(game.alert).toContainText("not in the encoding Western");
  await expectEntries(game, "cat");
  await game.field("Language").selectOption("ru");
  await game.button("Read as Cyrillic (Windows-1251)").click();
  await expectEntries(game, "кот", "дом");
  await expect(game.field("File encoding")).toHaveValue("windows-1251");
  await expect(game.alert).toBeHidden();
  await chooseFile(game, "next.txt", "ёж");
  await expectEntries(game, "ёж");
});

test("JSON and KVTML are read by code that is fetched only for them", async ({ game }) => {
  const fetched = [];
  game.page.on("request", (request) => fetched.push(request.url()));
  await typeList(game, "owl");
  await expectEntries(game, "owl");
  expect(fetched.join()).not.toContain("word_files");
  await game.field("Words").fill('[{"word": "cat", "hint": "Purrs"}]');
  await expectEntries(game, "cat=Purrs");
  expect(fetched.join()).toContain("word_files");
  await chooseFile(game, "pets.kvtml", "<kvtml><e><o>dog</o><t>Barks</t></e></kvtml>");
  await expectEntries(game, "dog=Barks");
  await chooseFile(game, "deep.json", "[".repeat(100_000));
  await expect(game.alert).toContainText("nested too deeply");
  await expectEntries(game, "dog=Barks");
});

test("a downloaded list brings its title and language back", async ({ game }) => {
  await typeList(game, "año", "Tiempo");
  await game.field("Language").selectOption("es");
  const [file] = await Promise.all([game.page.waitForEvent("download"), game.button("Download").click()]);
  await game.button("Begin another list").click();
  await expect(game.field("Language")).toHaveValue("en");
  await chooseFile(game, "renamed.txt", readFileSync(await file.path()));
  await expect(game.field("Language")).toHaveValue("es");
  await expect(game.field("List name")).toHaveValue("Tiempo");
});

test("the browser composes a secret, and finds its borrowed letters by their plain ones", async ({ game }) => {
  await game.setSecret("Łódź phở".normalize("NFD"));
  await game.type("lozd");
  await game.expectBoard({ pattern: "ŁÓDŹ __Ở" });
});
