// A stand-in for the device's voices, and the steps of a pupil and a teacher.
import { expect } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { typeList } from "./lists.js";
import { makeLink } from "./play.js";

export const LOCAL_VOICE = { name: "Local", lang: "en-GB", localService: true };
export const REMOTE_VOICE = { name: "Remote", lang: "en-US", localService: false };

/** Every later page has these voices. With an `error`, everything that they say fails with it. */
export function giveVoices(game, voices, error) {
  const standIn = ([voices, error]) => {
    const synthesis = Object.assign(new EventTarget(), {
      spoken: [],
      getVoices: () => voices,
      cancel() {},
      speak(utterance) {
        this.spoken.push({ text: utterance.text, rate: utterance.rate, voice: utterance.voice.name });
        setTimeout(() => (error ? utterance.onerror({ error }) : utterance.onend({})));
      },
      load(late) {
        voices = late;
        this.dispatchEvent(new Event("voiceschanged"));
      },
    });
    Object.defineProperty(window, "speechSynthesis", { value: synthesis });
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
  };
  return game.page.addInitScript(standIn, [voices, error]);
}

export const spoken = (game) => game.page.evaluate(() => speechSynthesis.spoken);

export async function spellingLink(teacher, words, name = "Week 12", activity = "spelling") {
  await typeList(teacher, words, name);
  await teacher.field("Activity").selectOption(activity);
  return makeLink(teacher);
}

export async function startSpelling(pupil, link) {
  await pupil.page.goto(link);
  await pupil.button("Start").press("Enter");
  await expect(pupil.field("Spelling")).toBeFocused();
}

export async function spell(pupil, ...attempts) {
  for (const attempt of attempts) {
    await pupil.field("Spelling").fill(attempt);
    await pupil.field("Spelling").press("Enter");
  }
}

/** Gives the result link. */
export async function handIn(pupil, name) {
  await pupil.button("Hand in").click();
  await pupil.field("Your name").fill(name);
  await pupil.field("Your name").press("Enter");
  await expect(pupil.field("Result link")).toHaveValue(/#\/r\//);
  return pupil.field("Result link").inputValue();
}

/** What a camera reads from a screenshot of a page or of a part of one. */
export async function scan(subject) {
  const { data, width, height } = PNG.sync.read(await subject.screenshot({ animations: "disabled" }));
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

/** Checks the grid's cells, as `[pupil, word, right, typed]`. */
export async function expectCells(teacher, cells) {
  const read = (all) => all.map(({ dataset: it }) => [it.pupil, it.word, it.right === "true", it.typed]);
  await expect.poll(() => teacher.page.getByTestId("result-cell").evaluateAll(read)).toEqual(cells);
}

export async function paste(teacher, text) {
  await teacher.field("Result links").fill(text);
  await teacher.button("Add results").click();
}

export async function enrol(teacher, names) {
  await teacher.open("class/register");
  await teacher.field("Pupils").fill(names);
  await teacher.button("Save class").click();
  await expect(teacher.link("Pupil cards")).toBeVisible();
}

/** The pupils who have not handed in. */
export const missing = ({ page }) =>
  page.getByTestId("not-handed-in").evaluateAll((all) => all.map((it) => it.dataset.pupil));

/** Thirty words that pupils get wrong. */
export const HARD_WORDS = `accommodate achieve aggressive amateur ancient apparent appreciate available awkward bargain
  bruise category cemetery committee communicate competition conscience controversy convenience correspond curiosity
  definite desperate disastrous embarrass environment exaggerate explanation government pronunciation`.split(/\s+/);

/** With one letter changed, in a way that `seed` picks. */
export function misspelt(word, seed = 0) {
  const at = (seed + word.length * 7) % word.length;
  return word.slice(0, at) + (word[at] === "a" ? "e" : "a") + word.slice(at + 1);
}
