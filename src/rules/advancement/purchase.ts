// The parts that every advancement shares: it is paid for in Karma, and gets a line in the ledger.

import type { Action, ActionContext, Participant, Plan } from "../actions/action";
import { textOption, type OptionTable } from "../actions/options";
import {
  changeCount,
  freeLedgerLine,
  gainItem,
  registerSettablePaths,
  type Consequence,
  type StoredValue,
} from "../changes/consequence";
import type { Character } from "../character/character";
import { BEINGS, NO_NATURES } from "../character/nature";
import { phrase, refusal, type Text } from "../core/text";
import { payKarma } from "../gear/assets";
import { gradePrice, type KarmaPrice } from "./costs";

type AdvancingCharacter = Participant & { character: Character };

/** Spirits, sprites, vehicles and Matrix entities cannot advance, as their figures are derived from something else. */
export function canAdvance({ spirit, sprite, vehicle, construct }: Character & { construct?: unknown }): boolean {
  return !(spirit ?? sprite ?? vehicle ?? construct);
}

export function requireAdvancingCharacter(one: Participant): AdvancingCharacter {
  const { character, name } = one;
  if (!character || !canAdvance(character)) throw refusal("SR6.Cannot.advance", { name });
  return { ...one, character };
}

export const ADVANCEMENT_DEFAULTS = {
  group: "advance",
  by: BEINGS,
  to: NO_NATURES,
  test: null,
  isFor: canAdvance,
  audience: "quiet",
  whileHelpless: true,
} as const;

type Advancement<Own> = Partial<Omit<Action<NoInfer<Own>>, "plan">> & {
  options: Own;
  plan(context: ActionContext<NoInfer<Own>>, buyer: AdvancingCharacter): Plan;
};

/** Defines the action `advance.<name>`, whose plan is handed the character who advances. */
export function advancement<Own extends OptionTable>(name: string, own: Advancement<Own>): Action {
  const plan = (context: ActionContext<Own>): Plan => own.plan(context, requireAdvancingCharacter(context.actor));
  return { ...ADVANCEMENT_DEFAULTS, id: `advance.${name}`, label: phrase(`SR6.Advance.${name}`), ...own, plan };
}

export function trainingTimeOf({ training: { count, unit } }: KarmaPrice): Text {
  return phrase(`SR6.Advance.${unit}`, { count });
}

export function trainingDetails(price: KarmaPrice): Text[] {
  return price.training.count > 0 ? [phrase("SR6.Advance.training", { time: trainingTimeOf(price) })] : [];
}

/** What is learned or chosen, in the player's words. */
export const NAME_OPTION = textOption("SR6.Dialog.name");

export function requireName({ name }: { name?: string }): string {
  if (!name) throw refusal("SR6.Invalid.blank", { field: phrase(NAME_OPTION.label) });
  return name;
}

const setImprovable = registerSettablePaths(
  ...(["attributes.*.base", "skills.*.rank", "skills.*.specializations", "skills.*.expertise"] as const),
  ...(["level", "rating", "alchemical", "teacher"] as const),
);
export type ImprovablePath = Parameters<typeof setImprovable>[2];

/** Changes a stored value. `from` records the old value, because the price is right only for a change from that value. */
export function improveValue(
  uuid: string | null,
  path: ImprovablePath,
  from: StoredValue,
  to: StoredValue,
): Consequence {
  return setImprovable(path.replaceAll(".", "-"), uuid, path, to, { from });
}

export function learnItem({ uuid }: AdvancingCharacter, name: string, cargo: unknown): Consequence {
  return gainItem("learn", uuid, name, cargo);
}

/** Plans an advancement that is paid for in Karma. `note` says what is bought, on the card and in the ledger. */
export function planAdvancement(
  buyer: AdvancingCharacter,
  price: KarmaPrice,
  note: Text,
  changes: Consequence[],
  refusals: Text[] = [],
): Plan {
  const paid = payKarma(buyer, price.karma, note);
  return {
    details: [note, ...trainingDetails(price)],
    costs: [...(price.karma > 0 ? paid.costs : [freeLedgerLine(buyer, "karma", note)]), ...changes],
    refusals: [...refusals, ...paid.refusals],
  };
}

const PATHS = {
  initiation: { unit: "months", teaches: "metamagic" },
  submersion: { unit: "weeks", teaches: "echo" },
} as const;

interface NewGrade {
  path: keyof typeof PATHS;
  grade: number;
  /** Names the grade, on the card and in the ledger. */
  note: Text;
  /** The metamagic or echo that comes with the grade. `what` is its name together with any choice made for it. */
  lesson: { name: string; what: Text; cargo: unknown };
  refusals: Text[];
}

export function planNextGrade(actor: Participant, { path, grade, note, lesson, refusals }: NewGrade): Plan {
  const { unit, teaches } = PATHS[path];
  const { name, what, cargo } = lesson;
  const label = phrase("SR6.Magic.learns", { name: actor.name, what });
  const price = gradePrice(grade - 1, grade, unit);
  const paid = payKarma(actor, price.karma, note);
  const learned = gainItem(teaches, actor.uuid, name, cargo, label);
  const costs = [...paid.costs, ...changeCount("grade", actor, path, 1, note), learned];
  return { details: trainingDetails(price), costs, refusals: [...refusals, ...paid.refusals] };
}
