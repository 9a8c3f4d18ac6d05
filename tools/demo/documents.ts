import { createHash } from "node:crypto";

/** Foundry source data. It may be partial: Foundry fills in the rest. */
export interface DocumentSource {
  _id: string;
  [field: string]: unknown;
}

/** A document id that is the same in every build, such as `idOf("Actor", "Monica")`. */
export function idOf(documentName: string, ...names: (string | number)[]): string {
  return createHash("sha256")
    .update(JSON.stringify([documentName, ...names]))
    .digest("hex")
    .slice(0, 16);
}
