import { actorTallies, BEING_FIELDS, NPC_FIELDS, SERVICE_FIELDS, SUMMONED_FIELDS } from "../character/actor-fields";
import { DEFAULT_ACTOR_ICON, registerActorType } from "../character/actor-types";
import { MENTAL_ATTRIBUTES, PHYSICAL_ATTRIBUTES } from "../character/attributes";
import { LIMITS } from "../core/limits";
import { fieldPerKey, flag, number } from "../items/fields";

export const OFFSET_ATTRIBUTES = [...PHYSICAL_ATTRIBUTES, ...MENTAL_ATTRIBUTES];

const SPIRIT = {
  ...BEING_FIELDS,
  ...SUMMONED_FIELDS,
  ...SERVICE_FIELDS,
  force: number(LIMITS.level, 3),
  /** How far each attribute is above or below Force. */
  offsets: fieldPerKey(OFFSET_ATTRIBUTES, () => number(LIMITS.modifier)),
  minion: flag(),
  move: NPC_FIELDS.move,
  tallies: actorTallies("karma", "initiation", "services"),
};

declare module "../character/actor-types" {
  interface ActorTypes {
    spirit: typeof SPIRIT;
  }
}

registerActorType("spirit", { icon: DEFAULT_ACTOR_ICON, fields: SPIRIT });
