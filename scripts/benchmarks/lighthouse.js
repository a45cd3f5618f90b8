// Lighthouse's mobile audit of the play screen.
import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { chromiumOptions } from "../lib/chromium.js";
import { SETTLE_MS } from "./harness.js";
import { check, median, repeat, report } from "./report.js";

const CATEGORIES = ["performance", "accessibility", "best-practices"];

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @param {string} url */
async function categories(url) {
  const [port, options] = [await freePort(), chromiumOptions()];
  const browser = await chromium.launch({ ...options, args: [...options.args, `--remote-debugging-port=${port}`] });
  try {
    await setTimeout(SETTLE_MS);
    return (await lighthouse(url, { port, onlyCategories: CATEGORIES }))?.lhr.categories;
  } finally {
    await browser.close();
  }
}

/** @param {import("./harness.js").Site} site */
export async function audit(site) {
  const runs = await repeat(3, () => categories(site.url));
  /** @param {string} category */
  const score = (category) => median(runs.map((run) => Math.round((run?.[category]?.score ?? 0) * 100)));
  report("Performance", score("performance"), "");
  check("Accessibility", score("accessibility"), "", { atLeast: 100 });
  check("Best practices", score("best-practices"), "", { atLeast: 100 });
}
