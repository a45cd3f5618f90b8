import { expect, test } from "./support/fixtures.js";
import { CLEAN_WIN, CLOSE_WIN, LOSS, card, expectTable, player, seed } from "./support/records.js";

const on = (date, round) => ({ ...round, date });
const FIVE_ROUNDS = player("Ada", [
  on("2026-03-02", CLEAN_WIN),
  on("2026-03-02", CLOSE_WIN),
  on("2026-03-02", CLEAN_WIN),
  on("2026-03-04", LOSS),
  on("2026-03-05", CLOSE_WIN),
]);

test("with no rounds, the statistics invite a first game", async ({ game }) => {
  await game.rigPacks("cat");
  await game.expectStats({ played: 0, won: 0, "day-streak": 0 });
  await game.link("Play your first game").click();
  await game.expectOutcome("playing");
  await game.type("zcat");
  await game.expectOutcome("won");
  await game.page.reload();
  await game.expectStats({ played: 1, won: 1, "total-score": 128 });
  await expect(game.link("Play your first game")).toBeHidden();
});

test("the headline gives rounds, win rate, streaks and scores", async ({ game }) => {
  await seed(game, player("Bob", [LOSS]), FIVE_ROUNDS);
  await game.expectStats({ played: 5, won: 4, streak: 1, "best-streak": 3, "total-score": 458, "best-score": 130 });
  await expect(game.page.getByTestId("stat-win-rate")).toHaveText(/Win rate\s*80%/);
});

test("each chart has its numbers as text", async ({ game, page }) => {
  await page.clock.setFixedTime("2026-03-10T12:00");
  await seed(game, FIVE_ROUNDS);
  await game.open("stats");
  const numbers = {
    "Misses per round": "0:2 1:0 2:2 3:0 4:0 5:0 6:0 7+:0 Lost:1".split(" ").map((row) => row.split(":")),
    "Win rate over time": [
      ["Mar 2, 2026", "100% (2 of 2)"],
      ["Mar 5, 2026", "67% (2 of 3)"],
    ],
    "Days played": ["Mar 2, 2026:3", "Mar 4, 2026:1", "Mar 5, 2026:1"].map((row) => row.split(":")),
  };
  for (const [heading, rows] of Object.entries(numbers)) {
    const chart = card(game, heading);
    await expect(chart.getByRole("img")).toHaveAccessibleName(/chart|calendar/i);
    await chart.getByText("Show the numbers").click();
    await expect(chart.getByRole("table")).toBeVisible();
    await expectTable(chart, rows);
  }
});

test("filters narrow the rounds by mode, rules and language", async ({ game, page }) => {
  const spanish = { word: "niño", moves: "NIÑO", language: "es" };
  const others = [{ ...CLOSE_WIN, rules: "t" }, spanish, { ...LOSS, mode: "t" }, { ...LOSS, mode: "e" }];
  await seed(game, player("Ada", [CLEAN_WIN, ...others]));
  await game.expectStats({ played: 4 });
  await expect(page.getByText("Evil mode is counted separately: 0 won of 1.")).toBeVisible();
  const words = card(game, "History").locator("summary b");
  for (const [filter, value, expected] of [
    ["Mode", "Two players", ["mystery"]],
    ["Mode", "Evil mode", ["mystery"]],
    ["Mode", "Solo", ["niño", "tea", "cat"]],
    ["Rules", "Classic", ["niño", "cat"]],
    ["Language", "Español", ["niño"]],
    ["Language", "Ελληνικά", []],
  ]) {
    await game.field(filter).selectOption({ label: value });
    await expect(words).toHaveText(expected, { ignoreCase: true });
    await expect(page.getByTestId("stat-played")).toHaveAttribute("data-value", `${expected.length}`);
  }
  await expect(page.getByText("No rounds match these filters.")).toBeVisible();
  await game.link("Menu").click();
  await expect(game.button("2 Statistics")).toBeVisible();
  await game.expectStats({ played: 4 });
});

test("the history is paged, newest first", async ({ game }) => {
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVW"];
  const rounds = letters.map((letter) => ({ word: letter, moves: letter }));
  await seed(game, player("Ada", rounds));
  await game.open("stats");
  const history = card(game, "History");
  const expectPage = async (number, words) => {
    await expect(history.getByRole("status")).toHaveText(`Page ${number} of 3`);
    await expect(history.locator("summary b")).toHaveText([...words]);
  };
  await expectPage(1, "WVUTSRQPON");
  await expect(game.button("Newer")).toBeDisabled();
  await game.button("Older").click();
  await game.button("Older").click();
  await expectPage(3, "CBA");
  await expect(game.button("Older")).toBeDisabled();
  await expect(game.button("Older")).toBeFocused();
  await game.button("Newer").click();
  await expectPage(2, "MLKJIHGFED");
});

test("a past round opens to show its guesses, and leads to its review", async ({ game, page }) => {
  await seed(game, player("Ada", [CLOSE_WIN, LOSS]));
  await game.open("stats");
  const round = card(game, "History").getByRole("group").filter({ hasText: "126 points" });
  await round.getByText("126 points").click();
  const guesses = ["C, missed", "Z, missed", "T, found", "E, found", "A, found"];
  expect(
    await round
      .getByRole("listitem")
      .getByRole("img")
      .evaluateAll((all) => all.map((it) => it.ariaLabel)),
  ).toEqual(guesses);
  await expect(round.getByText("Solo · Classic · 2 misses")).toBeVisible();
  await round.getByRole("link", { name: "Review" }).click();
  await expect(card(game, "The word")).toContainText("TEA");
  await expect(page.getByTestId("review-step").first()).toContainText("C");
});

test("after only Survival, the statistics blame no filter", async ({ game, page }) => {
  await game.rigPacks("cat");
  await game.play("survival");
  await game.type("cat");
  await game.open("stats");
  await expect(page.getByText("Survival is counted separately: 1 won of 1.")).toBeVisible();
  await expect(page.getByText("No rounds match")).toBeHidden();
});
