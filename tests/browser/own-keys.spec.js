// On a touch screen, spellings and secrets are typed on the game's keys: a phone's would suggest them.
import { LOCAL_VOICE, giveVoices, spellingLink, startSpelling } from "./support/classroom.js";
import { expect, test } from "./support/fixtures.js";
import { SIZES, expectReadable, resize } from "./support/layout.js";
import { text } from "./support/play.js";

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

  test("the sentence, the field, Check and every key are in view together", async ({ game, page }) => {
    await page.setViewportSize({ width: 375, height: 553 });
    await startSpelling(game, await spellingLink(game, "friend: My best friend lives next door."));
    const parts = [text(game, "My best ___ lives next door."), game.field("Spelling"), game.button("Check")];
    for (const part of [...parts, keysOf(game)]) await expect(part).toBeInViewport({ ratio: 0.99 });
    await resize(page, SIZES[0]);
    await expectReadable(page, "the narrowest phone");
  });

  test("a secret is typed on its own language's keys, and stays masked", async ({ game }) => {
    await game.open("two-player");
    const field = game.field("Secret word");
    await expect(field).toHaveAttribute("inputmode", "none");
    await expect(game.field("Clue (optional)")).not.toHaveAttribute("inputmode");
    await game.field("Language").selectOption("ru");
    await tap(game, "ё", "ж", "123, digits and signs", "2");
    await expect(field).toHaveValue("ёж2");
    await expect(field).toHaveCSS("-webkit-text-security", "disc");
    await game.button("Start").tap();
    await game.expectBoard({ pattern: "__2" });
  });
});
