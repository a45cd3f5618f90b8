// The review and the evil opponent, with the CPU slowed four times and the dictionary loaded.
import {
  GUESS_INTERVAL_MS,
  PLAYING,
  byTapping,
  byTyping,
  median,
  repeat,
  report,
  reportLongTasks,
  throttle,
  timeRound,
  watchLongTasks,
  withBrowser,
} from "./harness.js";

/** @typedef {import("./harness.js").Page} Page */
/** @typedef {import("./harness.js").Site} Site */
/** @typedef {import("./harness.js").WayToGuess} WayToGuess */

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
 * @param {Page} page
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
 * @param {Page} page
 * @param {Site} site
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

/**
 * @param {Page} page
 * @param {WayToGuess} guess
 */
async function timeEvilRound(page, guess) {
  await page.waitForSelector(PLAYING);
  await page.waitForTimeout(500);
  const longTasks = await watchLongTasks(page);
  const round = { guesses: await timeRound(page, guess), longTasks: await longTasks() };
  await page.getByRole("button", { name: "Start New Game" }).click();
  return round;
}

/**
 * @param {Site} site
 * @param {(page: Page) => Promise<void>} measure
 */
function withOpponent(site, measure) {
  const start = async (/** @type {Page} */ page) => {
    await page.goto(`${site.url}#/evil`);
    await page.waitForSelector(PLAYING);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.workers()[0]?.evaluate(timeRequests);
    await throttle(page, { network: false });
    await measure(page);
  };
  return withBrowser(start, { hasTouch: true });
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {WayToGuess} guess
 */
async function evil(page, name, guess) {
  const rounds = await repeat(3, () => timeEvilRound(page, guess));
  const guesses = rounds.flatMap((round) => round.guesses);
  const replies = guesses.map((it) => it.answered - it.recognised);
  report(`${name}, median reply`, median(replies), "ms");
  report(`${name}, slowest reply`, Math.max(...replies), "ms", { atMost: 50 });
  if (guess === byTapping) {
    const sinceLift = guesses.map((it) => it.answered);
    report("  from the finger's lift, median", median(sinceLift), "ms");
    report("  from the finger's lift, slowest", Math.max(...sinceLift), "ms");
  }
  // A slowed worker adds nothing to a reply for as long as it is done before the next guess.
  const thinking = Math.max(...(await workerTimes(page))) * SLOWDOWN;
  report(`${name}, slowest thinking ahead`, thinking, "ms", { atMost: GUESS_INTERVAL_MS });
  reportLongTasks(
    name,
    rounds.flatMap((round) => round.longTasks),
    { atMost: 0 },
  );
}

/**
 * @param {Page} page
 * @param {Site} site
 */
async function review(page, site) {
  const reviews = [];
  for (const secret of SECRETS) reviews.push(await timeReview(page, site, secret));
  report("Review, slowest of five", Math.max(...reviews.map((it) => it.time)), "ms", { atMost: 1000 });
  reportLongTasks(
    "Review",
    reviews.flatMap((it) => it.longTasks),
    { atMost: 0 },
  );
}

/** @param {Site} site */
export async function coach(site) {
  // A visit's first guess is its slowest, so each way of guessing has a visit of its own.
  await withOpponent(site, (page) => evil(page, "Evil by touch", byTapping));
  await withOpponent(site, async (page) => {
    await evil(page, "Evil by keyboard", byTyping);
    await review(page, site);
  });
}
