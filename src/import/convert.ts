// Text and the compendiums in; documents' data and a report out.

import { uniqBy } from "es-toolkit";
import { phrase, type Text } from "../rules/core/text";
import { householdOf, type Household } from "./build/actor";
import { belongingsOf } from "./build/actor-items";
import { Copies } from "./build/copy-limits";
import { USUAL_SETTINGS, type Settings } from "./build/derive-actor";
import { about, without, type Job } from "./build/job";
import { differencesOf } from "./build/setting-differences";
import { read } from "./detect-format";
import type { Entry, Library, Source } from "./match/library";
import { matcherOver } from "./match/matching";
import type { Contents, FolderSource, Listing, Reading } from "./parsed-actor";

export type Report = Pick<Job, "warnings" | "unmatched">;

export interface Cargo extends Report {
  households: (Household & Report)[];
  /** Those that belong to no actor, which the report is about. */
  items: Source[];
  folders: FolderSource[];
}

export interface Conversion extends Cargo {
  format: Reading["format"];
  packs: (Cargo & { name: string; label: string; type: "Actor" | "Item" })[];
}

export interface Converter {
  library: Library;
  say: Job["say"];
  /** Whatever person the text holds is a player's character, even a stat block. */
  asCharacter?: boolean;
}

/** A vehicle among a world's loose items stays an item, so that it keeps its id and its folder. */
async function looseItemsOf(listing: Listing, job: Job): Promise<Source[]> {
  const find: Job["find"] = (sought) => {
    const match = job.find(sought);
    return match?.entry.type === "vehicle" ? undefined : match;
  };
  const type = listing.type === "vehicle" ? "gear" : listing.type;
  const { held } = await belongingsOf([{ ...listing, type }], { ...job, find });
  // Only an id from the file means anything outside an actor.
  return held.map(({ item, listing: { keepsakes } }) =>
    keepsakes?._id === item._id ? item : { ...item, _id: undefined },
  );
}

async function cargoOf(contents: Contents, newJob: () => Job, asCharacter: boolean): Promise<Cargo> {
  const households: Cargo["households"] = [];
  for (const dossier of contents.dossiers) {
    const job = newJob();
    const type = asCharacter && dossier.type === "npc" ? "character" : dossier.type;
    const household = await householdOf({ ...dossier, type }, job);
    households.push({ ...household, warnings: job.warnings, unmatched: job.unmatched });
  }
  const job = newJob();
  const items: Source[] = [];
  for (const listing of contents.listings ?? []) items.push(...(await looseItemsOf(listing, job)));
  return { households, items, folders: contents.folders ?? [], warnings: job.warnings, unmatched: job.unmatched };
}

/** Indexing a library takes longer than reading most files. */
const matchers = new WeakMap<Library, Job["find"]>();

/** Throws a Refusal for bad input. */
export async function convert(text: string, { library, say, asCharacter = false }: Converter): Promise<Conversion> {
  const reading = read(text);
  const find = matchers.get(library) ?? matcherOver(library.entries);
  matchers.set(library, find);
  const shared = { find, load: (entry: Entry) => library.load(entry), say, copies: new Copies() };
  const newJob = (): Job => ({ ...shared, warnings: [], unmatched: [], homeMade: [], unrated: [] });
  const world = await cargoOf(reading, newJob, asCharacter);
  const packs: Conversion["packs"] = [];
  for (const { name, label, type, ...contents } of reading.packs ?? [])
    packs.push({ name, label, type, ...(await cargoOf(contents, newJob, false)) });
  return { ...world, format: reading.format, packs, warnings: [...(reading.warnings ?? []), ...world.warnings] };
}

/** A report as sentences, each once. None begins with the name of the actor that they are shown under. */
export function linesOf({ warnings, unmatched, actor }: Report & { actor?: Source }): Text[] {
  const isOwn = (name: string): boolean => name === actor?.name && actor.type !== "character" && actor.type !== "npc";
  const names = [...new Set(unmatched)].filter((name) => !isOwn(name)).join(", ");
  const lines = [
    ...warnings.map((line) => without(actor?.name, line)),
    ...(unmatched.some(isOwn) ? [phrase("SR6.Import.Warning.unmatchedActor")] : []),
    ...(names ? [phrase("SR6.Import.Warning.unmatched", { names })] : []),
  ];
  return uniqBy(lines, (line) => JSON.stringify(line));
}

/** The sentences of one cargo's reports, each after the name of whom it is about. */
export function namedLinesOf(cargo: Cargo, settings: Settings): Text[] {
  const ofActors = cargo.households.flatMap((household) => {
    const differences = differencesOf(household.basis, settings).map(({ text }) => text);
    return [...linesOf(household), ...differences].map((text) => about(household.actor.name, text));
  });
  return [...linesOf(cargo), ...ofActors];
}

export function warningsOf(conversion: Conversion, settings = USUAL_SETTINGS): Text[] {
  return [conversion, ...conversion.packs].flatMap((cargo) => namedLinesOf(cargo, settings));
}
