import { expect, test } from "./support/fixtures.js";
import { giveName } from "./support/play.js";
import { CLEAN_WIN, CLOSE_WIN, LOSS, player, savedRoundKeys, seed } from "./support/records.js";
import { chooseBackup, download, emptyBallast, fillStorage, merge } from "./support/records.js";

const LIST = { "hangman.v1.list.week12": "Week 12|en|volcano: It erupts" };

async function backupOf(game, ...entries) {
  await seed(game, ...entries);
  await game.open("stats");
  return (await download(game)).text;
}

test("a backup is one versioned file that restores players, rounds and lists", async ({ game, newDevice }) => {
  await seed(game, player("Bob", [LOSS]), player("Ada", [CLEAN_WIN, CLOSE_WIN]), LIST);
  await game.open("stats");
  const { name, text } = await download(game);
  expect(name).toMatch(/^hangman-backup-\d{4}-\d\d-\d\d\.json$/);
  expect(JSON.parse(text)).toMatchObject({ format: "hangman-backup", version: 3 });

  const other = await newDevice();
  await other.open("stats");
  await merge(
    other,
    `\ufeff${text}`,
    "Added 3 of the backup's 3 rounds. Ada gained 2 rounds. Bob gained 1 round. Added 1 list.",
  );
  await other.expectStats({ played: 2, "total-score": 256 });
  expect((await download(other)).text).toBe(text);
});

test("a truncated, foreign, newer, oversized or badly encoded backup is refused and changes nothing", async ({
  game,
  newDevice,
}) => {
  const good = await backupOf(await newDevice(), player("Bob", [LOSS, LOSS]), LIST);
  await seed(game, player("Ada", [CLEAN_WIN]));
  await game.expectStats({ played: 1 });
  const before = await game.stored();
  for (const [contents, reason] of [
    [good.slice(0, -20), "cut short"],
    ['{"format":"sudoku","version":1}', "not a backup from this game"],
    ["", "empty"],
    [Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), "not a backup at all"],
    [Buffer.from(good.replace("Bob", "Zoë"), "latin1"), "not UTF-8"],
    [JSON.stringify({ ...JSON.parse(good), version: 4 }), "newer version"],
    [good.replace('"players":[', '"players":[,'), "damaged at line 1"],
    [good.padEnd(20 * 2 ** 20 + 1), "too large"],
  ]) {
    await chooseBackup(game, contents);
    await expect(game.alert).toHaveText(new RegExp(`${reason}.* Nothing was changed\\.`));
    expect(await game.stored()).toEqual(before);
  }
});

test("an import that runs out of room says how much went in, and can be repeated", async ({ game, newDevice }) => {
  const backup = await backupOf(await newDevice(), player("Ada", Array(100).fill(CLEAN_WIN)));
  await game.expectStats({ played: 0 });
  await fillStorage(game, 3000);
  await chooseBackup(game, backup);
  await expect(game.alert).toContainText("storage filled up before the import finished");
  const added = (await savedRoundKeys(game)).length;
  expect(added).toBeGreaterThan(0);
  await expect(game.alert).toContainText(`Added ${added} of the backup's 100 rounds`);
  await game.expectStats({ played: added });

  await emptyBallast(game);
  await merge(game, backup, `Added ${100 - added} of the backup's 100 rounds`);
  await game.expectStats({ played: 100 });
});

test("the history exports as CSV in which formulas stay text", async ({ game }) => {
  const rounds = [LOSS, { word: '=a+"b",1', moves: "AB" }];
  await seed(game, player("Ada", rounds), { "hangman.v1.player.ada": "=1+1|1" });
  await game.open("stats");
  const { name, text } = await download(game, "Download CSV");
  expect(name).toMatch(/\.csv$/);
  expect(text.split("\r\n")).toEqual([
    `\ufeff"date","finished_utc","player","mode","source","rules","language","word","clue","guesses","clue_used","result","misses","score"`,
    `"2026-03-02","2026-03-02T00:00:00Z","'=1+1","solo","","classic","en","mystery","","ABCDFGH","no","lost","7","-54"`,
    `"2026-03-02","2026-03-02T00:00:01Z","'=1+1","solo","","classic","en","'=a+""b"",1","","AB","no","won","0","120"`,
    "",
  ]);
});

test("erasing asks first, offers a backup, and leaves other sites' keys", async ({ game, page }) => {
  const foreign = { "sudoku.best": "91", "hangman.visits": "3", hangman: "another game" };
  await seed(game, player("Ada", [CLEAN_WIN]), LIST, foreign);
  await game.expectStats({ played: 1 });
  const before = await game.stored();
  await game.button("Erase everything").click();
  expect(JSON.parse((await download(game, "Download a backup")).text).rounds).toHaveLength(1);
  await game.button("Cancel").click();
  expect(await game.stored()).toEqual(before);

  await game.button("Erase everything").click();
  await game.button("Erase").click();
  await expect(page.getByText("Everything has been erased.")).toBeVisible();
  await game.expectStats({ played: 0 });
  expect(await game.stored()).toEqual(foreign);
});

for (const [answer, outcome, played] of [
  ["Keep them apart", "Ada (2) and Ada stay two players.", 1],
  ["Join them", "They are now one player: Ada.", 3],
]) {
  test(`a namesake in a backup is asked about once: ${answer}`, async ({ game, page, newDevice }) => {
    const backup = await backupOf(await newDevice(), player("Ada", [LOSS, CLOSE_WIN]));
    await game.rigPacks("cat");
    await giveName(game, "Ada");
    await game.type("cat");
    await game.expectStats({ played: 1 });
    await merge(game, backup, "Ada (2) gained 2 rounds.");
    const question = page.getByRole("group", { name: "Is Ada (2), from the backup, the same person as Ada?" });
    await expect(question).toBeFocused();
    await expect(question).toContainText("The name that stays would be Ada.");
    await game.expectStats({ played: 1 });

    await game.button(answer).click();
    await expect(page.getByText(outcome)).toBeVisible();
    await merge(game, backup, "already here");
    await expect(question).toBeHidden();
    await game.expectStats({ played });
  });
}
