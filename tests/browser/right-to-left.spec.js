// Hebrew and Arabic among digits and Latin names.
import { expect, test } from "./support/fixtures.js";
import { typeList } from "./support/lists.js";

/** The digits of some text, as the eye meets them from left to right. */
function digitsAsSeen(locator) {
  return locator.evaluate((root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
      for (const { 0: digit, index } of walker.currentNode.data.matchAll(/\d/g)) {
        const range = new Range();
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + 1);
        found.push({ digit, x: range.getBoundingClientRect().x });
      }
    }
    return found.sort((one, other) => one.x - other.x).reduce((all, { digit }) => all + digit, "");
  });
}

for (const [language, secret] of Object.entries({ he: "שנת 2026", ar: "عام 2026" })) {
  test(`a number in a secret in ${language} reads forwards on the board`, async ({ game, page }) => {
    await game.setSecret(secret, { language });
    await expect.poll(() => digitsAsSeen(page.locator(".cells"))).toBe("2026");
  });
}

test("a number reads forwards on a Hebrew worksheet", async ({ game, page }) => {
  await typeList(game, "שנת 2026: עכשיו");
  await game.field("Language").selectOption("he");
  await expect(page.getByText("1 word to play")).toBeVisible();
  await game.button("Print").click();
  await game.field("Sheet").selectOption("worksheet");
  await expect.poll(() => digitsAsSeen(page.locator(".worksheet .places"))).toBe("2026");
});

test("in a tally, each score is on the same side of its name", async ({ game, page }) => {
  await game.open("two-player");
  await game.field("Secret word").fill("cat");
  await page.locator(".field-row input").nth(0).fill("Ann");
  await page.locator(".field-row input").nth(1).fill("דנה");
  await game.button("Start").click();
  await game.expectOutcome("playing");
  await game.type("cat");
  const tally = page.locator(".ending").getByText(/1, .*Ann.* 0/);
  const leftOf = (part) =>
    tally.evaluate((line, part) => {
      const [node, range] = [[...line.childNodes].find((it) => it.data?.includes(part)), new Range()];
      range.setStart(node, node.data.indexOf(part));
      range.setEnd(node, node.data.indexOf(part) + part.length);
      return range.getBoundingClientRect().x;
    }, part);
  const places = await Promise.all(["דנה", "1", "Ann", "0"].map(leftOf));
  expect(places).toEqual(places.toSorted((one, other) => one - other));
});
