// Collecting results by camera and by photo.
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/chromium.js";
import {
  HARD_WORDS,
  enrol,
  handIn,
  misspelt,
  missing,
  spell,
  spellingLink,
  startSpelling,
} from "./support/classroom.js";
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { photoOf, writeFilm } from "./support/pictures.js";
import { text } from "./support/play.js";

const WORDS = HARD_WORDS.slice(0, 10);
const TURNS = [
  "rotate(17deg) rotateX(22deg)",
  "rotate(-100deg) rotateY(20deg)",
  "rotate(163deg) rotateX(-15deg)",
  "rotate(-8deg) rotateY(-25deg)",
];

/** Each pupil takes the test on one tablet. Gives the markup of their codes. */
async function codesOf(tablet, names) {
  await startSpelling(tablet, await spellingLink(tablet, WORDS.join("\n"), "Week 12", "test"));
  const codes = [];
  for (const [seed, name] of names.entries()) {
    await spell(tablet, ...WORDS.map((word, place) => (place <= seed ? misspelt(word, seed) : word)));
    await handIn(tablet, name);
    codes.push(await tablet.page.locator("dialog .qr-code").evaluate((svg) => svg.outerHTML));
    await tablet.page.keyboard.press("Escape");
    await tablet.button("Someone else's turn").press("Enter");
    await tablet.button("Start").press("Enter");
  }
  return codes;
}

const choosePhoto = (game, buffer) =>
  game.field("Photo of codes").setInputFiles({ name: "desk.jpg", mimeType: "image/jpeg", buffer });

test("the camera ticks off each code as it is held up, with no press between, and then goes off", async ({
  game,
  context,
}) => {
  const [film, studio, frames] = [test.info().outputPath("film.y4m"), await context.newPage(), []];
  for (const [place, code] of (await codesOf(game, ["Ann", "Ben", "Cy"])).entries()) {
    frames.push(await photoOf(studio, [code], { width: 1280, height: 720, turns: [TURNS[place]], type: "png" }));
  }
  await writeFilm(film, frames);
  const fakes = [
    "--use-fake-ui-for-media-stream",
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-video-capture=${film}`,
  ];
  const browser = await chromium.launch({ ...chromiumOptions(), args: [...(chromiumOptions().args ?? []), ...fakes] });
  try {
    const teacher = new Game(await browser.newPage({ serviceWorkers: "block" }), game.url);
    await enrol(teacher, "Ann Lee\nBen Roe\nCy Young\nDee Dunn");
    await teacher.open("class/collect");
    await expect.poll(() => missing(teacher), { timeout: 45_000 }).toEqual(["Dee Dunn"]);
    await expect(teacher.message).toHaveText(/✓ .* · \d of 10 words right/);
    const stream = await teacher.page.locator("video").evaluateHandle((video) => video.srcObject);
    await teacher.button("Finish").click();
    await expect(teacher.button("Save the class file")).toBeFocused();
    await expect.poll(() => stream.evaluate((it) => it.active)).toBe(false);
  } finally {
    await browser.close();
  }
});

test("one photo gives up four codes that lie at angles", async ({ game, context, newDevice }) => {
  const codes = await codesOf(game, ["Ann", "Ben", "Cy", "Dee"]);
  const [teacher, studio] = [await newDevice(), await context.newPage()];
  await teacher.open("class/collect");
  await choosePhoto(teacher, await photoOf(studio, codes, { width: 1800, height: 1700, turns: TURNS }));
  await expect(teacher.page.getByText(/^Added \d/)).toHaveText("Added 4 results.", { timeout: 45_000 });
  await choosePhoto(teacher, await photoOf(studio, [], { width: 400, height: 300, turns: [] }));
  await expect(teacher.page.getByText("No result's code can be read in that photo.")).toBeVisible();
  await choosePhoto(teacher, Buffer.from("not a picture"));
  await expect(teacher.page.getByText("That file is not a picture")).toBeVisible();
  await expect(text(teacher, "4 pupils have handed in.")).toBeVisible();
});

for (const [name, reason] of Object.entries({
  NotAllowedError: "not allowed to use the camera",
  NotFoundError: "There is no camera",
})) {
  test(`a camera that gives ${name} is explained, and the other two ways are there`, async ({ game, page }) => {
    await page.addInitScript(
      (name) => (navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", name))),
      name,
    );
    await game.open("class/collect");
    await expect(game.alert).toContainText(reason);
    await expect(game.button("Read a photo")).toBeVisible();
    await expect(game.field("Result links")).toBeVisible();
  });
}

test("a second pupil of the same name can be added to the register later", async ({ game }) => {
  await enrol(game, "Maya\nAnn");
  await enrol(game, "Maya");
  await game.button("Add another Maya").click();
  await expect(game.page.getByText("Maya (2)")).toBeVisible();
});
