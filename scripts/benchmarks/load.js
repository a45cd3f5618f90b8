// First load, return visit and the time to answer a guess, on a slow phone.
import {
  GUESS_INTERVAL_MS,
  READY,
  markWhen,
  median,
  percentile,
  repeat,
  report,
  reportLongTasks,
  throttle,
  timeGuess,
  timeOf,
  timeRound,
  watchLongTasks,
  withBrowser,
} from "./harness.js";

/**
 * @param {import("./harness.js").Page} page
 * @param {import("./harness.js").Site} site
 */
async function visitTwice(page, site) {
  await markWhen(page, "ready", READY);
  await throttle(page, { network: true });
  site.sent.length = 0;
  await page.goto(site.url);
  const cold = await timeOf(page, "ready");
  const bytes = site.sent.reduce((total, file) => total + file.bytes, 0);
  const paint = await timeOf(page, "first-contentful-paint");
  const shift = await page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 500));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((total, entry) => total + entry.toJSON().value, 0);
  });

  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto("about:blank");
  await page.waitForTimeout(1000);
  await page.goto(site.url);
  return { bytes, paint, shift, cold, warm: await timeOf(page, "ready") };
}

/** @param {import("./harness.js").Site} site */
export async function load(site) {
  const runs = await repeat(5, () => withBrowser((page) => visitTwice(page, site)));
  /** @param {keyof (typeof runs)[number]} figure */
  const typical = (figure) => median(runs.map((run) => run[figure]));
  report("Gzipped bytes before ready", typical("bytes"), "B", { atMost: 200_000 });
  report("First paint", typical("paint"), "ms", { atMost: typical("cold") / 2 });
  report("Layout shift", typical("shift"), "", { atMost: 0 });
  report("Ready, cold", typical("cold"), "ms", { atMost: 1600 });
  report("Ready, return visit", typical("warm"), "ms", { atMost: 400 });
}

/** @param {import("./harness.js").Site} site */
export async function input(site) {
  const { times, tasks } = await withBrowser(async (page) => {
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await throttle(page, { network: true });
    const longTasks = await watchLongTasks(page);
    const rounds = await repeat(8, async () => {
      const times = await timeRound(page);
      await page.getByRole("button", { name: "Start New Game" }).click();
      return times;
    });
    return { times: rounds.flat(), tasks: await longTasks() };
  });
  const [answered, painted] = [times.map((it) => it.answered), times.map((it) => it.painted)];
  report("Guess answered in the page, 95th percentile", percentile(answered, 0.95), "ms");
  report(`Guess painted, median of ${times.length}`, median(painted), "ms");
  report("Guess painted, 95th percentile", percentile(painted, 0.95), "ms", { atMost: 50 });
  report("The same for a page of one line", percentile(await withBrowser(timeBarePage), 0.95), "ms");
  reportLongTasks("Eight rounds", tasks);
}

/**
 * The least that this machine takes to paint a key press.
 * @param {import("./harness.js").Page} page
 */
async function timeBarePage(page) {
  await page.setContent("<p data-testid=message>Typed: </p>");
  await page.evaluate(() => {
    const text = /** @type {Text} */ (document.querySelector("p")?.firstChild);
    addEventListener("keydown", ({ key }) => text.appendData(key));
  });
  await throttle(page, { network: false });
  return repeat(20, async () => {
    await page.waitForTimeout(GUESS_INTERVAL_MS);
    return (await timeGuess(page, "a")).painted;
  });
}
