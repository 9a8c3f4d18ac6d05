// Text and the compendiums in; documents' data and a report out.

import { uniqBy } from "es-toolkit";
import { phrase, type Text } from "../rules/core/text";
import { buildActor, type ActorWithVehicles } from "./build/actor";
import { buildItems } from "./build/actor-items";
import { CopyCounter } from "./build/copy-limits";
import { DEFAULT_RULE_SETTINGS, type RuleSettings } from "./build/derive-actor";
import { withoutSubject, withSubject, type ImportJob } from "./build/job";
import { settingDifferencesOf } from "./build/setting-differences";
import { parseImport } from "./detect-format";
import type { CompendiumLibrary, DocumentSource, LibraryEntry } from "./match/library";
import { createMatcher } from "./match/matching";
import type { FolderSource, ParsedContents, ParsedFile, ParsedItem } from "./parsed-actor";

export type ImportReport = Pick<ImportJob, "warnings" | "unmatched">;

export interface ImportedDocuments extends ImportReport {
  households: (ActorWithVehicles & ImportReport)[];
  /** Those that belong to no actor, which the report is about. */
  items: DocumentSource[];
  folders: FolderSource[];
}

export interface Conversion extends ImportedDocuments {
  format: ParsedFile["format"];
  packs: (ImportedDocuments & { name: string; label: string; type: "Actor" | "Item" })[];
}

export interface ConvertOptions {
  library: CompendiumLibrary;
  say: ImportJob["say"];
  /** Whatever person the text holds is a player's character, even a stat block. */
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
  // Only an id from the file means anything outside an actor.
  return held.map(({ item, listing: { keepsakes } }) =>
    keepsakes?._id === item._id ? item : { ...item, _id: undefined },
  );
}

async function buildDocuments(
  contents: ParsedContents,
  newJob: () => ImportJob,
  asCharacter: boolean,
): Promise<ImportedDocuments> {
  const households: ImportedDocuments["households"] = [];
  for (const dossier of contents.dossiers) {
    const job = newJob();
    const type = asCharacter && dossier.type === "npc" ? "character" : dossier.type;
    const household = await buildActor({ ...dossier, type }, job);
    households.push({ ...household, warnings: job.warnings, unmatched: job.unmatched });
  }
  const job = newJob();
  const items: DocumentSource[] = [];
  for (const listing of contents.listings ?? []) items.push(...(await looseItemsOf(listing, job)));
  return { households, items, folders: contents.folders ?? [], warnings: job.warnings, unmatched: job.unmatched };
}

/** Indexing a library takes longer than reading most files. */
const matchers = new WeakMap<CompendiumLibrary, ImportJob["find"]>();

/** Throws a Refusal for bad input. */
export async function convertImport(
  text: string,
  { library, say, asCharacter = false }: ConvertOptions,
): Promise<Conversion> {
  const reading = parseImport(text);
  const find = matchers.get(library) ?? createMatcher(library.entries);
  matchers.set(library, find);
  const shared = { find, load: (entry: LibraryEntry) => library.load(entry), say, copies: new CopyCounter() };
  const newJob = (): ImportJob => ({ ...shared, warnings: [], unmatched: [], homeMade: [], unrated: [] });
  const world = await buildDocuments(reading, newJob, asCharacter);
  const packs: Conversion["packs"] = [];
  for (const { name, label, type, ...contents } of reading.packs ?? [])
    packs.push({ name, label, type, ...(await buildDocuments(contents, newJob, false)) });
  return { ...world, format: reading.format, packs, warnings: [...(reading.warnings ?? []), ...world.warnings] };
}

/** A report as sentences, each once. None begins with the name of the actor that they are shown under. */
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

/** The sentences of one cargo's reports, each after the name of whom it is about. */
export function namedReportLines(cargo: ImportedDocuments, settings: RuleSettings): Text[] {
  const ofActors = cargo.households.flatMap((household) => {
    const differences = settingDifferencesOf(household.basis, settings).map(({ text }) => text);
    return [...reportLines(household), ...differences].map((text) => withSubject(household.actor.name, text));
  });
  return [...reportLines(cargo), ...ofActors];
}

export function warningsOf(conversion: Conversion, settings = DEFAULT_RULE_SETTINGS): Text[] {
  return [conversion, ...conversion.packs].flatMap((cargo) => namedReportLines(cargo, settings));
}
