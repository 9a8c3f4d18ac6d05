// Entering astral space and leaving it, and what is done there but for assensing.

import type { Action, Circumstances, Plan } from "../actions/action";
import { listing, refusing } from "../actions/option-choices";
import { planTest } from "../actions/test-actions";
import { attributeLabel } from "../character/attributes";
import { MAGIC } from "../character/awakening";
import type { Character } from "../character/character";
import type { Condition } from "../character/condition";
import { BEINGS, NOTHING } from "../character/nature";
import { levelOf } from "../character/statuses";
import { isOpenTo, specialized, traitTest, type Test } from "../character/test";
import type { HitFacts } from "../combat/hit";
import { asVictim, ending, imposing } from "../combat/victim";
import { sum, type Part } from "../core/breakdown";
import { SECONDS } from "../core/clock";
import { confidential, phrase, type Text } from "../core/text";
import { timeTaken } from "../exchange/verdicts";
import { isAwakened, mage, type Mage } from "./magic-state";

const HOURS_PER_MAGIC = 2;
const TRACKING_THRESHOLD = 5;

function canProject(character: Character): boolean {
  return ["magician", "aspected"].includes(character.talent) && isAwakened(character) && isOpenTo(character, "astral");
}

function canPerceive(character: Character): boolean {
  return isAwakened(character) && isOpenTo(character, "astral") && !character.modifiers.cause("dualNatured");
}

export function hasAstralSenses(character: Character): boolean {
  return character.awakening.plane !== "physical" || canPerceive(character);
}

export function obstaclesToSensing({ name, character }: Mage): Text[] {
  return refusing({ notAstral: character.awakening.plane === "physical" }, { name });
}

interface Passage {
  status: string;
  mayEnter: (character: Character) => boolean;
  cost: "major" | "minor";
  /** The ways through it that are closed to someone who is Hazed. */
  hazed?: ("in" | "out")[];
  entering?: (actor: Mage, circumstances: Circumstances) => Partial<Plan> & { condition?: Partial<Condition> };
  leaving?: (actor: Mage, circumstances: Circumstances) => Partial<Plan>;
}

/** It puts a status on those who may enter it, and takes it off anyone. */
function shifting(name: string, { status, mayEnter, cost, hazed, entering, leaving }: Passage): Action {
  const label = phrase(`SR6.Magic.${name}`);
  return {
    id: `magic.${name}`,
    label,
    group: "plane",
    by: BEINGS,
    to: NOTHING,
    test: null,
    isFor: (character) => mayEnter(character) || levelOf(character, status) > 0,
    terms: [],
    cost,
    plan(circumstances) {
      const actor = mage(circumstances.actor);
      const isIn = levelOf(actor.character, status) > 0;
      const haze = hazed?.includes(isIn ? "out" : "in") && actor.character.modifiers.cause("status.hazed");
      const barred = haze ? [phrase("SR6.Refusal.helpless", { status: haze })] : [];
      if (isIn) {
        const { costs = [], ...plan } = leaving?.(actor, circumstances) ?? {};
        return { kind: "plain", ...plan, refusals: barred, costs: [ending(status, actor, status), ...costs] };
      }
      const { condition, ...plan } = entering?.(actor, circumstances) ?? {};
      const refusals = [
        ...barred,
        ...refusing({ shift: !mayEnter(actor.character) }, { name: actor.name, what: label }),
      ];
      return { kind: "plain", ...plan, refusals, costs: [imposing(status, actor, { status, ...condition })] };
    },
  };
}

/**
 * The Essence that someone is short of for having stayed out too long: a point for each hour past their limit, or once
 * they are back, a point less for each hour. Null when there is nothing to change.
 */
export function fadingAt(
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

const PASSAGES = [
  shifting("perceive", {
    status: "perceiving",
    mayEnter: (one) => canPerceive(one) && one.awakening.plane !== "astral",
    cost: "minor",
  }),
  shifting("project", {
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
      costs: levelOf(actor.character, "manifesting") ? [ending("manifesting", actor, "manifesting")] : [],
    }),
  }),
  shifting("manifest", {
    status: "manifesting",
    mayEnter: ({ awakening }) => awakening.plane === "astral",
    hazed: ["in"],
    cost: "major",
  }),
  shifting("dematerialize", {
    status: "dematerialized",
    mayEnter: ({ modifiers }) => !!modifiers.cause("materialization"),
    cost: "minor",
    leaving: () => ({ cost: "major" }),
  }),
];

function partOf({ attributes }: Character, id: keyof Character["attributes"]): Part {
  return { label: attributeLabel(id), value: attributes[id].value };
}

const STRIKE: Test = {
  ...traitTest(["astral", "willpower"]),
  specialization: "astralCombat",
  tags: [MAGIC, "attack.astral"],
};
const ASTRAL_DEFENSE: Test = { ...traitTest(["intuition", "logic"]), tags: [MAGIC, "test.defense"] };
const ASTRAL_RESISTANCE: Test = {
  ...traitTest(["willpower"]),
  tags: ["astral", "test.damageResistance"],
  kind: "resistance",
};

function weaponsOf({ arcana }: Mage): { id: string; name: Text; damage: number }[] {
  return arcana().foci.flatMap(({ weapon, active, bonded }) => (weapon && active && bonded ? [weapon] : []));
}

const strike: Action = {
  id: "magic.strike",
  label: phrase("SR6.Magic.strike"),
  group: "astral",
  by: ["astral"],
  to: ["astral"],
  test: STRIKE,
  isFor: hasAstralSenses,
  terms: ["focus", "way"],
  choices: { way: ["stun", "physical"].map((value) => ({ value, label: phrase(`SR6.Track.${value}`) })) },
  choicesIn: ({ actor }) => ({ focus: [{ value: "", label: phrase("SR6.None") }, ...listing(weaponsOf(mage(actor)))] }),
  cost: "major",
  aimed: true,
  plan({ actor: one, targets, house, options: { focus, way } }) {
    const actor = mage(one);
    const { character } = actor;
    const weapon = weaponsOf(actor).find(({ id }) => id === focus);
    const { label, value } = partOf(character, character.spirit ? "magic" : character.awakening.attribute);
    const own = { label: phrase("SR6.Part.half", { of: label }), value: Math.ceil(value / 2) };
    const damage = {
      value: sum([weapon ? { label: weapon.name, value: weapon.damage } : own]),
      track: way === "physical" ? way : "stun",
    } as const;
    const attack = sum([partOf(character, "magic"), partOf(character, character.awakening.attribute)]);
    return {
      kind: "attack",
      facts: { damage, resistance: ASTRAL_RESISTANCE } satisfies HitFacts,
      test: weapon ? { ...traitTest(["closeCombat", "willpower"]), tags: [...STRIKE.tags, weapon.id] } : STRIKE,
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
};

const TRACKING = specialized("astral", "astralSignatures", ["tracking"]);

const track: Action = {
  id: "magic.track",
  label: phrase("SR6.Magic.track"),
  group: "astral",
  by: BEINGS,
  to: NOTHING,
  test: TRACKING,
  isFor: hasAstralSenses,
  terms: ["hours", "ward", "summoner", "interval"],
  usual: { interval: "hour" },
  plan(circumstances) {
    const { options } = circumstances;
    const { hours = 0, ward = 0, summoner } = options;
    const threshold = TRACKING_THRESHOLD + hours + ward + (summoner ? 2 : 0);
    const plan = planTest(TRACKING, { ...circumstances, targets: [] }, { threshold });
    return { ...plan, refusals: obstaclesToSensing(mage(circumstances.actor)) };
  },
};

const cleanse: Action = {
  id: "magic.cleanse",
  label: phrase("SR6.Magic.cleanse"),
  group: "astral",
  by: BEINGS,
  to: NOTHING,
  test: null,
  isFor: canPerceive,
  terms: [],
  cost: "major",
  plan: ({ actor }) => ({
    kind: "plain",
    details: [phrase("SR6.Magic.cleansed")],
    refusals: obstaclesToSensing(mage(actor)),
  }),
};

export const ASTRAL_ACTIONS = [...PASSAGES, strike, track, cleanse];
