// The registry of actor models, and look-ups by actor type.

import { isOneOf } from "../../rules/util/lists";
import { ActorData } from "./character";

type Models = import("@league-of-foundry-developers/foundry-vtt-types/configuration").DataModelConfig["Actor"];
type AnyActor = { type: string; system: unknown } | null | undefined;

/** An actor's `system`, if the actor is of one of these types. With no types, any of this system's types will do. */
export function actorDataOf(actor: AnyActor): ActorData | undefined;
export function actorDataOf<Type extends keyof Models>(
  actor: AnyActor,
  ...types: Type[]
): InstanceType<Models[Type]> | undefined;
export function actorDataOf(actor: AnyActor, ...types: string[]): unknown {
  const isWanted = types.length === 0 || isOneOf(types, actor?.type);
  return isWanted && actor?.system instanceof ActorData ? actor.system : undefined;
}
