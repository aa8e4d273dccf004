import js from "@eslint/js";
import globals from "globals";

const ASK_THE_HOST = "Only assets/js/hosts may know the page that a lab is on. Ask the host.";

export default [
  { ignores: [".venv", "assets/js/catalogues.js"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "prefer-const": "error" } },
  { files: ["assets/js/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/js/**", "assets/site/*.mjs"], languageOptions: { globals: globals.node } },
  {
    files: ["assets/js/**"],
    ignores: ["assets/js/hosts/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...["location", "history", "sessionStorage", "localStorage", "window", "addEventListener"].map((name) => ({
          name,
          message: ASK_THE_HOST,
        })),
      ],
      "no-restricted-imports": ["error", { patterns: [{ group: ["**/hosts/*"], message: ASK_THE_HOST }] }],
    },
  },
];
