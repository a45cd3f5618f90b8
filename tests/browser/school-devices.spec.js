// Old browsers, and the game inside another site's page.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { serve } from "../../scripts/lib/server.js";
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { SIZES, clippedParts, nameOf, resize, scrollRoom } from "./support/layout.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Misspells what Chrome 103 lacks, so that this browser drops the same rules. */
function forgetNewerCss({ page, url }) {
  return page.route(
    (it) => it.href === url || it.pathname.endsWith(".css"),
    async (route) => {
      const body = (await (await route.fetch()).text())
        .replace(/(?<=\d)(dvh|cq[whi])\b|container-type|@container|:has(?=\()/g, "$&-unknown")
        .replace(/style-src [^;]*/, "style-src 'self' 'unsafe-inline'");
      expect(body).toContain("-unknown");
      await route.fulfill({ body, contentType: route.request().url() === url ? "text/html" : "text/css" });
    },
  );
}

/** Gives the width of a letter's place at each size. */
async function expectFit(page) {
  const widths = [];
  for (const size of [...SIZES, { width: 1366, height: 650 }]) {
    await resize(page, size);
    const fit = { ...(await scrollRoom(page)), clipped: await clippedParts(page) };
    expect.soft(fit, nameOf(size)).toEqual({ across: 0, down: 0, clipped: [] });
    widths.push((await page.locator(".cell").first().boundingBox()).width);
  }
  return widths;
}

for (const secret of ["mystery", "the early bird catches the worm"]) {
  test(`without dvh, cqw or :has, “${secret}” fits, stays large and can be played`, async ({ game, page }) => {
    await game.rigPacks(`${secret}\tA clue`);
    await game.play();
    const usual = await expectFit(page);
    await forgetNewerCss(game);
    await page.reload();
    await game.expectOutcome("playing");
    const shares = (await expectFit(page)).map((width, index) => width / usual[index]);
    expect(Math.min(...shares), `${shares}`).toBeGreaterThan(0.75);
    await game.tap(new Set(secret.toUpperCase().match(/\w/g)));
    await expect(game.link("Review")).toBeVisible();
    await expectFit(page);
  });
}

test("without them, the projector's word is still large", async ({ game, page }) => {
  await forgetNewerCss(game);
  await game.rigPacks("mystery");
  await game.open("projector");
  await game.button("Start").click();
  await game.expectOutcome("playing");
  await expectFit(page);
  expect((await page.locator(".cell").first().boundingBox()).width).toBeGreaterThan(60);
});

for (const [lack, pretend] of Object.entries({
  "AbortSignal.timeout": () => delete AbortSignal.timeout,
  "'wasm-unsafe-eval'": () => {
    WebAssembly.Module = function () {
      throw new WebAssembly.CompileError("Refused by the Content-Security-Policy");
    };
  },
})) {
  test(`a browser without ${lack} is told that it is too old`, async ({ game, page }) => {
    await page.addInitScript(pretend);
    await game.open();
    await expect(game.alert).toContainText("This browser is too old");
    await expect(game.board).toBeHidden();
  });
}

test("inside another site the game warns, plays, and offers the same screen in a tab", async ({ game, page }) => {
  const folder = test.info().outputPath();
  await writeFile(join(folder, "index.html"), `<iframe src="${game.url}#/daily" width=380 height=800></iframe>`);
  const portal = await serve(folder);
  await page.goto(portal.url).finally(portal.stop);
  const framed = new Game(page.frameLocator("iframe"), game.url);
  await expect(framed.alert).toContainText("may not keep your record");
  await framed.expectOutcome("playing");
  const [tab] = await Promise.all([page.waitForEvent("popup"), framed.link("Open in its own tab").click()]);
  await expect(new Game(tab).board).toHaveAttribute("data-daily");
  await expect(tab.getByRole("alert")).toBeHidden();
});
