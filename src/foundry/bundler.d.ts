// Types for the Vite features in use. Vite's own types would pull in Node's.

declare module "*.scss";

interface ImportMeta {
  glob<Module>(patterns: string[], options: { query: string; import: string; eager: true }): Record<string, Module>;
}

// These two come from tools/build/corrections.ts.

declare module "virtual:corrections" {
  export const STEPS: import("../import/corrections/correction").ReleaseCorrections[];
}

/** A digest that changes whenever any value in the compendiums changes. */
declare const PACKS_DIGEST: string;
