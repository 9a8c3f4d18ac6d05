import {
  requireCharacter,
  type Action,
  type ActionContext,
  type OutcomeResolver,
  type Participant,
} from "../actions/action";
import { requiredTest } from "../actions/table-actions";
import { addStatus, removeStatus } from "../changes/status-consequences";
import { EMBODIED } from "../character/nature";
import { statusLevel } from "../character/statuses";
import { traitTest, type Test, type Trait } from "../character/test";
import { partIf, sum } from "../core/breakdown";
import { phrase, Refusal } from "../core/text";
import { attackAction } from "./attack";
import { auraDamage } from "./aura";
import { attackResolver, auraSideEffects, type HitFacts } from "./hit";
import { asVictim, reactionConsequences, victimsOf } from "./victim";
import { UNARMED, weaponDamageOf } from "./weapon";

const HELD_PENALTY = -4;
const GRAPPLING = "test.grapple";

const unarmed = attackAction(UNARMED);

const grappleAction: Action = {
  ...unarmed,
  id: "combat.grapple",
  label: phrase("SR6.Combat.grapple"),
  group: "hold",
  by: EMBODIED,
  to: EMBODIED,
  terms: ["distance", "unaware"],
  plan(context) {
    const { details = [], test, ...plan } = unarmed.plan(context);
    const tags = test?.tags.filter((tag) => !["attack.aimed", "attack.calledMelee"].includes(tag)) ?? [];
    return {
      ...plan,
      test: test && { ...test, tags: [...tags, GRAPPLING] },
      kind: "grab",
      facts: undefined,
      details: details.slice(0, 2),
    };
  },
};

/**
 * Resolves a grapple. After a hit, the attacker rolls Strength + net hits against the target's Strength. On a tie the target
 * is held.
 */
export const grabResolver: OutcomeResolver = {
  wording: attackResolver.wording,
  threats: (declaration, outcome) => [
    ...outcome.targets.flatMap(({ party, success, netHits }) => {
      const test = { ...traitTest(["strength"]), extra: partIf(phrase("SR6.Part.netHits"), netHits) };
      return success ? [requiredTest(`grip-${party}`, declaration.actor.id, test, 0)] : [];
    }),
    ...auraDamage(declaration, outcome),
  ],
  aftermath(_declaration, { id, hits }) {
    const party = id.replace(/^grip-/, "");
    return party === id ? [] : [requiredTest(`held-${party}`, party, traitTest(["strength"]), hits + 1)];
  },
  consequences(declaration, whole, injuries) {
    const failed = new Set(injuries.filter(({ boxes }) => boxes > 0).map(({ id }) => id));
    const each = whole.targets.flatMap((outcome) => {
      const victim = victimsOf(declaration).get(outcome.party);
      if (!victim) return [];
      const key = `held-${victim.id}`;
      return [
        ...reactionConsequences(declaration, victim, outcome),
        ...(failed.has(key) ? [addStatus(key, victim, { status: "grappled" })] : []),
      ];
    });
    return [...each, ...auraSideEffects(declaration, whole, injuries)];
  },
};

function onlyTarget({ targets: [target, ...others] }: ActionContext): Participant {
  if (!target || others.length > 0) throw new Refusal(phrase("SR6.Invalid.oneTarget"));
  return target;
}

function holdAction(
  id: string,
  against: Trait[],
  penalty: number,
  facts?: (context: ActionContext) => HitFacts,
): Action {
  const label = phrase(`SR6.Combat.${id}`);
  const opposition: Test = {
    ...traitTest(against),
    tags: [GRAPPLING],
    extra: partIf(phrase("SR6.Status.grappled"), penalty),
  };
  return {
    id: `combat.${id}`,
    label,
    group: "hold",
    by: EMBODIED,
    to: EMBODIED,
    test: { ...traitTest(["closeCombat", "strength"]), specialization: "unarmedCombat", tags: [GRAPPLING] },
    terms: [],
    cost: "major",
    aimed: true,
    plan(context) {
      const target = onlyTarget(context);
      const { name, character } = id === "breakFree" ? context.actor : target;
      return {
        kind: "hold",
        facts: facts?.(context),
        targets: [{ ...asVictim(target, context.house), opposition }],
        refusals: character && !statusLevel(character, "grappled") ? [phrase("SR6.Refusal.notHeld", { name })] : [],
      };
    },
  };
}

function crushFacts(context: ActionContext): HitFacts {
  const character = requireCharacter(context);
  const half = {
    label: phrase("SR6.Part.half", { of: phrase("SR6.Attribute.strength") }),
    value: Math.ceil(character.attributes.strength.value / 2),
  };
  return { damage: { value: sum([half]), track: weaponDamageOf(character, UNARMED, "close")?.track ?? "stun" } };
}

function tackleFacts(context: ActionContext): HitFacts {
  const body = { label: phrase("SR6.Attribute.body"), value: requireCharacter(context).attributes.body.value };
  return { damage: { value: sum([body]), track: "stun" } };
}

/**
 * Resolves the actions within a hold. Damage works as for an attack, and the other effects depend on the action: tackle,
 * break free or restrain.
 */
export const holdResolver: OutcomeResolver = {
  ...attackResolver,
  wording: undefined,
  consequences(declaration, outcome, injuries) {
    const { action, actor, targets } = declaration;
    const own = targets.flatMap((target) => {
      if (action === "combat.tackle" && outcome.success) return [addStatus("tackle", target, { status: "prone" })];
      if (action === "combat.breakFree" && outcome.success) return [removeStatus("free", actor, "grappled")];
      return action === "combat.restrain" && outcome.success === false
        ? [removeStatus("free", target, "grappled")]
        : [];
    });
    return [...own, ...(attackResolver.consequences?.(declaration, outcome, injuries) ?? [])];
  },
};

export const GRAPPLE_ACTIONS = [
  grappleAction,
  holdAction("restrain", ["closeCombat", "strength"], HELD_PENALTY),
  holdAction("crush", ["strength", "reaction"], HELD_PENALTY, crushFacts),
  holdAction("tackle", ["body", "strength"], 0, tackleFacts),
  holdAction("breakFree", ["closeCombat", "strength"], 0),
];
