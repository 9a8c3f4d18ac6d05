// Medkits and slap patches: gear that is used on someone.

import { defineAction, type Action, type ActionContext, type Participant, type Plan } from "../../actions/action";
import { mergePlans } from "../../actions/action-base";
import { addStatus, healBoxes, registerSettablePaths, removeStatus, type Payment } from "../../changes/consequence";
import { phrase } from "../../core/text";
import { doseAction, doseOf } from "../../damage/affliction";
import type { Substance } from "../../damage/substance";
import { spendStock, type Stock } from "../../items/stock";
import { MEDKIT_OPTIONS, patientIn, traumaPatch, treatmentAction, type Patient } from "./healing";

export const GEAR_USES = [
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
type GearUse = (typeof GEAR_USES)[number];

const STIM_SECONDS = 600;

const setSuppliesUsed = registerSettablePaths("suppliesUsed");

function substanceOf({ name }: Stock, power: number, crashStun = 0): Substance {
  const effects = { statuses: [], modifiers: [] };
  const duration = { seconds: 0, count: 0, lessBody: false, dice: 0 };
  const crash = { stun: crashStun, length: 1, ...effects };
  return { name, drug: false, speed: 0, power, damage: "stun", duration, ...effects, crash };
}

/** A medkit's supplies: `spare` is the stock of refills, if any, and `used` counts the medkit's own sets that are gone. */
interface Supplies {
  spare?: Stock;
  used?: number;
}

/** Uses one set of medkit supplies. A refill is used before the medkit's own, which leaves the medkit ready for the next time. */
function spendSupplies({ uuid, name, quantity }: Stock, { spare, used = 0 }: Supplies): Payment {
  if (spare) return spendStock(spare);
  if (used >= quantity) return { costs: [], refusals: [phrase("SR6.Refusal.noSupplies", { name })] };
  const label = phrase("SR6.Consequence.ownSupplies", { name });
  return { costs: [{ ...setSuppliesUsed("supplies", uuid, "suppliesUsed", used + 1), label }], refusals: [] };
}

/** Makes a general action into an item's own: it takes the item's id, name and image, and the costs of using the item. */
function asItemAction(stock: Stock, action: Action, spent: Plan = {}): Action {
  const plan: Action["plan"] = (context) => mergePlans(action.plan(context), spent);
  return { ...action, id: `item.${stock.id}`, label: stock.name, img: stock.img, group: "item", plan };
}

function slapPatchAction(stock: Stock, plan: (patient: Patient, medic: Participant) => Plan): Action {
  const planned = (context: ActionContext): Plan => plan(patientIn(context), context.actor);
  return asItemAction(stock, { ...traumaPatch, draws: 0, plan: planned }, spendStock(stock));
}

function stimPatch(stock: Stock, rating: number): Action {
  return slapPatchAction(stock, (patient, medic) => {
    const sequel = { ...doseOf(medic, substanceOf(stock, 0, rating + 1)), stage: "crash" };
    const boxes = Math.min(rating, patient.character.monitors.stun.damage);
    const high = { status: "dosed", cause: sequel.substance.name, seconds: rating * STIM_SECONDS, sequel };
    return {
      costs: [...(boxes > 0 ? [healBoxes("stim", patient, "stun", boxes)] : []), addStatus("high", patient, high)],
      refusals: boxes > 0 || patient.inscrutable ? [] : [phrase("SR6.Refusal.unharmed", { name: patient.name })],
    };
  });
}

export function medicineActions(use: GearUse, stock: Stock, rating: number, supplies: Supplies = {}): Action[] {
  switch (use) {
    case "medkit": {
      const action = asItemAction(stock, treatmentAction("medkit"), spendSupplies(stock, supplies));
      return [defineAction({ ...action, options: MEDKIT_OPTIONS, usual: { level: rating }, plansTest: true })];
    }
    case "firstAidKit":
      return [{ ...asItemAction(stock, treatmentAction("firstAid")), options: { track: MEDKIT_OPTIONS.track } }];
    case "traumaPatch":
      return [asItemAction(stock, traumaPatch, spendStock(stock))];
    case "stimPatch":
      return [stimPatch(stock, rating)];
    case "tranqPatch":
      return [doseAction(stock, substanceOf(stock, rating))];
    case "antidotePatch":
      return [slapPatchAction(stock, (patient) => ({ costs: [removeStatus("antidote", patient, "poisoned")] }))];
    default:
      return [];
  }
}
