import { expect, test } from "./support/fixtures.js";
import { typeList } from "./support/lists.js";
import { nextRound, text } from "./support/play.js";

// Their lengths tell them apart, whichever is drawn.
const WORDS = ["ox", "cat", "lion"];
const LIST = "ox: Pulls\ncat: Purrs\nlion: Roars";

/** Wins the round, unless its word is among `toLose`, and gives the word. */
async function playRound(game, toLose = []) {
  await game.expectOutcome("playing");
  const { length } = await game.word.getAttribute("data-pattern");
  const word = WORDS.find((it) => it.length === length);
  await game.type(toLose.includes(word) ? "bdefghj" : word);
  await game.expectOutcome(toLose.includes(word) ? "lost" : "won");
  return word;
}

test("a list is played through without repeats, and then its missed words again", async ({ game }) => {
  await typeList(game, LIST, "Animals");
  await game.button("Play").click();
  const played = [];
  for (const place of [1, 2, 3]) {
    await expect(text(game, `Word ${place} of 3`)).toBeVisible();
    played.push(await playRound(game, ["cat"]));
    if (place === 1) await game.page.reload();
    if (place === 2) await nextRound(game);
  }
  expect(played.sort()).toEqual(WORDS.toSorted());
  await game.button("See results").click();
  await expect(text(game, "You found 2 of 3 words.")).toBeVisible();
  await expect(game.page.getByRole("term")).toHaveText(["cat"]);

  await game.button("Play the missed words again").click();
  await expect(text(game, "Word 1 of 1")).toBeVisible();
  expect(await playRound(game)).toBe("cat");
  await game.button("See results").click();
  await expect(game.page.getByText("Not one got away!")).toBeVisible();
  await game.button("Play the whole list again").click();
  await expect(text(game, "Word 1 of 3")).toBeVisible();
  await game.expectStats({ played: 4, won: 3 });
});
