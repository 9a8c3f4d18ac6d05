// A table without Foundry, for the rules' tests. It drives exchanges as src/play does, with scripted dice.

import { ATTRIBUTES } from "./character/attributes";
import { PRINTED } from "./character/block";
import { capacityOf, derive } from "./character/character";
import { SKILLS } from "./character/skills";
import { statusModifiers } from "./character/statuses";
import { attackWith } from "./combat/attack";
import { BANDS } from "./combat/blast";
import { throwing } from "./combat/explosive";
import { edgeRoom } from "./edge/boosts";
import { declare } from "./exchange/declare";
import { check, Options } from "./exchange/options";
import { figuresOf } from "./exchange/report";
import { actionsLeft, edgeGainedIn, roundKey, takenIn } from "./exchange/round";
import { settle, TALLIES, tallyOf } from "./exchange/tally";
import { actionsUnder, begin, RULESETS } from "./game";
import { USUAL_HOUSE_RULES } from "./house";
import { keysOf, recordOf } from "./lists";
import { RANGES } from "./range";
import { DEFAULT_READINGS } from "./readings";
import { Refusal } from "./text";

export const GM = { isGM: true, owns: () => true };
export const ownerOf = (someone) => ({ isGM: false, owns: ({ uuid }) => uuid === someone.uuid });

/** The language keys of some texts, without their prefix. */
export const keys = (texts) => texts.map((text) => text.key.replace("SR6.", ""));

const holders = new Map();
let clock = 0;

/** An actor or an item: plain numbers, and the receipts for what cards did to them. */
class Holder {
  uuid = `holder${holders.size}`;
  filed = recordOf(keysOf(TALLIES), () => ({ receipts: [], closed: 0 }));

  constructor(counts, bounds) {
    Object.assign(this, { counts, bounds });
    holders.set(this.uuid, this);
  }

  /** The statuses, areas and settings that cards have called for, in order. */
  get marks() {
    return this.filed.marks.receipts.flatMap(({ entries }) => entries.map(({ called }) => JSON.parse(called)));
  }

  /** Gives whether there was anything to do. */
  commit(card, consequences) {
    const { bounds } = this;
    const settled = keysOf(TALLIES).filter((name) => {
      const counters = keysOf(TALLIES[name]).filter((counter) => counter in this.counts);
      const counts = recordOf(counters, (counter) => this.counts[counter]);
      const own = consequences.filter((one) => one.uuid === this.uuid && tallyOf(one) === name);
      const tally = settle({ ...this.filed[name], counts }, card, own, bounds);
      if (!tally) return false;
      Object.assign(this.counts, tally.counts);
      this.filed[name] = { receipts: tally.receipts, closed: tally.closed };
      return true;
    });
    return settled.length > 0;
  }
}

/**
 * A mundane human with 3 in every attribute and no skills, but for what is given: attributes and skills by name (a
 * skill as a rank or as its training), `points` of Edge, `physical` and `stun` boxes, `armor`, `modifiers`, `statuses`,
 * a stat `block`, the `house` rules, and what a participant has of a `position`, a `purse` or being `treated`.
 */
export function runner(given = {}) {
  const { name = "Runner", metatype = "human", talent = "mundane", aspect = "sorcery", armor = 0 } = given;
  const { edge: edgeAttribute = 3, points = edgeAttribute, physical = 0, stun = 0, statuses = [] } = given;
  const modifiers = [...(given.modifiers ?? []), ...(armor ? [{ target: "defenseRating", value: armor }] : [])].map(
    (modifier, index) => ({ id: `modifier${index}`, label: `Modifier ${index}`, ...modifier }),
  );
  const skills = recordOf(SKILLS, (id) => {
    const training = typeof given[id] === "number" ? { rank: given[id] } : given[id];
    return { rank: 0, specializations: [], expertise: "", ...training };
  });
  const usual = (id) => given[id] ?? (id === "magic" || id === "resonance" ? 0 : 3);

  return Object.defineProperties(new Holder({ physical, stun, edge: points, edgeAttribute }), {
    name: { value: name },
    worn: { value: armor ? { item: new Holder({}, {}), rating: armor } : undefined },
    placed: { value: { position: given.position, treated: given.treated, purse: given.purse?.uuid } },
    conditions: {
      get() {
        const given = statuses.map((status) => (typeof status === "string" ? { status } : status));
        return this.marks.reduce((held, change) => {
          if (change.type === "end") return held.filter(({ status }) => status !== change.status);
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
        const monitors = { physical: { damage: counts.physical }, stun: { damage: counts.stun } };
        const { block } = given;
        const house = { ...USUAL_HOUSE_RULES, ...given.house };
        const stats = { metatype, talent, aspect, block, attributes, skills, monitors, edge: { value: counts.edge } };
        return { talent, aspect, block, ...derive(stats, [...modifiers, ...statusModifiers(this.conditions)], house) };
      },
    },
    bounds: {
      get() {
        const { character } = this;
        return { ...capacityOf(character), edge: character.edge.max };
      },
    },
  });
}

/** A runner with a stat block, and by default the one monitor of a grunt. */
export function npc({ kind = "grunt", professionalRating = 2, twoMonitors = false, printed = {}, ...given } = {}) {
  const figures = { ...recordOf(keysOf(PRINTED), () => null), ...printed };
  return runner({
    points: professionalRating,
    ...given,
    block: { kind, professionalRating, twoMonitors, printed: figures },
  });
}

/** Items that are used up. Its `counts.quantity` follows them. */
export function stock(quantity, given = {}) {
  const { uuid, counts } = new Holder({ quantity }, {});
  return { id: uuid, uuid, name: `Stock ${uuid}`, quantity, counts, ...given };
}

/** A toxin of Power 9 that acts at once, and does nothing but what is given. */
export function substance({ duration = {}, crash = {}, ...given } = {}) {
  return {
    name: "Substance",
    drug: false,
    speed: 0,
    power: 9,
    damage: null,
    statuses: [],
    modifiers: [],
    ...given,
    duration: { seconds: 600, count: 6, lessBody: true, dice: 0, ...duration },
    crash: { stun: 0, length: 1, statuses: [], modifiers: [], ...crash },
  };
}

/** The throw of a grenade, by default a fragmentation one. Its `counts.quantity` follows what is thrown. */
export function grenade({
  bands = [16, 12, 8],
  track = "physical",
  statuses = {},
  toxin = undefined,
  quantity = 3,
  ...given
} = {}) {
  const explosive = {
    name: "Grenade",
    kind: "grenade",
    radius: 20,
    cloud: toxin ? "gas" : "",
    damage: { ...recordOf(BANDS, (band) => bands[BANDS.indexOf(band)] ?? 0), type: track },
    statuses: recordOf(BANDS, (band) => statuses[band] ?? []),
    ...given,
  };
  const held = stock(quantity, { explosive });
  return { ...throwing(held, toxin ? [stock(1, { substance: toxin })] : []), counts: held.counts, stock: held };
}

export const at = (x, y = 0, z = 0) => ({ x, y, z });

/** A map, with the spot that is aimed at and everyone who stands on it. */
export function scene(aim, bystanders = []) {
  return Object.assign(new Holder({}, {}), { aim, bystanders });
}

/** The attack with a weapon, by default a revolver of 4P and 8/11/8. Its `counts.ammo` follows what is fired. */
export function weapon({
  ratings = [8, 11, 8],
  damage = 4,
  track = "physical",
  ammo = 6,
  capacity = Math.max(6, ammo),
  loaded = "regular",
  element = undefined,
  toxins = [],
  ...given
} = {}) {
  const item = new Holder({ ammo }, { ammo: capacity });
  const { uuid, counts } = item;
  const stats = {
    id: `attack.${uuid}`,
    uuid,
    name: "Weapon",
    kind: "firearm",
    category: "heavyPistol",
    skill: "firearms",
    specialization: "heavyPistols",
    damage: { value: damage, type: track, element },
    attackRatings: recordOf(RANGES, (range) => ratings[RANGES.indexOf(range)] ?? null),
    ratingAttributes: [],
    maxRange: null,
    ammo: { value: ammo, max: capacity, type: loaded },
    modes: ["SS"],
    ...given,
  };
  return { ...attackWith(stats, toxins), counts, stats, item };
}

export function participant(id, someone) {
  const { uuid, name, character, worn, placed } = someone;
  const armor = worn && { uuid: worn.item.uuid, rating: worn.rating };
  return { id, uuid, name, owners: [], edgeRoom: edgeRoom(character), character, armor, ...placed };
}

/** The actions that someone has left in a round of the fight. */
export function actionsOf({ character, filed }, round = 1, hasBegun = true) {
  return actionsLeft(character.actions, filed.rounds, roundKey("fight", round), hasBegun);
}

/** A script is the faces in order, as "6 5 1"; a number of hits, the other dice showing 3; or a roller. */
async function stepsOf(draft, script) {
  if (typeof script === "function") return draft.take(script);
  if (typeof script === "number") {
    return draft.take(async (count) => Array.from({ length: count }, (_, index) => (index < script ? 5 : 3)));
  }
  const faces = (script.match(/\d/g) ?? []).map(Number);
  const steps = await draft.take(async (count) => {
    if (count > faces.length) throw new Error(`${count} dice were rolled, and only ${faces.length} scripted.`);
    return faces.splice(0, count);
  });
  if (faces.length > 0) throw new Error(`${faces.length} scripted dice were not rolled.`);
  return steps;
}

/** One exchange. Each move is refused as it would be in play, unless it is told to `waive`, and is committed at once. */
class Card {
  id = `card${++clock}`;
  date = clock;
  steps = [];
  present = { characterOf: ({ uuid }) => holders.get(uuid)?.character ?? null, mayKnow: () => true };
  #touched = new Set();

  constructor(readonly declaration) {
    this.exchange = begin(declaration);
    this.commit();
  }

  get report() {
    return this.exchange.report();
  }

  get outcome() {
    return this.report.outcome;
  }

  /** What the rules have against the declaration, as keys. */
  get refusals() {
    return keys(this.declaration.refusals.map((text) => text.data?.reason ?? text));
  }

  /** The ids of the rolls that it waits for. */
  get due() {
    return this.exchange.prompts().flatMap(({ id, optional }) => (optional ? [] : [id]));
  }

  /** The roll for the prompt with this id, or else for the first that it waits for. */
  answer({ prompt: wanted = this.due[0], ...choices } = {}) {
    const prompt = this.exchange.prompts().find(({ id }) => id === wanted);
    if (!prompt) throw new Error("No roll is due.");
    return this.exchange.resolution.answer(prompt, { ...this.exchange.usualChoices(prompt), ...choices }, this.present);
  }

  async roll(script = "", { waive, ...choices } = {}) {
    return this.#take(this.answer(choices), script, waive);
  }

  /** Answers one prompt after another, with a script for each. */
  async rolls(...scripts) {
    for (const script of scripts) await this.roll(script);
    return this;
  }

  /** What can be bought on a roll that has been made, by its place on the card. */
  offers(row = 0) {
    return this.exchange.resolution.offers(this.report.rows[row], this.present);
  }

  async spend(boost, { party = "actor", faces = "", waive, ...spend } = {}) {
    return this.#take(this.exchange.resolution.spend({ boost, party, ...spend }, this.present), faces, waive);
  }

  figure(field) {
    return figuresOf(this.report).find((figure) => figure.field === field);
  }

  async edit(field, value, script = "") {
    return this.#take(this.exchange.edit(this.figure(field), value), script);
  }

  waive() {
    return this.add({ type: "waive", party: "actor" });
  }

  undo() {
    return this.add({ type: "undo", party: "actor" });
  }

  add(step) {
    // Steps reach other users as JSON.
    const sent = JSON.parse(JSON.stringify(step));
    if (!this.exchange.take(sent, GM)) throw new Refusal("outOfTurn");
    this.steps.push(sent);
    this.commit();
    return this;
  }

  /** Gives whether it changed anything. */
  commit() {
    const { consequences } = this.report;
    for (const { uuid } of consequences) if (uuid) this.#touched.add(uuid);
    return [...this.#touched].map((uuid) => holders.get(uuid).commit(this, consequences)).includes(true);
  }

  async #take(draft, script, waive = false) {
    const waived = this.exchange.unwaived(draft.refusals);
    if (waived.length > 0 && !waive) throw new Refusal(...waived);
    for (const step of await stepsOf(draft, script)) this.add(waived.length > 0 ? { ...step, waived } : step);
    return this;
  }
}

/**
 * Declares an action, or the one with this id. Its parties are "actor", "target0", "helper0", "bystander0" and so on.
 * `inCombat` puts it in a `round` of a fight, and `drawn` scripts the dice that the action draws.
 */
export function act(actor, wanted, given = {}) {
  const { targets = [], helpers = [], group, map, drawn = [], ...rest } = given;
  const { inCombat = false, round: number = 1, house: changed, readings, ruleset = "dice", ...options } = rest;
  const rules = RULESETS[ruleset];
  const action = typeof wanted === "string" ? actionsUnder(rules).find(({ id }) => id === wanted) : wanted;
  const house = { ...USUAL_HOUSE_RULES, ...changed };
  const round = inCombat ? roundKey("fight", number) : undefined;
  const party = (id, someone) => {
    const { filed } = holders.get(someone.placed.purse ?? someone.uuid);
    return {
      ...participant(id, someone),
      taken: round && takenIn(someone.filed.rounds, round),
      edgeQuota: house.edgeGained - (round ? edgeGainedIn(filed.rounds, round) : 0),
    };
  };
  const parties = (role, all) => all.map((someone, index) => party(`${role}${index}`, someone));
  const circumstances = {
    actor: party("actor", actor),
    targets: parties("target", targets),
    helpers: parties("helper", helpers),
    options: check(Options, options),
    fight: round && { round, left: actionsOf(actor, number), taken: takenIn(actor.filed.rounds, round) },
    group: group?.map(({ character }) => character),
    map: map && { uuid: map.uuid, aim: map.aim, bystanders: parties("bystander", map.bystanders) },
    house,
    readings: { ...DEFAULT_READINGS, ...readings },
  };
  const declaration = declare(action, circumstances, rules);
  if (!action.draws) return new Card(declaration);
  return new Card({ ...declaration, drawn: Array.from({ length: action.draws }, (_, index) => drawn[index] ?? 1) });
}

/** Rolls a bare pool of just these faces, for someone with Edge to spend. */
export function rolled(faces, { actor = runner({ points: 7 }), ...given } = {}) {
  return act(actor, "test.pool", { pool: faces.split(" ").length, ...given }).roll(faces);
}
