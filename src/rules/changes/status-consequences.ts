// Consequences that add a status or remove one.

import type { Condition } from "../character/condition";
import { conditionLabel } from "../character/statuses";
import { phrase } from "../core/text";
import type { Consequence, Named } from "./consequence";

export function addStatus(key: string, { uuid, name }: Named, condition: Condition): Consequence {
  const label = phrase("SR6.Consequence.status", { name, status: conditionLabel(condition) });
  return { key, uuid, change: { type: "status", ...condition }, label };
}

export function removeStatus(key: string, { uuid, name }: Named, status: string): Consequence {
  const label = phrase("SR6.Consequence.ended", { name, status: phrase(`SR6.Status.${status}`) });
  return { key, uuid, change: { type: "end", status }, label };
}

/** Adds a status in place of an earlier one of its kind, whose end the card does not mention. */
export function replaceStatus(key: string, actor: Named, condition: Condition): Consequence[] {
  const { label, ...earlier } = removeStatus("earlier", actor, condition.status);
  return [earlier, addStatus(key, actor, condition)];
}
