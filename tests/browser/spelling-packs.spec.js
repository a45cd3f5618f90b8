// Setting one of the game's spelling packs as a list.
import { expect, test } from "./support/fixtures.js";
import { expectPreview, typeList, unfold } from "./support/lists.js";
import { entriesOf } from "./support/packs.js";

async function usePack(game, label) {
  await unfold(game, "Start from a ready-made list");
  await game.field("Ready-made spelling list").selectOption({ label });
  await game.button("Use it").click();
}

test("a spelling pack fills the editor, and can be undone", async ({ game }) => {
  await typeList(game, "");
  await usePack(game, "Ages 8 to 9: Homophones");
  await expectPreview(game, entriesOf("homophones"));
  await expect(game.field("List name")).toHaveValue("Homophones");
  await expect(game.field("Activity")).toHaveValue("spelling");
  await game.button("Undo").click();
  await expectPreview(game, []);
});

test("a spelling pack that cannot be loaded says so, and changes nothing", async ({ game, page }) => {
  await typeList(game, "");
  await page.route("**/words/en/magic-e.txt", (route) => route.abort());
  await usePack(game, "Ages 6 to 7: Magic E");
  await expect(game.alert).toContainText("The words could not be loaded.");
  await expect(game.field("List name")).toHaveValue("");
});
