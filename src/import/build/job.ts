import * as v from "valibot";
import { phrase, type Text } from "../../rules/core/text";
import type { DocumentSource } from "../../rules/util/document-source";
import type { CopyCounter } from "../limits";
import type { CompendiumLibrary } from "../match/library";
import type { CompendiumMatch, MatchQuery } from "../match/matching";
import type { FieldValue, ParsedItem, PreservedFields } from "../parsed-actor";

/** An item, and what the file said of it. */
export interface BuiltItem {
  item: DocumentSource;
  listing: ParsedItem;
}

/** The lookups and the report for building one actor, or one loose item. */
export interface ImportJob {
  find(sought: MatchQuery): CompendiumMatch | undefined;
  load: CompendiumLibrary["load"];
  /** Puts a phrase into the user's language, for a name that is stored. */
  say(text: Text): string;
  /** Shared by all the jobs of one file. */
  copies: CopyCounter;
  warnings: Text[];
  /** The names of the items that no compendium has. */
  unmatched: string[];
  /**
   * The items that no compendium has, and the matched items for which the file gives no rating. `reportItemGaps` empties
   * both lists.
   */
  homeMade: BuiltItem[];
  unrated: DocumentSource[];
}

const ABOUT = "SR6.Import.about";

/** Prefixes a sentence with the name of its subject. */
export function withSubject(name: string, text: Text): Text {
  return name ? phrase(ABOUT, { name, text }) : text;
}

/** Removes the prefix that `withSubject` added, for a sentence that is already shown under that name. */
export function withoutSubject(name: string | undefined, line: Text): Text {
  const text = typeof line !== "string" && line.key === ABOUT && line.data?.name === name && line.data?.text;
  return typeof text === "object" ? text : line;
}

/** The file's values whose paths are in `table`. A value that fails its schema is reported and left out. */
export function validFields(
  { name, figures = {} }: { name: string; figures?: Record<string, FieldValue> },
  table: (path: string) => v.GenericSchema | undefined,
  { warnings }: ImportJob,
): [string, FieldValue][] {
  return Object.entries(figures).filter(([path, value]) => {
    const schema = table(path);
    if (!schema || value === undefined || value === "") return false;
    if (v.is(schema, value)) return true;
    warnings.push(withSubject(name, phrase("SR6.Import.Warning.figure", { path, value: String(value).slice(0, 40) })));
    return false;
  });
}

/** The preserved fields that are set, leaving out an id that Foundry would refuse. */
export function validPreservedFields({
  _id,
  img,
  folder,
  effects,
  ownership,
}: PreservedFields = {}): Partial<DocumentSource> {
  const id = _id && /^[a-z\d]{16}$/i.test(_id) ? _id : undefined;
  return Object.fromEntries(Object.entries({ _id: id, img, folder, effects, ownership }).filter(([, value]) => value));
}
