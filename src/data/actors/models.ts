// The registry of actor models, and look-ups by actor type.

import type { ActorValues } from "../../rules/character/actor-types";
import { ActorData, actorModel } from "./character";
import { NpcData } from "./npc";

/** The model of each actor type. A subsystem adds its own with `declare module`. */
export interface ActorModels {
  character: ActorData & { _source: ActorValues<"character"> };
  npc: NpcData & { _source: ActorValues<"npc"> };
}

type ModelType = keyof ActorModels;

export const actorModels: Partial<Record<string, object>> = {};

export function registerActorModels(models: { [Type in ModelType]?: new (...args: never) => ActorModels[Type] }): void {
  Object.assign(actorModels, models);
}

registerActorModels({ character: actorModel("character", ActorData), npc: actorModel("npc", NpcData) });

type AnyActor = { type: string; system: unknown } | null | undefined;

/** An actor's `system`, if the actor is of one of these types. With no types, any of this system's types will do. */
export function actorDataOf(actor: AnyActor): ActorData | undefined;
export function actorDataOf<Type extends ModelType>(actor: AnyActor, ...types: Type[]): ActorModels[Type] | undefined;
export function actorDataOf(actor: AnyActor, ...types: string[]): unknown {
  if (!(actor?.system instanceof ActorData)) return undefined;
  return types.length === 0 || types.includes(actor.type) ? actor.system : undefined;
}
