import { phrase, Refusal, type Text } from "../core/text";
import { EdgeAccount, type EdgeEvent } from "../edge/account";
import {
  BOOST_RULES,
  boostLabel,
  costOf,
  obstaclesToEffect,
  obstaclesToPaying,
  obstaclesToTiming,
  toBoost,
  type Boost,
} from "../edge/boosts";
import type { Draft, Offer, Present, Spend } from "../exchange/ruleset";
import { RollAnswer } from "./answer";
import { Prospects } from "./odds-preview";
import {
  discountOn,
  isPossible,
  nudgeLabel,
  nudgesFor,
  obstaclesToNudge,
  obstacleToEdge,
  oddsAfter,
  rerolledBy,
  type Nudge,
} from "./post-roll-boosts";
import type { Roll, Rolls } from "./rolls";
import type { BoostStep } from "./steps";

/** What can be bought with Edge on a card as it stands. */
export class Spending {
  readonly #account: EdgeAccount;

  constructor(
    private readonly rolls: Rolls,
    private readonly events: readonly EdgeEvent[],
    private readonly bought: ReadonlyMap<string, number>,
    private readonly present: Present,
  ) {
    this.#account = new EdgeAccount(rolls.stage, events);
  }

  offers(rollId: string): (Offer & { spend: Spend })[] {
    const { rolls } = this;
    const roll = rolls.get(rollId);
    if (!roll || obstacleToEdge(rolls, roll)) return [];
    const prospects = new Prospects(rolls, this.present);
    return nudgesFor(rolls, roll).map((nudge) => {
      const { boost, on, die } = nudge;
      return {
        boost,
        label: nudgeLabel(rolls, nudge),
        cost: costOf(boost, 1, discountOn(roll)),
        refusals: this.#obstaclesTo(nudge),
        odds: oddsAfter(prospects, nudge),
        spend: { boost, party: roll.party, roll: roll.id, on: on.id, die },
      };
    });
  }

  draft(spend: Spend): Draft {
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
        ...obstaclesToEffect(boost, 1, { name: spender?.name ?? "", character }, to, to && this.#account.gained(to)),
        ...obstaclesToTiming(boost, this.rolls.stage.declaration.round),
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
  #beforeRoll(boost: Boost, party: string): Draft {
    const call = this.rolls.calls().find((due) => due.party === party);
    if (!call) throw new Refusal(phrase("SR6.Invalid.tooLate", { boost: boostLabel(boost) }));
    const choices = { ...this.rolls.stage.usualChoices(call), boost, times: 1 };
    return new RollAnswer(this.rolls, this.events, call, choices, this.present);
  }

  /** The party's first roll that can take this boost, or failing that their last. */
  #rollOf(party: string, boost: Boost): Roll | undefined {
    const own = this.rolls.all.filter((roll) => roll.party === party);
    return own.find((roll) => obstaclesToNudge(this.rolls, { boost, roll, on: roll }).length === 0) ?? own.at(-1);
  }

  #nudge(boost: Boost, roll: Roll | undefined, spend: Spend): Nudge {
    const label = boostLabel(boost);
    if (!roll) throw new Refusal(phrase("SR6.Invalid.tooEarly", { boost: label }));
    const { on: wanted = roll.id } = spend;
    const on = [roll, ...this.rolls.opponentsOf(roll)].find(({ id, party }) => wanted === id || wanted === party);
    if (!on) throw new Refusal(phrase("SR6.Invalid.noDie", { boost: label }));
    const best = nudgesFor(this.rolls, roll).find((nudge) => nudge.boost === boost && nudge.on === on);
    const nudge = { boost, roll, on, die: spend.die ?? best?.die };
    if (isPossible(this.rolls, nudge)) return nudge;
    throw new Refusal(
      phrase(spend.die === undefined ? "SR6.Invalid.noDie" : "SR6.Invalid.die", { boost: label, die: spend.die ?? 0 }),
    );
  }

  #obstaclesTo(nudge: Nudge): Text[] {
    const { boost, roll } = nudge;
    return [
      ...obstaclesToNudge(this.rolls, nudge),
      ...this.#obstaclesToPaying(boost, roll.party, roll, discountOn(roll)),
    ];
  }

  #obstaclesToPaying(boost: Boost, id: string, roll: Roll | undefined, discount = 0): Text[] {
    const party = this.rolls.stage.party(id) ?? this.rolls.stage.declaration.actor;
    return obstaclesToPaying(
      party,
      this.present.characterOf(party),
      costOf(boost, 1, discount),
      this.#account.fleeting(roll?.id),
    );
  }
}
