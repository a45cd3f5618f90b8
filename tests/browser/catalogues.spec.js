// Holds every catalogue to the English one. It needs `Intl`, but no browser.
import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";

const read = (code) => JSON.parse(readFileSync(`public/locales/${code}.json`, "utf8"));
const CODES = readdirSync("public/locales").map((file) => file.replace(".json", ""));
const ENGLISH = read("en");

const argumentsOf = (text) => [...new Set(text.match(/{{.*?}}/g))].sort();

for (const code of CODES) {
  const rules = new Intl.PluralRules(code);
  const formsOf = (key) => rules.resolvedOptions().pluralCategories.map((form) => key.replace(/other$/, form));
  const wanted = Object.keys(ENGLISH)
    .filter((key) => !key.endsWith("_one"))
    .flatMap((key) => (key.endsWith("_other") ? formsOf(key) : [key]).map((own) => [own, key]));

  test(`${code}.json has the English keys, in every plural form that it needs`, () => {
    expect(Object.keys(read(code)).sort()).toEqual(wanted.map(([own]) => own).sort());
  });

  test(`${code}.json has the English arguments, and no empty message`, () => {
    const messages = read(code);
    for (const [own, key] of wanted) {
      // The singular may do without the number, unless it also serves for 21.
      const sources = own.endsWith("_one") && rules.select(21) !== "one" ? [key, own] : [key];
      const accepted = sources.map((source) => argumentsOf(ENGLISH[source]));
      expect(accepted, own).toContainEqual(argumentsOf(messages[own]));
      expect(messages[own].trim(), own).not.toBe("");
    }
  });
}
