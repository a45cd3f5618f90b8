// Downloads that hang rather than fail. Each takes the game's whole patience, so they share a test.
import { expect, test } from "./support/fixtures.js";
import { chooseOptions, heading, playWord } from "./support/play.js";

const WITHIN_15_SECONDS = { timeout: 15_000 };
const hang = (game, pattern) => game.page.context().route(pattern, () => {});

async function retry(game, reason) {
  await expect(game.alert).toContainText(reason, WITHIN_15_SECONDS);
  await game.page.context().unrouteAll({ behavior: "ignoreErrors" });
  await game.button("Retry").click();
}

const boardThatNeeds = (pattern, route, reason) => async (game) => {
  await hang(game, pattern);
  await game.open(route);
  await expect(game.button("Solve")).toBeVisible();
  await expect(game.message).toContainText("Thinking of a word…");
  await retry(game, reason);
  await game.expectOutcome("playing");
};

async function screenCode(game) {
  await game.play();
  await hang(game, "**/*.wasm");
  await game.open("stats");
  await expect(game.page.getByRole("status")).toHaveText("Loading…");
  await retry(game, "could not be fetched");
  await expect(heading(game, "Statistics")).toBeVisible();
}

async function dialogCode(game) {
  await playWord(game, "mystery");
  await hang(game, "**/*.wasm");
  const options = game.page.getByRole("button", { name: /^Game options/ });
  await options.click();
  await expect(game.dialog).toContainText("One moment…");
  await game.page.keyboard.press("Escape");
  await game.type("y");
  await game.expectBoard({ pattern: "_Y____Y" });
  await options.click();
  await retry(game, "could not be fetched");
  await expect(game.field("Rules")).toBeFocused();
}

test("whatever hangs says that it is waiting, and then gives a reason and Retry", async ({ newDevice }) => {
  const cases = [
    boardThatNeeds("**/words/en/*.txt", "", "The words could not be loaded"),
    boardThatNeeds("**/daily/schedule.txt", "daily", "The words could not be loaded"),
    boardThatNeeds("**/solver/en.txt", "evil", "opponent could not be loaded"),
    screenCode,
    dialogCode,
  ];
  await Promise.all(cases.map(async (run) => run(await newDevice({ serviceWorkers: "block" }))));
});

test("offline, a change of pack forfeits nothing, and the failure goes when the connection returns", async ({
  game,
  context,
}) => {
  await game.play();
  await game.type("e");
  await game.page.getByRole("button", { name: /^Game options/ }).click();
  await expect(game.dialog).toBeVisible();
  // Close lies over the options button, so a click on one and then the other is a double tap.
  await game.page.keyboard.press("Escape");
  await context.setOffline(true);
  await chooseOptions(game, { Pack: "dictionary" });
  await game.button("Give up").click();
  await expect(game.alert).toContainText("The words could not be loaded");
  await game.expectOutcome("playing");
  await context.setOffline(false);
  await expect(game.alert).toBeHidden();
  await game.expectStats({ played: 0 });
});
