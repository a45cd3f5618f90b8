// Saved rounds for a test to start from, and the files that carry them in and out.
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";

/** Classic rounds, with their scores. */
export const CLEAN_WIN = { word: "cat", moves: "CAT" }; // 130
export const CLOSE_WIN = { word: "tea", moves: "CZTEA" }; // 126
export const LOSS = { word: "mystery", moves: "ABCDFGH" }; // −54

/** The storage entries of a player who has finished `rounds`, in that order, and is now playing. */
export function player(name, rounds = []) {
  const id = name.toLowerCase();
  const entry = ({ word, moves, date = "2026-03-02", mode = "s", rules = "c", language = "en" }, index) => {
    const time = (Date.parse(date) + index * 1000).toString(36);
    return [`hangman.v1.round.${id}${index}`, [id, time, date, mode, "", rules, language, word, "", moves].join("|")];
  };
  return {
    "hangman.v1.setting.player": id,
    [`hangman.v1.player.${id}`]: `${name}|1`,
    ...Object.fromEntries(rounds.map(entry)),
  };
}

/** Three wins in each of the twelve weeks up to 2026-03-29, with as many misses as `missesIn` gives for the week. */
export function twelveWeeks(missesIn) {
  return Array.from({ length: 12 }, (_, week) => week).flatMap((week) => {
    const date = new Date(Date.parse("2026-01-05") + week * 7 * 86_400_000).toISOString().slice(0, 10);
    const moves = (word) => "ZQJXKV".slice(0, missesIn(week)) + word.toUpperCase();
    return ["planet", "garden", "monster"].map((word) => ({ word, date, moves: moves(word) }));
  });
}

/** Puts entries in localStorage, from a page of the site that does not run the game. */
export async function seed(game, ...entries) {
  await game.page.goto(`${game.url}notices/index.txt`);
  await game.page.evaluate(
    (entries) => entries.forEach(([key, value]) => localStorage.setItem(key, value)),
    entries.flatMap(Object.entries),
  );
}

/** Has another site of the same owner take all of the quota but `room` characters. */
export async function fillStorage(game, room = 0) {
  await game.page.evaluate((room) => {
    let length = 0;
    for (let step = 2 ** 23; step >= 1; step /= 2) {
      try {
        localStorage.setItem("ballast", "x".repeat(length + step));
        length += step;
      } catch {
        // Too long: try a smaller step.
      }
    }
    localStorage.setItem("ballast", "x".repeat(length - room));
  }, room);
}

export function emptyBallast(game) {
  return game.page.evaluate(() => localStorage.removeItem("ballast"));
}

export async function savedRoundKeys(game) {
  const keys = await game.page.evaluate(() => Object.keys(localStorage));
  return keys.filter((key) => /^hangman\.v\d+\.round\./.test(key)).sort();
}

/** Presses a button that downloads a file, and gives the file. */
export async function download(game, button = "Export") {
  const [file] = await Promise.all([game.page.waitForEvent("download"), game.button(button).click()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}

export async function chooseBackup(game, contents) {
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(contents) };
  await game.field("Backup file").setInputFiles(file);
}

/** Imports a backup, and waits for the report of it. */
export async function merge(game, contents, report) {
  await chooseBackup(game, contents);
  await expect(game.page.getByRole("status").filter({ hasText: report })).toBeVisible();
}

/** The section of the screen under a heading. */
export function card(game, heading) {
  return game.page.locator("section", { has: game.page.getByRole("heading", { name: heading, exact: true }) });
}

/** Checks the body of the table in `section`, as rows of cells. */
export async function expectTable(section, rows) {
  const read = (all) => all.map((row) => [...row.cells].map((cell) => cell.textContent));
  await expect.poll(() => section.locator("tbody tr").evaluateAll(read)).toEqual(rows);
}
