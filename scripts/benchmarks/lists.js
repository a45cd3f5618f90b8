// Previewing a very long word list, unthrottled.
import { median, repeat, report, watchLongTasks, withBrowser } from "./harness.js";

/** @param {number} lines */
function wordList(lines) {
  /** @param {number} index */
  const word = (index) => index.toString().replace(/\d/g, (digit) => "abcdefghij".charAt(Number(digit)));
  return Array.from({ length: lines }, (_, index) => `word${word(index)}: Clue number ${index}`).join("\n");
}

/**
 * @param {import("./harness.js").Page} page
 * @param {import("./harness.js").Site} site
 * @param {number} lines
 */
async function preview(page, site, lines) {
  await page.goto("about:blank");
  await page.goto(`${site.url}#/lists`);
  const input = page.getByLabel("Word file");
  await input.waitFor();
  const longTasks = await watchLongTasks(page);
  const time = await input.evaluate((input, text) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([text], "list.txt"));
    /** @type {HTMLInputElement} */ (input).files = chosen.files;
    const start = performance.now();
    input.dispatchEvent(new Event("change"));
    return new Promise((resolve) => {
      const look = () => document.querySelector("[data-testid=list-entry]") && resolve(performance.now() - start);
      new MutationObserver(look).observe(document, { subtree: true, childList: true });
    });
  }, wordList(lines));
  await page.waitForTimeout(200);
  return { time: Number(time), longestTask: Math.max(0, ...(await longTasks())) };
}

/** @param {import("./harness.js").Site} site */
export async function lists(site) {
  /** @param {number} lines */
  const measure = (lines) =>
    withBrowser((page) => repeat(5, () => preview(page, site, lines)), { serviceWorkers: "block" });
  const short = median((await measure(5000)).map((run) => run.time));
  const long = await measure(50_000);
  report("Preview, 5,000 lines", short, "ms");
  report("Preview, 50,000 lines", median(long.map((run) => run.time)), "ms", { atMost: short * 12 });
  report("Longest task (0 is none over 50 ms)", median(long.map((run) => run.longestTask)), "ms", { atMost: 100 });
}
