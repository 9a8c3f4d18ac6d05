import * as v from "valibot";
import type { Action, Participant } from "../actions/action";
import { requireTargets } from "../actions/table-actions";
import { changeCount, changeStock, type Consequence } from "../changes/consequence";
import type { Character } from "../character/character";
import type { Modifier } from "../core/modifiers";
import { phrase, type Text } from "../core/text";
import { Verdict } from "../exchange/report";
import { registerResolver } from "../registry";
import { requireAssets, tableBasics, type Lifestyle } from "./assets";

/** The tax on a lifestyle with a real SIN. It shares a group with the SINner quality's modifier, so is not charged twice. */
const TAX: Modifier = { id: "tax", label: phrase("SR6.Part.tax"), target: "lifestyleCost", value: 10, group: "tax" };

/** The nuyen for each point of `lifestyleExtra`, as a modifier's value is too small to hold a sum of money. */
const NUYEN_A_POINT = 100;

export function livingCost({ price, taxed }: Pick<Lifestyle, "price" | "taxed">, character: Character | null): number {
  const surcharges = character?.modifiers.with(taxed ? [TAX] : []).parts("lifestyleCost") ?? [];
  const extra = NUYEN_A_POINT * (character?.modifiers.total("lifestyleExtra") ?? 0);
  const total = surcharges.reduce((cost, { value, ignored }) => (ignored ? cost : (cost * (100 + value)) / 100), price);
  return Math.max(0, Math.round(total) + extra);
}

/** The name of the most expensive lifestyle that is paid for. With none, the character lives on the street. */
export function currentLifestyleName(lifestyles: readonly Lifestyle[]): Text {
  const [best] = lifestyles.filter(({ months }) => months > 0).sort((a, b) => b.price - a.price);
  return best?.name ?? phrase("SR6.Lifestyle.street");
}

/** Charges one character for a month. If money is short, the most expensive lifestyle that they can afford is paid first. */
function settleMonth(tenant: Participant): { costs: Consequence[]; verdicts: Verdict[] } {
  const { id, name, character } = tenant;
  const { nuyen, lifestyles, upkeep } = requireAssets(tenant);
  const costs: Consequence[] = [];
  const verdicts: Verdict[] = [];
  let left = nuyen;
  const pay = (amount: number, what: Text): boolean => {
    if (amount > left) verdicts.push({ label: phrase("SR6.Verdict.unpaid", { name, what, amount }), tone: "failure" });
    if (amount > left) return false;
    left -= amount;
    costs.push(...changeCount(`${id}-${costs.length}`, tenant, "nuyen", -amount, phrase("SR6.Money.month", { what })));
    return true;
  };
  const renew = (home: Lifestyle): Lifestyle => {
    const isRenewed = home.months <= 1 && home.kept && pay(livingCost(home, character), home.name);
    const months = isRenewed ? 1 : Math.max(0, home.months - 1);
    const amount = months - home.months;
    if (amount !== 0) costs.push(changeStock("month", home.uuid, amount));
    return { ...home, months };
  };
  const after = lifestyles.toSorted((a, b) => b.price - a.price).map(renew);
  for (const { label, value } of upkeep) pay(value, label);
  verdicts.push({ label: phrase("SR6.Verdict.lives", { name, home: currentLifestyleName(after) }), tone: "neutral" });
  return { costs, verdicts };
}

const rentResolver = registerResolver("rent", v.array(Verdict), { verdicts: ({ facts }) => facts });

export const chargeRent: Action = {
  ...tableBasics("rent"),
  plan(context) {
    const months = requireTargets(context).map(settleMonth);
    const verdicts = months.flatMap((month) => month.verdicts);
    return { resolver: rentResolver(verdicts), costs: months.flatMap((month) => month.costs) };
  },
};
