import { unappliedChangesFor } from "../cards/card-changes";

/** The Force of each spirit, or the Level of each sprite, that an actor has summoned and that a GM has yet to create. */
export function pendingSummonRatings(actor: Actor.Implementation, rating: "force" | "level" = "force"): number[] {
  return unappliedChangesFor(actor).flatMap(({ consequence: { change } }) =>
    change.type === "summon" && rating in change.data ? [Number(change.data[rating])] : [],
  );
}
