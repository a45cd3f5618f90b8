// First load, return visit and the time to answer a guess, on a slow phone.
import { READY, throttle, timeLoad, timeOf, timeRound, withBrowser } from "./harness.js";
import { check, median, percentile, repeat, report } from "./report.js";

/** @typedef {import("./harness.js").Page} Page */
/** @typedef {import("./harness.js").Site} Site */

/** Runs in the page: adds up every layout shift since it began to load. */
function layoutShift() {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().reduce((total, entry) => total + entry.toJSON().value, 0);
}

/**
 * @param {Page} page
 * @param {Site} site
 */
async function visitTwice(page, site) {
  await throttle(page);
  site.sent.length = 0;
  const cold = await timeLoad(page, site.url, READY);
  const bytes = site.sent.reduce((total, file) => total + file.bytes, 0);
  const paint = await timeOf(page, "first-contentful-paint");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const shift = await page.evaluate(layoutShift);
  return { bytes, paint, shift, cold, warm: await timeLoad(page, site.url, READY) };
}

/** @param {Site} site */
export async function load(site) {
  const runs = await repeat(5, () => withBrowser((page) => visitTwice(page, site)));
  /** @param {keyof (typeof runs)[number]} figure */
  const typical = (figure) => median(runs.map((run) => run[figure]));
  check("Gzipped bytes before ready", typical("bytes"), "B", { atMost: 186_000 });
  check("Layout shift", typical("shift"), "", { atMost: 0 });
  report("First paint", typical("paint"), "ms");
  report("Ready, cold", typical("cold"), "ms");
  report("Ready, return visit", typical("warm"), "ms");
}

/** @param {Site} site */
export async function input(site) {
  const rounds = await withBrowser(async (page) => {
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await throttle(page);
    return repeat(4, () => timeRound(page));
  });
  for (const stage of /** @type {const} */ (["shown", "painted"])) {
    const times = rounds.flat().map((guess) => guess[stage]);
    report(`Answer ${stage}, median of ${times.length}`, median(times), "ms");
    report(`Answer ${stage}, 95th percentile`, percentile(times, 0.95), "ms");
  }
}
