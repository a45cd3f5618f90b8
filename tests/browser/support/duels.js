// Playing a duel, on devices whose every word is "mystery".
import { expect } from "@playwright/test";

export async function startDuel(game) {
  await game.open("rivals");
  await game.button("Start a duel").click();
  await game.expectOutcome("playing");
}

/** Wins the word on the board after these misses, giving `name` if it is asked for. */
export async function playWord(game, misses = "", name = undefined) {
  await game.expectOutcome("playing");
  await game.type(`${misses}myster`);
  await game.expectOutcome("won");
  if (name) {
    await game.field("Your name").fill(name);
    await game.field("Your name").press("Enter");
  }
}

export async function linkToSend(game) {
  await expect(game.field("Link")).toHaveValue(/#\/d\//);
  return game.field("Link").inputValue();
}

/** Answers the word on the board, goes first on the next unless the duel is over, and gives the link. */
export async function takeTurn(game, misses = "", name = undefined) {
  await playWord(game, misses, name);
  await expect(game.button("Next word").or(game.field("Link"))).toBeVisible();
  if (await game.button("Next word").isVisible()) {
    await game.button("Next word").click();
    await playWord(game, misses);
  }
  return linkToSend(game);
}

export async function expectScore(game, mine, theirs) {
  await expect(game.page.getByTestId("duel")).toHaveAttribute("data-mine", `${mine}`);
  await expect(game.page.getByTestId("duel")).toHaveAttribute("data-theirs", `${theirs}`);
}
