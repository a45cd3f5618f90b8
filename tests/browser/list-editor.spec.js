import { readFileSync, readdirSync } from "node:fs";
import { TEST_SITE, expect, test } from "./support/fixtures.js";
import { chooseFile, expectPreview, madeUpWords, saveList, typeList, wordField } from "./support/lists.js";
import { heading, makeLink, text } from "./support/play.js";

const SAMPLES = "tests/fixtures/lists";
const PETS = [
  ["cat", "Purrs"],
  ["dog", "Barks"],
];

async function download(game, button) {
  const [file] = await Promise.all([game.page.waitForEvent("download"), game.button(button).click()]);
  return { name: file.suggestedFilename(), contents: readFileSync(await file.path()) };
}

test("the preview shows what was understood, as text, and why a line was left out", async ({ game }) => {
  await typeList(game, "1. Cat - Purrs\n2. кот - Russian\n3. dog - <b>x</b>\n4. cat - Again");
  await expectPreview(game, [
    ["Cat", "Purrs"],
    ["dog", "<b>x</b>"],
  ]);
  await expect(game.field("Clue for dog")).toHaveValue("<b>x</b>");
  await expect(game.page.getByRole("group", { name: "Left out" }).getByRole("listitem")).toHaveText([
    /^кот The English alphabet has no/,
    /^cat This word is already in the list/,
  ]);
  await game.field("Language").selectOption("ru");
  await expectPreview(game, [["кот", "Russian"]]);
});

test("the count follows a list of which nothing can be played", async ({ game }) => {
  await typeList(game, "кот\nдом");
  await expect(text(game, "0 words to play. 2 lines left out.")).toBeVisible();
});

test("deleting the list that is open leaves an empty editor", async ({ game }) => {
  await saveList(game, "cat", "Pets");
  await game.button("Delete Pets").click();
  await game.button("Delete").click();
  await expect(heading(game, "New list")).toBeVisible();
  await expectPreview(game, []);
});

test("every sample file previews as the clean list does", async ({ game }) => {
  const lines = readFileSync(`${SAMPLES}/clean.txt`, "utf8").trim().split("\n");
  const clean = lines.map((line) => line.split("\t"));
  await game.open("lists");
  for (const file of readdirSync(SAMPLES).filter((name) => !name.startsWith("."))) {
    await game.field("Word file").setInputFiles(`${SAMPLES}/${file}`);
    const encoding = file.match(/^(windows-1252|utf-16.e)\.txt$/)?.[1];
    if (encoding) await game.field("File encoding").selectOption(encoding);
    await expectPreview(game, file.startsWith("words-only") ? clean.map(([word]) => [word, ""]) : clean, file);
    await expect(game.page.getByTestId("list-doubt"), file).toHaveCount(0);
    await game.button("Clear and start again").press("Enter");
    await expectPreview(game, []);
  }
});

test("a list is saved with its name and language, edited in place and deleted after asking", async ({ game }) => {
  await typeList(game, "gato", "Pets");
  await game.field("Language").selectOption("es");
  await game.button("Save").click();
  await game.page.reload();
  await expectPreview(game, [["gato", ""]]);
  await expect(game.field("Language")).toHaveValue("es");
  await wordField(game, "gato").fill("ñu");
  await game.field("List name").fill("Zoo");
  await game.button("Save").click();
  await game.button("Add them to “Pets” and rename it").click();
  await expect(game.page.getByRole("link", { name: /^Play / })).toHaveAccessibleName("Play Zoo");
  await game.link("Play Zoo").click();
  await game.tap("Ñ");
  await game.expectBoard({ pattern: "Ñ_" });

  await game.open("lists");
  await game.button("Delete Zoo").click();
  await game.button("Cancel").click();
  await game.button("Delete Zoo").click();
  await game.button("Delete").click();
  await expect(heading(game, "Saved lists")).toBeHidden();
  expect(Object.keys(await game.stored()).join()).not.toContain(".list.");
});

test("the editor opens with little, and offers more once there are words", async ({ game, page }) => {
  await game.open("lists");
  const controls = page.locator("main section").locator("button, select, textarea, summary, [type=text]");
  await expect(controls.filter({ visible: true })).toHaveCount(8);
  await game.field("Words").fill("cat");
  await expect(game.button("Print")).toBeVisible();
});

test("New list and Duplicate each leave the saved list as it is", async ({ game }) => {
  await saveList(game, "cat", "Pets");
  await game.link("New list").click();
  await expectPreview(game, []);
  await saveList(game, "pie", "Food");
  await game.button("Duplicate").click();
  await expect(game.field("List name")).toHaveValue("Food (copy)");
  for (const name of ["Pets", "Food", "Food (copy)"]) await expect(game.link(`Play ${name}`)).toBeVisible();
});

test("a downloaded list reads back the same", async ({ game }) => {
  await saveList(game, "cat: Purrs\ndog: Barks", "Pets");
  const file = await download(game, "Download");
  expect(file.name).toBe("Pets.txt");
  await game.link("New list").click();
  await expectPreview(game, []);
  await chooseFile(game, file.name, file.contents);
  await expectPreview(game, PETS);
  await expect(game.field("List name")).toHaveValue("Pets");
});

test("a file of 50,000 lines previews its first rows and a count, and can be played", async ({ game }) => {
  await game.open("lists");
  await chooseFile(game, "big.txt", madeUpWords(50_000));
  await expect(text(game, "50,000 words to play.")).toBeVisible({ timeout: 60_000 });
  await expect(game.page.getByTestId("list-entry")).toHaveCount(200);
  await expect(text(game, "…and 49,800 more.")).toBeVisible();
  await game.button("Play").click();
  await expect(text(game, "Word 1 of 50,000")).toBeVisible({ timeout: 60_000 });
});

test("a huge paste is previewed without being laid out in the box", async ({ game, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await typeList(game, "");
  await game.page.evaluate((words) => navigator.clipboard.writeText(words), madeUpWords(50_000));
  await game.field("Words").press("ControlOrMeta+v");
  await expect(text(game, "50,000 words to play.")).toBeVisible({ timeout: 60_000 });
  await expect(game.field("Words")).toHaveValue("");
});

test("a file that is too long or not text is refused with the reason, and the typed words stay", async ({ game }) => {
  await typeList(game, "cat: Purrs\ndog: Barks");
  for (const [contents, reason] of [
    [madeUpWords(50_001), "the limit is 50,000 entries"],
    ["a".repeat(3 * 2 ** 20), "the limit is 2 MB"],
    [readFileSync(`${TEST_SITE}/icons/icon-192.png`), "not a kind of file that can be read"],
  ]) {
    await chooseFile(game, "words.txt", contents);
    await expect(game.alert).toContainText(reason);
    await expect(game.field("Words")).toHaveValue("cat: Purrs\ndog: Barks");
    await expectPreview(game, PETS);
  }
});

test("a list with no playable words can be neither played, saved nor shared", async ({ game }) => {
  for (const [index, button] of ["Play", "Save", "Make link", "Download"].entries()) {
    await typeList(game, `12${index}`);
    await expect(game.alert).toBeHidden();
    await game.button(button).click();
    await expect(game.alert).toContainText("no playable words");
  }
});

test("a full store loses neither the typed words nor the saved list", async ({ game }) => {
  await saveList(game, "cat", "Pets");
  await game.page.evaluate(() => {
    for (let size = 2 ** 22, filler = ""; size >= 1; size /= 2) {
      try {
        localStorage.setItem("another-site", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await game.field("Words").fill("dog: Barks");
  await game.button("Save").click();
  await expect(game.alert).toContainText("Not saved: this browser's storage is full.");
  await makeLink(game);
  await game.page.reload();
  await expect(game.field("Words")).toHaveValue("dog: Barks");
  await game.button("Discard changes").click();
  await expectPreview(game, [["cat", ""]]);
});

test("the maker is told beforehand of what would go wrong for pupils", async ({ game, page }) => {
  const [tooLong, alike] = ["too long for pupils to hand in", "sound like others"].map((it) => page.getByText(it));
  await typeList(game, madeUpWords(501));
  await game.field("Activity").selectOption("spelling");
  await expect(tooLong).toBeVisible();
  await game.field("Words").fill("their\nthere");
  await expect(alike).toContainText("their and there");
  await expect(tooLong).toBeHidden();
  await game.field("Words").fill("their: It is their ball.\nthere: Put it there.");
  await expect(game.page.getByText("It is ___ ball.")).toBeVisible();
  await expect(alike).toBeHidden();
});

test("deleting a list says what goes with it", async ({ game }) => {
  await saveList(game, "cat", "Pets");
  await game.button("Delete Pets").click();
  await expect(game.dialog).toContainText(/match on the projector goes too.*Pupils' work, class results.* stay/);
});
