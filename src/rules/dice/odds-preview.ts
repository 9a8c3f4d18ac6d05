import { facing } from "../character/character";
import { isUnsuspected } from "../exchange/declaration";
import { opposingPool } from "../exchange/pool";
import type { Odds, Present } from "../exchange/ruleset";
import { certainly, chanceOf, chanceToGather, meanHits, spreadOf, type Spread, type Throw } from "./odds";
import type { Call, Roll, Rolls } from "./rolls";
import { boughtHits, wildFailsUpTo } from "./score";

export function oddsOf(spread: Spread, success: number | null): Odds {
  return { ...spread, success, meanHits: meanHits(spread) };
}

/** Works out what a roll, or a change to one, would do to an exchange, from no more than the user may know. */
export class Prospects {
  constructor(
    readonly rolls: Rolls,
    readonly present: Present,
  ) {}

  /** A roll as it lies, ready to have some of its dice thrown again. */
  lying(roll: Roll): Throw {
    const scoring = this.rolls.scoring(roll);
    const scored = meanHits(spreadOf({ ...scoring, kept: roll.dice }));
    // Bought hits and the GM's edit are hits that no die shows.
    return { ...scoring, kept: roll.dice, bought: roll.bought + this.rolls.hits([roll]) - scored };
  }

  /** The odds for one who makes a roll with this spread. `base` is its pool without the wild die and Edge. */
  of(call: Call, spread: Spread, base: number, opponent?: Spread): Odds {
    return oddsOf(spread, this.#success(call, spread, base, opponent));
  }

  /** The other side's chance of a glitch in whole percent, as it is and with 2s counted. */
  opposingGlitch(call: Call): { before: number; after: number } | undefined {
    const [lead] = call.role === "oppose" ? this.rolls.opponentsOf(call) : [];
    const theirs = lead ? this.lying(lead) : this.#opposition(call);
    const percent = (roll: Throw): number => Math.round(100 * spreadOf(roll).glitch);
    return theirs && { before: percent(theirs), after: percent({ ...theirs, twosGlitch: true }) };
  }

  #success(call: Call, spread: Spread, base: number, opponent?: Spread): number | null {
    const { stage } = this.rolls;
    const [lead] = this.rolls.opponentsOf(call);
    const { needsHit, needsNetHit, interval, targets } = stage.declaration;
    const threshold = stage.threshold();
    if (call.role === "oppose" && lead) {
      if (lead.method === "smackdown" && stage.declaration.readings.smackdown === "book") return 0;
      return (
        1 - chanceOf(opponent ?? spreadOf(this.lying(lead)), { threshold, needsHit, needsNetHit, against: spread })
      );
    }
    const harm = call.role === "resist" ? this.rolls.harms.behind(call) : undefined;
    if (harm?.tested === "pass" && harm.value.total > 0) return chanceOf(spread, { threshold: harm.value.total });
    if (call.role !== "lead" || this.#isBlind) return null;
    if (interval) {
      const earlier = this.rolls.leads.filter(({ id }) => id !== call.id);
      return chanceToGather((threshold ?? 0) - this.rolls.hits(earlier), this.#dwindling(spread, base));
    }
    if (!targets.some(({ opposition }) => opposition))
      return threshold === null ? null : chanceOf(spread, { threshold, needsHit });
    const theirs = this.#opposition(call);
    const against = opponent ?? (theirs && spreadOf(theirs));
    return against ? chanceOf(spread, { threshold, needsHit, needsNetHit, against }) : null;
  }

  /** Before the roll, its odds would tell the figure that it is made against. */
  get #isBlind(): boolean {
    return !this.rolls.lead && this.present.mayCount?.(this.rolls.stage.declaration.setBy ?? null) === false;
  }

  /** The roll of the one target, made or to come. */
  #opposition({ against }: Call): Throw | undefined {
    const { actor, targets } = this.rolls.stage.declaration;
    const [target, ...others] = targets.filter(
      (one) => (against ?? one.id) === one.id && (!isUnsuspected(one, actor) || this.present.mayKnow(one)),
    );
    if (!target?.opposition || others.length > 0 || this.#isBlind) return undefined;
    const roll = this.rolls.get(`oppose-${target.id}`);
    if (roll) return this.lying(roll);
    if (!this.present.mayKnow(target)) return undefined;
    const character = facing(this.present.characterOf(target), this.present.characterOf(actor));
    return { fresh: opposingPool(character, target.opposition, {}).total, wildFailsUpTo: 0 };
  }

  *#dwindling(first: Spread, base: number): Generator<Spread> {
    yield first;
    const { declaration } = this.rolls.stage;
    const { wild, method } = declaration.options;
    const scoring = { wildFailsUpTo: wildFailsUpTo(declaration.readings) };
    for (let pool = base - 1; pool > 0; pool--) {
      if (method === "buy") yield certainly(boughtHits(pool));
      else yield spreadOf({ ...scoring, fresh: wild === "replace" ? pool - 1 : pool, freshWild: wild !== undefined });
    }
  }
}
