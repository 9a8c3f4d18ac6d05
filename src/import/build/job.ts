import { omit, pickBy } from "es-toolkit";
import * as v from "valibot";
import { phrase, type Text } from "../../rules/core/text";
import { valueSchemaOf } from "../../rules/items/field-schemas";
import { fieldAt } from "../../rules/items/field-values";
import type { Fields } from "../../rules/items/fields";
import type { DocumentSource } from "../../rules/util/document-source";
import type { CopyCounter } from "../limits";
import type { CompendiumLibrary } from "../match/library";
import type { CompendiumMatch, MatchQuery } from "../match/matching";
import type { FieldValue, ParsedActor, ParsedItem, PreservedFields } from "../parsed-actor";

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
  /** The items that no compendium has, and the matched items that the file gives no rating. `reportItemGaps` empties both. */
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

export function warnOfValue(job: ImportJob, name: string, path: string, value: FieldValue): void {
  const warning = phrase("SR6.Import.Warning.figure", { path, value: String(value).slice(0, 40) });
  job.warnings.push(withSubject(name, warning));
}

/** The file's values for these fields. A value that Foundry would reject is reported and left out. */
export function validFields(parsed: ParsedActor | ParsedItem, fields: Fields, job: ImportJob): [string, FieldValue][] {
  return Object.entries(parsed.figures ?? {}).filter(([path, value]) => {
    const field = fieldAt(fields, path);
    if (!field || value === undefined || value === "") return false;
    if (v.is(valueSchemaOf(field), value)) return true;
    warnOfValue(job, parsed.name, path, value);
    return false;
  });
}

/** The preserved fields that are set, except the token, which is merged with ours. */
export function validPreservedFields(preserved: PreservedFields = {}): Partial<DocumentSource> {
  return pickBy(omit(preserved, ["prototypeToken"]), Boolean);
}
