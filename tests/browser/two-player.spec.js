import { expect, test } from "./support/fixtures.js";
import { heading, text } from "./support/play.js";

async function start(game, secret) {
  await game.field("Secret word").fill(secret);
  await game.button("Start").click();
  await game.expectOutcome("playing");
}

test("the secret is masked until shown, and kept from autofill and spell-check", async ({ game }) => {
  await game.open("two-player");
  const secret = game.field("Secret word");
  await secret.fill("walrus");
  await expect(secret).toHaveCSS("-webkit-text-security", "disc");
  await expect(secret).toHaveAttribute("autocomplete", "off");
  await expect(secret).toHaveAttribute("spellcheck", "false");
  await expect(secret).not.toHaveAttribute("type", "password");
  await game.field("Show").check();
  await expect(secret).toHaveCSS("-webkit-text-security", "none");
  await expect(secret).toHaveValue("walrus");
});

test("the guesser finds the secret neither in the page nor by going Back", async ({ game }) => {
  await game.setSecret("walrus");
  expect(game.page.url() + (await game.page.content())).not.toMatch(/walrus/i);
  await game.type("a");
  await game.page.goBack();
  await expect(game.field("Secret word")).toHaveValue("");
  await game.link("Resume the unfinished round").click();
  await game.expectBoard({ pattern: "_A____" });
  await game.page.reload();
  await game.expectBoard({ pattern: "_A____" });
});

test("an unplayable secret is refused with the reason, and the text is kept", async ({ game }) => {
  await game.open("two-player");
  await game.field("Clue (optional)").fill("A clue");
  for (const [secret, reason] of [
    ["", "at least one letter"],
    ["a".repeat(31), "30 letters at most"],
    ["123 !", "at least one letter"],
    ["word ".repeat(16) + "s", "80 characters at most"],
    ["кот", /English alphabet has no к/i],
    ["cat 🐈", "🐈 is not a letter"],
  ]) {
    await game.field("Secret word").fill(secret);
    await game.button("Start").click();
    await expect(game.alert).toContainText(reason);
    await expect(game.field("Secret word")).toHaveValue(secret);
  }
  await expect(game.field("Clue (optional)")).toHaveValue("A clue");
  await start(game, "Wi-Fi_6");
  await game.expectBoard({ pattern: "__-__ 6" });
});

test("friends swap roles by the main button, and keep their names, choices and tally", async ({ game }) => {
  await game.open("two-player");
  await game.field("Set by").fill("Ben");
  await game.field("Guessed by").fill("Ada");
  await game.field("Rules").selectOption("ten-tries");
  await game.field("Language").selectOption("es");
  await start(game, "cat");
  await expect(text(game, "Ada guesses")).toBeVisible();
  await game.type("cat");
  await expect(text(game, "Ada 1, Ben 0")).toBeVisible();

  await game.button("Swap roles").and(game.page.locator(".primary")).click();
  const kept = { "Set by": "Ada", "Guessed by": "Ben", Rules: "ten-tries", Language: "es" };
  for (const [name, value] of Object.entries(kept)) await expect(game.field(name)).toHaveValue(value);
  await start(game, "dog");
  await game.type("abcefhijkl");
  await expect(heading(game, "You lost, Ben")).toBeVisible();
  await expect(text(game, "Ben 0, Ada 2")).toBeVisible();

  await game.button("Start New Game").click();
  await game.button("Reset the tally").click();
  await game.button("Reset").click();
  await expect(text(game, "Ben 0, Ada 2")).toBeHidden();
});

test("a round in another open tab is left alone, and one in a closed tab is at stake", async ({ game, newTab }) => {
  const other = await newTab();
  await other.setSecret("cat");
  await other.type("a");
  await game.setSecret("horse");
  await other.type("t");
  await other.expectBoard({ pattern: "_AT" });
  await other.page.close();
  await game.open("two-player");
  await game.field("Secret word").fill("lion");
  await game.button("Start").click();
  await expect(heading(game, "Give up this word?")).toBeVisible();
});

test("a new secret over an unfinished round asks first, and counts that round as lost", async ({ game }) => {
  await game.setSecret("cat");
  await game.type("a");
  await game.open("two-player");
  await game.page.reload();
  await game.field("Secret word").fill("horse");
  await game.button("Start").click();
  await game.button("Give up").click();
  await game.expectBoard({ pattern: "_____" });
  await game.expectStats({ played: 1, won: 0 });
});

for (const [language, secret, first, pattern, rest] of [
  ["de", "Füße", "Uß", "__ß_", "FÜE"],
  ["el", "σεισμός", "Σ", "Σ__Σ__Σ", "ΕΙΜΟ"],
]) {
  test(`${secret} is found by its alphabet's keys on a board marked ${language}`, async ({ game }) => {
    await game.setSecret(secret, { language });
    await expect(game.word.locator(`xpath=ancestor-or-self::*[@lang][1]`)).toHaveAttribute("lang", language);
    await game.tap(first);
    await game.expectBoard({ pattern });
    await game.tap(rest);
    await game.expectOutcome("won");
  });
}

test("Start New Game before the first guess asks before it throws the secret away", async ({ game }) => {
  await game.setSecret("mystery");
  await game.button("Start New Game").click();
  await game.button("Cancel").click();
  await game.expectBoard({ pattern: "_______" });
  await game.button("Start New Game").press("Enter");
  await game.button("Throw it away").click();
  await expect(game.field("Secret word")).toBeVisible();
  expect(JSON.stringify(await game.stored())).not.toContain("mystery");
  await game.expectStats({ played: 0 });
});
