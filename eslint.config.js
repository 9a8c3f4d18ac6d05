import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

/** Globals that the v13 types accept, but that Foundry has deprecated or removed. */
const BARE_GLOBALS = [
  "mergeObject",
  "getProperty",
  "setProperty",
  "duplicate",
  "deepClone",
  "randomID",
  "expandObject",
  "flattenObject",
  "renderTemplate",
  "loadTemplates",
  "TextEditor",
  "ChatLog",
  "ContextMenu",
  "DragDrop",
  "CHAT_MESSAGE_TYPES",
  // A sheet can be moved to another window, where these are the wrong ones.
  "document",
  "window",
];

const ASK_KNOWLEDGE =
  "The world holds the GM's secrets: ask play/secrets/knowledge.ts. For what only a GM sees, or the user owns, disable this with the reason.";

const TESTS = ["**/*.test.ts", "**/testing.ts", "**/testing/**", "tests/**"];

export default defineConfig(
  { ignores: ["dist", "release", "test-results"] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      // We have no enums, and it takes a third of the run.
      "@typescript-eslint/no-unsafe-enum-assignment": "off",
      "@typescript-eslint/no-invalid-void-type": ["error", { allowAsThisParameter: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["src/**/*.ts"],
    rules: {
      "no-restricted-globals": ["error", ...BARE_GLOBALS],
      // It takes each of Foundry's stored documents for an object that only looks like one.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
      "@typescript-eslint/explicit-module-boundary-types": "off",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["src/{rules,import}/**/*.ts"],
    ignores: TESTS,
    rules: {
      "no-restricted-globals": ["error", "Date"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
  {
    files: ["src/apps/**/*.ts"],
    ignores: TESTS,
    rules: {
      "no-restricted-properties": [
        "error",
        ...["actors", "items"].map((property) => ({ object: "game", property, message: ASK_KNOWLEDGE })),
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "Identifier[name='everyActor']", message: ASK_KNOWLEDGE },
        {
          selector: "BinaryExpression[operator='instanceof'][right.name=/Data$/]:not([right.name=/^FormData/])",
          message: "Ask by type, with systemOf or actorDataOf, or have the type register what it shows.",
        },
      ],
    },
  },
  {
    files: ["preview/**/*.ts"],
    rules: {
      "no-restricted-imports": ["error", { patterns: [{ regex: "^(\\.\\./)+(src|tools)/", allowTypeImports: true }] }],
    },
  },
  {
    files: [...TESTS, "**/*.js", "*.config.ts"],
    extends: [ts.configs.disableTypeChecked],
    rules: {
      "no-undef": "off",
      "@typescript-eslint/explicit-module-boundary-types": "off",
      "@typescript-eslint/explicit-function-return-type": "off",
    },
  },
);
