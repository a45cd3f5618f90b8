import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { heading, text } from "./support/play.js";
import { player, seed } from "./support/records.js";

const SCHEDULE = readFileSync("public/daily/schedule.txt", "utf8")
  .split("\n")
  .filter((line) => line && !line.startsWith("#"));
const CYCLE = 1461;

function daily(date) {
  const index = (Date.parse(date) - Date.parse("2026-01-01")) / 86_400_000;
  const [word, clue] = (SCHEDULE[index] ?? SCHEDULE[index % CYCLE]).split("\t");
  const letters = word.normalize("NFD").toLowerCase().match(/[a-z]/g).join("");
  return { number: index + 1, word, clue, letters };
}

/** The clock jumps and timers stay as they were, as when a laptop wakes. */
const setClock = (game, time) => game.page.clock.setFixedTime(time);

const expectDate = (game, date) => expect(game.board).toHaveAttribute("data-daily", date);

async function win(game, date) {
  await expectDate(game, date);
  await game.expectOutcome("playing");
  await game.type(daily(date).letters);
  await game.expectOutcome("won");
  await game.expectBoard({ pattern: daily(date).word.toUpperCase(), missesLeft: 7 });
}

/** Opens the daily word at a time with an offset, and wins the word of that time's own date. */
async function winAt(game, time) {
  await setClock(game, time);
  await game.open("daily");
  await game.page.reload();
  await win(game, time.slice(0, 10));
}

test.describe("in New York", () => {
  test.use({ timezoneId: "America/New_York" });

  test("the daily word has a number, a clue and a countdown, and is always under Classic rules", async ({ game }) => {
    await game.play();
    await game.page.getByRole("button", { name: "Game options" }).click();
    await game.field("Rules").selectOption("ten-tries");
    await winAt(game, "2026-01-01T21:00-05:00");
    await expect(heading(game, "Daily #1")).toBeVisible();
    await game.expectBoard({ pattern: "CANADA" });
    for (const words of [daily("2026-01-01").clue, "Streak: 1 day", "Next word in 3:00:00"]) {
      await expect(text(game, words)).toBeVisible();
    }
    await setClock(game, "2026-01-01T23:58:55-05:00");
    await expect(text(game, "Next word in 0:01:05")).toBeVisible();
  });

  for (const [day, before, during, countdown, after] of [
    ["a 23-hour day", "2027-03-13T23:30-05:00", "2027-03-14T00:30-05:00", "22:30:00", "2027-03-15T00:10-04:00"],
    ["a 25-hour day", "2027-11-06T00:10-04:00", "2027-11-07T00:30-04:00", "24:30:00", "2027-11-08T23:50-05:00"],
    ["a leap day", "2028-02-28T12:00-05:00", "2028-02-29T12:00-05:00", "12:00:00", "2028-03-01T12:00-05:00"],
  ]) {
    test(`${day} has one word, a true countdown and its place in the streak`, async ({ game }) => {
      await winAt(game, before);
      await winAt(game, during);
      await expect(text(game, `Next word in ${countdown}`)).toBeVisible();
      await winAt(game, after);
      await expect(text(game, "Streak: 3 days")).toBeVisible();
    });
  }
});

for (const [timezoneId, date] of [
  ["Pacific/Kiritimati", "2027-06-11"],
  ["Pacific/Pago_Pago", "2027-06-09"],
]) {
  test(`at 10:30 UTC on 10 June, ${timezoneId} plays the word of ${date}`, async ({ newDevice }) => {
    const game = await newDevice({ timezoneId });
    await setClock(game, "2027-06-10T10:30Z");
    await game.open("daily");
    await win(game, date);
    await game.expectStats({ "day-streak": 1 });
  });
}

test("crossing the date line either way neither repeats a word nor breaks the streak", async ({ game }) => {
  const browser = await game.page.context().newCDPSession(game.page);
  const flyTo = (timezoneId) => browser.send("Emulation.setTimezoneOverride", { timezoneId });
  await flyTo("Pacific/Auckland");
  await winAt(game, "2027-06-10T12:00+12:00");
  await winAt(game, "2027-06-11T09:00+12:00");

  await flyTo("Pacific/Honolulu");
  await expectDate(game, "2027-06-10");
  await game.expectOutcome("won");
  await game.expectStats({ played: 2, "day-streak": 2 });

  await flyTo("Pacific/Auckland");
  await winAt(game, "2027-06-12T09:00+12:00");
  await game.expectStats({ played: 3, "day-streak": 3 });
});

test.describe("in UTC", () => {
  test.use({ timezoneId: "UTC" });

  for (const reloads of [false, true]) {
    test(`a round from 23:59 to 00:01 belongs to its first date${reloads ? ", reloaded" : ""}`, async ({ game }) => {
      await setClock(game, "2027-05-04T23:59Z");
      await game.play("daily");
      await game.type(daily("2027-05-04").letters[0]);
      await expect(game.score).toHaveAttribute("data-value", "10");
      await setClock(game, "2027-05-05T00:01Z");
      await (reloads ? game.page.reload() : game.page.clock.runFor(2000));
      await win(game, "2027-05-04");
      await expect(text(game, "Streak: 1 day")).toBeVisible();
      await game.link("Today's word").click();
      await win(game, "2027-05-05");
      await game.expectStats({ played: 2, "day-streak": 2 });
    });
  }

  test("a tab left open overnight moves on to the new word, played or not", async ({ game }) => {
    await winAt(game, "2027-05-04T22:00Z");
    await setClock(game, "2027-05-05T07:00Z");
    await expectDate(game, "2027-05-05");
    await setClock(game, "2027-05-06T07:00Z");
    await win(game, "2027-05-06");
    await expect(text(game, "Streak: 1 day")).toBeVisible();
  });

  test("a dated address left open overnight offers the new word in place of a countdown", async ({ game }) => {
    await setClock(game, "2027-05-04T22:00Z");
    await game.open("daily/2027-05-04");
    await win(game, "2027-05-04");
    await setClock(game, "2027-05-05T07:00Z");
    await game.link("Today's word").click();
    await win(game, "2027-05-05");
  });

  test("a missed date can be played from the archive, which does not mend the streak", async ({ game }) => {
    await winAt(game, "2027-04-29T12:00Z");
    await winAt(game, "2027-05-01T12:00Z");
    await game.link("Archive").click();
    await expect(game.page.getByRole("link", { name: /^May \d/ })).toHaveAccessibleName("May 1, 2027, won");
    await game.button("Earlier").click();
    await game.link("April 30, 2027, not played").click();
    await win(game, "2027-04-30");
    await game.expectStats({ played: 3, "day-streak": 1 });
    await setClock(game, "2027-05-03T00:00Z");
    await game.page.reload();
    await game.expectStats({ played: 3, "day-streak": 0 });
  });

  test("a future date, or one before the first, is refused with a way to today's word", async ({ game }) => {
    await setClock(game, "2027-05-04T23:59Z");
    for (const [date, reason] of [
      ["2027-05-05", "Please come back on May 5, 2027."],
      ["2025-12-31", "the first was on January 1, 2026."],
    ]) {
      await game.open(`daily/${date}`);
      await expect(game.alert).toContainText(reason);
      await expect(game.board).toBeHidden();
      await game.link("Today's word").click();
      await expectDate(game, "2027-05-04");
    }
  });

  test("a schedule that cannot be fetched gives a message and a retry", async ({ game }) => {
    await setClock(game, "2027-05-04T12:00Z");
    await game.page.route("**/schedule.txt", (route) => route.abort());
    await game.open("daily");
    await expect(game.alert).toContainText("could not be loaded");
    await game.page.unrouteAll();
    await game.button("Retry").click();
    await win(game, "2027-05-04");
  });
});

test("a menu left open overnight stops saying that the word is done", async ({ game, page }) => {
  await winAt(game, "2026-03-10T12:00Z");
  await game.open("menu");
  await expect(page.getByText("Done today")).toBeVisible();
  await setClock(game, "2026-03-11T12:00Z");
  await expect(page.getByText("Keep up your streak of 1 day")).toBeVisible();
});

test("the themed week is one press away, is remembered, and asks for its link on Sunday", async ({ game, page }) => {
  await page.clock.setFixedTime("2027-01-30T12:00");
  await game.play("daily");
  await expect(game.board).toHaveAttribute("data-edition", "en");
  await game.link("For grown-ups: the themed week").click();
  await expect(game.board).toHaveAttribute("data-edition", "en-week");
  await game.solve("Auld Lang Syne");
  await game.expectOutcome("won");

  await page.clock.setFixedTime("2027-01-31T12:00");
  await game.open("menu");
  await game.play("daily");
  await expect(game.board).toHaveAttribute("data-edition", "en-week");
  await expect(page.getByText(/^What links these\? .* · Auld Lang Syne$/)).toBeVisible();
  await game.solve("Robert Burns");
  await expect(game.board).toHaveAttribute("data-stars", "3");
  await expect(page.getByText("Burns Night")).toBeVisible();
  await game.play("daily/2027-01-31");
  await expect(game.board).toHaveAttribute("data-edition", "en");
  await game.expectStats({ played: 2, "day-streak": 2 });
  await game.open("daily/archive");
  await game.field("Edition").selectOption("en");
  await expect(game.link("January 30, 2027, played in the other edition")).toBeVisible();
});

test("a first visit plays a themed word before the app has come", async ({ game, page }) => {
  await page.clock.setFixedTime("2027-01-31T12:00");
  const release = await game.holdApp();
  await game.playEarly("daily/en-week/2027-01-31");
  await expect(game.board).toHaveAttribute("data-edition", "en-week");
  await game.type("zrobetuns");
  await expect(game.board).toHaveAttribute("data-count", "1");
  release();
  await game.expectOutcome("won");
  await game.expectStats({ played: 1, "day-streak": 1 });
});

test("a rest day covers a missed one, and shows in the archive", async ({ game, page }) => {
  await page.clock.setFixedTime("2026-03-09T12:00");
  const week = [1, 2, 3, 4, 5, 6, 7].map((day) => `2026-03-0${day}`);
  const round = (date) => [`hangman.v2.round.ada-d${date}`, `ada|0|${date}|daily|${date}|classic|en|cat||CAT`];
  await seed(game, player("Ada"), Object.fromEntries(week.map(round)));
  await game.open("daily/archive");
  await expect(game.link("March 8, 2026, rest day")).toBeVisible();
  await game.expectStats({ "day-streak": 7 });
});
