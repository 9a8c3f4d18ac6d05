// A melee weapon that is part of its actor, such as claws or a drone's blades, and no compendium's entry.
import * as v from "valibot";
import { WEAPON } from "../../src/rules/combat/item-types.ts";
import { artPath } from "../art.ts";
import { idOf } from "../demo/documents.ts";
import { artName, count, entryKey, entryName, text } from "../sources.ts";
import { STATS } from "../stats.ts";
import { statedSchema } from "./field-schemas.ts";
import { itemSchemaOf } from "./item-schemas.ts";
import type { PackItem } from "./pack.ts";

const SPECIALIZATIONS = { unarmed: "unarmedCombat", blade: "blades" };

export const naturalAttack = v.strictObject({
  name: entryName,
  key: entryKey,
  art: artName,
  category: v.optional(v.picklist(["unarmed", "blade"]), "unarmed"),
  payload: v.optional(statedSchema(WEAPON.payload), ""),
  damage: statedSchema(WEAPON.damage),
  attackRating: count,
  reminder: text,
});

export function expandNaturalAttack(source: v.InferOutput<typeof naturalAttack>, actor: string): PackItem {
  const { name, key, art, attackRating, ...figures } = source;
  const system = v.parse(itemSchemaOf("weapon"), {
    ...{ kind: "melee", skill: "closeCombat", specialization: SPECIALIZATIONS[source.category] },
    ...figures,
    key,
    source: {},
    wireless: false,
    attackRatings: { close: attackRating },
  });
  return {
    _id: idOf("Item", actor, key),
    name,
    type: "weapon",
    img: artPath(art),
    system: { ...system, addOns: {} },
    effects: [],
    folder: null,
    _stats: STATS,
  };
}
