import * as v from "valibot";
import type { Held } from "../data/conditions";
import { afflicting, Affliction } from "../rules/combat/affliction";
import { MOST_TARGETS } from "../rules/limits";
import type { Text } from "../rules/text";
import { performNow } from "./act";
import { remove } from "./conditions";
import { isOnStage } from "./knowledge";

type Actor = Actor.Implementation;

/** What is to befall each actor. It goes on one card, but for those off stage, who get one that only the GM sees. */
export class Afflictions {
  readonly #byActor = new Map<Actor, Affliction[]>();

  add(actor: Actor, ...afflictions: Affliction[]): void {
    if (afflictions.length > 0) this.#byActor.set(actor, [...(this.#byActor.get(actor) ?? []), ...afflictions]);
  }

  /** Takes statuses off, and notes what follows them. */
  async expire(actor: Actor, held: Held[]): Promise<void> {
    this.add(actor, ...held.flatMap(({ sequel }) => (v.is(Affliction, sequel) ? [sequel] : [])));
    await remove(actor, held);
  }

  /** Call it in turn. */
  async post(label: Text): Promise<void> {
    const action = afflicting(label, new Map([...this.#byActor].map(([{ uuid }, own]) => [uuid, own])));
    for (const [visibility, actors] of Map.groupBy(this.#byActor.keys(), (actor) =>
      isOnStage(actor) ? "public" : "gm",
    )) {
      for (let from = 0; from < actors.length; from += MOST_TARGETS) {
        await performNow(null, action, { targets: actors.slice(from, from + MOST_TARGETS), visibility });
      }
    }
  }
}
