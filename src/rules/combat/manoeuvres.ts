// The actions of a fight that are not attacks.

import { clamp } from "es-toolkit";
import * as v from "valibot";
import { defineAction, requireCharacter, type Action, type ActionContext, type Plan } from "../actions/action";
import { actionBase } from "../actions/action-base";
import { MOVEMENT_ACTION_IDS } from "../actions/action-economy";
import { numberOption, PROMINENT, type OptionTable } from "../actions/options";
import { sharedOptions } from "../actions/roll-options";
import { addStatus, removeStatus, replaceStatus } from "../changes/consequence";
import type { Character } from "../character/character";
import { BEINGS, EMBODIED, FIGHTERS, MAGIC_BEARERS } from "../character/nature";
import { statusLevel } from "../character/statuses";
import { skillTest, traitTest } from "../character/test";
import { phrase, type Text } from "../core/text";
import { registerResolver } from "../registry";

const ON_THE_GROUND = ["prone", "hitTheDirt", "tacticalRoll", "rolledIn"];
const MOST_COVER = 4;
const EXTINGUISH_THRESHOLD = 2;

/** The thresholds to notice someone: the `given` one, or one for each concealment. Blandness and the like adjust each. */
function thresholdsToNotice(character: Character | null, given: number | undefined): number[] {
  if (!character) return [];
  const { modifiers } = character;
  const ratings = given === undefined ? modifiers.parts("concealment").map(({ value }) => value) : [given];
  return ratings.map((rating) => Math.max(0, rating + modifiers.total("noticeThreshold")));
}

interface Manoeuvre<Own> extends Partial<Omit<Action<Own>, "plan">> {
  plan: (character: Character, context: ActionContext<Own>) => Plan;
}

function manoeuvre<Own extends OptionTable>(id: string, cost: Action["cost"], own: Manoeuvre<Own>): Action {
  const base = actionBase(`combat.${id}`, phrase(`SR6.Combat.${id}`), "combat", EMBODIED);
  return defineAction<Own>({ ...base, cost, ...own, plan: (context) => own.plan(requireCharacter(context), context) });
}

function refuseUnless(holds: boolean, key: string): Text[] {
  return holds ? [] : [phrase(key)];
}

/** Resolves a Sprint. The facts are the base metres, or a pair of the base metres and the metres for each hit. */
const sprintResolver = registerResolver("sprint", v.union([v.number(), v.array(v.number())]), {
  verdicts({ facts }, { hits }) {
    const [metres = 0, perHit = 1] = [facts].flat();
    return [{ tone: "neutral", label: phrase("SR6.Verdict.moves", { metres: metres + perHit * hits }) }];
  },
});

/** Ends the status named in the declaration's facts, if the test succeeds. */
const shakeOffResolver = registerResolver("shakeOff", v.string(), {
  consequences: ({ actor, facts }, { success }) => (success ? [removeStatus("end", actor, facts)] : []),
});

export const MANOEUVRES = [
  manoeuvre("move", "minor", {
    by: BEINGS,
    notAfter: MOVEMENT_ACTION_IDS,
    plan: ({ movement: { walk } }) => ({
      details: [phrase("SR6.Verdict.moves", { metres: walk })],
      refusals: refuseUnless(walk > 0, "SR6.Refusal.cannotMove"),
    }),
  }),
  manoeuvre("sprint", "major", {
    test: { ...skillTest("athletics"), specialization: "sprinting" },
    notAfter: MOVEMENT_ACTION_IDS,
    plan: ({ movement }) => ({
      resolver: sprintResolver([movement.sprint, movement.perHit]),
      refusals: refuseUnless(movement.sprint > 0, "SR6.Refusal.cannotMove"),
    }),
  }),
  // The Aiming status lasts through the next round, and so is lost after a turn with no aim or attack.
  manoeuvre("takeAim", "minor", {
    by: FIGHTERS,
    notAfter: ["combat.takeAim"],
    plan: (character, { actor }) => {
      const level = Math.min(statusLevel(character, "aiming") + 1, Math.max(1, character.attributes.willpower.value));
      return { costs: replaceStatus("aim", actor, { status: "aiming", level, rounds: 2 }) };
    },
  }),
  manoeuvre("readyWeapon", "major", {
    plan: ({ attributes }) => ({ details: [phrase("SR6.Detail.readies", { most: attributes.agility.value })] }),
  }),
  manoeuvre("takeCover", "minor", {
    options: { level: numberOption("SR6.Option.coverLevel", "rating", PROMINENT) },
    plan: (_character, { actor, options: { level = 2 } }) => ({
      costs: replaceStatus("cover", actor, { status: "cover", level: clamp(level, 1, MOST_COVER) }),
    }),
  }),
  manoeuvre("dropProne", "minor", {
    plan: (_character, { actor }) => ({ costs: [addStatus("prone", actor, { status: "prone" })] }),
  }),
  manoeuvre("standUp", "minor", {
    plan: (character, { actor }) => ({
      costs: ON_THE_GROUND.filter((id) => statusLevel(character, id)).map((id) => removeStatus(id, actor, id)),
      refusals: refuseUnless(statusLevel(character, "prone") > 0, "SR6.Refusal.notProne"),
    }),
  }),
  manoeuvre("fullDefense", "major", {
    by: BEINGS,
    plan: ({ attributes }, { actor }) => ({
      costs: [addStatus("defense", actor, { status: "fullDefense", level: attributes.willpower.value, rounds: 1 })],
    }),
  }),
  manoeuvre("extinguish", "major", {
    test: traitTest(["agility", "reaction"]),
    plan: (character) => ({
      resolver: shakeOffResolver("burning"),
      threshold: EXTINGUISH_THRESHOLD,
      refusals: refuseUnless(statusLevel(character, "burning") > 0, "SR6.Refusal.notBurning"),
    }),
  }),
  // Noticing someone invisible or silent is a Perception test, with their concealment rating as the threshold.
  manoeuvre("observe", "major", {
    by: [...BEINGS, "machine"],
    to: MAGIC_BEARERS,
    test: skillTest("perception"),
    options: sharedOptions("threshold"),
    aimed: true,
    plan: (_character, { targets, options }) => {
      const thresholds = targets.flatMap(({ character }) => thresholdsToNotice(character, options.threshold));
      return { threshold: thresholds.length > 0 ? Math.max(...thresholds) : (options.threshold ?? null) };
    },
  }),
];
