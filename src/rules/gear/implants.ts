import type { Action, Participant } from "../actions/action";
import { inflictBoxes, registerSettablePaths, setItemValue, type Consequence } from "../changes/consequence";
import type { Character } from "../character/character";
import { essenceAfter } from "../character/essence";
import { TRACKS } from "../character/monitors";
import { phrase, refusal, type Text } from "../core/text";
import type { TradeItem } from "../items/trade-item";
import { keysOf } from "../util/lists";
import { tradeBasics } from "./trade-item";

const GRADE_RULES = {
  standard: { essence: 1, price: 1, availability: 0 },
  used: { essence: 1.1, price: 0.5, availability: -1 },
  alphaware: { essence: 0.8, price: 1.2, availability: 1 },
  betaware: { essence: 0.7, price: 1.5, availability: 2 },
  deltaware: { essence: 0.5, price: 2.5, availability: 3 },
};
export type Grade = keyof typeof GRADE_RULES;
export const GRADES = keysOf(GRADE_RULES);

const BOXES_PER_ESSENCE = 3;

type ImplantFigures = Record<"essence" | "price" | "availability", number>;

/** Matches a grade's text to a known grade: "Alpha" is alphaware. Grades are free text, as other books have more of them. */
export function knownGrade(grade: string): Grade | undefined {
  return GRADES.find((id) => [id, id.replace("ware", "")].includes(grade.toLowerCase()));
}

export function gradeLabel(grade: string): Text {
  const id = knownGrade(grade);
  return id ? phrase(`SR6.Grade.${id}`) : grade;
}

/** An implant's Essence cost, price and Availability at a grade. An unknown grade counts as standard, and so changes nothing. */
export function atGrade({ essence, price, availability }: ImplantFigures, grade: string): ImplantFigures {
  const rule = GRADE_RULES[knownGrade(grade) ?? "standard"];
  return {
    essence: Math.round(1000 * essence * rule.essence) / 1000,
    price: Math.round(price * rule.price),
    availability: Math.max(0, availability + rule.availability),
  };
}

/** Refuses an implant that would not leave Essence above 0. */
export function refusalsForImplant(name: Text, character: Character | null, implant: string, cost: number): Text[] {
  if (!character || cost <= 0 || essenceAfter(character, cost) > 0) return [];
  return [phrase("SR6.Refusal.essence", { name, implant, cost, essence: character.essence.total })];
}

export interface ImplantExclusion {
  exclusive?: readonly string[];
  /** Set while a `combines` modifier is active. Two implants that have this set combine, unless its values are equal. */
  combines?: string;
}

/** A warning for each pair of implants that share a tag and do not combine. Only the larger of their bonuses counts. */
export function implantClashes(implants: readonly (ImplantExclusion & { name: string })[]): Text[] {
  return implants.flatMap((first, index) =>
    implants
      .slice(index + 1)
      .filter(({ exclusive }) => exclusive?.some((tag) => first.exclusive?.includes(tag)))
      .filter(({ combines }) => !combines || !first.combines || combines === first.combines)
      .map((second) => phrase("SR6.Fault.implantsClash", { first: first.name, second: second.name })),
  );
}

export function surgeryWounds(patient: Participant, essence: number): Consequence[] {
  // Floating-point error is rounded away first, so that a product such as 0.1 × 3 × 10 is not rounded up.
  const amount = Math.max(1, Math.ceil(Math.round(1000 * essence * BOXES_PER_ESSENCE) / 1000));
  return TRACKS.map((track) => inflictBoxes(`surgery-${track}`, patient, track, amount));
}

const setEssenceLoss = registerSettablePaths("essenceLoss.implants");

/** The action that installs an implant, or removes it. Removal gives no Essence back, but leaves an Essence hole. */
export function surgeryAction(goods: TradeItem): Action {
  const { name, uuid, implant } = goods;
  if (!implant) throw refusal("SR6.Invalid.noImplant", { name });
  const { essence, installed } = implant;
  return {
    ...tradeBasics("surgery", goods),
    label: phrase(installed ? "SR6.Trade.cutOut" : "SR6.Trade.implant", { name }),
    by: ["living", "dead"],
    whileHelpless: true,
    plan({ actor }) {
      const { implants = 0, hole = 0 } = actor.character?.essence ?? {};
      const costs = [...surgeryWounds(actor, essence), setItemValue("implant", uuid, "equipped", !installed)];
      if (installed) costs.push(setEssenceLoss("hole", actor.uuid, "essenceLoss.implants", implants + hole));
      const refusals = installed ? [] : refusalsForImplant(actor.name, actor.character, name, essence);
      const details = [phrase(installed ? "SR6.Detail.hole" : "SR6.Detail.essence", { essence })];
      return { details, costs, refusals };
    },
  };
}
