// The registry of actor models, and look-ups by actor type.

import type { ActorValues } from "../../rules/character/actor-types";
import { isOneOf } from "../../rules/util/lists";
import { ActorData, actorModel } from "./character";
import { NpcData } from "./npc";

/** The model of each actor type. A subsystem adds its own with `declare module`. */
export interface ActorModels {
  character: ActorData & { _source: ActorValues<"character"> };
  npc: NpcData & { _source: ActorValues<"npc"> };
}

export const actorModels: Partial<Record<string, object>> = {};

export function registerActorModels(models: {
  [Type in keyof ActorModels]?: new (...args: never) => ActorModels[Type];
}): void {
  Object.assign(actorModels, models);
}

registerActorModels({ character: actorModel("character", ActorData), npc: actorModel("npc", NpcData) });

type AnyActor = { type: string; system: unknown } | null | undefined;

/** An actor's `system`, if the actor is of one of these types. With no types, any of this system's types will do. */
export function actorDataOf(actor: AnyActor): ActorData | undefined;
export function actorDataOf<Type extends keyof ActorModels>(
  actor: AnyActor,
  ...types: Type[]
): ActorModels[Type] | undefined;
export function actorDataOf(actor: AnyActor, ...types: string[]): unknown {
  const isWanted = types.length === 0 || isOneOf(types, actor?.type);
  return isWanted && actor?.system instanceof ActorData ? actor.system : undefined;
}
