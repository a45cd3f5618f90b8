import { readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ENGINES } from "./support/engines.js";
import { expect } from "./support/fixtures.js";
import { copyOfBuild, test } from "./support/own-site.js";

function skipUnlessInstalled({ name, programs }) {
  const missing = Object.keys(programs).filter((program) => !programs[program]);
  if (missing.length === 0) return;
  const reason = `${missing.join(", ")} not found`;
  if (process.env.CI) throw new Error(`CI must test ${name}: ${reason}`);
  console.log(`\nSkipped ${name}: ${reason}`);
  test.skip(true, reason);
}

async function buildWithOneWord(word) {
  const root = await copyOfBuild();
  for (const pack of await readdir(join(root, "words/en"))) await writeFile(join(root, "words/en", pack), word);
  return root;
}

async function makeChallenge(game, secret) {
  await game.open("two-player");
  await game.field("Secret word").fill(secret);
  await game.button("Make link").click();
  return game.field("Link").inputValue();
}

/** Waits until the element with a `data-testid` of `hook` has `data-${name}` set to `value`. */
async function expectHook(tab, hook, name, value) {
  const read = (hook, name) => document.querySelector(`[data-testid=${hook}]`)?.dataset[name];
  await expect.poll(() => tab.evaluate(read, hook, name), { timeout: 30_000 }).toBe(value);
}

for (const engine of ENGINES) {
  test(`${engine.name} wins a round, reloads, reads the statistics and opens a challenge`, async ({
    game,
    ownSite,
  }) => {
    skipUnlessInstalled(engine);
    test.slow();
    ownSite.root = await buildWithOneWord("mystery");
    const challenge = await makeChallenge(game, "café au lait");
    const tab = await engine.launch(engine.programs);
    try {
      await tab.go(ownSite.url);
      await expectHook(tab, "board", "outcome", "playing");
      // The app may replace the opening's key between its being found and being pressed.
      await expect(() => tab.click("button[data-key=Y]")).toPass({ timeout: 15_000 });
      await expect.poll(() => tab.evaluate(() => document.activeElement.getAttribute("aria-label"))).toBe("Y, found");
      await tab.type("zmster");
      await expectHook(tab, "board", "outcome", "won");

      await tab.reload();
      await expectHook(tab, "board", "outcome", "playing");
      await tab.go(`${ownSite.url}#/stats`);
      await expectHook(tab, "stat-won", "value", "1");
      await expectHook(tab, "stat-total-score", "value", "158");

      await tab.go(challenge);
      await expectHook(tab, "word", "pattern", "____ __ ____");
      await tab.type("ea");
      await expectHook(tab, "word", "pattern", "_A_É A_ _A__");
    } finally {
      await tab.close();
    }
  });
}
