/** What `scripts/build` tells the service worker. Paths are from the site's root. */
declare const BUILD: {
  /** A hash of every file of the site. */
  version: string;
  appFolder: string;
  /** Fetched on install. */
  precache: string[];
  /** Once one file of a bundle is used, all are kept. A language's are named as in `words=es`. */
  bundles: Record<string, string[]>;
};
