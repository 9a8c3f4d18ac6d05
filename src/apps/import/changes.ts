// What an import will change of an actor that is there already.

import { isEqual } from "es-toolkit";
import { localize } from "../../foundry/localize";
import type { Merger } from "../../import/merge/actor";
import { FATES, isChange, type FigureChange, type ItemChange } from "../../import/merge/changes";
import { lastImportOf } from "../../import/merge/last-import";
import { phrase, type Text } from "../../rules/core/text";
import { checkField, selectField } from "../common/fields";
import { strangerWarning } from "./confirm-overwrite";
import { labelOf, worded } from "./field-labels";
import type { Overwrite } from "./input";

function viewOfFigure({ id, path, from, to, options }: FigureChange, label: string, root: string): object {
  const choices = options.map(({ side, value }) => ({
    value: side,
    label: localize(phrase(`SR6.Import.Side.${side}`, { value: worded(path, value) })),
  }));
  const chosen = options.find(({ value }) => isEqual(value, to));
  return {
    ...{ label, from: worded(path, from), to: worded(path, to) },
    field: chosen && { ...selectField(`${root}-${id}`, "", chosen.side, choices), label },
  };
}

function viewOfFigures(changes: readonly FigureChange[], root: string): object[] {
  const named = changes.flatMap((change) => {
    const label = labelOf(change.path);
    return label ? viewOfFigure(change, localize(label), root) : [];
  });
  const hasMore = changes.some((change) => isChange(change) && !labelOf(change.path));
  return hasMore ? [...named, { label: localize(phrase("SR6.Import.Figure.others")) }] : named;
}

function viewOfItem({ id, name: own, host, quantity, isTicked, figures }: ItemChange, root: string): object {
  const counted: Text = quantity === 1 ? own : phrase("SR6.Import.counted", { name: own, quantity });
  const name = localize(host ? phrase("SR6.Import.fitted", { name: counted, host }) : counted);
  return {
    ...{ name, figures: viewOfFigures(figures, root) },
    field: isTicked !== undefined && checkField(`${root}-${id}`, name, isTicked),
  };
}

function viewOfMerger(
  { actor, figures, items }: Merger,
  root: string,
): { name: string; figures: object[]; groups: object[] } {
  const groups = FATES.flatMap((fate) => {
    const own = items.filter((item) => item.fate === fate).map((item) => viewOfItem(item, root));
    return own.length > 0 ? { fate, label: `SR6.Import.Fate.${fate}`, items: own } : [];
  });
  return { name: actor.name, figures: viewOfFigures(figures, root), groups };
}

/** `root` begins the name of each control. */
export function viewOfChanges(overwrite: Overwrite, root: string): object {
  const { actor, merger } = overwrite;
  const isUnrecorded = !merger.isStranger && !lastImportOf(actor);
  return {
    ...viewOfMerger(merger, root),
    stranger: merger.isStranger && strangerWarning(overwrite),
    notes: [
      ...(isUnrecorded ? [phrase("SR6.Import.unrecorded", { name: actor.name })] : []),
      phrase(merger.changesAnything ? "SR6.Import.changes" : "SR6.Import.unchanged", { name: actor.name }),
    ],
    vehicles: merger.vehicles
      .flatMap(({ merger: own }) => (own ? viewOfMerger(own, root) : []))
      .filter(({ figures, groups }) => figures.length + groups.length > 0),
  };
}
