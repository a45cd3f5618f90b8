// Previewing a very long word list, unthrottled.
import { timeFile, visit, withBrowser } from "./harness.js";
import { checkGrowth } from "./report.js";

/** @param {number} lines */
function wordList(lines) {
  /** @param {number} index */
  const word = (index) => index.toString().replace(/\d/g, (digit) => "abcdefghij".charAt(Number(digit)));
  return Array.from({ length: lines }, (_, index) => `word${word(index)}: Clue number ${index}`).join("\n");
}

/** @param {import("./harness.js").Site} site */
export function lists(site) {
  return withBrowser((page) =>
    checkGrowth({ name: "Preview", sizes: [5000, 50_000], of: "lines", atMost: 20 }, async (lines) => {
      await visit(page, `${site.url}#/lists`);
      // The last run's words come back as a draft.
      await page.getByLabel("Words", { exact: true }).fill("x");
      await page.getByLabel("Words", { exact: true }).fill("");
      await page.getByText("Each word and clue will show here").waitFor();
      const file = { label: "Word file", name: "list.txt", text: wordList(lines) };
      return timeFile(page, file, "[data-testid=list-entry]");
    }),
  );
}
