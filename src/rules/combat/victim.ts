// What every kind of harm needs to know of those it falls on, and does to them.

import * as v from "valibot";
import { partyOf, type Participant } from "../actions/action";
import { using } from "../actions/action-economy";
import { check } from "../actions/table-actions";
import { setting, type Consequence } from "../changes/consequence";
import { helplessness, type Character } from "../character/character";
import type { Condition } from "../character/condition";
import type { Track } from "../character/monitors";
import { isUnliving } from "../character/nature";
import { isGrunt } from "../character/stat-block";
import { conditionLabel } from "../character/statuses";
import { ATTRIBUTE_TESTS, type Reaction } from "../character/test";
import { Part, type Sum } from "../core/breakdown";
import { confidential, phrase, Text } from "../core/text";
import type { Declaration, Party, Target } from "../exchange/declaration";
import type { Injury, Threat } from "../exchange/report";
import type { HouseRules } from "../settings/optional-rules";
import { MOVEMENTS } from "../turns/movement";
import { hardeningOf } from "./hardened-armor";
import { VECTORS } from "./substance";

/** Armor that cancels a status so many times. `path` leads from the item to the add-on that does it. */
export const Ward = v.object({
  status: v.string(),
  uuid: v.string(),
  path: v.string(),
  name: v.string(),
  used: v.number(),
});
export type Ward = v.InferOutput<typeof Ward>;

const Victim = v.object({
  body: v.number(),
  agility: v.number(),
  willpower: v.number(),
  /** Boxes left on the Stun monitor, or on the only one. */
  awake: v.number(),
  single: v.optional(v.boolean()),
  /** They cannot dive or run from a blast. */
  pinned: v.optional(v.boolean()),
  /** They have moved in this round, or avoided another blast. */
  hasMoved: v.optional(v.boolean()),
  softening: v.number(),
  /** For a grunt: the further boxes that they take before their nerve is tested. */
  nerve: v.optional(v.number()),
  armor: v.optional(v.object({ uuid: v.string(), rating: v.number() })),
  wielded: v.optional(v.string()),
  wards: v.optional(v.array(Ward)),
  /** The statuses that a spell keeps off them. */
  proof: v.optional(v.array(v.object({ status: v.string(), name: Text }))),
  /** What harms their attacker, who touches them. */
  aura: v.optional(v.object({ element: v.string(), parts: v.array(Part) })),
  /** What their implants take off a toxin's Power. */
  filters: v.optional(v.array(Part)),
  position: v.optional(v.object({ x: v.number(), y: v.number(), z: v.optional(v.number()) })),
  /** The GM has put them in a blast, wherever they stand. */
  added: v.optional(v.boolean()),
  /** The ways in which no toxin reaches them. */
  seals: v.optional(v.array(v.string())),
});
export type Victim = v.InferOutput<typeof Victim>;

const ELEMENT_STATUS = { electricity: "zapped", cold: "chilled", fire: "burning", chemical: "corrosive" };
const DEFENSE_PER_SOFTENED_BOX = 8;
const NERVE_THRESHOLD = 2;

export function canReact(character: Character): boolean {
  return !helplessness(character) && !character.modifiers.cause("noActions");
}

export function asVictim(
  participant: Participant,
  { armorSoftens }: HouseRules,
  added?: boolean,
  aura?: Victim["aura"],
): Target {
  const { character, armor, wielded, position, taken, wards } = participant;
  if (!character) return partyOf(participant);
  const { attributes, monitors, defenseRating, block, modifiers } = character;
  const filters = modifiers.parts("toxinPower").map((part) => ({ ...part, value: -part.value }));
  const proof = Object.entries(ELEMENT_STATUS).flatMap(([element, status]) => {
    const name = modifiers.cause(`ward.${element}`);
    return name ? [{ status, name }] : [];
  });
  const seals = VECTORS.filter((vector) => modifiers.cause(`seal.${vector}`));
  // Every card stores these, so what is false or empty is left out.
  const facts: Victim = {
    body: attributes.body.value,
    agility: attributes.agility.value,
    willpower: attributes.willpower.value,
    awake: monitors[monitors.stun.max > 0 ? "stun" : "physical"].value,
    single: monitors.stun.max === 0 || undefined,
    pinned: !canReact(character) || character.movement.walk === 0 || undefined,
    hasMoved: taken?.some((id) => MOVEMENTS.includes(id)) || undefined,
    softening: armorSoftens ? Math.floor(defenseRating.total / DEFENSE_PER_SOFTENED_BOX) : 0,
    nerve: isGrunt(block)
      ? Math.max(0, block.professionalRating - monitors.physical.damage - monitors.stun.damage)
      : undefined,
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
  const hardened = hardeningOf(character);
  return {
    ...partyOf(participant),
    facts,
    clotting: modifiers.cause("clotting"),
    ...(isUnliving(character) && { machine: attributes.body.value }),
    ...(modifiers.cause("regeneration") && { regenerates: true }),
    ...(hardened.length > 0 && { hardened }),
  };
}

/** The targets that can be harmed, by party, and the actor where they can be. */
export function victimsOf({ actor, targets }: Declaration): Map<string, Target & Victim> {
  const known =
    victims.get(targets) ??
    new Map(
      [...targets, actor].flatMap((one) => (v.is(Victim, one.facts) ? [[one.id, { ...one, ...one.facts }]] : [])),
    );
  victims.set(targets, known);
  return known;
}
const victims = new WeakMap<Target[], Map<string, Target & Victim>>();

export function damageThreat(
  id: string,
  party: string,
  value: Sum,
  track: Track,
  more: { element?: string; reactions?: Reaction[] } = {},
): Threat {
  const { damageResistance: usual } = ATTRIBUTE_TESTS;
  const tags = more.element ? [...usual.tags, `element.${more.element}`] : usual.tags;
  return { id, party, track, value, blow: true, resistance: { ...usual, tags, reactions: more.reactions } };
}

/** A grunt who is still standing tests their nerve after each wound past their Professional Rating. */
export function nerveTest(declaration: Declaration, { party, track, boxes }: Injury): Threat[] {
  const { nerve = Infinity, awake = 0 } = victimsOf(declaration).get(party) ?? {};
  return track && boxes > nerve && boxes < awake
    ? [check(`nerve-${party}`, party, ATTRIBUTE_TESTS.composure, NERVE_THRESHOLD)]
    : [];
}

export function nerveNotes(declaration: Declaration, _outcome: unknown, injuries: Injury[]): Text[] {
  return injuries
    .filter(({ id }) => id.startsWith("nerve-"))
    .map(({ party, boxes }) =>
      phrase(boxes > 0 ? "SR6.Note.breaks" : "SR6.Note.holds", { name: victimsOf(declaration).get(party)?.name ?? "" }),
    );
}

export function imposing(key: string, { uuid, name }: Pick<Party, "uuid" | "name">, condition: Condition): Consequence {
  const label = phrase("SR6.Consequence.status", { name, status: conditionLabel(condition) });
  return { key, uuid, change: { type: "status", ...condition }, label };
}

/** A status from an attack or a blast, unless a spell or their armor takes it instead. */
export function inflicting(key: string, victim: Target & Victim, condition: Condition): Consequence {
  const ward = [...(victim.proof ?? []), ...(victim.wards ?? [])].find(({ status }) => status === condition.status);
  if (!ward) return imposing(key, victim, condition);
  const armor = confidential(victim, ward.name, phrase("SR6.Party.armor"));
  const data = { name: victim.name, ward: armor, status: phrase(`SR6.Status.${ward.status}`) };
  return {
    // A spell is not used up, so nothing changes on anyone.
    ...(v.is(Ward, ward)
      ? setting(key, ward.uuid, `${ward.path}ward.used`, ward.used + 1)
      : imposing(key, { ...victim, uuid: null }, condition)),
    label: phrase("SR6.Consequence.warded", data),
  };
}

export function ending(key: string, { uuid, name }: Party, status: string): Consequence {
  return {
    key,
    uuid,
    change: { type: "end", status },
    label: phrase("SR6.Consequence.ended", { name, status: phrase(`SR6.Status.${status}`) }),
  };
}

/** More boxes from one blow than Body put anyone on the ground. */
export function knockdown(victim: Target & Victim, { id, track, boxes }: Injury): Consequence[] {
  return track && boxes > victim.body && victim.machine === undefined
    ? [imposing(`knockdown-${id}`, victim, { status: "prone" })]
    : [];
}

/** What a reaction costs, and leaves behind. */
export function reacting(
  { round }: Declaration,
  victim: Target & Victim,
  { reaction, boost }: Pick<Injury, "reaction" | "boost">,
): Consequence[] {
  const key = `${reaction ?? ""}-${victim.id}`;
  const status = (id: string, more?: Partial<Condition>): Consequence =>
    imposing(`${key}-${id}`, victim, { status: id, ...more });
  if (!reaction) return [];
  if (reaction === "fullDefense") {
    return [
      ...using(key, victim.uuid, round, { major: 1 }),
      status("fullDefense", { level: victim.willpower, rounds: 1 }),
    ];
  }
  return [
    ...using(key, victim.uuid, round, { minor: 1, anytime: true }),
    ...(reaction === "hitTheDirt" ? [status("prone"), status("hitTheDirt")] : []),
    ...(boost === "tacticalRoll" ? [status("rolledIn", { rounds: 1 }), status("tacticalRoll", { rounds: 2 })] : []),
  ];
}
