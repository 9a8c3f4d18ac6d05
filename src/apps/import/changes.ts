// The preview of the changes that an import will make to an existing actor, and their confirmation.

import { isEqual } from "es-toolkit";
import { localize } from "../../foundry/localize";
import type { MergeResult } from "../../import/merge/actor";
import { isChange, ITEM_FATES, type FieldChange, type ItemChange, type ItemFate } from "../../import/merge/changes";
import { lastImportOf } from "../../import/merge/last-import";
import { phrase, type Text } from "../../rules/core/text";
import { confirm } from "../common/confirm";
import { checkField, selectField, type Field } from "../common/fields";
import { formatImportedValue, importedFieldLabel } from "./field-labels";
import { overwriteOf, type ImportInput, type ImportOverwrite } from "./input";

interface FieldChangeView {
  label: string;
  from?: string;
  to?: string;
  /** The choice between the sides, if there is a conflict. */
  field?: Field;
}

interface ItemChangeView {
  name: string;
  figures: FieldChangeView[];
  field: Field | false;
}

interface MergeView {
  name: string;
  figures: FieldChangeView[];
  groups: { fate: ItemFate; label: string; items: ItemChangeView[] }[];
}

export type ChangesView = MergeView & { stranger: Text | false; notes: Text[]; vehicles: MergeView[] };

function viewOfFigure({ id, path, from, to, options }: FieldChange, label: string, root: string): FieldChangeView {
  const choices = options.map(({ side, value }) => ({
    value: side,
    label: localize(phrase(`SR6.Import.Side.${side}`, { value: formatImportedValue(path, value) })),
  }));
  const chosen = options.find(({ value }) => isEqual(value, to));
  const field = chosen && { ...selectField(`${root}-${id}`, "", chosen.side, choices), label };
  return { label, from: formatImportedValue(path, from), to: formatImportedValue(path, to), field };
}

function viewOfFigures(changes: readonly FieldChange[], root: string): FieldChangeView[] {
  const named = changes.flatMap((change) => {
    const label = importedFieldLabel(change.path);
    return label ? viewOfFigure(change, localize(label), root) : [];
  });
  const hasMore = changes.some((change) => isChange(change) && !importedFieldLabel(change.path));
  return hasMore ? [...named, { label: localize(phrase("SR6.Import.Figure.others")) }] : named;
}

function viewOfItem({ id, name: own, host, quantity, isTicked, figures }: ItemChange, root: string): ItemChangeView {
  const counted: Text = quantity === 1 ? own : phrase("SR6.Import.counted", { name: own, quantity });
  const name = localize(host ? phrase("SR6.Import.fitted", { name: counted, host }) : counted);
  const field = isTicked !== undefined && checkField(`${root}-${id}`, name, isTicked);
  return { name, figures: viewOfFigures(figures, root), field };
}

function viewOfMerge({ actor, figures, items }: MergeResult, root: string): MergeView {
  const groups = ITEM_FATES.flatMap((fate) => {
    const own = items.filter((item) => item.fate === fate).map((item) => viewOfItem(item, root));
    return own.length > 0 ? { fate, label: `SR6.Import.Fate.${fate}`, items: own } : [];
  });
  return { name: actor.name, figures: viewOfFigures(figures, root), groups };
}

/** The template data of the changes to one actor. `root` is the prefix of each control's name. */
export function viewOfChanges(overwrite: ImportOverwrite, root: string): ChangesView {
  const { actor, merger } = overwrite;
  const isUnrecorded = !merger.isStranger && !lastImportOf(actor);
  return {
    ...viewOfMerge(merger, root),
    stranger: merger.isStranger && differentCharacterWarning(overwrite),
    notes: [
      ...(isUnrecorded ? [phrase("SR6.Import.unrecorded", { name: actor.name })] : []),
      phrase(merger.changesAnything ? "SR6.Import.changes" : "SR6.Import.unchanged", { name: actor.name }),
    ],
    vehicles: merger.vehicles
      .flatMap(({ merger: own }) => (own ? viewOfMerge(own, root) : []))
      .filter(({ figures, groups }) => figures.length + groups.length > 0),
  };
}

function differentCharacterWarning({ actor, name }: ImportOverwrite): Text {
  return phrase("SR6.Import.stranger", { name, own: actor.name });
}

/** Returns whether the import may go ahead. The user is asked only if an existing actor would change. */
export async function confirmOverwrite(inputs: readonly ImportInput[]): Promise<boolean> {
  const overwrites = inputs
    .flatMap((input) => input.places.flatMap((_, index) => overwriteOf(input, index) ?? []))
    .filter(({ merger }) => merger.changesAnything);
  if (overwrites.length === 0) return true;
  const names = overwrites.flatMap(({ actor, merger }) => (merger.isStranger ? [] : actor.name));
  return confirm(
    phrase("SR6.Import.title"),
    ...overwrites.filter(({ merger }) => merger.isStranger).map(differentCharacterWarning),
    ...(names.length > 0 ? [phrase("SR6.Import.overwrite", { names: names.join(", ") })] : []),
    phrase("SR6.Import.anyway"),
  );
}
