import { TRACKS } from "../character/monitors";
import { SKILLS } from "../character/skills";
import { LIMITS } from "../core/limits";
import { RANGES } from "../core/range";
import { VECTORS } from "../damage/substance";
import { PHYSICAL_FIELDS } from "../items/common-fields";
import {
  choice,
  fieldPerKey,
  flag,
  group,
  list,
  number,
  optionalNumber,
  required,
  setInPlay,
  text,
} from "../items/fields";
import { registerItemType } from "../items/item-types";
import { MOUNTS } from "../items/mods";
import { art } from "../util/art";
import { recordOf } from "../util/lists";
import { AMMO_TYPES } from "./ammunition";
import { BLAST_BANDS, CLOUDS, EXPLOSIVE_KINDS } from "./blast";
import { ELEMENTS, FEEDS, FIRING_MODES, WEAPON_KINDS } from "./weapon";

export const PAYLOADS = ["", "grenade", "rocket", "toxin"] as const;

const SECONDS = LIMITS.money;
const STATUSES = list(group({ id: text(), level: number() }));

export const WEAPON = {
  ...PHYSICAL_FIELDS,
  kind: required(choice(WEAPON_KINDS, "firearm")),
  category: required(text()),
  skill: required(choice(SKILLS, "firearms")),
  specialization: required(text()),
  damage: group({ value: optionalNumber(), type: choice(TRACKS), element: choice(["", ...ELEMENTS]) }),
  attackRatings: required(fieldPerKey(RANGES, () => optionalNumber())),
  ratingAttribute: choice(["", "strength", "reaction"]),
  maxRange: optionalNumber(LIMITS.distance),
  modes: list(choice(FIRING_MODES)),
  ammo: group({
    value: setInPlay(number(LIMITS.count)),
    max: required(number(LIMITS.count)),
    feed: required(choice(["", ...FEEDS])),
    type: setInPlay(choice(AMMO_TYPES)),
  }),
  /** The selected firing mode. */
  mode: setInPlay(choice(FIRING_MODES)),
  payload: choice(PAYLOADS),
  /** How many accessory mounts of each kind the weapon has. Null means the default for its category. */
  mounts: fieldPerKey(MOUNTS, () => optionalNumber()),
};

const ARMOR = { ...PHYSICAL_FIELDS, slot: choice(["worn", "helmet", "shield"]), defenseRating: number() };

/** `price` is that of one round, and `fits` lists weapon categories. */
const AMMO = { ...PHYSICAL_FIELDS, fits: required(list(text())), type: choice(AMMO_TYPES) };

const EXPLOSIVE = {
  ...PHYSICAL_FIELDS,
  kind: required(choice(EXPLOSIVE_KINDS)),
  damage: group({ ...recordOf(BLAST_BANDS, () => number()), type: choice(TRACKS) }),
  radius: required(number(LIMITS.count, 10)),
  cloud: choice(CLOUDS),
  statuses: fieldPerKey(BLAST_BANDS, () => STATUSES),
};

const TOXIN = {
  ...PHYSICAL_FIELDS,
  drug: flag(),
  vectors: required(list(choice(VECTORS))),
  speed: required(number(SECONDS)),
  power: required(number()),
  damage: choice(["", ...TRACKS]),
  /** A dose lasts `seconds` × (`count` − Body if `lessBody`, + `dice` d6), and at least `seconds`. */
  duration: required(
    group({ seconds: required(number(SECONDS, 60)), count: number(), lessBody: flag(), dice: number() }),
  ),
  statuses: STATUSES,
  /** `length` is a multiple of the duration. */
  crash: group({ stun: number(), length: number(LIMITS.rating, 1), statuses: STATUSES }),
};

declare module "../items/item-types" {
  interface ItemTypes {
    weapon: typeof WEAPON;
    armor: typeof ARMOR;
    ammo: typeof AMMO;
    explosive: typeof EXPLOSIVE;
    toxin: typeof TOXIN;
  }
}

registerItemType("weapon", { icon: art("pistol-gun"), fields: WEAPON });
registerItemType("armor", {
  icon: art("kevlar-vest"),
  fields: ARMOR,
  modifiers(listed, { defenseRating: value, slot }, { id, name, inactive }) {
    // The group makes only the best piece in each slot count.
    const armor = { id, label: name, value, group: `armor.${slot}`, inactive };
    return value > 0 ? [{ ...armor, target: "defenseRating" }, { ...armor, target: "wornArmor" }, ...listed] : listed;
  },
});
registerItemType("ammo", { icon: art("bullets"), fields: AMMO });
registerItemType("explosive", { icon: art("grenade"), fields: EXPLOSIVE });
registerItemType("toxin", { icon: art("poison-bottle"), fields: TOXIN, appliesToOwner: () => false });
