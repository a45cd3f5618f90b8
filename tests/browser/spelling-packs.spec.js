// Setting one of the game's spelling packs as a list.
import { expect, test } from "./support/fixtures.js";
import { expectPreview, typeList } from "./support/lists.js";
import { entriesOf } from "./support/packs.js";

async function usePack(game, label) {
  await game.field("Ready-made spelling list").selectOption({ label });
  await game.button("Use it").click();
}

test("a spelling pack fills the editor, and the work it replaced can be brought back", async ({ game, page }) => {
  await typeList(game, "cat", "Pets");
  await expectPreview(game, [["cat", ""]]);
  await usePack(game, "Ages 8 to 9: Homophones");
  await expectPreview(game, entriesOf("homophones"));
  await expect(game.field("List name")).toHaveValue("Homophones");
  await expect(game.field("Activity")).toHaveValue("spelling");
  await page.getByRole("button", { name: /^Bring back/ }).click();
  await expect(game.field("Words")).toHaveValue("cat");
});

test("a spelling pack that cannot be loaded says so, and changes nothing", async ({ game, page }) => {
  await typeList(game, "cat", "Pets");
  await expectPreview(game, [["cat", ""]]);
  await page.route("**/words/en/magic-e.txt", (route) => route.abort());
  await usePack(game, "Ages 6 to 7: Magic E");
  await expect(game.alert).toContainText("The words could not be loaded.");
  await expect(game.field("Words")).toHaveValue("cat");
});
