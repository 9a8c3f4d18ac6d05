import * as v from "valibot";
import { requireCharacter, type Action } from "../actions/action";
import { sharedOptions } from "../actions/roll-options";
import { requiredTest } from "../actions/table-actions";
import { addStatus, removeStatus } from "../changes/consequence";
import { attributePart, halfPart } from "../character/attributes";
import type { Character } from "../character/character";
import { EMBODIED } from "../character/nature";
import { statusLevel } from "../character/statuses";
import { traitTest, type Test, type Trait } from "../character/test";
import { netHitsPart, partIf, sum } from "../core/breakdown";
import { phrase, refusal } from "../core/text";
import { asVictim, nerveTest, reactionConsequences, victimOutcomes } from "../damage/victim";
import type { DeclarationWith } from "../exchange/declaration";
import { NO_FACTS, registerResolver } from "../registry";
import { attackAction } from "./attack";
import { auraDamage, auraSideEffects, HIT_EFFECTS, HitFacts } from "./hit";
import { ATTACK_OPTIONS } from "./tactics";
import { UNARMED, weaponDamageOf } from "./weapon";

const HELD_PENALTY = -4;
const GRAPPLING = "test.grapple";

const unarmed = attackAction(UNARMED);

function asHold(id: string): Pick<Action, "id" | "label" | "group" | "by" | "to"> {
  return { id: `combat.${id}`, label: phrase(`SR6.Combat.${id}`), group: "hold", by: EMBODIED, to: EMBODIED };
}

const grappleAction: Action = {
  ...unarmed,
  ...asHold("grapple"),
  options: { unaware: ATTACK_OPTIONS.unaware, ...sharedOptions("distance") },
  plan(context) {
    const { details = [], test, ...plan } = unarmed.plan(context);
    const tags = test?.tags.filter((tag) => !["attack.aimed", "attack.calledMelee"].includes(tag)) ?? [];
    const grappling = test && { ...test, tags: [...tags, GRAPPLING] };
    return { ...plan, test: grappling, resolver: grabResolver(), details: details.slice(0, 2) };
  },
};

/** After a hit, the attacker rolls Strength + net hits against the target's Strength. On a tie the target is held. */
const grabResolver = registerResolver("grab", NO_FACTS, {
  wording: HIT_EFFECTS.wording,
  threats: (declaration, outcome) => [
    ...outcome.targets.flatMap(({ party, success, netHits }) => {
      const test = { ...traitTest(["strength"]), extra: netHitsPart(netHits) };
      return success ? [requiredTest(`grip-${party}`, declaration.actor.id, test, 0)] : [];
    }),
    ...auraDamage(declaration, outcome),
  ],
  aftermath(_declaration, { id, hits }) {
    const targetId = id.replace(/^grip-/, "");
    return targetId === id ? [] : [requiredTest(`held-${targetId}`, targetId, traitTest(["strength"]), hits + 1)];
  },
  consequences(declaration, outcome, injuries) {
    const failed = new Set(injuries.filter(({ boxes }) => boxes > 0).map(({ id }) => id));
    const each = victimOutcomes(declaration, outcome).flatMap(({ victim, ...own }) => [
      ...reactionConsequences(declaration, victim, own),
      ...(failed.has(`held-${victim.id}`) ? [addStatus(`held-${victim.id}`, victim, { status: "grappled" })] : []),
    ]);
    return [...each, ...auraSideEffects(declaration, outcome, injuries)];
  },
});

function holdAction(id: string, against: Trait[], penalty: number, facts?: (character: Character) => HitFacts): Action {
  const extra = partIf(phrase("SR6.Status.grappled"), penalty);
  const opposition: Test = { ...traitTest(against), tags: [GRAPPLING], extra };
  return {
    ...asHold(id),
    test: { ...traitTest(["closeCombat", "strength"]), specialization: "unarmedCombat", tags: [GRAPPLING] },
    cost: "major",
    aimed: true,
    plan(context) {
      const [target, ...others] = context.targets;
      if (!target || others.length > 0) throw refusal("SR6.Invalid.oneTarget");
      const { name, character } = id === "breakFree" ? context.actor : target;
      return {
        resolver: holdResolver(facts?.(requireCharacter(context))),
        targets: [{ ...asVictim(target, context.house), opposition }],
        refusals: character && !statusLevel(character, "grappled") ? [phrase("SR6.Refusal.notHeld", { name })] : [],
      };
    },
  };
}

function crushFacts(character: Character): HitFacts {
  const half = halfPart(attributePart(character.attributes, "strength"));
  return { damage: { value: sum([half]), track: weaponDamageOf(character, UNARMED, "close")?.track ?? "stun" } };
}

function tackleFacts({ attributes }: Character): HitFacts {
  return { damage: { value: sum([attributePart(attributes, "body")]), track: "stun" } };
}

/** Restraining and breaking free have no facts, and count as attacks that do no damage. */
function asAttack(declaration: DeclarationWith<HitFacts | undefined>): DeclarationWith<HitFacts> {
  return { ...declaration, facts: declaration.facts ?? { damage: null } };
}

/** Resolves the actions within a hold. Their damage works as for an attack. */
const holdResolver = registerResolver("hold", v.optional(HitFacts), {
  threats: (declaration, outcome) => HIT_EFFECTS.threats(asAttack(declaration), outcome),
  aftermath: nerveTest,
  notes: (declaration, ...results) => HIT_EFFECTS.notes(asAttack(declaration), ...results),
  consequences(declaration, outcome, injuries) {
    const { action, actor, targets } = declaration;
    const own = targets.flatMap((target) => {
      if (action === "combat.tackle" && outcome.success) return [addStatus("tackle", target, { status: "prone" })];
      if (action === "combat.breakFree" && outcome.success) return [removeStatus("free", actor, "grappled")];
      const escapes = action === "combat.restrain" && outcome.success === false;
      return escapes ? [removeStatus("free", target, "grappled")] : [];
    });
    return [...own, ...HIT_EFFECTS.consequences(asAttack(declaration), outcome, injuries)];
  },
});

export const GRAPPLE_ACTIONS = [
  grappleAction,
  holdAction("restrain", ["closeCombat", "strength"], HELD_PENALTY),
  holdAction("crush", ["strength", "reaction"], HELD_PENALTY, crushFacts),
  holdAction("tackle", ["body", "strength"], 0, tackleFacts),
  holdAction("breakFree", ["closeCombat", "strength"], 0),
];
