// Fake runners and NPCs for the rules' tests.

import { RESERVE_COUNTS } from "../changes/consequence";
import { boundsFor } from "../changes/tally";
import { ATTRIBUTES } from "../character/attributes";
import { derive } from "../character/character";
import { TRACKS } from "../character/monitors";
import { DOMAINS, RESERVES } from "../character/reserves";
import { SKILLS } from "../character/skills";
import { NOTHING_PRINTED } from "../character/stat-block";
import { statusModifiers } from "../character/statuses";
import { edgeRoom } from "../edge/points";
import { DEFAULT_OPTIONAL_RULES } from "../settings/optional-rules";
import { DEFAULT_RULE_VARIANTS } from "../settings/rule-variants";
import { recordOf } from "../util/lists";
import { FakeDocument } from "./fake-document";

/**
 * A fake runner: by default a mundane human with 3 in every attribute and no skills.
 * `given` can set attributes and skills by name (a skill as a rank or as its training), `points` of Edge, `physical` and
 * `stun` boxes, `armor`, `modifiers`, `statuses`, a stat `block` and the `house` rules. It can set the participant's
 * `position`, `purse` and `treated`, any part of the character's assets, and their magic state as `magicState`. The function
 * `stats` adds more stats, and `finish` adjusts the derived character.
 */
export function runner(given = {}) {
  const { name = "Runner", metatype = "human", talent = "mundane", aspect = "sorcery", armor = 0 } = given;
  const { edge: edgeAttribute = 3, points = edgeAttribute, physical = 0, stun = 0, statuses = [] } = given;
  const { nuyen = 0, heat = 0, reputation = 0 } = given;
  const modifiers = [
    ...(given.modifiers ?? []),
    ...(armor ? ["defenseRating", "wornArmor"].map((target) => ({ target, value: armor })) : []),
  ].map((modifier, index) => ({ id: `modifier${index}`, label: `Modifier ${index}`, ...modifier }));
  const skills = recordOf(SKILLS, (id) => {
    const training = typeof given[id] === "number" ? { rank: given[id] } : given[id];
    return { rank: 0, specializations: [], expertise: "", ...training };
  });
  const usual = (id) => given[id] ?? (id === "magic" || id === "resonance" ? 0 : 3);

  const made = Object.defineProperties(
    new FakeDocument({
      ...{
        physical,
        stun,
        physicalDrain: 0,
        stunDrain: 0,
        physicalMagical: 0,
        stunMagical: 0,
        edge: points,
        edgeAttribute,
      },
      ...{ nuyen, karma: given.karma ?? 0, karmaSpent: 0, heat, reputation },
      ...{ initiation: given.initiation ?? 0, services: given.spirit?.services ?? given.sprite?.tasks ?? 0 },
      ...{ overwatch: given.overwatch ?? 0, matrixEdge: 0, submersion: given.submersion ?? 0 },
    }),
    {
      assets: {
        get() {
          const { nuyen, karma, heat, reputation } = this.counts;
          const lists = recordOf(
            ["factions", "contacts", "sins", "lifestyles", "upkeep", "hosts", "learned"],
            (list) => given[list] ?? [],
          );
          return { nuyen, karma, heat, reputation, stacks: new Map(given.stacks), ...lists };
        },
      },
      magicState: {
        get() {
          const sustained = this.conditions.flatMap(({ sustained, link }) =>
            sustained ? [{ ...sustained, link, caster: { uuid: this.uuid, name } }] : [],
          );
          const lists = ["spells", "spirits", "reagents", "formulas", "foci", "preparations", "metamagics", "implants"];
          return { ...recordOf(lists, () => []), lodge: 0, sustained, ...given.magicState };
        },
      },
      name: { value: name },
      worn: { value: armor ? { item: new FakeDocument({}, {}), rating: armor } : undefined },
      placed: {
        value: { position: given.position, treated: given.treated, wards: given.wards, purse: given.purse?.uuid },
      },
      conditions: {
        get() {
          const given = statuses.map((status) => (typeof status === "string" ? { status } : status));
          return this.marks.reduce((held, change) => {
            if (change.type === "end")
              return held.filter(({ status, link }) => (change.link ? link !== change.link : status !== change.status));
            return change.type === "status" ? [...held, change] : held;
          }, given);
        },
      },
      statuses: {
        get() {
          return [...new Set(this.conditions.map(({ status }) => status))];
        },
      },
      character: {
        get() {
          const { counts } = this;
          const attributes = recordOf(ATTRIBUTES, (id) => ({ base: id === "edge" ? counts.edgeAttribute : usual(id) }));
          const monitors = recordOf(TRACKS, (track) => ({
            damage: counts[track],
            drain: counts[`${track}Drain`],
            magical: counts[`${track}Magical`],
          }));
          const { block } = given;
          const house = { ...DEFAULT_OPTIONAL_RULES, ...given.house };
          const readings = { ...DEFAULT_RULE_VARIANTS, ...given.readings };
          const stats = {
            metatype,
            talent,
            aspect,
            block,
            attributes,
            skills,
            monitors,
            edge: { value: counts.edge },
            essenceLoss: { implants: given.essenceLoss?.implants ?? 0, other: counts.essenceLoss ?? 0 },
            reserves: recordOf(RESERVES, (id) => ({ value: counts[`reserves-${id}`] ?? null })),
            protection: recordOf(DOMAINS, (id) => counts[`protection-${id}`] ?? 0),
            stress: counts.stress,
            tradition: given.tradition,
            powerPoints: given.powerPoints,
            initiation: counts.initiation,
            essenceSpent: counts.essenceSpent,
            ...given.stats?.(this),
          };
          const character = {
            talent,
            aspect,
            block,
            spirit: given.spirit && { ...given.spirit, services: counts.services },
            sprite: given.sprite && { ...given.sprite, tasks: counts.services },
            ...derive(stats, [...modifiers, ...statusModifiers(this.conditions, modifiers)], house, readings),
          };
          return given.finish?.(character, this) ?? character;
        },
      },
      bounds: {
        get() {
          return boundsFor(this.character);
        },
      },
    },
  );
  const spent = { stress: given.stress, essenceSpent: given.essenceSpent, essenceLoss: given.essenceLoss?.other };
  for (const count of RESERVE_COUNTS) {
    const [kind, id] = count.split("-");
    made.counts[count] =
      (id ? given[kind]?.[id] : spent[count]) ?? (kind === "reserves" ? made.character.reserves[id].max : 0);
  }
  return made;
}

/** A runner with a stat block, and by default the one monitor of a grunt. */
export function npc({ kind = "grunt", professionalRating = 2, twoMonitors = false, printed = {}, ...given } = {}) {
  const figures = { ...NOTHING_PRINTED, ...printed };
  return runner({
    points: professionalRating,
    ...given,
    block: { kind, professionalRating, twoMonitors, printed: figures },
  });
}

export function fakeParticipant(id, someone) {
  const { uuid, name, character, worn, placed } = someone;
  const armor = worn && { uuid: worn.item.uuid, rating: worn.rating };
  return {
    id,
    uuid,
    name,
    owners: [],
    edgeRoom: edgeRoom(character),
    character,
    armor,
    assets: () => someone.assets,
    magicState: () => someone.magicState,
    network: someone.network,
    ...placed,
    ...someone.asParty?.(id),
  };
}
