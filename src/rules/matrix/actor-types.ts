import { ACTOR_FIELDS, actorTallies, SERVICE_FIELDS, SKILL_FIELDS, SUMMONED_FIELDS } from "../character/actor-fields";
import { registerActorType } from "../character/actor-types";
import { ACCESS_LEVELS } from "../character/matrix-access";
import { MATRIX_ATTRIBUTES } from "../character/persona";
import { LIMITS } from "../core/limits";
import { choice, fieldPerKey, flag, list, number, text } from "../items/fields";
import { art } from "../util/art";
import { DEFENSE_FIELD } from "./item-types";
import { IC_EFFECTS } from "./resonance/complex-form";

const LEVEL = number(LIMITS.level, 4);

/** How far each Matrix attribute is above or below the rating. It starts as a host's array, which the GM can reorder. */
const HOST_OFFSETS = fieldPerKey(MATRIX_ATTRIBUTES, (id) => number(LIMITS.modifier, MATRIX_ATTRIBUTES.indexOf(id)));

const SPRITE = {
  ...ACTOR_FIELDS,
  ...SKILL_FIELDS,
  ...SUMMONED_FIELDS,
  ...SERVICE_FIELDS,
  level: LEVEL,
  offsets: fieldPerKey(MATRIX_ATTRIBUTES, () => number(LIMITS.modifier)),
  registered: flag(),
  tallies: actorTallies("services"),
};

const HOST = {
  ...ACTOR_FIELDS,
  key: text(),
  rating: LEVEL,
  offsets: HOST_OFFSETS,
  /** The access level needed to enter the host. */
  entry: choice(ACCESS_LEVELS, "user"),
  /** The keys of the IC that the host launches, in order. */
  roster: list(text(), ["patrol", "killer"]),
  /** The UUIDs of the host's spiders. */
  spiders: list(text()),
};

/** `rating` and `offsets` are those of the IC's host. */
const IC = {
  ...ACTOR_FIELDS,
  ...SUMMONED_FIELDS,
  rating: LEVEL,
  offsets: HOST_OFFSETS,
  effect: choice(IC_EFFECTS),
  against: DEFENSE_FIELD,
};

declare module "../character/actor-types" {
  interface ActorTypes {
    sprite: typeof SPRITE;
    host: typeof HOST;
    ic: typeof IC;
  }
}

registerActorType("sprite", { icon: art("techno-heart"), fields: SPRITE });
registerActorType("host", { icon: art("server-rack"), fields: HOST, token: { actorLink: true }, bars: [] });
registerActorType("ic", { icon: art("cyber-eye"), fields: IC });
