// Drives exchanges as src/play does, with scripted dice.

import { actionsLeft, actionsTakenIn, edgeGainedIn, roundKey } from "../actions/action-economy";
import { EMPTY_COMPENDIUM_LOOKUP } from "../actions/compendium-lookup";
import { declare } from "../actions/declare";
import { CONFIDENTIAL_KEY, Refusal } from "../core/text";
import { editableNumbersOf } from "../exchange/report";
import { actionsForRuleset, beginExchange, RULESETS } from "../rulesets";
import { DEFAULT_OPTIONAL_RULES } from "../settings/optional-rules";
import { DEFAULT_RULE_VARIANTS } from "../settings/rule-variants";
import { fakeDocuments } from "./fake-document";
import { fakeParticipant, runner } from "./runners";

export const GM = { isGM: true, owns: () => true };
export const ownerOf = (someone) => ({ isGM: false, owns: ({ uuid }) => uuid === someone.uuid });

/** Unwraps a confidential text, so that it reads as it does for the GM. */
export const asGMReads = (text) => (text.key === CONFIDENTIAL_KEY ? asGMReads(text.data.value) : text);

/** The language keys of some texts, without their prefix. */
export const keys = (texts) => texts.map((text) => asGMReads(text).key.replace("SR6.", ""));

let clock = 0;

/** The actions that someone has left in a round of the fight. */
export function actionsLeftFor({ character, filed }, round = 1, hasBegun = true) {
  return actionsLeft(character.actions, filed.rounds, roundKey("fight", round), hasBegun);
}

/**
 * Takes a proposed step with scripted dice. A script is the faces in order, as "6 5 1"; or a number of hits, with the other
 * dice showing 3; or a roller function.
 */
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

/** The card of one exchange. Each step is refused as it would be in play, unless `waive` is passed, and is committed at once. */
class Card {
  id = `card${++clock}`;
  date = clock;
  steps = [];
  present = { characterOf: ({ uuid }) => fakeDocuments.get(uuid)?.character ?? null, mayKnow: () => true };
  #touched = new Set();

  constructor(readonly declaration) {
    this.exchange = beginExchange(declaration);
    this.commit();
  }

  get report() {
    return this.exchange.report();
  }

  get outcome() {
    return this.report.outcome;
  }

  /** The declaration's refusals, as language keys. */
  get refusals() {
    return keys(this.declaration.refusals.map((text) => text.data?.reason ?? text));
  }

  /** The ids of the required rolls that the card is waiting for. */
  get due() {
    return this.exchange.prompts().flatMap(({ id, optional }) => (optional ? [] : [id]));
  }

  /** The proposed roll for the prompt with this id, or else for the first prompt that is due. */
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

  /** The boosts that can be bought for a roll that has been made. `row` is the roll's position on the card. */
  offers(row = 0) {
    return this.exchange.resolution.offers(this.report.rows[row], this.present);
  }

  async spend(boost, { party = "actor", faces = "", waive, ...spend } = {}) {
    return this.#take(this.exchange.resolution.spend({ boost, party, ...spend }, this.present), faces, waive);
  }

  figure(field) {
    return editableNumbersOf(this.report).find((figure) => figure.field === field);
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

  /** Commits the card's consequences, and returns whether anything changed. */
  commit() {
    const { consequences } = this.report;
    for (const { uuid } of consequences) if (uuid) this.#touched.add(uuid);
    return [...this.#touched].map((uuid) => fakeDocuments.get(uuid).commit(this, consequences)).includes(true);
  }

  async #take(draft, script, waive = false) {
    const waived = this.exchange.unwaived(draft.refusals);
    if (waived.length > 0 && !waive) throw new Refusal(...waived);
    for (const step of await stepsOf(draft, script)) this.add(waived.length > 0 ? { ...step, waived } : step);
    return this;
  }
}

/**
 * Declares an action, given as an object or by id, and returns its card. Its participants have the ids "actor", "target0",
 * "helper0", "bystander0" and so on. `inCombat` puts it in a `round` of a fight, and `drawn` scripts the dice that the
 * action draws.
 */
export function declareCard(actor, wanted, given = {}) {
  const {
    targets = [],
    helpers = [],
    group,
    map,
    drawn = [],
    now = 0,
    compendiums,
    hiddenTargets = [],
    ...rest
  } = given;
  const {
    inCombat = false,
    round: number = 1,
    house: changed,
    readings,
    ruleset = "dice",
    phase = "action",
    ...options
  } = rest;
  const rules = RULESETS[ruleset];
  const action = typeof wanted === "string" ? actionsForRuleset(rules).find(({ id }) => id === wanted) : wanted;
  const house = { ...DEFAULT_OPTIONAL_RULES, ...changed };
  const round = inCombat ? roundKey("fight", number) : undefined;
  const party = (id, someone) => {
    const { filed } = fakeDocuments.get(someone.placed.purse ?? someone.uuid);
    return {
      ...fakeParticipant(id, someone),
      taken: round && actionsTakenIn(someone.filed.rounds, round),
      edgeQuota: house.edgeGained - (round ? edgeGainedIn(filed.rounds, round) : 0),
    };
  };
  const parties = (role, all) => all.map((someone, index) => party(`${role}${index}`, someone));
  const context = {
    actor: party("actor", actor),
    targets: parties("target", targets),
    helpers: parties("helper", helpers),
    options: { ...action.usual, ...options },
    fight: round && { round, left: actionsLeftFor(actor, number), taken: actionsTakenIn(actor.filed.rounds, round) },
    group: group?.map(({ character }) => character),
    map: map && { uuid: map.uuid, aim: map.aim, level: map.level, bystanders: parties("bystander", map.bystanders) },
    hiddenTargets: () => parties("lurker", hiddenTargets),
    house,
    phase,
    now,
    compendiums: { ...EMPTY_COMPENDIUM_LOOKUP, ...compendiums },
    readings: { ...DEFAULT_RULE_VARIANTS, ...readings },
  };
  const declaration = declare(action, context, rules);
  const length = declaration.draws ?? action.draws;
  if (!length) return new Card(declaration);
  return new Card({ ...declaration, drawn: Array.from({ length }, (_, index) => drawn[index] ?? 1) });
}

/** Rolls a bare dice pool that shows exactly these faces, for a runner with Edge to spend. */
export function rolled(faces, { actor = runner({ points: 7 }), ...given } = {}) {
  return declareCard(actor, "test.pool", { pool: faces.split(" ").length, ...given }).roll(faces);
}
