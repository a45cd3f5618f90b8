import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/chromium.js";
import { expect, test, watch } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { giveName, heading, nextRound, playWord, text } from "./support/play.js";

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
  await expect(game.word.locator(".cells")).toHaveText("CAT");
  await expect(text(game, "It purrs")).toBeVisible();
  await expect(game.score).toHaveText("-54 points");
  await game.button("Menu").click();
  await expect(game.button("3 Quit")).toBeVisible();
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
  await game.clueButton.click();
  await expect(text(game, "It purrs")).toBeVisible();
  await game.page.reload();
  await expect(text(game, "It purrs")).toBeVisible();
  await game.expectBoard({ pattern: "___", missesLeft: 7, score: 0 });
});

test("a new game after a guess asks first, and giving up ends like any other loss", async ({ game }) => {
  await playWord(game, "cat");
  await game.type("a");
  await game.button("Start New Game").click();
  await game.button("Cancel").click();
  await expect(game.dialog).toBeHidden();
  await game.expectBoard({ pattern: "_A_" });
  await game.button("Start New Game").click();
  await game.button("Give up").click();
  await expect(heading(game, "You lost, Guest")).toBeFocused();
  await game.expectBoard({ pattern: "CAT" });
  await nextRound(game);
  await game.expectBoard({ pattern: "___", missesLeft: 7, score: 0 });
  await game.expectStats({ played: 1, won: 0 });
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
  await expect(text(game, `Clue ${markup}`)).toBeVisible();
  await expect(bold).toHaveCount(0);
  await game.expectStats({ won: 1 });
  await expect(game.page.locator("summary", { hasText: markup })).toBeVisible();
  await expect(bold).toHaveCount(0);
});

test("a slip in Solve is there to be mended, and a real guess is not", async ({ game }) => {
  await game.setSecret("the early bird");
  await game.solve("the erly bird");
  await expect(game.message).toContainText("12 letters");
  await game.button("Solve").click();
  await expect(game.field("Whole word")).toHaveValue("the erly bird");
  await game.field("Whole word").fill("the early worm");
  await game.field("Whole word").press("Enter");
  await game.button("Solve").click();
  await expect(game.field("Whole word")).toHaveValue("");
});
