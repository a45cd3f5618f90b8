// The solver's web worker. A message without a port gives a language and its dictionary's files, for
// the requests that follow. Each has a port for the answer: a JSON string, or null if there can be none.
import init, { Solver } from "./solver-worker.js";

/** @param {string} url */
async function fetchText(url) {
  const response = await fetch(url);
  const text = await response.text();
  // A hotel's sign-in page, or a server's catch-all, answers 200 with HTML.
  if (!response.ok || text.trimStart().startsWith("<")) throw new Error(`${url} could not be fetched`);
  return text;
}

/** @type {Promise<unknown> | undefined} */
let started;

/** @param {string[]} message */
async function load([language = "", ...urls]) {
  // Starting twice would put new memory under a dictionary that is still in use.
  started ??= init();
  const [texts] = await Promise.all([Promise.all(urls.map(fetchText)), started]);
  return new Solver(language, texts);
}

/** @type {Promise<Solver> | undefined} */
let solver;

addEventListener("message", async ({ data, ports: [port] }) => {
  if (!port) {
    solver = load(data);
    return;
  }
  try {
    port.postMessage((await solver)?.answer(data) ?? null);
  } catch (error) {
    console.error(error);
    port.postMessage(null);
  }
});
