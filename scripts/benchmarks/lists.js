// Previewing a very long word list, unthrottled.
import { readFileSync } from "node:fs";
import { strToU8, unzipSync, zipSync } from "fflate";
import { timeFile, visit, withBrowser } from "./harness.js";
import { checkGrowth } from "./report.js";

/** @param {number} count */
function rows(count) {
  /** @param {number} index */
  const word = (index) => index.toString().replace(/\d/g, (digit) => "abcdefghij".charAt(Number(digit)));
  return Array.from({ length: count }, (_, index) => [`word${word(index)}`, `Clue number ${index}`]);
}

/** @param {number} count */
const asText = (count) =>
  rows(count)
    .map((row) => row.join(": "))
    .join("\n");

/**
 * A real workbook, with its sheet replaced.
 * @param {number} count
 */
function asWorkbook(count) {
  const parts = unzipSync(readFileSync("tests/fixtures/terms/column-for-each-week.xlsx"));
  const cell = (/** @type {string} */ text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const data = rows(count).map((row) => `<row>${row.map(cell).join("")}</row>`);
  parts["xl/worksheets/sheet1.xml"] = strToU8(`<worksheet><sheetData>${data.join("")}</sheetData></worksheet>`);
  return zipSync(parts);
}

/** @param {import("./harness.js").Site} site */
export async function lists(site) {
  for (const [name, contentsOf] of Object.entries({ "list.txt": asText, "list.xlsx": asWorkbook })) {
    await withBrowser((page) =>
      checkGrowth({ name: `Preview of ${name}`, sizes: [5000, 50_000], of: "rows", atMost: 15 }, async (count) => {
        await visit(page, `${site.url}#/lists`);
        // The last run's words come back as a draft.
        await page.getByLabel("List name").fill("x");
        await page.getByRole("button", { name: "Clear and start again" }).press("Enter");
        await page.getByText("Each word and clue will show here").waitFor();
        return timeFile(page, { label: "Word file", name, text: contentsOf(count) }, "[data-testid=list-entry]");
      }),
    );
  }
}
