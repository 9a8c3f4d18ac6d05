import { GEAR_USES } from "../combat/healing/medicine";
import { LIMITS } from "../core/limits";
import { PHYSICAL_FIELDS } from "../items/common-fields";
import { choice, flag, list, number, required, setInPlay, suggested, text } from "../items/fields";
import { registerItemType, type ItemValues } from "../items/item-types";
import { art } from "../util/art";

export const GEAR_CATEGORIES = [
  ...["electronics", "rfid", "communications", "credit", "tools", "optics", "audio", "sensors", "security"],
  ...["breakingAndEntering", "chemicals", "survival", "grapple", "medical", "formula", "magical"],
];
const ACCESSORY_CATEGORIES = ["weapon", "armor", "vision", "audio", "sensor"];
const AUGMENTATION_CATEGORIES = [
  ...["headware", "eyeware", "earware", "bodyware", "cyberlimb", "limbAccessory", "implantWeapon"],
  ...["basic", "cultured"],
];

const GEAR = {
  ...PHYSICAL_FIELDS,
  category: required(suggested(GEAR_CATEGORIES)),
  use: choice(GEAR_USES),
  /** A medkit comes with one set of supplies. */
  suppliesUsed: setInPlay(number(LIMITS.count)),
};

/** A weapon's accessory, an armor modification or an enhancement. */
const ACCESSORY = { ...PHYSICAL_FIELDS, needsHost: flag(true), category: required(suggested(ACCESSORY_CATEGORIES)) };

const AUGMENTATION = {
  ...PHYSICAL_FIELDS,
  kind: required(choice(["cyberware", "bioware"])),
  category: required(suggested(AUGMENTATION_CATEGORIES)),
  /** The Essence cost at standard grade. Price and Availability are stored at standard grade too. */
  essence: number(LIMITS.essence),
  grade: text("standard"),
  /** Implants that share one of these tags do not combine. */
  exclusive: list(text()),
};

const FAKE_ID = {
  ...PHYSICAL_FIELDS,
  burned: setInPlay(flag()),
  /** True once the owner knows that the ID is burned. Until then only the GM sees that it is. */
  told: setInPlay(flag()),
};
const SIN = { ...FAKE_ID, real: flag() };

/** `covers` is the kind of item or activity that the licence is for. */
const LICENSE = { ...FAKE_ID, needsHost: flag(true), covers: text() };

/** `sin` is the item id of the owner's SIN that the lifestyle is linked to. */
const LIFESTYLE = { ...PHYSICAL_FIELDS, sin: setInPlay(text()) };

declare module "../items/item-types" {
  interface ItemTypes {
    gear: typeof GEAR;
    accessory: typeof ACCESSORY;
    augmentation: typeof AUGMENTATION;
    sin: typeof SIN;
    license: typeof LICENSE;
    lifestyle: typeof LIFESTYLE;
  }
}

/** The Essence that an implant takes. One that is inside another takes Capacity instead. */
export function essenceTakenBy({ equipped, needsHost, essence }: ItemValues<"augmentation">, isAddOn: boolean): number {
  return equipped && !needsHost && !isAddOn ? essence : 0;
}

registerItemType("gear", { icon: art("backpack"), fields: GEAR });
registerItemType("accessory", { icon: art("cog"), fields: ACCESSORY });
registerItemType("augmentation", {
  icon: art("mechanical-arm"),
  fields: AUGMENTATION,
  neverStacks: true,
  modifiers(listed, system, { id, name, isAddOn }) {
    const { exclusive, kind, rating } = system;
    const overdrive = kind === "cyberware" ? (rating ?? 1) : undefined;
    return [
      ...listed.map((modifier) => ({ exclusive, overdrive, ...modifier })),
      { id, label: name, target: "implants", value: essenceTakenBy(system, isAddOn) },
    ];
  },
});
registerItemType("sin", { icon: art("id-card"), fields: SIN });
registerItemType("license", { icon: art("passport"), fields: LICENSE, neverStacks: true });
registerItemType("lifestyle", { icon: art("house"), fields: LIFESTYLE });
