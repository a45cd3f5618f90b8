// The page object: the game as a player meets it, through its page hooks and accessible names.
import { expect } from "@playwright/test";

export const APP_FILES = /\/(hangman\.js|start-app\.js|hangman_bg\.wasm|screens\.css|locales\/\w+\.json)$/;

export class Game {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.board = page.getByTestId("board");
    this.word = page.getByTestId("word");
    this.message = page.getByTestId("message");
    this.missesLeft = page.getByTestId("misses-left");
    this.score = page.getByTestId("score");
    this.picture = page.getByTestId("gallows");
    this.alert = page.getByRole("alert");
    this.dialog = page.getByRole("dialog");
    this.clueButton = page.getByRole("button", { name: /^Clue/ });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: true });
  }

  field(name) {
    return this.page.getByLabel(name, { exact: true });
  }

  key(letter) {
    return this.page.locator(`button[data-key="${letter}"]`);
  }

  /** Goes to a route such as `stats`. */
  async open(route = "") {
    await this.page.goto(`${this.url}#/${route}`, { waitUntil: "domcontentloaded" });
  }

  /** Goes to a route that shows a board, and waits until it answers guesses. */
  async play(route = "") {
    await this.open(route);
    await this.expectOutcome("playing");
  }

  /** Waits until the app has taken over from the still board. */
  async awaitApp() {
    await expect(this.page.locator("#shell")).toHaveCount(0);
  }

  /** Holds back all that the loader fetches for the app, and gives the function that lets it through. */
  async holdApp() {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await this.page.route(APP_FILES, (route) => released.then(() => route.continue()));
    return release;
  }

  /** As `play`, without waiting for the app. */
  async playEarly(route = "") {
    await this.open(route);
    await expect(this.board).toHaveAttribute("data-outcome", "playing");
  }

  /** Makes every pack hold just these `word` or `word\tclue` lines. */
  async rigPacks(...lines) {
    await this.page.context().route("**/words/*/*.txt", (route) => route.fulfill({ body: lines.join("\n") }));
  }

  /** Starts a two-player round, which is how a test picks the secret. */
  async setSecret(secret, { clue = "", rules = "classic", language = "en" } = {}) {
    await this.open("two-player");
    await this.field("Secret word").fill(secret);
    await this.field("Clue (optional)").fill(clue);
    await this.field("Rules").selectOption(rules);
    await this.field("Language").selectOption(language);
    await this.button("Start").click();
    await this.expectOutcome("playing");
  }

  /** Types Latin letters on the physical keyboard. */
  async type(letters) {
    await this.page.keyboard.type(letters);
  }

  async tap(letters) {
    for (const letter of letters) await this.key(letter).click();
  }

  async solve(word) {
    await this.button("Solve").click();
    await this.field("Whole word").fill(word);
    await this.field("Whole word").press("Enter");
  }

  /** Plays the open Latin-alphabet round to its end, won or lost, and gives the secret. */
  async finish() {
    await this.type("etaoinshrdlucmfwypvbgkjqxz");
    await expect(this.board).toHaveAttribute("data-outcome", /won|lost/);
    return this.word.getAttribute("data-pattern");
  }

  /** Of the app's board. `opening.spec.js` has the still board's. */
  async expectOutcome(outcome) {
    await this.awaitApp();
    await expect(this.board).toHaveAttribute("data-outcome", outcome);
  }

  async expectBoard({ pattern, missesLeft, score }) {
    await expect(this.word).toHaveAttribute("data-pattern", pattern);
    if (missesLeft !== undefined) await expect(this.missesLeft).toHaveAttribute("data-value", `${missesLeft}`);
    if (score !== undefined) await expect(this.score).toHaveAttribute("data-value", `${score}`);
  }

  /** Opens the statistics and checks figures such as `{ played: 2, "day-streak": 1 }`. */
  async expectStats(figures) {
    await this.open("stats");
    for (const [name, value] of Object.entries(figures)) {
      await expect(this.page.getByTestId(`stat-${name}`)).toHaveAttribute("data-value", `${value}`);
    }
  }

  /** Everything in localStorage. */
  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}
