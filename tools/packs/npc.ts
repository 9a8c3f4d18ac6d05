// An NPC as a pack source writes it: a stat block, whose figures are final.
import * as v from "valibot";
import { attributesOf, prototypeOf, skills } from "../actors.ts";
import { artPath } from "../art.ts";
import { Failure } from "../failure.ts";
import { artName, assertUnique, count, documentId, entryKey, entryName, parseSource } from "../sources.ts";
import { STATS } from "../stats.ts";
import { copyItem } from "./entries.ts";
import { ITEM_SCHEMAS } from "./item-schemas.ts";
import type { Pack, PackActor, PackItem } from "./pack.ts";

const { damage, attackRatings, modes } = ITEM_SCHEMAS.weapon.entries;

/** A compendium's weapon or explosive, and where the stat block differs from it. */
const attack = v.strictObject({
  from: v.string(),
  quantity: v.exactOptional(count),
  reminder: v.exactOptional(v.string()),
  damage: v.exactOptional(damage.wrapped),
  attackRatings: v.exactOptional(attackRatings),
  modes: v.exactOptional(modes.wrapped),
});

const npc = v.strictObject({
  name: entryName,
  id: documentId,
  key: entryKey,
  art: artName,
  kind: v.optional(v.picklist(["grunt", "lieutenant"]), "grunt"),
  professionalRating: count,
  metatype: v.optional(v.picklist(["human", "dwarf", "elf", "ork", "troll"]), "human"),
  talent: v.optional(v.picklist(["mundane", "magician", "adept", "mysticAdept", "technomancer"]), "mundane"),
  attributes: v.strictObject({
    ...v.entriesFromList(
      ["body", "agility", "reaction", "strength", "willpower", "logic", "intuition", "charisma"],
      count,
    ),
    ...v.entriesFromList(["edge", "magic", "resonance"], v.optional(count, 0)),
  }),
  printed: v.strictObject({ defenseRating: count, initiative: count, initiativeDice: count, physical: count }),
  skills,
  attacks: v.optional(v.array(attack), []),
  /** Names for the biography, by heading. */
  lists: v.optional(v.record(v.string(), v.array(v.string())), {}),
});

/** It keeps the entry's id, which is pinned, and need only be unique within the actor. */
function expandAttack(source: v.InferOutput<typeof attack>, where: string, itemPacks: readonly Pack[]): PackItem {
  const { from, ...figures } = source;
  const item = copyItem(from, itemPacks);
  if (item.type !== "weapon" && (figures.damage ?? figures.attackRatings ?? figures.modes)) {
    throw new Failure(`${where}: ${from} is no weapon, and keeps its own figures.`);
  }
  // A listed Attack Rating has the wielder's Strength in it.
  Object.assign(item.system, figures, figures.attackRatings && { ratingAttribute: "" });
  return item;
}

function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

function biographyOf(lists: Record<string, string[]>): string {
  const sections = Object.entries(lists).map(([heading, names]) => {
    const rows = names.map((name) => `<li>${escapeHtml(name)}</li>`);
    return `<h3>${escapeHtml(heading)}</h3><ul>${rows.join("")}</ul>`;
  });
  return sections.join("");
}

export function expandNpc(entry: unknown, folder: string, where: string, itemPacks: readonly Pack[]): PackActor {
  const { id, name, key, art, attributes, attacks, lists, ...system } = parseSource(npc, entry, where);
  assertUnique(
    `${name} attack`,
    attacks.map(({ from }) => from),
  );
  const img = artPath(art);
  return {
    _id: id,
    name,
    type: "npc",
    img,
    system: {
      ...system,
      attributes: attributesOf(attributes),
      edge: { value: system.professionalRating },
      biography: biographyOf(lists),
    },
    items: attacks.map((source) => expandAttack(source, where, itemPacks)),
    effects: [],
    prototypeToken: prototypeOf("npc", name, img),
    flags: { shadowrun6e: { key } },
    folder,
    _stats: STATS,
  };
}
