// Social tests: persuading, deceiving, negotiating and intimidating.

import type { Action, ActionContext, Participant, Plan } from "../actions/action";
import { planTest, testAction } from "../actions/test-actions";
import type { Attribute } from "../character/attributes";
import type { Character } from "../character/character";
import { BEINGS } from "../character/nature";
import { skillTest, SOCIAL_TAG, traitTest, type Test } from "../character/test";
import { confidential, phrase, type Text } from "../core/text";
import { requireAssets } from "../gear/assets";
import { highestHeat } from "./heat";

const RENOWN = 10;

/** In a formal argument, Logic stands in for Charisma or Intuition where it is the higher. */
function withLogic(test: Test, character: Character | null | undefined): Test {
  const better = (id: Attribute): Attribute =>
    character &&
    (id === "charisma" || id === "intuition") &&
    character.attributes.logic.value > character.attributes[id].value
      ? "logic"
      : id;
  return { ...test, attributes: test.attributes.map(better) };
}

/**
 * Which side gains Edge from a Reputation. A high one favours its bearer, unless the other side is a hardened criminal, whom
 * it favours instead. A low one does the reverse.
 */
export function reputationEdgeSide(reputation: number, hardened: boolean): "bearer" | "other" | undefined {
  if (Math.abs(reputation) < RENOWN) return undefined;
  return reputation > 0 === hardened ? "other" : "bearer";
}

function reputationEdgeReasons(own: Participant, others: Participant[], hardened: boolean): Text[] {
  const earned = (bearer: Participant, side: string): Text[] =>
    reputationEdgeSide(requireAssets(bearer).reputation, hardened) === side
      ? [phrase("SR6.Part.reputation", { name: bearer.name })]
      : [];
  return [...earned(own, "bearer"), ...others.flatMap((other) => earned(other, "other"))];
}

function planEncounter(test: Test, opposition: Test, context: ActionContext): Plan {
  const { actor, targets, options } = context;
  const { logic, hardened = false } = options;
  const as = (usual: Test, { character }: Participant): Test => (logic ? withLogic(usual, character) : usual);
  const plan = planTest(as(test, actor), context, { opposition });
  const assets = requireAssets(actor);
  return {
    ...plan,
    favours: reputationEdgeReasons(actor, targets, hardened),
    targets: plan.targets?.map((party) => {
      const target = targets.find(({ id }) => id === party.id);
      return target && party.opposition
        ? {
            ...party,
            opposition: as(party.opposition, target),
            favours: reputationEdgeReasons(target, [actor], hardened),
          }
        : party;
    }),
    details: [
      confidential(
        actor,
        phrase("SR6.Detail.standing", { reputation: assets.reputation, heat: highestHeat([assets]) }),
      ),
      ...(plan.details ?? []),
    ],
  };
}

function encounter(id: string, skill: "con" | "influence", specialization: string | undefined, against: Test): Action {
  const test = { ...skillTest(skill), specialization, tags: [`social.${id}`] };
  return {
    id: `social.${id}`,
    label: phrase(`SR6.Social.${id}`),
    group: "social",
    by: BEINGS,
    to: BEINGS,
    test,
    terms: ["threshold", "against", "retries", "logic", "hardened"],
    cost: "major",
    aimed: true,
    plan: (context) => planEncounter(test, { ...against, tags: [SOCIAL_TAG] }, context),
  };
}

const INTUITION_WILLPOWER = traitTest(["intuition", "willpower"]);

export const SOCIAL_ACTIONS = [
  encounter("persuade", "influence", undefined, INTUITION_WILLPOWER),
  encounter("deceive", "con", undefined, INTUITION_WILLPOWER),
  encounter("negotiate", "influence", "negotiation", { ...skillTest("influence"), specialization: "negotiation" }),
  encounter("intimidate", "influence", "intimidation", traitTest(["charisma", "willpower"])),
  { ...testAction("social.seeThrough", "social", skillTest("perception")), label: phrase("SR6.Social.seeThrough") },
];
