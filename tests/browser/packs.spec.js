import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { TEST_SITE, expect, test } from "./support/fixtures.js";
import { PACK_IDS, audienceOf, entriesOf } from "./support/packs.js";
import { chooseOptions, nextRound, playWord, requestsFor, text } from "./support/play.js";

const PACKS = "**/words/*/*.txt";

/** Plays `count` rounds to their ends with these letters, and gives their secrets. */
async function playRounds(game, count, letters = "etaoinshrdlucmfwypvbgkjqxz") {
  const secrets = [];
  while (secrets.length < count) {
    await game.expectOutcome("playing");
    await game.type(letters);
    await game.expectOutcome(/won|lost/);
    secrets.push(await game.word.getAttribute("data-pattern"));
    await nextRound(game);
  }
  return secrets;
}

// The coach reads every pack for the ending's par, which would hide what the game itself fetches.
test.beforeEach(({ context }) => context.route("**/solver.js", (route) => route.abort()));

test("the first round fetches one theme, and shows its name", async ({ game }) => {
  const fetched = requestsFor(game, /\.txt$/);
  await game.play();
  await game.finish();
  expect(fetched).toEqual([expect.stringMatching(/^words\/en\/(?!dictionary)/)]);
  const [title] = readFileSync(`${TEST_SITE}/${fetched[0]}`, "utf8").split("\n");
  await expect(game.page.locator(".caption")).toHaveText(title.slice(2));
});

test("a chosen pack is fetched once, deals its own words and is remembered", async ({ game }) => {
  await game.play();
  const fetched = requestsFor(game, /\.txt$/);
  await chooseOptions(game, { Pack: "dictionary" });
  const secrets = await playRounds(game, 2);
  expect(fetched).toEqual(["words/en/dictionary.txt"]);
  const clues = new Map(entriesOf("dictionary").map(([word, clue]) => [word.toUpperCase(), clue]));
  for (const secret of secrets) expect(clues.has(secret), secret).toBe(true);
  await game.finish();
  await expect(game.page.locator(".clue")).toHaveText(clues.get(await game.word.getAttribute("data-pattern")));
  await game.page.reload();
  await expect(text(game, "Dictionary")).toBeVisible();
});

test("the loader's first theme is one for everyone", async ({ game, page }) => {
  await game.play();
  const themes = JSON.parse(await page.locator("meta[name=site]").getAttribute("content")).words.en.split(" ");
  expect(themes).toEqual(PACK_IDS.filter((id) => audienceOf(id) === ""));
  expect(themes).toContain("pirates");
});

test("the harder packs have their own shelf, with a mix of them", async ({ game, page }) => {
  const radio = (name) => page.getByRole("radio", { name });
  await game.play();
  await page.getByRole("button", { name: /^Game options/ }).click();
  await expect(radio("Everyone")).toBeChecked();
  await expect(radio(/^Idioms/)).toBeHidden();
  await radio("Teens and adults").check();
  await radio(/^Harder mix/).check();
  await expect(radio(/^Idioms/)).toBeVisible();
  const fetched = requestsFor(game, /\.txt$/);
  await game.button("Play").click();
  await expect.poll(() => fetched.map((path) => audienceOf(basename(path, ".txt")))).toEqual(["older"]);

  await page.reload();
  await page.getByRole("button", { name: /^Game options/ }).click();
  await expect(radio(/^Harder mix/)).toBeChecked();
  await radio("Teens and adults").press("ArrowRight");
  await expect(radio(/^Spelling$/)).toBeFocused();
  await expect(game.dialog.getByRole("heading", { level: 3 })).toHaveText([/6 to 7/, /8 to 9/, /10 to 11/]);
});

test("each language deals picture words on its own keyboard", async ({ game }) => {
  await game.play();
  for (const [language, keys] of Object.entries({ es: 27, fr: 26, de: 30, it: 26, pt: 26, ru: 32, el: 24 })) {
    await chooseOptions(game, { Language: language });
    await game.expectOutcome("playing");
    await expect(game.board).toHaveAttribute("lang", language);
    await expect(game.page.locator("button[data-key]")).toHaveCount(keys);
  }
  await game.clueButton.click();
  await expect(game.page.locator(".clue")).toHaveText(/[\p{Extended_Pictographic}\p{Regional_Indicator}]/u);
});

test("changing the options in mid-round asks before giving the word up", async ({ game }) => {
  await playWord(game, "cat");
  await game.type("a");
  await chooseOptions(game, { Rules: "ten-tries" });
  await game.expectBoard({ pattern: "_A_", missesLeft: 7 });
  await game.button("Give up").click();
  await nextRound(game);
  await game.expectBoard({ pattern: "___", missesLeft: 10 });
});

for (const [failure, answer] of Object.entries({
  "no connection": (route) => route.abort(),
  "a server error": (route) => route.fulfill({ status: 503, body: "Unavailable" }),
  "a sign-in page": (route) => route.fulfill({ body: "<!doctype html>\n<p>Sign in</p>" }),
})) {
  test(`${failure} in place of the words gives a message and a retry`, async ({ game }) => {
    await game.page.route(PACKS, answer);
    await game.open();
    await expect(game.alert).toContainText("The words could not be loaded.");
    await expect(game.board).not.toHaveAttribute("data-outcome");
    await game.type("zq");
    await game.page.unroute(PACKS);
    await game.button("Retry").click();
    await game.expectOutcome("playing");
    await expect(game.alert).toBeHidden();
    await expect(game.score).toHaveAttribute("data-value", "0");
  });
}

test("looking at another shelf leaves the chosen pack alone", async ({ game, page }) => {
  await game.play();
  await chooseOptions(game, { Pack: "food" });
  const open = () => page.getByRole("button", { name: /^Game options/ }).click();
  await open();
  await game.dialog.getByRole("radio", { name: "Teens and adults" }).check();
  await expect(game.dialog.locator(".tile input:checked")).toHaveCount(0);
  await game.button("Close").click();
  await open();
  await expect(game.dialog.locator(".tile input:checked")).toHaveValue("food");
});
