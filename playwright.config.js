import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/lib/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  projects: [
    { name: "site", testMatch: "site.spec.js" },
    { name: "game", testIgnore: ["site.spec.js", "fork.spec.js"] },
    { name: "fork", testMatch: "fork.spec.js" },
  ],
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "dot",
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 390, height: 844 },
    // A worker would answer from its cache, past a test's routes. The offline tests allow it.
    serviceWorkers: "block",
  },
});
