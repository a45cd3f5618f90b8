// Paints the right theme, keeps early guesses, starts the app, and says what happened if the app
// cannot run.
(() => {
  const root = document.documentElement;

  /** Long enough for the first word to arrive before the offline copy competes with it. */
  const OFFLINE_DELAY_MS = 1500;
  /** How long a loaded app waits for the first pack, rather than fetch a second one. */
  const PACK_PATIENCE_MS = 3000;
  /** How long the app may take to arrive before the player is told. It still starts if it does. */
  const APP_PATIENCE_MS = 10_000;
  const NO_PACK = { url: "", text: "" };

  /** @param {string} name */
  const meta = (name) => document.querySelector(`meta[name=${name}]`);

  /** @param {string} name */
  function setting(name) {
    try {
      return localStorage.getItem(`hangman.v1.setting.${name}`) ?? "";
    } catch {
      return "";
    }
  }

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
    system.addEventListener("change", apply);
    new MutationObserver(apply).observe(root, { attributeFilter: ["data-chosen-theme"] });
  }

  /**
   * Notes the letters tapped or typed on the still board.
   * @returns {() => string} Stops listening, and gives the letters.
   */
  function keepEarlyGuesses() {
    /** @type {Set<string>} */
    const letters = new Set();
    const listening = new AbortController();
    const { signal } = listening;

    /** @param {string} letter */
    const keep = (letter) => {
      if (isOnPlayScreen() && /^\p{L}$/u.test(letter)) {
        letters.add(letter.toLowerCase());
        document.querySelector(`[data-key="${letter.toUpperCase()}"]`)?.classList.add("pressed");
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
        const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
        if (!isShortcut && !event.repeat) keep(event.key);
      },
      { signal },
    );
    return () => {
      listening.abort();
      return isOnPlayScreen() ? [...letters].join("") : "";
    };
  }

  const isOnPlayScreen = () => /^#?\/?$/.test(location.hash);

  /** @type {Promise<unknown>} */
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  /** @param {"no-wasm" | "not-loaded" | "crashed"} cause */
  async function breakDown(cause) {
    await parsed;
    if (root.dataset.state === "broken") return;
    root.dataset.state = "broken";
    document.querySelector(`[data-cause=${cause}]`)?.removeAttribute("hidden");
    const notice = document.getElementById("breakdown");
    notice?.removeAttribute("hidden");
    notice?.setAttribute("role", "alert");
    notice?.querySelector("button")?.addEventListener("click", () => location.reload());
  }

  function recover() {
    root.dataset.state = "running";
    for (const part of document.querySelectorAll("#breakdown, [data-cause]")) part.setAttribute("hidden", "");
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

  function goOffline() {
    const script = meta("service-worker")?.getAttribute("content");
    const workers = navigator.serviceWorker;
    if (!script || !workers) return;

    // A new version reloads a page that nobody has touched. Otherwise it waits for the next visit.
    let mayReload = workers.controller !== null;
    for (const type of ["pointerdown", "keydown", "click", "input"]) {
      addEventListener(type, () => (mayReload = false), { once: true, capture: true });
    }
    workers.addEventListener("controllerchange", () => {
      if (mayReload) return location.reload();
      // Packs fetched before the worker was there have yet to pass through it.
      const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
      for (const url of new Set(fetched.filter((url) => url.endsWith(".txt")))) fetch(url).catch(() => {});
    });
    // Without a worker the game still plays; it only needs the network.
    const register = () =>
      workers
        .register(script)
        .then((it) => it.update())
        .catch(() => {});
    setTimeout(register, OFFLINE_DELAY_MS);
    document.addEventListener("visibilitychange", () => document.hidden || register());
  }

  /**
   * On a first visit, fetches a random theme alongside the app, which saves a round trip after it.
   * @returns {Promise<{ url: string, text: string }>}
   */
  async function fetchFirstPack() {
    const themes = meta("first-themes")?.getAttribute("content")?.split(" ");
    if (!themes || !isOnPlayScreen() || setting("player") || setting("language") || setting("pack")) return NO_PACK;
    const url = `words/en/${themes[Math.floor(Math.random() * themes.length)]}.txt`;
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

  /** The page's language, with the browser's own region if it speaks the same one. */
  function locale() {
    const own = new Intl.NumberFormat().resolvedOptions().locale;
    return own.startsWith(`${root.lang}-`) ? own : root.lang;
  }

  /**
   * @param {URL} folder
   * @returns {Promise<{ start: (locale: string, catalogue: unknown, ...texts: string[]) => void }>}
   */
  async function loadApp(folder) {
    const [app, wasm] = await Promise.all([import(`${folder}hangman.js`), fetch(`${folder}hangman_bg.wasm`)]);
    await app.default({ module_or_path: wasm });
    return app;
  }

  async function start() {
    const earlyGuesses = keepEarlyGuesses();
    const firstPack = fetchFirstPack();
    const folder = new URL(meta("app-folder")?.getAttribute("content") ?? "", location.href);
    const overdue = setTimeout(breakDown, APP_PATIENCE_MS, "not-loaded");
    const catalogue = fetch(`${folder}locales/${root.lang}.json`).then((response) => response.json());
    const loaded = await Promise.all([loadApp(folder), catalogue, parsed]).catch(console.error);
    clearTimeout(overdue);
    if (!loaded) return breakDown("not-loaded");

    const [app, messages] = loaded;
    const pack = await Promise.race([firstPack, giveUpOnPack()]);
    recover();
    watchForPanics();
    app.start(locale(), messages, earlyGuesses(), pack.url, pack.text);
    try {
      goOffline();
    } catch {
      // Merely asking for `navigator.serviceWorker` throws where site data is blocked.
    }
  }

  followTheme();
  root.dataset.state = isOnPlayScreen() ? "playing" : "elsewhere";
  root.dataset.firstScene = setting("scene");
  if (typeof WebAssembly === "object") start();
  else breakDown("no-wasm");
})();
