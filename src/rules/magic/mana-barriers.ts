// Passing through a mana barrier, in person or with a focus, preparation or spell.

import * as v from "valibot";
import type { ActionContext } from "../actions/action";
import {
  checkboxOption,
  chosenOrFirst,
  PROMINENT,
  selectOption,
  storedOptions,
  toOptionChoices,
} from "../actions/options";
import { Consequence } from "../changes/consequence";
import { boxesAwake } from "../character/character";
import { barePool, traitTest } from "../character/test";
import { sum } from "../core/breakdown";
import { phrase, type Text } from "../core/text";
import type { Outcome } from "../exchange/report";
import { registerResolver } from "../registry";
import { hasAstralSenses } from "./astral";
import { spendPreparation } from "./enchanting/alchemy";
import { switchFocus } from "./enchanting/foci";
import { defineMagicAction, WARD_OPTION } from "./magic-action";
import { isAwakened, requireMagicParticipant } from "./magic-state";
import { barrierOpponent } from "./spells/opposition";
import { endSustainedSpell, withIdAndName } from "./spells/sustaining";

/** Magic that is carried into a barrier is disrupted unless it wins the test outright. */
function isDisrupted({ success, netHits, atLeast }: Outcome): boolean {
  return success !== null && !(success && (netHits > 0 || atLeast));
}

const PRESS_OPTIONS = { forced: checkboxOption("SR6.Dialog.forced"), ward: WARD_OPTION };

export const pressThrough = defineMagicAction("pressThrough", "astral", {
  test: traitTest(["magic", "charisma"]),
  isFor: hasAstralSenses,
  options: PRESS_OPTIONS,
  usual: { ward: 1 },
  cost: "major",
  plan: ({ actor, options: { ward = 0 } }) => ({
    resolver: pressThroughResolver(boxesAwake(actor.character)),
    targets: [barrierOpponent(actor, ward)],
  }),
});

const pressThroughResolver = registerResolver("pressing", v.number(), {
  threats: ({ facts, actor: { id }, options, label }, outcome) =>
    storedOptions(PRESS_OPTIONS, { options }).forced && isDisrupted(outcome)
      ? [{ id, party: id, track: "stun", value: sum([{ label, value: facts }]), resistance: null }]
      : [],
  notes(declaration, { success, netHits: count }) {
    const { forced } = storedOptions(PRESS_OPTIONS, declaration);
    return success ? [forced ? phrase("SR6.Magic.barrierEnds") : phrase("SR6.Magic.companions", { count })] : [];
  },
});

interface CarriedMagic {
  id: string;
  name: Text;
  strength: number;
  disruption: Consequence[];
}

/** The actor's active foci and preparations, and the spells that the actor sustains or is a subject of. */
function carriedMagicIn({ actor }: ActionContext): CarriedMagic[] {
  const { foci, preparations, sustained } = requireMagicParticipant(actor).magicState();
  const active = foci.filter((focus) => focus.active);
  const spells = withIdAndName(sustained).filter(({ spell }) => spell.category !== "power");
  return [
    ...active.map((focus) => ({ ...focus, strength: focus.force, disruption: [switchFocus(focus, false)] })),
    ...preparations.map((one) => ({ ...one, strength: one.potency, disruption: [spendPreparation(actor.uuid, one)] })),
    ...spells.map((held) => ({ ...held, strength: held.magic, disruption: endSustainedSpell(held) })),
  ];
}

export const carryThrough = defineMagicAction("carryThrough", "astral", {
  test: barePool(0),
  isFor: isAwakened,
  options: { choice: selectOption("SR6.Option.carriedMagic", PROMINENT), ward: WARD_OPTION },
  usual: { ward: 1 },
  whileHelpless: true,
  choicesIn: (context) => ({ choice: toOptionChoices(carriedMagicIn(context)) }),
  plan(context) {
    const { choice, ward = 0 } = context.options;
    const { name, strength, disruption } = chosenOrFirst(carriedMagicIn(context), choice, "SR6.Cannot.nothingCarried");
    return {
      resolver: carryThroughResolver(disruption),
      test: { ...barePool(2 * strength), label: name },
      targets: [barrierOpponent(context.actor, ward)],
    };
  },
});

const carryThroughResolver = registerResolver("carrying", v.array(Consequence), {
  consequences: ({ facts }, outcome) => (isDisrupted(outcome) ? facts : []),
  notes: (_declaration, { success }) => (success ? [phrase("SR6.Magic.barrierEnds")] : []),
});
