// What the benchmarks share: a phone-sized Chromium, throttling, and ways to time the page.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../lib/chromium.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../lib/server.js").Site} Site */

/** A browser that has just started is busy with itself. */
export const SETTLE_MS = 2000;

const GUESS_INTERVAL_MS = 700;

/** Far longer than anything measured, so that a page that never answers ends the run. */
const PATIENCE_MS = 120_000;

export const LETTERS = "eariotnslcudpmhgbfywkvxzjq";
export const READY = "[data-testid=board][data-outcome]";
export const PLAYING = "[data-testid=board][data-outcome=playing]";

/**
 * Runs `measure` in a browser with a new profile on disk, as a real first visit has.
 * @template T
 * @param {(page: Page) => Promise<T>} measure
 * @param {import("@playwright/test").BrowserContextOptions} [options]
 */
export async function withBrowser(measure, options = {}) {
  const profile = await mkdtemp(join(tmpdir(), "hangman-bench-"));
  const viewport = { width: 390, height: 844 };
  const context = await chromium.launchPersistentContext(profile, { ...chromiumOptions(), viewport, ...options });
  try {
    const page = context.pages()[0] ?? (await context.newPage());
    await page.waitForTimeout(SETTLE_MS);
    return await measure(page);
  } finally {
    await context.close();
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

/**
 * A slow phone: the CPU slowed four times, and 1.6 Mbit/s with a 150 ms round trip.
 * @param {Page} page
 */
export async function throttle(page, { cacheDisabled = false } = {}) {
  const session = await page.context().newCDPSession(page);
  const speeds = { downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 150, ...speeds });
  await session.send("Network.setCacheDisabled", { cacheDisabled });
}

/**
 * Runs in the page: marks when `selector` first matches, and when that has been painted.
 * @param {string} selector
 */
function markWhenShown(selector) {
  performance.clearMarks();
  new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    performance.mark("shown");
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => performance.mark("painted");
      port2.postMessage(null);
    });
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

/**
 * Milliseconds from the start of the page's load to a mark or a paint, once there is one.
 * @param {Page} page
 * @param {string} name
 */
export function timeOf(page, name) {
  // Playwright's own ways to wait would load their code on the thread that is being timed.
  return page.evaluate(
    async ({ name, patience }) => {
      for (let waited = 0; waited < patience; waited += 100) {
        const [entry] = performance.getEntriesByName(name);
        if (entry) return entry.startTime;
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      throw new Error(`Gave up waiting for "${name}" at ${location}`);
    },
    { name, patience: PATIENCE_MS },
  );
}

/**
 * Loads `url` afresh, even if only its fragment differs from the page's.
 * @param {Page} page
 * @param {string} url
 */
export async function visit(page, url) {
  await page.goto("about:blank");
  await page.waitForTimeout(500);
  await page.goto(url);
}

/**
 * Milliseconds from the start of a load until `selector` matches.
 * @param {Page} page
 * @param {string} url
 * @param {string} selector
 */
export async function timeLoad(page, url, selector) {
  const script = await page.addInitScript(markWhenShown, selector);
  await visit(page, url);
  return timeOf(page, "shown").finally(() => script.dispose());
}

/**
 * Milliseconds from a key press or the choice of a file until `selector` matches, and until that is painted.
 * @param {Page} page
 * @param {() => Promise<void>} act
 * @param {string} selector
 */
export async function timeAction(page, act, selector) {
  await page.evaluate(markWhenShown, selector);
  await page.evaluate(() => {
    const mark = (/** @type {Event} */ event) => performance.mark("acted", { startTime: event.timeStamp });
    for (const type of ["keydown", "change"]) addEventListener(type, mark, { capture: true, once: true });
  });
  await act();
  const start = await timeOf(page, "acted");
  return { shown: (await timeOf(page, "shown")) - start, painted: (await timeOf(page, "painted")) - start };
}

/**
 * Milliseconds from giving a file to the field called `label` until `selector` matches.
 * @param {Page} page
 * @param {{ label: string, name: string, text: string | Uint8Array }} file
 * @param {string} selector
 */
export async function timeFile(page, { label, name, text }, selector) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  return (await timeAction(page, () => page.getByLabel(label).setInputFiles(file), selector)).shown;
}

/**
 * Times a guess until it has changed the word or the misses left.
 * @param {Page} page
 * @param {string} letter
 */
async function timeGuess(page, letter) {
  const [word, misses] = ["[data-testid=word]", "[data-testid=misses-left]"];
  const pattern = await page.getAttribute(word, "data-pattern");
  const left = await page.getAttribute(misses, "data-value");
  const changed = `${word}:not([data-pattern="${pattern}"]), ${misses}:not([data-value="${left}"])`;
  return timeAction(page, () => page.keyboard.press(letter), changed);
}

/**
 * Plays the open round at a brisk human pace, starts the next, and gives each guess's times.
 * @param {Page} page
 */
export async function timeRound(page) {
  const times = [];
  await page.waitForSelector(PLAYING);
  for (const letter of LETTERS) {
    await page.waitForTimeout(GUESS_INTERVAL_MS);
    if ((await page.locator(PLAYING).count()) === 0) break;
    times.push(await timeGuess(page, letter));
  }
  await page.getByRole("button", { name: "Start New Game" }).press("Enter");
  return times;
}

/** Runs in the page: does what a browser does where site data is blocked. */
export function blockStorage() {
  const get = () => {
    throw new DOMException("Access is denied for this document.", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
}
