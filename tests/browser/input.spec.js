import { expect, test } from "./support/fixtures.js";
import { nextRound, playWord, pressKey } from "./support/play.js";

/** Guesses are answered in order, so once Y shows, any earlier input has had its effect. */
async function expectNothingGuessed(game) {
  await game.type("y");
  await game.expectBoard({ pattern: "_Y____Y", missesLeft: 7, score: 10 });
}

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("taps play a round", async ({ game }) => {
    await playWord(game, "cat");
    for (const letter of "ZCAT") await game.key(letter).tap();
    await game.expectOutcome("won");
    await game.expectBoard({ pattern: "CAT", missesLeft: 6, score: 128 });
  });
});

test("clicks and physical keys of either case can be mixed", async ({ game }) => {
  await playWord(game, "mystery");
  await game.tap("MZ");
  await game.type("yS");
  await game.tap("TE");
  await game.type("r");
  await game.expectBoard({ pattern: "MYSTERY", missesLeft: 6, score: 158 });
});

test("a guessed key is hidden, leaves an imprint, moves no other key and returns next round", async ({ game }) => {
  const keys = game.page.locator("button[data-key]");
  const places = () => keys.evaluateAll((all) => all.map((key) => [key.offsetLeft, key.parentElement.offsetLeft]));
  await playWord(game, "cat");
  const before = await places();
  await game.tap("AB");
  for (const letter of "AB") await expect(game.key(letter)).toHaveCSS("visibility", "hidden");
  for (const name of ["A, found", "B, missed"])
    await expect(game.page.getByRole("button", { name, disabled: true })).toBeVisible();
  expect(await places()).toEqual(before);
  await game.type("ct");
  await nextRound(game);
  await expect(keys.filter({ visible: true })).toHaveCount(26);
});

test("a letter already tried gets a message and costs nothing", async ({ game }) => {
  await playWord(game, "mystery");
  await game.type("yyzZ");
  await expect(game.message).toContainText("You have already tried Z.");
  await game.expectBoard({ pattern: "_Y____Y", missesLeft: 6, score: 8 });
});

test("shortcuts, digits, punctuation and named keys are not guesses", async ({ game }) => {
  await playWord(game, "mystery");
  for (const key of ["Control+m", "Alt+m", "Meta+m", "Control+Alt+z", "Escape", "Backspace", "Enter"]) {
    await game.page.keyboard.press(key);
  }
  await game.type("123 .-_?");
  await pressKey(game, "Dead");
  await expectNothingGuessed(game);
});

test("auto-repeat is not a guess, even when the key is held into the next round", async ({ game }) => {
  await playWord(game, "mystery");
  await game.type("myste");
  await game.page.keyboard.down("r");
  await nextRound(game);
  await game.page.keyboard.down("r");
  await game.page.keyboard.up("r");
  await expectNothingGuessed(game);
});

test("typing in the whole-word field guesses no letters", async ({ game }) => {
  await playWord(game, "mystery");
  await game.button("Solve").click();
  await game.field("Whole word").pressSequentially("maze");
  await expect(game.field("Whole word")).toHaveValue("maze");
  await game.page.keyboard.press("Escape");
  await expect(game.page.locator("dialog")).toHaveCount(0);
  await expectNothingGuessed(game);
});

test("a letter of another alphabet suggests the keyboard layout and costs nothing", async ({ game }) => {
  await playWord(game, "mystery");
  await pressKey(game, "ж");
  await expect(game.message).toContainText(/ж is not in the English alphabet. Check your keyboard layout./i);
  await expectNothingGuessed(game);
});

test("letters typed through AltGr or a dead key are guesses", async ({ game }) => {
  await game.setSecret("Bär café", { language: "de" });
  await pressKey(game, "ä", { ctrlKey: true, altKey: true, modifierAltGraph: true });
  await pressKey(game, "Dead");
  await pressKey(game, "é");
  await game.expectBoard({ pattern: "_Ä_ ___É", missesLeft: 7, score: 20 });
});

test("a letter typed with a Mac's Option key is a guess, and Alt with a plain one is not", async ({ game }) => {
  await game.setSecret("żaba", { language: "pl" });
  await pressKey(game, "a", { altKey: true });
  await pressKey(game, "ż", { altKey: true });
  await game.expectBoard({ pattern: "Ż___", missesLeft: 7 });
});
