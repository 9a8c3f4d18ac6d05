// Levels that the rulebook and the programs give in words: an Allergy that is "Common, Mild" has level 4.

import { sum } from "es-toolkit";
import { phrase } from "../../rules/core/text";
import type { CompendiumMatch } from "../match/matching";
import { exactTermLookup, LONGEST_LABEL, termFinder } from "../parse/words";
import type { ParsedItem } from "../parsed-actor";
import type { ImportJob } from "./job";

/**
 * The scales of each entry, by its key. A scale lists the terms for each of its steps, and each step after the first adds a
 * level.
 */
const SCALES = new Map([
  [
    "allergy",
    [
      [
        "rare, selten",
        "uncommon, ungewöhnlich, gelegentlich, peu commun, peu courant, inhabituel, inhabituelle",
        "seasonal, saisonal, saisonnier",
        "common, häufig, verbreitet, commun, courant, fréquent",
      ],
      ["mild, leicht, léger", "moderate, mittel, mittlere, mittelschwer, modéré", "severe, schwer, grave", "extreme"],
    ].map(stepFinder),
  ],
]);

/** A term that stands alone wins over one among other words, which may be the player's own text: "Common, Mild, Rare earths". */
function stepFinder(steps: string[]): (pieces: string[]) => number | undefined {
  const terms = Object.fromEntries(steps.map((step) => [step.split(",")[0] ?? "", step]));
  const lookups = [exactTermLookup(terms), termFinder(terms)];
  return (pieces) => {
    const id = lookups.flatMap((lookup) => pieces.map(lookup)).find(Boolean);
    return id ? Object.keys(terms).indexOf(id) : undefined;
  };
}

/**
 * Sets the item's rating to the level that its words come to. A scale that the words leave out counts at its first step, and
 * is reported.
 */
export function withLevel(listing: ParsedItem, match: CompendiumMatch | undefined, job: ImportJob): ParsedItem {
  const scales = match && SCALES.get(match.entry.key);
  // Character generators write a rating of 1 for a quality that they give no levels.
  if (!scales || Number(listing.figures?.rating) > 1 || match.rating) return listing;
  const { name, choice = "", id = "", description = "" } = listing;
  // Only a description's first paragraph is the player's explanation. A later one may be the rule, which has every term.
  const [explanation = ""] = description.split(/<\/p>|<hr>/);
  const pieces = [choice, name, id, explanation.length > LONGEST_LABEL ? "" : explanation].flatMap((text) =>
    text.slice(0, LONGEST_LABEL).split(/<[^>]*>|[()[\],;:/]/),
  );
  const steps = scales.map((stepIn) => stepIn(pieces));
  const rating = 1 + sum(steps.map((step = 0) => step));
  if (steps.includes(undefined)) job.warnings.push(phrase("SR6.Import.Warning.level", { name, rating }));
  return { ...listing, figures: { ...listing.figures, rating } };
}
