// Money and standing, as a character's sheet shows them.

import type { CharacterData } from "../../data/character";
import { estateOf } from "../../data/estate";
import { AugmentationData } from "../../data/items/augmentation";
import { gearOf } from "../../data/items/physical";
import { figure } from "../../foundry/localize";
import { ledgerOf, mayUndo, type Line } from "../../play/ledger";
import { clashesAmong } from "../../rules/gear/implants";
import { homeOf } from "../../rules/gear/lifestyle";
import { heatEffects, highestHeat } from "../../rules/social/heat";
import { phrase } from "../../rules/text";
import { numberField } from "../fields";

export function viewOfLedger(all: Line[]): object {
  const lines = all.map((line) => ({
    card: line.card.id,
    date: new Date(line.card.date).toLocaleDateString(game.i18n.lang),
    note: line.note,
    amount: phrase(`SR6.Ledger.${line.count}`, { signed: line.amount }),
    gain: line.amount > 0,
    mayUndo: mayUndo(line),
  }));
  return { lines };
}

export function viewOfEstate(system: CharacterData, showsLedger: boolean): object {
  const { nuyen, karma, reputation, heat, essenceLoss } = system._source;
  const estate = estateOf(system);
  const implants = gearOf(system.parent).flatMap((item: unknown) =>
    item instanceof AugmentationData && item.isInUse ? [{ name: item.parent.name, exclusive: item.exclusive }] : [],
  );
  return {
    nuyen: phrase("SR6.Money.nuyen", { amount: system.nuyen }),
    karma: figure(system.karma),
    funds: [
      numberField("system.nuyen", "SR6.Sheet.nuyen", nuyen, "money"),
      numberField("system.karma", "SR6.Sheet.karma", karma, "count"),
      numberField("system.essenceLoss.implants", "SR6.Sheet.implantLoss", essenceLoss.implants, "essence"),
      numberField("system.essenceLoss.other", "SR6.Sheet.otherLoss", essenceLoss.other, "essence"),
    ],
    ledger: showsLedger && viewOfLedger(ledgerOf(system.parent)),
    clashes: clashesAmong(implants),
    standing: [
      numberField("system.reputation", "SR6.Sheet.reputation", reputation, "modifier"),
      numberField("system.heat", "SR6.Sheet.heat", heat),
    ],
    home: homeOf(estate.lifestyles),
    isHunted: highestHeat([estate]) > 0,
    effects: heatEffects(highestHeat([estate])),
  };
}
