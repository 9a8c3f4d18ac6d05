let queue: foundry.utils.Semaphore | undefined;

/** Runs this client's steps and commits one at a time, so that a spend is checked against what the last one left. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  queue ??= new foundry.utils.Semaphore(1);
  return queue.add(work);
}
