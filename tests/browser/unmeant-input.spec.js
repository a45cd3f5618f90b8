// Presses that the player did not mean, and pages that the browser has rewritten.
import { expect, test } from "./support/fixtures.js";
import { heading, playWord, text } from "./support/play.js";

const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

/** Sends both taps with their own times, so that a slow machine cannot stretch the gap. */
async function doubleTap(game, [x, y], gap, between) {
  const session = await game.page.context().newCDPSession(game.page);
  const start = Date.now();
  const tap = async (delay) => {
    for (const type of ["mousePressed", "mouseReleased"]) {
      const timestamp = (start + delay) / 1000;
      await session.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1, timestamp });
    }
  };
  await tap(0);
  await between();
  await tap(gap);
}

/** Guesses are answered in order, so once Y shows, any earlier press has had its effect. */
async function expectCleanRound(game) {
  await game.type("y");
  await game.expectBoard({ pattern: "_Y____Y", missesLeft: 7, score: 10 });
}

for (const gap of [80, 400]) {
  test(`a last letter tapped twice ${gap} ms apart leaves the ending up`, async ({ game }) => {
    await playWord(game, "mystery");
    await game.type("myser");
    await doubleTap(game, await centreOf(game.key("T")), gap, () => game.expectOutcome("won"));
    await game.button("Share").press("Enter");
    await expect(heading(game, "Share this round")).toBeVisible();
    await game.expectOutcome("won");
  });
}

test("a finger on its way to another letter does not press the ending", async ({ game, page }) => {
  await playWord(game, "mystery");
  await game.type("abcdfg");
  await game.expectBoard({ pattern: "_______", missesLeft: 1 });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await game.tap("H");
  await page.clock.runFor(300);
  await page.mouse.click(...(await centreOf(page.locator(".ending").getByText("Start New Game"))));
  await page.clock.resume();
  await game.button("Share").click();
  await game.expectOutcome("lost");
});

test("a double tap on Start New Game guesses no letter", async ({ game }) => {
  await playWord(game, "mystery");
  await game.type("myster");
  await expect(heading(game, "You won, Guest!")).toBeVisible();
  await doubleTap(game, await centreOf(game.button("Start New Game")), 150, () => game.expectOutcome("playing"));
  await expectCleanRound(game);
});

test("a double tap on the two-player Start guesses no letter", async ({ game }) => {
  await game.open("two-player");
  await game.field("Secret word").fill("mystery");
  await game.page.setViewportSize({ width: 390, height: 640 });
  const start = await centreOf(game.button("Start"));
  await doubleTap(game, start, 150, () => game.expectOutcome("playing"));
  expect(await game.page.evaluate((at) => document.elementFromPoint(...at).dataset.key, start)).toBeDefined();
  await expectCleanRound(game);
});

test("a quick second tap counts on a button that has stayed where it was", async ({ game }) => {
  await game.page.clock.setFixedTime("2026-05-10T12:00");
  await game.open("daily/archive");
  await doubleTap(game, await centreOf(game.button("Earlier")), 80, () =>
    expect(text(game, "April 2026")).toBeVisible(),
  );
  await expect(text(game, "March 2026")).toBeVisible();
});

test("a letter typed at the still board is not played on a round that was not showing", async ({ game, page }) => {
  await playWord(game, "mystery");
  await game.type("abcdfg");
  await game.expectBoard({ pattern: "_______", missesLeft: 1 });
  const release = await game.holdApp();
  await page.reload({ waitUntil: "domcontentloaded" });
  await game.type("z");
  release();
  await game.expectOutcome("playing");
  await game.type("y");
  await game.expectBoard({ pattern: "_Y____Y", missesLeft: 1 });
});

test("the board is kept from page translators, and a key guesses its letter whatever it reads", async ({ game }) => {
  await playWord(game, "cat");
  await expect(game.board).toHaveAttribute("translate", "no");
  await game.key("A").evaluate((key) => (key.innerHTML = "<font>UN</font>"));
  await game.tap("A");
  await game.expectBoard({ pattern: "_A_", missesLeft: 7 });
});
