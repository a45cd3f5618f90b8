// Memory after many rounds in one tab.
import { PLAYING, report, withBrowser } from "./harness.js";

/** @typedef {import("./harness.js").Page} Page */

/**
 * @param {Page} page
 * @param {number} rounds
 */
function play(page, rounds) {
  return page.evaluate(
    async ({ rounds, playing }) => {
      const pause = () => new Promise((resolve) => setTimeout(resolve));
      for (let round = 0; round < rounds; round++) {
        while (!document.querySelector(playing)) await pause();
        for (const key of "eariotnslcudpmhgbfywkvxzjq") dispatchEvent(new KeyboardEvent("keydown", { key }));
        while (!document.querySelector(".ending")) await pause();
        /** @type {HTMLElement} */ (document.querySelector(".ending .primary")).click();
        await pause();
      }
    },
    { rounds, playing: PLAYING },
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
  const { wasm, saved } = await page.evaluate(() => ({
    wasm: Number(Reflect.get(window, "appMemory").buffer.byteLength),
    saved: Object.entries(localStorage).flat().join("").length,
  }));
  return { script: usedSize / 1000, wasm: wasm / 1000, saved: saved / 1000, nodes };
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
    const growth = late.script + late.wasm - early.script - early.wasm;
    report("Growth, against that of the saved history", growth, "kB", { atMost: late.saved - early.saved });
  });
}
