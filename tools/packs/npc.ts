// An NPC as a pack source writes it: a stat block, whose figures are final.
import * as v from "valibot";
import { WEAPON } from "../../src/rules/combat/item-types.ts";
import { attributesOf, skills } from "../actors.ts";
import { Failure } from "../failure.ts";
import { assertUnique, count, listOf, parseSource } from "../sources.ts";
import { abilities, expandAbilities } from "./abilities.ts";
import { actorOf, everyActor, move } from "./actor.ts";
import { keepModifiers } from "./built-ins.ts";
import { copyItem } from "./entries.ts";
import { statedSchema } from "./field-schemas.ts";
import { expandGear, gear } from "./gear.ts";
import { expandNaturalAttack, naturalAttack } from "./natural-attack.ts";
import type { Pack, PackActor, PackItem } from "./pack.ts";

/** A compendium's weapon or explosive, and where the stat block differs from it. */
const attack = v.strictObject({
  from: v.string(),
  quantity: v.exactOptional(count),
  reminder: v.exactOptional(v.string()),
  damage: v.exactOptional(statedSchema(WEAPON.damage)),
  attackRatings: v.exactOptional(statedSchema(WEAPON.attackRatings)),
  modes: v.exactOptional(statedSchema(WEAPON.modes)),
});

const npc = v.strictObject({
  ...everyActor,
  kind: v.optional(v.picklist(["grunt", "lieutenant", "critter"]), "grunt"),
  professionalRating: count,
  metatype: v.optional(v.picklist(["human", "dwarf", "elf", "ork", "troll"]), "human"),
  talent: v.optional(v.picklist(["mundane", "magician", "adept", "mysticAdept", "technomancer"]), "mundane"),
  tradition: v.exactOptional(v.strictObject({ id: v.picklist(["hermetic", "shamanic"]) })),
  initiation: v.exactOptional(count),
  attributes: v.strictObject({
    ...v.entriesFromList(
      ["body", "agility", "reaction", "strength", "willpower", "logic", "intuition", "charisma"],
      count,
    ),
    ...v.entriesFromList(["edge", "magic", "resonance"], v.optional(count, 0)),
  }),
  printed: v.strictObject({
    defenseRating: count,
    initiative: count,
    initiativeDice: count,
    physical: count,
    stun: v.exactOptional(count),
    essence: v.exactOptional(count),
    astralDefense: v.exactOptional(count),
  }),
  move,
  skills,
  attacks: v.optional(v.array(attack), []),
  naturalAttacks: listOf(naturalAttack),
  abilities,
  gear,
});

/** It keeps the entry's id, which is pinned, and need only be unique within the actor. */
function expandAttack(source: v.InferOutput<typeof attack>, where: string, itemPacks: readonly Pack[]): PackItem {
  const { from, ...figures } = source;
  const item = copyItem(from, itemPacks, where);
  if (item.type !== "weapon" && (figures.damage ?? figures.attackRatings ?? figures.modes)) {
    throw new Failure(`${where}: ${from} is no weapon, and keeps its own figures.`);
  }
  Object.assign(item.system, figures);
  if (figures.attackRatings) {
    // A listed Attack Rating has the wielder's Strength and the weapon's built-ins in it.
    Object.assign(item.system, { ratingAttribute: "" });
    for (const addOn of Object.values(item.system.addOns ?? {})) {
      keepModifiers(addOn.item.system, ({ target }) => target !== "attackRating");
    }
  }
  return item;
}

export function expandNpc(entry: unknown, folder: string, where: string, itemPacks: readonly Pack[]): PackActor {
  const { attacks, naturalAttacks, abilities: known, gear: carried, ...source } = parseSource(npc, entry, where);
  const { id, name, attributes, printed, professionalRating } = source;
  assertUnique(`${name} attack`, [...attacks.map(({ from }) => from), ...naturalAttacks.map((natural) => natural.key)]);
  const items = [
    ...attacks.map((listed) => expandAttack(listed, where, itemPacks)),
    ...naturalAttacks.map((natural) => expandNaturalAttack(natural, id)),
    ...expandAbilities(known, where, itemPacks),
    ...expandGear(carried, where, itemPacks),
  ];
  const figures = {
    twoMonitors: printed.stun !== undefined,
    attributes: attributesOf(attributes),
    edge: { value: professionalRating },
  };
  return actorOf({ ...source, ...figures, type: "npc" }, items, folder);
}
