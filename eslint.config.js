import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["static/**", "e2e/**"], languageOptions: { globals: globals.browser } },
  { files: ["static/workers/**"], languageOptions: { globals: globals.serviceworker } },
  // These stand in the page, and have to run in browsers that are too old for the game.
  { files: ["static/templates/**"], languageOptions: { ecmaVersion: 2019, sourceType: "script" } },
  { files: ["tools/**"], languageOptions: { globals: globals.node } },
];
