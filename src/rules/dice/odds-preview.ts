import { withFoeModifiers } from "../character/character";
import { isHiddenBystander } from "../exchange/declaration";
import { opposingPool } from "../exchange/pool";
import type { LiveActors, Odds } from "../exchange/ruleset";
import {
  extendedTestChance,
  fixedHits,
  hitDistributionOf,
  meanHits,
  successChance,
  type DiceThrow,
  type HitDistribution,
} from "./odds";
import type { CompletedRoll, RollPrompt, Rolls } from "./rolls";
import { boughtHits, wildFailsUpTo } from "./score";

export function oddsOf(spread: HitDistribution, success: number | null): Odds {
  return { ...spread, success, meanHits: meanHits(spread) };
}

/** Works out the odds of a roll, or of a change to one, using only what the user may know. */
export class OddsPreview {
  constructor(
    private readonly rolls: Rolls,
    private readonly present: LiveActors,
  ) {}

  /** A completed roll as a `DiceThrow` with all its dice kept, ready to have some of them rerolled. */
  lying(roll: CompletedRoll): DiceThrow {
    const scoring = this.rolls.scoring(roll);
    const scored = meanHits(hitDistributionOf({ ...scoring, kept: roll.dice }));
    // Bought hits and the GM's edit are hits that no die shows.
    return { ...scoring, kept: roll.dice, bought: roll.bought + this.rolls.hits([roll]) - scored };
  }

  /** The odds for a roll with this distribution of hits. `base` is its pool without the wild die and Edge. */
  of(call: RollPrompt, spread: HitDistribution, base: number, opponent?: HitDistribution): Odds {
    return oddsOf(spread, this.#success(call, spread, base, opponent));
  }

  /** The other side's chance of a glitch in whole percent, as it is and with 2s counted. */
  opposingGlitch(call: RollPrompt): { before: number; after: number } | undefined {
    const [lead] = call.role === "oppose" ? this.rolls.opponentsOf(call) : [];
    const theirs = lead ? this.lying(lead) : this.#opposition(call);
    const percent = (roll: DiceThrow): number => Math.round(100 * hitDistributionOf(roll).glitch);
    return theirs && { before: percent(theirs), after: percent({ ...theirs, twosGlitch: true }) };
  }

  #success(call: RollPrompt, spread: HitDistribution, base: number, opponent?: HitDistribution): number | null {
    const { stage } = this.rolls;
    const [lead] = this.rolls.opponentsOf(call);
    const { needsHit, needsNetHit, interval, targets } = stage.declaration;
    const threshold = stage.threshold();
    const goal = { threshold, needsHit, needsNetHit };
    if (call.role === "oppose" && lead) {
      if (lead.method === "smackdown" && stage.declaration.readings.smackdown === "book") return 0;
      return 1 - successChance(opponent ?? hitDistributionOf(this.lying(lead)), { ...goal, against: spread });
    }
    const harm = call.role === "resist" ? this.rolls.harms.behind(call) : undefined;
    if (harm?.tested === "pass" && harm.value.total > 0) return successChance(spread, { threshold: harm.value.total });
    if (call.role !== "lead" || this.#isBlind) return null;
    if (interval) {
      const earlier = this.rolls.leads.filter(({ id }) => id !== call.id);
      return extendedTestChance((threshold ?? 0) - this.rolls.hits(earlier), this.#dwindling(spread, base));
    }
    if (!targets.some(({ opposition }) => opposition))
      return threshold === null ? null : successChance(spread, { threshold, needsHit });
    const theirs = this.#opposition(call);
    const against = opponent ?? (theirs && hitDistributionOf(theirs));
    return against ? successChance(spread, { ...goal, against }) : null;
  }

  /** Whether the odds must be hidden, because before the roll they would reveal the secret stat that it is made against. */
  get #isBlind(): boolean {
    return !this.rolls.lead && this.present.mayCount?.(this.rolls.stage.declaration.setBy ?? null) === false;
  }

  /** The opposing roll, completed or still to come, if there is exactly one target. */
  #opposition({ against }: RollPrompt): DiceThrow | undefined {
    const { actor, targets } = this.rolls.stage.declaration;
    const [target, ...others] = targets.filter(
      (one) => (against ?? one.id) === one.id && (!isHiddenBystander(one, actor) || this.present.mayKnow(one)),
    );
    if (!target?.opposition || others.length > 0 || this.#isBlind) return undefined;
    const roll = this.rolls.get(`oppose-${target.id}`);
    if (roll) return this.lying(roll);
    if (!this.present.mayKnow(target)) return undefined;
    const character = withFoeModifiers(this.present.characterOf(target), this.present.characterOf(actor));
    return { fresh: opposingPool(character, target.opposition, {}).total, wildFailsUpTo: 0 };
  }

  *#dwindling(first: HitDistribution, base: number): Generator<HitDistribution> {
    yield first;
    const { declaration } = this.rolls.stage;
    const { wild, method } = declaration.options;
    const scoring = { wildFailsUpTo: wildFailsUpTo(declaration.readings) };
    for (let pool = base - 1; pool > 0; pool--) {
      const dice = { ...scoring, fresh: wild === "replace" ? pool - 1 : pool, freshWild: wild !== undefined };
      yield method === "buy" ? fixedHits(boughtHits(pool)) : hitDistributionOf(dice);
    }
  }
}
