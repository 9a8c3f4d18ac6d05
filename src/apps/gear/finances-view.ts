// The gear tab of a character's sheet: nuyen, Karma, the ledger and the items.

import { systemOf } from "../../data/items/models";
import { gearOf } from "../../data/items/physical";
import { ledgerOf, type Ledger } from "../../data/ledger";
import { formatNumber } from "../../foundry/localize";
import { mayUndoLedgerLine } from "../../play/commit/ledger";
import { phrase, type Text } from "../../rules/core/text";
import { implantClashes } from "../../rules/gear/implants";
import { numberField, type Field } from "../common/fields";
import type { Maybe } from "../common/templates";
import { CharacterView } from "../sheets/actor/character-view";
import type { ActionView, ItemSection } from "../sheets/actor/row-types";

/** A year's ledger has thousands of lines, so the sheet shows this many more at a time. */
const LINES_PER_PAGE = 100;

export interface LedgerView {
  lines: { card: string; date: string; note: Text; amount: Text; gain: boolean; mayUndo: boolean }[];
  older: Maybe<{ fold: string; label: Text }>;
}

interface GearTabView {
  nuyen: Text;
  karma: string;
  actions: ActionView[];
  funds: Maybe<Field[]>;
  ledger: Maybe<LedgerView>;
  clashes: Text[];
  sections: ItemSection[];
}

/** The ledger's visible lines. `unfolded` holds the sheet's expanded sections, with one entry for each extra page. */
export function viewOfLedger(actor: SR6Actor, unfolded: ReadonlySet<string>, only?: Ledger): LedgerView {
  const all = ledgerOf(actor).filter(({ count }) => count === (only ?? count));
  const pages = 1 + [...unfolded].filter((fold) => fold.startsWith("ledger-")).length;
  const dates = new Intl.DateTimeFormat(game.i18n.lang);
  const lines = all.slice(0, pages * LINES_PER_PAGE).map((line) => ({
    card: line.card,
    date: dates.format(line.date),
    note: line.note,
    amount: phrase(`SR6.Ledger.${line.count}`, { signed: line.amount }),
    gain: line.amount > 0,
    mayUndo: mayUndoLedgerLine(actor, line),
  }));
  const count = all.length - lines.length;
  return { lines, older: count > 0 && { fold: `ledger-${pages}`, label: phrase("SR6.Ledger.older", { count }) } };
}

export function viewOfGearTab(view: CharacterView): GearTabView {
  const { system, unfolded } = view;
  const { nuyen, karma, essenceLoss } = system.stored;
  const implants = gearOf(system.parent).flatMap(({ parent }) => {
    const implant = systemOf(parent, "augmentation");
    return implant?.isInUse ? [{ name: parent.name, ...implant.exclusion }] : [];
  });
  return {
    nuyen: phrase("SR6.Money.nuyen", { amount: system.nuyen }),
    karma: formatNumber(system.karma),
    actions: view.group("money"),
    funds: view.isEditing && [
      numberField("system.nuyen", "SR6.Sheet.nuyen", nuyen, "money"),
      numberField("system.karma", "SR6.Sheet.karma", karma, "count"),
      numberField("system.essenceLoss.implants", "SR6.Sheet.implantLoss", essenceLoss.implants, "essence"),
      numberField("system.essenceLoss.other", "SR6.Sheet.otherLoss", essenceLoss.other, "essence"),
    ],
    ledger: unfolded.has("ledger") && viewOfLedger(system.parent, unfolded),
    clashes: implantClashes(implants),
    sections: view.sectionsOn("gear"),
  };
}
