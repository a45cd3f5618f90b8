import { readFileSync, readdirSync } from "node:fs";

export const INTERFACES = readdirSync("public/locales/opening").map((file) => file.replace(".json", ""));

/** @param {"opening/" | ""} part */
export const catalogueFile = (part, code) => JSON.parse(readFileSync(`public/locales/${part}${code}.json`, "utf8"));

export const catalogue = (code) => ({ ...catalogueFile("opening/", code), ...catalogueFile("", code) });
