// Stars, the daily invitation, achievements, pack tiles and sound, as the page shows them.
import { expect, test } from "./support/fixtures.js";
import { heading, nextRound, playWord, text } from "./support/play.js";
import { CLEAN_WIN, card, player, seed } from "./support/records.js";

test("stars are on the ending, in the share, in the history and in the statistics", async ({ game, page }) => {
  await playWord(game, "cat\tIt purrs");
  await expect(game.board).not.toHaveAttribute("data-stars");
  await expect(game.clueButton).toHaveAccessibleName("Clue 1 star at most");
  await game.type("cz");
  await game.clueButton.click();
  await game.type("at");
  await expect(game.board).toHaveAttribute("data-stars", "1");
  await expect(page.getByRole("img", { name: "1 star" })).toBeVisible();
  await game.button("Share").click();
  await expect(game.field("Your result")).toHaveValue(/\n🟩❌💡🟩🟩\n★☆☆ Won with 1 miss/);
  await game.button("Close").click();
  await nextRound(game);
  await game.type("cat");
  await expect(game.board).toHaveAttribute("data-stars", "3");
  await expect(text(game, "2 wins in a row")).toBeVisible();
  await game.expectStats({ stars: 4, "three-stars": 1 });
  await expect(card(game, "History").getByRole("img", { name: "3 stars" })).toBeVisible();
});

test("the ending does not wait for par, which follows", async ({ game, page, context }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route("**/solver/en.txt", (route) => released.then(() => route.continue()));
  await game.setSecret("mystery");
  await game.type("myster");
  await expect(heading(game, "You won, Guest!")).toBeFocused();
  release();
  const par = (await page.getByTestId("par").textContent()).match(/\d+/)[0];
  await game.link("Review").click();
  await expect(page.locator("dt:text-is('Par') + dd")).toHaveText(par);
});

test("the board invites to today's word, with the streak, until it is played", async ({ game, page }) => {
  const invite = page.getByTestId("daily-invite");
  await page.clock.setFixedTime("2026-03-10T12:00");
  await game.play();
  await expect(invite).toHaveText("Today's word is waiting");
  await invite.click();
  await expect(game.board).toHaveAttribute("data-daily", "2026-03-10");
  await game.finish();
  await expect(game.button("Share")).toHaveClass(/primary/);
  await game.button("Menu").click();
  await expect(text(game, "Done today · Streak: 1 day")).toBeVisible();
  await game.play();
  await game.type("e");
  await expect(game.message).toContainText(/E is at|There is no E/);
  await expect(invite).toBeHidden();

  await page.clock.setFixedTime("2026-03-11T12:00");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(invite).toHaveText("Today's word · Streak: 1 day");
});

test("an achievement is celebrated once, on the ending that earns it", async ({ game, page }) => {
  const ribbon = page.getByRole("link", { name: /^Earned/ });
  await playWord(game, "mystery");
  await game.type("zmyster");
  await expect(ribbon).toHaveAccessibleName("Earned: Off the mark");
  await ribbon.click();
  await expect(page.locator("[data-testid=achievement][data-earned=true] h3")).toHaveText(["Off the mark"]);
  await expect(page.getByTestId("achievement").filter({ hasText: "On a roll" })).toContainText("1 of 5");

  await page.goBack();
  await expect(page.getByTestId("par")).toBeVisible();
  await expect(ribbon).toBeHidden();
  await nextRound(game);
  await game.type("zmyster");
  await expect(text(game, "2 wins in a row")).toBeVisible();
  await expect(ribbon).toBeHidden();
});

test("pack tiles show progress, and one on the achievements screen starts that pack", async ({ game, page }) => {
  const fromAnimals = "ada|mm7p88yo|2026-03-01|s|Animals|c|en|tiger||TIGER";
  await seed(game, player("Ada", [CLEAN_WIN]), { "hangman.v1.round.tiger": fromAnimals });
  await game.play();
  await page.getByRole("button", { name: /^Game options/ }).click();
  await expect(page.getByRole("radio", { name: /^All themes/ })).toBeChecked();
  await expect(page.getByRole("radio", { name: /^Animals 1 of \d+/ })).toBeVisible();
  await game.open("achievements");
  await page.getByRole("button", { name: /^Space 0 of/ }).click();
  await game.expectOutcome("playing");
  await expect(page.locator(".caption")).toHaveText("Space");
});

test("sound and vibration are off until turned on from the board, and then stay on", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.heard = [];
    OscillatorNode.prototype.start = function (when) {
      window.heard.push(this.frequency.value);
      start.call(this, when);
    };
    navigator.vibrate = (pattern) => Boolean(window.heard.push(`buzz ${pattern}`));
  });
  const expectHeard = (heard) => expect.poll(() => page.evaluate(() => window.heard)).toEqual(heard);
  const found = [659, 880, "buzz 15"];
  await playWord(game, "mystery");
  await game.solve("history");
  await game.expectBoard({ pattern: "_______", missesLeft: 6 });
  await game.button("Sound and vibration").click();
  await expectHeard(found);

  await page.reload();
  await expect(game.button("Sound and vibration")).toHaveAttribute("aria-pressed", "true");
  await game.solve("mastery");
  await expectHeard([196, "buzz 70"]);
  await game.button("Sound and vibration").click();
  await game.type("y");
  await game.expectBoard({ pattern: "_Y____Y" });
  await expectHeard([196, "buzz 70"]);
});

test("the evil opponent shows each dodge, and a screen reader hears of it", async ({ game, page }) => {
  await game.play("evil");
  await game.type("z");
  await expect(page.getByTestId("opponent")).toHaveText(/^Dodged! It could have been “\w*z\w*”\. [\d,]+ words left\.$/);
  await expect(game.message).toContainText(/There is no Z\..* It dodged: it could have been \w+\./);
});

test("a Survival run goes from word to word, outlasts a reload, and ends on its results", async ({ game, page }) => {
  const expectRun = async (lives, found) => {
    await expect(page.getByTestId("lives")).toHaveAttribute("data-value", `${lives}`);
    await expect(page.getByTestId("words-found")).toHaveAttribute("data-value", `${found}`);
  };
  await game.rigPacks("cat\tIt purrs");
  await game.play("survival");
  await expectRun(5, 0);
  await expect(game.clueButton).toHaveAccessibleName("Clue costs 2 lives");
  await game.clueButton.click();
  await game.type("zcat");
  await expectRun(3, 1);
  await game.button("Menu").click();
  await page.getByRole("link", { name: /Resume your run: 1 word so far/ }).click();
  await game.button("Risky word: wins 3 lives").click();
  await game.expectOutcome("playing");
  await expect(page.getByText("Risky · ")).toBeVisible();
  await game.type("b");
  await page.reload();
  await expectRun(2, 1);
  await game.type("ef");
  await expectRun(0, 1);

  await page.reload();
  await game.button("Share").click();
  await expect(game.field("Your result")).toHaveValue(/Found 1 word/);
  await game.button("Close").click();
  await game.button("See results").click();
  await page.reload();
  await expect(text(game, "You found 1 word. That is your best run!")).toBeVisible();
  await game.button("Share").click();
  await expect(game.field("Your result")).toHaveValue(
    `Hangman · Survival\n💡❌\nFound 1 word, ★ 1\n${game.url}#/survival`,
  );
  await game.button("Close").click();
  await game.button("Start a new run").click();
  await expectRun(5, 0);
  await game.link("Best: 1").click();
  await text(game, "1 word").click();
  await expect(text(game, "cat").first()).toBeVisible();
  await game.expectStats({ played: 0 });
});
