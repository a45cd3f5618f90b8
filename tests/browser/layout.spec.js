// The play screen at five sizes and at 200% zoom: it fits, nothing is clipped, and nothing shifts.
import { expect, test } from "./support/fixtures.js";
import {
  PHONE,
  SIZES,
  ZOOMED,
  boardBoxes,
  clippedParts,
  doubleText,
  expectReadable,
  nameOf,
  resize,
  scrollRoom,
} from "./support/layout.js";
import { PACK_IDS, entriesOf, shippedEntries } from "./support/packs.js";
import { fillStorage, player, seed } from "./support/records.js";

const LONGEST_WORD = "Pseudopseudohypoparathyroidism";
const LONGEST_PHRASE = "Whenever mammoths wander homeward, well-meaning women welcome them with warm tea";
const CLUE = "A clue that is about as long as any that comes with the game itself";

/** A phone on its side, less its toolbars. */
const LOW = { width: 844, height: 340 };
const PROJECTORS = [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
];

// The ending slides in, and would be measured on its way.
test.use({ contextOptions: { reducedMotion: "reduce" } });

const smallButtons = (page) =>
  page
    .locator(".ending .button:visible")
    .evaluateAll((all) => all.filter((it) => it.offsetHeight < 44 || it.offsetWidth < 44).map((it) => it.textContent));

/** Checks the fit at every size, and gives the boxes. */
async function expectFit(page, stage, moreSizes = []) {
  const boxes = {};
  for (const size of [...SIZES, ZOOMED, ...moreSizes]) {
    await resize(page, size);
    const where = `${stage} at ${nameOf(size)}`;
    expect
      .soft({ ...(await scrollRoom(page)), clipped: await clippedParts(page), small: await smallButtons(page) }, where)
      .toEqual({ across: 0, down: 0, clipped: [], small: [] });
    boxes[nameOf(size)] = await boardBoxes(page);
  }
  return boxes;
}

/** Plays the open round to its end, with `first` as the first guesses. */
async function expectSteadyRound(game, first = "EZ", finish = () => game.finish()) {
  const start = await expectFit(game.page, "the start");
  await game.tap(first);
  if (await game.clueButton.isEnabled()) await game.clueButton.click();
  await game.key(first[0]).dispatchEvent("click");
  await expect(game.message).toContainText("already tried");
  expect.soft(await expectFit(game.page, "mid-round")).toEqual(start);
  await finish();
  await expect(game.board).toHaveAttribute("data-outcome", /won|lost/);
  expect.soft(await expectFit(game.page, "the end")).toEqual(start);
}

const sizesOf = (locator) => locator.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));

for (const scene of ["gallows", "balloons", "ascii"]) {
  test(`a round in the ${scene} scene fits and holds still`, async ({ game }) => {
    await game.rigPacks(`mystery\t${CLUE}`);
    await seed(game, player("Wolfeschlegelsteinhausen"), { "hangman.v1.setting.scene": scene });
    await game.play();
    await expectSteadyRound(game);
  });
}

for (const [name, secret] of [
  ["a 30-letter word", LONGEST_WORD],
  ["an 80-character phrase", LONGEST_PHRASE],
]) {
  test(`${name} fits, holds still, and breaks only between words`, async ({ game, page }) => {
    await game.setSecret(secret, { clue: CLUE, rules: "all-or-nothing" });
    await expectSteadyRound(game, "EZ", () => game.solve(secret));
    for (const size of SIZES) {
      await resize(page, size);
      const tops = (await sizesOf(game.word.locator(".cell"))).map(({ top }) => top);
      const linesPerWord = secret.split(" ").map(({ length }) => new Set(tops.splice(0, length)).size);
      expect(new Set(linesPerWord), nameOf(size)).toEqual(new Set([1]));
    }
  });
}

test("the longest shipped answer fits and holds still under the longest shipped clue", async ({ game }) => {
  const entries = [...PACK_IDS.flatMap(entriesOf), ...shippedEntries()];
  const longest = (part) => entries.map((entry) => entry[part] ?? "").reduce((a, b) => (b.length > a.length ? b : a));
  await game.rigPacks(`${longest(0)}\t${longest(1)}`);
  await game.play();
  await expectSteadyRound(game);
});

for (const order of ["alphabetical", "typing"]) {
  test(`the Russian keyboard in ${order} order fits and holds still`, async ({ game }) => {
    await seed(game, { "hangman.v1.setting.key-order": order });
    await game.setSecret("щука", { language: "ru", clue: CLUE });
    await expectSteadyRound(game, "ЩЯ", () => game.tap("УКА"));
  });
}

test("the daily word fits and holds still, with its streak and countdown", async ({ game, page }) => {
  await page.clock.setFixedTime("2026-03-10T12:00");
  await game.play("daily");
  await expectSteadyRound(game, "Q");
});

test("an earlier daily word's ending fits, with its way to today's word", async ({ game, page }) => {
  await page.clock.setFixedTime("2026-03-10T12:00");
  await seed(game, player("Wolfeschlegelsteinhausen"));
  await game.play("daily/2026-03-09");
  await game.finish();
  await expect(page.getByTestId("par")).toBeVisible();
  await expect(game.link("Today's word")).toBeVisible();
  await expectFit(page, "the end", [LOW]);
});

for (const route of ["survival", "evil"]) {
  test(`${route} mode fits and holds still`, async ({ game }) => {
    await game.rigPacks(`mystery\t${CLUE}`);
    await game.play(route);
    await expectSteadyRound(game);
  });
}

test("a long list name and a tally of long names are neither overprinted nor cut", async ({ game, page }) => {
  const name = "Spellings for the second half of the summer term";
  await seed(game, { "hangman.v1.list.long": `${name}|en|mystery`, "hangman.v1.setting.rules": "all-or-nothing" });
  await game.play("lists/long");
  for (const size of SIZES) {
    await resize(page, size);
    const boxes = await sizesOf(page.locator(".board > header > *"));
    for (const [index, box] of boxes.slice(1).entries()) expect(box.left).toBeGreaterThanOrEqual(boxes[index].right);
  }
  await game.open("two-player");
  await game.field("Set by").fill("Wolfeschlegelsteinhausen");
  await game.field("Guessed by").fill("Featherstonehaugh-Smythe");
  await game.setSecret("mystery");
  await game.type("myster");
  await expect(page.getByTestId("par")).toBeVisible();
  await expectFit(page, "the tally", [LOW]);
});

test("at 360×640 with 200% text the board does not scroll sideways", async ({ game, page }) => {
  await doubleText(page);
  await resize(page, PHONE);
  await game.rigPacks(`mystery\t${CLUE}`);
  await game.play();
  await expect(page.locator("html")).toHaveCSS("font-size", "32px");
  expect((await scrollRoom(page)).across).toBe(0);
  await game.tap("MYSTER");
  await expect(game.link("Review")).toBeVisible();
  expect((await scrollRoom(page)).across).toBe(0);
});

test("a wide screen puts the picture beside the word and the keys", async ({ game, page }) => {
  await game.play();
  await resize(page, { width: 1280, height: 800 });
  const [picture, word, keys] = await sizesOf(page.locator(".picture, .word, .keyboard"));
  expect(picture.right).toBeLessThan(Math.min(word.left, keys.left));
});

test("the board fits beneath the notice that nothing is being saved", async ({ game, page }) => {
  await game.rigPacks("mystery");
  await seed(game);
  await fillStorage(game);
  await game.play();
  await expect(game.alert).toContainText("Not saving");
  await expectFit(page, "with the notice");
});

test("the projector fits and holds still, with a word that the back of a room can read", async ({ game, page }) => {
  await game.rigPacks(`mystery\t${CLUE}`);
  await game.play("projector/play");
  await expectSteadyRound(game);
  for (const size of SIZES.slice(-2)) {
    await resize(page, size);
    const fontSize = await game.word
      .locator(".cell")
      .first()
      .evaluate((it) => getComputedStyle(it).fontSize);
    expect(parseFloat(fontSize), nameOf(size)).toBeGreaterThan(size.height / 8);
  }
});

test("four long team names fit on the projector, and cover neither its result nor its podium", async ({
  game,
  page,
}) => {
  const names = [
    "Wolfeschlegelsteinhausen",
    "The Mighty Woolly Wombat",
    "Åsa's Jumping Jellyfish",
    "Мудрые щуки и ёжики",
  ];
  await game.rigPacks(`mystery\t${CLUE}`);
  await game.open("projector");
  await game.field("Teams").selectOption("4");
  await game.field("Time per turn").selectOption("60");
  for (const [team, name] of names.entries()) await game.field(`Name of team ${team + 1}`).fill(name);
  await game.button("Start").click();
  await game.expectOutcome("playing");
  const start = await expectFit(page, "the start", PROJECTORS);
  await game.type("myster");
  await expect(page.locator(".postscript p")).toContainText(names);
  expect.soft(await expectFit(page, "the end", PROJECTORS)).toEqual(start);
  await game.button("End match").click();
  await game.dialog.getByRole("button", { name: "See the podium" }).click();
  await expect(page.locator(".ranks")).toBeVisible();
  for (const size of PROJECTORS) {
    await resize(page, size);
    await expectReadable(page, `the podium at ${nameOf(size)}`);
  }
});

test("keys are 44 px high on screens of 568 px and taller, and 40 px wide at 390 px", async ({ game, page }) => {
  for (const begin of [() => game.play(), () => game.setSecret("щука", { language: "ru" })]) {
    await begin();
    for (const size of SIZES.filter(({ height }) => height >= 568)) {
      await resize(page, size);
      const keys = await sizesOf(page.locator("button[data-key]"));
      expect(keys.length).toBeGreaterThanOrEqual(26);
      expect(Math.min(...keys.map(({ height }) => height)), nameOf(size)).toBeGreaterThanOrEqual(44);
      if (size.width >= 390) expect(Math.min(...keys.map(({ width }) => width))).toBeGreaterThanOrEqual(40);
    }
  }
});

test("the settings choose QWERTY and the theme, and both outlast a reload", async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await game.open("settings");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await game.field("Light or dark").selectOption("light");
  await game.field("Key order").selectOption("typing");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  await page.reload();
  await game.play();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  await expect(page.locator("button[data-key]")).toHaveText([..."QWERTYUIOPASDFGHJKLZXCVBNM"]);
});
