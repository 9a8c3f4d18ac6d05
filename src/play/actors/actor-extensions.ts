// What subsystems add to an actor in play.

import type { ActorData } from "../../data/actors/character";
import type { Participant } from "../../rules/actions/action";
import type { Character } from "../../rules/character/character";

/** Maps an actor's `system` to the version to read: as stored, or as it will be once a card is applied. */
export type SystemView = <System extends ActorData>(system: System) => System;

export interface ParticipantOptions {
  /** The token of the one who acts. */
  from?: SR6Token;
  round?: string;
  /** True if only the GM may know the participant's name. */
  masked?: boolean;
}

/** A member returns undefined for an actor that it has nothing to say about. */
interface ActorExtension {
  /** The fields that this subsystem has declared on `Participant`. */
  participantPart?(system: ActorData, id: string, options: ParticipantOptions): Partial<Participant> | undefined;
  /** The actor as the rules see it, where that depends on another actor. */
  characterOf?(system: ActorData, view: SystemView): Character | undefined;
  /** The actor who controls this one, and pays its Edge and actions. */
  operatorOf?(actor: SR6Actor): SR6Actor | undefined;
  /** The others who act together with this actor, in place of its token's group. */
  groupOf?(actor: SR6Actor): SR6Actor[] | undefined;
  /** The actors that are on stage for a player because one of theirs has reached them. */
  reachedBy?(player: User): SR6Actor[];
  /** What links an actor to others, and so is cleared on a copy: empty values by path under `system`, and statuses. */
  relationships?: { fields?: Record<string, unknown>; statuses?: string[] };
  /** The values, by path, that a copy or an export takes along. `copy` is its data so far. */
  copiedAlong?(original: SR6Actor, copy?: object): Record<string, unknown>;
}

export const actorExtensions: ActorExtension[] = [];

export function registerActorExtension(extension: ActorExtension): void {
  actorExtensions.push(extension);
}

/** The first answer that one of the extensions gives. */
export function firstOf<One, Answer>(extensions: One[], ask: (one: One) => Answer | undefined): Answer | undefined {
  for (const extension of extensions) {
    const answer = ask(extension);
    if (answer !== undefined) return answer;
  }
  return undefined;
}
