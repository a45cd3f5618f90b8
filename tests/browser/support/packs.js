// The test site's English packs, as their files have them.
import { readFileSync, readdirSync } from "node:fs";
import { basename } from "node:path";

const FOLDER = "tests/fixtures/site/public/words/en";

const textOf = (id) => readFileSync(`${FOLDER}/${id}.txt`, "utf8");

export const PACK_IDS = readdirSync(FOLDER).map((file) => basename(file, ".txt"));

/** Empty for a pack that suits everyone. */
export const audienceOf = (id) => textOf(id).match(/^# Suits: (.*)/m)?.[1] ?? "";

const entriesIn = (text) => (text.match(/^[^#\r\n].*/gm) ?? []).map((line) => line.split("\t"));

/** Each as `[answer, clue]`. */
export const entriesOf = (id) => entriesIn(textOf(id));

/** The entries of whatever English packs are shipped with a credit, and so keep the house style. */
export function shippedEntries() {
  const files = readdirSync("public/words", { recursive: true }).filter((path) => /^en.[^.]+\.txt$/.test(path));
  const texts = files.map((path) => readFileSync(`public/words/${path}`, "utf8"));
  return texts.filter((text) => /^.*\r?\n# (?!Suits: )/.test(text)).flatMap(entriesIn);
}
