import { readFileSync, readdirSync } from "node:fs";

export const INTERFACES = readdirSync("public/locales/board").map((file) => file.replace(".json", ""));

/** @param {"board/" | ""} part */
export const catalogueFile = (part, code) => JSON.parse(readFileSync(`public/locales/${part}${code}.json`, "utf8"));

export const catalogue = (code) => ({ ...catalogueFile("board/", code), ...catalogueFile("", code) });
