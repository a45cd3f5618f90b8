// A made-up playing history in the stored format, for benchmarks, tests and screenshots.
import { readFileSync } from "node:fs";

const PLAYER = "sample";
const PACKS = ["animals", "food", "pirates", "space", "transport"];
const USUAL_ORDER = "EARIOTNSLCUDPMHGBFYWKVXZJQ";
const DAY_MS = 86_400_000;

const entries = PACKS.flatMap((pack) => {
  const text = readFileSync(new URL(`../../public/words/en/${pack}.txt`, import.meta.url), "utf8");
  const [title = "", ...lines] = text.trim().split("\n");
  return lines.filter((line) => !line.startsWith("#")).map((line) => [title.slice(2), ...line.split("\t")]);
});

/**
 * A Classic round by someone who tries common letters first, and now and then sees the word.
 * @param {string} word
 * @param {() => number} random
 */
function guesses(word, random) {
  const hidden = new Set(word.toUpperCase().match(/[A-Z]/g));
  let [tried, misses] = ["", 0];
  while (hidden.size > 0 && misses < 7) {
    const pool = random() < 0.42 ? [...hidden] : [...USUAL_ORDER].filter((it) => !tried.includes(it)).slice(0, 4);
    const letter = pool[Math.floor(random() * pool.length)] ?? "";
    tried += letter;
    if (!hidden.delete(letter)) misses += 1;
  }
  return tried;
}

/**
 * The storage entries of a guest who has finished `count` rounds over the last four months.
 * @param {number} count
 * @param {number} [now]
 * @returns {Record<string, string>}
 */
export function sampleHistory(count, now = Date.now()) {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const rounds = Array.from({ length: count }, (_, index) => {
    const [theme, word = "", clue] = entries[Math.floor(random() * entries.length)] ?? [];
    const time = now - Math.floor(random() ** 2 * 120 * DAY_MS);
    const date = new Date(time).toISOString().slice(0, 10);
    const line = [PLAYER, time.toString(36), date, "s", theme, "c", "en", word, clue, guesses(word, random)];
    return [`hangman.v1.round.${index.toString(36).padStart(10, "0")}`, line.join("|")];
  });
  return { "hangman.v1.setting.player": PLAYER, [`hangman.v1.player.${PLAYER}`]: "|0", ...Object.fromEntries(rounds) };
}
