// The facts that a card records about anyone who can be harmed, and the consequences that all kinds of harm share.

import * as v from "valibot";
import { participantRefOf, type Participant } from "../actions/action";
import { MOVEMENT_ACTION_IDS, spendActions } from "../actions/action-economy";
import { requiredTest } from "../actions/table-actions";
import { addStatus, registerSettablePaths, type Consequence } from "../changes/consequence";
import { boxesAwake, whyHelpless, type Character } from "../character/character";
import type { Condition } from "../character/condition";
import type { Track } from "../character/monitors";
import { isUnliving } from "../character/nature";
import { isGrunt } from "../character/stat-block";
import { ATTRIBUTE_TESTS, type Reaction } from "../character/test";
import { Part, type Sum } from "../core/breakdown";
import { confidential, phrase, Text } from "../core/text";
import { chosenBoost } from "../edge/boosts";
import type { Declaration, Target } from "../exchange/declaration";
import type { IncomingDamage, Outcome, ResistedDamage, TargetOutcome } from "../exchange/report";
import type { OptionalRules } from "../settings/optional-rules";
import { indexById } from "../util/lists";
import { hardenedArmorOf } from "./hardened-armor";
import { VECTORS } from "./substance";

/** Armor protection that cancels an elemental status a limited number of times. `path` leads from the item to its mod. */
export const ElementalProtection = v.object({
  status: v.string(),
  uuid: v.string(),
  path: v.string(),
  name: v.string(),
  used: v.number(),
});
export type ElementalProtection = v.InferOutput<typeof ElementalProtection>;

export const Position = v.object({ x: v.number(), y: v.number(), z: v.optional(v.number()) });
export type Position = v.InferOutput<typeof Position>;

const VictimFacts = v.object({
  body: v.number(),
  agility: v.number(),
  willpower: v.number(),
  /** Boxes left on the Stun monitor, or on the only one. */
  awake: v.number(),
  single: v.optional(v.boolean()),
  /** The victim cannot dive or run from a blast. */
  pinned: v.optional(v.boolean()),
  /** The victim has already moved in this round, or avoided another blast. */
  hasMoved: v.optional(v.boolean()),
  softening: v.number(),
  /** For a grunt: how many more boxes they can take before they must test Composure. */
  nerve: v.optional(v.number()),
  armor: v.optional(v.object({ uuid: v.string(), rating: v.number() })),
  wielded: v.optional(v.string()),
  wards: v.optional(v.array(ElementalProtection)),
  /** The statuses that a spell protects the victim from. */
  proof: v.optional(v.array(v.object({ status: v.string(), name: Text }))),
  /** The victim's Energy Aura, which harms an attacker who touches them. */
  aura: v.optional(v.object({ element: v.string(), parts: v.array(Part) })),
  /** The reductions to a toxin's Power from the victim's implants. */
  filters: v.optional(v.array(Part)),
  position: v.optional(Position),
  /** The GM has added the victim to a blast, regardless of their position. */
  added: v.optional(v.boolean()),
  /** The toxin vectors that the victim is sealed against. */
  seals: v.optional(v.array(v.string())),
});
type VictimFacts = v.InferOutput<typeof VictimFacts>;
export type Victim = Target & VictimFacts;
export type VictimOutcome = TargetOutcome & { victim: Victim };
type ChosenReaction = Pick<ResistedDamage, "reaction" | "boost">;

const setProtectionUsed = registerSettablePaths("ward.used");

/** The status that each element causes. One with no `rounds` has the boxes of damage as its level. */
const ELEMENT_STATUSES: Partial<Record<string, Condition>> = {
  electricity: { status: "zapped", rounds: 2 },
  cold: { status: "chilled", rounds: 3 },
  fire: { status: "burning" },
  chemical: { status: "corrosive" },
};
const DEFENSE_PER_SOFTENED_BOX = 8;
const NERVE_THRESHOLD = 2;

export function canReact(character: Character): boolean {
  return !whyHelpless(character) && !character.modifiers.cause("noActions");
}

export function asVictim(one: Participant, house: OptionalRules, added?: boolean, aura?: Victim["aura"]): Target {
  const { character, armor, wielded, position, taken, wards } = one;
  if (!character) return participantRefOf(one);
  const { attributes, monitors, defenseRating, block, modifiers } = character;
  const filters = modifiers.parts("toxinPower").map((part) => ({ ...part, value: -part.value }));
  const proof = Object.entries(ELEMENT_STATUSES).flatMap(([element, condition]) => {
    const name = modifiers.cause(`ward.${element}`);
    return name && condition ? [{ status: condition.status, name }] : [];
  });
  const seals = VECTORS.filter((vector) => modifiers.cause(`seal.${vector}`));
  const wounds = monitors.physical.damage + monitors.stun.damage;
  // Every card stores these, so what is false or empty is left out.
  const facts: VictimFacts = {
    body: attributes.body.value,
    agility: attributes.agility.value,
    willpower: attributes.willpower.value,
    awake: boxesAwake(character),
    single: monitors.stun.max === 0 || undefined,
    pinned: !canReact(character) || character.movement.walk === 0 || undefined,
    hasMoved: taken?.some((id) => MOVEMENT_ACTION_IDS.includes(id)) || undefined,
    softening: house.armorSoftens ? Math.floor(defenseRating.total / DEFENSE_PER_SOFTENED_BOX) : 0,
    nerve: isGrunt(block) ? Math.max(0, block.professionalRating - wounds) : undefined,
    armor,
    wielded,
    wards: wards?.length ? wards : undefined,
    proof: proof.length > 0 ? proof : undefined,
    filters: filters.length > 0 ? filters : undefined,
    position,
    added,
    aura,
    seals: seals.length > 0 ? seals : undefined,
  };
  const hardened = hardenedArmorOf(character);
  return {
    ...participantRefOf(one),
    facts,
    clotting: modifiers.cause("clotting"),
    ...(isUnliving(character) && { machine: attributes.body.value }),
    ...(modifiers.cause("regeneration") && { regenerates: true }),
    ...(hardened.length > 0 && { hardened }),
  };
}

/** The participants on a card who can be harmed, by id. The actor is included if the card has victim facts for them. */
export function victimsOf({ actor, targets }: Declaration): Map<string, Victim> {
  const withFacts = (one: Target): Victim[] => (v.is(VictimFacts, one.facts) ? [{ ...one, ...one.facts }] : []);
  const known = victims.get(targets) ?? indexById([...targets, actor].flatMap(withFacts));
  victims.set(targets, known);
  return known;
}
const victims = new WeakMap<Target[], Map<string, Victim>>();

/** The outcome for each target who can be harmed, together with that target. */
export function victimOutcomes(declaration: Declaration, { targets }: Outcome): VictimOutcome[] {
  return targets.flatMap((outcome) => {
    const victim = victimsOf(declaration).get(outcome.party);
    return victim ? [{ ...outcome, victim }] : [];
  });
}

export function resistibleDamage(
  id: string,
  victimId: string,
  value: Sum,
  track: Track,
  more: { element?: string; reactions?: Reaction[] } = {},
): IncomingDamage {
  const { damageResistance: usual } = ATTRIBUTE_TESTS;
  const tags = more.element ? [...usual.tags, `element.${more.element}`] : usual.tags;
  return { id, party: victimId, track, value, blow: true, resistance: { ...usual, tags, reactions: more.reactions } };
}

/** A grunt who is still standing tests Composure after each wound that takes their damage past their Professional Rating. */
export function nerveTest(declaration: Declaration, { party, track, boxes }: ResistedDamage): IncomingDamage[] {
  const { nerve = Infinity, awake = 0 } = victimsOf(declaration).get(party) ?? {};
  const isShaken = track && boxes > nerve && boxes < awake;
  return isShaken ? [requiredTest(`nerve-${party}`, party, ATTRIBUTE_TESTS.composure, NERVE_THRESHOLD)] : [];
}

export function nerveNotes(declaration: Declaration, _outcome: unknown, injuries: ResistedDamage[]): Text[] {
  return injuries
    .filter(({ id }) => id.startsWith("nerve-"))
    .map(({ party, boxes }) =>
      phrase(boxes > 0 ? "SR6.Note.breaks" : "SR6.Note.holds", { name: victimsOf(declaration).get(party)?.name ?? "" }),
    );
}

/** Adds a status from an attack or a blast, unless a spell or the victim's armor cancels it. */
export function inflictStatus(key: string, victim: Victim, condition: Condition): Consequence {
  const ward = [...(victim.proof ?? []), ...(victim.wards ?? [])].find(({ status }) => status === condition.status);
  if (!ward) return addStatus(key, victim, condition);
  const armor = confidential(victim, ward.name, phrase("SR6.Party.armor"));
  const data = { name: victim.name, ward: armor, status: phrase(`SR6.Status.${ward.status}`) };
  return {
    // Armor's protection loses one use. A spell's is not used up, so that consequence has no UUID and changes nothing.
    ...(v.is(ElementalProtection, ward)
      ? setProtectionUsed(key, ward.uuid, "ward.used", ward.used + 1, { within: ward.path })
      : addStatus(key, { ...victim, uuid: null }, condition)),
    label: phrase("SR6.Consequence.warded", data),
  };
}

/** The status that damage of this element causes, if the victim takes a box of it. A spell's `hits` set its level or its rounds. */
export function elementStatus(
  key: string,
  victim: Victim,
  element: string,
  boxes: number,
  hits?: number,
): Consequence[] {
  const condition = boxes > 0 && ELEMENT_STATUSES[element];
  if (!condition) return [];
  const strength = condition.rounds ? { rounds: hits ?? condition.rounds } : { level: hits ?? boxes };
  return [inflictStatus(key, victim, { ...condition, ...strength })];
}

/** Knocks a victim prone who takes more boxes from one blow than their Body. Machines are exempt. */
export function knockdown(victim: Victim, { id, track, boxes }: ResistedDamage): Consequence[] {
  const falls = track && boxes > victim.body && victim.machine === undefined;
  return falls ? [addStatus(`knockdown-${id}`, victim, { status: "prone" })] : [];
}

/** The action cost and the statuses of a defender's reaction, such as Full Defense or Hit the Dirt. */
export function reactionConsequences({ round }: Declaration, victim: Victim, chosen: ChosenReaction): Consequence[] {
  const { reaction, boost } = chosen;
  if (!reaction) return [];
  const key = `${reaction}-${victim.id}`;
  const add = (condition: Condition): Consequence => addStatus(`${key}-${condition.status}`, victim, condition);
  const fullDefense = { status: "fullDefense", level: victim.willpower, rounds: 1 };
  if (reaction === "fullDefense") return [...spendActions(key, victim.uuid, round, { major: 1 }), add(fullDefense)];
  return [
    ...spendActions(key, victim.uuid, round, { minor: 1, anytime: true }),
    ...(reaction === "hitTheDirt" ? [add({ status: "prone" }), add({ status: "hitTheDirt" })] : []),
    ...(chosenBoost({ boost })?.defense?.statuses ?? []).map(add),
  ];
}

declare module "../actions/action" {
  interface Participant {
    /** The UUID of the weapon in the participant's hand, if there is no doubt which it is. */
    wielded?: string;
    armor?: { uuid: string; rating: number };
    /** The elemental protection that the participant's armor has left. */
    wards?: ElementalProtection[];
  }
}
