// A list on paper.
import { HARD_WORDS, scan, spellingLink } from "./support/classroom.js";
import { expect, test } from "./support/fixtures.js";

test.use({ viewport: { width: 700, height: 1000 }, deviceScaleFactor: 3, colorScheme: "dark" });

async function pagesOn(page, format) {
  return (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
}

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
    for (const [sheet, pages] of Object.entries({ "": 1, slips: 1, worksheet: 2 })) {
      await page.emulateMedia({ media: null });
      await game.field("Sheet").selectOption(sheet);
      expect([await pagesOn(page, "A4"), await pagesOn(page, "Letter")], sheet).toEqual([pages, pages]);
      await page.emulateMedia({ media: "print" });
      await expect(page.getByRole("button")).toHaveCount(0);
      if (sheet !== "worksheet") expect(await scan(page.getByRole("img").last()), sheet).toBe(link);
    }
    await expect(page.locator(".worksheet li").first()).toHaveText("aNot pronunciation, nor ___");
    await expect(page.locator(".answer-key b")).toHaveText(HARD_WORDS.slice(0, length));
    await page.emulateMedia({ media: null });
    await page.goBack();
    await expect(game.field("List name")).toHaveValue(name);
  });
}
