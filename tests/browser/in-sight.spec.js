// What a press brings about is on the screen, however short that is.
import { expect, test } from "./support/fixtures.js";
import { typeList } from "./support/lists.js";
import { makeLink } from "./support/play.js";
import { CLEAN_WIN, LOSS, chooseBackup, download, player, seed } from "./support/records.js";

test.use({ viewport: { width: 375, height: 553 } });

for (const [form, fillIn] of Object.entries({
  "a list": (game) => typeList(game, "cat\ndog"),
  "a secret": async (game) => {
    await game.open("two-player");
    await game.field("Secret word").fill("mystery");
  },
})) {
  test(`the link to ${form} is in view once it is made`, async ({ game }) => {
    await fillIn(game);
    await makeLink(game);
    await expect(game.field("Link")).toBeInViewport({ ratio: 0.99 });
  });
}

test("on a clean browser, an import's report stays in view as the figures come in", async ({ game, newDevice }) => {
  const laptop = await newDevice();
  await seed(laptop, player("Ada", [CLEAN_WIN, LOSS, CLEAN_WIN]));
  await laptop.open("stats");
  await game.open("stats");
  await chooseBackup(game, (await download(laptop)).text);
  await expect(game.page.locator(".history")).toBeVisible();
  await expect(game.page.getByText("Ada gained 3 rounds.")).toBeInViewport({ ratio: 0.99 });
});
