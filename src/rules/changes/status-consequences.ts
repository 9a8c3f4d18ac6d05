// Consequences that add a status or remove one.

import type { Condition } from "../character/condition";
import { conditionLabel } from "../character/statuses";
import { phrase } from "../core/text";
import type { ParticipantRef } from "../exchange/declaration";
import type { Consequence } from "./consequence";

type Named = Pick<ParticipantRef, "uuid" | "name">;

export function addStatus(key: string, { uuid, name }: Named, condition: Condition): Consequence {
  const label = phrase("SR6.Consequence.status", { name, status: conditionLabel(condition) });
  return { key, uuid, change: { type: "status", ...condition }, label };
}

export function removeStatus(key: string, { uuid, name }: ParticipantRef, status: string): Consequence {
  const label = phrase("SR6.Consequence.ended", { name, status: phrase(`SR6.Status.${status}`) });
  return { key, uuid, change: { type: "end", status }, label };
}
