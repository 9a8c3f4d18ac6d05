import { chunk } from "es-toolkit";
import * as v from "valibot";
import type { AppliedCondition } from "../../data/actors/statuses";
import { isDeleted } from "../../foundry/documents";
import type { Action } from "../../rules/actions/action";
import { MAX_TARGETS } from "../../rules/core/limits";
import type { Text } from "../../rules/core/text";
import { afflictAction, Affliction, isCrashOver } from "../../rules/damage/affliction";
import { characterOf } from "../actions/participants";
import { performNow } from "../actions/perform";
import { isOnStage } from "../secrets/on-stage";
import { removeHeldStatuses, type RemovedEffects } from "./apply-statuses";

/** Collects the afflictions due to each actor, and posts them on one card. Those off stage get one that only the GM sees. */
export class PendingAfflictions {
  readonly #byActor = new Map<SR6Actor, Affliction[]>();

  add(actor: SR6Actor, affliction: Affliction): void {
    this.#byActor.set(actor, [...(this.#byActor.get(actor) ?? []), affliction]);
  }

  /** Removes expired statuses, and adds their sequels. Those count from when the status ran out, however far time jumped. */
  async expire(actor: SR6Actor, held: AppliedCondition[]): Promise<RemovedEffects> {
    const removed = await removeHeldStatuses(actor, held);
    const body = characterOf(actor)?.attributes.body.value ?? 0;
    for (const { sequel, until = Infinity } of held) {
      if (!v.is(Affliction, sequel)) continue;
      const next = sequel.type === "dose" ? { ...sequel, late: Math.max(0, game.time.worldTime - until) } : sequel;
      if (!isCrashOver(next, body)) this.add(actor, next);
    }
    return removed;
  }

  /** Posts the collected afflictions. Call it inside `runInQueue`. */
  async post(label: Text): Promise<void> {
    const action = afflictAction(label, new Map([...this.#byActor].map(([{ uuid }, own]) => [uuid, own])));
    await postActionOnActors([...this.#byActor.keys()], action);
  }
}

/** Posts an action that targets these actors with nobody acting, on as many cards as it takes. Call it inside `runInQueue`. */
export async function postActionOnActors(actors: SR6Actor[], action: Action, isPublic = isOnStage): Promise<void> {
  for (const [visibility, alike] of Map.groupBy(actors, (actor) => (isPublic(actor) ? "public" : "gm"))) {
    for (const some of chunk(alike, MAX_TARGETS)) {
      const targets = some.filter((actor) => !isDeleted(actor));
      if (targets.length > 0) await performNow(null, action, { targets, visibility });
    }
  }
}
