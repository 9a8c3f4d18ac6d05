// What a file says, in one shape whatever its format. A reader makes it, and matches nothing to a compendium.

import type manifest from "../../system.json";
import type { Attribute } from "../rules/character/attributes";
import type { MovementRates } from "../rules/character/character";
import type { ATTRIBUTE_TESTS } from "../rules/character/test";
import type { Text } from "../rules/core/text";
import type { OptionalRules } from "../rules/settings/optional-rules";
import type { ActorFieldValues, ItemFieldValues } from "./build/importable-fields";

export type ActorType = keyof typeof manifest.documentTypes.Actor;
export type ItemType = keyof typeof manifest.documentTypes.Item;

/** What only a document from another Foundry system has. */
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
  /** The id that Genesis and Commlink6 know it by, and its variant. */
  id?: string;
  variant?: string;
  /** Markup. Pass plain text through `paragraphs`. */
  description?: string;
  keepsakes?: PreservedFields;
  /** The modifier targets that its effects change, and that a compendium entry must not change again. */
  covered?: string[];
  modifiers?: ParsedModifier[];
}

/** One thing that someone has, knows or can do. */
export interface ParsedItem extends Named {
  /** `gear` is for anything bought of which the file says no more, and may match a weapon or a vehicle. */
  type: ItemType | "vehicle";
  /** What the file says that such gear is, for when no compendium has it. */
  likely?: ItemType;
  /** The name is only the id, made readable, so that an entry's own is better. */
  isUnnamed?: boolean;
  /** What kind of weapon, implant or vehicle it is, as an id or in any language: "PISTOLS_HEAVY", "Schwere Pistole". */
  kind?: string;
  /** A weapon's skill and specialization, and what a quality or a power is for, as the file has them. */
  skill?: string;
  specialization?: string;
  choice?: string;
  /** Only what the file states. An implant's Essence and price are after its grade. */
  figures?: ItemFieldValues & ActorFieldValues;
  /** Its rating is 1, if it is something that has one. */
  isLevelOne?: boolean;
  /** Its Attack Ratings have Strength and accessories in them. */
  isFinal?: boolean;
  /** The key of the entry whose figures it gets if no compendium has it: for a commlink, the model of its rating. */
  standIn?: string;
  /** Its accessories, programs, licences, or a vehicle's weapons. */
  parts?: ParsedItem[];
  /** For a lifestyle or a licence: the name of its SIN. */
  sin?: string;
}

/** A skill and its fields go by an id, or by a name in any language. */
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
  /** Those of its specializations that the file has as further expertises. */
  demoted?: string[];
}

/** Totals that the imported actor must show, with everything counted. */
export type StatedTotals = Partial<
  Record<"defenseRating" | "initiative" | "initiativeDice" | "physical" | "stun" | "essence" | "astralDefense", number>
>;

export interface ParsedActor extends Named {
  type: ActorType;
  /** Words that name the metatype, the talent and the tradition, in any language: "Female ork", "mysticadept". */
  metatype?: string;
  talent?: string;
  tradition?: string;
  /** For a vehicle, a spirit or a sprite: its model or type, if the name does not say. */
  model?: string;
  kind?: string;
  attributes: Partial<Record<Attribute, { natural: number; augmented?: number }>>;
  skills: ParsedSkill[];
  /** The skills' figures are dice pools, and not ranks. */
  listsPools?: boolean;
  totals: StatedTotals;
  /** If it is not a metahuman's. */
  move?: MovementRates;
  /** An export's own, which may add up every coat in the wardrobe. A difference is only reported. */
  defenseRating?: number;
  /** A save's lowest Essence so far, which may be out of date. */
  leastEssence?: number;
  /** The pools of attribute tests, and initiative without its dice. */
  pools?: Partial<Record<keyof typeof ATTRIBUTE_TESTS | "initiative", number>>;
  /** The pools that resist drain and fading. */
  drain?: number;
  fading?: number;
  /** The unarmed attack, with everything counted. */
  unarmed?: ItemFieldValues;
  /** The optional rules that the file says it goes by. */
  house?: Partial<OptionalRules>;
  /** It is a save, which names its gear and may not even say of what kind that is. */
  isSave?: boolean;
  /** It is a stat block: its weapons' figures come out as printed, whatever its gear would add. */
  isPrinted?: boolean;
  figures: ActorFieldValues;
  listings: ParsedItem[];
  /** For a vehicle: the `_id` of its owner. */
  owner?: string;
  /** What was not understood, or was changed. */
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
  dossiers: ParsedActor[];
  /** Items that belong to no actor. */
  listings?: ParsedItem[];
  folders?: FolderSource[];
}

/** All that one file or paste holds. */
export interface ParsedFile extends ParsedContents {
  format: "genesis" | "commlink" | "plain" | "save" | "eden" | "statBlock";
  /** A world's own compendiums. */
  packs?: (ParsedContents & { name: string; label: string; type: "Actor" | "Item" })[];
  warnings?: Text[];
}
