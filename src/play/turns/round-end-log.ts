// Records on a combat what the end of each round did, so that the GM can step back over it and forward again.

import * as v from "valibot";
import { CONDITION_FLAG } from "../../data/actors/statuses";
import { actorAt } from "../../foundry/documents";
import { SYSTEM_ID } from "../../foundry/system";
import { derivedId } from "../../rules/util/ids";
import { updateUnlessDeleted } from "../commit/races";
import { onceAcrossTabs } from "../commit/tab-lock";
import type { IsDueThisRound } from "../events";
import { readAt } from "../read-at";
import { restoreStatuses, type RemovedEffects } from "../statuses/apply-statuses";

/** For each actor and each end-of-round effect: the last round in which it was applied. */
const BEFALLEN = `flags.${SYSTEM_ID}.befallen`;

/** For each round: the statuses that ran out with it. */
const EXPIRED = `flags.${SYSTEM_ID}.expired`;
const Expired = v.array(v.object({ uuid: v.string(), effects: v.unknown() }));
type Expired = v.InferOutput<typeof Expired>;

function expiredIn(combat: SR6Combat, round: number): Expired {
  return readAt(Expired, combat, `${EXPIRED}.round${round}`) ?? [];
}

export class RoundEndLog {
  readonly #update: Record<string, unknown> = {};
  readonly #expired: Expired = [];

  constructor(
    private readonly combat: SR6Combat,
    private readonly round: number,
  ) {}

  readonly isDue: IsDueThisRound = ({ uuid }, what) => {
    const path = `${BEFALLEN}.${derivedId(uuid + what)}`;
    const isDue = this.round > Number(foundry.utils.getProperty(this.combat, path) ?? 0);
    if (isDue) this.#update[path] = this.round;
    return isDue;
  };

  /** Records statuses that ran out, for a step back to restore. One with a sequel, like a toxin's onset, is never restored. */
  noteExpired({ uuid }: SR6Actor, removed: RemovedEffects): void {
    const effects = removed.filter((effect) => !foundry.utils.getProperty(effect, `${CONDITION_FLAG}.sequel`));
    if (effects.length === 0) return;
    this.#expired.push({ uuid, effects });
    this.#update[`${EXPIRED}.round${this.round}`] = this.#expired;
  }

  async store(): Promise<void> {
    if (Object.keys(this.#update).length > 0) await updateUnlessDeleted(this.combat, this.#update);
  }
}

/** Restores the statuses that ran out with a round that the GM has stepped back into. Call it inside `runInQueue`. */
export async function reopenRound(combat: SR6Combat, round: number): Promise<void> {
  if (expiredIn(combat, round).length === 0) return;
  await onceAcrossTabs(`reopen-${combat.id ?? ""}-${round}`, async () => {
    for (const { uuid, effects } of expiredIn(combat, round)) {
      const actor = actorAt(uuid);
      if (actor) await restoreStatuses(actor, effects);
    }
    await updateUnlessDeleted(combat, { [`${EXPIRED}.round${round}`]: [] });
  });
}
