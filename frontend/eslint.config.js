// Run from the repository's root (see `npm run lint`), so that the server's plain scripts are covered too.
import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["backend/web/static/app/", "frontend/src/api/schema.d.ts"]),
  js.configs.recommended,
  {
    files: ["frontend/**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked, reactHooks.configs.flat.recommended],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: { "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "setHTML" }] },
  },
  { files: ["frontend/**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["backend/**/static/**/*.js"],
    languageOptions: { globals: { ...globals.browser, L: "readonly" } },
  },
);
