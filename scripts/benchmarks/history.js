// What a long history costs, and how much of it fits.
import { sampleHistory } from "../lib/sample-history.js";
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
 * The median of five loads of `route`, each to the mark called "shown".
 * @param {Page} page
 * @param {Site} site
 * @param {string} route
 */
async function timeLoads(page, site, route) {
  const times = await repeat(5, async () => {
    await page.goto("about:blank");
    await page.waitForTimeout(500);
    await page.goto(site.url + route);
    return timeOf(page, "shown");
  });
  return median(times);
}

/**
 * @param {Site} site
 * @param {number} count
 * @param {{ isCached: boolean }} options
 */
function timeBoard(site, count, { isCached }) {
  const measure = async (/** @type {Page} */ page) => {
    await saveRounds(page, site, count);
    await markWhen(page, "shown", READY);
    if (isCached) {
      await page.goto(site.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
    } else {
      const session = await page.context().newCDPSession(page);
      await session.send("Network.enable");
      await session.send("Network.setCacheDisabled", { cacheDisabled: true });
    }
    await throttle(page, { network: true });
    return timeLoads(page, site, "");
  };
  return withBrowser(measure, { serviceWorkers: isCached ? "allow" : "block" });
}

/**
 * @param {Site} site
 * @param {number} count
 */
function timeStatistics(site, count) {
  const measure = async (/** @type {Page} */ page) => {
    await saveRounds(page, site, count);
    await markWhen(page, "shown", `[data-testid=stat-played][data-value="${count}"]`);
    return timeLoads(page, site, "#/stats");
  };
  return withBrowser(measure, { serviceWorkers: "block" });
}

/** @param {Site} site */
export async function history(site) {
  for (const isCached of [false, true]) {
    const visit = isCached ? "return visit" : "cold";
    const empty = await timeBoard(site, 0, { isCached });
    report(`Board ready, ${visit}, no rounds`, empty, "ms");
    report(`Board ready, ${visit}, 10,000 rounds`, await timeBoard(site, 10_000, { isCached }), "ms", {
      atMost: empty * 1.1,
    });
  }
  const few = await timeStatistics(site, 3000);
  report("Statistics, 3,000 rounds", few, "ms");
  report("Statistics, 10,000 rounds", await timeStatistics(site, 10_000), "ms", { atMost: 500 });
  report("Statistics, 30,000 rounds", await timeStatistics(site, 30_000), "ms", { atMost: few * 10 });
  const room = await withBrowser((page) => saveRounds(page, site, 50_000));
  report("Rounds that fit in the quota", room, "", { atLeast: 30_000 });
}
