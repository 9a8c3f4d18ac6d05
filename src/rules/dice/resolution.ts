import * as v from "valibot";
import type { Choices } from "../actions/roll-options";
import type { Consequence } from "../changes/consequence";
import { sum } from "../core/breakdown";
import { phrase, Refusal, type Text } from "../core/text";
import { attackAndDefenseRatings, EdgeAccount, type EdgeEvent } from "../edge/account";
import { chosenBoost, type Boost } from "../edge/boosts";
import type { EditableNumber, Outcome, ResistedDamage, RollRow } from "../exchange/report";
import type {
  Answer,
  BoostOffer,
  ExchangeContext,
  LiveActors,
  Prompt,
  ProposedStep,
  Resolution,
  SpendRequest,
  Step,
} from "../exchange/ruleset";
import { foeOf, RollAnswer } from "./answer";
import { EdgeSpending } from "./edge-spending";
import { overdriveConsequences } from "./overdrive";
import {
  applyPostRollBoost,
  discountOn,
  isBoostPossible,
  refusalsForPostRollBoost,
  rerolledBy,
  whyNoEdgeOnRoll,
} from "./post-roll-boosts";
import { rowOf } from "./roll-row";
import { Rolls } from "./rolls";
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

/** An exchange under the dice rules. */
export class DiceResolution implements Resolution {
  readonly #rolls: Rolls;
  readonly #events: EdgeEvent[] = [];
  /** By participant id: how many boosts each has bought on the card. */
  readonly #bought = new Map<string, number>();

  constructor(private readonly stage: ExchangeContext) {
    this.#rolls = new Rolls(stage);
  }

  take(step: Step): boolean {
    if (!v.is(DiceStep, step)) return false;
    if (step.type === "roll") return this.#takeRoll(step);
    const taken = step.type === "boost" ? this.#takeBoost(step) : this.#takeResize(step);
    if (taken) this.reconsider();
    return taken;
  }

  reconsider(): void {
    this.#rolls.harms.reconsider();
  }

  prompts(): Prompt[] {
    return this.#rolls.calls();
  }

  outcome(): Outcome {
    return this.#rolls.outcome();
  }

  injuries(): ResistedDamage[] {
    return this.#rolls.harms.injuries();
  }

  consequences(): Consequence[] {
    return [...new EdgeAccount(this.stage, this.#events).consequences, ...overdriveConsequences(this.#rolls)];
  }

  rows(): RollRow[] {
    return this.#rolls.all.map((roll) => ({
      ...rowOf(this.#rolls, roll),
      takesEdge: whyNoEdgeOnRoll(this.#rolls, roll) === undefined,
    }));
  }

  figures(): EditableNumber[] {
    return [
      ...attackAndDefenseRatings(this.stage).flatMap(({ attack, defense }) => [attack, defense]),
      ...new EdgeAccount(this.stage, this.#events).figures,
      ...this.#rolls.harms.figures(),
    ];
  }

  notes(): Text[] {
    const notes = new Set(this.#events.flatMap((event) => (event.type === "boost" && event.boost.note) || []));
    return [...new EdgeAccount(this.stage, this.#events).notes, ...notes];
  }

  answer({ id, party }: Prompt, choices: Choices, present: LiveActors): Answer {
    const call = this.#rolls.call(id, party);
    if (!call) throw new Refusal(phrase("SR6.Refusal.answered"));
    return new RollAnswer(this.#rolls, this.#events, call, choices, present);
  }

  offers(row: RollRow, present: LiveActors): (BoostOffer & { spend: SpendRequest })[] {
    return this.#spending(present).offers(row.id);
  }

  spend(spend: SpendRequest, present: LiveActors): ProposedStep {
    return this.#spending(present).draft(spend);
  }

  amend({ field, party }: EditableNumber, size: number): ProposedStep | null {
    const roll = this.#rolls.all.find(({ id }) => field === `pool.${id}`);
    if (!roll) return null;
    const missing = roll.method === "roll" ? size - roll.pool.total : 0;
    return {
      refusals: [],
      async take(roller) {
        const faces = missing > 0 ? await roller(missing) : [];
        const step: ResizeStep = { type: "resize", party, waived: [], roll: roll.id, size, faces };
        return [step];
      },
    };
  }

  #spending(present: LiveActors): EdgeSpending {
    return new EdgeSpending(this.#rolls, this.#events, this.#bought, present);
  }

  #takeRoll(step: RollStep): boolean {
    const { party, prompt, method, pool, base, dice, awards, reaction, times = 1, barred, discount, unlucky } = step;
    const call = this.#rolls.call(prompt, party);
    const boost = boostOf(step);
    if (!call || !hasRightDice(step)) return false;
    if (step.boost && (boost?.when !== "before" || (times > 1 && !boost.repeats))) return false;
    if (reaction && !call.test.reactions?.some(({ id }) => id === reaction)) return false;
    if (!call.lead && awards.some((award) => award.party !== party)) return false;

    const made = { method, pool, base, dice, reaction, barred, discount, unlucky, overdrive: step.overdrive };
    this.#rolls.add({ ...call, ...made, bought: 0, boost: boost?.free ? undefined : boost });
    this.#events.push({ type: "awards", roll: call.id, lead: call.lead === true && !call.further, awards });
    if (boost)
      this.#events.push({ type: "boost", roll: call.id, party, boost, times, discount, to: foeOf(this.#rolls, call) });
    if (method === "smackdown") this.#events.push({ type: "burn", party });
    return true;
  }

  #takeBoost(step: BoostStep): boolean {
    const { party, nth, die, faces = [], to } = step;
    const boost = chosenBoost(step);
    if (!boost || nth !== (this.#bought.get(party) ?? 0)) return false;
    const roll = this.#rolls.get(step.roll);
    if (roll && roll.party !== party) return false;
    const changesDice = boost.when !== "any";
    const discount = roll && changesDice ? discountOn(roll) : 0;
    if (changesDice) {
      const on = this.#rolls.get(step.on);
      const use = roll && on && { boost, roll, on, die };
      if (!use || !isBoostPossible(this.#rolls, use) || faces.length !== rerolledBy(use).length) return false;
      if (!step.waived && refusalsForPostRollBoost(this.#rolls, use).length > 0) return false;
      applyPostRollBoost(use, step);
    }
    this.#bought.set(party, nth + 1);
    this.#events.push({ type: "boost", roll: roll?.id, party, boost, times: 1, discount, to });
    return true;
  }

  #takeResize({ roll: id, size, faces }: ResizeStep): boolean {
    const roll = this.#rolls.get(id);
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
