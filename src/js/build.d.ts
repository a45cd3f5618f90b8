/** What `scripts/build` tells the service worker. Paths are from the site's root. */
declare const BUILD: {
  /** A hash of every file of the site. */
  version: string;
  appFolder: string;
  /** Fetched on install. */
  precache: string[];
  /** Kept once used. */
  onDemand: string[];
};
