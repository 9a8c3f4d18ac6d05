// The tests that oppose a spell: those of people, objects and barriers.

import { isUnliving } from "../../character/nature";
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

/** An opposing pool that belongs to no actor. The acting user rolls it too, so that the card does not wait for a GM. */
export function selfRolledOpponent({ owners }: ParticipantRef, name: Text, pool: Test | number): Target {
  const opposition = typeof pool === "number" ? barePool(pool) : pool;
  return { id: "opposition", uuid: null, name, owners, edgeRoom: 0, opposition };
}

export function barrierOpponent(actor: ParticipantRef, rating: number): Target {
  return selfRolledOpponent(actor, phrase("SR6.Magic.barrier"), 2 * rating);
}

export function spellOpposition(spell: Spell, { choice, ward }: SpellOptionValues): Test | undefined {
  const { resistedBy, damage, category } = spell;
  const traits = resistedBy.map((id) => (id === SPELL_CHOICE ? choice : id)).filter((id) => isOneOf(TRAITS, id));
  if (traits.length === 0) return undefined;
  const tags = [category === "power" ? "resistPower" : "resistSpell"];
  if (damage?.direct === false) tags.push("test.defense");
  return { ...traitTest(traits), tags, extra: partIf(phrase("SR6.Magic.barrier"), ward) };
}

function resistanceTest(resistance: number, ward = 0): Test {
  const label = phrase("SR6.Magic.objectResistance");
  return { ...barePool(resistance + ward), label, rating: { label, value: resistance } };
}

/** A vehicle or drone rolls object resistance against any spell that a person would resist, or that works on objects. */
export function objectOpposition(spell: Spell, options: SpellOptionValues): Test | undefined {
  const resists = spell.objects || spellOpposition(spell, options);
  return resists ? resistanceTest(OBJECT_RESISTANCE.processed, options.ward) : undefined;
}

/** What opposes a spell besides `people`: an object, a pool that the GM names, or a barrier with no one resisting behind it. */
export function spellObstacles(spell: Spell, { actor, targets, options }: SpellContext, people: Target[]): Target[] {
  const { against, object, ward } = options;
  const isOpposed = people.some((one) => one.opposition);
  // An object that is itself a target rolls its own object resistance.
  const resistance =
    isOpposed && targets.some((one) => isUnliving(one.character)) ? undefined : objectResistance(object);
  if (against !== undefined) return [selfRolledOpponent(actor, phrase("SR6.Party.opposition"), against)];
  if (resistance !== undefined)
    return [selfRolledOpponent(actor, phrase("SR6.Magic.object"), resistanceTest(resistance, ward))];
  return ward && !isOpposed && spell.range !== "self" ? [barrierOpponent(actor, ward)] : [];
}
