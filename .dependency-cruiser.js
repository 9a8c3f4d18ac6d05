// Which files of src/ may import which. docs/architecture.md gives the reasons.

/** The layers of src/, top first. */
const LAYERS = ["api", "apps", "documents", "play", "data", "dice", "foundry", "import", "rules"];

/** The folders of a layer that are its core. Any other folder is a subsystem, so a new one needs no line here. */
const CORE_FOLDERS = {
  apps: "archive|books|browser|card|common|dialog|enrichers|screen|settings|sheets|tracker",
  play: "actions|actors|cards|commit|secrets|statuses|turns",
  data: "actors|items",
  rules: "actions|changes|character|core|damage|dice|edge|exchange|items|reserves|settings|turns|util",
};

const SUBSYSTEMS = [
  ...Object.entries(CORE_FOLDERS).map(([layer, folders]) => `^src/${layer}/(?!(${folders})/)[^/]+/`),
  "^src/import/",
  "^src/[^/]+/subsystems\\.ts$",
];

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    {
      name: "no-cycles",
      comment: "Move what both files need into a third.",
      severity: "error",
      from: {},
      to: { circular: true },
    },
    {
      name: "core-imports-no-subsystem",
      comment: "Have the subsystem register itself with the core.",
      severity: "error",
      from: { pathNot: [...SUBSYSTEMS, "^src/main\\.ts$", "^src/api/"] },
      to: { path: SUBSYSTEMS },
    },
    ...LAYERS.map((layer, index) => ({
      name: `${layer}-imports-downward`,
      comment: "A layer imports code only from the layers below it.",
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: {
        path: ["^src/main\\.ts$", "^(preview|tools)/", ...LAYERS.slice(0, index).map((above) => `^src/${above}/`)],
        dependencyTypesNot: ["type-only"],
      },
    })),
  ],
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    exclude: ["node_modules", "\\.test\\.ts$", "/testing(\\.ts$|/)"],
  },
};
