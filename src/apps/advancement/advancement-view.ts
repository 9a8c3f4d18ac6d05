// The Advance tab of a character's sheet, which shows what Karma can buy. It loads when the tab is first opened.

import type { ActorData } from "../../data/actors/character";
import { compareNames, formatNumber, localize } from "../../foundry/localize";
import { gradePrice, KARMA_PRICES, qualityPrice, type KarmaPrice } from "../../rules/advancement/costs";
import { trainingTimeOf } from "../../rules/advancement/purchase";
import { raiseOf } from "../../rules/advancement/ratings";
import { ATTRIBUTES, type Attribute } from "../../rules/character/attributes";
import { SKILLS, type Skill } from "../../rules/character/skills";
import { phrase, type Text } from "../../rules/core/text";
import { numberField, type Field } from "../common/fields";
import { registerTemplates, type Maybe } from "../common/templates";
import { viewOfLedger, type LedgerView } from "../gear/finances-view";
import type { CharacterView } from "../sheets/actor/character-view";
import { addedPurchases } from "./purchases";

registerTemplates(
  import.meta.glob<string>(["/templates/parts/advancement.hbs"], { query: "?raw", import: "default", eager: true }),
);

interface RaiseView extends Record<"from" | "maximum" | "karma", number> {
  trait: string;
  name: string;
  label: Text;
  time: Text;
  options: string;
  isHighest: boolean;
  isRefused: boolean;
}

interface AdvancementView extends Record<"karma" | "earned" | "spent", string> {
  fields: Field[];
  lists: { kind?: string; roll: string; title: string; rows: RaiseView[] }[];
  others: { id: string; label: string; time: Text; cost: Text }[];
  ledger: Maybe<LedgerView>;
}

function viewOfRaises(system: ActorData, ids: readonly (Attribute | Skill)[]): RaiseView[] {
  return ids.flatMap((trait) => {
    const { name, from, to, maximum, price, isOpen } = raiseOf(system, trait);
    if (!isOpen) return [];
    const [isHighest, { karma }, time] = [to > maximum, price, trainingTimeOf(price)];
    const isRefused = isHighest || karma > system.karma;
    const label = phrase("SR6.Advance.buy", { what: name, to, karma });
    // Leaving out `to` makes the dialog open, which says why the raise is refused and offers a waiver.
    const options = JSON.stringify(isRefused ? { trait } : { trait, to });
    return { trait, name: localize(name), from, maximum, karma, isHighest, isRefused, time, label, options };
  });
}

function viewOfOtherPurchases(view: CharacterView): AdvancementView["others"] {
  const { initiation, submersion } = view.system;
  // The qualities are null because their price depends on the quality.
  const prices: Record<string, KarmaPrice | null> = {
    "advance.specialization": KARMA_PRICES.specialization,
    "advance.expertise": KARMA_PRICES.expertise,
    "advance.knowledge": KARMA_PRICES.knowledge,
    "advance.language": KARMA_PRICES.knowledge,
    "advance.spell": KARMA_PRICES.spell,
    "advance.quality": null,
    "advance.buyOff": null,
    ...addedPurchases,
    "magic.initiate": gradePrice(initiation, initiation + 1, "months"),
    "matrix.submerge": gradePrice(submersion, submersion + 1, "weeks"),
  };
  const offered = ["advance", "initiation", "tasking"].flatMap((group) => view.group(group));
  return Object.entries(prices).flatMap(([id, price]) => {
    const time = trainingTimeOf(price ?? qualityPrice(0));
    const cost = price ? phrase("SR6.Advance.karma", { karma: price.karma }) : phrase("SR6.Advance.twice");
    return offered.filter((action) => action.id === id).map(({ label }) => ({ id, label, time, cost }));
  });
}

export function viewOfAdvancement(view: CharacterView): AdvancementView {
  const { system, unfolded } = view;
  const { karma, karmaSpent, parent } = system;
  const attributes = ATTRIBUTES.filter((id) => id !== "edge" || view.group("edge").length > 0);
  const skills = viewOfRaises(system, SKILLS).sort(compareNames);
  return {
    karma: formatNumber(karma),
    earned: formatNumber(karma + karmaSpent),
    spent: formatNumber(karmaSpent),
    fields: [numberField("system.karmaSpent", "SR6.Advance.spent", karmaSpent, "money")],
    lists: [
      { roll: "advance.attribute", title: "SR6.Advance.attributes", rows: viewOfRaises(system, attributes) },
      { kind: "skills", roll: "advance.skill", title: "SR6.Advance.skills", rows: skills },
    ],
    others: viewOfOtherPurchases(view),
    ledger: unfolded.has("karma") && viewOfLedger(parent, unfolded, "karma"),
  };
}
