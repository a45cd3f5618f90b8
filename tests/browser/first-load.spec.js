import { serve } from "../../scripts/lib/server.js";
import { TEST_SITE, expect } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { SIZES, boardBoxes, nameOf, resize } from "./support/layout.js";
import { test } from "./support/own-site.js";
import { seed } from "./support/records.js";

const BUDGET_BYTES = 186_000;
/** In place of the test site's: the game's largest first theme, and the names of its other packs. */
const PACKS_SHARE = 3_100;
const APP = "**/hangman_bg.wasm";

/** Opens the page with its wasm held back, and gives the function that lets it through. */
async function openStill(game) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await game.page.route(APP, (route) => released.then(() => route.continue()));
  await game.page.goto(game.url, { waitUntil: "domcontentloaded" });
  await expect(game.key("A")).toBeVisible();
  await expect(game.board).not.toHaveAttribute("data-outcome");
  return release;
}

/** Holds back every pack, and gives the function that sends them all as the one word "mystery". */
async function holdPacks(page) {
  let send;
  const sent = new Promise((resolve) => (send = resolve));
  await page.route("**/words/en/*.txt", (route) => sent.then(() => route.fulfill({ body: "mystery" })));
  return send;
}

const appHasStarted = (game) => expect(game.button("Solve")).toBeVisible();

const painted = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

async function boxesAtEachSize(page) {
  const boxes = {};
  for (const size of SIZES) {
    await resize(page, size);
    boxes[nameOf(size)] = await boardBoxes(page);
  }
  return boxes;
}

test("the first guess is answered within 186,000 gzipped bytes", async ({ game, ownSite }) => {
  await game.play();
  await ownSite.stop();
  await game.type("e");
  await expect(game.message).toContainText(/E is at|There is no E/);
  const code = ownSite.sent.filter(({ path }) => !path.startsWith("words/"));
  const total = code.reduce((sum, { bytes }) => sum + bytes, PACKS_SHARE);
  expect(ownSite.sent.map(({ path }) => path)).toContainEqual(expect.stringMatching(/\.wasm$/));
  expect(total, JSON.stringify(ownSite.sent)).toBeLessThanOrEqual(BUDGET_BYTES);
});

test("the still board has the live one's keys and boxes at every size", async ({ game, page }) => {
  const release = await openStill(game);
  const still = await boxesAtEachSize(page);
  release();
  await game.expectOutcome("playing");
  expect(await boxesAtEachSize(page)).toEqual(still);
});

test("nothing shifts when the app takes over", async ({ game, page }) => {
  const sendPacks = await holdPacks(page);
  const release = await openStill(game);
  await painted(page);
  release();
  await appHasStarted(game);
  await painted(page);
  sendPacks();
  await game.expectOutcome("playing");
  await painted(page);
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().map(({ value, sources }) => [value, ...sources.map(({ node }) => node?.outerHTML)]);
  });
  expect(shifts).toEqual([]);
});

test("letters tapped or typed before the app starts are played, once each", async ({ game, page }) => {
  await game.rigPacks("mystery");
  const release = await openStill(game);
  await game.tap("YZ");
  await game.type("m4z");
  await page.keyboard.press("Control+e");
  release();
  await game.expectBoard({ pattern: "MY____Y", missesLeft: 6, score: 18 });
});

test("letters typed while the first word is on its way are played", async ({ game, page }) => {
  const sendPacks = await holdPacks(page);
  await game.open();
  await appHasStarted(game);
  await game.type("y");
  await game.tap("M");
  sendPacks();
  await game.expectBoard({ pattern: "MY____Y", missesLeft: 7 });
});

test("the still board already has the chosen theme", async ({ game, page }) => {
  const paper = () => page.locator("html").evaluate((root) => getComputedStyle(root).backgroundColor);
  await game.play();
  const light = await paper();
  await seed(game, { "hangman.v1.setting.theme": "dark" });
  const release = await openStill(game);
  const still = await paper();
  release();
  await game.expectOutcome("playing");
  expect(still).not.toBe(light);
  expect(await paper()).toBe(still);
});

test("the same build works at the root of a host", async ({ page }) => {
  const site = await serve(TEST_SITE, { base: "/" });
  try {
    const game = new Game(page, site.url);
    await game.play();
    await game.finish();
    await game.link("Review").click();
    await expect(page.getByTestId("review-step").first()).toBeVisible();
    await game.expectStats({ played: 1 });
  } finally {
    await site.stop();
  }
});

test("without JavaScript the page says so", async ({ newDevice }) => {
  const game = await newDevice({ javaScriptEnabled: false });
  await game.open();
  await expect(game.page.getByRole("paragraph")).toHaveText(/This game needs JavaScript/, { useInnerText: true });
  await expect(game.board).toBeHidden();
});

test("without WebAssembly the page says so", async ({ game, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await game.open();
  await expect(game.alert.getByText("This game needs WebAssembly")).toBeVisible();
  await expect(game.board).toBeHidden();
});

for (const file of ["hangman_bg.wasm", "hangman.js"]) {
  test(`if ${file} cannot be fetched the page says so, and reloading mends it`, async ({ game, page }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await game.open();
    await expect(game.alert.getByText("The game could not be loaded")).toBeVisible();
    await page.unrouteAll();
    await game.button("Reload the page").click();
    await game.expectOutcome("playing");
  });
}

test("a screen whose code cannot be fetched says so, and Retry mends it", async ({ game, page }) => {
  await game.play();
  await page.route("**/*.wasm", (route) => route.abort());
  await game.open("stats");
  await expect(game.alert).toContainText("could not be fetched");
  await page.unrouteAll();
  await game.button("Retry").click();
  await expect(page.getByTestId("stat-played")).toBeVisible();
});

test("a dialog whose code cannot be fetched says so, and the round goes on", async ({ game, page }) => {
  await game.rigPacks("mystery");
  await game.play();
  await page.route("**/*.wasm", (route) => route.abort());
  await game.button("Solve").click();
  await expect(game.alert).toContainText("could not be fetched");
  await page.unrouteAll();
  await game.button("Retry").click();
  await expect(game.alert).toBeHidden();
  await game.button("Close").click();
  await game.type("y");
  await game.expectBoard({ pattern: "_Y____Y" });
});

test("a panic is explained, and reloading resumes the round", async ({ game, page, faults }) => {
  await game.rigPacks("mystery");
  await game.play();
  await game.type("y");
  await page.evaluate(() => {
    setTimeout(() => {
      throw new WebAssembly.RuntimeError("unreachable");
    });
  });
  await expect(game.alert.getByText("Something went wrong inside the game")).toBeVisible();
  await game.button("Reload the page").click();
  await game.expectBoard({ pattern: "_Y____Y" });
  expect(faults.splice(0)).toEqual(["uncaught: unreachable"]);
});

test("the Content-Security-Policy allows only the site's files and blocks inline script", async ({
  game,
  page,
  faults,
}) => {
  await game.play();
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toContain("default-src 'self'");
  const sources = policy.split("; ").flatMap((directive) => directive.split(" ").slice(1));
  expect(sources.filter((it) => !/^'(self|none|wasm-unsafe-eval|sha256-.+)'$/.test(it))).toEqual([]);

  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.hasRun = true" }));
  });
  expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
  await expect.poll(() => faults).toEqual([expect.stringContaining("inline script")]);
  faults.length = 0;
});
