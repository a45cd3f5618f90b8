// A club's site, with the real build. It keeps the test site's packs, so nothing is compiled again.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { serve } from "../../scripts/lib/server.js";
import { TEST_SITE, expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { SIZES, clippedParts, nameOf, resize } from "./support/layout.js";
import { CLEAN_WIN, LOSS, fillStorage, player, seed } from "./support/records.js";

const NAME = "Rooks & <Pawns>: the Riverside Chess Set";
const SETTINGS = `
name = "${NAME}"
description = 'Words for "our" chess club'
accent = "#ffd800"
scene = "balloons"
words-language = "nl"
modes = ["two-player", "survival"]
`;
/** All the Dutch that the test site has. */
const WORDS = ["AAP", "HOND", "KONIJN"];
const ADDRESS = "https://club.example/words";

const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? "target");
const FORK = resolve("test-results/fork");

async function makeFork() {
  await mkdir(FORK, { recursive: true });
  // Node's `cp` loses the folders' times, which Cargo goes by.
  execFileSync("cp", ["-a", `${dirname(TEST_SITE)}/.`, FORK]);
  await writeFile(join(FORK, "site.toml"), SETTINGS);
}

/** Shares what is compiled, which saves minutes. */
function runInFork(command, ...args) {
  const env = { ...process.env, CARGO_TARGET_DIR: TARGET, SITE_URL: ADDRESS };
  const { status, stdout, stderr } = spawnSync(command, args, { cwd: FORK, env, encoding: "utf8" });
  expect(status, stdout + stderr).toBe(0);
}

async function play(game) {
  const { page } = game;
  await game.play();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(NAME);
  await expect(page.locator('meta[property="og:image"]')).toHaveAttribute("content", `${ADDRESS}/icons/preview.png`);
  await expect(game.picture).toHaveAttribute("data-scene", "balloons");

  for (const size of SIZES) {
    await resize(page, size);
    expect(await clippedParts(page), nameOf(size)).toEqual([]);
  }

  const secrets = [];
  for (let round = 0; round < 4; round++) {
    await expect(page.getByTestId("daily-invite")).toBeHidden();
    secrets.push(await game.finish());
    await game.button("Start New Game").press("Enter");
    await game.expectOutcome("playing");
  }
  expect(secrets.slice(0, 3).sort()).toEqual(WORDS);
  await game.expectStats({ played: 4 });
  await expect(page.getByTestId("stat-day-streak")).toBeHidden();
  await expect(game.field("Mode").locator("option")).not.toContainText(["Evil mode"]);
  await game.play("survival");
  expect(secrets).toContain(await game.finish());
  await game.open("evil");
  await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
}

/** What another site of the same owner has stored. */
const NEIGHBOURS = player("Ada", [CLEAN_WIN, LOSS]);

async function keepOwnRecords(game) {
  await seed(game, NEIGHBOURS);
  await game.play();
  await game.finish();
  await game.expectStats({ played: 3 });
  await game.button("Erase everything").click();
  await game.button("Erase").click();
  await game.page.reload();
  await game.expectStats({ played: 0 });
  const shared = Object.entries(await game.stored()).filter(([key]) => key.startsWith("hangman."));
  expect(Object.fromEntries(shared)).toEqual(NEIGHBOURS);
}

async function shareOnWithNoRoomForACopy(game) {
  await seed(game, NEIGHBOURS);
  await fillStorage(game, 100);
  await game.expectStats({ played: 2 });
  expect(Object.keys(await game.stored()).filter((key) => key.startsWith("/words/"))).toEqual([]);
}

test("a fork with another name and three words builds, passes its site's tests, and plays", async ({
  page,
  browser,
}) => {
  test.setTimeout(30 * 60_000);
  await makeFork();
  runInFork("scripts/build");
  runInFork("npx", "playwright", "test", "--project", "site");
  const site = await serve(join(FORK, "dist"), { base: "/words/" });
  try {
    await play(new Game(page, site.url));
    await keepOwnRecords(new Game(await browser.newPage(), site.url));
    await shareOnWithNoRoomForACopy(new Game(await browser.newPage(), site.url));
  } finally {
    await site.stop();
  }
});
