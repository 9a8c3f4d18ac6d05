import { phrase, Refusal, type Text } from "../core/text";
import { EdgeAccount, type EdgeEvent } from "../edge/account";
import { boostCost, boostNamed, type Boost } from "../edge/boosts";
import { refusalsForEdgeCost } from "../edge/points";
import type { BoostOffer, LiveActors, ProposedStep, SpendRequest } from "../exchange/ruleset";
import { RollAnswer } from "./answer";
import { OddsPreview } from "./odds-preview";
import {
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
import type { CompletedRoll, Rolls } from "./rolls";
import type { BoostStep } from "./steps";

/** What can be bought with Edge on a card as it stands. */
export class EdgeSpending {
  readonly #account: EdgeAccount;

  constructor(
    private readonly rolls: Rolls,
    private readonly events: readonly EdgeEvent[],
    private readonly bought: ReadonlyMap<string, number>,
    private readonly present: LiveActors,
  ) {
    this.#account = new EdgeAccount(rolls.stage, events);
  }

  offers(rollId: string): (BoostOffer & { spend: SpendRequest })[] {
    const { rolls } = this;
    const roll = rolls.get(rollId);
    if (!roll || whyNoEdgeOnRoll(rolls, roll)) return [];
    const prospects = new OddsPreview(rolls, this.present);
    return postRollBoostsFor(rolls, roll).map((use) => {
      const { boost, on, die } = use;
      return {
        boost: boost.id,
        label: postRollBoostLabel(rolls, use),
        cost: boostCost(boost, 1, discountOn(roll)),
        refusals: this.#refusalsFor(use),
        odds: oddsAfterBoost(prospects, use),
        spend: { boost: boost.id, party: roll.party, roll: roll.id, on: on.id, die },
      };
    });
  }

  draft(spend: SpendRequest): ProposedStep {
    const { party, to } = spend;
    const { declaration } = this.rolls.stage;
    const spender = this.rolls.stage.party(party) ?? declaration.actor;
    const character = this.present.characterOf(spender);
    const boost = boostNamed(spend.boost, character);
    const { when } = boost;
    if (when === "before") return this.#beforeRoll(boost, party);

    const roll = this.rolls.get(spend.roll) ?? this.#rollOf(party, boost);
    const step: BoostStep = { type: "boost", party, boost: boost.id, nth: this.bought.get(party) ?? 0, roll: roll?.id };
    if (when === "any") {
      const purchase = { spender, times: 1, to, round: declaration.round };
      const wasted = boost.refusals?.(purchase, character, to ? this.#account.gained(to) : 0) ?? [];
      const refusals = [...this.#refusalsForCost(boost, party, roll), ...wasted];
      return { refusals, take: () => Promise.resolve([{ ...step, to }]) };
    }

    const use = this.#postRollBoost(boost, roll, spend);
    const count = rerolledBy(use).length;
    return {
      refusals: this.#refusalsFor(use),
      take: async (roller) => [{ ...step, on: use.on.id, die: use.die, faces: count > 0 ? await roller(count) : [] }],
    };
  }

  /** A boost that comes before a roll is bought by making that roll. */
  #beforeRoll(boost: Boost, party: string): ProposedStep {
    const call = this.rolls.calls().find((due) => due.party === party);
    if (!call) throw new Refusal(phrase("SR6.Invalid.tooLate", { boost: boost.label }));
    const choices = { ...this.rolls.stage.usualChoices(call), boost: boost.id, times: 1 };
    return new RollAnswer(this.rolls, this.events, call, choices, this.present);
  }

  /** The participant's first roll that can take this boost, or else their last roll. */
  #rollOf(party: string, boost: Boost): CompletedRoll | undefined {
    const own = this.rolls.all.filter((roll) => roll.party === party);
    return (
      own.find((roll) => refusalsForPostRollBoost(this.rolls, { boost, roll, on: roll }).length === 0) ?? own.at(-1)
    );
  }

  #postRollBoost(boost: Boost, roll: CompletedRoll | undefined, spend: SpendRequest): PostRollBoost {
    const label = boost.label;
    if (!roll) throw new Refusal(phrase("SR6.Invalid.tooEarly", { boost: label }));
    const { on: wanted = roll.id } = spend;
    const on = [roll, ...this.rolls.opponentsOf(roll)].find(({ id, party }) => wanted === id || wanted === party);
    if (!on) throw new Refusal(phrase("SR6.Invalid.noDie", { boost: label }));
    const best = postRollBoostsFor(this.rolls, roll).find((use) => use.boost === boost && use.on === on);
    const use = { boost, roll, on, die: spend.die ?? best?.die };
    if (isBoostPossible(this.rolls, use)) return use;
    throw new Refusal(
      phrase(spend.die === undefined ? "SR6.Invalid.noDie" : "SR6.Invalid.die", { boost: label, die: spend.die ?? 0 }),
    );
  }

  #refusalsFor(use: PostRollBoost): Text[] {
    const { boost, roll } = use;
    return [
      ...refusalsForPostRollBoost(this.rolls, use),
      ...this.#refusalsForCost(boost, roll.party, roll, discountOn(roll)),
    ];
  }

  #refusalsForCost(boost: Boost, id: string, roll: CompletedRoll | undefined, discount = 0): Text[] {
    const party = this.rolls.stage.party(id) ?? this.rolls.stage.declaration.actor;
    return refusalsForEdgeCost(
      party,
      this.present.characterOf(party),
      boostCost(boost, 1, discount),
      this.#account.fleeting(roll?.id),
    );
  }
}
