import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "pkg/", "target/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { files: ["www/**"], languageOptions: { globals: globals.browser } },
  { files: ["www/worker/**"], languageOptions: { globals: globals.serviceworker } },
  // Tests and benchmarks run in Node, and send functions to the page.
  { ignores: ["www/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
