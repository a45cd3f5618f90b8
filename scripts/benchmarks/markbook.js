// The markbook of a whole school, and how many results fit in storage.
import { blockStorage, timeAction, timeFile, visit, withBrowser } from "./harness.js";
import { check, checkGrowth } from "./report.js";

/** @typedef {import("./harness.js").Page} Page */
/** @typedef {import("./harness.js").Site} Site */

const LISTS = 40;
const WORDS = "necessary separate definite rhythm believe through surprise library February beautiful".split(" ");

/**
 * A class file in which every pupil has handed in every list, under their own name, with two words wrong.
 * @param {number} size
 */
function classFile(size) {
  const id = (/** @type {number} */ number) => number.toString(36).padStart(8, "0");
  const pupils = Array.from({ length: size }, (_, it) => ({
    id: `pupil00${id(it)}`,
    name: `Pupil Number ${it}`,
    edited: 1,
  }));
  const results = Array.from({ length: LISTS }, (_, week) => {
    const time = Date.UTC(2026, 8, 7 + 7 * week);
    return pupils.map(({ id: pupil, name }, place) => ({
      ...{ id: id(week).slice(1), list: `Week ${week + 1}`, language: "en", activity: "spelling", pupil: name, time },
      date: new Date(time).toISOString().slice(0, 10),
      answers: WORDS.map((word, at) => ((at + place) % 5 ? [word, true, word] : [word, false, word.slice(1)])),
      work: { id: id(place), owner: id(place).slice(2), list: id(week), try: 1, signed: time },
      filed: { pupil, name, decided: 0 },
    }));
  }).flat();
  const classes = [{ id: "school", name: "School", edited: 1, pupils }];
  return JSON.stringify({
    format: "hangman-backup",
    version: 3,
    players: [],
    rounds: [],
    lists: [],
    unreadable: [],
    classes,
    results,
  });
}

/**
 * @param {Page} page
 * @param {Site} site
 * @param {number} pupils
 * @param {string} shown
 */
async function openClassFile(page, site, pupils, shown) {
  await visit(page, `${site.url}#/teach`);
  await timeFile(page, { label: "Class file", name: "class.json", text: classFile(pupils) }, shown);
}

/** @param {Site} site */
export async function markbook(site) {
  await withBrowser(async (page) => {
    // The larger school is more than storage holds, so both are held in memory.
    await page.addInitScript(blockStorage);
    await checkGrowth(
      { name: `Markbook of ${LISTS} lists`, sizes: [30, 300], of: "pupils", atMost: 15 },
      async (pupils) => {
        await openClassFile(page, site, pupils, ".class-file [role=alert]");
        const open = () => page.getByRole("link", { name: "Markbook" }).press("Enter");
        return (await timeAction(page, open, `tbody tr:nth-child(${pupils}) [data-testid=mark]`)).shown;
      },
    );
  });
  const fitted = await withBrowser(async (page) => {
    await openClassFile(page, site, 300, ".class-file [role=alert]");
    return page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".result.")).length);
  });
  check("Results of ten words that fit in the quota", fitted, "", { atLeast: 5 * 30 * LISTS });
}
