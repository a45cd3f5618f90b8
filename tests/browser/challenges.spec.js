import { expect, test } from "./support/fixtures.js";
import { addPlayer, giveName, heading, makeLink, openLink, playWord, text } from "./support/play.js";

async function challenge(game, secret, { clue = "", rules = "classic", language = "en" } = {}) {
  await game.open("two-player");
  await game.field("Secret word").fill(secret);
  await game.field("Clue (optional)").fill(clue);
  await game.field("Rules").selectOption(rules);
  await game.field("Language").selectOption(language);
  return makeLink(game);
}

/** Gives the browser a share sheet that has one of these outcomes, and a clipboard that works or refuses. */
function equip(game, { sheet, clipboard }) {
  return game.page.addInitScript(
    ([sheet, clipboard]) => {
      window.passedOn = [];
      delete Navigator.prototype.share;
      if (sheet) {
        navigator.share = async ({ text }) => {
          window.passedOn.push(["sheet", text]);
          if (sheet !== "shares") throw new DOMException("", sheet);
        };
      }
      navigator.clipboard.writeText = async (text) => {
        if (!clipboard) throw new DOMException("", "NotAllowedError");
        window.passedOn.push(["clipboard", text]);
      };
    },
    [sheet, clipboard],
  );
}

async function shareRound(game) {
  await playWord(game, "walrus\tTusked");
  await game.type("wzalrus");
  await game.button("Share").click();
  return game.field("Your result").inputValue();
}

for (const [name, sheet, ways] of [
  ["goes to the share sheet where there is one", "shares", ["sheet"]],
  ["goes no further when the sheet is dismissed", "AbortError", ["sheet"]],
  ["is copied when the sheet fails", "NotAllowedError", ["sheet", "clipboard"]],
]) {
  test(`a result ${name}`, async ({ game }) => {
    await equip(game, { sheet, clipboard: true });
    const result = await shareRound(game);
    await expect.poll(() => game.page.evaluate(() => window.passedOn)).toEqual(ways.map((way) => [way, result]));
  });
}

test("with no share sheet, a spoiler-free result is copied to the clipboard", async ({ game, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.page.addInitScript(() => delete Navigator.prototype.share);
  await shareRound(game);
  await expect(game.dialog).toContainText("Copied.");
  const lines = (await game.page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(lines.slice(0, -1)).toEqual(["Hangman · Classic", "🟩❌🟩🟩🟩🟩🟩", "★★★ Won with 1 miss, 158 points"]);
  expect(lines.at(-1)).toBe(await game.field("Link").inputValue());
});

test("with neither sheet nor clipboard, the result is there to select", async ({ game }) => {
  await equip(game, { clipboard: false });
  expect(await shareRound(game)).toContain("Won with 1 miss");
  await expect(text(game, "Select the text above to copy it.")).toBeVisible();
});

test("a daily result carries the number and a link to its date", async ({ game }) => {
  await game.page.clock.setFixedTime("2027-01-01T12:00Z");
  await game.play("daily/2026-01-01");
  await game.type("cand");
  await game.button("Share").click();
  await expect(game.field("Your result")).toHaveValue(
    `Hangman · Daily #1\n🟩🟩🟩🟩\n★★★ Won with 0 misses, 140 points\n${game.url}#/daily/2026-01-01`,
  );
});

test("a challenge link carries the secret, clue, rules and language, and hides the word", async ({
  game,
  newDevice,
}) => {
  const link = await challenge(game, "Straße", { clue: "<b>x</b>", rules: "ten-tries", language: "de" });
  expect(link.slice(game.url.length)).toMatch(/^#\/c\/2[A-Z2-7]+$/);
  expect(link).not.toMatch(/stra/i);
  const friend = await newDevice();
  await openLink(friend, link);
  await friend.expectBoard({ pattern: "______", missesLeft: 10 });
  await expect(text(friend, "From a friend")).toBeVisible();
  await friend.clueButton.click();
  await expect(text(friend, "<b>x</b>")).toBeVisible();
  await friend.tap("STRAßE");
  await friend.expectOutcome("won");
});

test("a finished round becomes a challenge with the sender's name and count to beat", async ({ game, newDevice }) => {
  await game.rigPacks("walrus");
  await giveName(game, "<b>x</b>");
  await game.type("zwalrus");
  await game.button("Share").click();
  const [signed, friend] = [await game.field("Link").inputValue(), await newDevice()];
  await openLink(friend, signed);
  await expect(friend.page.getByText("From <b>x</b> · ")).toBeVisible();
  await expect(text(friend, "Count to beat: 1")).toBeVisible();
  await friend.type("walrus");
  await expect(text(friend, "You take the word!")).toBeVisible();

  await game.field("Add my name and my result").uncheck();
  await expect(game.field("Link")).not.toHaveValue(signed);
  await friend.page.goto(await game.field("Link").inputValue());
  await expect(friend.page.getByText("From a friend · ")).toBeVisible();
  await expect(friend.page.getByTestId("comparison")).toHaveCount(0);
});

test("a signed link is from the player who made it, and is not counted for them", async ({ game, newDevice }) => {
  await addPlayer(game, "Ada");
  await game.open("two-player");
  await game.field("Secret word").fill("walrus");
  const unsigned = await makeLink(game);
  await game.field("Say who set it").check();
  await expect(game.field("Link")).not.toHaveValue(unsigned);
  const [link, friend] = [await game.field("Link").inputValue(), await newDevice()];
  await openLink(friend, link);
  await expect(text(friend, "From Ada")).toBeVisible();

  await openLink(game, link);
  await game.type("walrus");
  await expect(text(game, "You set this word, so it is not counted.")).toBeVisible();
  await game.expectStats({ played: 0 });
});

test("a link that is cut short or altered gives a message and a way to play", async ({ game }) => {
  const link = await challenge(game, "walrus", { clue: "Tusked" });
  const altered = link.slice(0, -9) + (link.at(-9) === "A" ? "B" : "A") + link.slice(-8);
  for (const [damaged, reason] of [
    [link.slice(0, -1), "cut short or altered"],
    [link.slice(0, -8), "cut short or altered"],
    [`${game.url}#/c/`, "cut short or altered"],
    [altered, "cut short or altered"],
    [link.replace("#/c/", "#/l/"), "cut short or altered"],
    [link.replace("#/c/2", "#/c/3"), "newer version"],
  ]) {
    await game.page.goto(damaged);
    await expect(heading(game, "This link does not work")).toBeVisible();
    await expect(game.alert).toContainText(reason);
    await game.link("Play a game").click();
    await game.expectOutcome("playing");
  }
});

async function signedLink(game) {
  await game.button("Share").click();
  return game.field("Link").inputValue();
}

test("a friend's answer shows their guesses beside the round that you sent", async ({ game, newDevice }) => {
  await game.rigPacks("walrus");
  await giveName(game, "Ann");
  await game.type("zwalrus");
  const ben = await newDevice();
  await addPlayer(ben, "Ben");
  await openLink(ben, await signedLink(game));
  await ben.type("walrus");
  await game.page.goto(await signedLink(ben));
  await expect(game.page.locator(".postscript")).toContainText(/Ben takes the word.*YouZWALRUS1BenWALRUS0/);
  await expect(game.score).toHaveAttribute("data-value", "158");
  await expect(text(game, "Your own challenge")).toBeHidden();
});

test("whoever set a word hears at once how their friend did on it", async ({ game, newDevice }) => {
  const ben = await newDevice();
  await addPlayer(ben, "Ben");
  await openLink(ben, await challenge(game, "walrus"));
  await ben.type("walrus");
  await game.page.goto(await signedLink(ben));
  await expect(text(game, "Ben scored 160 on your word.")).toBeVisible();
  await game.expectStats({ played: 0 });
});
