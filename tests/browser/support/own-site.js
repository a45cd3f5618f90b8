// For tests that stop the server, count its bytes or deploy to it, and so cannot share one.
import { cp } from "node:fs/promises";
import { serve } from "../../../scripts/lib/server.js";
import { SUB_PATH, TEST_SITE, test as base } from "./fixtures.js";
import { Game } from "./game.js";

export const test = base.extend({
  ownSite: async ({ build }, use) => {
    const site = await serve(build, { base: SUB_PATH, maxAge: 600 });
    await use(site);
    await site.stop();
  },

  game: async ({ page, ownSite }, use) => use(new Game(page, ownSite.url)),
});

/** A copy of the build that the test may change. */
export async function copyOfBuild() {
  const folder = test.info().outputPath("build");
  await cp(TEST_SITE, folder, { recursive: true });
  return folder;
}
