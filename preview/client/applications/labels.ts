import { game } from "../core/index.ts";

/** The name of a document's subtype in the user's language, or else the name of its kind. */
export function typeLabel(documentName: string, type: unknown): string {
  if (typeof type !== "string" || type === "base") return documentName.replace(/\B[A-Z]/g, " $&");
  const key = `TYPES.${documentName}.${type}`;
  return game.i18n.has(key) ? game.i18n.localize(key) : type;
}
