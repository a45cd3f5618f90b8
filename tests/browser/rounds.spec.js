import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/chromium.js";
import { expect, test, watch } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { chooseOptions, giveName, heading, nextRound, playWord, text } from "./support/play.js";

for (const [rules, misses, scoreWhenLost] of [
  ["classic", 7, -54],
  ["ten-tries", 10, -60],
  ["all-or-nothing", 10, -60],
]) {
  test(`a round under ${rules} is won by its last letter and lost on miss ${misses}`, async ({ game }) => {
    await playWord(game, "mystery");
    await chooseOptions(game, { Rules: rules });
    await game.expectBoard({ pattern: "_______", missesLeft: misses, score: 0 });
    await game.type("myster");
    await game.expectOutcome("won");
    await game.expectBoard({ pattern: "MYSTERY", missesLeft: misses, score: 160 });

    await nextRound(game);
    const wrong = "abcdfghijk".slice(0, misses);
    await game.type(wrong.slice(0, -1));
    await game.expectBoard({ pattern: "_______", missesLeft: 1 });
    await game.type(wrong.slice(-1));
    await game.expectOutcome("lost");
    await game.expectBoard({ pattern: "MYSTERY", missesLeft: 0, score: scoreWhenLost });
    await game.expectStats({ played: 2, won: 1 });
  });
}

test("loading the page deals a shipped word and asks nothing", async ({ game }) => {
  await game.page.goto(game.url);
  await game.expectOutcome("playing");
  await expect(game.dialog).toBeHidden();
  await expect(game.word).toHaveAttribute("data-pattern", /^[^A-Z]*_[^A-Z]*$/);
  expect(await game.finish()).toMatch(/^[^_]+$/);
});

test("the ending shows the result, word, clue, name and score, and leads to the menu", async ({ game }) => {
  await playWord(game, "cat\tIt purrs");
  await game.type("bdefghi");
  await expect(heading(game, "You lost, Guest")).toBeVisible();
  for (const words of ["cat", "It purrs"]) await expect(text(game, words)).toBeVisible();
  await expect(game.page.locator(".ending")).toContainText("−54 points");
  await game.button("Menu").click();
  await expect(game.button("3 Quit")).toBeVisible();
});

test("a right whole word earns the hidden letters, and is compared on its letters alone", async ({ game }) => {
  await playWord(game, "Wi-Fi");
  await game.type("i");
  await game.expectBoard({ pattern: "_I-_I", score: 10 });
  await game.solve("wifi");
  await game.expectOutcome("won");
  await game.expectBoard({ pattern: "WI-FI", missesLeft: 7, score: 130 });
});

test("a wrong whole word costs one miss, once", async ({ game }) => {
  await playWord(game, "mystery");
  await game.solve("history");
  await game.expectBoard({ pattern: "_______", missesLeft: 6, score: -2 });
  await game.solve("HISTORY");
  await expect(game.message).toContainText("You have already tried HISTORY.");
  await game.expectBoard({ pattern: "_______", missesLeft: 6, score: -2 });
});

test("a wrong whole word loses at once under All or nothing", async ({ game }) => {
  await game.setSecret("mystery", { rules: "all-or-nothing" });
  await game.solve("history");
  await game.expectOutcome("lost");
  await game.expectBoard({ pattern: "MYSTERY", missesLeft: 0, score: -40 });
});

test("each kind of slip is explained and free", async ({ game }) => {
  await playWord(game, "mystery");
  await game.type("y");
  for (const [slip, reason] of [
    ["myst3ry", "Use letters only."],
    ["myst", "The answer has 7 letters."],
    ["history", "That does not fit the board."],
  ]) {
    await game.solve(slip);
    await expect(game.message).toContainText(`${reason} No harm done.`);
    await game.expectBoard({ pattern: "_Y____Y", missesLeft: 7, score: 10 });
  }
});

test("under All or nothing the second slip of a kind warns and the third costs a miss", async ({ game }) => {
  await game.setSecret("mystery", { rules: "all-or-nothing" });
  for (const [slip, cost, missesLeft] of [
    ["myst", "No harm done.", 10],
    ["mys", "the next such slip costs a miss", 10],
    ["myst3ry", "No harm done.", 10],
    ["my", "you were warned", 9],
  ]) {
    await game.solve(slip);
    await expect(game.message).toContainText(cost);
    await game.expectBoard({ pattern: "_______", missesLeft });
  }
});

test("the clue shows on request, is free, and is still there after a reload", async ({ game }) => {
  await playWord(game, "cat\tIt purrs");
  await expect(game.board).not.toContainText("It purrs");
  await game.button("Clue").click();
  await expect(text(game, "It purrs")).toBeVisible();
  await game.page.reload();
  await expect(text(game, "It purrs")).toBeVisible();
  await game.expectBoard({ pattern: "___", missesLeft: 7, score: 0 });
});

test("a new game after a guess asks first, and counts as a loss", async ({ game }) => {
  await playWord(game, "cat");
  await game.type("a");
  await game.button("Start New Game").click();
  await game.button("Cancel").click();
  await expect(game.dialog).toBeHidden();
  await game.expectBoard({ pattern: "_A_" });
  await game.button("Start New Game").click();
  await game.button("Give up").click();
  await game.expectBoard({ pattern: "___", missesLeft: 7, score: 0 });
  await game.expectStats({ played: 1, won: 0 });
});

test("a new game before any guess asks nothing and counts for nothing", async ({ game }) => {
  await game.rigPacks("cat", "lion", "horse");
  await game.play();
  await chooseOptions(game, { Pack: "animals" });
  await game.expectOutcome("playing");
  const first = await game.word.getAttribute("data-pattern");
  await game.button("Start New Game").click();
  await game.expectBoard({ pattern: new RegExp(`^(?!${first}$)_+$`) });
  await game.expectStats({ played: 0 });
});

test("a round resumes after a reload and after a visit to another screen", async ({ game }) => {
  await playWord(game, "mystery");
  await game.type("yz");
  await game.rigPacks("other");
  await game.page.reload();
  await game.expectBoard({ pattern: "_Y____Y", missesLeft: 6, score: 8 });
  await expect(game.key("Z")).toBeHidden();
  await game.type("m");
  await game.expectStats({ played: 0 });
  await game.play();
  await game.expectBoard({ pattern: "MY____Y", missesLeft: 6, score: 18 });
});

test("statistics, name and round are intact after the browser is closed and reopened", async ({ site }, testInfo) => {
  async function visit(steps) {
    const options = { ...chromiumOptions(), serviceWorkers: "block" };
    const context = await chromium.launchPersistentContext(testInfo.outputPath("profile"), options);
    const faults = watch(context);
    await steps(new Game(await context.newPage(), site.url)).finally(() => context.close());
    expect(faults).toEqual([]);
  }
  await visit(async (game) => {
    await game.rigPacks("cat");
    await giveName(game, "Ada");
    for (const letters of ["cat", "bdefghi"]) {
      await game.type(letters);
      await nextRound(game);
    }
    await game.type("a");
    await game.expectBoard({ pattern: "_A_" });
  });
  await visit(async (game) => {
    await game.expectStats({ played: 2, won: 1 });
    await game.play();
    await game.type("ct");
    await expect(heading(game, "You won, Ada!")).toBeVisible();
  });
});

test("markup in a secret, a clue or a name shows as that text", async ({ game }) => {
  const markup = "<b>x</b>";
  const bold = game.page.locator("b", { hasText: /^x$/i });
  await giveName(game, markup);
  await game.setSecret(markup, { clue: `Clue ${markup}` });
  await game.expectBoard({ pattern: "<_>_</_>" });
  await game.type("bx");
  await expect(heading(game, `You won, ${markup}!`)).toBeVisible();
  for (const words of [markup, `Clue ${markup}`]) await expect(text(game, words)).toBeVisible();
  await expect(bold).toHaveCount(0);
  await game.expectStats({ won: 1 });
  await expect(game.page.locator("summary", { hasText: markup })).toBeVisible();
  await expect(bold).toHaveCount(0);
});
