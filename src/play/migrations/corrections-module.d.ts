// These two come from tools/build/corrections.ts.

declare module "virtual:corrections" {
  export const STEPS: import("../../import/corrections/correction").ReleaseCorrections[];
}

/** A digest that changes whenever any value in the compendiums changes. */
declare const PACKS_DIGEST: string;
