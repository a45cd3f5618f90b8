// Paints the right theme, starts the app, and says what happened if the app cannot run.

/* global SITE, setting, chooseLanguages, isOnPlayScreen, drawKeys, translate, keepEarlyGuesses, goOffline */

(() => {
  const root = document.documentElement;

  /** How long a loaded app waits for the first pack, rather than fetch a second one. */
  const PACK_PATIENCE_MS = 3000;
  /** How long the app may take to arrive before the player is told. It still starts if it does. */
  const APP_PATIENCE_MS = 10_000;
  const NO_PACK = { url: "", text: "" };

  /** @param {string} name */
  const meta = (name) => document.querySelector(`meta[name=${name}]`);

  const languages = chooseLanguages();
  const scene = setting("scene") || meta("first-scene")?.getAttribute("content");
  const folder = new URL(meta("app-folder")?.getAttribute("content") ?? "", location.href);
  /**
   * Until the catalogue comes, only what it takes to say that it has not. The app adds to it.
   * @type {Messages}
   */
  const messages = { ...SITE.interfaces[languages.interface] };

  /** The app changes `data-chosen-theme`; the style sheet reads `data-theme`. */
  function followTheme() {
    const system = matchMedia("(prefers-color-scheme: dark)");
    const apply = () => {
      const chosen = root.dataset.chosenTheme;
      const isDark = chosen === "dark" || (chosen !== "light" && system.matches);
      root.dataset.theme = isDark ? "dark" : "light";
      // Reading a style at once would hold up the download.
      requestAnimationFrame(() => {
        meta("theme-color")?.setAttribute("content", getComputedStyle(root).getPropertyValue("--paper"));
      });
    };
    root.dataset.chosenTheme = setting("theme");
    apply();
    // Old Safari has no `addEventListener` here, and must get as far as being told that it is old.
    system.onchange = apply;
    new MutationObserver(apply).observe(root, { attributeFilter: ["data-chosen-theme"] });
  }

  /** @type {Promise<unknown>} */
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  /** @param {"no-wasm" | "too-old" | "not-loaded" | "crashed"} cause */
  async function breakDown(cause) {
    await parsed;
    if (root.dataset.state === "broken") return;
    root.dataset.state = "broken";
    const notice = document.getElementById("breakdown");
    notice?.querySelector("p")?.setAttribute("data-text", `loader.${cause}`);
    translate(messages);
    notice?.removeAttribute("hidden");
    notice?.setAttribute("role", "alert");
    notice?.querySelector("button")?.addEventListener("click", () => location.reload());
  }

  function recover() {
    root.dataset.state = "running";
    document.getElementById("breakdown")?.setAttribute("hidden", "");
  }

  /** The README names the oldest browsers that pass. */
  function whatTheBrowserLacks() {
    if (typeof WebAssembly !== "object") return "no-wasm";
    try {
      // A browser that does not know 'wasm-unsafe-eval' refuses even an empty module.
      new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
      return "timeout" in AbortSignal && "inert" in root ? undefined : "too-old";
    } catch {
      return "too-old";
    }
  }

  /** A Rust panic surfaces as a WebAssembly trap. */
  function watchForPanics() {
    /** @param {unknown} error */
    const check = (error) => {
      if (!(error instanceof WebAssembly.RuntimeError)) return;
      document.querySelector(".app")?.remove();
      breakDown("crashed");
    };
    addEventListener("error", (event) => check(event.error));
    addEventListener("unhandledrejection", (event) => check(event.reason));
  }

  /**
   * On a first visit, fetches a random theme alongside the app, which saves a round trip after it.
   * @returns {Promise<{ url: string, text: string }>}
   */
  async function fetchFirstPack() {
    const themes = SITE.words[languages.words]?.themes.split(" ");
    if (!themes?.[0] || !isOnPlayScreen() || setting("player") || setting("pack")) return NO_PACK;
    const url = `words/${languages.words}/${themes[Math.floor(Math.random() * themes.length)]}.txt`;
    try {
      const response = await fetch(url);
      const text = await response.text();
      return response.ok && !text.trimStart().startsWith("<") ? { url, text } : NO_PACK;
    } catch {
      // The app fetches a pack itself, and reports any failure.
      return NO_PACK;
    }
  }

  /** @returns {Promise<typeof NO_PACK>} */
  const giveUpOnPack = () => new Promise((resolve) => setTimeout(resolve, PACK_PATIENCE_MS, NO_PACK));

  /** @param {string} code */
  async function loadCatalogue(code) {
    Object.assign(messages, await (await fetch(`${folder}locales/${code}.json`)).json());
    root.lang = code;
    await parsed;
    const name = messages[scene === "balloons" ? "app.gentle-name" : "app.name"] ?? "";
    document.title = name;
    translate({ ...messages, "app.name": name });
  }

  /** @returns {Promise<{ start: (catalogue: Messages, ...texts: string[]) => void }>} */
  async function loadApp() {
    const [app, wasm] = await Promise.all([import(`${folder}hangman.js`), fetch(`${folder}hangman_bg.wasm`)]);
    await app.default({ module_or_path: wasm });
    return app;
  }

  /** @param {Promise<void>} catalogue */
  async function start(catalogue) {
    const earlyGuesses = keepEarlyGuesses(languages.words);
    const firstPack = fetchFirstPack();
    const overdue = setTimeout(breakDown, APP_PATIENCE_MS, "not-loaded");
    const loaded = await Promise.all([loadApp(), catalogue]).catch(console.error);
    clearTimeout(overdue);
    if (!loaded) return breakDown("not-loaded");

    const pack = await Promise.race([firstPack, giveUpOnPack()]);
    recover();
    watchForPanics();
    loaded[0].start(messages, root.lang, languages.words, earlyGuesses(), pack.url, pack.text);
    try {
      if (SITE.serviceWorker) goOffline(SITE.serviceWorker, languages);
    } catch {
      // Merely asking for `navigator.serviceWorker` throws where site data is blocked.
    }
  }

  followTheme();
  root.lang = languages.interface;
  if (root.lang !== "en") document.title = "…";
  root.dataset.state = isOnPlayScreen() ? "playing" : "elsewhere";
  const alphabet = SITE.words[languages.words];
  if (alphabet && !setting("key-order")) parsed.then(() => drawKeys(languages.words, alphabet));

  // An offline copy from before the player's language was offered has only English.
  const catalogue = loadCatalogue(root.lang).catch(() => loadCatalogue("en"));
  const lack = whatTheBrowserLacks();
  if (lack) catalogue.catch(console.error).then(() => breakDown(lack));
  else start(catalogue);
})();
