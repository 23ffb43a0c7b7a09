import css from "@eslint/css";
import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import globals from "globals";

import support from "./tools/browser-support.js";

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  { plugins: { css, support, import: importX } },
  {
    files: ["**/*.js"],
    settings: { "import-x/resolver-next": [createNodeResolver()] },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "import/no-cycle": ["error", { ignoreExternal: true }],
    },
  },
  { files: ["{static,e2e}/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["static/workers/*.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tools/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["static/**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    rules: { "support/scripts": "error" },
  },
  { files: ["static/**/*.css"], language: "css/css", rules: { "support/styles": "error" } },
  // These stand in the page, and have to run in browsers that are too old for the game.
  { files: ["static/templates/*.js"], languageOptions: { ecmaVersion: 2019, sourceType: "script" } },
];
