// Corrects the fields of one copy of a compendium entry. Each field that still has its released value takes the new value.

import { isEqual, isPlainObject, omit, pick, pickBy } from "es-toolkit";
import { get } from "es-toolkit/compat";
import type { MovementRates } from "../../rules/character/character";
import type { DocumentSource } from "../../rules/util/document-source";
import { moveIn } from "../formats/stat-blocks/derived-table";
import { setSourceValue, type DataModelDefaults } from "../merge/values";
import { textAt } from "../parse/json-values";
import type { Correction } from "./correction";
import { correctList, correctModifiers, type CorrectedValue, type Fields, type Sides } from "./lists";

/** Fields that play changes or an owner chooses. An entry only gives their starting values, so they are never corrected. */
const STATE =
  /^(quantity|equipped|active|bonded|choice|grade|force|level|edge|monitors|ammo\.(value|type)|ward\.used|matrix\.(?!rating$).*)$/;

/** The facts about a copy's owner that decide which of its fields may be corrected. */
export interface CorrectionContext {
  models: DataModelDefaults;
  /** True if a stat block gives the copy's rating, so that no user has chosen it. */
  isListed: boolean;
  /** Whether an import has made this total match its file. */
  isSettled: (target: string) => boolean;
}

function withDefaults(own: unknown, blank: unknown): unknown {
  if (!isPlainObject(own) || !isPlainObject(blank)) return own === undefined ? blank : own;
  const fields = Object.keys({ ...blank, ...own });
  return Object.fromEntries(fields.map((field) => [field, withDefaults(own[field], blank[field])]));
}

/** The document without its parts, and with the default for each field that it lacks because its release had no such field. */
export function withModelDefaults({ name, type, system }: DocumentSource, models: DataModelDefaults): DocumentSource {
  const own = models.complete({ name, type, system: structuredClone(omit(system, ["addOns", "tallies", "ledger"])) });
  const whole = withDefaults(own.system, models.blank(type));
  return { name, type, system: isPlainObject(whole) ? whole : {} };
}

/** Cached, because filling in defaults creates an item, which is slow, and a world has many copies of one entry. */
const filledSides = new WeakMap<Correction, [before: DocumentSource, after: DocumentSource]>();

/** A rating is corrected only where an entry gets one or loses it. */
function isState(path: string, { before, after }: Sides<unknown>, { isListed }: CorrectionContext): boolean {
  return path === "rating" ? !isListed && before !== null && after !== null : STATE.test(path);
}

function modifiersIn(value: unknown): Record<string, Fields> {
  const entries = Object.entries(isPlainObject(value) ? value : {});
  return Object.fromEntries(entries.flatMap(([id, one]) => (isPlainObject(one) ? [[id, one]] : [])));
}

/** The corrected entry, except that anything which would move a total that an import has reconciled keeps its released value. */
function withSettledTotals(before: DocumentSource, after: DocumentSource, context: CorrectionContext): DocumentSource {
  const isSettled = ({ target, on, situation }: Fields): boolean =>
    !situation && (!on || on === "self") && context.isSettled(String(target));
  const [old, corrected] = [modifiersIn(before.system.modifiers), modifiersIn(after.system.modifiers)];
  const modifiers = { ...pickBy(corrected, (one) => !isSettled(one)), ...pickBy(old, isSettled) };
  const own = pick(before.system, ["essence", "defenseRating"].filter(context.isSettled));
  return { ...after, system: { ...after.system, ...own, ...("modifiers" in after.system && { modifiers }) } };
}

/** If a correction moves an entry's movement from its notes into `move`, a copy gets the movement that its own notes give. */
function withNotedMove({ before, after, held }: Sides<DocumentSource>): DocumentSource {
  const noted = ({ system }: DocumentSource): MovementRates | undefined => moveIn([textAt(system, "biography")]).move;
  const move = isEqual(noted(before), after.system.move) && noted(held);
  return move ? { ...after, system: { ...after.system, move } } : after;
}

function correctValue(path: string, sides: Sides<unknown>, whole: Sides<DocumentSource>): CorrectedValue<unknown> {
  const { before, after, held } = sides;
  if (path === "modifiers")
    return correctModifiers({ before: modifiersIn(before), after: modifiersIn(after), held: modifiersIn(held) });
  if (!Array.isArray(before) || !Array.isArray(after) || !Array.isArray(held))
    return isEqual(held, before) ? { value: after, isKept: false } : { value: held, isKept: true };
  // A field that a user has edited must not start to follow the rating, as that would replace the typed value.
  const isUnedited = (row: unknown): boolean => {
    const figure = path === "perRating" ? String(row) : textAt(row, "path");
    const own: unknown = get(whole.held.system, figure);
    return [whole.before, whole.after].some(({ system }) => isEqual(get(system, figure), own));
  };
  return correctList({ before, after, held }, ["perRating", "ratingTable"].includes(path) ? isUnedited : undefined);
}

export type Outcome = Record<"isChanged" | "isKept", boolean>;

export interface CorrectedCopy extends Outcome {
  /** The entry before and after, and then the copy before and after. */
  changes: [from: DocumentSource, to: DocumentSource][];
}

/** Changes `copy` in place, but not its parts. */
export function correctCopyFields(copy: DocumentSource, change: Correction, context: CorrectionContext): CorrectedCopy {
  const filled = (source: DocumentSource): DocumentSource => withModelDefaults(source, context.models);
  const [before, wanted] = filledSides.get(change) ?? [filled(change.before), filled(change.after)];
  filledSides.set(change, [before, wanted]);
  // A new field is often no more than its default.
  if (isEqual(before, wanted) && change.before.img === change.after.img)
    return { isChanged: false, isKept: false, changes: [] };
  const whole = { before, after: withSettledTotals(before, wanted, context), held: filled(copy) };
  let [isChanged, isKept] = [false, !isEqual(whole.after, wanted)];

  const walk = (path: string, sides: Sides<unknown>): void => {
    const { before: old, after, held } = sides;
    if (isEqual(old, after) || isEqual(held, after) || isState(path, sides, context)) return;
    if (path !== "modifiers" && isPlainObject(old) && isPlainObject(after) && isPlainObject(held)) {
      for (const field of Object.keys({ ...old, ...after }))
        walk(path ? `${path}.${field}` : field, { before: old[field], after: after[field], held: held[field] });
      return;
    }
    const outcome = correctValue(path, sides, whole);
    isKept ||= outcome.isKept;
    if (isEqual(outcome.value, held)) return;
    setSourceValue(copy, path, outcome.value);
    isChanged = true;
  };
  walk("", { before: before.system, after: withNotedMove(whole).system, held: whole.held.system });

  // An item's custom name or picture is kept without a report. An actor's are also its tokens', and so are never corrected.
  for (const field of copy.items ? [] : ["name", "img"]) {
    if (copy[field] !== change.before[field] || copy[field] === change.after[field]) continue;
    copy[field] = change.after[field];
    isChanged = true;
  }
  const changes: CorrectedCopy["changes"] = [[before, whole.after]];
  if (isChanged) changes.push([whole.held, filled(copy)]);
  return { isChanged, isKept, changes };
}

/** Whether a copy has the figures of this item, whatever its state. */
export function isAsReleased(copy: DocumentSource, item: DocumentSource, context: CorrectionContext): boolean {
  const isSame = (path: string, before: unknown, held: unknown): boolean => {
    if (isState(path, { before, after: held, held }, context)) return true;
    if (!isPlainObject(before) || !isPlainObject(held)) return isEqual(before, held);
    const fields = Object.keys({ ...before, ...held });
    return fields.every((field) => isSame(path ? `${path}.${field}` : field, before[field], held[field]));
  };
  // A summoned spirit's optional power is no longer optional.
  const figuresOf = (one: DocumentSource): Fields => omit(withModelDefaults(one, context.models).system, ["optional"]);
  return isSame("", figuresOf(item), figuresOf(copy));
}
