// From the teacher's link, through the pupils' hands, and back.
import {
  HARD_WORDS,
  LOCAL_VOICE,
  expectCells,
  giveVoices,
  handIn,
  misspelt,
  paste,
  scan,
  spell,
  spellingLink,
  startSpelling,
} from "./support/classroom.js";
import { expect, test } from "./support/fixtures.js";
import { SIZES, resize, scrollRoom } from "./support/layout.js";
import { expectPreview, typeList } from "./support/lists.js";
import { heading, makeLink, openLink, text } from "./support/play.js";
import { card, download, emptyBallast, fillStorage, merge } from "./support/records.js";

const MISCHIEF = "=1+1<b>x</b>";

/** A result for a list of one word. */
async function quickResult(game, name) {
  await startSpelling(game, await spellingLink(game, "cat"));
  await spell(game, "cat");
  return handIn(game, name);
}

test("a class spells a list and hands in, and the teacher sees who needs help", async ({ game, newDevice }) => {
  const link = await spellingLink(game, "friend\nbecause");
  const [phone, tablet, laptop, teacher, elsewhere] = await Promise.all([1, 2, 3, 4, 5].map(() => newDevice()));
  await giveVoices(phone, [LOCAL_VOICE]);

  await startSpelling(phone, link);
  await spell(phone, "freind", "friend", "because", "friend");
  const ann = await handIn(phone, "Ann");
  await phone.button("Close").click();
  await phone.button("Spell them all again").press("Enter");
  await phone.button("Start").press("Enter");
  await spell(phone, "friend", "because");
  const annAgain = await handIn(phone, "Ann");

  await startSpelling(tablet, link);
  await expect(text(tablet, "friend")).toBeVisible();
  await spell(tablet, "freind", "friend", "becos", "because");
  await tablet.button("Finish for now").click();
  await handIn(tablet, "Bob");
  const bob = await scan(tablet.page);
  await tablet.page.reload();
  await tablet.button("Someone else's turn").click();
  await tablet.button("Start").press("Enter");
  await expect(text(tablet, "friend")).toBeVisible();
  await spell(tablet, "Friend", "because");
  const cy = await handIn(tablet, "Cy");

  await startSpelling(laptop, link);
  await expect(text(laptop, "friend")).toBeVisible();
  await spell(laptop, MISCHIEF, "friend", "because", "friend");
  const joker = await handIn(laptop, MISCHIEF);

  await teacher.page.goto(ann);
  await expect(text(teacher, "Added Ann: 1 of 2 words right.")).toBeVisible();
  await expect(teacher.board).toBeHidden();
  await teacher.page.goto(bob);
  await expect(text(teacher, "Added Bob: 0 of 2 words right.")).toBeVisible();
  await paste(teacher, `[9:01] Cy: here ${cy}.\n[9:02] Ann: (${ann}) and better: ${annAgain}\n[9:05] ?: ${joker}!`);
  await expect(text(teacher, "Added 3 results. 1 was already here.")).toBeVisible();

  const rows = [
    [MISCHIEF, MISCHIEF, "because"],
    ["Ann", "freind", "because"],
    ["Ann", "friend", "because"],
    ["Bob", "freind", "becos"],
    ["Cy", "Friend", "because"],
  ];
  const cell = (pupil, word, typed) => [pupil, word, typed.toLowerCase() === word, typed];
  const cells = rows.flatMap(([pupil, one, two]) => [cell(pupil, "friend", one), cell(pupil, "because", two)]);
  await expectCells(teacher, cells);
  await expect(teacher.page.locator(".score")).toHaveText(["1/2 seen", "1/2", "2/2 seen", "0/2 seen", "2/2 seen"]);
  await expect(teacher.button(MISCHIEF)).toBeVisible();
  await expect(card(teacher, "Hardest words").getByRole("definition")).toHaveText([
    `Missed by 3 of 4 pupilsfreind ×2, ${MISCHIEF}`,
    "Missed by 1 of 4 pupilsbecos",
  ]);
  const csv = (await download(teacher, "Download CSV")).text;
  expect(csv.replace(/\d{4}-\d\d-\d\d/g, "DATE").split("\r\n")).toEqual([
    '\ufeff"pupil","attempt","date","right","out_of","friend","because","seen_words"',
    `"'${MISCHIEF}","1","DATE","1","2","'${MISCHIEF}","✓","friend, because"`,
    '"Ann","1","DATE","1","2","freind","✓",""',
    '"Ann","2","DATE","2","2","✓","✓","friend, because"',
    '"Bob","1","DATE","0","2","freind","becos","friend, because"',
    '"Cy","1","DATE","2","2","✓","✓","friend, because"',
    "",
  ]);

  await teacher.open("stats");
  await expect(teacher.page.getByText("A clean slate")).toBeVisible();
  await elsewhere.open("stats");
  await merge(elsewhere, (await download(teacher)).text, "Added 5 class results.");
  await elsewhere.open("class");
  await expectCells(elsewhere, cells);
  expect((await download(elsewhere, "Download CSV")).text).toBe(csv);
  await elsewhere.button("Make a list of these").click();
  await expect(elsewhere.field("List name")).toHaveValue("Week 12: hardest words");
  await expectPreview(elsewhere, [
    ["friend", ""],
    ["because", ""],
  ]);
});

test("a list played as Hangman is handed in too, and a deleted result stays deleted", async ({ game }) => {
  await typeList(game, "cat", "Pets");
  await openLink(game, await makeLink(game));
  const links = [];
  for (const [name, letters] of Object.entries({ Ann: "cat", Bob: "bdefghi" })) {
    await game.type(letters);
    await game.button("See results").click();
    links.push(await handIn(game, name));
    await game.page.keyboard.press("Escape");
    await game.button("Someone else's turn").click();
    await game.expectOutcome("playing");
  }
  for (const link of links) {
    await game.page.goto(link);
    await expect(game.page).toHaveURL(/#\/class\//);
  }
  await game.button("Bob").click();
  await game.button("Delete this pupil").press("Enter");
  await game.button("Delete").press("Enter");
  await game.page.reload();
  await expectCells(game, [["Ann", "cat", true, undefined]]);
  await game.button("Delete these results").click();
  await game.button("Delete").press("Enter");
  await game.page.goBack();
  await expect(heading(game, "Nothing handed in yet")).toBeVisible();
});

test("a result that is damaged, newer or oversized gets the reason and changes nothing", async ({
  game,
  newDevice,
}) => {
  const link = await quickResult(game, "Ann");
  const teacher = await newDevice();
  for (const [broken, reason] of [
    [link.slice(0, -10), "cut short or altered"],
    [link.replace("#/r/3", "#/r/4"), "newer version"],
    [link + "A".repeat(9000), "more than the game can open"],
  ]) {
    await teacher.page.goto(broken);
    await expect(teacher.alert).toContainText(reason);
    await teacher.open("class");
    await paste(teacher, `hello\n${broken}`);
    await expect(teacher.alert).toContainText(new RegExp(`Line 2: .*${reason}`));
  }
  expect(await teacher.stored()).toEqual({});
});

test("a full store says so, and the result goes in once there is room", async ({ game }) => {
  const link = await quickResult(game, "Ann");
  await fillStorage(game);
  await game.page.goto(link);
  await expect(game.alert).toContainText("storage is full, so the result from Ann could not be kept");
  await game.link("Class results").click();
  await paste(game, link);
  await expect(game.alert).toContainText("1 did not fit");
  await emptyBallast(game);
  await game.button("Add results").press("Enter");
  await expectCells(game, [["Ann", "cat", true, "cat"]]);
});

test("thirty misspelt words fit a QR code, and 35 such pupils fit a laptop and scroll on a phone", async ({
  game,
  page,
}) => {
  await startSpelling(game, await spellingLink(game, HARD_WORDS.join("\n")));
  await spell(game, ...HARD_WORDS.flatMap((word) => [misspelt(word), word]));
  await game.button("Finish for now").click();
  const link = await handIn(game, "Alexandra Richardson");
  expect(await scan(page)).toBe(link);

  await page.goto(link);
  await expect(page.getByTestId("result-cell")).toHaveCount(30);
  await page.evaluate(() => {
    const [key, json] = Object.entries(localStorage).find(([key]) => key.includes(".result."));
    for (let copy = 1; copy < 35; copy++)
      localStorage.setItem(key + copy, json.replace("Richardson", `Rich ${copy}`).replace('"owner":"', `$&${copy}`));
  });
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.reload();
  await expect(page.getByTestId("result-cell")).toHaveCount(35 * 30);
  const grid = page.getByRole("group", { name: "Results by pupil and word" });
  expect(await grid.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);

  await resize(page, SIZES[0]);
  await page.getByTestId("result-cell").last().scrollIntoViewIfNeeded();
  await grid.evaluate((it) => it.scrollIntoView());
  await expect(grid.getByRole("button").last()).toBeInViewport();
  await expect(grid.getByRole("columnheader").last()).toBeInViewport();
  expect((await scrollRoom(page)).across).toBe(0);
});

test("a paste of 10 MB is refused without being laid out in the box", async ({ game, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("class");
  await game.field("Result links").focus();
  await game.page.evaluate(() => navigator.clipboard.writeText("some chat\n".repeat(2 ** 20)));
  await game.field("Result links").press("ControlOrMeta+v");
  await expect(game.alert).toContainText("Paste it in parts.");
  await expect(game.field("Result links")).toHaveValue("");
});
