// Checks a SIN or a licence against a scanner, which can expose a fake.

import * as v from "valibot";
import type { Action, OutcomeResolver } from "../actions/action";
import { setValue, type Consequence } from "../changes/consequence";
import { NATURES, NO_NATURES } from "../character/nature";
import { barePool } from "../character/test";
import { phrase } from "../core/text";
import type { Outcome } from "../exchange/report";
import { namedChoice, type FakeId, type Sin } from "./assets";

const USUAL_SCANNER = 3;

const ScanFacts = v.object({
  uuid: v.string(),
  path: v.string(),
  name: v.string(),
  real: v.boolean(),
  burned: v.boolean(),
});

export function burnFakeId(key: string, { uuid, path, name }: Pick<FakeId, "uuid" | "path" | "name">): Consequence {
  return { ...setValue(key, uuid, `${path}burned`, true), label: phrase("SR6.Consequence.papersBurned", { name }) };
}

export function sinCheckAction(sin: Sin): Action {
  const all = [sin, ...sin.licenses];
  const testAt = (scanner: number): Action["test"] => ({ ...barePool(2 * scanner), label: phrase("SR6.Papers.check") });
  return {
    id: `item.${sin.id}`,
    label: phrase("SR6.Papers.scan", { name: sin.name }),
    img: sin.img,
    group: "papers",
    by: NATURES,
    to: NO_NATURES,
    test: testAt(USUAL_SCANNER),
    terms: ["scanner", "papers"],
    choices: { papers: all.map(namedChoice) },
    usual: { scanner: USUAL_SCANNER },
    audience: "secret",
    whileHelpless: true,
    plan({ actor, options: { scanner = USUAL_SCANNER, papers } }) {
      const shown = all.find(({ id }) => id === papers) ?? sin;
      const name = phrase("SR6.Papers.scanner", { rating: scanner });
      return {
        kind: "scan",
        facts: shown,
        // The scanner makes the roll, so none of the bearer's modifiers or Edge apply.
        actor: { id: actor.id, uuid: null, name, owners: actor.owners, edgeRoom: 0 },
        test: testAt(scanner),
        threshold: shown.rating,
        details: [
          phrase("SR6.Sheet.named", { name: actor.name, what: shown.name }),
          phrase("SR6.Sheet.ratingFigure", { rating: shown.rating }),
        ],
      };
    },
  };
}

function scanResultOf(
  papers: v.InferOutput<typeof ScanFacts>,
  { success, netHits }: Outcome,
): "alarm" | "passes" | "odd" | "exposed" {
  if (papers.burned) return "alarm";
  if (papers.real || !success) return "passes";
  return netHits > 0 ? "exposed" : "odd";
}

export const scanResolver: OutcomeResolver = {
  verdicts({ facts }, outcome) {
    if (!v.is(ScanFacts, facts)) return [];
    const result = scanResultOf(facts, outcome);
    const tone = result === "passes" ? "success" : result === "odd" ? "neutral" : "failure";
    return [{ tone, label: phrase(`SR6.Papers.${result}`, { name: facts.name }) }];
  },
  consequences: ({ facts }, outcome) =>
    v.is(ScanFacts, facts) && scanResultOf(facts, outcome) === "exposed" ? [burnFakeId("burn", facts)] : [],
};
