// Social tests: persuading, deceiving, negotiating and intimidating.

import { defineAction, type Action, type ActionContext, type Participant, type Plan } from "../actions/action";
import { checkboxOption, PROMINENT } from "../actions/options";
import { sharedOptions } from "../actions/roll-options";
import { planTest, testAction } from "../actions/test-actions";
import type { Attribute } from "../character/attributes";
import { BEINGS } from "../character/nature";
import { skillTest, SOCIAL_TAG, traitTest, type Test } from "../character/test";
import { confidential, phrase, type Text } from "../core/text";
import { requireAssets } from "../gear/assets";
import { highestHeat } from "./heat";

const RENOWN = 10;

const ENCOUNTER_OPTIONS = {
  ...sharedOptions("threshold"),
  logic: checkboxOption("SR6.Dialog.logic", PROMINENT),
  hardened: checkboxOption("SR6.Dialog.hardened", PROMINENT),
  ...sharedOptions("against", "retries"),
};

/** In a formal argument, Logic stands in for Charisma or Intuition where it is the higher. */
function withLogic(test: Test, { character }: Participant): Test {
  if (!character) return test;
  const { attributes } = character;
  const better = (id: Attribute): Attribute =>
    (id === "charisma" || id === "intuition") && attributes.logic.value > attributes[id].value ? "logic" : id;
  return { ...test, attributes: test.attributes.map(better) };
}

/** A high Reputation gives its bearer Edge, and a low one gives it to the other side. Hardened criminals reverse this. */
function reputationEdgeReasons(own: Participant, others: Participant[], hardened: boolean): Text[] {
  const earned = (bearer: Participant, isOwn: boolean): Text[] => {
    const { reputation } = requireAssets(bearer);
    const favoursBearer = reputation > 0 !== hardened;
    const holds = Math.abs(reputation) >= RENOWN && favoursBearer === isOwn;
    return holds ? [phrase("SR6.Part.reputation", { name: bearer.name })] : [];
  };
  return [...earned(own, true), ...others.flatMap((other) => earned(other, false))];
}

function planEncounter(test: Test, opposition: Test, context: ActionContext<typeof ENCOUNTER_OPTIONS>): Plan {
  const { actor, targets, options } = context;
  const { logic, hardened = false } = options;
  const as = (usual: Test, roller: Participant): Test => (logic ? withLogic(usual, roller) : usual);
  const { details = [], ...plan } = planTest(as(test, actor), context, { opposition });
  const assets = requireAssets(actor);
  const standing = phrase("SR6.Detail.standing", { reputation: assets.reputation, heat: highestHeat([assets]) });
  return {
    ...plan,
    favours: reputationEdgeReasons(actor, targets, hardened),
    targets: plan.targets?.map((planned) => {
      const target = targets.find(({ id }) => id === planned.id);
      if (!target || !planned.opposition) return planned;
      const favours = reputationEdgeReasons(target, [actor], hardened);
      return { ...planned, opposition: as(planned.opposition, target), favours };
    }),
    details: [confidential(actor, standing), ...details],
  };
}

export function socialBasics(name: string, test: Test): Omit<Action, "plan"> {
  return { id: `social.${name}`, label: phrase(`SR6.Social.${name}`), group: "social", by: BEINGS, to: BEINGS, test };
}

function encounter(id: string, skill: "con" | "influence", specialization: string | undefined, against: Test): Action {
  const test = { ...skillTest(skill), specialization, tags: [`social.${id}`] };
  return defineAction({
    ...socialBasics(id, test),
    options: ENCOUNTER_OPTIONS,
    cost: "major",
    aimed: true,
    plan: (context) => planEncounter(test, { ...against, tags: [SOCIAL_TAG] }, context),
  });
}

const INTUITION_WILLPOWER = traitTest(["intuition", "willpower"]);

export const SOCIAL_ACTIONS = [
  encounter("persuade", "influence", undefined, INTUITION_WILLPOWER),
  encounter("deceive", "con", undefined, INTUITION_WILLPOWER),
  encounter("negotiate", "influence", "negotiation", { ...skillTest("influence"), specialization: "negotiation" }),
  encounter("intimidate", "influence", "intimidation", traitTest(["charisma", "willpower"])),
  { ...testAction("social.seeThrough", "social", skillTest("perception")), label: phrase("SR6.Social.seeThrough") },
];
