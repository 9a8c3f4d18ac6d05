// What stands against magic: people, objects and barriers.

import type { ActionContext } from "../../actions/action";
import type { Options } from "../../actions/options";
import { barePool, TRAITS, traitTest, type Test } from "../../character/test";
import { partIf } from "../../core/breakdown";
import { phrase, type Text } from "../../core/text";
import type { ParticipantRef, Target } from "../../exchange/declaration";
import { isOneOf, keysOf } from "../../util/lists";
import { SPELL_CHOICE, type Spell } from "./spell";

const OBJECT_RESISTANCE = { natural: 3, lowTech: 6, highTech: 9, processed: 15 };

export const OBJECT_CHOICES = keysOf(OBJECT_RESISTANCE).map((value) => ({
  value,
  label: phrase(`SR6.Object.${value}`),
}));

export function objectResistance(object: string | undefined): number | undefined {
  return isOneOf(keysOf(OBJECT_RESISTANCE), object) ? OBJECT_RESISTANCE[object] : undefined;
}

/** A pool that is nobody's, and that the one who acts rolls with their own, so that it waits for no GM. */
export function selfRolledOpponent({ owners }: ParticipantRef, name: Text, pool: Test | number): Target {
  const opposition = typeof pool === "number" ? barePool(pool) : pool;
  return { id: "opposition", uuid: null, name, owners, edgeRoom: 0, opposition };
}

export function spellOpposition({ resistedBy, damage, category }: Spell, { choice, ward }: Options): Test | undefined {
  const traits = resistedBy
    .map((trait) => (trait === SPELL_CHOICE ? choice : trait))
    .filter((trait) => isOneOf(TRAITS, trait));
  if (traits.length === 0) return undefined;
  const tags = [
    category === "power" ? "resistPower" : "resistSpell",
    ...(damage?.direct === false ? ["test.defense"] : []),
  ];
  return { ...traitTest(traits), tags, extra: partIf(phrase("SR6.Magic.barrier"), ward) };
}

function resistanceTest(resistance: number, ward = 0): Test {
  const label = phrase("SR6.Magic.objectResistance");
  return { ...barePool(resistance + ward), label, rating: { label, value: resistance } };
}

/** A vehicle or a drone meets with its object resistance whatever a person would resist, and whatever works on things. */
export function objectOpposition(spell: Spell, options: Options): Test | undefined {
  return spell.objects || spellOpposition(spell, options)
    ? resistanceTest(OBJECT_RESISTANCE.processed, options.ward)
    : undefined;
}

/** What stands in its way beside its targets: a thing, a pool that the GM names, or a barrier that nobody is behind. */
export function spellObstacles(
  spell: Spell,
  { actor, options }: ActionContext,
  isOpposed: boolean,
  isAimedAtThing: boolean,
): Target[] {
  const { against, object, ward } = options;
  // A thing that is a target makes that roll itself.
  const resistance = isAimedAtThing && isOpposed ? undefined : objectResistance(object);
  if (against !== undefined) return [selfRolledOpponent(actor, phrase("SR6.Party.opposition"), against)];
  if (resistance !== undefined)
    return [selfRolledOpponent(actor, phrase("SR6.Magic.object"), resistanceTest(resistance, ward))];
  return ward && !isOpposed && spell.range !== "self"
    ? [selfRolledOpponent(actor, phrase("SR6.Magic.barrier"), 2 * ward)]
    : [];
}
