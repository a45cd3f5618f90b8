// Whether many rounds in one tab leak memory.
import { LETTERS, PLAYING, withBrowser } from "./harness.js";
import { check, report } from "./report.js";

/** @typedef {import("./harness.js").Page} Page */

/**
 * @param {Page} page
 * @param {number} rounds
 */
function play(page, rounds) {
  return page.evaluate(
    async ({ rounds, letters, playing }) => {
      const pause = () => new Promise((resolve) => setTimeout(resolve));
      for (let round = 0; round < rounds; round++) {
        while (!document.querySelector(playing)) await pause();
        for (const key of letters) dispatchEvent(new KeyboardEvent("keydown", { key }));
        while (!document.querySelector(".ending")) await pause();
        /** @type {HTMLElement} */ (document.querySelector(".ending .primary")).click();
        await pause();
        // Each ending loads the history, whose growth would hide a leak.
        for (const key of Object.keys(localStorage)) if (key.includes(".round.")) localStorage.removeItem(key);
      }
    },
    { rounds, letters: LETTERS, playing: PLAYING },
  );
}

/**
 * Kilobytes in use once the garbage has been collected.
 * @param {Page} page
 */
async function measure(page) {
  const session = await page.context().newCDPSession(page);
  // The second pass takes what the first one's finalisers let go.
  for (let pass = 0; pass < 2; pass++) {
    await page.waitForTimeout(500);
    await session.send("HeapProfiler.collectGarbage");
  }
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { nodes } = await session.send("Memory.getDOMCounters");
  const wasm = await page.evaluate(() => Number(Reflect.get(window, "appMemory").buffer.byteLength));
  return { script: usedSize / 1000, wasm: wasm / 1000, nodes };
}

/** Runs in the page: keeps hold of the app's wasm memory, which is outside the script heap. */
function exposeMemory() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...source) => {
    const result = await instantiateStreaming(...source);
    if (result.instance.exports.memory) Reflect.set(window, "appMemory", result.instance.exports.memory);
    return result;
  };
}

/** @param {import("./harness.js").Site} site */
export async function memory(site) {
  await withBrowser(async (page) => {
    await page.addInitScript(exposeMemory);
    await page.goto(site.url);
    await play(page, 100);
    const early = await measure(page);
    await play(page, 900);
    const late = await measure(page);
    for (const [rounds, used] of Object.entries({ 100: early, "1,000": late })) {
      report(`After ${rounds} rounds: script heap`, used.script, "kB");
      report(`After ${rounds} rounds: wasm memory`, used.wasm, "kB");
      report(`After ${rounds} rounds: DOM nodes`, used.nodes, "");
    }
    // Wasm memory grows 64 KiB at a time, so the limit leaves room for a few such steps.
    check("  growth of heap and wasm", (late.script + late.wasm) / (early.script + early.wasm), "×", { atMost: 1.1 });
  });
}
