// A list on paper.
import { HARD_WORDS, scan, spellingLink } from "./support/classroom.js";
import { expect, test } from "./support/fixtures.js";
import { madeUpWords, typeList } from "./support/lists.js";

test.use({ viewport: { width: 700, height: 1000 }, deviceScaleFactor: 3, colorScheme: "dark" });

async function pagesOn(page, format) {
  return (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
}

async function expectOnePage(page) {
  expect([await pagesOn(page, "A4"), await pagesOn(page, "Letter")]).toEqual([1, 1]);
}

async function openSheet(game, sheet, words, language = "en") {
  await typeList(game, words, "Week 12");
  await game.field("Language").selectOption(language);
  await game.button("Print").click();
  await game.field("Sheet").selectOption(sheet);
}

/** The text of each box that is too small for it. */
function spilling(boxes) {
  const spills = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
  return boxes.filter(spills).map((box) => box.textContent);
}

const LONG = ["pseudopseudohypoparathyroidism", "a bird in the hand is worth two in the bush"];

for (const [length, name] of [
  [5, "Week 12"],
  [20, "Words that all of Year Six find hard to spell, second term"],
]) {
  test(`each sheet of ${length} words fits A4 and Letter, and its code opens the list`, async ({ game, page }) => {
    const lines = HARD_WORDS.slice(0, length).map(
      (word, place) => `${word}: Not ${HARD_WORDS.at(-place - 1)}, nor ${word}`,
    );
    const link = await spellingLink(game, lines.join("\n"), name);
    await game.button("Print").click();
    for (const [sheet, pages] of Object.entries({ "": 1, slips: 1, cover: 1, worksheet: 2 })) {
      await page.emulateMedia({ media: null });
      await game.field("Sheet").selectOption(sheet);
      expect([await pagesOn(page, "A4"), await pagesOn(page, "Letter")], sheet).toEqual([pages, pages]);
      await page.emulateMedia({ media: "print" });
      await expect(page.getByRole("button")).toHaveCount(0);
      if (["", "slips"].includes(sheet)) expect(await scan(page.getByRole("img").last()), sheet).toBe(link);
    }
    await expect(page.locator(".worksheet li").first()).toHaveText("aNot pronunciation, nor ___");
    await expect(page.locator(".answer-key b")).toHaveText(HARD_WORDS.slice(0, length));
    await page.emulateMedia({ media: null });
    await page.goBack();
    await expect(game.field("List name")).toHaveValue(name);
  });
}

for (const [what, words] of Object.entries({
  "5 words": HARD_WORDS.slice(0, 5),
  "20 words, two of them long,": [...HARD_WORDS.slice(0, 18), ...LONG],
  "40 words": [...HARD_WORDS, ...madeUpWords(10).split("\n")],
})) {
  test(`slips of ${what} are one page, and each has every word and a code that scans`, async ({ game, page }) => {
    const link = await spellingLink(game, words.map((word) => `${word}: A clue`).join("\n"));
    await game.button("Print").click();
    await game.field("Sheet").selectOption("slips");
    await expectOnePage(page);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".slips > div").last().locator("li")).toHaveText(words);
    expect(await page.locator(".slips > div").evaluateAll(spilling)).toEqual([]);
    expect(await scan(page.getByRole("img").last())).toBe(link);
  });
}

test("a list too long for a code has slips of words while they fit, and a cover sheet", async ({ game, page }) => {
  const words = madeUpWords(600).split("\n");
  const withClue = (word, place) => `${word}: ${words.slice(100 + 5 * place, 105 + 5 * place).join(" ")}`;
  await openSheet(game, "slips", words.slice(0, 100).map(withClue).join("\n"));
  await expect(page.getByText("the slips have only its words")).toBeVisible();
  await expect(page.locator(".slips > div").first().locator("li")).toHaveCount(100);
  await expect(page.locator(".slips svg")).toHaveCount(0);
  await expectOnePage(page);

  await openSheet(game, "slips", words.join("\n"));
  await expect(game.alert).toContainText("too many words for a slip");
  await game.field("Sheet").selectOption("cover");
  await expect(page.locator("tbody th")).toHaveCount(600);
});

test("a cover sheet has room for long words among 20 on a page", async ({ game, page }) => {
  const words = [...LONG, ...HARD_WORDS.slice(0, 18)];
  await openSheet(game, "cover", words.map((word) => `${word}: A clue`).join("\n"));
  await expect(page.getByRole("rowheader")).toHaveText(words);
  await expect(page.locator("tbody tr").first().locator("i")).toHaveCount(3);
  await expectOnePage(page);
  await page.emulateMedia({ media: "print" });
  expect(await page.locator(".sheet, .sheet th").evaluateAll(spilling)).toEqual([]);
});

test("a Hebrew cover sheet has its words on the right", async ({ game, page }) => {
  await openSheet(game, "cover", "שלום\nספר", "he");
  const [word, lines] = await Promise.all(["th", "td"].map((it) => page.locator(`tbody ${it}`).first().boundingBox()));
  expect(word.x).toBeGreaterThan(lines.x);
});

test("a worksheet tells like words apart", async ({ game, page }) => {
  await openSheet(game, "worksheet", "bat\ncat\nbit\nbag");
  await expect(page.locator(".worksheet li")).toHaveText(["b Letters to use: a t", "ct", "bi", "bg"]);
});
