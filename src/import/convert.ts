// The importer's entry point: turns a text and the compendiums into document data and a report.

import { uniqBy } from "es-toolkit";
import { phrase, type Text } from "../rules/core/text";
import type { DocumentSource } from "../rules/util/document-source";
import { buildActor, type ActorWithVehicles } from "./build/actor";
import { buildItems } from "./build/actor-items";
import { DEFAULT_RULE_SETTINGS, type RuleSettings } from "./build/derive-actor";
import { withoutSubject, withSubject, type ImportJob } from "./build/job";
import { settingDifferencesOf } from "./build/setting-differences";
import { parseImport } from "./detect-format";
import { CopyCounter } from "./limits";
import type { CompendiumLibrary, LibraryEntry } from "./match/library";
import { createMatcher } from "./match/matching";
import type { FolderSource, ParsedContents, ParsedFile, ParsedItem } from "./parsed-actor";

export type ImportReport = Pick<ImportJob, "warnings" | "unmatched">;

export type ImportedActor = ActorWithVehicles & ImportReport;

export interface ImportedDocuments extends ImportReport {
  imports: ImportedActor[];
  /** Items that belong to no actor. The report on this object is about them, as each actor has its own. */
  items: DocumentSource[];
  folders: FolderSource[];
}

export interface Conversion extends ImportedDocuments {
  format: ParsedFile["format"];
  packs: (ImportedDocuments & { name: string; label: string; type: "Actor" | "Item" })[];
}

interface ConvertOptions {
  library: CompendiumLibrary;
  say: ImportJob["say"];
  /** Imports every person in the text as a player character, even from a stat block. */
  asCharacter?: boolean;
}

/** A vehicle among a world's loose items stays an item, so that it keeps its id and its folder. */
async function looseItemsOf(listing: ParsedItem, job: ImportJob): Promise<DocumentSource[]> {
  const find: ImportJob["find"] = (sought) => {
    const match = job.find(sought);
    return match?.entry.type === "vehicle" ? undefined : match;
  };
  const type = listing.type === "vehicle" ? "gear" : listing.type;
  const { held } = await buildItems([{ ...listing, type }], { ...job, find });
  // An item outside an actor keeps its id only if the id came from the file.
  return held.map(({ item, listing: own }) => (own.preserved?._id === item._id ? item : { ...item, _id: undefined }));
}

async function buildDocuments(contents: ParsedContents, newJob: () => ImportJob): Promise<ImportedDocuments> {
  const imports: ImportedActor[] = [];
  for (const parsed of contents.actors) {
    const job = newJob();
    const imported = await buildActor(parsed, job);
    imports.push({ ...imported, warnings: job.warnings, unmatched: job.unmatched });
  }
  const job = newJob();
  const items: DocumentSource[] = [];
  for (const listing of contents.listings ?? []) items.push(...(await looseItemsOf(listing, job)));
  return { imports, items, folders: contents.folders ?? [], warnings: job.warnings, unmatched: job.unmatched };
}

/** Cached, because indexing a library takes longer than reading most files. */
const matchers = new WeakMap<CompendiumLibrary, ImportJob["find"]>();

/** Throws a Refusal for bad input. */
export async function convertImport(text: string, { library, say, asCharacter }: ConvertOptions): Promise<Conversion> {
  const file = parseImport(text);
  for (const parsed of file.actors) if (asCharacter && parsed.type === "npc") parsed.type = "character";
  const find = matchers.get(library) ?? createMatcher(library.entries);
  matchers.set(library, find);
  const shared = { find, load: (entry: LibraryEntry) => library.load(entry), say, copies: new CopyCounter() };
  const newJob = (): ImportJob => ({ ...shared, warnings: [], unmatched: [], homeMade: [], unrated: [] });
  const world = await buildDocuments(file, newJob);
  const packs: Conversion["packs"] = [];
  for (const { name, label, type, ...contents } of file.packs ?? [])
    packs.push({ name, label, type, ...(await buildDocuments(contents, newJob)) });
  return { ...world, format: file.format, packs, warnings: [...(file.warnings ?? []), ...world.warnings] };
}

/** A report as sentences, without repeats. They are shown under the actor's name, so none begins with that name. */
export function reportLines({ warnings, unmatched, actor }: ImportReport & { actor?: DocumentSource }): Text[] {
  const isOwn = (name: string): boolean => name === actor?.name && actor.type !== "character" && actor.type !== "npc";
  const names = [...new Set(unmatched)].filter((name) => !isOwn(name)).join(", ");
  const lines = [
    ...warnings.map((line) => withoutSubject(actor?.name, line)),
    ...(unmatched.some(isOwn) ? [phrase("SR6.Import.Warning.unmatchedActor")] : []),
    ...(names ? [phrase("SR6.Import.Warning.unmatched", { names })] : []),
  ];
  return uniqBy(lines, (line) => JSON.stringify(line));
}

/** The sentences of all the reports on these documents. An actor's sentences begin with its name. */
export function namedReportLines(documents: ImportedDocuments, settings: RuleSettings): Text[] {
  const ofActors = documents.imports.flatMap((imported) => {
    const differences = settingDifferencesOf(imported.basis, settings).map(({ text }) => text);
    return [...reportLines(imported), ...differences].map((text) => withSubject(imported.actor.name, text));
  });
  return [...reportLines(documents), ...ofActors];
}

export function warningsOf(conversion: Conversion, settings = DEFAULT_RULE_SETTINGS): Text[] {
  return [conversion, ...conversion.packs].flatMap((documents) => namedReportLines(documents, settings));
}
