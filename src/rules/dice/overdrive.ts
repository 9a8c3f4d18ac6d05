// What overdriving an implant costs, and what a glitch does to it.

import { spendActions } from "../actions/action-economy";
import { addStatus, type Consequence } from "../changes/consequence";
import { ATTRIBUTES } from "../character/attributes";
import type { Character } from "../character/character";
import { itemStateModifier, type RollContext } from "../core/modifiers";
import { veiled } from "../core/text";
import type { ParticipantRef } from "../exchange/declaration";
import type { Rolls } from "./rolls";
import type { RollStep } from "./steps";

/** The implant that a roll overdrives. There is only one, however many are checked. */
export function overdriveOn(by: ParticipantRef, character: Character | null, roll: RollContext): RollStep["overdrive"] {
  const [ticked] = character?.modifiers.counting("overdrive", roll) ?? [];
  if (!character || !ticked) return undefined;
  const { source = "", label, value: rating, on } = ticked;
  const id = ATTRIBUTES.find((one) => on === `attribute.${one}`);
  const name = typeof label === "string" ? veiled(by, label) : "";
  const value = id ? character.attributes[id].value : 0;
  return { source, name, rating: Math.max(1, rating), target: `attribute.${id ?? ""}`, value };
}

export function overdriveConsequences(rolls: Rolls): Consequence[] {
  return rolls.all.flatMap((roll) => {
    const { id, overdrive, further } = roll;
    const party = overdrive && rolls.stage.party(roll.party);
    if (!overdrive || !party) return [];
    const { source, name: cause, rating: rounds, target, value } = overdrive;
    const { glitch } = rolls.result(roll);
    const lost = glitch === "critical" ? [{ target, value: -value }] : [];
    const shutDown = { status: "shutDown", cause, rounds, modifiers: [itemStateModifier("shutDown", source), ...lost] };
    const { round } = rolls.stage.declaration;
    const spent = further ? [] : spendActions(`overdrive-${id}`, party.uuid, round, { minor: 1, anytime: true });
    return glitch === "none" ? spent : [...spent, addStatus(`shutDown-${id}`, party, shutDown)];
  });
}
