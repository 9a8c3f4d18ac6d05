// The tests that oppose a spell: those of people, objects and barriers.

import { barePool, TRAITS, traitTest, type Test } from "../../character/test";
import { partIf } from "../../core/breakdown";
import { phrase, type Text } from "../../core/text";
import type { ParticipantRef, Target } from "../../exchange/declaration";
import { isOneOf, keysOf } from "../../util/lists";
import { SPELL_CHOICE, type Spell } from "./spell";
import { OBJECT_RESISTANCE, type SpellContext, type SpellOptionValues } from "./spell-options";

export function objectResistance(object: string | undefined): number | undefined {
  return isOneOf(keysOf(OBJECT_RESISTANCE), object) ? OBJECT_RESISTANCE[object] : undefined;
}

/**
 * An opposing pool that belongs to no actor. The acting user rolls it along with their own test, so the card does not wait
 * for a GM.
 */
export function selfRolledOpponent({ owners }: ParticipantRef, name: Text, pool: Test | number): Target {
  const opposition = typeof pool === "number" ? barePool(pool) : pool;
  return { id: "opposition", uuid: null, name, owners, edgeRoom: 0, opposition };
}

export function barrierOpponent(actor: ParticipantRef, rating: number): Target {
  return selfRolledOpponent(actor, phrase("SR6.Magic.barrier"), 2 * rating);
}

export function spellOpposition(
  { resistedBy, damage, category }: Spell,
  { choice, ward }: SpellOptionValues,
): Test | undefined {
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

/**
 * The test with which a vehicle or drone resists a spell. It rolls object resistance against any spell that a person would
 * resist, and any spell that works on objects.
 */
export function objectOpposition(spell: Spell, options: SpellOptionValues): Test | undefined {
  return spell.objects || spellOpposition(spell, options)
    ? resistanceTest(OBJECT_RESISTANCE.processed, options.ward)
    : undefined;
}

/**
 * The opposition to a spell other than its targets: an object, a pool that the GM names, or a barrier with no resisting
 * target behind it.
 */
export function spellObstacles(
  spell: Spell,
  { actor, options }: SpellContext,
  isOpposed: boolean,
  isAimedAtThing: boolean,
): Target[] {
  const { against, object, ward } = options;
  // An object that is itself a target rolls its own object resistance.
  const resistance = isAimedAtThing && isOpposed ? undefined : objectResistance(object);
  if (against !== undefined) return [selfRolledOpponent(actor, phrase("SR6.Party.opposition"), against)];
  if (resistance !== undefined)
    return [selfRolledOpponent(actor, phrase("SR6.Magic.object"), resistanceTest(resistance, ward))];
  return ward && !isOpposed && spell.range !== "self" ? [barrierOpponent(actor, ward)] : [];
}
