// Spelling practice, with each kind of voice that a device may have.
import {
  LOCAL_VOICE,
  REMOTE_VOICE,
  giveVoices,
  spell,
  spellingLink,
  spoken,
  startSpelling,
} from "./support/classroom.js";
import { expect, test } from "./support/fixtures.js";
import { showOptions, typeList } from "./support/lists.js";
import { makeLink, playWord, text } from "./support/play.js";

const WORDS = "necessary: Sleep is necessary for health\nrhythm";
const DICTATED = ["necessary", "Sleep is necessary for health", "necessary"];
const said = async (game) => (await spoken(game)).map(({ text }) => text);

async function expectHidden(game, word) {
  await expect.poll(async () => (await game.page.content()).toLowerCase()).not.toContain(word);
  const tree = await game.page.locator("body").ariaSnapshot();
  expect(tree.toLowerCase().replace(/[, ]/g, "")).not.toContain(word);
}

async function lookCoverWriteCheck(game) {
  await expect(text(game, "necessary")).toBeVisible();
  await game.button("Cover it").click();
  await expectHidden(game, "necessary");
  await game.button("Look again").press("Enter");
  await expect(text(game, "necessary")).toBeVisible();
  await game.type("n");
  await expectHidden(game, "necessary");
  await game.type("ecessary\n");
  await expect(text(game, "rhythm")).toBeVisible();
}

test("each word is spoken and never shown, and a wrong one is corrected and comes back", async ({ game }) => {
  await giveVoices(game, [REMOTE_VOICE, LOCAL_VOICE]);
  await startSpelling(game, await spellingLink(game, WORDS));
  await expect(text(game, "Sleep is ___ for health")).toBeVisible();
  await expectHidden(game, "necessary");
  for (const [name, value] of Object.entries({ autocorrect: "off", autocomplete: "off", spellcheck: "false" })) {
    await expect(game.field("Spelling")).toHaveAttribute(name, value);
  }
  await game.button("Hear it again").click();
  await game.button("Hear the sentence").click();
  await expect.poll(() => said(game)).toEqual([...DICTATED, "necessary", "Sleep is necessary for health"]);
  const [first, , , second] = await spoken(game);
  expect([first.voice, second.rate < first.rate]).toEqual(["Local", true]);

  await game.type("neccesary\n");
  await expect(game.message).toContainText("Not quite");
  await expect(game.page.locator(".correction .differs")).toHaveText(["ce", "es"]);
  await expect(game.page.locator(".corrected .look")).toHaveText("necessary");
  await expect(game.page.getByText("The word is necessary: N, E, C, E, S, S, A, R, Y.")).toBeAttached();
  await spell(game, "necessary");
  await game.page.reload();
  await expect(text(game, "Carry on from word 2 of 2")).toBeVisible();
  await game.button("Start").click();
  await spell(game, "RHYTHM");
  await expect(game.message).toContainText("1 word to try again");
  await expect.poll(() => said(game)).toEqual(["rhythm", ...DICTATED]);
  await expectHidden(game, "necessary");
  await spell(game, "necessary");
  await expect(text(game, "You spelt 1 of 2 words right first time.")).toBeVisible();
  await expect(text(game, "You typed “neccesary”")).toBeVisible();
});

for (const [kind, voices] of [
  ["no voices", []],
  ["only remote voices", [REMOTE_VOICE]],
]) {
  test(`with ${kind}, the word shows until it is covered`, async ({ game }) => {
    await giveVoices(game, voices);
    await startSpelling(game, await spellingLink(game, WORDS));
    await lookCoverWriteCheck(game);
    await expect(game.page.getByText("no voice of its own")).toBeVisible();
    expect(await spoken(game)).toEqual([]);
  });
}

test("a voice that fails gives way to showing the word, and can be tried again", async ({ game }) => {
  await giveVoices(game, [LOCAL_VOICE], "synthesis-failed");
  await startSpelling(game, await spellingLink(game, WORDS));
  await lookCoverWriteCheck(game);
  await game.button("Try the voice again").click();
  await expect.poll(() => said(game)).toEqual([...DICTATED, "rhythm"]);
});

test("voices that load late are waited for, and used however late they come", async ({ game, page }) => {
  await giveVoices(game, []);
  await page.clock.install();
  const link = await spellingLink(game, WORDS);
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const isTooLate of [false, true]) {
    await page.goto("about:blank");
    await startSpelling(game, link);
    await expectHidden(game, "necessary");
    if (isTooLate) {
      await page.clock.runFor(2500);
      await expect(text(game, "necessary")).toBeVisible();
    }
    await page.evaluate((voice) => speechSynthesis.load([voice]), LOCAL_VOICE);
    await expect.poll(() => said(game)).toEqual(DICTATED);
    await expectHidden(game, "necessary");
  }
});

test("with the sound off the word is shown, and stays so after a reload", async ({ game }) => {
  await giveVoices(game, [LOCAL_VOICE]);
  await startSpelling(game, await spellingLink(game, WORDS));
  await game.button("Sound off: show the words").click();
  await game.page.reload();
  await game.button("Start").click();
  await lookCoverWriteCheck(game);
  await game.button("Sound on: hear the words").click();
  await expect.poll(() => said(game)).toEqual(["rhythm"]);
});

test("accents count if the maker says so, and can be tapped in at the caret", async ({ game }) => {
  await typeList(game, "été\ncafé");
  await game.field("Language").selectOption("fr");
  await game.field("Activity").selectOption("spelling");
  await showOptions(game);
  await game.field("Accents count in spelling").check();
  await startSpelling(game, await makeLink(game));
  await game.type("t");
  await game.button("é").click();
  await game.page.keyboard.press("Home");
  await game.button("é").click();
  await game.type("\n");
  await expect(game.message).toContainText("That was right!");
  await spell(game, "cafe");
  await expect(game.message).toContainText("Not quite");
});

test("a pupil can switch activity, and clues show from the start if the maker says so", async ({ game }) => {
  await typeList(game, "cat: Purrs");
  await game.field("Activity").selectOption("spelling");
  await showOptions(game);
  await game.field("Show clues from the start").check();
  await game.button("Play").click();
  await game.button("Guess the letters instead").click();
  await game.page.reload();
  await game.expectOutcome("playing");
  await expect(text(game, "Purrs")).toBeVisible();
  await game.button("Spell instead").click();
  await expect(text(game, "1 word to spell")).toBeVisible();
});

test("a finished round can have its word spoken, by a local voice alone", async ({ game, newDevice }) => {
  const other = await newDevice();
  for (const [device, voice] of [
    [game, LOCAL_VOICE],
    [other, REMOTE_VOICE],
  ]) {
    await giveVoices(device, [voice]);
    await playWord(device, "cat");
    await device.type("cat");
    await expect(device.button("Share")).toBeVisible();
  }
  await game.button("Hear the word").click();
  await expect.poll(() => said(game)).toEqual(["cat"]);
  await expect(other.button("Hear the word")).toBeHidden();
});

test("a screen reader hears each prompt once, and the result", async ({ game, page }) => {
  await giveVoices(game, [LOCAL_VOICE]);
  await startSpelling(game, await spellingLink(game, WORDS));
  await expect(game.field("Spelling")).toHaveAccessibleDescription(/Sleep is ___ for health/);
  await spell(game, "necessary");
  await expect(game.field("Spelling")).toHaveAccessibleDescription("");
  await spell(game, "rhythm");
  await expect(page.getByRole("status").first()).toContainText("2 of 2");
});

for (const [kind, voices] of Object.entries({
  "Android's three-letter tag": [{ name: "Right", lang: "eng-GBR", localService: true }],
  "the device's default, though another has the browser's region": [
    { name: "Other", lang: "en-US", localService: true },
    { name: "Right", lang: "en-GB", localService: true, default: true },
  ],
  "a plain name, beside a novelty with no telling address": [
    { name: "Zarvox", voiceURI: "Zarvox", lang: "en-US", localService: true },
    { name: "Right", voiceURI: "Right", lang: "en-US", localService: true },
  ],
})) {
  test(`the voice is the one with ${kind}`, async ({ game }) => {
    await giveVoices(game, voices);
    await startSpelling(game, await spellingLink(game, WORDS));
    await expect.poll(() => spoken(game)).toMatchObject(DICTATED.map(() => ({ voice: "Right" })));
  });
}

test.describe("on an iPhone", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15" });

  test("the silent switch is mentioned before spelling, and when sound is turned on", async ({ game, page }) => {
    const hint = page.getByText("Take the phone out of silent mode.");
    await giveVoices(game, [LOCAL_VOICE]);
    await page.goto(await spellingLink(game, WORDS));
    await expect(hint).toBeVisible();
    await game.play();
    await expect(hint).toBeHidden();
    await game.button("Sound and vibration").click();
    await expect(hint).toBeVisible();
  });
});
