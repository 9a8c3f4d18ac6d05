/** Runs tasks one at a time, in order. A task that fails rejects for its caller only. */
export class Queue {
  #tail: Promise<unknown> = Promise.resolve();

  add<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#tail.then(task);
    this.#tail = result.catch(() => undefined);
    return result;
  }
}
