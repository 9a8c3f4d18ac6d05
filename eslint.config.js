import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

/** The layers of src/, top first. A layer imports only from those below it; types may come from anywhere. */
const LAYERS = ["apps", "documents", "play", "data", "dice", "foundry", "import", "rules"];

/** Subsystems build on the exchange, never the reverse. */
const SUBSYSTEMS = ["combat", "gear", "magic", "matrix", "vehicles", "social", "reserves"];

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

const forbidImports = (folders) => ({
  "@typescript-eslint/no-restricted-imports": [
    "error",
    {
      patterns: [
        {
          regex: `^(\\.\\./)+(${folders.join("|")})(/|$)`,
          allowTypeImports: true,
          message: "Imports point down the layers: see docs/architecture.md.",
        },
      ],
    },
  ],
});

const ASK_KNOWLEDGE =
  "The world holds the GM's secrets: ask play/knowledge.ts. For what only a GM sees, or the user owns, disable this with the reason.";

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
      "@typescript-eslint/explicit-function-return-type": [
        "error",
        // A data model's type is inferred from the function that makes its schema.
        {
          allowExpressions: true,
          allowedNames: [
            "schema",
            "improvableSchema",
            "commonSchema",
            "physicalSchema",
            ...[
              "spellEffect",
              "spell",
              "ritual",
              "preparation",
              "adept",
              "critter",
              "scaled",
              "mentor",
              "metamagic",
            ].map((name) => `${name}Schema`),
            "receiptsSchema",
            "stepsSchema",
            "exchangeSchema",
            "replySchema",
            "languageSchema",
            "ammoSchema",
            "toxinSchema",
            "explosiveSchema",
            "statusesSchema",
            "postedSchema",
            "traitsSchema",
            "qualitySchema",
            "gearSchema",
            "accessorySchema",
            "augmentationSchema",
            "fakeIdSchema",
            "sinSchema",
            "licenseSchema",
            "lifestyleSchema",
            "contactSchema",
            "factionSchema",
            "personaFields",
            ...["persona", "icon", "defenseAttributes", "offsets", "echo"].map((name) => `${name}Schema`),
          ],
        },
      ],
    },
  },
  ...LAYERS.map((layer, index) => ({
    files: [`src/${layer}/**/*.ts`],
    ignores: TESTS,
    rules: forbidImports(["main", "api", "preview", "tools", ...LAYERS.slice(0, index)]),
  })),
  { files: ["src/rules/exchange/**/*.ts"], ignores: TESTS, rules: forbidImports(SUBSYSTEMS) },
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
      "no-restricted-syntax": ["error", { selector: "Identifier[name='everyActor']", message: ASK_KNOWLEDGE }],
    },
  },
  { files: ["preview/**/*.ts"], rules: forbidImports(["src", "tools"]) },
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
