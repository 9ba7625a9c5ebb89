import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";

export default defineConfig(
  globalIgnores(["*", "!web/", "!packages/", "**/dist/", "web/src/assets/", "web/test-results/"]),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      // An index that is known to be in range is marked so, as `noUncheckedIndexedAccess` is on.
      "@typescript-eslint/no-non-null-assertion": "off",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  // A peer's driver calls code that is not installed, and so has no types.
  { files: ["packages/*/measure/peers/*.mjs"], extends: [ts.configs.disableTypeChecked] },
  // The referee's page is JavaScript that tsc checks, and tsc knows the browser's globals.
  { files: ["packages/referee/**/*.js"], rules: { "no-undef": "off" } },
);
