// How an attack is made: what each choice does to its dice, rating, damage and cost.

import type { ActionContext } from "../actions/action";
import type { Character } from "../character/character";
import { strikingStrength } from "../character/cyberlimbs";
import { statusLevel } from "../character/statuses";
import { partIf, totalOf, type Part } from "../core/breakdown";
import { phrase, type Text } from "../core/text";
import type { Declaration } from "../exchange/declaration";
import { strengthBonus } from "../settings/optional-rules";
import { FIRING_MODE_RULES } from "./ammunition";
import { attackRollContext, type Weapon } from "./weapon";

/** The effect of one choice, such as a firing mode or a Called Shot, on an attack. */
interface Tactic {
  label: Text;
  dice?: number;
  rating?: number;
  damage?: number;
  minors?: number;
}

export interface Tactics {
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
}

const SPRAYS = { wobbling: { rating: 2, damage: -1 }, sweeping: { rating: 4, damage: -3 } };
const FULL_COVER = 4;
const RATING_PER_METRE = -2;
const VITALS_DAMAGE = 3;

export function tacticsOf(character: Character, weapon: Weapon, inHand: boolean, context: ActionContext): Tactics {
  const { options, targets, house, group = [] } = context;
  const { boost, calledShot, trip, spray, barrier, radius = 1, twoWeapons, intercept, quickDraw } = options;
  const chosen = options.mode ?? weapon.modes[0] ?? "SS";
  // A burst at two targets is a wide burst.
  const mode = chosen === "BF" && targets.length === 2 ? "wide" : chosen;
  const oneRoll = mode === "FA" || weapon.kind === "spray";
  const attacks = oneRoll ? 1 : Math.max(1, targets.length);
  const isMultiple = (attacks > 1 && mode !== "wide") || twoWeapons === true;
  const cover = statusLevel(character, "cover");
  const might = strengthBonus(strikingStrength(character, options.ticks));
  const { rounds, ...firing } = FIRING_MODE_RULES[mode];
  const occasion = attackRollContext(weapon, inHand, options);
  // For recoil compensation, each half of a wide burst counts as semi-auto.
  const aid = character.modifiers
    .parts(`recoil.${mode === "wide" ? "SA" : mode}`, occasion)
    .find(({ ignored, value }) => !ignored && value > 0);
  const eased = Math.min(aid?.value ?? 0, -firing.rating);

  const tactics: (Tactic | false | undefined)[] = [
    mode !== "SS" && { label: phrase(`SR6.Mode.${mode}`), ...firing },
    aid && { label: aid.label, rating: eased },
    mode === "FA" &&
      radius > 1 && { label: phrase("SR6.Tactic.radius", { radius }), rating: RATING_PER_METRE * (radius - 1) },
    house.strengthRecoil &&
      mode !== "SS" &&
      might > 0 && { label: phrase("SR6.Attribute.strength"), rating: Math.min(might, -firing.rating - eased) },
    house.strengthDamage && inHand && might > 0 && { label: phrase("SR6.Attribute.strength"), damage: might },
    spray && { label: phrase(`SR6.Spray.${spray}`), ...SPRAYS[spray] },
    calledShot && {
      label: phrase("SR6.Dialog.calledShot"),
      dice: boost === "shank" ? -2 : -4,
      damage: boost === "vitals" ? 0 : 2,
      minors: 1,
    },
    boost === "vitals" && { label: phrase("SR6.Boost.vitals"), damage: VITALS_DAMAGE },
    trip && inHand && { label: phrase("SR6.Dialog.trip"), damage: -2, minors: 1 },
    intercept && inHand && { label: phrase("SR6.Dialog.intercept"), minors: 1 },
    quickDraw && {
      label: phrase("SR6.Tactic.quickDraw"),
      minors: character.modifiers.cause("quickDraw", occasion) ? 0 : 1,
    },
    isMultiple && { label: phrase("SR6.Tactic.multiple"), minors: 1 },
    cover > 0 && { label: phrase("SR6.Tactic.fromCover"), minors: boost === "fireFromCover" ? 0 : 1 },
    !!barrier &&
      targets.length > 0 && { label: phrase("SR6.Tactic.barrier", { barrier }), damage: -Math.ceil(barrier / 2) },
    group.length > 0 && {
      label: phrase("SR6.Part.group", { count: group.length + 1 }),
      rating: group.length,
    },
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
    split: ways > 1 ? { ways, times: boost === "anticipation" ? 2 : 1 } : undefined,
    tags: Object.entries(tags).flatMap(([tag, holds]) => (holds ? [`attack.${tag}`] : [])),
    details: used.map(({ label }) => label),
  };
}

/** The hole that a Damage Value makes in a barrier, in centimetres. */
export function holeIn(structure: number, damage: number): number {
  if (damage * 2 < structure) return 0;
  return damage * 2 === structure ? 1 : 2 + Math.max(0, damage - structure);
}
