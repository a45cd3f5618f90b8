// On a touch screen, spellings and secrets are typed on the game's keys: a phone's would suggest them.
import { LOCAL_VOICE, giveVoices, spell, spellingLink, startSpelling } from "./support/classroom.js";
import { expect, test } from "./support/fixtures.js";
import { SIZES, expectReadable, nameOf } from "./support/layout.js";
import { typeList } from "./support/lists.js";
import { makeLink, text } from "./support/play.js";

const keysOf = (game) => game.page.getByRole("group", { name: "Keys to type with" });

async function tap(game, ...names) {
  for (const name of names) await keysOf(game).getByRole("button", { name, exact: true }).tap();
}

test.beforeEach(({ game }) => giveVoices(game, [LOCAL_VOICE]));

test("with a mouse there are none, and the field is an ordinary one", async ({ game }) => {
  await startSpelling(game, await spellingLink(game, "friend"));
  await expect(keysOf(game)).toBeHidden();
  await expect(game.field("Spelling")).not.toHaveAttribute("inputmode");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a word is spelt on them, with its capital, its accent and a mended slip", async ({ game }) => {
    await startSpelling(game, await spellingLink(game, "Zoë\ndon't"));
    const field = game.field("Spelling");
    await expect(field).toHaveAttribute("inputmode", "none");
    await tap(game, "Capital letter", "Z", "o", "x", "Backspace", "ë");
    await expect(field).toHaveValue("Zoë");
    await expect(field).toBeFocused();
    await game.button("Check").tap();

    await game.type("dont");
    await field.press("ArrowLeft");
    await keysOf(game).getByText("'").tap();
    await expect(field).toHaveValue("don't");
    await field.press("Enter");
    await expect(game.page.getByText("You spelt 2 of 2 words right first time.")).toBeVisible();
  });

  for (const size of [SIZES[0], { width: 375, height: 553 }, { width: 667, height: 331 }]) {
    test(`at ${nameOf(size)} the verdict, the sentence, the field and all French keys are in view`, async ({
      game,
      page,
    }) => {
      await page.setViewportSize(size);
      await giveVoices(game, [{ ...LOCAL_VOICE, lang: "fr-FR" }]);
      await typeList(game, "élève: Un élève lit son livre.");
      await game.field("Language").selectOption("fr");
      await game.field("Activity").selectOption("spelling");
      await startSpelling(game, await makeLink(game));
      const parts = [
        text(game, "Un ___ lit son livre."),
        game.button("Hear the sentence"),
        game.field("Spelling"),
        keysOf(game),
      ];
      for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
      await tap(game, "e", "l");
      await game.button("Check").tap();
      for (const part of [page.getByText("Not quite"), ...parts]) await expect(part).toBeInViewport({ ratio: 0.99 });
      await expectReadable(page, nameOf(size));
    });
  }

  test("a stray sign is no attempt, a wrong space shows as one, and the letters come back", async ({ game, page }) => {
    await startSpelling(game, await spellingLink(game, "well-known"));
    await keysOf(game).getByText("-").tap();
    await tap(game, "123, digits and signs");
    await game.button("Check").tap();
    await expect(game.key("W")).toBeVisible();
    await expect(game.field("Spelling")).toHaveValue("-");
    await spell(game, "well known");
    await expect(page.locator(".correction .differs")).toHaveText("␣-");
  });

  test("a secret is typed on its own language's keys, and stays masked", async ({ game }) => {
    await game.open("two-player");
    const field = game.field("Secret word");
    await expect(field).toHaveAttribute("inputmode", "none");
    await expect(game.field("Clue (optional)")).not.toHaveAttribute("inputmode");
    await game.field("Language").selectOption("ru");
    await tap(game, "ё", "ж", "123, digits and signs", "2");
    await game.field("Clue (optional)").tap();
    await expect(keysOf(game)).toHaveCSS("pointer-events", "none");
    await expect(field).toHaveValue("ёж2");
    await expect(field).toHaveCSS("-webkit-text-security", "disc");
    await game.button("Start").tap();
    await game.expectBoard({ pattern: "__2" });
  });
});
