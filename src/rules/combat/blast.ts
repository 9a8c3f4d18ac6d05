// Where an explosive lands, and what it does to those around.

import * as v from "valibot";
import { AVOID_ACTION_ID, spendActions } from "../actions/action-economy";
import { checkboxOption, storedOptions } from "../actions/options";
import { requiredTest } from "../actions/table-actions";
import { addStatus, type Consequence } from "../changes/consequence";
import { TRACKS } from "../character/monitors";
import { traitTest } from "../character/test";
import { sum } from "../core/breakdown";
import { phrase } from "../core/text";
import {
  addListedStatuses,
  afflictionConsequences,
  afflictionDamage,
  Dose,
  victimNotes,
  withDurationRoll,
  type Affliction,
} from "../damage/affliction";
import { CLOUD_RINGS, CLOUD_ROUNDS, gasPower, StatusList } from "../damage/substance";
import {
  knockdown,
  nerveTest,
  Position,
  reactionConsequences,
  resistibleDamage,
  victimsOf,
  type Victim,
} from "../damage/victim";
import type { DeclarationWith } from "../exchange/declaration";
import type { IncomingDamage, Outcome, ResistedDamage } from "../exchange/report";
import { registerResolver } from "../registry";
import { addUp, indexById, recordOf } from "../util/lists";

export const BLAST_BANDS = ["groundZero", "close", "near"] as const;
type Band = (typeof BLAST_BANDS)[number];

export const EXPLOSIVE_KINDS = ["grenade", "rocket", "charge"] as const;
export const CLOUDS = ["", "gas", "smoke"] as const;

const Explosive = v.object({
  name: v.string(),
  kind: v.picklist(EXPLOSIVE_KINDS),
  damage: v.object({ ...recordOf(BLAST_BANDS, () => v.number()), type: v.picklist(TRACKS) }),
  radius: v.number(),
  cloud: v.picklist(CLOUDS),
  statuses: v.object(recordOf(BLAST_BANDS, () => StatusList)),
});
export type Explosive = v.InferOutput<typeof Explosive>;

/** The options that the resolver reads too. */
export const BLAST_OPTIONS = {
  airburst: checkboxOption("SR6.Dialog.airburst"),
  sealed: checkboxOption("SR6.Dialog.sealed"),
};

const BlastFacts = v.object({
  explosive: Explosive,
  dose: v.optional(Dose),
  map: v.optional(v.string()),
  level: v.optional(v.string()),
  spot: Position,
  airburst: v.optional(v.boolean()),
  /** The direction from the thrower to the aim point, in radians. */
  heading: v.number(),
  /** Targets who avoid the blast choose their direction before it scatters. */
  avoidedBlindly: v.optional(v.boolean()),
  /** The metres that the range takes off the scatter. Null for a placed charge, which does not scatter. */
  accuracy: v.nullable(v.number()),
  /** The id of the participant who is carrying the explosive when it goes off, and so cannot avoid it. */
  carrier: v.optional(v.string()),
});
export type BlastFacts = v.InferOutput<typeof BlastFacts>;

/** A cloud that stays on the map. It is gas if it has a dose, and smoke otherwise. */
export const Cloud = v.object({
  range: v.number(),
  dose: v.optional(Dose),
  /** The elevation of the cloud's source. */
  z: v.optional(v.number()),
  sealed: v.boolean(),
  exposed: v.array(v.string()),
});
export type Cloud = v.InferOutput<typeof Cloud>;

/** Degrees clockwise from straight on, for each total of two dice from 2 to 12. */
const DIRECTIONS = [180, 225, 270, 300, 330, 0, 30, 60, 90, 135, 180];
const AVOID_PENALTY = { groundZero: -6, close: -4, near: -2 };
const DIVE_METRES = 2;

export function blastRadius({ cloud, radius }: Explosive): number {
  return cloud === "gas" ? CLOUD_RINGS * radius : radius;
}

function bandAt(metres: number, radius: number): Band | undefined {
  if (metres > radius) return undefined;
  return metres <= 1 ? "groundZero" : metres <= 3 ? "close" : "near";
}

/** The affliction that a cloud causes at this distance from its source. `round` is 1 in the round of its release. */
export function cloudAffliction({ range, dose, sealed }: Cloud, metres: number, round: number): Affliction | undefined {
  const blinded = { status: "blinded", level: 2, rounds: 1 };
  if (!dose) return metres <= range && round <= CLOUD_ROUNDS ? { type: "status", condition: blinded } : undefined;
  const power = gasPower(dose.power, metres / range, round, sealed);
  return power > 0 ? { ...dose, power } : undefined;
}

interface CaughtTarget {
  victim: Victim;
  /** The target's blast band before avoiding. `band` is the one after, or undefined if they got clear. */
  first: Band;
  band: Band | undefined;
  affliction: Affliction | undefined;
}

interface Blast {
  landing: Position;
  scatter: number;
  degrees: number;
  cloud: Cloud | undefined;
  caught: CaughtTarget[];
}

/** Where a target ends up after running straight away from the aim point, or from the thrower if they stand on it. */
function positionAfterRunning({ x, y }: Position, { spot, heading }: BlastFacts, metres: number): Position {
  const way = x === spot.x && y === spot.y ? heading : Math.atan2(y - spot.y, x - spot.x);
  return { x: x + metres * Math.cos(way), y: y + metres * Math.sin(way) };
}

/** Gives the metres that a participant has run, which are the hits of their roll to avoid the blast. */
type Movement = (id: string) => number | undefined;

/** If `only` is set, nobody else is looked at. */
function blastOf(declaration: DeclarationWith<BlastFacts>, { hits }: Outcome, moved?: Movement, only?: string): Blast {
  const { facts, drawn = [] } = declaration;
  const { airburst, sealed = false } = storedOptions(BLAST_OPTIONS, declaration);
  const { explosive, spot, heading, accuracy, dose } = facts;
  const drift = accuracy === null ? 0 : Math.max(0, addUp(drawn.slice(0, 2)) - hits - accuracy);
  const scatter = (facts.airburst ?? airburst) ? Math.floor(drift / 2) : drift;
  const degrees = DIRECTIONS[addUp(drawn.slice(2, 4)) - 2] ?? 0;
  const angle = heading + (degrees * Math.PI) / 180;
  // Rounded because browsers differ in the last digit of a sine, and every client must compute the same area.
  const toMillimetre = (metres: number): number => Math.round(metres * 1000) / 1000;
  const [east, south] = [scatter * Math.cos(angle), scatter * Math.sin(angle)];
  const landing = { x: toMillimetre(spot.x + east), y: toMillimetre(spot.y + south) };
  const reach = blastRadius(explosive);
  const gas = dose && withDurationRoll(dose, declaration);
  const lingers = explosive.cloud === "smoke" || gas;
  const cloud = lingers ? { range: explosive.radius, dose: gas, z: spot.z, sealed, exposed: [] } : undefined;

  const all = victimsOf(declaration);
  const victims = only === undefined ? [...all.values()] : [all.get(only) ?? []].flat();
  const caught = victims.flatMap((given): CaughtTarget[] => {
    const victim = given.id === facts.carrier ? { ...given, pinned: true } : given;
    const { x, y, z } = victim.position ?? spot;
    const height = z === undefined || spot.z === undefined ? 0 : z - spot.z;
    const distanceFrom = (there: Position): number =>
      Math.round(10 * Math.hypot(there.x - landing.x, there.y - landing.y, height)) / 10;
    const away = distanceFrom({ x, y });
    const metres = victim.added ? Math.min(away, reach) : away;
    const first = bandAt(metres, reach);
    const run = moved?.(victim.id) ?? 0;
    const isBlind = facts.avoidedBlindly && scatter > 0 && !victim.added;
    const after = isBlind ? distanceFrom(positionAfterRunning({ x, y }, facts, run)) : metres + run;
    if (!first) return [];
    return [{ victim, first, band: bandAt(after, reach), affliction: cloud && cloudAffliction(cloud, after, 1) }];
  });
  return { landing, scatter, degrees, cloud, caught };
}

function canAvoid({ pinned }: Victim, { cloud }: Explosive): boolean {
  return cloud !== "smoke" && !pinned;
}

function avoidTest({ victim: { id }, first }: CaughtTarget): IncomingDamage {
  const extra = [{ label: phrase(`SR6.Band.${first}`), value: AVOID_PENALTY[first] }];
  const test = { ...traitTest(["athletics", "reaction"]), label: phrase("SR6.Combat.avoid"), extra };
  return { ...requiredTest(`avoid-${id}`, id, test, null), optional: true };
}

function metresMovedIn(injuries: Map<string, ResistedDamage>): Movement {
  return (id) => injuries.get(`avoid-${id}`)?.hits;
}

export const blastResolver = registerResolver("blast", BlastFacts, {
  aftermath: nerveTest,

  threats(declaration, outcome, hitsAgainst, only) {
    const { explosive } = declaration.facts;
    return blastOf(declaration, outcome, (id) => hitsAgainst(`avoid-${id}`), only).caught.flatMap((one) => {
      const { victim, band, affliction } = one;
      const { id, softening, pinned } = victim;
      const value = band ? explosive.damage[band] : 0;
      const damage = sum([{ label: phrase(`SR6.Band.${band ?? "near"}`), value }]);
      const reactions = pinned ? [] : [{ id: "hitTheDirt", absorbs: 2 }];
      const blow = { ...resistibleDamage(id, id, damage, explosive.damage.type, { reactions }), softening };
      return [
        ...(canAvoid(victim, explosive) ? [avoidTest(one)] : []),
        ...(value > 0 ? [blow] : []),
        ...(affliction ? afflictionDamage({ id: `cloud-${id}`, victim, affliction }, declaration) : []),
      ];
    });
  },

  consequences(declaration, outcome, injuries) {
    const byId = indexById(injuries);
    const moved = metresMovedIn(byId);
    const { explosive, map, level } = declaration.facts;
    const { landing, cloud, caught } = blastOf(declaration, outcome, moved);
    const exposed = caught.flatMap(({ victim, affliction }) => (affliction && victim.uuid) ?? []);
    const [name, radius] = [explosive.name, blastRadius(explosive)];
    const area = { type: "area", ...landing, radius, name, level, cloud: cloud && { ...cloud, exposed } } as const;
    const each = caught.flatMap(({ victim, band, affliction }): Consequence[] => {
      const { id, uuid } = victim;
      const injury = byId.get(id);
      const metres = moved(id);
      // A blast's statuses need at least one box of damage, unless the blast does no damage in that band.
      const isAffected = band && (explosive.damage[band] === 0 || injury?.boxes);
      const avoiding = { minor: 1, anytime: true, action: AVOID_ACTION_ID };
      const inCloud = affliction && { id: `cloud-${id}`, victim, affliction };
      return [
        ...(metres === undefined ? [] : spendActions(`avoid-${id}`, uuid, declaration.round, avoiding)),
        ...((metres ?? 0) > DIVE_METRES ? [addStatus(`dive-${id}`, victim, { status: "prone" })] : []),
        ...(injury ? [...reactionConsequences(declaration, victim, injury), ...knockdown(victim, injury)] : []),
        ...(isAffected ? addListedStatuses(`blast-${id}`, victim, explosive.statuses[band]) : []),
        ...(inCloud ? afflictionConsequences(inCloud, declaration, byId.get(inCloud.id)) : []),
      ];
    });
    return [...(map ? [{ key: "area", uuid: map, change: area }] : []), ...each];
  },

  verdicts(declaration, outcome) {
    const { scatter, degrees } = blastOf(declaration, outcome);
    if (scatter === 0) return [{ label: phrase("SR6.Verdict.onTarget"), tone: "success" }];
    return [{ label: phrase("SR6.Verdict.scatters", { scatter, way: phrase(`SR6.Way.${degrees}`) }), tone: "neutral" }];
  },

  roster(declaration, outcome, injuries) {
    const moved = metresMovedIn(indexById(injuries));
    return blastOf(declaration, outcome, moved).caught.map(({ victim: { id, name }, band }) => {
      const metres = moved(id);
      const data = { name, band: phrase(`SR6.Band.${band ?? "clear"}`), metres: metres ?? 0 };
      return { party: id, label: phrase(metres ? "SR6.Note.moved" : "SR6.Note.caught", data) };
    });
  },

  notes(declaration, outcome, injuries) {
    const { explosive, avoidedBlindly } = declaration.facts;
    const { caught, scatter } = blastOf(declaration, outcome);
    const mobile = caught.map(({ victim }) => victim).filter((victim) => canAvoid(victim, explosive));
    return [
      ...(avoidedBlindly && scatter > 0 && mobile.length > 0 ? [phrase("SR6.Note.avoiding")] : []),
      ...(explosive.cloud === "smoke" ? [phrase("SR6.Note.smoke")] : []),
      ...mobile.filter(({ hasMoved }) => hasMoved).map(({ name }) => phrase("SR6.Note.hasMoved", { name })),
      ...victimNotes(declaration, outcome, injuries),
    ];
  },
});
