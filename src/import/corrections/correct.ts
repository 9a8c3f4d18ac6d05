// Finds the copies of corrected entries in an actor or an item, and corrects them.

import { isPlainObject } from "es-toolkit";
import { get, set } from "es-toolkit/compat";
import { PRINTED_STAT_TARGETS } from "../../rules/character/stat-block";
import type { DocumentSource } from "../../rules/util/document-source";
import { isIdle } from "../build/derive-actor";
import { addOnsOf, dropModifiers, isSource, knownFieldsOf } from "../build/item-data";
import { REMAINDER_ID } from "../build/remainder";
import { noteCorrections } from "../merge/corrected-values";
import { IMPORTED_AS } from "../merge/last-import";
import type { DataModelDefaults } from "../merge/values";
import { textAt } from "../parse/json-values";
import { identityOf, type Correction, type EntryPart, type ReleaseCorrections } from "./correction";
import { correctCopyFields, isAsReleased, type CorrectedCopy, type CorrectionContext, type Outcome } from "./fields";

export interface CorrectionSummary {
  /** The names of the entries whose copies were corrected. */
  corrected: Set<string>;
  /** The names of the copies that keep a user's edit, each prefixed with its owner's name. */
  kept: Set<string>;
}

type Corrector = (source: DocumentSource, summary?: CorrectionSummary) => DocumentSource;

interface Run extends CorrectionSummary {
  entries: ReadonlyMap<string, Correction>;
  models: DataModelDefaults;
}

/** Where a copy is: the names of its owners, and its actor. */
interface CopyLocation {
  names: string[];
  actor?: DocumentSource;
  isImported: boolean;
  /** The changes by the id of each copy, to be noted in the import record. */
  changes: [id: string, CorrectedCopy["changes"]][];
}

/** Matches a copy from a module's compendium. Only its author corrects it, even if it has the key of one of our entries. */
const FOREIGN = /^Compendium\.(?!shadowrun6e\.|world\.)/;

const IN_STAT_BLOCK: readonly string[] = ["attackRating", "damage", ...Object.values(PRINTED_STAT_TARGETS)];

function identityOfCopy(copy: DocumentSource): string {
  return identityOf(copy.type, textAt(copy, "system.key") || textAt(copy, "flags.shadowrun6e.key"));
}

/** Modifier targets that change another stat, each with that stat's target. `halfAgain` can limit any attribute or skill. */
const MOVED_BY: Partial<Record<string, string>> = {
  combines: "attribute.reaction",
  halfBoxes: "physicalMonitor",
  halfAgain: "skill.choice",
};

/**
 * Whether an import has fixed this total, so that a correction must not move it. An imported stat block's totals are all
 * final. A character's are final where the remainder item makes up a difference.
 */
function isReconciled(changed: string, { actor, isImported }: CopyLocation): boolean {
  const target = MOVED_BY[changed] ?? changed;
  if (!isImported || !actor || !get(actor, IMPORTED_AS)) return false;
  if (actor.type === "npc") return /^(attribute|skill)\./.test(target) || IN_STAT_BLOCK.includes(target);
  const remainder = actor.items?.find(({ _id }) => _id === REMAINDER_ID);
  return !!remainder && Object.values(knownFieldsOf(remainder).modifiers).some((one) => one.target === target);
}

/** An actor's items, or an item's add-ons. `isOwn` is false for an add-on bought separately, which is no part of the entry. */
function partsOf(copy: DocumentSource): (EntryPart & { isOwn: boolean })[] {
  if (copy.items) return copy.items.filter(isSource).map((item) => ({ id: item._id ?? "", item, isOwn: true }));
  return addOnsOf(copy).map(([id, { item, builtIn }]) => ({ id, item, isOwn: builtIn }));
}

/** Finds a part by id, or else by choice: a summoned spirit's powers and an import's built-in add-ons have ids of their own. */
function find(parts: EntryPart[], id: string, identity: string, choice: unknown): DocumentSource | undefined {
  const alike = parts.filter(({ item }) => identityOfCopy(item) === identity);
  return (alike.find((part) => part.id === id) ?? alike.find(({ item }) => !choice || item.system.choice === choice))
    ?.item;
}

function findPart(parts: EntryPart[], { id, item }: EntryPart): DocumentSource | undefined {
  return find(parts, id, identityOfCopy(item), item.system.choice);
}

function remove(copy: DocumentSource, gone: DocumentSource): void {
  const id = partsOf(copy).find(({ item }) => item === gone)?.id ?? "";
  if (copy.items) copy.items = copy.items.filter((item) => item !== gone);
  else if (isPlainObject(copy.system.addOns)) Reflect.deleteProperty(copy.system.addOns, id);
}

/** Takes away the parts that an entry has lost, and adds those that it has gained. */
function correctParts(copy: DocumentSource, { gained, lost }: Correction, context: CorrectionContext): Outcome {
  const outcome = { isChanged: false, isKept: false };
  for (const part of lost) {
    const own = partsOf(copy).filter(({ id, isOwn }) => isOwn && !gained.some((other) => other.id === id));
    const held = findPart(own, part);
    if (!held) continue;
    const holdsMore = partsOf(held).some(({ isOwn }) => !isOwn);
    if (holdsMore || !isAsReleased(held, part.item, context)) outcome.isKept = true;
    else {
      remove(copy, held);
      outcome.isChanged = true;
    }
  }
  // A summoned spirit gains no new optional power, as its summoner chose among those that there were.
  const wanted = gained.filter(({ item }) => !(item.system.optional && copy.system.summonable === false));
  const had = partsOf(copy);
  for (const { id, item } of wanted.filter((part) => !findPart(had, part) && !had.some((own) => own.id === part.id))) {
    const added = structuredClone(item);
    dropModifiers(added, context.isSettled);
    if (copy.items) copy.items.push(added);
    else set(copy.system, ["addOns", id], { mount: "", builtIn: true, item: added });
    outcome.isChanged = true;
  }
  return outcome;
}

/** The copies nested in a flag: a draft's purchases, and the vehicles that wait in a garage. */
function copiesIn(value: unknown): DocumentSource[] {
  if (isSource(value)) return [value];
  return value instanceof Object ? Object.values(value).flatMap(copiesIn) : [];
}

/** `listed` is the correction that the parent's entry has for this part. It takes priority over the part's own entry. */
function correctCopy(copy: DocumentSource, id: string, around: CopyLocation, run: Run, listed?: Correction): void {
  const isForeign = FOREIGN.test(textAt(copy, "_stats.compendiumSource"));
  const correction = listed ?? (isForeign ? undefined : run.entries.get(identityOfCopy(copy)));
  const place: CopyLocation = {
    ...around,
    names: [...around.names, copy.name],
    actor: copy.items ? copy : around.actor,
    isImported: around.isImported || get(copy, "flags.shadowrun6e.imported") === true,
  };
  const isSettled = (target: string): boolean => !isIdle(copy) && isReconciled(target, place);
  const context = { models: run.models, isListed: !!listed, isSettled };

  const parts = partsOf(copy);
  const own = parts.filter(({ isOwn }) => isOwn);
  const listings = new Map(
    correction?.parts.map((part) => [find(own, part.id, identityOf(part.before.type, part.key), part.choice), part]),
  );
  const lost = correction?.lost.map((part) => findPart(own, part)) ?? [];
  const gained = correction?.gained.map((part) => own.find((one) => one.id === part.id)?.item) ?? [];
  // A part that the parent gains or loses is not corrected from its own entry.
  for (const { id: partId, item } of parts)
    if (listings.has(item) || ![...lost, ...gained].includes(item))
      correctCopy(item, partId, place, run, listings.get(item));

  if (!correction) return;
  const figures = correctCopyFields(copy, correction, context);
  const outcomes = [figures, correctParts(copy, correction, { ...context, isListed: true })];
  place.changes.push([id, figures.changes]);
  if (outcomes.some(({ isChanged }) => isChanged)) run.corrected.add(correction.after.name);
  if (outcomes.some(({ isKept }) => isKept)) run.kept.add(place.names.join(": "));
}

function correctDocument(source: DocumentSource, names: string[], run: Run): void {
  const place: CopyLocation = { names, isImported: false, changes: [] };
  correctCopy(source, source._id ?? "", place, run);
  noteCorrections(source, place.changes, run.models);
  for (const flag of ["draft", "garage"])
    for (const copy of copiesIn(get(source, `flags.shadowrun6e.${flag}`)))
      correctDocument(copy, [...names, source.name], run);
}

/** Makes a function that returns a corrected copy of an actor or an item, and adds to `summary`. A second run changes nothing. */
export function createCorrector(steps: readonly ReleaseCorrections[], models: DataModelDefaults): Corrector {
  const identify = ({ before, key }: Correction): string => identityOf(before.type, key);
  const releases = steps.map(({ entries }) => new Map(entries.map((entry) => [identify(entry), entry])));
  return (source, summary = { corrected: new Set(), kept: new Set() }) => {
    const copy = structuredClone(source);
    for (const entries of releases) correctDocument(copy, [], { ...summary, entries, models });
    return copy;
  };
}
