// The review and the evil opponent, with the CPU slowed four times and the dictionary loaded.
import {
  PLAYING,
  median,
  percentile,
  repeat,
  report,
  throttle,
  timeRound,
  watchLongTasks,
  withBrowser,
} from "./harness.js";

/** Chromium slows the page's thread and not a worker's, so the worker's time is counted four times. */
const SLOWDOWN = 4;

/** Short words give the solver the most to search, and phrases the most steps. */
const SECRETS = ["jazz", "buzzer", "mystery", "lighthouse", "the quick brown fox jumps over the lazy dog"];

/** Runs in the page: notes how long the worker takes over each request. */
function timeWorker() {
  const { postMessage } = Worker.prototype;
  const { MessageChannel: Channel } = window;
  /** @type {MessageChannel | undefined} */
  let latest;
  window.MessageChannel = class extends Channel {
    constructor() {
      super();
      latest = this;
    }
  };
  /**
   * @this {Worker}
   * @param {any[]} request
   */
  Worker.prototype.postMessage = function (...request) {
    const start = performance.now();
    latest?.port1.addEventListener("message", ({ timeStamp: end }) => performance.measure("worker", { start, end }));
    Reflect.apply(postMessage, this, request);
  };
}

/**
 * The worker's time for each request since the last call.
 * @param {import("./harness.js").Page} page
 */
function workerTimes(page) {
  return page.evaluate(() => {
    const times = performance.getEntriesByName("worker").map((entry) => entry.duration);
    performance.clearMeasures("worker");
    return times;
  });
}

/**
 * @param {import("./harness.js").Page} page
 * @param {import("./harness.js").Site} site
 * @param {string} secret
 */
async function timeReview(page, site, secret) {
  await page.goto(`${site.url}#/two-player`);
  await page.getByLabel("Secret word").fill(secret);
  await page.getByLabel("Rules").selectOption("ten-tries");
  await page.getByRole("button", { name: "Start" }).click();
  await page.waitForSelector(PLAYING);
  await page.keyboard.type("eariotnslcudpmhgbfywkvxzjq");
  await page.waitForTimeout(1000);
  await workerTimes(page);
  const longestTask = await watchLongTasks(page);
  const time = await page.getByRole("link", { name: "Review" }).evaluate((link) => {
    const start = performance.now();
    /** @type {HTMLElement} */ (link).click();
    return new Promise((resolve) => {
      const look = () => document.querySelector("[data-testid=review-step]") && resolve(performance.now() - start);
      new MutationObserver(look).observe(document, { subtree: true, childList: true });
    });
  });
  await page.waitForTimeout(1000);
  const [inWorker = NaN] = await workerTimes(page);
  return { time: Number(time) + (SLOWDOWN - 1) * inWorker, longestTask: await longestTask() };
}

/** @param {import("./harness.js").Site} site */
export async function coach(site) {
  await withBrowser(async (page) => {
    await page.addInitScript(timeWorker);
    await page.goto(`${site.url}#/evil`);
    await page.waitForSelector(PLAYING);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await throttle(page, { network: false });

    const rounds = await repeat(4, async () => {
      await page.waitForSelector(PLAYING);
      await page.waitForTimeout(500);
      await workerTimes(page);
      const longestTask = await watchLongTasks(page);
      const onScreen = await timeRound(page);
      const round = { onScreen, inWorker: await workerTimes(page), longestTask: await longestTask() };
      await page.getByRole("button", { name: "Start New Game" }).click();
      return round;
    });
    const replies = rounds.flatMap((round) => round.inWorker.map((time) => time * SLOWDOWN));
    const onScreen = rounds.flatMap((round) => round.onScreen);
    report("Evil reply, 95th percentile", percentile(replies, 0.95), "ms", { atMost: 50 });
    report("Evil reply on screen, median", median(onScreen), "ms");
    report("Evil reply on screen, 95th percentile", percentile(onScreen, 0.95), "ms");
    report("Evil, longest task (0 is none over 50 ms)", Math.max(...rounds.map((it) => it.longestTask)), "ms", {
      atMost: 50,
    });

    const reviews = [];
    for (const secret of SECRETS) reviews.push(await timeReview(page, site, secret));
    report("Review, slowest of five", Math.max(...reviews.map((it) => it.time)), "ms", { atMost: 1000 });
    report("Review, longest task (0 is none over 50 ms)", Math.max(...reviews.map((it) => it.longestTask)), "ms", {
      atMost: 50,
    });
  });
}
