// How an attack is made: what each choice does to its dice, rating, damage and cost.

import * as v from "valibot";
import type { ActionContext } from "../actions/action";
import { checkboxOption, numberOption, oneOfOption, PROMINENT, selectOption } from "../actions/options";
import { RARE_THRESHOLD, sharedOptions } from "../actions/roll-options";
import type { Character } from "../character/character";
import { strikingStrength } from "../character/cyberlimbs";
import { statusLevel } from "../character/statuses";
import { partIf, totalOf, type Part } from "../core/breakdown";
import { ANY_TEST, type RollContext } from "../core/modifiers";
import { phrase, type Text } from "../core/text";
import { chosenBoost } from "../edge/boosts";
import type { Declaration } from "../exchange/declaration";
import { stockOption } from "../items/stock";
import { registerResolver } from "../registry";
import { strengthBonus } from "../settings/optional-rules";
import { FIRING_MODES, type Weapon } from "./weapon";

/** Every option of an attack. A weapon offers those that suit it. */
export const ATTACK_OPTIONS = {
  mode: { ...selectOption("SR6.Dialog.mode", PROMINENT), schema: v.picklist(FIRING_MODES) },
  payload: stockOption("SR6.Option.toxin", []),
  ...RARE_THRESHOLD,
  ...sharedOptions("range"),
  calledShot: checkboxOption("SR6.Dialog.calledShot"),
  trip: checkboxOption("SR6.Dialog.trip"),
  offHand: checkboxOption("SR6.Dialog.offHand"),
  twoWeapons: checkboxOption("SR6.Dialog.twoWeapons"),
  unaware: checkboxOption("SR6.Dialog.unaware"),
  ...sharedOptions("alone"),
  intercept: checkboxOption("SR6.Dialog.intercept"),
  quickDraw: checkboxOption("SR6.Dialog.quickDraw"),
  chop: checkboxOption("SR6.Dialog.chop"),
  allergen: checkboxOption("SR6.Dialog.allergen"),
  /** The radius of full auto fire, in metres. */
  radius: numberOption("SR6.Dialog.radius", "level"),
  spray: oneOfOption("SR6.Dialog.spray", ["wobbling", "sweeping"], "SR6.Spray", { blank: "SR6.Spray.straight" }),
  /** The Structure of what the target is behind, or of what is attacked. */
  barrier: numberOption("SR6.Dialog.barrier"),
  ...sharedOptions("distance", "against"),
};
export type AttackContext = ActionContext<typeof ATTACK_OPTIONS>;

/** The effect of one choice, such as a firing mode or a Called Shot, on an attack. */
interface Tactic {
  label: Text;
  dice?: number;
  rating?: number;
  damage?: number;
  minors?: number;
}

interface Tactics {
  dice: Part[];
  rating: Part[];
  damage: Part[];
  extraMinors: number;
  rounds: number;
  /** Whether the attack is burst fire or full auto. */
  isAutomatic: boolean;
  split: Declaration["split"];
  tags: string[];
  details: Text[];
  /** Selects the modifiers that shape how the attack is made, whatever its range. */
  roll: RollContext;
}

const FIRING_MODE_RULES = {
  SS: { rounds: 1, rating: 0, damage: 0 },
  SA: { rounds: 2, rating: -2, damage: 1 },
  BF: { rounds: 4, rating: -4, damage: 2 },
  wide: { rounds: 4, rating: -2, damage: 1 },
  FA: { rounds: 10, rating: -6, damage: 0 },
};
const SPRAYS = { wobbling: { rating: 2, damage: -1 }, sweeping: { rating: 4, damage: -3 } };
const CALLED_SHOT = { dice: -4, damage: 2, minors: 1 };
const FULL_COVER = 4;
const RATING_PER_METRE = -2;

export function tacticsOf(character: Character, weapon: Weapon, inHand: boolean, context: AttackContext): Tactics {
  const { options, targets, house, group = [] } = context;
  const { calledShot, trip, spray, barrier, radius = 1, twoWeapons, intercept, quickDraw, ticks } = options;
  const { modifiers } = character;
  const boost = chosenBoost(options);
  const chosen = options.mode ?? weapon.modes[0] ?? "SS";
  // A burst at two targets is a wide burst.
  const mode = chosen === "BF" && targets.length === 2 ? "wide" : chosen;
  const oneRoll = mode === "FA" || weapon.kind === "spray";
  const attacks = oneRoll ? 1 : Math.max(1, targets.length);
  const isMultiple = (attacks > 1 && mode !== "wide") || twoWeapons === true;
  const cover = statusLevel(character, "cover");
  const bonus = strengthBonus(strikingStrength(character, ticks));
  const { rounds, ...firing } = FIRING_MODE_RULES[mode];
  const roll = { tags: [ANY_TEST, "attack", inHand ? "attack.melee" : "attack.ranged", weapon.id], ticks };
  // For recoil compensation, each half of a wide burst counts as semi-auto.
  const aids = mode === "SS" ? [] : modifiers.parts(`recoil.${mode === "wide" ? "SA" : mode}`, roll);
  const aid = aids.find(({ ignored, value }) => !ignored && value > 0);
  const eased = Math.min(aid?.value ?? 0, -firing.rating);
  const recoilLeft = -firing.rating - eased;
  const spread = RATING_PER_METRE * (radius - 1);
  const strength = phrase("SR6.Attribute.strength");

  const tactics: (Tactic | false | undefined)[] = [
    mode !== "SS" && { label: phrase(`SR6.Mode.${mode}`), ...firing },
    aid && { label: aid.label, rating: eased },
    mode === "FA" && radius > 1 && { label: phrase("SR6.Tactic.radius", { radius }), rating: spread },
    house.strengthRecoil && mode !== "SS" && bonus > 0 && { label: strength, rating: Math.min(bonus, recoilLeft) },
    house.strengthDamage && inHand && bonus > 0 && { label: strength, damage: bonus },
    spray && { label: phrase(`SR6.Spray.${spray}`), ...SPRAYS[spray] },
    calledShot && { label: phrase("SR6.Dialog.calledShot"), ...CALLED_SHOT, ...boost?.attack?.calledShot },
    !!boost?.attack?.damage && { label: boost.label, damage: boost.attack.damage },
    trip && inHand && { label: phrase("SR6.Dialog.trip"), damage: -2, minors: 1 },
    intercept && inHand && { label: phrase("SR6.Dialog.intercept"), minors: 1 },
    quickDraw && { label: phrase("SR6.Tactic.quickDraw"), minors: modifiers.cause("quickDraw", roll) ? 0 : 1 },
    isMultiple && { label: phrase("SR6.Tactic.multiple"), minors: 1 },
    cover > 0 && { label: phrase("SR6.Tactic.fromCover"), minors: boost?.attack?.minorsFromCover ?? 1 },
    !!barrier &&
      targets.length > 0 && { label: phrase("SR6.Tactic.barrier", { barrier }), damage: -Math.ceil(barrier / 2) },
    group.length > 0 && { label: phrase("SR6.Part.group", { count: group.length + 1 }), rating: group.length },
  ];
  const used = tactics.filter((tactic) => !!tactic);
  const parts = (field: keyof Omit<Tactic, "label">): Part[] =>
    used.flatMap((tactic) => partIf(tactic.label, tactic[field]));
  const ways = attacks * (twoWeapons ? 2 : 1);
  const tags = {
    aimed: true,
    calledMelee: calledShot && inHand && (weapon.category === "blade" || weapon.specialization === "blades"),
    fullCover: cover >= FULL_COVER && !inHand,
    multipleRanged: isMultiple && !inHand,
  };
  return {
    dice: parts("dice"),
    rating: parts("rating"),
    damage: parts("damage"),
    extraMinors: totalOf(parts("minors")),
    rounds: mode === "wide" ? rounds : rounds * attacks,
    isAutomatic: chosen === "BF" || chosen === "FA",
    split: ways > 1 ? { ways, times: boost?.attack?.splitPoolTimes ?? 1 } : undefined,
    tags: Object.entries(tags).flatMap(([tag, holds]) => (holds ? [`attack.${tag}`] : [])),
    details: used.map(({ label }) => label),
    roll,
  };
}

/** The hole that a Damage Value makes in a barrier, in centimetres. */
export function holeIn(structure: number, damage: number): number {
  if (damage * 2 < structure) return 0;
  return damage * 2 === structure ? 1 : 2 + Math.max(0, damage - structure);
}

/** Resolves hacking through a barrier with an axe or a hammer. The hole's size is in centimetres. */
export const breachResolver = registerResolver("breach", v.object({ structure: v.number(), damage: v.number() }), {
  verdicts({ facts: { structure, damage } }, { hits }) {
    if ((damage + hits) * 2 < structure) return [{ tone: "failure", label: phrase("SR6.Attack.noHole") }];
    return [{ tone: "success", label: phrase("SR6.Attack.hole", { size: damage + hits < structure ? 5 : 10 }) }];
  },
});
