// The edits that the builder's controls make to a draft.

import { requireGM } from "../../foundry/documents";
import { localizeKey } from "../../foundry/localize";
import { draftEntryOf } from "../../play/creation/draft-entries";
import { draftModelOf } from "../../play/creation/draft-model";
import { installDraftEntry } from "../../play/creation/mod-parents";
import type { DraftEntry, StoredDraft } from "../../play/creation/stored-draft";
import { SKILLS } from "../../rules/character/skills";
import { phrase, refusal } from "../../rules/core/text";
import { isOneOf } from "../../rules/util/lists";
import { parseSpecialization } from "../sheets/actor/specializations";
import { parseItemChoice } from "../sheets/item/choice-fields";
import { OTHER_SPECIALIZATION } from "./controls";

function entryAt({ entries }: StoredDraft, id: string | undefined): DraftEntry {
  const entry = entries.find(({ source }) => source._id === id);
  if (!entry) throw refusal("SR6.Builder.gone");
  return entry;
}

/** Splits a control's path into the object that it starts from (an item's source, or the draft) and the path within it. */
function locate(stored: StoredDraft, path: string): [StoredDraft | DraftEntry["source"], string] {
  const [root, id, ...rest] = path.split(".");
  return root === "entry" ? [entryAt(stored, id).source, rest.join(".")] : [stored, path];
}

function specialize({ plan }: StoredDraft, skill: string | undefined, index: number, typed: string): void {
  if (!isOneOf(SKILLS, skill)) return;
  const field = typed ? [typed === OTHER_SPECIALIZATION ? "" : parseSpecialization(typed)] : [];
  const spending = plan.skills[skill];
  spending.specializations = [...new Set(spending.specializations.toSpliced(index, 1, ...field))];
}

/** Sets an item's mod parent or its typed choice. Both need the prepared item, and not just the draft's entry. */
function setOnItem(stored: StoredDraft, entry: DraftEntry, isHost: boolean, value: string): void {
  const model = draftModelOf(stored);
  const system = model.systemOf(entry);
  if (system && isHost) installDraftEntry(stored, model, entry, system, value);
  else if (system) entry.source.system.choice = parseItemChoice(system, value);
}

export function setDraftValue(stored: StoredDraft, path: string, value: string | number | boolean): void {
  const [root, id, index] = path.split(".");
  if (path.endsWith("name") && value === "") throw refusal("SR6.Invalid.blank", { field: phrase("SR6.Sheet.name") });
  if (root === "specialization") specialize(stored, id, Number(index), String(value));
  else if (root === "host" || path.endsWith(".choice"))
    setOnItem(stored, entryAt(stored, id), root === "host", String(value));
  else foundry.utils.setProperty(...locate(stored, path), value);
  if (path.endsWith(".bonded")) entryAt(stored, id).source.system.active = value;
}

export function stepDraftValue(stored: StoredDraft, { path = "", by, min, max }: DOMStringMap): void {
  const [source, rest] = locate(stored, path);
  const value = Number(foundry.utils.getProperty(source, rest)) + Number(by);
  foundry.utils.setProperty(source, rest, Math.clamp(value, Number(min), Number(max)));
}

/** Adds a contact, knowledge skill or language (the first is native). Returns the name of the field for naming it. */
export function addHandwrittenItem({ entries }: StoredDraft, type: string): string {
  const isFirst = !entries.some(({ source }) => source.type === type);
  const system =
    { contact: { connection: 1, loyalty: 1 }, language: { level: isFirst ? "native" : "basic" } }[type] ?? {};
  const entry = draftEntryOf({ type, name: localizeKey(`TYPES.Item.${type}`), system });
  entries.push(entry);
  return `entry.${entry.source._id}.name`;
}

export function toggleWaiver({ plan }: StoredDraft, id: string): void {
  requireGM();
  plan.waived = plan.waived.includes(id) ? plan.waived.filter((other) => other !== id) : [...plan.waived, id];
}
