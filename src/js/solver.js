// The solver's web worker. The first message lists the dictionary's files. Each later one is a
// request, with a port for the answer: a JSON string, or null if there can be none.
import init, { Solver } from "./solver-worker.js";

/** @param {string} url */
async function fetchText(url) {
  const response = await fetch(url);
  const text = await response.text();
  // A hotel's sign-in page, or a server's catch-all, answers 200 with HTML.
  if (!response.ok || text.trimStart().startsWith("<")) throw new Error(`${url} could not be fetched`);
  return text;
}

/** @param {string[]} urls */
async function load(urls) {
  const [texts] = await Promise.all([Promise.all(urls.map(fetchText)), init()]);
  return new Solver(texts);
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
