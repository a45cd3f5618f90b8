// The board that is painted before the app arrives: its keys, its words and the guesses made on it.

/* exported isOnPlayScreen, drawKeys, translate, keepEarlyGuesses */

/** As in `src/ui/board/keyboard.rs`. */
const KEYS_PER_ROW = 9;

const isOnPlayScreen = () => /^#?\/?$/.test(location.hash);

/**
 * @param {string} language
 * @param {{ keys: string, direction: string }} alphabet
 */
function drawKeys(language, { keys, direction }) {
  /**
   * @param {string} tag
   * @param {object} properties
   * @param {...(Node | string)} children
   */
  const element = (tag, properties, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };
  /** @param {string} letter */
  const key = (letter) => {
    const button = element("button", { type: "button" }, letter);
    button.dataset.key = letter;
    return element("span", { className: "key" }, button);
  };
  const keyboard = /** @type {HTMLElement} */ (document.querySelector("#shell .keyboard"));
  const columns = Math.ceil(keys.length / Math.ceil(keys.length / KEYS_PER_ROW));
  keyboard.dir = direction;
  keyboard.style.setProperty("--columns", `${columns}`);
  for (let start = 0; start < keys.length; start += columns) {
    const row = [...keys.slice(start, start + columns)].map(key);
    keyboard.append(element("div", { className: "key-row", lang: language }, ...row));
  }
}

/**
 * Fills in each part of the page that names one of these messages.
 * @param {Messages} messages
 */
function translate(messages) {
  for (const part of document.querySelectorAll("[data-text], [data-label]")) {
    const [text, label] = ["data-text", "data-label"].map((name) => messages[part.getAttribute(name) ?? ""]);
    if (text) part.textContent = text;
    if (label) part.setAttribute("aria-label", label);
  }
  for (const heading of document.querySelectorAll("h1")) {
    heading.style.setProperty("--length", `${[...(heading.textContent ?? "")].length}`);
  }
}

/**
 * Notes the letters tapped or typed on the still board.
 * @param {string} language
 * @returns {() => string} Stops listening, and gives the letters.
 */
function keepEarlyGuesses(language) {
  /** @type {Set<string>} */
  const letters = new Set();
  const listening = new AbortController();
  const { signal } = listening;

  /** @param {string} letter */
  const keep = (letter) => {
    if (isOnPlayScreen() && /^\p{L}$/u.test(letter)) {
      letters.add(letter.toLocaleLowerCase(language));
      const capital = letter.toLocaleUpperCase(language);
      document.querySelector(`[data-key="${letter}"], [data-key="${capital}"]`)?.classList.add("pressed");
    }
  };
  /** @param {Event} event */
  const tap = ({ target }) => keep((target instanceof HTMLElement && target.dataset.key) || "");
  // A press that the app's arrival interrupts would never become a click.
  addEventListener("pointerdown", (event) => event.button === 0 && tap(event), { signal });
  addEventListener("click", tap, { signal });
  addEventListener(
    "keydown",
    (event) => {
      // As in `src/browser/events.rs`.
      const isThirdLevel = event.getModifierState("AltGraph") || (!event.ctrlKey && /^[À-ɏ]$/.test(event.key));
      const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !isThirdLevel);
      if (!isShortcut && !event.repeat) keep(event.key);
    },
    { signal },
  );
  return () => {
    listening.abort();
    return isOnPlayScreen() ? [...letters].join("") : "";
  };
}
