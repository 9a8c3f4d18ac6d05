import { TRACKS } from "../../rules/character/monitors";
import { SKILLS } from "../../rules/character/skills";
import { attackWith } from "../../rules/combat/attack";
import { ELEMENTS, FEEDS, FIRING_MODES, WEAPON_KINDS, type Weapon } from "../../rules/combat/weapon";
import type { Action } from "../../rules/exchange/action";
import type { Bounds } from "../../rules/exchange/tally";
import { LIMITS } from "../../rules/limits";
import { RANGES } from "../../rules/range";
import { choice, each, number, optionalNumber, receiptsSchema, text } from "../fields";
import { PhysicalData, physicalSchema } from "./common";

const { ArrayField, SchemaField } = foundry.data.fields;

export const RATING_ATTRIBUTES = ["", "strength", "reaction"] as const;

function schema() {
  return {
    ...physicalSchema(),
    kind: choice(WEAPON_KINDS, "firearm"),
    category: text(),
    skill: choice(SKILLS, "firearms"),
    specialization: text(),
    damage: new SchemaField({ value: optionalNumber(), type: choice(TRACKS), element: choice(["", ...ELEMENTS]) }),
    attackRatings: each(RANGES, () => optionalNumber()),
    ratingAttribute: choice(RATING_ATTRIBUTES),
    maxRange: optionalNumber(LIMITS.distance),
    modes: new ArrayField(choice(FIRING_MODES)),
    ammo: new SchemaField({ value: number(LIMITS.count), max: number(LIMITS.count), feed: choice(["", ...FEEDS]) }),
    tallies: each(["ammo"], receiptsSchema),
  };
}

export class WeaponData extends PhysicalData<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  get bounds(): Bounds {
    return { ammo: this.ammo.max };
  }

  get weapon(): Weapon {
    const { kind, category, skill, specialization, damage, attackRatings, ratingAttribute, maxRange, ammo } = this;
    const { uuid, name, img } = this.parent;
    const figures = { kind, category, skill, specialization, damage, attackRatings, maxRange, ammo };
    return {
      id: this.actionId,
      uuid,
      name,
      img: img ?? undefined,
      ...figures,
      ratingAttributes: ratingAttribute ? [ratingAttribute] : [],
    };
  }

  override action(): Action {
    return attackWith(this.weapon);
  }
}
