// Checks a SIN or a licence against a scanner, which can expose a fake.

import * as v from "valibot";
import { defineAction, type Action } from "../actions/action";
import { itemActionBase } from "../actions/action-base";
import { numberOption, PROMINENT, selectOption, toOptionChoices } from "../actions/options";
import { registerSettablePaths, type Consequence } from "../changes/consequence";
import { NATURES } from "../character/nature";
import { barePool } from "../character/test";
import { captioned, phrase } from "../core/text";
import type { Outcome } from "../exchange/report";
import { registerResolver } from "../registry";
import type { FakeId, Sin } from "./assets";

const USUAL_SCANNER = 3;

const ScanFacts = v.object({
  uuid: v.string(),
  path: v.string(),
  name: v.string(),
  real: v.boolean(),
  burned: v.boolean(),
});

/** `told` is set once the owner of a burned SIN knows of it. */
export const setFakeIdValue = registerSettablePaths("burned", "told");

export function burnFakeId(key: string, { uuid, path, name }: Pick<FakeId, "uuid" | "path" | "name">): Consequence {
  const label = phrase("SR6.Consequence.papersBurned", { name });
  return { ...setFakeIdValue(key, uuid, "burned", true, { within: path }), label };
}

export function sinCheckAction(sin: Sin): Action {
  const all = [sin, ...sin.licenses];
  const testAt = (scanner: number): Action["test"] => ({ ...barePool(2 * scanner), label: phrase("SR6.Papers.check") });
  return defineAction({
    ...itemActionBase(sin, "papers", NATURES),
    label: phrase("SR6.Papers.scan", { name: sin.name }),
    test: testAt(USUAL_SCANNER),
    options: {
      papers: selectOption("SR6.Dialog.papers", { ...PROMINENT, choices: toOptionChoices(all) }),
      scanner: numberOption("SR6.Dialog.scanner", "rating", PROMINENT),
    },
    usual: { scanner: USUAL_SCANNER },
    audience: "secret",
    whileHelpless: true,
    plan({ actor, options: { scanner = USUAL_SCANNER, papers } }) {
      const shown = all.find(({ id }) => id === papers) ?? sin;
      const name = phrase("SR6.Papers.scanner", { rating: scanner });
      const bearer = captioned(actor.name, shown.name);
      return {
        resolver: scanResolver(shown),
        // The scanner makes the roll, so none of the bearer's modifiers or Edge apply.
        actor: { id: actor.id, uuid: null, name, owners: actor.owners, edgeRoom: 0 },
        test: testAt(scanner),
        threshold: shown.rating,
        details: [bearer, phrase("SR6.Sheet.ratingFigure", { rating: shown.rating })],
      };
    },
  });
}

const RESULT_TONES = { alarm: "failure", passes: "success", odd: "neutral", exposed: "failure" } as const;

function scanResultOf(papers: Pick<FakeId, "real" | "burned">, outcome: Outcome): keyof typeof RESULT_TONES {
  if (papers.burned) return "alarm";
  if (papers.real || !outcome.success) return "passes";
  return outcome.netHits > 0 ? "exposed" : "odd";
}

const scanResolver = registerResolver("scan", ScanFacts, {
  verdicts({ facts }, outcome) {
    const result = scanResultOf(facts, outcome);
    return [{ tone: RESULT_TONES[result], label: phrase(`SR6.Papers.${result}`, { name: facts.name }) }];
  },
  consequences: ({ facts }, outcome) => (scanResultOf(facts, outcome) === "exposed" ? [burnFakeId("burn", facts)] : []),
});
