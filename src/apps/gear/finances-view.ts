// Nuyen, Karma, the ledger, Reputation and Heat, as a character's sheet shows them.

import type { ActorData } from "../../data/actors/character";
import { assetsFromData } from "../../data/gear/assets";
import { AugmentationData } from "../../data/gear/augmentation";
import { gearOf } from "../../data/items/physical";
import { ledgerOf, type Ledger } from "../../data/ledger";
import { formatNumber } from "../../foundry/localize";
import { mayUndoLedgerLine } from "../../play/commit/ledger";
import { phrase } from "../../rules/core/text";
import { implantClashes } from "../../rules/gear/implants";
import { currentLifestyleName } from "../../rules/gear/lifestyle";
import { heatEffects, highestHeat } from "../../rules/social/heat";
import { numberField } from "../common/fields";

/** A year's ledger has thousands of lines, so the sheet shows this many more at a time. */
const LINES_PER_PAGE = 100;

/** The ledger's visible lines. `unfolded` holds the sheet's expanded sections, with one entry for each extra page. */
export function viewOfLedger(actor: Actor.Implementation, unfolded: ReadonlySet<string>, only?: Ledger): object {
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

export function viewOfFinances(system: ActorData, unfolded: ReadonlySet<string>): object {
  const { nuyen, karma, reputation, heat, essenceLoss } = system._source;
  const assets = assetsFromData(system);
  const implants = gearOf(system.parent).flatMap((item: unknown) =>
    item instanceof AugmentationData && item.isInUse ? [{ name: item.parent.name, ...item.exclusion }] : [],
  );
  return {
    nuyen: phrase("SR6.Money.nuyen", { amount: system.nuyen }),
    karma: formatNumber(system.karma),
    funds: [
      numberField("system.nuyen", "SR6.Sheet.nuyen", nuyen, "money"),
      numberField("system.karma", "SR6.Sheet.karma", karma, "count"),
      numberField("system.essenceLoss.implants", "SR6.Sheet.implantLoss", essenceLoss.implants, "essence"),
      numberField("system.essenceLoss.other", "SR6.Sheet.otherLoss", essenceLoss.other, "essence"),
    ],
    ledger: unfolded.has("ledger") && viewOfLedger(system.parent, unfolded),
    clashes: implantClashes(implants),
    standing: [
      numberField("system.reputation", "SR6.Sheet.reputation", reputation, "modifier"),
      numberField("system.heat", "SR6.Sheet.heat", heat),
    ],
    home: currentLifestyleName(assets.lifestyles),
    isHunted: highestHeat([assets]) > 0,
    effects: heatEffects(highestHeat([assets])),
  };
}
