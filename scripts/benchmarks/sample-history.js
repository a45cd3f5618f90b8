// A made-up playing history, as version 1 storage or as a version 1 backup.
import { readFileSync } from "node:fs";

const PACKS = ["animals", "food", "pirates", "space", "transport"];
const USUAL_ORDER = "EARIOTNSLCUDPMHGBFYWKVXZJQ";
const DAY_MS = 86_400_000;

const entries = PACKS.flatMap((pack) => {
  const text = readFileSync(new URL(`../../tests/fixtures/site/public/words/en/${pack}.txt`, import.meta.url), "utf8");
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

/** @param {number} index */
const playerId = (index) => `p${index.toString(36).padStart(5, "0")}`;

/**
 * Rounds finished over the last four months, by players who take turns.
 * @param {number} count
 * @param {number} players
 */
function sampleRounds(count, players) {
  const now = Date.now();
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  return Array.from({ length: count }, (_, index) => {
    const [source, secret = "", clue] = entries[Math.floor(random() * entries.length)] ?? [];
    const time = now - Math.floor(random() ** 2 * 120 * DAY_MS);
    const date = new Date(time).toISOString().slice(0, 10);
    const id = index.toString(36).padStart(10, "0");
    return { id, player: playerId(index % players), time, date, source, secret, clue, moves: guesses(secret, random) };
  });
}

/**
 * The storage entries for `count` rounds shared among `players`. The first, who is playing, is the guest.
 * @param {number} count
 * @returns {Record<string, string>}
 */
export function sampleHistory(count, { players = 1 } = {}) {
  const profiles = Array.from({ length: players }, (_, index) => [
    `hangman.v1.player.${playerId(index)}`,
    index === 0 ? "|0" : `Player ${index}|0`,
  ]);
  const rounds = sampleRounds(count, players).map(({ id, player, time, date, source, secret, clue, moves }) => [
    `hangman.v1.round.${id}`,
    [player, time.toString(36), date, "s", source, "c", "en", secret, clue, moves].join("|"),
  ]);
  return Object.fromEntries([["hangman.v1.setting.player", playerId(0)], ...profiles, ...rounds]);
}

/**
 * The text of a backup of the guest's `count` rounds.
 * @param {number} count
 */
export function sampleBackup(count) {
  return JSON.stringify({
    format: "hangman-backup",
    version: 1,
    current_player: playerId(0),
    players: [{ id: playerId(0), name: "", named_at: 0 }],
    rounds: sampleRounds(count, 1).map((round) => ({ ...round, mode: "solo", rules: "classic", language: "en" })),
    lists: [],
    unreadable: [],
  });
}
