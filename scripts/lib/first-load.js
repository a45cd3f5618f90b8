// Takes out of the first load what the compiler and the bundler cannot.
import { execFile } from "node:child_process";
import { readFile, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";

const run = promisify(execFile);

const MAIN_WASM = "hangman_bg.wasm";

/**
 * Leptos's server functions bring in `wasm-streams`, whose exports keep it alive though nothing
 * calls them.
 * @param {string} folder wasm-bindgen's output.
 * @param {string[]} features
 */
export async function dropStreams(folder, features) {
  const [wasm, glue, graph] = [join(folder, MAIN_WASM), join(folder, "hangman.js"), join(folder, "roots.json")];
  const names = WebAssembly.Module.exports(await WebAssembly.compile(await readFile(wasm))).map((it) => it.name);
  const roots = names.filter((name) => !name.includes("intounderlying"));
  await writeFile(graph, JSON.stringify(roots.map((name) => ({ name, export: name, root: true }))));
  await run("wasm-metadce", [wasm, "--graph-file", graph, "--debuginfo", "-o", wasm, ...features], {
    maxBuffer: 2 ** 26,
  });
  const streamClass = /^export class IntoUnderlying.*?^if \(Symbol\.dispose\).*?$|^const IntoUnderlying.*?;$/gms;
  await writeFile(glue, (await readFile(glue, "utf8")).replace(streamClass, ""));
}

/**
 * wasm-bindgen names each import with a hash, in the wasm and in its glue, and gzip cannot shrink
 * those. The new names are as long as the old, since the wasm states each one's length.
 * @param {string} app
 */
export async function simplifyImportNames(app) {
  /** @type {Map<string, string>} */
  const names = new Map();
  /** @param {string} name */
  const simplify = (name) => {
    const simple = names.get(name) ?? `i${names.size.toString(36)}`.padStart(name.length, "_");
    names.set(name, simple);
    return simple;
  };
  const files = (await readdir(app)).filter((name) => /^(hangman|split|chunk)/.test(name));
  for (const file of files.sort().map((name) => join(app, name))) {
    const bytes = await readFile(file, "latin1");
    await writeFile(file, bytes.replace(/__wbg_\w+_[0-9a-f]{16}/g, simplify), "latin1");
  }
}

/**
 * Leaves in each catalogue the messages that the main wasm names, the loader's and the packs'
 * titles. The others go in a file beside it, which is fetched with the first of the later code.
 * @param {string} app
 */
export async function splitCatalogues(app) {
  const wasm = await readFile(join(app, MAIN_WASM), "latin1");
  /** @param {[string, string]} message */
  const isNeededFirst = ([key]) => /^(loader|pack)\./.test(key) || wasm.includes(key.replace(/_.*/, ""));
  for (const name of await readdir(join(app, "locales"))) {
    const file = join(app, "locales", name);
    /** @type {[string, string][]} */
    const messages = Object.entries(JSON.parse(await readFile(file, "utf8")));
    const rest = messages.filter((message) => !isNeededFirst(message));
    await writeFile(file, JSON.stringify(Object.fromEntries(messages.filter(isNeededFirst))));
    await writeFile(file.replace(/json$/, "rest.json"), JSON.stringify(Object.fromEntries(rest)));
  }
}
