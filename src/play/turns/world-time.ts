// Reacts to changes of world time. A combat that advances the clock sends two updates, which arrive in either order. The end
// of the round is handled before the passing of time, so that a status that expires with the round still has its effect in
// that round.

import { isActiveGM } from "../../foundry/documents";
import { enqueue } from "../commit/queue";
import { emitInTurn } from "../events";
import { passTime } from "./round-end";

/** The option that both updates have in common. */
const PAIR = "shadowrun6ePair";

/** The pairs of which only one update has arrived. The value is the clock's work, if that update was the clock's. */
const halfArrivedPairs = new Map<unknown, (() => void) | undefined>();

/** Links an outgoing combat update to the clock update that it causes, to which the server passes the `worldTime` options. */
export function pairWithClock(options: object): void {
  const { getProperty, randomID, setProperty } = foundry.utils;
  if (!getProperty(options, "worldTime.delta")) return;
  const id = randomID();
  for (const path of [PAIR, `worldTime.${PAIR}`]) setProperty(options, path, id);
}

/** Notes one update of a pair, and does the clock's work once both have arrived. Queue a combat's end-of-round work first. */
export function notePairedUpdate(options: object, work?: () => void): void {
  const id = foundry.utils.getProperty(options, PAIR);
  const due = work ?? halfArrivedPairs.get(id);
  if (!id || halfArrivedPairs.delete(id)) due?.();
  else halfArrivedPairs.set(id, work);
}

export function onWorldTimeUpdated(now: number, passed: number, options: object = {}): void {
  if (!isActiveGM()) return;
  const work = async (): Promise<void> => {
    await passTime(now, passed);
    await emitInTurn("timePassed", now, passed);
  };
  notePairedUpdate(options, () => enqueue(work));
}
