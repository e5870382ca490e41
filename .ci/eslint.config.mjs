import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      complexity: ["error", 15],
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
    },
  },
  { files: ["docs/assets/**"], ignores: ["**/worker.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["docs/*.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["docs/conformance/**", "**/*.mjs"], languageOptions: { globals: globals.node } },
];
