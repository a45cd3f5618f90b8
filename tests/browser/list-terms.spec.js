// Workbooks and documents, a term's lists in one press, and finding them again.
import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { chooseFile, expectEntries, showOptions, typeList, unfold } from "./support/lists.js";
import { text } from "./support/play.js";

const TERMS = "tests/fixtures/terms";
const WEEKS = ["Week 1=3", "Week 2=4", "Week 3=3"];

function expectParts(game, parts, message) {
  const read = (rows) => rows.map(({ dataset }) => `${dataset.name}=${dataset.size}`);
  return expect.poll(() => game.page.getByTestId("list-part").evaluateAll(read), { message }).toEqual(parts);
}

test("every workbook and document offers its weeks, by code that is fetched only for them", async ({ game }) => {
  const fetched = [];
  game.page.on("request", (request) => fetched.push(request.url()));
  await typeList(game, "owl");
  await expectEntries(game, "owl");
  expect(fetched.join()).not.toContain("file-reader");
  for (const file of readdirSync(TERMS)) {
    await game.button("Clear and start again").press("Enter");
    await expectParts(game, []);
    await game.field("Word file").setInputFiles(`${TERMS}/${file}`);
    await expectParts(game, WEEKS, file);
  }
  expect(fetched.join()).toContain("file-reader");
});

test("pasted JSON, and files of KVTML and Markdown, are read too", async ({ game }) => {
  await typeList(game, '[{"word": "cat", "hint": "Purrs"}]');
  await expectEntries(game, "cat=Purrs");
  await chooseFile(game, "pets.kvtml", "<kvtml><e><o>dog</o><t>Barks</t></e></kvtml>");
  await expectEntries(game, "cat=Purrs", "dog=Barks");
  await chooseFile(game, "pets.md", "- **ow**l: [Hoots](x)");
  await expectEntries(game, "cat=Purrs", "owl=Hoots");
});

test("a term is made in one press, dated by the week, grouped and searched", async ({ game, page }) => {
  await game.open("lists");
  for (const term of ["Spring", "Autumn", "Summer"]) {
    await game.field("Word file").setInputFiles(`${TERMS}/column-for-each-week.xlsx`);
    await expectParts(game, WEEKS);
    await game.field("List name").fill(term);
    await showOptions(game);
    await game.field("Date").fill("2027-01-04");
    await game.button("Make 3 lists").click();
    await expect(text(game, "Made 3 lists.")).toBeInViewport();
    await expectEntries(game);
  }
  await page.reload();
  await expect(page.locator(".saved-lists summary")).toHaveText(["Autumn 3 lists", "Spring 3 lists", "Summer 3 lists"]);
  await unfold(game, "Spring");
  await expect(page.locator(".saved-lists li:visible").nth(1)).toContainText(/Week 2 Jan 11, 2027 · 4 words/);
  await game.field("Search by name, term or word").fill("MOTH");
  await expect(page.locator(".saved-lists li:visible b")).toHaveText(["Week 3", "Week 3", "Week 3"]);
  await game.link("Play Summer · Week 3").click();
  await expect(text(game, "Word 1 of 3")).toBeVisible();
});

test("making lists keeps the words that were left out, and can be undone", async ({ game, page }) => {
  const term = "Week 1\nship\nshop\nкот\nWeek 2\nchat\nchip";
  await typeList(game, term, "Autumn");
  await game.button("Make 2 lists").click();
  await expectEntries(game);
  await expect(game.field("List name")).toHaveValue("Autumn");
  await expect(page.locator(".left-out li b")).toHaveText(["кот"]);
  await game.button("Undo").click();
  await expect(game.field("Words")).toHaveValue(term);
  await game.button("Make 2 lists").click();
  await expect(page.locator(".saved-lists li")).toHaveCount(2);
  await page.reload();
  await page.locator(".left-out").getByRole("button").click();
  await expect(page.locator(".list-preview").getByLabel("Word", { exact: true })).toHaveValue("кот");
});

test("files that are dropped on the editor are read, as a list each", async ({ game, page }) => {
  await game.open("lists");
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    for (const [name, words] of Object.entries({ Pets: "cat\ndog", Trees: "oak\nelm\nash" })) {
      data.items.add(new File([words], `${name}.txt`));
    }
    return data;
  });
  await game.field("Words").dispatchEvent("drop", { dataTransfer });
  await expectParts(game, ["Pets=2", "Trees=3"]);
});

test("a file that is damaged, encrypted or too large is refused, and the list stays as it was", async ({ game }) => {
  await typeList(game, "cat: Purrs");
  const [modern, old] = ["column-for-each-week.xlsx", "row-for-each-week.xls"].map((it) =>
    readFileSync(`${TERMS}/${it}`),
  );
  for (const [name, contents, reason] of [
    ["cut.xlsx", modern.subarray(0, 3000), "damaged"],
    ["secret.xlsx", readFileSync("tests/fixtures/refused/password.xlsx"), "has a password"],
    ["scrambled.xls", Buffer.from(old).fill(0xfe, 600, 3000), "damaged"],
    ["huge.docx", Buffer.concat([modern, Buffer.alloc(10 * 2 ** 20)]), "the limit is 10 MB"],
    ["deep.json", "[".repeat(100_000), "nested too deeply"],
  ]) {
    await chooseFile(game, name, contents);
    await expect(game.alert).toContainText(reason);
    await expect(game.field("Words")).toHaveValue("cat: Purrs");
    await expectEntries(game, "cat=Purrs");
  }
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("if the code for a workbook cannot be fetched it says so, and the next try fetches it", async ({
    game,
    context,
  }) => {
    await context.route("**/file-worker_bg.wasm", (route) => route.abort(), { times: 1 });
    await game.open("lists");
    await game.field("Word file").setInputFiles(`${TERMS}/merged-weeks.ods`);
    await expect(game.alert).toContainText("could not be fetched");
    await game.field("Word file").setInputFiles(`${TERMS}/merged-weeks.ods`);
    await expectParts(game, WEEKS);
  });
});
