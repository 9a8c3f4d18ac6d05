// Boosted defense and dispelling.

import * as v from "valibot";
import { partyOf, type Action, type Circumstances, type Kind } from "../../actions/action";
import { chosenAmong, listing } from "../../actions/option-choices";
import { gradeFor } from "../../character/awakening";
import { BEINGS, HOLDERS } from "../../character/nature";
import { specialized, trainedIn } from "../../character/test";
import { imposing } from "../../combat/victim";
import { partIf } from "../../core/breakdown";
import { phrase, Text } from "../../core/text";
import { measureOf } from "../../exchange/report";
import { mage, magicFoundIn } from "../magic-state";
import { ownOpponent } from "./opposition";
import { isResonant, Sustained } from "./spell";
import { caughtIn } from "./spell-targeting";
import { altering, named } from "./sustaining";

const COUNTERSPELLING = specialized("sorcery", "counterspelling", ["counterspelling"]);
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
  plan(circumstances) {
    const actor = mage(circumstances.actor);
    const [centre = { ...actor, id: "target0" }, ...others] = circumstances.targets;
    const covered = caughtIn(
      { ...circumstances, targets: [centre, ...others] },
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
      targets: covered.map(partyOf),
    };
  },
};

export const boostedDefense: Kind = {
  verdicts: (_declaration, { hits }) => [{ tone: "neutral", label: phrase("SR6.Verdict.hits", { count: hits }) }],
  consequences: ({ facts, targets }, { hits: level }) =>
    (level > 0 ? targets : []).map((one) =>
      imposing(one.id, one, { status: "boostedDefense", level, rounds: Number(facts) }),
    ),
};

const Dispelled = v.object({
  ...Sustained.entries,
  link: v.string(),
  caster: v.object({ uuid: v.string(), name: Text }),
});

/** Those on the target or sustained by them. With no target, those on the one who dispels. */
function spellsIn(circumstances: Circumstances): ReturnType<typeof named> {
  return named(
    magicFoundIn(circumstances).sustained.filter(({ spell }) => spell.category !== "power" && !isResonant(spell)),
  );
}

export const dispel: Action = {
  id: "magic.dispel",
  label: phrase("SR6.Magic.dispel"),
  group: "sorcery",
  by: BEINGS,
  to: HOLDERS,
  test: COUNTERSPELLING,
  isFor: trainedIn("sorcery"),
  ...COMMON,
  terms: ["spell", "against"],
  choicesIn: (circumstances) => ({ spell: listing(spellsIn(circumstances)) }),
  plan(circumstances) {
    const { actor, options } = circumstances;
    const spells = spellsIn(circumstances);
    // A spell that no sheet holds is only a pool.
    if (spells.length === 0 && options.against !== undefined)
      return { kind: "plain", targets: [ownOpponent(actor, phrase("SR6.Party.opposition"), options.against)] };
    const held = chosenAmong(spells, options.spell, "SR6.Cannot.nothingToDispel");
    return {
      kind: "dispelling",
      needsNetHit: true,
      facts: held,
      ...(options.against === undefined && { setBy: held.caster.uuid }),
      test: { ...COUNTERSPELLING, tags: [...COUNTERSPELLING.tags, `counter.${held.spell.category}`] },
      targets: [ownOpponent(actor, held.name, options.against ?? 2 * held.drainValue + (held.quickened ?? 0))],
    };
  },
};

export const dispelling: Kind = {
  consequences({ facts }, outcome) {
    const fewer = measureOf(outcome);
    return v.is(Dispelled, facts) && fewer > 0 ? altering(facts, { fewer }) : [];
  },
  notes({ facts }, outcome) {
    const count = v.is(Dispelled, facts) && outcome.success !== null ? facts.hits - measureOf(outcome) : 0;
    return count > 0 ? [phrase("SR6.Magic.hitsLeft", { count })] : [];
  },
};
