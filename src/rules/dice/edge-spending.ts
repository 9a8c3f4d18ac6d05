import { phrase, Refusal, type Text } from "../core/text";
import { EdgeAccount, type EdgeEvent } from "../edge/account";
import {
  BOOST_RULES,
  boostCost,
  boostLabel,
  refusalsForBoostEffect,
  refusalsForBoostTiming,
  refusalsForEdgeCost,
  toBoost,
  type Boost,
} from "../edge/boosts";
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
    return postRollBoostsFor(rolls, roll).map((nudge) => {
      const { boost, on, die } = nudge;
      return {
        boost,
        label: postRollBoostLabel(rolls, nudge),
        cost: boostCost(boost, 1, discountOn(roll)),
        refusals: this.#obstaclesTo(nudge),
        odds: oddsAfterBoost(prospects, nudge),
        spend: { boost, party: roll.party, roll: roll.id, on: on.id, die },
      };
    });
  }

  draft(spend: SpendRequest): ProposedStep {
    const boost = toBoost(spend.boost);
    const { party, to } = spend;
    const { when } = BOOST_RULES[boost];
    if (when === "before") return this.#beforeRoll(boost, party);

    const roll = this.rolls.get(spend.roll) ?? this.#rollOf(party, boost);
    const step: BoostStep = { type: "boost", party, boost, nth: this.bought.get(party) ?? 0, roll: roll?.id };
    if (when === "any") {
      const spender = this.rolls.stage.party(party);
      const character = spender ? this.present.characterOf(spender) : null;
      const refusals = [
        ...this.#obstaclesToPaying(boost, party, roll),
        ...refusalsForBoostEffect(
          boost,
          1,
          { name: spender?.name ?? "", character },
          to,
          to && this.#account.gained(to),
        ),
        ...refusalsForBoostTiming(boost, this.rolls.stage.declaration.round),
      ];
      return { refusals, take: () => Promise.resolve([{ ...step, to }]) };
    }

    const nudge = this.#nudge(boost, roll, spend);
    const count = rerolledBy(nudge).length;
    return {
      refusals: this.#obstaclesTo(nudge),
      take: async (roller) => [
        { ...step, on: nudge.on.id, die: nudge.die, faces: count > 0 ? await roller(count) : [] },
      ],
    };
  }

  /** A boost that comes before a roll is bought by making that roll. */
  #beforeRoll(boost: Boost, party: string): ProposedStep {
    const call = this.rolls.calls().find((due) => due.party === party);
    if (!call) throw new Refusal(phrase("SR6.Invalid.tooLate", { boost: boostLabel(boost) }));
    const choices = { ...this.rolls.stage.usualChoices(call), boost, times: 1 };
    return new RollAnswer(this.rolls, this.events, call, choices, this.present);
  }

  /** The participant's first roll that can take this boost, or else their last roll. */
  #rollOf(party: string, boost: Boost): CompletedRoll | undefined {
    const own = this.rolls.all.filter((roll) => roll.party === party);
    return (
      own.find((roll) => refusalsForPostRollBoost(this.rolls, { boost, roll, on: roll }).length === 0) ?? own.at(-1)
    );
  }

  #nudge(boost: Boost, roll: CompletedRoll | undefined, spend: SpendRequest): PostRollBoost {
    const label = boostLabel(boost);
    if (!roll) throw new Refusal(phrase("SR6.Invalid.tooEarly", { boost: label }));
    const { on: wanted = roll.id } = spend;
    const on = [roll, ...this.rolls.opponentsOf(roll)].find(({ id, party }) => wanted === id || wanted === party);
    if (!on) throw new Refusal(phrase("SR6.Invalid.noDie", { boost: label }));
    const best = postRollBoostsFor(this.rolls, roll).find((nudge) => nudge.boost === boost && nudge.on === on);
    const nudge = { boost, roll, on, die: spend.die ?? best?.die };
    if (isBoostPossible(this.rolls, nudge)) return nudge;
    throw new Refusal(
      phrase(spend.die === undefined ? "SR6.Invalid.noDie" : "SR6.Invalid.die", { boost: label, die: spend.die ?? 0 }),
    );
  }

  #obstaclesTo(nudge: PostRollBoost): Text[] {
    const { boost, roll } = nudge;
    return [
      ...refusalsForPostRollBoost(this.rolls, nudge),
      ...this.#obstaclesToPaying(boost, roll.party, roll, discountOn(roll)),
    ];
  }

  #obstaclesToPaying(boost: Boost, id: string, roll: CompletedRoll | undefined, discount = 0): Text[] {
    const party = this.rolls.stage.party(id) ?? this.rolls.stage.declaration.actor;
    return refusalsForEdgeCost(
      party,
      this.present.characterOf(party),
      boostCost(boost, 1, discount),
      this.#account.fleeting(roll?.id),
    );
  }
}
