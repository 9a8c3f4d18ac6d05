import { join } from "node:path";

/** Where each part of a build lies. */
export interface Layout {
  systemDir: string;
  clientDir: string;
  cliDir: string;
  worldFile: string;
  /** The compendiums, for `convert`. */
  libraryFile: string;
}

export function layoutOf(dist: string): Layout {
  return {
    systemDir: join(dist, "system"),
    clientDir: join(dist, "preview"),
    cliDir: join(dist, "cli"),
    libraryFile: join(dist, "cli", "library.json"),
    worldFile: join(dist, "demo", "world.json"),
  };
}
