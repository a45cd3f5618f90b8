// The editor loses no work, and asks when Save could mean one list or two.
import { expect, test } from "./support/fixtures.js";
import { chooseFile, expectEntries, saveList, showOptions, typeList, wordField } from "./support/lists.js";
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
  await showOptions(game);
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

test("new words under a new name are asked about, and a corrected name is not", async ({ game }) => {
  await saveList(game, "cat\ndog", "Red grop");
  await game.field("List name").fill("Red group");
  await save(game, "Red group");
  await game.field("Words").fill("cat\nemu");
  await game.field("List name").fill("Blue group");
  await game.button("Save").click();
  await game.button("Keep both lists").click();
  await expect(savedLists(game)).toHaveText(["Blue group", "Red group"]);
  await expectEntries(game, "cat", "emu");
  await game.link("Edit Red group").click();
  await expectEntries(game, "cat", "dog");
});

test("edits to a saved list outlast the menu and a reload, and discarding them can be undone", async ({ game }) => {
  await saveList(game, "cat", "Pets");
  await expect(game.page.getByRole("heading", { name: "Edit this list" })).toBeVisible();
  await game.field("Words").fill("dog");
  await expect(game.button("Discard changes")).toBeVisible();
  await game.link("Menu").click();
  await game.page.goBack();
  await game.page.reload();
  await expectEntries(game, "cat", "dog");
  await expect(game.page.getByText("Edits not saved")).toBeVisible();
  await game.button("Discard changes").click();
  await expectEntries(game, "cat");
  await game.button("Undo").click();
  await expectEntries(game, "cat", "dog");
});

test("a file adds to typed words, outlasts a reload, and gives way only to the next file", async ({ game }) => {
  await typeList(game, "cat");
  await chooseFile(game, "trees.txt", "oak");
  await expectEntries(game, "cat", "oak");
  await game.page.reload();
  await chooseFile(game, "birds.txt", "owl");
  await expectEntries(game, "cat", "owl");
  await expect(game.field("List name")).toHaveValue("birds");
  await game.button("Undo").click();
  await game.field("Words").fill("elm");
  await expectEntries(game, "cat", "oak", "elm");
});

test("on a laptop, what came of Save and Make link is in view", async ({ game }) => {
  await game.page.setViewportSize({ width: 1280, height: 800 });
  await saveList(game, "cat", "Pets");
  await expect(text(game, "Saved “Pets”.")).toBeInViewport();
  await makeLink(game);
  await expect(game.field("Link")).toBeInViewport();
});

test("a list that is open in two tabs follows a save in the other, or asks if it has edits", async ({
  game,
  newTab,
}) => {
  await saveList(game, "cat", "Pets");
  const other = await newTab();
  await other.open("lists");
  await other.link("Edit Pets").click();
  await wordField(other, "cat").fill("dog");
  await save(other, "Pets");
  await expectEntries(game, "dog");

  await game.field("Words").fill("emu");
  await other.field("Words").fill("fox");
  await other.button("Save").click();
  await expect(game.page.getByText("2 words · English")).toBeVisible();
  await game.button("Save").click();
  await game.button("Keep both lists").click();
  await expect(savedLists(game)).toHaveText(["Pets", "Pets"]);
  await expectEntries(other, "dog", "fox");
});

test("edits that are reloaded after another tab has saved the list are asked about", async ({ game, newTab }) => {
  await saveList(game, "cat", "Pets");
  const other = await newTab();
  await other.open("lists");
  await other.link("Edit Pets").click();
  await wordField(other, "cat").fill("dog");
  await game.field("Words").fill("emu");
  await save(other, "Pets");
  await game.page.reload();
  await game.button("Save").click();
  await game.button("Keep both lists").click();
  await expect(savedLists(game)).toHaveText(["Pets", "Pets"]);
  await game.button("Undo").click();
  await save(game, "Pets");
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
