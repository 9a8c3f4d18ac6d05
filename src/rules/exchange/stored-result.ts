// The short result that a finished card stores, so that it can still be shown after the rules have changed.

import * as v from "valibot";
import type { Consequence } from "../changes/consequence";
import { Text } from "../core/text";
import type { ParticipantRef } from "./declaration";
import { EMPTY_REPORT, Outcome, Report, Verdict } from "./report";

const Line = v.tuple([Verdict.entries.tone, Text]);
const [Hits, Glitch, Success] = [Outcome.entries.hits, Outcome.entries.glitch, Outcome.entries.success];

export const StoredResult = v.object({
  /** The verdicts, followed by the public consequences. */
  lines: v.array(Line),
  /** The pool, hits, glitch, success, net hits and attempts. */
  outcome: v.tuple([Hits, Hits, Glitch, Success, Hits, Hits]),
  /** For each target: its participant id, its pool, hits and glitch, the success and net hits against it, and its damage. */
  targets: v.optional(
    v.array(
      v.tuple([
        v.string(),
        v.nullable(Hits),
        v.nullable(Hits),
        Glitch,
        Success,
        Hits,
        v.nullable(Report.entries.injuries.item.entries.track),
        Hits,
      ]),
    ),
  ),
});
export type StoredResult = v.InferOutput<typeof StoredResult>;

/** Whether any onlooker could see this consequence, whoever it happens to. */
export function isPublicConsequence({ change, secret }: Consequence): boolean {
  if (secret || change.type === "edge" || change.type === "burnEdge" || change.type === "ammo") return false;
  return change.type !== "count" || ["nuyen", "karma", "heat", "reputation", "matrixDamage"].includes(change.count);
}

/** Whether the card is waiting for a roll. Optional rolls and the next roll of an extended test do not count. */
export function isRollDue({ prompts }: Report): boolean {
  return prompts.some(({ optional, repeat }) => !optional && !repeat);
}

/** The result to store for a report. Undefined while a roll or a waiver is due, or if the card is undone. */
export function storedResultOf(report: Report): StoredResult | undefined {
  const { verdicts, consequences, outcome, injuries, involved } = report;
  if (report.undone || report.awaitsWaiver || isRollDue(report)) return undefined;
  const targets = outcome.targets.filter((target) => involved.some(({ party }) => party === target.party));
  return {
    lines: [
      ...verdicts.map(({ tone, label }): StoredResult["lines"][number] => [tone, label]),
      ...consequences.flatMap((one): StoredResult["lines"] =>
        one.label && isPublicConsequence(one) ? [["neutral", one.label]] : [],
      ),
    ],
    outcome: [outcome.pool, outcome.hits, outcome.glitch, outcome.success, outcome.netHits, outcome.attempts],
    ...(targets.length > 0 && {
      targets: targets.map(({ party, pool, hits, glitch, success, netHits }) => {
        const { track = null, boxes = 0 } = injuries.find((injury) => injury.party === party) ?? {};
        return [party, pool, hits, glitch, success, netHits, track, boxes];
      }),
    }),
  };
}

/** Rebuilds a partial report from a stored result. It has no open prompts. */
export function reportFromResult(
  { lines, outcome, targets = [] }: StoredResult,
  parties: readonly ParticipantRef[],
): Report {
  const [pool, hits, glitch, success, netHits, attempts] = outcome;
  return {
    ...EMPTY_REPORT,
    verdicts: lines.map(([tone, label]) => ({ tone, label })),
    involved: parties.map(({ id: party, uuid, name }) => ({ party, uuid, name })),
    outcome: {
      ...{ pool, hits, glitch, success, netHits, attempts },
      targets: targets.map(([party, pool, hits, glitch, success, netHits]) => ({
        party,
        pool,
        hits,
        glitch,
        success,
        netHits,
      })),
    },
    injuries: targets.flatMap(([party, , , , , , track, boxes]) => (track ? [{ party, track, boxes }] : [])),
  };
}
