// Entering and leaving astral space, and the astral actions other than assensing.

import type { Action, Plan } from "../actions/action";
import { mergePlans } from "../actions/action-base";
import {
  checkboxOption,
  labelledChoices,
  numberOption,
  PROMINENT,
  selectOption,
  toOptionChoices,
} from "../actions/options";
import { sharedOptions } from "../actions/roll-options";
import { planTest } from "../actions/test-actions";
import { addStatus, removeStatus } from "../changes/consequence";
import { attributePart, halfPart } from "../character/attributes";
import { MAGIC_TAG } from "../character/awakening";
import type { Character } from "../character/character";
import type { Condition } from "../character/condition";
import { statusLevel } from "../character/statuses";
import { specializedTest, talentAllowsSkill, traitTest, type Test } from "../character/test";
import { attackResolver } from "../combat/hit";
import { damageCode } from "../combat/weapon";
import { sum } from "../core/breakdown";
import { SECONDS, timeTaken } from "../core/clock";
import { confidential, phrase, refusalsFor, type Text } from "../core/text";
import { asVictim } from "../damage/victim";
import { defineMagicAction, WARD_OPTION, type MagicContext } from "./magic-action";
import { isAwakened, requireMagicParticipant, type Focus, type MagicParticipant } from "./magic-state";

const HOURS_PER_MAGIC = 2;
const TRACKING_THRESHOLD = 5;

function hasAstralTalent(character: Character): boolean {
  return isAwakened(character) && talentAllowsSkill(character, "astral");
}

function canPerceive(character: Character): boolean {
  return hasAstralTalent(character) && !character.modifiers.cause("dualNatured");
}

export function hasAstralSenses(character: Character): boolean {
  return character.awakening.plane !== "physical" || canPerceive(character);
}

export function refusalsForAstralSense({ name, character }: MagicParticipant): Text[] {
  return refusalsFor({ notAstral: character.awakening.plane === "physical" }, { name });
}

interface AstralShift {
  status: string;
  mayEnter: (character: Character) => boolean;
  cost: "major" | "minor";
  /** The directions (entering, leaving) that the Hazed status blocks. */
  hazed?: ("in" | "out")[];
  entering?: (context: MagicContext) => Plan & { condition?: Partial<Condition> };
  leaving?: (context: MagicContext) => Plan;
}

/** An action that toggles a status, such as projecting. Gaining it needs `mayEnter`, but anyone who has it can end it. */
function astralShiftAction(name: string, { status, mayEnter, cost, hazed, entering, leaving }: AstralShift): Action {
  return defineMagicAction(name, "plane", {
    isFor: (character) => mayEnter(character) || statusLevel(character, status) > 0,
    cost,
    plan(context) {
      const { actor } = context;
      const isIn = statusLevel(actor.character, status) > 0;
      const haze = hazed?.includes(isIn ? "out" : "in") && actor.character.modifiers.cause("status.hazed");
      const barred = haze ? [phrase("SR6.Refusal.helpless", { status: haze })] : [];
      if (isIn)
        return mergePlans({ refusals: barred, costs: [removeStatus(status, actor, status)] }, leaving?.(context) ?? {});
      const { condition, ...plan } = entering?.(context) ?? {};
      const what = phrase(`SR6.Magic.${name}`);
      const refusals = [...barred, ...refusalsFor({ shift: !mayEnter(actor.character) }, { name: actor.name, what })];
      return { ...plan, refusals, costs: [addStatus(status, actor, { status, ...condition })] };
    },
  });
}

type EssenceLoss = Pick<Condition, "level" | "since">;

/**
 * The Essence lost by projecting for too long. The loss grows by 1 for each hour past the limit, and shrinks by 1 for each
 * hour back in the body. Returns null if nothing changes.
 */
export function projectionEssenceLoss(now: number, projecting?: Condition, fading?: Condition): EssenceLoss | null {
  const hoursPast = (since = now): number => Math.floor((now - since) / SECONDS.hour);
  const held = fading?.level ?? 0;
  if (projecting) return hoursPast(projecting.since) > held ? { level: hoursPast(projecting.since), since: now } : null;
  const hours = hoursPast(fading?.since);
  if (!fading || hours <= 0) return null;
  return { level: Math.max(0, held - hours), since: (fading.since ?? now) + hours * SECONDS.hour };
}

const SHIFT_ACTIONS = [
  astralShiftAction("perceive", {
    status: "perceiving",
    mayEnter: (one) => canPerceive(one) && one.awakening.plane !== "astral",
    cost: "minor",
  }),
  astralShiftAction("project", {
    status: "projecting",
    mayEnter: (one) => ["magician", "aspected"].includes(one.talent) && hasAstralTalent(one),
    hazed: ["in", "out"],
    cost: "major",
    entering({ actor: { character }, now }) {
      const hours = HOURS_PER_MAGIC * character.attributes.magic.value;
      const details = [phrase("SR6.Magic.safeFor", { time: timeTaken("hour", hours) })];
      return { condition: { since: now + hours * SECONDS.hour }, details };
    },
    leaving: ({ actor }) => ({
      costs: statusLevel(actor.character, "manifesting") ? [removeStatus("manifesting", actor, "manifesting")] : [],
    }),
  }),
  astralShiftAction("manifest", {
    status: "manifesting",
    mayEnter: ({ awakening }) => awakening.plane === "astral",
    hazed: ["in"],
    cost: "major",
  }),
  astralShiftAction("dematerialize", {
    status: "dematerialized",
    mayEnter: ({ modifiers }) => !!modifiers.cause("materialization"),
    cost: "minor",
    leaving: () => ({ cost: "major" }),
  }),
];

const ASTRAL_ATTACK: Test = {
  ...traitTest(["astral", "willpower"]),
  specialization: "astralCombat",
  tags: [MAGIC_TAG, "attack.astral"],
};
const ASTRAL_DEFENSE: Test = { ...traitTest(["intuition", "logic"]), tags: [MAGIC_TAG, "test.defense"] };
const RESISTANCE: Test = { ...traitTest(["willpower"]), tags: ["astral", "test.damageResistance"], kind: "resistance" };
const FOCUS_ATTACK = traitTest(["closeCombat", "willpower"]);
const TRACK_CHOICES = labelledChoices(["stun", "physical"], "SR6.Track");

function weaponFociOf({ magicState }: MagicParticipant): NonNullable<Focus["weapon"]>[] {
  return magicState().foci.flatMap(({ weapon, active, bonded }) => (weapon && active && bonded ? [weapon] : []));
}

const astralAttackAction = defineMagicAction("strike", "astral", {
  by: ["astral"],
  to: ["astral"],
  test: ASTRAL_ATTACK,
  isFor: hasAstralSenses,
  options: {
    way: selectOption("SR6.Item.damageType", { ...PROMINENT, choices: TRACK_CHOICES }),
    focus: selectOption("SR6.Option.weaponFocus", PROMINENT),
  },
  choicesIn: ({ actor }) => ({
    focus: [{ value: "", label: phrase("SR6.None") }, ...toOptionChoices(weaponFociOf(requireMagicParticipant(actor)))],
  }),
  cost: "major",
  aimed: true,
  plan({ actor, targets, house, options: { focus, way } }) {
    const { attributes, awakening, spirit } = actor.character;
    const weapon = weaponFociOf(actor).find(({ id }) => id === focus);
    const own = halfPart(attributePart(attributes, spirit ? "magic" : awakening.attribute));
    const track: "physical" | "stun" = way === "physical" ? way : "stun";
    const damage = { value: sum([weapon ? { label: weapon.name, value: weapon.damage } : own]), track };
    const attack = sum([attributePart(attributes, "magic"), attributePart(attributes, awakening.attribute)]);
    return {
      resolver: attackResolver({ damage, resistance: RESISTANCE }),
      test: weapon ? { ...FOCUS_ATTACK, tags: [...ASTRAL_ATTACK.tags, weapon.id] } : ASTRAL_ATTACK,
      magical: true,
      needsHit: true,
      details: [
        confidential(actor, phrase("SR6.Attack.rating", { rating: attack.total })),
        phrase("SR6.Attack.damage", { code: damageCode(damage) }),
      ],
      targets: targets.map((target) => ({
        ...asVictim(target, house),
        opposition: ASTRAL_DEFENSE,
        ratings: { attack, defense: target.character?.awakening.astralDefense ?? sum([]) },
      })),
    };
  },
});

const TRACKING = specializedTest("astral", "astralSignatures", ["tracking"]);

const astralTrackingAction = defineMagicAction("track", "astral", {
  test: TRACKING,
  isFor: hasAstralSenses,
  options: {
    hours: numberOption("SR6.Option.hoursPassed", "rating", PROMINENT),
    summoner: checkboxOption("SR6.Dialog.summoner"),
    ward: WARD_OPTION,
    ...sharedOptions("interval"),
  },
  usual: { interval: "hour" },
  plan(context) {
    const { hours = 0, ward = 0, summoner } = context.options;
    const threshold = TRACKING_THRESHOLD + hours + ward + (summoner ? 2 : 0);
    const plan = planTest(TRACKING, { ...context, targets: [] }, { threshold });
    return { ...plan, refusals: refusalsForAstralSense(context.actor) };
  },
});

const cleanse = defineMagicAction("cleanse", "astral", {
  isFor: canPerceive,
  cost: "major",
  plan: ({ actor }) => ({ details: [phrase("SR6.Magic.cleansed")], refusals: refusalsForAstralSense(actor) }),
});

export const ASTRAL_ACTIONS = [...SHIFT_ACTIONS, astralAttackAction, astralTrackingAction, cleanse];
