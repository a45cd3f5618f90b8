// The settings of `site.toml`, as `check-site` wrote them out during the build.
import { readFileSync } from "node:fs";

/**
 * A setting is `null` where the game's usual one stands.
 * @typedef {object} Settings
 * @property {string} name
 * @property {string} description
 * @property {string | null} accent
 * @property {string | null} scene
 * @property {string | null} interfaceLanguage
 * @property {string | null} wordsLanguage
 * @property {string[]} modesOff
 */

/** @returns {Settings} */
export const readSettings = () => JSON.parse(readFileSync("target/site.json", "utf8"));

/**
 * The game's own name is translated. Any other is the same in every language.
 * @param {Settings} settings
 */
export const isRenamed = ({ name }) =>
  name !==
  JSON.parse(readFileSync(new URL("../../public/locales/opening/en.json", import.meta.url), "utf8"))["app.name"];
