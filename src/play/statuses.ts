import { derivedId } from "../foundry/documents";
import type { Consequence } from "../rules/exchange/consequence";
import type { Card, Entry } from "../rules/exchange/tally";
import { characterOf } from "./participants";

const COLLAPSES = ["unconscious", "dead"] as const;

async function impose(actor: Actor.Implementation, status: string, _id: string): Promise<void> {
  if (actor.statuses.has(status) || actor.effects.has(_id) || !CONFIG.statusEffects.some(({ id }) => id === status))
    return;
  const effect = await CONFIG.ActiveEffect.documentClass.fromStatusEffect(status);
  await actor.createEmbeddedDocuments("ActiveEffect", [{ ...effect.toObject(), _id }], { keepId: true });
}

async function lift(actor: Actor.Implementation, id: string): Promise<void> {
  await actor.effects.get(id)?.delete();
}

/** Takes off and puts on the statuses of one card. One that the actor already has is left as it is, and so survives undo. */
export async function commitStatuses(
  actor: Actor.Implementation,
  card: Card,
  { toReverse, toApply }: { toReverse: Entry[]; toApply: Consequence[] },
): Promise<void> {
  for (const { key } of toReverse) await lift(actor, derivedId(card.id + key));
  for (const { key, change } of toApply) {
    if (change.type === "status") await impose(actor, change.status, derivedId(card.id + key));
  }
}

/** Keeps Unconscious and Dead in step with the monitors. The same statuses put on by hand are left alone. */
export async function followMonitors(actor: Actor.Implementation): Promise<void> {
  for (const status of COLLAPSES) {
    const id = derivedId(status);
    await (characterOf(actor)?.collapse === status ? impose(actor, status, id) : lift(actor, id));
  }
}
