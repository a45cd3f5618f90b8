// Fits a site's own colour to both themes.
import { readFileSync } from "node:fs";

/** @typedef {number[]} Colour Red, green and blue, from 0 to 255. */

const TOKENS = readFileSync(new URL("../../style/tokens.css", import.meta.url), "utf8");
/** WCAG's least for text, and a little for rounding. */
const CONTRAST = 4.55;
const WASH = 0.12;

/**
 * A token's value in the light theme and in the dark one.
 * @param {string} name
 */
export const token = (name) => [...TOKENS.matchAll(new RegExp(`--${name}: (#\\w+)`, "g"))].map((it) => it[1] ?? "");

/** @param {string} hex */
function parse(hex) {
  const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  return [...Buffer.from(digits.slice(1), "hex")];
}

/** @param {Colour} colour */
const format = (colour) => `#${Buffer.from(colour).toString("hex")}`;

/**
 * @param {Colour} from
 * @param {Colour} to
 * @param {number} share
 */
const mix = (from, to, share) => from.map((part, index) => Math.round(part + ((to[index] ?? 0) - part) * share));

/** @param {Colour} colour */
function luminance(colour) {
  const [red = 0, green = 0, blue = 0] = colour
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @param {Colour[]} pair */
function contrast(...pair) {
  const levels = pair.map((colour) => luminance(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

/**
 * The accent, moved towards `extreme` only as far as it takes to read it on every background.
 * @param {string} accent
 * @param {number} theme
 * @param {string} extreme
 */
function declarations(accent, theme, extreme) {
  const [card = [], ...others] = ["card", "paper", "sunken"].map((name) => parse(token(name)[theme] ?? ""));
  const wash = mix(card, parse(accent), WASH);
  const steps = Array.from({ length: 101 }, (_, percent) => mix(parse(accent), parse(extreme), percent / 100));
  const legible = steps.find((it) => [card, wash, ...others].every((behind) => contrast(it, behind) >= CONTRAST));
  return `--accent:${format(legible ?? parse(extreme))};--accent-wash:${format(wash)}`;
}

/**
 * CSS to follow the tokens. The game's own accent has a partner for the dark theme, and needs none.
 * @param {string | null} accent
 */
export function accentStyles(accent) {
  if (!accent || accent === token("accent")[0]) return "";
  return `:root{${declarations(accent, 0, "#000")}}:root[data-theme=dark]{${declarations(accent, 1, "#fff")}}`;
}
