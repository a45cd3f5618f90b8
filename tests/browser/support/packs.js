// The shipped English packs, as their files have them.
import { readFileSync, readdirSync } from "node:fs";
import { basename } from "node:path";

const FOLDER = "public/words/en";

const textOf = (id) => readFileSync(`${FOLDER}/${id}.txt`, "utf8");

export const PACK_IDS = readdirSync(FOLDER).map((file) => basename(file, ".txt"));

/** Empty for a pack that suits everyone. */
export const audienceOf = (id) => textOf(id).match(/^# Suits: (.*)/m)?.[1] ?? "";

/** Each as `[answer, clue]`. */
export const entriesOf = (id) => (textOf(id).match(/^[^#\n].*/gm) ?? []).map((line) => line.split("\t"));
