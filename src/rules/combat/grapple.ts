import type { Action, ActionContext, OutcomeResolver, Participant } from "../actions/action";
import { requiredTest } from "../actions/table-actions";
import { EMBODIED } from "../character/nature";
import { statusLevel } from "../character/statuses";
import { traitTest, type Test, type Trait } from "../character/test";
import { partIf, sum } from "../core/breakdown";
import { phrase, Refusal } from "../core/text";
import { attackAction, requireCharacter } from "./attack";
import { auraDamage } from "./aura";
import { attackResolver, auraSideEffects, type HitFacts } from "./hit";
import { addStatus, asVictim, reactionConsequences, removeStatus, victimsOf } from "./victim";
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
  plan(circumstances) {
    const { details = [], test, ...plan } = unarmed.plan(circumstances);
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
  facts?: (circumstances: ActionContext) => HitFacts,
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
    plan(circumstances) {
      const target = onlyTarget(circumstances);
      const { name, character } = id === "breakFree" ? circumstances.actor : target;
      return {
        kind: "hold",
        facts: facts?.(circumstances),
        targets: [{ ...asVictim(target, circumstances.house), opposition }],
        refusals: character && !statusLevel(character, "grappled") ? [phrase("SR6.Refusal.notHeld", { name })] : [],
      };
    },
  };
}

function crushFacts(circumstances: ActionContext): HitFacts {
  const character = requireCharacter(circumstances);
  const half = {
    label: phrase("SR6.Part.half", { of: phrase("SR6.Attribute.strength") }),
    value: Math.ceil(character.attributes.strength.value / 2),
  };
  return { damage: { value: sum([half]), track: weaponDamageOf(character, UNARMED, "close")?.track ?? "stun" } };
}

function tackleFacts(circumstances: ActionContext): HitFacts {
  const body = { label: phrase("SR6.Attribute.body"), value: requireCharacter(circumstances).attributes.body.value };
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
