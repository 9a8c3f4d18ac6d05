// The short result that a finished card stores, so that it can still be shown after the rules have changed.

import * as v from "valibot";
import type { Consequence } from "../changes/consequence";
import { Text } from "../core/text";
import type { ParticipantRef } from "./declaration";
import { EMPTY_REPORT, Outcome, Report, Verdict } from "./report";

const Line = v.tuple([Verdict.entries.tone, Text]);
const { hits: Hits, glitch: Glitch, success: Success } = Outcome.entries;
const OwnHits = v.nullable(Hits);
const Track = v.nullable(Report.entries.injuries.item.entries.track);

export const StoredResult = v.object({
  /** The verdicts, followed by the public consequences. */
  lines: v.array(Line),
  /** The pool, hits, glitch, success, net hits and attempts. */
  outcome: v.tuple([Hits, Hits, Glitch, Success, Hits, Hits]),
  /** For each target: its participant id, its pool, hits and glitch, the success and net hits against it, and its damage. */
  targets: v.optional(v.array(v.tuple([v.string(), OwnHits, OwnHits, Glitch, Success, Hits, Track, Hits]))),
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
  const labels = consequences.flatMap((one) => (one.label && isPublicConsequence(one) ? [one.label] : []));
  const lines: Verdict[] = [...verdicts, ...labels.map((label) => ({ tone: "neutral" as const, label }))];
  const rows: StoredResult["targets"] = targets.map(({ party, pool, hits, glitch, success, netHits }) => {
    const { track = null, boxes = 0 } = injuries.find((injury) => injury.party === party) ?? {};
    return [party, pool, hits, glitch, success, netHits, track, boxes];
  });
  return {
    lines: lines.map(({ tone, label }) => [tone, label]),
    outcome: [outcome.pool, outcome.hits, outcome.glitch, outcome.success, outcome.netHits, outcome.attempts],
    ...(rows.length > 0 && { targets: rows }),
  };
}

/** Rebuilds a partial report from a stored result. It has no open prompts. */
export function reportFromResult(stored: StoredResult, parties: readonly ParticipantRef[]): Report {
  const { lines, outcome, targets = [] } = stored;
  const [pool, hits, glitch, success, netHits, attempts] = outcome;
  const each = targets.map(([party, pool, hits, glitch, success, netHits]) => {
    return { party, pool, hits, glitch, success, netHits };
  });
  return {
    ...EMPTY_REPORT,
    verdicts: lines.map(([tone, label]) => ({ tone, label })),
    involved: parties.map(({ id: party, uuid, name }) => ({ party, uuid, name })),
    outcome: { pool, hits, glitch, success, netHits, attempts, targets: each },
    injuries: targets.flatMap(([party, , , , , , track, boxes]) => (track ? [{ party, track, boxes }] : [])),
  };
}
