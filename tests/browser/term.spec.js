// A teacher's term: the register, cards, the markbook and the class file.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { serve } from "../../scripts/lib/server.js";
import { enrol, handIn, missing, paste, scan, spell, spellingLink, startSpelling } from "./support/classroom.js";
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { expectPreview } from "./support/lists.js";
import { heading, text } from "./support/play.js";
import { download } from "./support/records.js";

const marks = ({ page }) =>
  page.getByTestId("mark").evaluateAll((all) => all.map(({ dataset: it }) => `${it.pupil} ${it.list} ${it.right}`));

async function resultFrom(newDevice, link, name, ...attempts) {
  const pupil = await newDevice();
  await startSpelling(pupil, link);
  await spell(pupil, ...attempts);
  return handIn(pupil, name);
}

test("she sees who is missing, places a mistyped name, prints one page and moves to another device", async ({
  game,
  page,
  newDevice,
}) => {
  await enrol(game, "Ann Lee\nBen Roe\nMaya Patel\nMaya Brown");
  const link = await spellingLink(game, "friend: A pal\nbecause", "Week 1", "test");
  await game.button("Save").click();
  const results = [];
  for (const [name, typed] of Object.entries({ ann: "friend", Bne: "freind", Maya: "frend" })) {
    results.push(await resultFrom(newDevice, link, name, typed, "because"));
  }
  await game.open("class");
  await paste(game, results.join("\n").replace(/.{72}/g, "$&\n> "));
  await game.button("Maya Brown").click();
  await game.button("Choose a pupil for “Bne”").press("Enter");
  await game.field("Whose result is it?").selectOption({ label: "Ben Roe" });
  await game.button("Save").click();
  await expect.poll(() => missing(game)).toEqual(["Maya Patel"]);
  await expect(heading(game, "Who is this?")).toBeHidden();

  await game.link("This week").click();
  await expect(text(game, "3 pupils have handed in.")).toBeVisible();
  await game.link("Register").click();
  await game.button("Edit Ben Roe").click();
  await game.field("Name").fill("=Ben Rowe");
  await game.field("Name").press("Enter");
  await game.link("Markbook").click();
  const all = ["=Ben Rowe Week 1 1", "Ann Lee Week 1 2", "Maya Brown Week 1 1"];
  await expect.poll(() => marks(game)).toEqual(all);
  const [workbook] = await Promise.all([page.waitForEvent("download"), game.button("Download for Excel").click()]);
  expect(strFromU8(unzipSync(await readFile(await workbook.path()))["xl/sharedStrings.xml"])).toContain(
    "<t>=Ben Rowe</t>",
  );

  await game.link("Maya Brown").click();
  await expect(text(game, "Wrote “frend”")).toBeVisible();
  expect(await page.locator("body").innerText()).not.toMatch(/Ann|Ben|Patel/);
  expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  await game.button("Make a list of these words").click();
  await expectPreview(game, [["friend", "A pal"]]);

  await game.open("teach");
  const [file, laptop] = [await download(game, "Save the class file"), await newDevice()];
  await expect(page.getByText("and up to date.")).toBeVisible();
  await laptop.open("class/collect");
  await laptop
    .field("Class file")
    .setInputFiles({ name: "class.json", mimeType: "application/json", buffer: Buffer.from(file.text) });
  await expect(laptop.page.getByText("Added or updated 1 class.")).toBeVisible();
  await laptop.open("class/markbook");
  await expect.poll(() => marks(laptop)).toEqual(all);
});

test("with cards, two Mayas share a tablet and type no name", async ({ game, page, newDevice }) => {
  await page.setViewportSize({ width: 1400, height: 1000 });
  await enrol(game, "Maya\nMaya");
  await game.link("Pupil cards").click();
  await page.emulateMedia({ media: "print" });
  const cards = [await scan(page.getByRole("img").first()), await scan(page.getByRole("img").last())];
  await page.emulateMedia({ media: null });
  const [link, tablet, results] = [await spellingLink(game, "cat", "Week 1", "test"), await newDevice(), []];
  for (const [card, typed] of [
    [cards[1], "kat"],
    [cards[0], "cat"],
  ]) {
    await tablet.page.goto(card);
    await expect(heading(tablet, "Hello, Maya!")).toBeVisible();
    await startSpelling(tablet, link);
    await spell(tablet, typed);
    await tablet.button("Hand in").click();
    results.push(await tablet.field("Result link").inputValue());
  }
  await game.open("class");
  await paste(game, results.join("\n"));
  await expect(page.locator("tbody tr").filter({ hasText: "Maya (2)" })).toContainText("0/1");
  await expect(heading(game, "Who is this?")).toBeHidden();
  expect(await missing(game)).toEqual([]);
});

for (const [answer, advice] of [
  [true, "has agreed to keep"],
  [false, "has not promised to keep"],
]) {
  test(`the first result asks for persistence, and an answer of ${answer} is heeded`, async ({ game, newDevice }) => {
    const result = await resultFrom(newDevice, await spellingLink(game, "cat"), "Ann", "cat");
    await game.page.evaluate((answer) => void (navigator.storage.persist = async () => answer), answer);
    await game.page.goto(result);
    await expect(game.page.getByText(advice)).toBeVisible();
    await expect(game.page.getByText("You have not saved it yet.")).toBeVisible();
  });
}

test("a list's embed code works through to handing in, inside a school's page", async ({ game, page, newDevice }) => {
  await spellingLink(game, "cat");
  await text(game, "Put it in a school's page").click();
  const [folder, pupil] = [test.info().outputPath(), await newDevice()];
  await writeFile(join(folder, "index.html"), await game.field("Embed code").inputValue());
  const school = await serve(folder);
  await pupil.page.goto(school.url).finally(school.stop);
  const framed = new Game(pupil.page.frameLocator("iframe"), game.url);
  await framed.button("Start").click();
  await spell(framed, "cat");
  await page.goto(await handIn(framed, "Ann"));
  await expect(text(game, "Added Ann: 1 of 1 word right.")).toBeVisible();
});

test("a word that is typed at the projector is masked, and scores in the same match", async ({ game, page }) => {
  await game.rigPacks("cat");
  await game.open("projector");
  await game.button("Start").click();
  await game.expectOutcome("playing");
  await game.type("cat");
  const scores = page.locator(".teams b");
  await game.expectOutcome("won");
  const before = await scores.allInnerTexts();
  await game.button("Type a word").click();
  await expect(game.field("Secret word")).toHaveCSS("-webkit-text-security", "disc");
  await game.field("Secret word").fill("otter");
  await game.field("Secret word").press("Enter");
  await page.reload();
  await game.expectBoard({ pattern: "_____" });
  await expect(scores).toHaveText(before);
  await game.type("t");
  await expect(scores).not.toHaveText(before);
});
