// The events of play that subsystems listen to. Listeners run in the order of `subsystems.ts`.

import type { Action } from "../rules/actions/action";
import type { Options } from "../rules/actions/roll-options";
import type { Affliction } from "../rules/damage/affliction";
import type { Declaration } from "../rules/exchange/declaration";

/** Whether an end-of-round effect is still due on an actor. Asking records it as applied, so the caller must apply it. */
export type IsDueThisRound = (actor: SR6Actor, what: string) => boolean;

/** Adds an affliction to the card that is being put together. */
export type Afflict = (actor: SR6Actor, affliction: Affliction) => void;

/** The arguments of the events whose listeners are not awaited. A listener that writes uses `enqueue`. */
interface Notices {
  /** Foundry's `init`. Subscribe to Foundry's hooks here, so that the core's work is queued first. */
  init: [];
  /** On the client that is about to update an actor, before typed numbers get their receipts. False refuses the update. */
  preUpdateActor: [actor: SR6Actor, changed: object, options: object];
  /** On every client, after a change to an actor, its items or its effects. */
  actorChanged: [actor: SR6Actor];
  /** On every client, when a card is undone. */
  cardUndone: [declaration: Declaration];
}

/** The arguments of the events that happen inside `runInQueue`, on one user's client. Each listener is awaited in turn. */
interface Queued {
  /** A user's action has been posted and committed. */
  actionPerformed: [actor: SR6Actor | null, action: Action, options: Options];
  /** `round` is the round's key, and `goal` is unique to the turn, for `onceAcrossTabs`. */
  turnEnded: [actor: SR6Actor, round: string, goal: string];
  /** After the round's statuses have been dealt with, and before its card is posted. */
  roundEnding: [combat: SR6Combat, round: number, isDue: IsDueThisRound, afflict: Afflict];
  /** After the round's ongoing damage has been posted. */
  roundEnded: [combat: SR6Combat, isDue: IsDueThisRound];
  /** After statuses and areas have expired. `passed` is in seconds, and negative if the clock was put back. */
  timePassed: [now: number, passed: number];
}

type PlayEvents = Notices & Queued;
type Listener<Name extends keyof PlayEvents> = (...args: PlayEvents[Name]) => unknown;

const listeners: { [Name in keyof PlayEvents]?: Listener<Name>[] } = {};

export function onPlay<Name extends keyof PlayEvents>(event: Name, listener: Listener<Name>): void {
  const own: Listener<Name>[] = (listeners[event] ??= []);
  own.push(listener);
}

/** Calls the listeners until one returns false. Returns whether none did. */
export function emit<Name extends keyof Notices>(event: Name, ...args: PlayEvents[Name]): boolean {
  return listeners[event]?.every((listener) => listener(...args) !== false) ?? true;
}

export async function emitInTurn<Name extends keyof Queued>(event: Name, ...args: PlayEvents[Name]): Promise<void> {
  for (const listener of listeners[event] ?? []) await listener(...args);
}
