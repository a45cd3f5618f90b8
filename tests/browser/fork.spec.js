// A club's site, made as docs/your-own-site.md says, with the real build.
import { spawnSync } from "node:child_process";
import { cp, mkdir, readFile, readdir, rm, symlink, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { serve } from "../../scripts/lib/server.js";
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { SIZES, clippedParts, nameOf, resize } from "./support/layout.js";

const NAME = "Rooks & <Pawns>: the Riverside Chess Set";
const SETTINGS = `
name = "${NAME}"
description = 'Words for "our" chess club'
accent = "#ffd800"
scene = "balloons"
modes = ["two-player", "survival"]
`;
const PACK = "# Chess\nrook\tIt moves in straight lines\nbishop\tIt moves aslant\nknight\tIt jumps\n";
const ADDRESS = "https://club.example/words";

const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? "target");
const FORK = resolve("test-results/fork");
const NOT_COPIED = [".git", "dist", "node_modules", "target", "test-results"];

/** Under the same version, Cargo would afterwards take the fork's build for this checkout's. */
async function giveOwnVersion(file) {
  const text = await readFile(file, "utf8");
  const renumbered = text.replace(/^name = "hangman"\nversion = "[^"]+/m, "$&-fork");
  expect(renumbered).not.toBe(text);
  await writeFile(join(FORK, file), renumbered);
}

async function makeFork() {
  await mkdir(FORK, { recursive: true });
  for (const name of (await readdir(".")).filter((it) => !NOT_COPIED.includes(it))) {
    await cp(name, join(FORK, name), { recursive: true, preserveTimestamps: true });
  }
  await symlink(resolve("node_modules"), join(FORK, "node_modules"));
  await rm(join(FORK, "public/words"), { recursive: true });
  await mkdir(join(FORK, "public/words/en"), { recursive: true });
  await writeFile(join(FORK, "public/words/en/chess.txt"), PACK);
  await writeFile(join(FORK, "site.toml"), SETTINGS);
  await Promise.all(["Cargo.toml", "Cargo.lock"].map(giveOwnVersion));
}

/** Shares the compiled dependencies, which saves minutes. */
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
  expect(secrets.slice(0, 3).sort()).toEqual(["BISHOP", "KNIGHT", "ROOK"]);
  await game.expectStats({ played: 4 });
  await expect(page.getByTestId("stat-day-streak")).toBeHidden();
  await expect(game.field("Mode").locator("option")).not.toContainText(["Evil mode"]);
  await game.play("survival");
  expect(secrets).toContain(await game.finish());
  await game.open("evil");
  await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
}

test("a fork with another name and three words builds, passes its site's tests, and plays", async ({ page }) => {
  test.setTimeout(30 * 60_000);
  await makeFork();
  runInFork("scripts/build");
  runInFork("npx", "playwright", "test", "--project", "site");
  const site = await serve(join(FORK, "dist"), { base: "/words/" });
  await play(new Game(page, site.url)).finally(site.stop);
});
