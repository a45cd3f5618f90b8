// Every test runs on a release build, served under a sub-path, and fails if the page throws,
// breaks its Content-Security-Policy or asks anything of another host.
import { test as base, expect } from "@playwright/test";
import { serve } from "../../../scripts/lib/server.js";
import { Game } from "./game.js";

export const SUB_PATH = "/someone/hangman/";
/** From `scripts/build-test-site`. */
export const TEST_SITE = "target/test-site/dist";

/** Collects what must never happen in `context`. */
export function watch(context) {
  const faults = [];
  context.on("weberror", (error) => faults.push(`uncaught: ${error.error().message}`));
  context.on("console", (message) => {
    if (/Content.Security.Policy|panicked/i.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol.startsWith("http") && url.hostname !== "127.0.0.1") faults.push(`asked for ${url}`);
  });
  return faults;
}

export const test = base.extend({
  /** The folder that is served. */
  build: [TEST_SITE, { scope: "worker", option: true }],

  site: [
    async ({ build }, use) => {
      const site = await serve(build, { base: SUB_PATH });
      await use(site);
      await site.stop();
    },
    { scope: "worker" },
  ],

  faults: [
    async ({ context }, use) => {
      const faults = watch(context);
      await use(faults);
      expect(faults).toEqual([]);
      // A handler that is still fetching would fail as the context closes.
      await context.unrouteAll({ behavior: "ignoreErrors" });
    },
    { auto: true },
  ],

  game: async ({ page, site }, use) => use(new Game(page, site.url)),

  /** Opens another tab of the same browser profile. */
  newTab: async ({ context, site }, use) => use(async () => new Game(await context.newPage(), site.url)),

  /** Opens a clean browser profile, as on another device. */
  newDevice: async ({ browser, site }, use) => {
    const opened = [];
    await use(async (options = {}) => {
      const context = await browser.newContext(options);
      opened.push({ context, faults: watch(context) });
      return new Game(await context.newPage(), site.url);
    });
    await Promise.all(opened.map(({ context }) => context.close()));
    expect(opened.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

export { expect };
