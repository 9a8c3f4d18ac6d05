// Entering and leaving astral space, and the astral actions other than assensing.

import { defineAction, type Action, type ActionContext, type Plan } from "../actions/action";
import { refusalsFor, toOptionChoices } from "../actions/option-choices";
import { checkboxOption, numberOption, PROMINENT, selectOption } from "../actions/options";
import { sharedOptions } from "../actions/roll-options";
import { planTest } from "../actions/test-actions";
import { addStatus, removeStatus } from "../changes/status-consequences";
import { attributeLabel } from "../character/attributes";
import { MAGIC_TAG } from "../character/awakening";
import type { Character } from "../character/character";
import type { Condition } from "../character/condition";
import { BEINGS, NO_NATURES } from "../character/nature";
import { statusLevel } from "../character/statuses";
import { specializedTest, talentAllowsSkill, traitTest, type Test } from "../character/test";
import { attackResolver } from "../combat/hit";
import { sum, type Part } from "../core/breakdown";
import { SECONDS, timeTaken } from "../core/clock";
import { confidential, phrase, type Text } from "../core/text";
import { asVictim } from "../damage/victim";
import { isAwakened, requireMagicParticipant, type Focus, type MagicParticipant } from "./magic-state";
import { labelledChoices, WARD_OPTION } from "./options";

const HOURS_PER_MAGIC = 2;
const TRACKING_THRESHOLD = 5;

function canProject(character: Character): boolean {
  return (
    ["magician", "aspected"].includes(character.talent) &&
    isAwakened(character) &&
    talentAllowsSkill(character, "astral")
  );
}

function canPerceive(character: Character): boolean {
  return isAwakened(character) && talentAllowsSkill(character, "astral") && !character.modifiers.cause("dualNatured");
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
  entering?: (actor: MagicParticipant, context: ActionContext) => Plan & { condition?: Partial<Condition> };
  leaving?: (actor: MagicParticipant, context: ActionContext) => Plan;
}

/**
 * An action that toggles a status, such as projecting. Only characters who pass `mayEnter` can gain the status, but anyone
 * who has it can end it.
 */
function astralShiftAction(name: string, { status, mayEnter, cost, hazed, entering, leaving }: AstralShift): Action {
  const label = phrase(`SR6.Magic.${name}`);
  return {
    id: `magic.${name}`,
    label,
    group: "plane",
    by: BEINGS,
    to: NO_NATURES,
    test: null,
    isFor: (character) => mayEnter(character) || statusLevel(character, status) > 0,
    cost,
    plan(context) {
      const actor = requireMagicParticipant(context.actor);
      const isIn = statusLevel(actor.character, status) > 0;
      const haze = hazed?.includes(isIn ? "out" : "in") && actor.character.modifiers.cause("status.hazed");
      const barred = haze ? [phrase("SR6.Refusal.helpless", { status: haze })] : [];
      if (isIn) {
        const { costs = [], ...plan } = leaving?.(actor, context) ?? {};
        return { ...plan, refusals: barred, costs: [removeStatus(status, actor, status), ...costs] };
      }
      const { condition, ...plan } = entering?.(actor, context) ?? {};
      const refusals = [
        ...barred,
        ...refusalsFor({ shift: !mayEnter(actor.character) }, { name: actor.name, what: label }),
      ];
      return { ...plan, refusals, costs: [addStatus(status, actor, { status, ...condition })] };
    },
  };
}

/**
 * The Essence lost by projecting for too long. The loss grows by 1 for each hour past the limit, and shrinks by 1 for each
 * hour back in the body. Returns null if nothing changes.
 */
export function projectionEssenceLoss(
  now: number,
  projecting?: Condition,
  fading?: Condition,
): Pick<Condition, "level" | "since"> | null {
  const hoursPast = (since = now): number => Math.floor((now - since) / SECONDS.hour);
  const held = fading?.level ?? 0;
  if (projecting) return hoursPast(projecting.since) > held ? { level: hoursPast(projecting.since), since: now } : null;
  const hours = hoursPast(fading?.since);
  return fading && hours > 0
    ? { level: Math.max(0, held - hours), since: (fading.since ?? now) + hours * SECONDS.hour }
    : null;
}

const ASTRAL_SHIFT_ACTIONS = [
  astralShiftAction("perceive", {
    status: "perceiving",
    mayEnter: (one) => canPerceive(one) && one.awakening.plane !== "astral",
    cost: "minor",
  }),
  astralShiftAction("project", {
    status: "projecting",
    mayEnter: canProject,
    hazed: ["in", "out"],
    cost: "major",
    entering({ character }, { now }) {
      const hours = HOURS_PER_MAGIC * character.attributes.magic.value;
      return {
        condition: { since: now + hours * SECONDS.hour },
        details: [phrase("SR6.Magic.safeFor", { time: timeTaken("hour", hours) })],
      };
    },
    leaving: (actor) => ({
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

function attributePart({ attributes }: Character, id: keyof Character["attributes"]): Part {
  return { label: attributeLabel(id), value: attributes[id].value };
}

const ASTRAL_ATTACK: Test = {
  ...traitTest(["astral", "willpower"]),
  specialization: "astralCombat",
  tags: [MAGIC_TAG, "attack.astral"],
};
const ASTRAL_DEFENSE: Test = { ...traitTest(["intuition", "logic"]), tags: [MAGIC_TAG, "test.defense"] };
const ASTRAL_RESISTANCE: Test = {
  ...traitTest(["willpower"]),
  tags: ["astral", "test.damageResistance"],
  kind: "resistance",
};

function weaponFociOf({ magicState }: MagicParticipant): NonNullable<Focus["weapon"]>[] {
  return magicState().foci.flatMap(({ weapon, active, bonded }) => (weapon && active && bonded ? [weapon] : []));
}

const astralAttackAction = defineAction({
  id: "magic.strike",
  label: phrase("SR6.Magic.strike"),
  group: "astral",
  by: ["astral"],
  to: ["astral"],
  test: ASTRAL_ATTACK,
  isFor: hasAstralSenses,
  options: {
    way: selectOption("SR6.Item.damageType", {
      ...PROMINENT,
      choices: labelledChoices(["stun", "physical"], "SR6.Track"),
    }),
    focus: selectOption("SR6.Option.weaponFocus", PROMINENT),
  },
  choicesIn: ({ actor }) => ({
    focus: [{ value: "", label: phrase("SR6.None") }, ...toOptionChoices(weaponFociOf(requireMagicParticipant(actor)))],
  }),
  cost: "major",
  aimed: true,
  plan({ actor: one, targets, house, options: { focus, way } }) {
    const actor = requireMagicParticipant(one);
    const { character } = actor;
    const weapon = weaponFociOf(actor).find(({ id }) => id === focus);
    const { label, value } = attributePart(character, character.spirit ? "magic" : character.awakening.attribute);
    const own = { label: phrase("SR6.Part.half", { of: label }), value: Math.ceil(value / 2) };
    const damage = {
      value: sum([weapon ? { label: weapon.name, value: weapon.damage } : own]),
      track: way === "physical" ? way : "stun",
    } as const;
    const attack = sum([attributePart(character, "magic"), attributePart(character, character.awakening.attribute)]);
    return {
      resolver: attackResolver({ damage, resistance: ASTRAL_RESISTANCE }),
      test: weapon
        ? { ...traitTest(["closeCombat", "willpower"]), tags: [...ASTRAL_ATTACK.tags, weapon.id] }
        : ASTRAL_ATTACK,
      magical: true,
      needsHit: true,
      details: [
        confidential(actor, phrase("SR6.Attack.rating", { rating: attack.total })),
        phrase("SR6.Attack.damage", { code: phrase(`SR6.Attack.${damage.track}Code`, { value: damage.value.total }) }),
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

const astralTrackingAction = defineAction({
  id: "magic.track",
  label: phrase("SR6.Magic.track"),
  group: "astral",
  by: BEINGS,
  to: NO_NATURES,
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
    const { options } = context;
    const { hours = 0, ward = 0, summoner } = options;
    const threshold = TRACKING_THRESHOLD + hours + ward + (summoner ? 2 : 0);
    const plan = planTest(TRACKING, { ...context, targets: [] }, { threshold });
    return { ...plan, refusals: refusalsForAstralSense(requireMagicParticipant(context.actor)) };
  },
});

const cleanse: Action = {
  id: "magic.cleanse",
  label: phrase("SR6.Magic.cleanse"),
  group: "astral",
  by: BEINGS,
  to: NO_NATURES,
  test: null,
  isFor: canPerceive,
  cost: "major",
  plan: ({ actor }) => ({
    details: [phrase("SR6.Magic.cleansed")],
    refusals: refusalsForAstralSense(requireMagicParticipant(actor)),
  }),
};

export const ASTRAL_ACTIONS = [...ASTRAL_SHIFT_ACTIONS, astralAttackAction, astralTrackingAction, cleanse];
