import type { Change } from "../changes/consequence";
import type { Condition } from "./condition";
import { statuses } from "./statuses";

type Ending = Extract<Change, { type: "end" }>;

export function isEndedBy(ending: Ending, held: Pick<Condition, "status" | "link" | "sustainer">): boolean {
  const { link, status, sustainer } = ending;
  return link ? held.link === link : held.status === status && (!sustainer || held.sustainer === sustainer);
}

/** The statuses that someone has once these changes are made to them. */
export function statusesAfterChanges(conditions: readonly Condition[], changes: readonly Change[]): Condition[] {
  let held = [...conditions];
  for (const change of changes) {
    if (change.type === "end") held = held.filter((one) => !isEndedBy(change, one));
    if (change.type !== "status") continue;
    held = [...held.filter(({ status }) => !statuses[change.status]?.cancels?.includes(status)), change];
  }
  return held;
}
