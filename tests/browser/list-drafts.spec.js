// The editor loses no work, and says which list Save will change.
import { expect, test } from "./support/fixtures.js";
import { chooseFile, saveList, typeList } from "./support/lists.js";
import { makeLink, text } from "./support/play.js";
import { download } from "./support/records.js";

const savedLists = (game) => game.page.locator(".rows b");

async function save(game, name) {
  await game.button("Save").click();
  await expect(text(game, `Saved “${name}”.`)).toBeVisible();
}

test("a new list survives a reload and a closed tab, and goes with Erase everything", async ({ game, newTab }) => {
  await typeList(game, "año", "Semana 1");
  await game.field("Language").selectOption("es");
  await game.field("Activity").selectOption("spelling");
  await game.field("Accents count in spelling").uncheck();
  await game.page.reload();
  const later = await newTab();
  await later.open("lists");
  for (const tab of [game, later]) {
    const fields = { Words: "año", "List name": "Semana 1", Language: "es", Activity: "spelling" };
    for (const [label, value] of Object.entries(fields)) await expect(tab.field(label)).toHaveValue(value);
    await expect(tab.field("Accents count in spelling")).not.toBeChecked();
  }

  await later.open("stats");
  await later.button("Erase everything").click();
  await later.button("Erase").click();
  await later.open("lists");
  await expect(later.field("Words")).toHaveValue("");
});

test("one file after another makes two lists, and a corrected name makes one", async ({ game }) => {
  await game.open("lists");
  for (const name of ["week3", "week4"]) {
    await chooseFile(game, `${name}.csv`, "cat,Purrs\ndog,Barks");
    await expect(game.field("List name")).toHaveValue(name);
    await expect(text(game, "Saving or playing will add a new list.")).toBeVisible();
    await save(game, name);
  }
  await game.field("List name").fill("Week 4");
  await expect(text(game, "Saving or playing will update “week4”.")).toBeVisible();
  await save(game, "Week 4");
  await expect(savedLists(game)).toHaveText(["Week 4", "week3"]);
});

test("edits to a saved list outlast the menu and a reload, and can be discarded or kept beside it", async ({
  game,
}) => {
  await saveList(game, "cat", "Pets");
  await game.link("Edit Pets").click();
  await expect(game.page.getByRole("heading", { name: "Edit this list" })).toBeVisible();
  await game.field("Words").fill("cat\ndog");
  await expect(game.button("Discard changes")).toBeVisible();
  await game.link("Menu").click();
  await game.page.goBack();
  await game.page.reload();
  await expect(game.field("Words")).toHaveValue("cat\ndog");
  await expect(game.page.getByText("Edits not saved")).toBeVisible();

  await game.button("Discard changes").click();
  await expect(game.field("Words")).toHaveValue("cat");
  await game.button("Bring back what was here").press("Enter");
  await game.field("List name").fill("Zoo");
  await game.button("Keep both").click();
  await game.page.reload();
  await expect(savedLists(game)).toHaveText(["Pets", "Zoo"]);
  await expect(text(game, "Saving or playing will update “Zoo”.")).toBeVisible();
});

test("typed words that a file replaces can be brought back", async ({ game }) => {
  await typeList(game, "cat");
  await chooseFile(game, "trees.txt", "oak");
  await expect(game.field("Words")).toHaveValue("oak");
  await game.button("Bring back what was here").click();
  await expect(game.field("Words")).toHaveValue("cat");
});

test("on a laptop, what came of Save and Make link is in view", async ({ game }) => {
  await game.page.setViewportSize({ width: 1280, height: 800 });
  await saveList(game, "cat", "Pets");
  await expect(text(game, "Saved “Pets”.")).toBeInViewport();
  await makeLink(game);
  await expect(game.field("Link")).toBeInViewport();
});

test("a list that is open in two tabs follows a save in the other", async ({ game, newTab }) => {
  await saveList(game, "cat", "Pets");
  const other = await newTab();
  await other.open("lists");
  await other.link("Edit Pets").click();
  await expect(other.field("Words")).toHaveValue("cat");
  await other.field("Words").fill("dog");
  await save(other, "Pets");
  await expect(game.field("Words")).toHaveValue("dog");
});

test("Back from printing a saved list returns to it, and its download keeps its options", async ({
  game,
  newDevice,
}) => {
  await typeList(game, "cat: Purrs\ndog: Barks", "Pets");
  await game.field("Activity").selectOption("spelling");
  await save(game, "Pets");
  await game.button("Print").click();
  await expect(game.field("Sheet")).toBeVisible();
  await game.page.goBack();
  await expect(game.field("List name")).toHaveValue("Pets");
  const file = await download(game, "Download");

  const colleague = await newDevice();
  await colleague.open("lists");
  await chooseFile(colleague, file.name, file.text);
  await expect(colleague.field("Activity")).toHaveValue("spelling");
  await expect(colleague.page.getByTestId("list-entry")).toHaveCount(2);
  await expect(colleague.page.getByTestId("list-doubt")).toHaveCount(0);
});
