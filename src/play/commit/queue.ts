import { tryOrNotify } from "../../foundry/localize";

let queue: foundry.utils.Semaphore | undefined;

/** Runs this client's steps and commits one at a time, so that a spend is checked against what the last one left. */
export function runInQueue<Result>(work: () => Promise<Result>): Promise<Result> {
  queue ??= new foundry.utils.Semaphore(1);
  return queue.add(work);
}

/** Like `runInQueue`, for a hook, which cannot await the result. A refusal or an error is shown to the user. */
export function enqueue(work: () => Promise<unknown>): void {
  void tryOrNotify(() => runInQueue(work));
}

const waiting = new Set<unknown>();

/** Like `enqueue`, unless work with this key is waiting already. A hundred deleted tokens then cause only one sweep. */
export function enqueueOnce(key: unknown, work: () => Promise<unknown>): void {
  if (waiting.has(key)) return;
  waiting.add(key);
  enqueue(() => {
    waiting.delete(key);
    return work();
  });
}
