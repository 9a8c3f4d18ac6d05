// Boosted defense and dispelling.

import * as v from "valibot";
import { defineAction, participantRefOf, type Action, type ActionContext } from "../../actions/action";
import { chosenOrFirst, toOptionChoices } from "../../actions/options";
import { sharedOptions } from "../../actions/roll-options";
import { addStatus } from "../../changes/consequence";
import { gradeFor } from "../../character/awakening";
import { BEINGS, MAGIC_BEARERS } from "../../character/nature";
import { specializedTest, trainedIn } from "../../character/test";
import { partIf } from "../../core/breakdown";
import { phrase, Text } from "../../core/text";
import { effectiveNetHits } from "../../exchange/report";
import { registerResolver } from "../../registry";
import { defineMagicAction, hitsVerdict, magicActionNamed, SPELL_OPTION } from "../magic-action";
import { magicFoundIn } from "../magic-state";
import { selfRolledOpponent } from "./opposition";
import { isResonant, SustainedCast } from "./spell";
import { caughtInArea } from "./spell-targeting";
import { alterSustainedSpell, withIdAndName } from "./sustaining";

const COUNTERSPELLING = specializedTest("sorcery", "counterspelling", ["counterspelling"]);
const DEFENSE_RADIUS = 2;

export const boostDefense: Action = defineMagicAction("boostDefense", "sorcery", {
  label: phrase("SR6.Status.boostedDefense"),
  to: BEINGS,
  test: COUNTERSPELLING,
  isFor: trainedIn("sorcery"),
  cost: "major",
  aimed: true,
  area: true,
  plan(context) {
    const [centre = { ...context.actor, id: "target0" }, ...others] = context.targets;
    const { character } = context.actor;
    const targets = [centre, ...others];
    const covered = caughtInArea({ ...context, targets }, centre.position, DEFENSE_RADIUS, boostDefense);
    const extra = partIf(phrase("SR6.Target.shielding"), gradeFor(character, "shielding"));
    return {
      resolver: boostDefenseResolver(character.awakening.magic),
      anytime: true,
      test: { ...COUNTERSPELLING, extra },
      targets: covered.map(participantRefOf),
    };
  },
});

const boostDefenseResolver = registerResolver("boostedDefense", v.number(), {
  verdicts: hitsVerdict,
  consequences: ({ facts: rounds, targets }, { hits: level }) =>
    (level > 0 ? targets : []).map((one) => addStatus(one.id, one, { status: "boostedDefense", level, rounds })),
});

const Caster = v.object({ uuid: v.string(), name: Text });
const DispelFacts = v.object({ ...SustainedCast.entries, link: v.string(), caster: Caster });

/** The spells that are on the target or sustained by the target. With no target, the actor's own are used. */
function dispellableSpells(context: ActionContext): ReturnType<typeof withIdAndName> {
  const spells = withIdAndName(magicFoundIn(context).sustained);
  return spells.filter(({ spell }) => spell.category !== "power" && !isResonant(spell));
}

export const dispel = defineAction({
  ...magicActionNamed("dispel", "sorcery"),
  to: MAGIC_BEARERS,
  test: COUNTERSPELLING,
  isFor: trainedIn("sorcery"),
  cost: "major",
  aimed: true,
  options: { spell: SPELL_OPTION, ...sharedOptions("against") },
  choicesIn: (context) => ({ spell: toOptionChoices(dispellableSpells(context)) }),
  plan(context) {
    const { actor, options } = context;
    const spells = dispellableSpells(context);
    // If the spell is on no sheet, the actor rolls against a typed pool.
    if (spells.length === 0 && options.against !== undefined)
      return { targets: [selfRolledOpponent(actor, phrase("SR6.Party.opposition"), options.against)] };
    const held = chosenOrFirst(spells, options.spell, "SR6.Cannot.nothingToDispel");
    return {
      resolver: dispelResolver(held),
      needsNetHit: true,
      ...(options.against === undefined && { setBy: held.caster.uuid }),
      test: { ...COUNTERSPELLING, tags: [...COUNTERSPELLING.tags, `counter.${held.spell.category}`] },
      targets: [selfRolledOpponent(actor, held.name, options.against ?? 2 * held.drainValue + (held.quickened ?? 0))],
    };
  },
});

const dispelResolver = registerResolver("dispelling", DispelFacts, {
  consequences({ facts }, outcome) {
    const fewer = effectiveNetHits(outcome);
    return fewer > 0 ? alterSustainedSpell(facts, { fewer }) : [];
  },
  notes({ facts }, outcome) {
    const count = outcome.success !== null ? facts.hits - effectiveNetHits(outcome) : 0;
    return count > 0 ? [phrase("SR6.Magic.hitsLeft", { count })] : [];
  },
});
