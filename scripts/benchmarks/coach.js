// The review and the evil opponent, with the CPU slowed four times and the dictionary loaded.
import {
  GUESS_INTERVAL_MS,
  PLAYING,
  median,
  repeat,
  report,
  reportLongTasks,
  throttle,
  timeRound,
  watchLongTasks,
  withBrowser,
} from "./harness.js";

/** Chromium slows the page's thread and not a worker's, so the worker's time is counted four times. */
const SLOWDOWN = 4;

/** Short words give the solver the most to search, and phrases the most steps. */
const SECRETS = ["jazz", "buzzer", "mystery", "lighthouse", "the quick brown fox jumps over the lazy dog"];

/** Runs in the worker: notes how long it takes over each request. */
function timeRequests() {
  const { postMessage } = MessagePort.prototype;
  let start = 0;
  // The worker's own listener runs before any added now, so the clock starts when it reads the request.
  const data = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
  Object.defineProperty(MessageEvent.prototype, "data", {
    get() {
      start = performance.now();
      return data?.get?.call(this);
    },
  });
  /**
   * @this {MessagePort}
   * @param {unknown} answer
   */
  MessagePort.prototype.postMessage = function (answer) {
    performance.measure("request", { start });
    postMessage.call(this, answer);
  };
}

/**
 * How long the worker has taken over each request since the last call.
 * @param {import("./harness.js").Page} page
 */
async function workerTimes(page) {
  const times = await page.workers()[0]?.evaluate(() => {
    const requests = performance.getEntriesByName("request");
    performance.clearMeasures("request");
    return requests.map((entry) => entry.duration);
  });
  return times?.length ? times : [NaN];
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
  // Found first, because Playwright's search runs on the thread that is being timed.
  const link = await page.getByRole("link", { name: "Review" }).evaluateHandle((link) => link);
  const longTasks = await watchLongTasks(page);
  const time = await link.evaluate((link) => {
    const start = performance.now();
    /** @type {HTMLElement} */ (link).click();
    return new Promise((resolve) => {
      const look = () => document.querySelector("[data-testid=review-step]") && resolve(performance.now() - start);
      new MutationObserver(look).observe(document, { subtree: true, attributeFilter: ["data-testid"] });
    });
  });
  await page.waitForTimeout(1000);
  const [inWorker = NaN] = await workerTimes(page);
  return { time: Number(time) + inWorker * (SLOWDOWN - 1), longTasks: await longTasks() };
}

/** @param {import("./harness.js").Site} site */
export async function coach(site) {
  await withBrowser(async (page) => {
    await page.goto(`${site.url}#/evil`);
    await page.waitForSelector(PLAYING);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.workers()[0]?.evaluate(timeRequests);
    await throttle(page, { network: false });

    const rounds = await repeat(4, async () => {
      await page.waitForSelector(PLAYING);
      await page.waitForTimeout(500);
      const longTasks = await watchLongTasks(page);
      const round = { guesses: await timeRound(page), longTasks: await longTasks() };
      await page.getByRole("button", { name: "Start New Game" }).click();
      return round;
    });
    const replies = rounds.flatMap((round) => round.guesses).map((guess) => guess.answered);
    report("Evil reply in the page, median", median(replies), "ms");
    report("Evil reply in the page, slowest", Math.max(...replies), "ms", { atMost: 50 });
    // A slowed worker adds nothing to a reply for as long as it is done before the next guess.
    const thinking = Math.max(...(await workerTimes(page))) * SLOWDOWN;
    report("Evil opponent thinking ahead, slowest", thinking, "ms", { atMost: GUESS_INTERVAL_MS });
    reportLongTasks(
      "Evil",
      rounds.flatMap((round) => round.longTasks),
      { atMost: 0 },
    );

    const reviews = [];
    for (const secret of SECRETS) reviews.push(await timeReview(page, site, secret));
    report("Review, slowest of five", Math.max(...reviews.map((it) => it.time)), "ms", { atMost: 1000 });
    reportLongTasks(
      "Review",
      reviews.flatMap((it) => it.longTasks),
      { atMost: 0 },
    );
  });
}
