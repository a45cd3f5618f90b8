// The page's end of the service worker.

/** Long enough for the first word to arrive before the offline copy competes with it. */
const OFFLINE_DELAY_MS = 1500;

/**
 * @param {string} script
 * @param {Record<string, string>} languages Which to keep from the start, if this is the first worker.
 */
export function goOffline(script, languages) {
  const workers = navigator.serviceWorker;
  if (!workers) return;

  // A new version reloads a page that nobody has touched. Otherwise it waits for the next visit.
  let mayReload = workers.controller !== null;
  for (const type of ["pointerdown", "keydown", "click", "input"]) {
    addEventListener(type, () => (mayReload = false), { once: true, capture: true });
  }
  workers.addEventListener("controllerchange", () => {
    if (mayReload) return location.reload();
    // Files fetched before the worker was there have yet to pass through it.
    const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
    for (const url of new Set(fetched.filter((url) => /\.(txt|json)$/.test(url)))) fetch(url).catch(() => {});
  });

  const register = async () => {
    const first = new URL(`${script}?${new URLSearchParams(languages)}`, location.href).href;
    // Under another address, the same build would be installed a second time.
    const present = (await workers.getRegistration())?.active?.scriptURL;
    const registration = await workers.register(present?.startsWith(first.replace(/\?.*/, "")) ? present : first);
    await registration.update();
  };
  // Without a worker the game still plays; it only needs the network.
  const tryToRegister = () => register().catch(() => {});
  setTimeout(tryToRegister, OFFLINE_DELAY_MS);
  document.addEventListener("visibilitychange", () => document.hidden || tryToRegister());
}
