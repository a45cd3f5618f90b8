// For tests that stop the server, count its bytes or deploy to it, and so cannot share one.
import { cp } from "node:fs/promises";
import { serve } from "../../../scripts/lib/server.js";
import { SUB_PATH, test as base } from "./fixtures.js";
import { Game } from "./game.js";

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  ownSite: async ({}, use) => {
    const site = await serve("dist", { base: SUB_PATH, maxAge: 600 });
    await use(site);
    await site.stop();
  },

  game: async ({ page, ownSite }, use) => use(new Game(page, ownSite.url)),
});

/** A copy of the build that the test may change. */
export async function copyOfBuild() {
  const folder = test.info().outputPath("build");
  await cp("dist", folder, { recursive: true });
  return folder;
}
