// Boosted defense and dispelling.

import * as v from "valibot";
import { participantRefOf, type Action, type ActionContext, type OutcomeResolver } from "../../actions/action";
import { chosenOrFirst, toOptionChoices } from "../../actions/option-choices";
import { addStatus } from "../../changes/status-consequences";
import { gradeFor } from "../../character/awakening";
import { BEINGS, MAGIC_BEARERS } from "../../character/nature";
import { specializedTest, trainedIn } from "../../character/test";
import { partIf } from "../../core/breakdown";
import { phrase, Text } from "../../core/text";
import { effectiveNetHits } from "../../exchange/report";
import { magicFoundIn, requireMagicParticipant } from "../magic-state";
import { selfRolledOpponent } from "./opposition";
import { isResonant, SustainedCast } from "./spell";
import { caughtInArea } from "./spell-targeting";
import { alterSustainedSpell, withIdAndName } from "./sustaining";

const COUNTERSPELLING = specializedTest("sorcery", "counterspelling", ["counterspelling"]);
const COMMON = {
  cost: "major",
  aimed: true,
} as const;
const DEFENSE_RADIUS = 2;

export const boostDefense: Action = {
  id: "magic.boostDefense",
  label: phrase("SR6.Status.boostedDefense"),
  group: "sorcery",
  by: BEINGS,
  to: BEINGS,
  test: COUNTERSPELLING,
  isFor: trainedIn("sorcery"),
  ...COMMON,
  terms: [],
  area: true,
  plan(context) {
    const actor = requireMagicParticipant(context.actor);
    const [centre = { ...actor, id: "target0" }, ...others] = context.targets;
    const covered = caughtInArea(
      { ...context, targets: [centre, ...others] },
      centre.position,
      DEFENSE_RADIUS,
      boostDefense,
    );
    const extra = partIf(phrase("SR6.Target.shielding"), gradeFor(actor.character, "shielding"));
    return {
      kind: "boostedDefense",
      facts: actor.character.awakening.magic,
      anytime: true,
      test: { ...COUNTERSPELLING, extra },
      targets: covered.map(participantRefOf),
    };
  },
};

export const boostDefenseResolver: OutcomeResolver = {
  verdicts: (_declaration, { hits }) => [{ tone: "neutral", label: phrase("SR6.Verdict.hits", { count: hits }) }],
  consequences: ({ facts, targets }, { hits: level }) =>
    (level > 0 ? targets : []).map((one) =>
      addStatus(one.id, one, { status: "boostedDefense", level, rounds: Number(facts) }),
    ),
};

const DispelFacts = v.object({
  ...SustainedCast.entries,
  link: v.string(),
  caster: v.object({ uuid: v.string(), name: Text }),
});

/** The spells that are on the target or sustained by the target. With no target, the actor's own are used. */
function dispellableSpells(context: ActionContext): ReturnType<typeof withIdAndName> {
  return withIdAndName(
    magicFoundIn(context).sustained.filter(({ spell }) => spell.category !== "power" && !isResonant(spell)),
  );
}

export const dispel: Action = {
  id: "magic.dispel",
  label: phrase("SR6.Magic.dispel"),
  group: "sorcery",
  by: BEINGS,
  to: MAGIC_BEARERS,
  test: COUNTERSPELLING,
  isFor: trainedIn("sorcery"),
  ...COMMON,
  terms: ["spell", "against"],
  choicesIn: (context) => ({ spell: toOptionChoices(dispellableSpells(context)) }),
  plan(context) {
    const { actor, options } = context;
    const spells = dispellableSpells(context);
    // If the spell is on no sheet, the actor rolls against a typed pool.
    if (spells.length === 0 && options.against !== undefined)
      return { kind: "plain", targets: [selfRolledOpponent(actor, phrase("SR6.Party.opposition"), options.against)] };
    const held = chosenOrFirst(spells, options.spell, "SR6.Cannot.nothingToDispel");
    return {
      kind: "dispelling",
      needsNetHit: true,
      facts: held,
      ...(options.against === undefined && { setBy: held.caster.uuid }),
      test: { ...COUNTERSPELLING, tags: [...COUNTERSPELLING.tags, `counter.${held.spell.category}`] },
      targets: [selfRolledOpponent(actor, held.name, options.against ?? 2 * held.drainValue + (held.quickened ?? 0))],
    };
  },
};

export const dispelResolver: OutcomeResolver = {
  consequences({ facts }, outcome) {
    const fewer = effectiveNetHits(outcome);
    return v.is(DispelFacts, facts) && fewer > 0 ? alterSustainedSpell(facts, { fewer }) : [];
  },
  notes({ facts }, outcome) {
    const count = v.is(DispelFacts, facts) && outcome.success !== null ? facts.hits - effectiveNetHits(outcome) : 0;
    return count > 0 ? [phrase("SR6.Magic.hitsLeft", { count })] : [];
  },
};
