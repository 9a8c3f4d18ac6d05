// The actions of a fight that are not attacks.

import * as v from "valibot";
import { requireCharacter, type Action, type ActionContext, type OutcomeResolver, type Plan } from "../actions/action";
import { addStatus, removeStatus } from "../changes/status-consequences";
import type { Character } from "../character/character";
import { BEINGS, EMBODIED, FIGHTERS, MAGIC_BEARERS, NO_NATURES } from "../character/nature";
import { statusLevel } from "../character/statuses";
import { skillTest, traitTest } from "../character/test";
import { phrase, type Text } from "../core/text";
import { MOVEMENT_ACTION_IDS } from "../turns/movement";

const MOST_COVER = 4;
const EXTINGUISH_THRESHOLD = 2;

/**
 * The thresholds to notice a character: the `given` one, or else one for each source of concealment. Blandness, or any
 * `noticeThreshold` modifier, adjusts each.
 */
function thresholdsToNotice(character: Character | null, given: number | undefined): number[] {
  if (!character) return [];
  const { modifiers } = character;
  const ratings = given === undefined ? modifiers.parts("concealment").map(({ value }) => value) : [given];
  return ratings.map((rating) => Math.max(0, rating + modifiers.total("noticeThreshold")));
}

function manoeuvre(
  id: string,
  cost: Action["cost"],
  plan: (character: Character, context: ActionContext) => Partial<Plan>,
  more: Partial<Action> = {},
): Action {
  return {
    id: `combat.${id}`,
    label: phrase(`SR6.Combat.${id}`),
    group: "combat",
    by: EMBODIED,
    to: NO_NATURES,
    test: null,
    terms: [],
    cost,
    ...more,
    plan: (context) => ({ kind: "plain", ...plan(requireCharacter(context), context) }),
  };
}

function refuseUnless(holds: boolean, key: string): Text[] {
  return holds ? [] : [phrase(key)];
}

/** Resolves a Sprint. The facts are the base metres, or a pair of the base metres and the metres for each hit. */
export const sprintResolver: OutcomeResolver = {
  verdicts({ facts }, { hits }) {
    const [metres = 0, perHit = 1] = [facts].flat().map(Number);
    return [{ tone: "neutral", label: phrase("SR6.Verdict.moves", { metres: metres + perHit * hits }) }];
  },
};

/** Ends the status named in the declaration's facts, if the test succeeds. */
export const shakeOffResolver: OutcomeResolver = {
  consequences: ({ actor, facts }, { success }) =>
    success && v.is(v.string(), facts) ? [removeStatus("end", actor, facts)] : [],
};

export const MANOEUVRES = [
  manoeuvre(
    "move",
    "minor",
    ({ movement: { walk } }) => ({
      details: [phrase("SR6.Verdict.moves", { metres: walk })],
      refusals: refuseUnless(walk > 0, "SR6.Refusal.cannotMove"),
    }),
    { notAfter: MOVEMENT_ACTION_IDS, by: BEINGS },
  ),
  manoeuvre(
    "sprint",
    "major",
    ({ movement }) => ({
      kind: "sprint",
      facts: [movement.sprint, movement.perHit],
      refusals: refuseUnless(movement.sprint > 0, "SR6.Refusal.cannotMove"),
    }),
    {
      test: { ...skillTest("athletics"), specialization: "sprinting" },
      notAfter: MOVEMENT_ACTION_IDS,
    },
  ),
  // The Aiming status lasts through the next round, and so is lost after a turn with no aim or attack.
  manoeuvre(
    "takeAim",
    "minor",
    (character, { actor }) => {
      const level = Math.min(statusLevel(character, "aiming") + 1, Math.max(1, character.attributes.willpower.value));
      const { label, ...earlier } = removeStatus("earlier", actor, "aiming");
      return { costs: [earlier, addStatus("aim", actor, { status: "aiming", level, rounds: 2 })] };
    },
    { notAfter: ["combat.takeAim"], by: FIGHTERS },
  ),
  manoeuvre("readyWeapon", "major", ({ attributes }) => ({
    details: [phrase("SR6.Detail.readies", { most: attributes.agility.value })],
  })),
  manoeuvre(
    "takeCover",
    "minor",
    (_character, { actor, options: { level = 2 } }) => {
      const { label, ...earlier } = removeStatus("earlier", actor, "cover");
      return {
        costs: [
          earlier,
          addStatus("cover", actor, { status: "cover", level: Math.min(MOST_COVER, Math.max(1, level)) }),
        ],
      };
    },
    { terms: ["level"] },
  ),
  manoeuvre("dropProne", "minor", (_character, { actor }) => ({
    costs: [addStatus("prone", actor, { status: "prone" })],
  })),
  manoeuvre("standUp", "minor", (character, { actor }) => ({
    costs: ["prone", "hitTheDirt", "tacticalRoll", "rolledIn"].flatMap((status) =>
      statusLevel(character, status) ? [removeStatus(status, actor, status)] : [],
    ),
    refusals: refuseUnless(statusLevel(character, "prone") > 0, "SR6.Refusal.notProne"),
  })),
  manoeuvre(
    "fullDefense",
    "major",
    ({ attributes }, { actor }) => ({
      costs: [addStatus("defense", actor, { status: "fullDefense", level: attributes.willpower.value, rounds: 1 })],
    }),
    { by: BEINGS },
  ),
  manoeuvre(
    "extinguish",
    "major",
    (character) => ({
      kind: "shakeOff",
      facts: "burning",
      threshold: EXTINGUISH_THRESHOLD,
      refusals: refuseUnless(statusLevel(character, "burning") > 0, "SR6.Refusal.notBurning"),
    }),
    { test: traitTest(["agility", "reaction"]) },
  ),
  // Noticing someone invisible or silent is a Perception test, with their concealment rating as the threshold.
  manoeuvre(
    "observe",
    "major",
    (_character, { targets, options }) => {
      const thresholds = targets.flatMap(({ character }) => thresholdsToNotice(character, options.threshold));
      return { threshold: thresholds.length > 0 ? Math.max(...thresholds) : (options.threshold ?? null) };
    },
    { test: skillTest("perception"), terms: ["threshold"], aimed: true, by: [...BEINGS, "machine"], to: MAGIC_BEARERS },
  ),
];
