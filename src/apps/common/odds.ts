import { localize, localizeKey } from "../../foundry/localize";
import { phrase } from "../../rules/core/text";
import type { BoostOffer, Odds } from "../../rules/exchange/ruleset";
import { joinWithDots } from "./templates";

/** Formats a chance as a percentage. It never rounds to a certainty: it shows "<1%" or ">99%" instead. */
export function percent(chance: number): string {
  const certain = chance < 1e-9 || chance > 1 - 1e-9;
  const shown = certain ? chance : Math.clamp(chance, 0.01, 0.99);
  const bound = certain || shown === chance ? "" : chance < shown ? "<" : ">";
  return bound + Math.abs(shown).toLocaleString(game.i18n.lang, { style: "percent" });
}

export function formatMeanHits({ meanHits }: Odds): string {
  return meanHits.toLocaleString(game.i18n.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** The odds as one line of text. `theirs` is for a boost that changes the opponent's dice. */
export function describeOdds(odds: Odds | null, theirs = false): string {
  if (!odds) return "";
  return joinWithDots([
    odds.success !== null && phrase("SR6.Odds.success", { chance: percent(odds.success) }),
    phrase(theirs ? "SR6.Odds.theirMean" : "SR6.Odds.mean", { hits: formatMeanHits(odds) }),
    odds.glitch >= 0.01 && !theirs && phrase("SR6.Odds.glitch", { chance: percent(odds.glitch) }),
  ]);
}

export interface OfferView {
  boost: string;
  label: string;
  cost: number;
  odds: string;
  refusal: string;
  /** What an Edge action does. */
  hint: string;
}

export function viewOfOffer({ boost, label, cost, odds, refusals }: BoostOffer, theirs = false): OfferView {
  return {
    boost,
    label: localize(label),
    cost,
    odds: describeOdds(odds, theirs),
    hint: game.i18n.has(`SR6.BoostHint.${boost}`) ? localizeKey(`SR6.BoostHint.${boost}`) : "",
    refusal: refusals.map(localize).join(" "),
  };
}

const MOST_BARS = 12;

export type HitChanceBar = Record<"hits" | "height", number> & { chance: string };

/** The chance of each likely number of hits, as bars. */
export function hitChanceBars({ hits }: Odds): HitChanceBar[] {
  const top = Math.max(...hits);
  return [...hits.entries()]
    .filter(([, chance]) => chance > 0.001)
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_BARS)
    .sort(([a], [b]) => a - b)
    .map(([count, chance]) => ({ hits: count, chance: percent(chance), height: Math.round((100 * chance) / top) }));
}
