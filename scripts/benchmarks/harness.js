// What the benchmarks share: a phone-sized Chromium, throttling, and the report.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../lib/chromium.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../lib/server.js").Site} Site */

/** A browser that has just started is busy with itself. */
export const SETTLE_MS = 2000;

export const GUESS_INTERVAL_MS = 700;

const FINGER_DOWN_MS = 80;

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
 * A slow phone: the CPU slowed four times and, if wanted, 1.6 Mbit/s with a 150 ms round trip.
 * @param {Page} page
 * @param {{ network: boolean }} options
 */
export async function throttle(page, { network }) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  if (!network) return;
  await session.send("Network.enable");
  const speeds = { downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 150, ...speeds });
}

/**
 * From now on, each page that loads notes when `selector` first matches.
 * @param {Page} page
 * @param {string} name
 * @param {string} selector
 */
export async function markWhen(page, name, selector) {
  await page.addInitScript(
    ({ name, selector }) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        performance.mark(name);
        observer.disconnect();
      }).observe(document, { subtree: true, childList: true, attributes: true });
    },
    { name, selector },
  );
}

/**
 * Milliseconds from the start of the page's load to a mark or a paint.
 * @param {Page} page
 * @param {string} name
 * @returns {Promise<number>}
 */
export function timeOf(page, name) {
  return page.evaluate(
    (name) =>
      new Promise((resolve) => {
        const look = () => {
          const [entry] = performance.getEntriesByName(name);
          if (entry) resolve(entry.startTime);
          else setTimeout(look, 100);
        };
        look();
      }),
    name,
  );
}

/** @typedef {(page: Page, letter: string) => Promise<void>} WayToGuess */

/** @type {WayToGuess} */
export const byTyping = (page, letter) => page.keyboard.press(letter);

/**
 * Taps by position, because Playwright's own checks would run on the thread that is being timed.
 * The browser needs `hasTouch`.
 * @type {WayToGuess}
 */
export async function byTapping(page, letter) {
  const { x, y } = await page.evaluate((selector) => {
    const { left, top, width, height } = document.querySelector(selector)?.getBoundingClientRect() ?? new DOMRect();
    return { x: left + width / 2, y: top + height / 2 };
  }, `[data-key=${letter.toUpperCase()}]`);
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await page.waitForTimeout(FINGER_DOWN_MS);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/**
 * Milliseconds from a key press or a finger's lift until its answer is in the page, and until that
 * has been painted. `recognised` is how much of that passed before the browser told the page of a tap.
 * @param {Page} page
 * @param {string} letter
 * @param {WayToGuess} [guess]
 */
export async function timeGuess(page, letter, guess = byTyping) {
  const timing = await page.evaluateHandle(() => ({
    /** @type {Promise<{ recognised: number, answered: number, painted: number }>} */
    done: new Promise((resolve) => {
      let [pressed, recognised] = [0, 0];
      const listening = new AbortController();
      const first = { capture: true, signal: listening.signal };
      addEventListener("keydown", (event) => (pressed = event.timeStamp), first);
      addEventListener(
        "mousedown",
        (event) => {
          pressed = event.timeStamp;
          recognised = performance.now() - pressed;
        },
        first,
      );
      new MutationObserver((_, observer) => {
        observer.disconnect();
        listening.abort();
        const answered = performance.now() - pressed;
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve({ recognised, answered, painted: performance.now() - pressed });
          port2.postMessage(null);
        });
      }).observe(document.querySelector("[data-testid=message]") ?? document, { subtree: true, characterData: true });
    }),
  }));
  await guess(page, letter);
  return timing.evaluate(({ done }) => done);
}

/**
 * Plays the open round to its end at a brisk human pace, and gives each guess's time.
 * @param {Page} page
 * @param {WayToGuess} [guess]
 */
export async function timeRound(page, guess = byTyping) {
  const times = [];
  await page.waitForSelector(PLAYING);
  for (const letter of "eariotnslcudpmhgbfywkvxzjq") {
    await page.waitForTimeout(GUESS_INTERVAL_MS);
    if ((await page.locator(PLAYING).count()) === 0) break;
    times.push(await timeGuess(page, letter, guess));
  }
  return times;
}

/**
 * Starts timing the main thread's tasks, with the style, layout and paint that they include.
 * @param {Page} page
 * @returns {Promise<() => Promise<number[]>>} Gives the length of each task of over 50 ms so far.
 *   The browser reports no shorter ones.
 */
export async function watchLongTasks(page) {
  const tasks = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map((entry) => entry.duration))).observe({
      type: "longtask",
    });
    return tasks;
  });
  return () => tasks.jsonValue();
}

/**
 * @param {string} name
 * @param {number[]} tasks From `watchLongTasks`.
 * @param {{ atMost?: number }} [target] For their number.
 */
export function reportLongTasks(name, tasks, target) {
  report(`${name}, main-thread tasks over 50 ms`, tasks.length, "", target);
  if (tasks.length > 0) report("  the longest", Math.max(...tasks), "ms");
}

/**
 * @template T
 * @param {number} count
 * @param {() => Promise<T>} run
 */
export async function repeat(count, run) {
  const results = [];
  while (results.length < count) results.push(await run());
  return results;
}

/**
 * @param {number[]} values
 * @param {number} share
 */
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;

/** @param {number[]} values */
export const median = (values) => percentile(values, 0.5);

/**
 * Prints a figure. One that misses its target also fails the run.
 * @param {string} name
 * @param {number} value
 * @param {string} unit
 * @param {{ atMost?: number, atLeast?: number }} [target]
 */
export function report(name, value, unit, { atMost, atLeast } = {}) {
  /** @param {number} number */
  const show = (number) =>
    `${number.toLocaleString("en", { maximumFractionDigits: number < 20 ? 2 : 0 })} ${unit}`.trim();
  const isMet = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const target =
    atMost === undefined ? atLeast !== undefined && `at least ${show(atLeast)}` : `at most ${show(atMost)}`;
  console.log(
    `  ${name.padEnd(50)}${show(value).padStart(15)}  ${target ? `${isMet ? "met" : "MISSED"}: ${target}` : ""}`,
  );
  if (!isMet) process.exitCode = 1;
}
