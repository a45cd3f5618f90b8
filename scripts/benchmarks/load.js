// Each way to arrive, beside an earlier release, and the time to answer a guess, on a slow phone.
import { serve } from "../lib/server.js";
import { READY, throttle, timeLoad, timeRound, withBrowser } from "./harness.js";
import { check, median, percentile, repeat, report } from "./report.js";

/** @typedef {import("./harness.js").Page} Page */
/** @typedef {import("./harness.js").Site} Site */

/** Runs in the page: adds up every layout shift since it began to load. */
function layoutShift() {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().reduce((total, entry) => total + entry.toJSON().value, 0);
}

/** Links that both builds can open. `times` is the aim for the time, as a share of the baseline's. */
const ARRIVALS = [
  { name: "#/", route: "", bytes: 60_000, times: 0.5 },
  { name: "Daily word", route: "daily", bytes: 100_000, times: 1 / 3 },
  { name: "Challenge", route: "c/1ZSJ3NVJB5EEJDS7MZDU7YC2LAVGPNZT2AB522PKFMECA", bytes: 100_000, times: 1 / 3 },
  {
    name: "List link",
    route:
      "l/1MBWLVR54OS62CX5QDPUYLCKYX2W3JTDWAKMDADKBTVQ4Y3DRROUAM4WE2PHFN6QSNWX5O4W2L5ZGYJXUP2OWF3D4YL4QOWXXFBWVPTA53KE3QAP6XE6DTVKE5PJN7ABOS546QXGX54KGL776UI4A",
    bytes: 350_000,
    times: 1,
  },
];

/**
 * Runs in the page: all that had been asked for by then.
 * @param {number} time
 */
const pathsAskedBy = (time) =>
  performance
    .getEntriesByType("resource")
    .filter(({ startTime }) => startTime < time)
    .map(({ name }) => new URL(name).pathname);

/**
 * @param {Site} site
 * @param {string} route
 */
const visitTwice = (site, route) =>
  withBrowser(async (page) => {
    await throttle(page);
    site.sent.length = 0;
    const cold = await timeLoad(page, `${site.url}#/${route}`, READY);
    const asked = await page.evaluate(pathsAskedBy, cold);
    const needed = site.sent.filter(({ path }) => path === "index.html" || asked.some((it) => it.endsWith(path)));
    // The service worker may already be fetching the same files again.
    const sizes = new Map(needed.map(({ path, bytes }) => [path, bytes]));
    const bytes = [...sizes.values()].reduce((total, size) => total + size, 0);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const shift = await page.evaluate(layoutShift);
    return { bytes, shift, cold, warm: await timeLoad(page, `${site.url}#/${route}`, READY) };
  });

/** @param {Site} site */
export async function load(site) {
  const baseline = await serve("target/baseline/dist", { base: "/hangman/" });
  for (const { name, route, bytes, times } of ARRIVALS) {
    const turns = await repeat(5, async () => ({
      old: await visitTwice(baseline, route),
      now: await visitTwice(site, route),
    }));
    /** @param {(turn: (typeof turns)[number]) => number} figure */
    const typical = (figure) => median(turns.map(figure));
    check(
      `${name}: gzipped bytes before ready`,
      typical((it) => it.now.bytes),
      "B",
      { atMost: bytes },
    );
    report(
      "  baseline",
      typical((it) => it.old.bytes),
      "B",
    );
    check(
      "  layout shift",
      typical((it) => it.now.shift),
      "",
      { atMost: 0 },
    );
    for (const [visit, label, atMost] of /** @type {const} */ ([
      ["cold", "first", times],
      ["warm", "return", 1],
    ])) {
      report(
        `  ready, ${label} visit`,
        typical((it) => it.now[visit]),
        "ms",
      );
      report(
        "    baseline",
        typical((it) => it.old[visit]),
        "ms",
      );
      report(
        "    against the baseline",
        typical((it) => it.now[visit] / it.old[visit]),
        "×",
        `aim: at most ${atMost.toFixed(2)}`,
      );
    }
  }
  await baseline.stop();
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
