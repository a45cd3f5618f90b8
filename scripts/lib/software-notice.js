// Credits the crates that are compiled into the site, each with the licence files that it came with.
import { execFile } from "node:child_process";
import { readFile, readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

/** @typedef {{ name: string, version: string, license: string, authors: string[], repository: string | null }} Credit */
/** @typedef {Credit & { manifest_path: string }} Crate */

const HEADING = `Software in this game
=====================

With thanks to the authors of these Rust crates. Each licence's text follows the crates that it covers.`;
const TARGET = "wasm32-unknown-unknown";
const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;

/** @type {Credit} */
const STANDARD_LIBRARY = {
  name: "The Rust standard library",
  version: "",
  license: "MIT OR Apache-2.0",
  authors: ["The Rust Project Contributors"],
  repository: "https://github.com/rust-lang/rust",
};

/** @param {string} command */
const cargo = async (command) =>
  (await promisify(execFile)("cargo", command.split(" "), { maxBuffer: 2 ** 26 })).stdout;

/** @returns {Promise<Crate[]>} */
async function shippedCrates() {
  const tree = await cargo(
    `tree --offline --features class-tools,formats --target ${TARGET} --edges normal,no-proc-macro --prefix none`,
  );
  // The first line is the game itself.
  const shipped = new Set(
    tree
      .split("\n")
      .slice(1)
      .map((line) => line.split(" ", 2).join(" ")),
  );
  /** @type {{ packages: Crate[] }} */
  const { packages } = JSON.parse(
    await cargo(`metadata --offline --features class-tools,formats --format-version 1 --filter-platform ${TARGET}`),
  );
  return packages.filter(({ name, version }) => shipped.has(`${name} v${version}`));
}

/**
 * For a crate that names its licence and its authors, but was published without the text.
 * @param {Credit} crate
 */
async function standardText({ name, license, authors }) {
  if (!/^MIT( OR |$)/.test(license)) throw new Error(`${name} came with no text for its licence, ${license}`);
  const holders = authors.map((it) => it.replace(/ <.*/, "")).join(", ") || `the authors of ${name}`;
  return (await readFile("LICENSE-MIT", "utf8")).replace(/^Copyright.*/m, () => `Copyright (c) ${holders}`);
}

/** @param {Crate} crate */
async function licenceTexts(crate) {
  const folder = dirname(crate.manifest_path);
  const files = (await readdir(folder, { withFileTypes: true })).filter(
    (it) => it.isFile() && LICENCE_FILE.test(it.name),
  );
  return Promise.all(
    files.length ? files.map(({ name }) => readFile(join(folder, name), "utf8")) : [standardText(crate)],
  );
}

/** @param {Credit} crate */
const line = ({ name, version, license, repository }) =>
  [`${name} ${version}`.trim(), license, repository].filter(Boolean).join(" | ");

export async function softwareNotice() {
  /** @type {Map<string, string[]>} */
  const covered = new Map([[(await standardText(STANDARD_LIBRARY)).trim(), [line(STANDARD_LIBRARY)]]]);
  for (const crate of await shippedCrates()) {
    for (const text of (await licenceTexts(crate)).map((it) => it.trim())) {
      covered.set(text, [...(covered.get(text) ?? []), line(crate)]);
    }
  }
  const sections = [...covered].map(([text, crates]) => `${crates.join("\n")}\n\n${text}`);
  return `${[HEADING, ...sections].join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}
