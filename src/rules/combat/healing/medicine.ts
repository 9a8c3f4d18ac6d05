// Medkits and slap patches: gear that is used on someone.

import type { Action, Circumstances, Participant, Plan } from "../../actions/action";
import { setting } from "../../changes/consequence";
import { phrase } from "../../core/text";
import { doseOf, dosing } from "../affliction";
import { usingUp, type Stock } from "../stock";
import type { Substance } from "../substance";
import { ending, imposing } from "../victim";
import { mending, patientIn, traumaPatch, treatment } from "./healing";

export const USES = [
  "",
  "medkit",
  "medkitSupplies",
  "firstAidKit",
  "traumaPatch",
  "stimPatch",
  "tranqPatch",
  "antidotePatch",
  "reagents",
  "lodge",
  "focusFormula",
] as const;

const STIM_SECONDS = 600;

function substanceOf({ name }: Stock, power: number, crashStun = 0): Substance {
  const effects = { statuses: [], modifiers: [] };
  return {
    name,
    drug: false,
    speed: 0,
    power,
    damage: "stun",
    duration: { seconds: 0, count: 0, lessBody: false, dice: 0 },
    ...effects,
    crash: { stun: crashStun, length: 1, ...effects },
  };
}

type Spent = ReturnType<typeof usingUp>;

/** A medkit's refills, if any are carried, and how many of the sets that it came with are gone. */
interface Supplies {
  spare?: Stock;
  used?: number;
}

/** A refill is taken first, which leaves the medkit ready for the next time. */
function usingSupplies({ uuid, name, quantity }: Stock, { spare, used = 0 }: Supplies): Spent {
  if (spare) return usingUp(spare);
  if (used >= quantity) return { costs: [], refusals: [phrase("SR6.Refusal.noSupplies", { name })] };
  const label = phrase("SR6.Consequence.ownSupplies", { name });
  return { costs: [{ ...setting("supplies", uuid, "suppliesUsed", used + 1), label }], refusals: [] };
}

/** The action as the item's own. */
function asUseOf(stock: Stock, action: Action, spent: Spent = { costs: [], refusals: [] }): Action {
  return {
    ...action,
    id: `item.${stock.id}`,
    label: stock.name,
    img: stock.img,
    group: "item",
    plan(circumstances) {
      const { costs = [], refusals = [], ...plan } = action.plan(circumstances);
      return { ...plan, costs: [...costs, ...spent.costs], refusals: [...refusals, ...spent.refusals] };
    },
  };
}

function patch(
  stock: Stock,
  plan: (patient: ReturnType<typeof patientIn>, medic: Participant) => Partial<Plan>,
): Action {
  const planned = (circumstances: Circumstances): Plan => ({
    kind: "plain",
    ...plan(patientIn(circumstances), circumstances.actor),
  });
  return asUseOf(stock, { ...traumaPatch, draws: 0, plan: planned }, usingUp(stock));
}

function stimPatch(stock: Stock, rating: number): Action {
  return patch(stock, (patient, medic) => {
    const sequel = { ...doseOf(medic, substanceOf(stock, 0, rating + 1)), stage: "crash" };
    const boxes = Math.min(rating, patient.character.monitors.stun.damage);
    const high = { status: "dosed", cause: sequel.substance.name, seconds: rating * STIM_SECONDS, sequel };
    return {
      costs: [...(boxes > 0 ? [mending("stim", patient, "stun", boxes)] : []), imposing("high", patient, high)],
      refusals: boxes > 0 || patient.inscrutable ? [] : [phrase("SR6.Refusal.unharmed", { name: patient.name })],
    };
  });
}

export function medicineActions(
  use: (typeof USES)[number],
  stock: Stock,
  rating: number,
  supplies: Supplies = {},
): Action[] {
  switch (use) {
    case "medkit":
      return [
        {
          ...asUseOf(stock, treatment("medkit"), usingSupplies(stock, supplies)),
          usual: { level: rating },
          plansTest: true,
        },
      ];
    case "firstAidKit":
      return [{ ...asUseOf(stock, treatment("firstAid")), terms: ["track"] }];
    case "traumaPatch":
      return [asUseOf(stock, traumaPatch, usingUp(stock))];
    case "stimPatch":
      return [stimPatch(stock, rating)];
    case "tranqPatch":
      return [dosing(stock, substanceOf(stock, rating))];
    case "antidotePatch":
      return [patch(stock, (patient) => ({ costs: [ending("antidote", patient, "poisoned")] }))];
    default:
      return [];
  }
}
