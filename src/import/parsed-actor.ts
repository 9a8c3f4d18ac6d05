// The contents of a file, in one shape for every format. Each format's reader fills it in, and matches nothing to a compendium.

import type { ActorPath, ActorType } from "../rules/character/actor-types";
import { ATTRIBUTES, type Attribute } from "../rules/character/attributes";
import type { MovementRates } from "../rules/character/character";
import type { ATTRIBUTE_TESTS } from "../rules/character/test";
import type { Text } from "../rules/core/text";
import type { ItemPath, ItemType } from "../rules/items/item-types";
import type { OptionalRules } from "../rules/settings/optional-rules";

export type FieldValue = string | number | boolean | string[] | null | undefined;

/** Values by their paths under `system`. */
export type ItemFieldValues = Partial<Record<ItemPath, FieldValue>>;
export type ActorFieldValues = Partial<Record<ActorPath, FieldValue>>;

/** Document fields that the import preserves. Only a document from another Foundry system has them. */
export interface PreservedFields {
  _id?: string;
  img?: string;
  folder?: string | null;
  /** Active Effects, with our keys in their changes. */
  effects?: object[];
  prototypeToken?: object;
  ownership?: object;
}

/** A modifier that the file states. */
export interface ParsedModifier {
  target: string;
  value: number;
  on?: string;
  group?: string;
  situation?: string;
  assumed?: boolean;
  switched?: boolean;
}

interface Named {
  name: string;
  /** The id and the variant that Genesis and Commlink6 use for it. */
  id?: string;
  variant?: string;
  /** Markup. Pass plain text through `paragraphs`. */
  description?: string;
  preserved?: PreservedFields;
  /** The modifier targets that its Active Effects change. The compendium entry must not change them a second time. */
  covered?: string[];
  modifiers?: ParsedModifier[];
}

/** One item as the file lists it: gear, a quality, a spell and so on. */
export interface ParsedItem extends Named {
  /** `gear` stands for any purchase whose type the file does not give, and may match a weapon or a vehicle. */
  type: ItemType | "vehicle";
  /** The type that the file suggests for such gear. Used if no compendium has it. */
  likely?: ItemType;
  /** True if the name is only the id made readable, so that the compendium entry's name is better. */
  isUnnamed?: boolean;
  /** The kind of weapon, implant or vehicle, as an id or in any language: "PISTOLS_HEAVY", "Schwere Pistole". */
  kind?: string;
  /** A weapon's skill and specialization, and what a quality or a power is for, as the file has them. */
  skill?: string;
  specialization?: string;
  choice?: string;
  /** Only the values that the file states. An implant's Essence and price have its grade applied. */
  figures?: ItemFieldValues & ActorFieldValues;
  /** True if the item's rating is 1, provided that it has a rating at all. */
  isLevelOne?: boolean;
  /** True if the Attack Ratings already include Strength and accessories. */
  isFinal?: boolean;
  /** The key of the entry whose stats the item gets if no compendium has it, such as the commlink of the same rating. */
  standIn?: string;
  /** Its accessories, programs, licences, or a vehicle's weapons. A part that it cannot hold becomes an item beside it. */
  parts?: ParsedItem[];
  /** For a lifestyle or a licence: the name of its SIN. */
  sin?: string;
}

/** A skill and its specializations are given by id, or by name in any language. */
export interface ParsedSkill {
  name: string;
  rank: number;
  /** The figure in brackets of a printed "5(6)". */
  augmented?: number;
  /** The dice that the file adds to the rank and the attribute, or else the whole pool. */
  bonus?: number;
  pool?: number;
  specializations?: string[];
  expertise?: string;
  /** Specializations that the file lists as further expertises. A skill can have only one expertise. */
  demoted?: string[];
}

/** Totals that the imported actor must show, with everything counted. */
export type StatedTotals = Partial<
  Record<"defenseRating" | "initiative" | "initiativeDice" | "physical" | "stun" | "essence" | "astralDefense", number>
>;

export type ParsedAttributes = Partial<Record<Attribute, { natural: number; augmented?: number }>>;

export interface ParsedActor extends Named {
  type: ActorType;
  /** Words that name the metatype, the talent and the tradition, in any language: "Female ork", "mysticadept". */
  metatype?: string;
  talent?: string;
  tradition?: string;
  /** For a vehicle, a spirit or a sprite: its model or type, if the name does not say. */
  model?: string;
  kind?: string;
  attributes: ParsedAttributes;
  skills: ParsedSkill[];
  /** True if each skill's number is a dice pool and not a rank. */
  listsPools?: boolean;
  totals: StatedTotals;
  /** Set only if the movement differs from a metahuman's. */
  move?: MovementRates;
  /** The Defense Rating that an export states, which may add up all the armor that is owned. A difference is only reported. */
  defenseRating?: number;
  /** The lowest Essence so far, as a save file records it. It may be out of date. */
  leastEssence?: number;
  /** The pools of attribute tests, and initiative without its dice. */
  pools?: Partial<Record<keyof typeof ATTRIBUTE_TESTS | "initiative", number>>;
  /** The pools that resist drain and fading. */
  drain?: number;
  fading?: number;
  /** The unarmed attack, with everything counted. */
  unarmed?: ItemFieldValues;
  /** The optional rules that the file says it uses. */
  house?: Partial<OptionalRules>;
  /** True for a generator's save file, which only names its gear and may not even give the type. */
  isSave?: boolean;
  /** True for a stat block. Its weapons' stats must come out as printed, whatever its gear would add. */
  isPrinted?: boolean;
  figures: ActorFieldValues;
  listings: ParsedItem[];
  /** For a vehicle: the `_id` of its owner. */
  owner?: string;
  /** Warnings about anything that was not understood, or was changed. */
  warnings: Text[];
}

export interface FolderSource {
  _id: string;
  name: string;
  type: "Actor" | "Item";
  folder: string | null;
  color?: string | null;
}

export interface ParsedContents {
  actors: ParsedActor[];
  /** Items that belong to no actor. */
  listings?: ParsedItem[];
  folders?: FolderSource[];
}

/** Everything that one file or pasted text holds. */
export interface ParsedFile extends ParsedContents {
  format: "genesis" | "commlink" | "plain" | "save" | "eden" | "statBlock";
  /** A world's own compendiums. */
  packs?: (ParsedContents & { name: string; label: string; type: "Actor" | "Item" })[];
  warnings?: Text[];
}

export function blankActor(type: ActorType, name: string): ParsedActor {
  return { type, name, attributes: {}, skills: [], totals: {}, figures: {}, listings: [], warnings: [] };
}

/** An attribute's augmented rating, or else its natural one. */
export function finalRating(attributes: ParsedAttributes, id: Attribute): number | undefined {
  return attributes[id]?.augmented ?? attributes[id]?.natural;
}

/** Negative values become 0. In the programs, implants take a mundane's Magic and Resonance below 0. */
export function makeParsedAttribute(natural: number, augmented?: number): { natural: number; augmented?: number } {
  return { natural: Math.max(0, natural), ...(augmented !== undefined && { augmented: Math.max(0, augmented) }) };
}

/** Reads each attribute that has a natural rating. */
export function readAttributes(read: (id: Attribute) => [natural?: number, augmented?: number]): ParsedAttributes {
  const attributes: ParsedAttributes = {};
  for (const id of ATTRIBUTES) {
    const [natural, augmented] = read(id);
    if (natural !== undefined) attributes[id] = makeParsedAttribute(natural, augmented);
  }
  return attributes;
}
