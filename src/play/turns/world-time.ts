// What the world's clock does. A combat that takes time comes as two updates, in either order. The end of its round is seen to
// before the time that has passed, so that a status which runs out with the round still has that round's effect.

import { isActiveGM } from "../../foundry/documents";
import { enqueue } from "../commit/queue";
import { expireMagic, releaseSpirits } from "../magic/expiry";
import { passMatrixTime } from "../matrix/overwatch";
import { passTime } from "./round-end";

/** The option that both updates have in common. */
const PAIR = "shadowrun6ePair";

/** For each pair of which one update has come: the clock's work, if that was the clock's. */
const halfArrivedPairs = new Map<unknown, (() => void) | undefined>();

/** For a combat's update that is about to be sent. The server gives the clock's update the options in `worldTime`. */
export function pairWithClock(options: object): void {
  const { getProperty, randomID, setProperty } = foundry.utils;
  if (!getProperty(options, "worldTime.delta")) return;
  const id = randomID();
  for (const path of [PAIR, `worldTime.${PAIR}`]) setProperty(options, path, id);
}

/** Call it for a combat's update once its upkeep is queued. The clock's work is done when both updates have come. */
export function notePairedUpdate(options: object, work?: () => void): void {
  const id = foundry.utils.getProperty(options, PAIR);
  const due = work ?? halfArrivedPairs.get(id);
  if (!id || halfArrivedPairs.delete(id)) due?.();
  else halfArrivedPairs.set(id, work);
}

export function onWorldTimeUpdated(now: number, passed: number, options: object = {}): void {
  if (!isActiveGM()) return;
  notePairedUpdate(options, () =>
    enqueue(async () => {
      await passTime(now, passed);
      await expireMagic(now);
      if (passed > 0) await releaseSpirits();
      await passMatrixTime(now, now - passed);
    }),
  );
}
