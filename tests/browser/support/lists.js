// The word-list editor.
import { expect } from "@playwright/test";
import { text } from "./play.js";

export async function typeList(game, words, name = "") {
  await game.open("lists");
  await game.field("Words").fill(words);
  await game.field("List name").fill(name);
}

export async function saveList(game, words, name) {
  await typeList(game, words, name);
  await game.button("Save").click();
  await expect(text(game, `Saved “${name}”.`)).toBeVisible();
}

export function chooseFile(game, name, contents) {
  return game.field("Word file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

/** Checks the preview's `[word, clue]` pairs. */
export async function expectPreview(game, entries, message) {
  const read = (rows) => rows.map(({ dataset }) => [dataset.word, dataset.clue]);
  await expect.poll(() => game.page.getByTestId("list-entry").evaluateAll(read), { message }).toEqual(entries);
}

/** Checks the preview's entries, each given as `word` or `word=clue`. */
export const expectEntries = (game, ...entries) =>
  expectPreview(
    game,
    entries.map((entry) => [...entry.split("="), ""].slice(0, 2)),
  );

/** Opens the editor's folded part of this name. */
export const unfold = (game, name) => game.page.locator("summary", { hasText: name }).click();

export const showOptions = (game) => unfold(game, "Term, date and rules");

export const wordField = (game, word) => game.page.locator(`[data-word="${word}"]`).getByLabel("Word", { exact: true });

/** Distinct made-up words, one a line. They are scattered, so that they compress no better than real ones. */
export function madeUpWords(count) {
  const letter = (digit) => String.fromCharCode(97 + parseInt(digit, 26));
  const word = (_, index) => ((index * 190_921_009) % 26 ** 6).toString(26).padStart(6, "0").replace(/./g, letter);
  return Array.from({ length: count }, word).join("\n");
}
