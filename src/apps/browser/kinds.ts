// The browser's columns and filters for each kind of entry. A type that describes none gets the common columns.

import { actorTypes } from "../../rules/character/actor-types";
import { phrase } from "../../rules/core/text";
import {
  AVAILABILITY_COLUMN,
  choiceFacet,
  facet,
  kindFacet,
  numberColumn,
  PRICE_COLUMN,
  RATING_COLUMN,
  type BrowserColumn,
  type BrowserLocale,
  type Facet,
  type KindColumns,
} from "./columns";
import { ACTORS_KIND } from "./entries";
import { indexWordsAt } from "./index-values";

/** The kind whose tab shows the entries of all the other kinds. */
export const ALL_KINDS = "";

const COMMON = [RATING_COLUMN, AVAILABILITY_COLUMN, PRICE_COLUMN];

function namedIn(...prefixes: string[]): Facet["name"] {
  return (word, { name }) => name(word, ...prefixes);
}

const TYPE = facet("type", "SR6.Item.kind", ({ type }) => [type], namedIn("TYPES.Item", "TYPES.Actor"));

const actorKindOf: Facet["words"] = ({ system, type }) => [indexWordsAt(system, "kind")[0] ?? type];
const ACTOR_KIND = facet("kind", "SR6.Item.kind", actorKindOf, namedIn("SR6.NpcKind", "TYPES.Actor"));

const KINDS = new Map<string, KindColumns>();

export function addKind(kind: string, columns: KindColumns): void {
  KINDS.set(kind, columns);
}

addKind(ALL_KINDS, { order: 0, label: "SR6.Browser.everything", columns: [{ ...TYPE, fields: [] }] });
addKind("quality", {
  order: 260,
  facets: [kindFacet("SR6.QualityKind")],
  columns: [numberColumn("karma", "SR6.Sheet.karma")],
});
addKind("knowledge", { order: 270 });
addKind("language", { order: 280, facets: [choiceFacet("level", "SR6.Item.level", "SR6.Level")] });
addKind("status", { order: 310 });
addKind(ACTORS_KIND, {
  order: 1000,
  label: "SR6.Browser.actors",
  facets: [ACTOR_KIND, choiceFacet("metatype", "SR6.Sheet.metatype", "SR6.Metatype")],
  last: [
    numberColumn("professionalRating", "SR6.Browser.professionalRating", { hint: "SR6.Sheet.professionalRating" }),
  ],
});

export function facetsOf(kind: string): Facet[] {
  return KINDS.get(kind)?.facets ?? [];
}

export function columnsOf(kind: string): BrowserColumn[] {
  const { facets = [], columns = [], last = COMMON } = KINDS.get(kind) ?? {};
  return [...facets, ...columns, ...last];
}

export function nameOfKind(kind: string, { say, name }: BrowserLocale): string {
  const label = KINDS.get(kind)?.label;
  return label ? say(phrase(label)) : name(kind, "SR6.Section", "TYPES.Item", "TYPES.Actor");
}

export function sortKinds(kinds: ReadonlySet<string>): string[] {
  const orderOf = (kind: string): number => KINDS.get(kind)?.order ?? Number.MAX_SAFE_INTEGER;
  return [...kinds].sort().sort((a, b) => orderOf(a) - orderOf(b));
}

/**
 * The fields to request in a pack's index. Each path stops at a top-level key of `system`, because Foundry's server can throw
 * on a path through a non-object, such as a toxin's `damage`, which is a string.
 */
export function indexPaths(documentName: "Actor" | "Item"): string[] {
  const isActor = documentName === "Actor";
  const kinds = [...KINDS.keys()].filter((kind) => (kind === ACTORS_KIND || actorTypes.has(kind)) === isActor);
  const fields = new Set(kinds.flatMap(columnsOf).flatMap((column) => column.fields));
  const own = isActor ? ["flags.shadowrun6e", "system.legality"] : ["system.key", "system.reminder", "system.legality"];
  return [...own, ...[...fields].map((field) => `system.${field}`)];
}
