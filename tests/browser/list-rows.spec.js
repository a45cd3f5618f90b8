// Editing a list's rows in place.
import { expect, test } from "./support/fixtures.js";
import { expectEntries, madeUpWords, saveList, typeList, unfold, wordField } from "./support/lists.js";
import { makeLink, text } from "./support/play.js";

test("correcting a saved list's word keeps its clue, and the box adds more", async ({ game, page }) => {
  await typeList(game, "wrold\ncat", "Mixed");
  await game.field("Clue for wrold").pressSequentially("Where we live");
  await expect(game.field("Words")).toHaveValue("");
  await game.button("Save").click();
  await page.reload();
  await wordField(game, "wrold").fill("world");
  await game.field("Words").fill("dog: Barks");
  await expectEntries(game, "world=Where we live", "cat", "dog=Barks");
  await game.button("Save").click();
  await page.reload();
  await expectEntries(game, "world=Where we live", "cat", "dog=Barks");
});

test("rows are added, moved and removed, and each step can be undone and redone", async ({ game, page }) => {
  await typeList(game, "cat\ndog");
  await game.button("Add a word").click();
  await expect(page.getByLabel("Word", { exact: true }).last()).toBeFocused();
  await page.keyboard.type("owl");
  await game.button("More for owl").click();
  await game.button("Move up").click();
  await expect(game.button("Move up")).toBeFocused();
  await page.keyboard.press("Enter");
  await expectEntries(game, "owl", "cat", "dog");
  await game.button("Remove").click();
  await expect(game.button("More for cat")).toBeFocused();
  await expectEntries(game, "cat", "dog");
  await game.button("Undo").press("Enter");
  await game.button("Undo").press("Enter");
  await expectEntries(game, "cat", "owl", "dog");
  await game.button("Redo").press("Enter");
  await expectEntries(game, "owl", "cat", "dog");
});

test("a row that cannot be played says why, and is kept to be mended", async ({ game, page }) => {
  await saveList(game, "cat: Purrs\ndog", "Pets");
  await wordField(game, "cat").fill("кот");
  await expect(page.getByText("The English alphabet has no")).toBeVisible();
  await game.button("Save").click();
  await page.reload();
  await expectEntries(game, "dog");
  await game.field("Language").selectOption("ru");
  await expectEntries(game, "кот=Purrs");
});

test("a line that was left out can be put back", async ({ game }) => {
  await typeList(game, "Level 42\nAbba\nQueen");
  await expectEntries(game, "Abba", "Queen");
  await unfold(game, "Left out");
  await game.button("Put back Level 42").click();
  await expectEntries(game, "Abba", "Queen", "Level 42");
});

test("another answer is right in spelling, and a clue has its language", async ({ game, newDevice }) => {
  await typeList(game, "bike: vélo\ncar");
  await game.field("Activity").selectOption("spelling");
  await game.button("More for bike").click();
  await game.field("Other right answers").pressSequentially("cycle / bicycle");
  await game.field("Clue's language").selectOption("fr");
  await expect(text(game, "Also right: cycle / bicycle")).toBeVisible();
  const pupil = await newDevice();
  await pupil.page.goto(await makeLink(game));
  await pupil.button("Start").click();
  await expect(text(pupil, "vélo")).toHaveAttribute("lang", "fr");
  await pupil.field("Spelling").fill("bicycle");
  await pupil.field("Spelling").press("Enter");
  await expect(text(pupil, "Word 2 of 2")).toBeVisible();
});

test("the rows take arrow keys and are one stop for Tab, and any of them can be reached", async ({ game, page }) => {
  await typeList(game, `cat\ndog\n${madeUpWords(200)}\nowl`);
  await wordField(game, "cat").press("ArrowDown");
  await expect(wordField(game, "dog")).toBeFocused();
  for (let press = 0; press < 3; press++) await page.keyboard.press("Tab");
  await expect(game.button("Add a word")).toBeFocused();
  await game.button("Show more").click();
  await wordField(game, "owl").fill("");
  await expect(text(game, /^202 words to play/)).toBeVisible();
});
