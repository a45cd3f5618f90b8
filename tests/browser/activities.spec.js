// The study step, Test and Translate, and each player's support.
import { LOCAL_VOICE, giveVoices, handIn, spell, spellingLink, spoken, startSpelling } from "./support/classroom.js";
import { expect, test } from "./support/fixtures.js";
import { typeList } from "./support/lists.js";
import { makeLink, text } from "./support/play.js";

const FRENCH_VOICE = { name: "Marie", lang: "fr-FR", localService: true };
const lastSaid = async (game) => (await spoken(game)).at(-1);

test("the list can be studied before the first word, which is not marked as seen", async ({ game, page }) => {
  await giveVoices(game, [LOCAL_VOICE]);
  await page.goto(await spellingLink(game, "friend: My ___ is here\nbecause"));
  await game.button("Study the words").click();
  await expect(text(game, "My friend is here")).toBeVisible();
  await game.button("Hear “because”").click();
  await expect.poll(() => lastSaid(game)).toMatchObject({ text: "because" });
  await game.button("I am ready").click();
  await spell(game, "friend");
  await page.reload();
  await expect(game.button("Start")).toBeVisible();
  await expect(game.button("Study the words")).toBeHidden();
  await game.button("Start").click();
  await spell(game, "because");
  await page.goto(await handIn(game, "Ann"));
  await expect(page.locator(".score")).toHaveText("2/2");
});

test("a word that was shown is seen, though the sound is back on before it is typed", async ({ game, page }) => {
  await giveVoices(game, [LOCAL_VOICE]);
  await startSpelling(game, await spellingLink(game, "friend\nbecause"));
  await game.button("Sound off: show the words").click();
  await game.button("Sound on: hear the words").press("Enter");
  await spell(game, "friend", "because");
  await page.goto(await handIn(game, "Ann"));
  await expect(page.locator("td.seen")).toHaveAttribute("data-word", "friend");
});

for (const [kind, voices] of Object.entries({ "a voice": [LOCAL_VOICE], "no voice": [] })) {
  test(`a test with ${kind} shows no word and no mark until the end`, async ({ game, page }) => {
    await giveVoices(game, voices);
    await page.goto(await spellingLink(game, "necessary\nrhythm", "Week 12", "test"));
    await expect(page.getByText(voices.length ? "You will hear each word" : "Ask someone to read them")).toBeVisible();
    const looking = page.getByRole("button", { name: /Study|instead|Save list|Sound off|Look again/ });
    await expect(looking).toHaveCount(0);
    await game.button("Start").click();
    await spell(game, "neccesary");
    await expect(game.message).toHaveText("Answer saved. Word 2 of 2");
    await expect(looking).toHaveCount(0);
    expect(await page.content()).not.toMatch(/necessary|rhythm/);
    await spell(game, "rhythm");
    await expect(text(game, "Hand in to see the right spellings.")).toBeVisible();
    expect(await page.content()).not.toContain("necessary");
    await handIn(game, "Ann");
    await expect(text(game, "You typed “neccesary”")).toBeVisible();
  });
}

test("Translate asks both ways, in each column's voice, and names a missing article", async ({ game, page }) => {
  await giveVoices(game, [LOCAL_VOICE, FRENCH_VOICE]);
  await typeList(game, "le vélo / la bicyclette\tbike\ncourir\t(to) run");
  await game.field("Language").selectOption("fr");
  await game.field("Activity").selectOption("translate");
  await game.field("Translations are in").selectOption("en");
  await game.field("Pupils type").selectOption("both-ways");
  await startSpelling(game, await makeLink(game));
  await expect.poll(() => lastSaid(game)).toMatchObject({ text: "bike", voice: "Local" });
  await spell(game, "bicyclette");
  await expect(game.message).toContainText("It needs its article.");
  await spell(game, "la bicyclette");
  await expect(text(game, "Translate into English")).toBeVisible();
  await expect.poll(() => lastSaid(game)).toMatchObject({ text: "courir", voice: "Marie" });
  await spell(game, "to run", "le vélo");
  await expect(page.getByText("You translated 1 of 2 words right first time.")).toBeVisible();
});

test("tiles come after two wrong attempts, and Skip moves on", async ({ game, page }) => {
  await giveVoices(game, [LOCAL_VOICE]);
  await startSpelling(game, await spellingLink(game, "cat: 🐈\ndog"));
  expect((await page.locator(".hint.emoji").boundingBox()).height).toBeGreaterThan(60);
  await spell(game, "kat", "katt");
  for (const name of "cat")
    await page.getByRole("group", { name: "The word's letters" }).getByRole("button", { name, exact: true }).click();
  await game.type("\n");
  await expect(game.message).toContainText("Corrected");
  await game.button("Skip").click();
  await spell(game, "cat");
  await expect(text(game, "You skipped it")).toBeVisible();
});

test("support is kept for one pupil, and is not the next one's", async ({ game, page }) => {
  const fontSize = () => page.locator("html").evaluate((root) => parseFloat(getComputedStyle(root).fontSize));
  await giveVoices(game, [LOCAL_VOICE, { ...LOCAL_VOICE, name: "Other" }]);
  await page.goto(await spellingLink(game, "cat"));
  await game.button("Reading and spelling help").click();
  await game.field("Large plain type, widely spaced").check();
  await game.field("Small letters on the board and keys").check();
  await game.field("Voice for English").selectOption("Other");
  await game.field("Speaking speed").selectOption("-1");
  await page.reload();
  await game.button("Start").click();
  await expect.poll(() => lastSaid(game)).toMatchObject({ text: "cat", voice: "Other", rate: expect.closeTo(0.7) });
  expect(await fontSize()).toBe(18);
  await game.button("Guess the letters instead").click();
  await game.expectOutcome("playing");
  await game.type("c");
  await expect(page.locator(".cell.found")).toHaveText("c");
  await expect(game.key("A")).toHaveCSS("text-transform", "lowercase");
  await game.button("Someone else's turn").click();
  await expect.poll(fontSize).toBe(16);
});
