// How the editor reads text, and text files.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { chooseFile, expectEntries, typeList, unfold } from "./support/lists.js";

const doubts = (game) => game.page.getByTestId("list-doubt");

test("a question shows each reading by its first words, and another list is asked afresh", async ({ game }) => {
  await typeList(game, "cat\thit\ndog\tran");
  await expectEntries(game, "cat=hit", "dog=ran");
  await expect(doubts(game).getByRole("button")).toHaveText([
    "Words with clues cat (hit) · dog (ran)",
    "Separate words cat · hit · dog · ran",
  ]);
  await doubts(game).getByRole("button", { name: "Separate words" }).click();
  await expectEntries(game, "cat", "dog", "hit", "ran");
  await expect(doubts(game)).toHaveCount(0);

  await game.field("Words").fill("big\tlarge\nsmall\ttiny");
  await doubts(game).getByRole("button", { name: "Words with clues" }).click();
  await expect(doubts(game)).toHaveCount(0);
  await expectEntries(game, "big=large", "small=tiny");
});

test("another reading and other columns can be chosen", async ({ game }) => {
  await typeList(game, "Word,Clue,Example\ncat,A pet,The cat sat\nowl,A bird,An owl flew");
  await expect(game.field("Word column")).toBeHidden();
  await unfold(game, "Read it another way");
  await game.field("Clue column").selectOption("3: Example");
  await expectEntries(game, "cat=The cat sat", "owl=An owl flew");
  await game.field("Word column").selectOption("3: Example");
  await expectEntries(game, "The cat sat=cat", "An owl flew=owl");
  await game.field("Read as").selectOption({ index: 0 });
  await expectEntries(game, "cat=A pet", "owl=A bird");
});

test("a language's name in any interface language is a header, and its language is offered", async ({ game }) => {
  await typeList(game, "Frans;Nederlands\nboire;drinken\nvite;snel");
  await expectEntries(game, "boire=drinken", "vite=snel");
  await game.page.getByRole("button", { name: /French/ }).click();
  await expect(game.field("Language")).toHaveValue("fr");
  await game.field("Language").selectOption("nl");
  await expectEntries(game, "drinken=boire", "snel=vite");
});

test("with no header, the language's dictionary picks the column, and letters suggest a language", async ({ game }) => {
  await typeList(game, "dog\tperro\nhouse\tcasa\nmoon\tluna\nwater\tagua\nfire\tfuego");
  await game.field("Language").selectOption("es");
  await expectEntries(game, "perro=dog", "casa=house", "luna=moon", "agua=water", "fuego=fire");
  await game.field("Words").fill("żółw\nkot\ngęś");
  await game.page.getByRole("button", { name: /Polish/ }).click();
  await expect(game.field("Language")).toHaveValue("pl");
});

test("a file in another encoding is refused until one is chosen, which is not kept for the next", async ({ game }) => {
  await game.open("lists");
  await game.field("Language").selectOption("ru");
  await expect(game.field("File encoding")).toBeHidden();
  await chooseFile(game, "кот.csv", [0xea, 0xee, 0xf2, 0x0a, 0xe4, 0xee, 0xec]);
  await expect(game.alert).toContainText("not in the encoding UTF-8");
  await expectEntries(game);
  await game.button("Read as Cyrillic (Windows-1251)").click();
  await expectEntries(game, "кот", "дом");
  await expect(game.alert).toBeHidden();
  await game.field("File encoding").selectOption("koi8-r");
  await expectEntries(game, "ЙНР", "ДНЛ");
  await chooseFile(game, "next.txt", "ёж");
  await expectEntries(game, "ёж");
  await expect(game.field("File encoding")).toBeHidden();
});

test("a downloaded list brings its title and language back", async ({ game }) => {
  await typeList(game, "año", "Tiempo");
  await game.field("Language").selectOption("es");
  const [file] = await Promise.all([game.page.waitForEvent("download"), game.button("Download").click()]);
  await game.button("Clear and start again").click();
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
