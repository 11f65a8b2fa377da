import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const MARKUP_FROM_TEXT = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }] } },
  {
    files: ["web/**/*.js"],
    languageOptions: { globals: globals.browser },
    plugins: { compat },
    rules: {
      // Televisions run old engines. The `lib` of tsconfig.json keeps out newer methods of the language itself.
      "compat/compat": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP_FROM_TEXT.map((property) => ({ property, message: "Names must stay text: use h()." })),
        { property: "replaceChildren", message: "Chromium 85 lacks it: use fill()." },
      ],
    },
  },
  { files: ["wasm/site/*.js"], languageOptions: { globals: { ...globals.serviceworker, BUILD: "readonly" } } },
  { files: ["tests/**/*.js", "benches/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
