// What the world's clock does. A combat that takes time comes as two updates, in either order. The end of its round is seen to
// before the time that has passed, so that a status which runs out with the round still has that round's effect.

import { isActiveGM } from "../../foundry/documents";
import { enqueue } from "../commit/queue";
import { ageMagic, releaseSpirits } from "../magic/expiry";
import { ageMatrix } from "../matrix/overwatch";
import { passTime } from "./round-end";

/** The option that both updates have in common. */
const PAIR = "shadowrun6ePair";

/** For each pair of which one update has come: the clock's work, if that was the clock's. */
const halves = new Map<unknown, (() => void) | undefined>();

/** For a combat's update that is about to be sent. The server gives the clock's update the options in `worldTime`. */
export function pairWithClock(options: object): void {
  const { getProperty, randomID, setProperty } = foundry.utils;
  if (!getProperty(options, "worldTime.delta")) return;
  const id = randomID();
  for (const path of [PAIR, `worldTime.${PAIR}`]) setProperty(options, path, id);
}

/** Call it for a combat's update once its upkeep is queued. The clock's work is done when both updates have come. */
export function notePaired(options: object, work?: () => void): void {
  const id = foundry.utils.getProperty(options, PAIR);
  const due = work ?? halves.get(id);
  if (!id || halves.delete(id)) due?.();
  else halves.set(id, work);
}

export function followClock(now: number, passed: number, options: object = {}): void {
  if (!isActiveGM()) return;
  notePaired(options, () =>
    enqueue(async () => {
      await passTime(now, passed);
      await ageMagic(now);
      if (passed > 0) await releaseSpirits();
      await ageMatrix(now, now - passed);
    }),
  );
}
