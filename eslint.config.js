import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["static/**"], languageOptions: { globals: globals.browser } },
  { files: ["static/workers/**"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tools/**"], languageOptions: { globals: globals.node } },
];
