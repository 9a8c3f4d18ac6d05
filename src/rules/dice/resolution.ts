import * as v from "valibot";
import type { Choices } from "../actions/roll-options";
import type { Consequence } from "../changes/consequence";
import { reactionLabel } from "../character/test";
import { sum } from "../core/breakdown";
import { phrase, refusal, type Text } from "../core/text";
import { attackAndDefenseRatings, type EdgeAccount } from "../edge/account";
import { boostCost, boostNamed, chosenBoost, type Boost } from "../edge/boosts";
import { refusalsForEdgeCost } from "../edge/points";
import type { EditableNumber, RollRow } from "../exchange/report";
import type { LiveActors, Prompt, ProposedStep, Resolution, SpendOffer, SpendRequest, Step } from "../exchange/ruleset";
import { proposeStep } from "../exchange/steps";
import { foeOf, RollAnswer } from "./answer";
import { OddsPreview } from "./odds-preview";
import { overdriveConsequences } from "./overdrive";
import {
  applyPostRollBoost,
  discountOn,
  isBoostPossible,
  oddsAfterBoost,
  postRollBoostLabel,
  postRollBoostsFor,
  refusalsForPostRollBoost,
  rerolledBy,
  whyNoEdgeOnRoll,
  type PostRollBoost,
} from "./post-roll-boosts";
import { Rolls, type CompletedRoll } from "./rolls";
import { cancelsFives, countsAsOne, hitsOn } from "./score";
import { DiceStep, type BoostStep, type ResizeStep, type RollStep } from "./steps";

/** Whether the dice are those that the pool, and any exploding 6s, call for. */
function hasRightDice({ dice, pool, method, boost }: RollStep): boolean {
  const extra = dice.filter((die) => die.extra).length;
  const sixes = boost === "addEdge" ? dice.filter(({ face }) => face === 6).length : 0;
  const rolled = method === "roll" ? pool.total : 0;
  return dice.length === rolled + extra && extra === sixes && dice.filter(({ wild }) => wild).length < 2;
}

function boostOf({ boost: id, given }: RollStep): Boost | undefined {
  return chosenBoost({ boost: id }) ?? (id && given ? { id, ...given, when: "before" } : undefined);
}

/** A roll as its card shows it. */
function rowOf(rolls: Rolls, roll: CompletedRoll): RollRow {
  const { id, party, role, test, dice, method, boost, pool } = roll;
  const scoring = rolls.scoring(roll);
  const cancelled = cancelsFives(dice, scoring);
  const numbered = role === "lead" && rolls.stage.declaration.interval;
  const data = { test: test.label, number: rolls.leads.indexOf(roll) + 1 };
  const label = phrase(role === "help" ? "SR6.Row.help" : "SR6.Row.numbered", data);
  return {
    id,
    party,
    label: role === "help" || numbered ? label : test.label,
    dice: dice.map((die) => ({ ...die, hit: hitsOn(die, cancelled) > 0, one: countsAsOne(die, scoring) })),
    rating: { field: `pool.${id}`, label: phrase("SR6.Figure.pool"), party, ...pool },
    ...rolls.result(roll),
    notes: [
      ...(method === "roll" ? [] : [phrase(`SR6.Method.${method}`)]),
      ...(roll.reaction ? [reactionLabel(roll.reaction)] : []),
      ...(roll.against ? [phrase("SR6.Row.against", { name: rolls.stage.nameOf(roll.against) })] : []),
      ...(boost ? [boost.label] : []),
      ...(cancelled ? [phrase("SR6.Note.fivesCancelled")] : []),
      ...(roll.resized ? [phrase("SR6.Note.edited", { label: phrase("SR6.Figure.pool"), value: pool.total })] : []),
    ],
    takesEdge: !whyNoEdgeOnRoll(rolls, roll),
  };
}

/** An exchange under the dice rules: it takes rolls, and the Edge that is spent on them. */
export class DiceResolution extends Rolls implements Resolution {
  /** By participant id: how many boosts each has bought on the card. */
  readonly #bought = new Map<string, number>();

  take(step: Step): boolean {
    if (!v.is(DiceStep, step)) return false;
    if (step.type === "roll") return this.#takeRoll(step);
    const taken = step.type === "boost" ? this.#takeBoost(step) : this.#takeResize(step);
    if (taken) this.reconsider();
    return taken;
  }

  consequences(): Consequence[] {
    return [...this.account().consequences, ...overdriveConsequences(this)];
  }

  rows(): RollRow[] {
    return this.all.map((roll) => rowOf(this, roll));
  }

  figures(): EditableNumber[] {
    const ratings = attackAndDefenseRatings(this.stage).flatMap(({ attack, defense }) => [attack, defense]);
    return [...ratings, ...this.account().figures, ...this.harms.figures()];
  }

  notes(): Text[] {
    const notes = new Set(this.events.flatMap((event) => (event.type === "boost" && event.boost.note) || []));
    return [...this.account().notes, ...notes];
  }

  answer({ id, party }: Prompt, choices: Choices, present: LiveActors): RollAnswer {
    const call = this.call(id, party);
    if (!call) throw refusal("SR6.Refusal.answered");
    return new RollAnswer(this, call, choices, present);
  }

  offers({ id }: Pick<RollRow, "id">, present: LiveActors): SpendOffer[] {
    const roll = this.get(id);
    if (!roll || whyNoEdgeOnRoll(this, roll)) return [];
    const prospects = new OddsPreview(this, present);
    const account = this.account();
    return postRollBoostsFor(this, roll).map((use) => ({
      boost: use.boost.id,
      label: postRollBoostLabel(this, use),
      cost: boostCost(use.boost, 1, discountOn(roll)),
      refusals: this.#refusalsFor(use, present, account),
      odds: oddsAfterBoost(prospects, use),
      spend: { boost: use.boost.id, party: roll.party, roll: id, on: use.on.id, die: use.die },
    }));
  }

  spend(spend: SpendRequest, present: LiveActors): ProposedStep {
    const { party, to } = spend;
    const { actor, round } = this.stage.declaration;
    const spender = this.stage.party(party) ?? actor;
    const character = present.characterOf(spender);
    const boost = boostNamed(spend.boost, character);
    if (boost.when === "before") return this.#beforeRoll(boost, party, present);

    const account = this.account();
    const roll = this.get(spend.roll) ?? this.#rollOf(party, boost);
    const nth = this.#bought.get(party) ?? 0;
    const step: BoostStep = { type: "boost", party, boost: boost.id, nth, roll: roll?.id };
    if (boost.when === "any") {
      const given: BoostStep = { ...step, to };
      const wasted = boost.refusals?.({ spender, times: 1, to, round }, character, to ? account.gained(to) : 0) ?? [];
      const unpaid = refusalsForEdgeCost(spender, character, boostCost(boost), account.fleeting(roll?.id));
      return proposeStep(given, [...unpaid, ...wasted]);
    }

    const use = this.#postRollBoost(boost, roll, spend);
    const count = rerolledBy(use).length;
    return {
      refusals: this.#refusalsFor(use, present, account),
      take: async (roller) => [{ ...step, on: use.on.id, die: use.die, faces: count > 0 ? await roller(count) : [] }],
    };
  }

  amend({ field, party }: EditableNumber, size: number): ProposedStep | null {
    const roll = this.all.find(({ id }) => field === `pool.${id}`);
    if (!roll) return null;
    const missing = roll.method === "roll" ? size - roll.pool.total : 0;
    const step: Omit<ResizeStep, "faces"> = { type: "resize", party, waived: [], roll: roll.id, size };
    return { refusals: [], take: async (roller) => [{ ...step, faces: missing > 0 ? await roller(missing) : [] }] };
  }

  /** A boost that comes before a roll is bought by making that roll. */
  #beforeRoll({ id, label }: Boost, party: string, present: LiveActors): ProposedStep {
    const call = this.prompts().find((due) => due.party === party);
    if (!call) throw refusal("SR6.Invalid.tooLate", { boost: label });
    return new RollAnswer(this, call, { ...this.stage.usualChoices(call), boost: id, times: 1 }, present);
  }

  /** The participant's first roll that can take this boost, or else their last roll. */
  #rollOf(party: string, boost: Boost): CompletedRoll | undefined {
    const own = this.all.filter((roll) => roll.party === party);
    return own.find((roll) => refusalsForPostRollBoost(this, { boost, roll, on: roll }).length === 0) ?? own.at(-1);
  }

  #postRollBoost(boost: Boost, roll: CompletedRoll | undefined, { on: wanted, die }: SpendRequest): PostRollBoost {
    const data = { boost: boost.label };
    if (!roll) throw refusal("SR6.Invalid.tooEarly", data);
    const on = [roll, ...this.opponentsOf(roll)].find(({ id, party }) => [id, party].includes(wanted ?? roll.id));
    if (!on) throw refusal("SR6.Invalid.noDie", data);
    const best = postRollBoostsFor(this, roll).find((use) => use.boost === boost && use.on === on);
    const use = { boost, roll, on, die: die ?? best?.die };
    if (isBoostPossible(this, use)) return use;
    throw refusal(die === undefined ? "SR6.Invalid.noDie" : "SR6.Invalid.die", { ...data, die: die ?? 0 });
  }

  #refusalsFor(use: PostRollBoost, present: LiveActors, account: EdgeAccount): Text[] {
    const { boost, roll } = use;
    const party = this.stage.party(roll.party) ?? this.stage.declaration.actor;
    const cost = boostCost(boost, 1, discountOn(roll));
    const unpaid = refusalsForEdgeCost(party, present.characterOf(party), cost, account.fleeting(roll.id));
    return [...refusalsForPostRollBoost(this, use), ...unpaid];
  }

  #takeRoll(step: RollStep): boolean {
    const { party, prompt, method, pool, base, dice, awards, reaction, times = 1, barred, discount, unlucky } = step;
    const call = this.call(prompt, party);
    const boost = boostOf(step);
    if (!call || !hasRightDice(step)) return false;
    if (step.boost && (boost?.when !== "before" || (times > 1 && !boost.repeats))) return false;
    if (reaction && !call.test.reactions?.some(({ id }) => id === reaction)) return false;
    if (!call.lead && awards.some((award) => award.party !== party)) return false;

    const made = { method, pool, base, dice, reaction, barred, discount, unlucky, overdrive: step.overdrive };
    this.add({ ...call, ...made, bought: 0, boost: boost?.free ? undefined : boost });
    this.events.push({ type: "awards", roll: call.id, lead: call.lead === true && !call.further, awards });
    if (boost) this.events.push({ type: "boost", roll: call.id, party, boost, times, discount, to: foeOf(this, call) });
    if (method === "smackdown") this.events.push({ type: "burn", party });
    return true;
  }

  #takeBoost(step: BoostStep): boolean {
    const { party, nth, die, faces = [], to } = step;
    const boost = chosenBoost(step);
    if (!boost || nth !== (this.#bought.get(party) ?? 0)) return false;
    const roll = this.get(step.roll);
    if (roll && roll.party !== party) return false;
    const changesDice = boost.when !== "any";
    const discount = roll && changesDice ? discountOn(roll) : 0;
    if (changesDice) {
      const on = this.get(step.on);
      const use = roll && on && { boost, roll, on, die };
      if (!use || !isBoostPossible(this, use) || faces.length !== rerolledBy(use).length) return false;
      if (!step.waived && refusalsForPostRollBoost(this, use).length > 0) return false;
      applyPostRollBoost(use, step);
    }
    this.#bought.set(party, nth + 1);
    this.events.push({ type: "boost", roll: roll?.id, party, boost, times: 1, discount, to });
    return true;
  }

  #takeResize({ roll: id, size, faces }: ResizeStep): boolean {
    const roll = this.get(id);
    const change = size - (roll?.pool.total ?? size);
    if (!roll || change === 0 || faces.length !== (roll.method === "roll" ? Math.max(0, change) : 0)) return false;
    const pool = roll.dice.filter(({ extra }) => !extra);
    // The wild die is the last in the pool, and the last to be removed.
    const ordinary = [...pool.filter(({ wild }) => !wild), ...faces.map((face) => ({ face }))];
    const wild = pool.filter((die) => die.wild).slice(0, size);
    roll.dice = [...ordinary.slice(0, size - wild.length), ...wild, ...roll.dice.filter(({ extra }) => extra)];
    roll.pool = sum([...roll.pool.parts, { label: phrase("SR6.Part.edit"), value: change }]);
    roll.base += change;
    roll.resized = (roll.resized ?? 0) + change;
    return true;
  }
}
