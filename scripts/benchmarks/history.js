// What a long history costs, and how much of it fits.
import { sampleHistory } from "../lib/sample-history.js";
import { serve } from "../lib/server.js";
import { READY, markWhen, median, repeat, report, throttle, timeOf, withBrowser } from "./harness.js";

/** @typedef {import("./harness.js").Page} Page */
/** @typedef {import("./harness.js").Site} Site */

/**
 * Saves rounds until the browser refuses one, and gives the number saved.
 * @param {Page} page
 * @param {Site} site
 * @param {number} count
 */
async function saveRounds(page, site, count) {
  await page.goto(`${site.url}notices/index.txt`);
  return page.evaluate(
    (json) => {
      try {
        for (const [key, value] of Object.entries(JSON.parse(json))) localStorage.setItem(key, String(value));
      } catch {
        // Full.
      }
      return Object.keys(localStorage).filter((key) => key.includes(".round.")).length;
    },
    JSON.stringify(sampleHistory(count)),
  );
}

/**
 * Loads `url` afresh, and gives the time to the mark called "shown".
 * @param {Page} page
 * @param {string} url
 */
async function timeLoad(page, url) {
  await page.goto("about:blank");
  await page.waitForTimeout(500);
  await page.goto(url);
  return timeOf(page, "shown");
}

/**
 * Two origins take turns in one browser, since browsers started apart differ by more than 10%.
 * @param {Site} empty
 * @param {{ isCached: boolean }} options
 */
async function compareBoards(empty, { isCached }) {
  const full = await serve(empty.root);
  const measure = async (/** @type {Page} */ page) => {
    await saveRounds(page, empty, 0);
    await saveRounds(page, full, 10_000);
    await markWhen(page, "shown", READY);
    for (const site of [empty, full]) {
      await page.goto(site.url);
      await page.waitForSelector(READY);
      if (isCached) await page.waitForFunction(() => navigator.serviceWorker.controller);
    }
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.setCacheDisabled", { cacheDisabled: !isCached });
    await throttle(page, { network: true });
    return repeat(11, async () => ({ none: await timeLoad(page, empty.url), many: await timeLoad(page, full.url) }));
  };
  const pairs = await withBrowser(measure, { serviceWorkers: isCached ? "allow" : "block" });
  await full.stop();
  return { none: median(pairs.map((it) => it.none)), many: median(pairs.map((it) => it.many)) };
}

/**
 * @param {Site} site
 * @param {number} count
 */
function timeStatistics(site, count) {
  const measure = async (/** @type {Page} */ page) => {
    await saveRounds(page, site, count);
    await markWhen(page, "shown", `[data-testid=stat-played][data-value="${count}"]`);
    return median(await repeat(5, () => timeLoad(page, `${site.url}#/stats`)));
  };
  return withBrowser(measure, { serviceWorkers: "block" });
}

/** @param {Site} site */
export async function history(site) {
  for (const isCached of [false, true]) {
    const visit = isCached ? "return visit" : "cold";
    const { none, many } = await compareBoards(site, { isCached });
    report(`Board ready, ${visit}, no rounds`, none, "ms");
    report(`Board ready, ${visit}, 10,000 rounds`, many, "ms", { atMost: none * 1.1 });
  }
  const few = await timeStatistics(site, 3000);
  report("Statistics, 3,000 rounds", few, "ms");
  report("Statistics, 10,000 rounds", await timeStatistics(site, 10_000), "ms", { atMost: 500 });
  report("Statistics, 30,000 rounds", await timeStatistics(site, 30_000), "ms", { atMost: few * 10 });
  const room = await withBrowser((page) => saveRounds(page, site, 50_000));
  report("Rounds that fit in the quota", room, "", { atLeast: 30_000 });
}
