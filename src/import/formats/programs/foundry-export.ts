// The "Foundry" JSON of Genesis and Commlink6. Its keys for attributes and skills are also those of shadowrun6-eden.

import { phrase, type Text } from "../../../rules/core/text";
import { recordOf, withoutUndefined } from "../../../rules/util/lists";
import { attributeFrom } from "../../match/vocabulary";
import { entriesAt, flagAt, jsonAt, jsonNumberOf, listAt, numberAt, textAt } from "../../parse/json-values";
import { lettersAndDigits } from "../../parse/words";
import {
  readAttributes,
  type ParsedActor,
  type ParsedAttributes,
  type ParsedFile,
  type ParsedItem,
  type ParsedSkill,
} from "../../parsed-actor";
import { completeRunner, descriptionOf, makeParsedSkill } from "./complete-runner";
import { readExportItem } from "./foundry-items";
import { dataOf, positiveAt, readEach } from "./item-fields";

/** `data` is the actor's `data` or `system`. It keys an attribute by its first three letters. */
export function attributesFrom(data: unknown): ParsedAttributes {
  return readAttributes((id) => {
    if (id === "edge") return [numberAt(data, "edge.max")];
    const block = jsonAt(data, `attributes.${id.slice(0, 3)}`);
    const [natural, bonus] = [numberAt(block, "base") ?? jsonNumberOf(block), numberAt(block, "mod")];
    // A pool of 0 may be one that the program never computed.
    return [natural, numberAt(block, "pool") || (bonus === undefined ? bonus : (natural ?? 0) + bonus)];
  });
}

export function skillsFrom(data: unknown): ParsedSkill[] {
  const idsIn = (list: string): string[] => list.split(",").map((id) => id.trim());
  return entriesAt(data, "skills").flatMap(([id, skill]) => {
    const bonus = (numberAt(skill, "modifier") ?? 0) + (numberAt(skill, "augment") ?? 0) || undefined;
    const [fields, expertises] = [idsIn(textAt(skill, "specialization")), idsIn(textAt(skill, "expertise"))];
    return makeParsedSkill({ name: id, rank: numberAt(skill, "points") ?? 0, bonus }, fields, expertises);
  });
}

/** The dice pools in the file. Some totals are in `pool`, and others have to be summed from `base` and `mod`. */
function poolsFrom(data: unknown): ParsedActor["pools"] {
  const totalAt = (...paths: string[]): number | undefined => {
    const figure = jsonAt(data, ...paths);
    const base = numberAt(figure, "base");
    return numberAt(figure, "pool") || (base && base + (numberAt(figure, "mod") ?? 0)) || undefined;
  };
  return withoutUndefined({
    composure: totalAt("derived.composure"),
    judgeIntentions: totalAt("derived.judge_intentions"),
    memory: totalAt("derived.memory"),
    liftCarry: totalAt("derived.lift_carry"),
    damageResistance: totalAt("derived.resist_damage", "resist.attacks"),
    toxinResistance: totalAt("derived.resist_toxin", "resist.toxin"),
    // Genesis writes the whole rank here, and Commlink6 writes 0.
    initiative: numberAt(data, "initiative.physical.mod") || undefined,
  });
}

function isExport(json: unknown): boolean {
  if (jsonAt(dataOf(json), "attributes.bod") !== undefined) return true;
  const isMarked = jsonAt(json, "generatorName", "exportVersion") !== undefined;
  const hasIds = (): boolean => listAt(json, "items").some((item) => textAt(dataOf(item), "genesisID"));
  return lettersAndDigits(textAt(json, "type")) === "player" && (isMarked || hasIds());
}

/** The price of one unit, unless it includes accessories. Genesis gives the price of the whole stack, or of all the months. */
function unitPriceOf({ figures, parts }: ParsedItem, data: unknown, isGenesis: boolean): number | undefined {
  const price = jsonNumberOf(figures?.price);
  if (price === undefined || parts) return undefined;
  return isGenesis ? price / (positiveAt(data, "count", "paid") ?? 1) : price;
}

function readExportItems(items: unknown[], isGenesis: boolean, warnings: Text[]): ParsedItem[] {
  // Most versions never set `usedForPool`, and then nothing says which armor is worn.
  const marksWorn = items.map(dataOf).some((data) => flagAt(data, "usedForPool") && numberAt(data, "defense"));
  return readEach(items, (item) => {
    const [name, type, data] = [textAt(item, "name"), textAt(item, "type"), dataOf(item)];
    const listing = readExportItem(name, type, data);
    if (!listing) {
      if (name || type) warnings.push(phrase("SR6.Import.Warning.notUnderstood", { text: name || type }));
      return undefined;
    }
    const equipped = marksWorn && listing.type === "armor" ? flagAt(data, "usedForPool") : undefined;
    const figures = { ...listing.figures, price: unitPriceOf(listing, data, isGenesis), equipped };
    return { ...listing, figures, ...(listing.type === "weapon" && { isFinal: true }) };
  });
}

/** Links each lifestyle to the character's SIN, if there is only one. The export omits the SIN's id, which a lifestyle uses. */
function withSins(listings: ParsedItem[], warnings: Text[]): ParsedItem[] {
  const sins = new Set(listings.flatMap(({ type, name }) => (type === "sin" ? name : [])));
  const [only = ""] = sins.size === 1 ? sins : [];
  return listings.map((listing) => {
    if (!listing.sin || sins.has(listing.sin)) return listing;
    if (sins.size > 1) warnings.push(phrase("SR6.Import.Warning.lifestyleSin", { name: listing.name }));
    return { ...listing, sin: only };
  });
}

export function readFoundryExport(json: unknown): ParsedFile | undefined {
  if (!isExport(json)) return undefined;
  const data = dataOf(json);
  const isGenesis = !/commlink/i.test(textAt(json, "generatorName"));
  const warnings: Text[] = [];
  const parsed = completeRunner({
    type: ["npc", "critter"].includes(lettersAndDigits(textAt(json, "type"))) ? "npc" : "character",
    name: textAt(json, "name"),
    metatype: textAt(data, "metatype"),
    talent: textAt(data, "mortype"),
    tradition: textAt(data, "tradition.genesisID", "tradition.name", "tradition"),
    description: descriptionOf({ gender: textAt(data, "gender") }, textAt(data, "description"), textAt(data, "notes")),
    attributes: attributesFrom(data),
    skills: skillsFrom(data),
    // A monitor's `value` is its size. Its `base` and `mod` differ between the programs.
    totals: withoutUndefined({
      initiativeDice: positiveAt(data, "initiative.physical.dice"),
      physical: positiveAt(data, "physical.value"),
      stun: positiveAt(data, "stun.value"),
    }),
    pools: poolsFrom(data),
    defenseRating: positiveAt(data, "derived.defense_rating.pool"),
    figures: {
      "tradition.attribute": attributeFrom(textAt(data, "tradition.attribute")),
      ...recordOf(["nuyen", "karma", "heat", "reputation"], (key) => numberAt(data, key)),
      initiation: numberAt(data, "special-traits.initiation", "specialTraits.initiation"),
      submersion: numberAt(data, "special-traits.submersion", "specialTraits.submersion"),
    },
    listings: withSins(readExportItems(listAt(json, "items"), isGenesis, warnings), warnings),
    warnings,
  });
  return { format: isGenesis ? "genesis" : "commlink", actors: [parsed] };
}
