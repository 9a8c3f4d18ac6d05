// The fields that every actor stores, and the parts that only some types of actor add.

import type { TallyName } from "../changes/tally";
import { LIMITS } from "../core/limits";
import {
  choice,
  fieldPerKey,
  flag,
  group,
  html,
  list,
  number,
  optionalNumber,
  raw,
  tallies,
  text,
  time,
} from "../items/fields";
import { keysOf } from "../util/lists";
import { ATTRIBUTES, hasAttribute, TALENTS } from "./attributes";
import { DEFAULT_MOVEMENT } from "./character";
import { ACCESS_LEVELS, ACCESS_ORIGINS, SIGHT_STATES } from "./matrix-access";
import { TRACKS, TREATMENTS } from "./monitors";
import { INTERFACE_MODES, MATRIX_ATTRIBUTES } from "./persona";
import { DOMAINS, RESERVES } from "./reserves";
import { MAGIC_SKILLS, SKILLS } from "./skills";
import { NPC_KINDS, PRINTED_STAT_TARGETS } from "./stat-block";

export const PERSONA_FIELDS = {
  mode: choice(INTERFACE_MODES),
  silent: flag(),
  order: list(text()),
  preset: list(text()),
  bonus: fieldPerKey(MATRIX_ATTRIBUTES, () => number()),
  overwatch: number(LIMITS.count),
  /** The points of Edge that were gained in the Matrix. */
  edge: number(),
  /** True if the persona has taken an illegal action since its last reboot. */
  flagged: flag(),
  /** For a host: true once it knows of an intruder, and so launches IC. */
  alerted: flag(),
  /** Noise from the actor's surroundings, in addition to the scene's. */
  noise: number(),
  /** The UUID of the host that the persona is in. */
  inside: text(),
  /** The UUID of the network that the actor's own network is part of. */
  master: text(),
  /** The UUID of the vehicle that the actor is jumped into. */
  jumpedInto: text(),
  /** An array, not an object keyed by UUID, because Foundry would split such a key at its dots. */
  links: list(
    group({
      network: text(),
      access: choice(ACCESS_LEVELS),
      origin: choice(ACCESS_ORIGINS),
      sight: choice(SIGHT_STATES),
      searched: flag(),
      found: list(text()),
      probes: number(LIMITS.count),
      backdoor: optionalNumber(LIMITS.count),
      until: time(),
      device: text(),
      remoteness: text(),
    }),
  ),
};

/** The tallies of every actor, and these as well. */
export function actorTallies(...more: TallyName[]): ReturnType<typeof tallies> {
  const first = ["monitors", "edge", "reserves", "nuyen"];
  return tallies(...first, ...more, "overwatch", "matrixEdge", "servants", "rounds", "marks");
}

/** Any actor can be hurt, be hacked, roll under either ruleset, and buy and sell. */
export const ACTOR_FIELDS = {
  matrix: group(PERSONA_FIELDS),
  monitors: fieldPerKey(TRACKS, () => fieldPerKey(["damage", "drain", "magical"], () => number(LIMITS.count))),
  /** The treatments that have already been used on the current injuries. */
  treated: fieldPerKey(TREATMENTS, () => flag()),
  edge: group({ value: number(LIMITS.rating, 1) }),
  reserves: fieldPerKey(RESERVES, () => group({ value: optionalNumber() })),
  protection: fieldPerKey(DOMAINS, () => number()),
  stress: number(),
  essenceSpent: number(),
  essenceLoss: fieldPerKey(["implants", "other"], () => number(LIMITS.essence)),
  nuyen: number(LIMITS.money),
  ledger: raw(),
  /** The ids of the actor's favourite actions. */
  favourites: list(text()),
  biography: html(),
  tallies: actorTallies(),
};

export const SKILL_FIELDS = {
  skills: fieldPerKey(SKILLS, () => group({ rank: number(), specializations: list(text()), expertise: text() })),
};

/** People, critters and spirits can learn, work magic and ride in a vehicle. */
export const BEING_FIELDS = {
  ...ACTOR_FIELDS,
  ...SKILL_FIELDS,
  tradition: group({ id: text("hermetic"), name: text(), attribute: choice(ATTRIBUTES, "logic") }),
  initiation: number(),
  /** The UUID of the vehicle that the actor is in. */
  riding: text(),
  karma: number(LIMITS.count),
  /** Karma spent so far. Adding `karma` gives the total earned. */
  karmaSpent: number(LIMITS.money),
};

export const CHARACTER_FIELDS = {
  ...BEING_FIELDS,
  metatype: text("human"),
  talent: choice(TALENTS),
  aspect: choice(MAGIC_SKILLS),
  powerPoints: number(),
  submersion: number(),
  attributes: fieldPerKey(ATTRIBUTES, (id) =>
    group({ base: number(LIMITS.rating, hasAttribute("mundane", id) ? 1 : 0) }),
  ),
  reputation: number(LIMITS.modifier),
  heat: number(),
  /** True for an actor that only holds a team's things, and does not count as a player character. */
  stash: flag(),
  tallies: actorTallies("karma", "heat", "reputation", "initiation", "submersion"),
};

export const NPC_FIELDS = {
  ...CHARACTER_FIELDS,
  kind: choice(NPC_KINDS),
  professionalRating: number(),
  twoMonitors: flag(),
  printed: fieldPerKey(keysOf(PRINTED_STAT_TARGETS), (id) => optionalNumber(LIMITS[id === "essence" ? id : "rating"])),
  move: fieldPerKey(keysOf(DEFAULT_MOVEMENT), (rate) => number(LIMITS.count, DEFAULT_MOVEMENT[rate])),
  /** The UUID of the actor whose Edge this NPC shares. Empty if it uses its own. */
  team: text(),
};

/** A spirit, a sprite or IC. */
export const SUMMONED_FIELDS = {
  key: text(),
  /** The UUID of the actor that this one serves. Empty if it is free. */
  summoner: text(),
  /** True if the actor is a template, which is copied for each summoning. */
  summonable: flag(true),
};

export const SERVICE_FIELDS = {
  /** The services that a spirit owes its summoner, or a sprite's tasks. */
  services: number(),
  /** The world time at which the actor leaves. */
  until: time(),
};
