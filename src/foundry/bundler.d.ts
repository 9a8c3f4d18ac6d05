// What Vite adds to a module. Its own types would bring Node's with them.

declare module "*.scss";

interface ImportMeta {
  glob<Module>(patterns: string[], options: { query: string; import: string; eager: true }): Record<string, Module>;
}

// These two come from tools/build/corrections.ts.

declare module "virtual:corrections" {
  export const STEPS: import("../import/corrections/correction").ReleaseCorrections[];
}

/** It changes with any figure of the compendiums. */
declare const PACKS_DIGEST: string;
