import { handIn, paste, spell, spellingLink, startSpelling } from "./support/classroom.js";
import { expect, test } from "./support/fixtures.js";
import { typeList } from "./support/lists.js";
import { CLEAN_WIN, download, emptyBallast, fillStorage, player, savedRoundKeys, seed } from "./support/records.js";

async function winOx(game) {
  await game.expectOutcome("playing");
  await game.type("ox");
  await game.expectOutcome("won");
}

/** Runs in the page, so that the tabs' writes come as close together as they can. */
async function winOxRepeatedly(count) {
  const outcome = async (wanted) => {
    do await new Promise((resolve) => setTimeout(resolve));
    while (document.querySelector("[data-testid=board]").dataset.outcome !== wanted);
  };
  for (let round = 0; round < count; round += 1) {
    [...document.querySelectorAll("button")].findLast((it) => it.textContent === "Start New Game").click();
    await outcome("playing");
    for (const letter of "OX") document.querySelector(`button[data-key=${letter}]`).click();
    await outcome("won");
  }
}

async function expectSittingExported(game, words) {
  await game.link("Keep a backup").click();
  const { rounds } = JSON.parse((await download(game)).text);
  expect(rounds.map(({ secret }) => secret)).toEqual(words);
}

test.beforeEach(({ game }) => game.rigPacks("ox"));

test("four tabs finishing 200 rounds lose none and count none twice", async ({ game, newTab }) => {
  await game.expectStats({ played: 0 });
  const tabs = [];
  while (tabs.length < 4) {
    const tab = await newTab();
    await tab.open();
    await winOx(tab);
    tabs.push(tab);
  }
  await Promise.all(tabs.map(({ page }) => page.evaluate(winOxRepeatedly, 49)));
  await game.expectStats({ played: 200, won: 200 });
  await game.page.reload();
  await game.expectStats({ played: 200, won: 200, "total-score": 200 * 120 });
});

test("open statistics follow a round that two other tabs share, and count it once", async ({ game, newTab }) => {
  await game.expectStats({ played: 0 });
  const [first, second] = [await newTab(), await newTab()];
  await first.play();
  await first.type("z");
  await second.play();
  await second.expectBoard({ pattern: "__", missesLeft: 6 });
  await Promise.all([first.type("ox"), second.type("ox")]);
  await Promise.all([first.expectOutcome("won"), second.expectOutcome("won")]);
  await expect(game.page.getByTestId("stat-played")).toHaveAttribute("data-value", "1");
  await game.page.reload();
  await game.expectStats({ played: 1 });
});

function blockStorage() {
  const get = () => {
    throw new DOMException("Access is denied for this document.", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
}

test("with storage blocked, neither a list nor a result is said to be saved", async ({ game, page, newDevice }) => {
  const pupil = await newDevice();
  await startSpelling(pupil, await spellingLink(pupil, "cat"));
  await spell(pupil, "cat");
  const result = await handIn(pupil, "Ann");
  const notKept = game.alert.filter({ hasText: "it lasts only until this page is closed" });

  await page.addInitScript(blockStorage);
  await typeList(game, "cat", "Pets");
  await game.button("Save").click();
  await expect(notKept).toBeVisible();
  await expect(page.getByText("Saved “Pets”")).toBeHidden();
  await game.open("class");
  await paste(game, result);
  await expect(notKept).toBeVisible();
  await expect(page.getByText("Added")).toBeHidden();
  await expect(game.field("Result links")).toHaveValue(result);
});

test("with storage blocked, the game plays on, says so, and exports the sitting", async ({ game, page }) => {
  await page.addInitScript(blockStorage);
  await game.open();
  await winOx(game);
  await game.button("Start New Game").click();
  await winOx(game);
  await expect(game.alert).toContainText("Not saving: this browser blocks storage.");
  await expectSittingExported(game, ["ox", "ox"]);
  await game.expectStats({ played: 2 });
});

test("with storage full, the game plays on, says so, and exports the sitting", async ({ game }) => {
  await seed(game, player("Ada", [CLEAN_WIN]));
  await fillStorage(game);
  await game.open();
  await winOx(game);
  await expect(game.alert).toContainText("Not saving: this browser's storage is full.");
  await expectSittingExported(game, ["cat", "ox"]);
  await game.expectStats({ played: 2 });
  expect(await savedRoundKeys(game)).toHaveLength(1);
});

test("rounds held in memory are saved once there is room", async ({ game }) => {
  await seed(game, player("Ada"));
  await fillStorage(game);
  await game.open();
  await winOx(game);
  await expect(game.alert).toContainText("Not saving");
  await emptyBallast(game);
  await game.button("Start New Game").click();
  await winOx(game);
  await expect(game.alert).toBeHidden();
  await game.page.reload();
  await game.expectStats({ played: 2 });
});

test("damaged, newer and foreign records are left as they were, and the rest count", async ({ game }) => {
  const unreadable = {
    "hangman.v1.round.cut": "ada|mm8x|2026-03",
    "hangman.v1.round.impossible": "ada|mm8x|2026-02-31|s||c|en|cat||CAT",
    "hangman.v1.open.ada.solo": "{not a round",
    "hangman.v1.player.bob": "",
    "hangman.v1.list.torn": "Week 12",
    "hangman.v2.round.next": '{"word":"future"}',
  };
  const foreign = { "sudoku.best": "91", "hangman.visits": "3" };
  await seed(game, player("Ada", [CLEAN_WIN]), unreadable, foreign);
  await game.open();
  await winOx(game);
  await game.expectStats({ played: 2 });
  await expect(game.alert).toContainText("6 saved records are damaged or from a newer version");
  expect(Object.fromEntries(JSON.parse((await download(game)).text).unreadable)).toEqual(unreadable);
  expect(await game.stored()).toMatchObject({ ...unreadable, ...foreign });
});

test("persistent storage is asked for only once, when there is a round to keep", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.timesAsked = 0;
    navigator.storage.persist = async () => Boolean((window.timesAsked += 1));
  });
  await game.play();
  expect(await page.evaluate(() => window.timesAsked)).toBe(0);
  await winOx(game);
  expect(await page.evaluate(() => window.timesAsked)).toBe(1);
  await page.reload();
  await winOx(game);
  expect(await page.evaluate(() => window.timesAsked)).toBe(0);
});
