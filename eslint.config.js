import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["src/js/{own-storage,languages,still-board,opening,loader}.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  { files: ["src/js/{start-app,double-tap,offline}.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["src/js/{code-reader,file-reader,sheet-writer,solver,timed-fetch}.js"],
    languageOptions: { globals: globals.worker },
  },
  { files: ["src/js/service-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["*.js", "scripts/**"], languageOptions: { globals: globals.node } },
  // These also hold functions that run in the page.
  {
    files: ["tests/**", "scripts/benchmarks/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
