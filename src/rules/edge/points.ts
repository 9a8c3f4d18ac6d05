// Gaining, spending and burning Edge points.

import { spendActions } from "../actions/action-economy";
import type { Consequence } from "../changes/consequence";
import type { Character } from "../character/character";
import { phrase, type Text } from "../core/text";
import type { ParticipantRef } from "../exchange/declaration";
import { DEFAULT_OPTIONAL_RULES } from "../settings/optional-rules";

export function edgeQuotaOf({ edgeQuota }: ParticipantRef): number {
  return edgeQuota ?? DEFAULT_OPTIONAL_RULES.edgeGained;
}

/** The Edge points that fit both a participant's pool and their limit on gains, when they have `gained` some already. */
export function edgeAllowed(party: ParticipantRef, gained = 0): number {
  return Math.min(party.edgeRoom, edgeQuotaOf(party) - gained);
}

/** The UUID of the actor whose Edge points a participant gains and spends. */
export function edgeOwnerOf({ purse, uuid }: ParticipantRef): string | null {
  return purse ?? uuid;
}

/** The Edge points that a character could still gain. */
export function edgeRoom({ edge, modifiers }: Character): number {
  return (modifiers.cause("noEdge") ?? modifiers.cause("noGaining")) ? 0 : Math.max(0, edge.max - edge.value);
}

/** Why an Edge cost cannot be paid. `coming` is Edge that is not in the pool yet, but can be spent. */
export function refusalsForEdgeCost(
  { name, edgeBarred }: ParticipantRef,
  character: Character | null,
  cost: number,
  coming = 0,
): Text[] {
  const barred = edgeBarred ?? character?.modifiers.cause("noEdge");
  if (barred) return [phrase("SR6.Refusal.noEdge", { name, cause: barred })];
  const points = (character?.edge.value ?? 0) + coming;
  return points < cost ? [phrase("SR6.Refusal.edge", { name, cost, points })] : [];
}

export function whyCannotBurn(name: Text, character: Character | null): Text | undefined {
  return character && character.attributes.edge.base > 0 ? undefined : phrase("SR6.Refusal.burn", { name });
}

/** Edge that is gained, and counts toward the limit for the round. */
export function edgeGain(key: string, to: ParticipantRef, amount: number, cause: Text, round?: string): Consequence[] {
  const counted = spendActions(`${key}-round`, edgeOwnerOf(to), round, { edge: amount });
  return [edgeChange(key, to, amount, cause), ...counted];
}

export function edgeChange(key: string, party: ParticipantRef, amount: number, cause: Text): Consequence {
  const data = { name: party.name, count: Math.abs(amount), cause };
  const label = phrase(amount < 0 ? "SR6.Consequence.edgeLost" : "SR6.Consequence.edgeGained", data);
  return { key, uuid: edgeOwnerOf(party), change: { type: "edge", amount }, label };
}

export function burnEdge(key: string, { uuid, name }: ParticipantRef): Consequence {
  return { key, uuid, change: { type: "burnEdge" }, label: phrase("SR6.Consequence.burned", { name }) };
}
