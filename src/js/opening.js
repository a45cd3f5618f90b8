// Plays a first visit's round on the still board until the app takes it over. The rules and the
// wording are in the opening's wasm: see `src/play/opening.rs`.

/* global STORAGE_PREFIX, stillPart, drawBoard */
/* exported OPENING_NOTES, StillBoard */

/** `src/play/handover.rs` reads it. */
const OPENING_NOTES = `${STORAGE_PREFIX}hangman.opening`;

class StillBoard {
  /**
   * @param {Messages} messages
   * @param {() => void} onAppNeeded
   */
  constructor(messages, onAppNeeded) {
    this.messages = messages;
    this.onAppNeeded = onAppNeeded;
    this.fragment = location.hash;
    /** @type {Playing | undefined} */
    this.playing = undefined;
    this.cursor = "";
    /** The `data-press` of the button that waits for the app. */
    this.waiting = "";
    /** Unlike the other presses, that one is not taken back by playing on. */
    this.wantsSound = false;
    this.isOver = false;
    this.hasAppFailed = false;
    this.listening = new AbortController();
    const { signal } = this.listening;
    addEventListener("click", (event) => this.click(event), { signal });
    addEventListener("keydown", (event) => this.isOnShow() && this.type(event), { signal });
    addEventListener("focusin", (event) => this.moveTo(this.letterAt(event.target)), { signal });
  }

  isOnShow() {
    return Boolean(this.playing) && location.hash === this.fragment;
  }

  /** @param {Playing} playing */
  begin(playing) {
    this.playing = playing;
    this.draw();
    this.keepNote();
  }

  /** @param {EventTarget | null} target */
  letterAt(target) {
    return (target instanceof Element && target.closest(".key")?.querySelector("button")?.dataset.key) || undefined;
  }

  /** @param {MouseEvent} event */
  click({ target }) {
    const letter = this.letterAt(target);
    const button = target instanceof Element && target.closest("[data-press]")?.getAttribute("data-press");
    if (letter || button === "clue") this.press(letter);
    else if (button) this.wait(button);
    this.wantsSound ||= button === "sound";
  }

  /** @param {KeyboardEvent} event */
  type(event) {
    const { key, altKey, ctrlKey, metaKey, repeat } = event;
    const from = this.letterAt(event.target);
    const neighbour = from && !altKey && !metaKey && this.playing?.neighbour(from, key);
    // As in `src/browser/events.rs`.
    const isThirdLevel = event.getModifierState("AltGraph") || (!ctrlKey && /^[À-ɏ]$/.test(key));
    const isShortcut = metaKey || ((ctrlKey || altKey) && !isThirdLevel);
    const letter = from && /^( |Enter)$/.test(key) ? from : !isShortcut && /^\p{L}$/u.test(key) && key;
    if (key === "Escape") this.wait("");
    if (neighbour) this.moveTo(neighbour);
    // Letters typed after Solve are meant for its dialog.
    else if (letter && !repeat && this.waiting !== "solve") this.press(letter);
    if (neighbour || letter) event.preventDefault();
  }

  /** @param {string | undefined} letter */
  moveTo(letter) {
    if (!letter || letter === this.cursor) return;
    this.cursor = letter;
    this.draw();
  }

  /** @param {string} [letter] Without one, it asks for the clue. */
  press(letter) {
    this.playing?.press(letter);
    this.keepNote();
    this.wait("");
  }

  /** @param {string} button */
  wait(button) {
    this.waiting = button;
    this.draw();
    if (button || this.isOver) this.onAppNeeded();
  }

  draw() {
    if (!this.playing) return;
    /** @type {Board} */
    const board = JSON.parse(this.playing.board());
    const hadFocus = this.letterAt(document.activeElement);
    this.cursor ||= board.keys.rows[0]?.[0]?.letter ?? "";
    this.isOver = board.outcome !== "playing";
    drawBoard(board, this.cursor, this.waiting && !this.hasAppFailed ? this.messages["board.waiting"] : undefined);
    stillPart(".failure").hidden = !(this.hasAppFailed && (this.waiting || this.isOver));
    // A guess hides the focused button, so focus passes to its imprint.
    if (hadFocus) stillPart(".key > [tabindex='0']:last-child").focus();
  }

  /** So that the round outlasts the page, should the app never come. */
  keepNote() {
    const note = this.playing?.note() ?? "";
    const id = note.replace(/\|.*/s, "|");
    try {
      const others = (localStorage.getItem(OPENING_NOTES)?.split("\n") ?? []).filter((it) => !it.startsWith(id));
      localStorage.setItem(OPENING_NOTES, [...others, note].join("\n"));
    } catch {
      // The app is still handed the note, and says that storage is blocked or full.
    }
  }
}
