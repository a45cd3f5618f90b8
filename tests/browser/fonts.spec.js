// The layout checks are worth little if Chromium is not using the fonts that they name.
import { expect, test } from "./support/fixtures.js";
import { NOTO } from "./support/layout.js";

test.skip(process.platform !== "linux", "Only on Linux does Chromium take its fonts from fontconfig");

test("text in every script is drawn in the tests' own fonts", async ({ game, page, context }) => {
  await game.open("help");
  await expect(page.locator(".page h1")).toBeVisible();
  const session = await context.newCDPSession(page);
  await session.send("DOM.enable");
  await session.send("CSS.enable");
  const fontsOf = async (families) => {
    await page.locator(".page h1").evaluate((it, families) => {
      it.style.fontFamily = families;
      it.textContent = "AΩЩשس🦊";
      return it.offsetWidth;
    }, families);
    const { root } = await session.send("DOM.getDocument");
    const { nodeId } = await session.send("DOM.querySelector", { nodeId: root.nodeId, selector: ".page h1" });
    const { fonts } = await session.send("CSS.getPlatformFontsForNode", { nodeId });
    return new Set(fonts.map((it) => it.familyName));
  };
  const emoji = "Noto Color Emoji";
  const noto = ["Noto Sans Hebrew", "Noto Sans Arabic", emoji];
  expect(await fontsOf("var(--sans)")).toEqual(new Set(["DejaVu Sans", emoji]));
  expect(await fontsOf("var(--serif)")).toEqual(new Set(["DejaVu Serif", "DejaVu Sans", emoji]));
  expect(await fontsOf(NOTO["--sans"])).toEqual(new Set(["Noto Sans", ...noto]));
  expect(await fontsOf(NOTO["--serif"])).toEqual(new Set(["Noto Serif", ...noto]));
});
