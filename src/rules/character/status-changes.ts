import type { Change } from "../changes/consequence";
import type { Condition } from "./condition";
import { statuses } from "./statuses";

export function isEndedBy(
  { link, status, sustainer }: Extract<Change, { type: "end" }>,
  held: Pick<Condition, "status" | "link" | "sustainer">,
): boolean {
  return link ? held.link === link : held.status === status && (!sustainer || held.sustainer === sustainer);
}

/** The statuses that someone has once these changes are made to them. */
export function statusesAfterChanges(conditions: readonly Condition[], changes: readonly Change[]): Condition[] {
  return changes.reduce(
    (held, change) => {
      if (change.type === "end") return held.filter((one) => !isEndedBy(change, one));
      if (change.type !== "status") return held;
      const { cancels = [] } = statuses[change.status] ?? {};
      return [...held.filter(({ status }) => !cancels.includes(status)), change];
    },
    [...conditions],
  );
}
