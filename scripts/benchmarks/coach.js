// The evil opponent and the review. Unthrottled, since Chromium cannot slow the worker that does their thinking.
import { LETTERS, PLAYING, timeAction, timeRound, withBrowser } from "./harness.js";
import { median, repeat, report } from "./report.js";

/** @typedef {import("./harness.js").Page} Page */
/** @typedef {import("./harness.js").Site} Site */

/** Short words give the solver the most to search, and phrases the most steps. */
const SECRETS = ["jazz", "buzzer", "mystery", "lighthouse", "the quick brown fox jumps over the lazy dog"];

/**
 * @param {Page} page
 * @param {Site} site
 * @param {string} secret
 */
async function timeReview(page, site, secret) {
  await page.goto(`${site.url}#/two-player`);
  await page.getByLabel("Secret word").fill(secret);
  await page.getByLabel("Rules").selectOption("ten-tries");
  await page.getByRole("button", { name: "Start" }).press("Enter");
  await page.waitForSelector(PLAYING);
  await page.keyboard.type(LETTERS);
  // The ending takes focus as it appears.
  await page.waitForTimeout(1000);
  const open = () => page.getByRole("link", { name: "Review" }).press("Enter");
  return (await timeAction(page, open, "[data-testid=review-step]")).shown;
}

/** @param {Site} site */
export function coach(site) {
  return withBrowser(async (page) => {
    await page.goto(`${site.url}#/evil`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const rounds = await repeat(3, async () => (await timeRound(page)).map((guess) => guess.shown));
    // A round's first guess has the most words to search.
    report("Evil reply to a first guess, median", median(rounds.map(([first = NaN]) => first)), "ms");
    report("Evil reply, slowest", Math.max(...rounds.flat()), "ms");

    const reviews = [];
    for (const secret of SECRETS) reviews.push(await timeReview(page, site, secret));
    report("Review, slowest of five", Math.max(...reviews), "ms");
  });
}
