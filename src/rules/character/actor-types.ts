// The registry of actor types, and the types that belong to no subsystem.

import type { Fields, PathOf, ValuesOf } from "../items/fields";
import { art } from "../util/art";
import { CHARACTER_FIELDS, NPC_FIELDS } from "./actor-fields";

/** The stored fields of each actor type. A subsystem adds its own with `declare module`. */
export interface ActorTypes {
  character: typeof CHARACTER_FIELDS;
  npc: typeof NPC_FIELDS;
}
export type ActorType = keyof ActorTypes;

/** The stored `system` data of an actor of this type. */
export type ActorValues<Type extends ActorType> = Type extends unknown ? ValuesOf<ActorTypes[Type]> : never;
export type ActorPath<Type extends ActorType = ActorType> = Type extends unknown ? PathOf<ActorTypes[Type]> : never;

export interface ActorTypeDescription<All = Fields> {
  /** The default artwork. */
  icon: string;
  fields: All;
  /** How a new actor's prototype token differs from an unlinked, hostile one with one bar. */
  token?: object;
  /** The paths that a token's bars can show, if they are not the two monitors and Edge. */
  bars?: string[];
}

export const actorTypes = new Map<string, ActorTypeDescription>();

export function registerActorType<Type extends ActorType>(
  type: Type,
  description: ActorTypeDescription<ActorTypes[Type]>,
): void {
  actorTypes.set(type, description);
}

/** The fields of an actor type. A type that a module has added has none. */
export function actorFieldsOf(type: string): Fields {
  return actorTypes.get(type)?.fields ?? {};
}

export const DEFAULT_ACTOR_ICON = art("cyborg-face");

/** Foundry's `CONST.TOKEN_DISPOSITIONS.FRIENDLY`. */
const FRIENDLY = 1;

registerActorType("character", {
  icon: DEFAULT_ACTOR_ICON,
  fields: CHARACTER_FIELDS,
  token: { actorLink: true, disposition: FRIENDLY, sight: { enabled: true }, bar2: undefined },
});
// The tokens are numbered, so that a card can tell five guards apart.
registerActorType("npc", { icon: DEFAULT_ACTOR_ICON, fields: NPC_FIELDS, token: { appendNumber: true } });
