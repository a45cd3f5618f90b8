// Lighthouse's mobile audit of the play screen.
import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { chromiumOptions } from "../lib/chromium.js";
import { SETTLE_MS, median, repeat, report } from "./harness.js";

const TARGETS = { performance: 95, accessibility: 100, "best-practices": 100 };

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
    return (await lighthouse(url, { port, onlyCategories: Object.keys(TARGETS) }))?.lhr.categories;
  } finally {
    await browser.close();
  }
}

/** @param {import("./harness.js").Site} site */
export async function audit(site) {
  const runs = await repeat(5, () => categories(site.url));
  for (const [name, atLeast] of Object.entries(TARGETS)) {
    report(name, median(runs.map((run) => Math.round((run?.[name]?.score ?? 0) * 100))), "", { atLeast });
  }
}
