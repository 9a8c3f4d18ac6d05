// The engine plans, folds and commits exchanges. Start-up does without it.

import { attempt } from "../foundry/localize";
import { phrase, Refusal } from "../rules/text";
import type * as Exports from "./engine";
import { inTurn } from "./queue";

export type Engine = typeof Exports;

let loading: Promise<Engine> | undefined;
let loaded: Engine | undefined;

const arrival = Promise.withResolvers<Engine>();

/** Settles when the engine has loaded, without asking for it. */
export const engineArrives = arrival.promise;

/** A browser may remember a failed import for as long as the page is open, so the user is told to reload. */
export function orReload<Module>(download: Promise<Module>): Promise<Module> {
  return download.catch((error: unknown) => {
    console.error(error);
    throw new Refusal(phrase("SR6.Invalid.download"));
  });
}

async function fetchEngine(): Promise<Engine> {
  try {
    arrival.resolve((loaded = await orReload(import("./engine"))));
    return loaded;
  } catch (error) {
    loading = undefined;
    throw error;
  }
}

/** All callers share one promise, and so go on in the order in which they came. */
export function loadEngine(): Promise<Engine> {
  return (loading ??= fetchEngine());
}

export function engineIfLoaded(): Engine | undefined {
  return loaded;
}

/** For a hook, which cannot wait. */
export function withEngine(work: (engine: Engine) => unknown): void {
  void attempt(async () => work(await loadEngine()));
}

/** The same for work that writes. */
export function withEngineInTurn(work: (engine: Engine) => Promise<unknown>): void {
  withEngine((engine) => inTurn(() => work(engine)));
}
