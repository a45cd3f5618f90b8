// The build puts this in place of the `fetch` that loads the app's later code. That loader tries
// again after a failure, but would wait for ever on a download that hangs.

/** `src/browser/fetch.rs` has the same. */
const PATIENCE_MS = 10_000;

/** @param {URL} url */
export const fetch = (url) => globalThis.fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
