import { AUTOSOFTS, DEVICE_KINDS, MATRIX_ATTRIBUTES } from "../character/persona";
import { LIMITS } from "../core/limits";
import { COMMON_FIELDS, PHYSICAL_FIELDS } from "../items/common-fields";
import { choice, flag, group, number, optionalNumber, required, setInPlay, tallies, text } from "../items/fields";
import { registerItemType, type ItemValues } from "../items/item-types";
import { art } from "../util/art";
import { recordOf } from "../util/lists";
import { DEFENSE_ATTRIBUTES, FORM_DURATIONS, FORM_EFFECTS, FORM_SKILLS, FORM_SUBJECTS } from "./resonance/complex-form";

const DEFENSE = choice(["", ...DEFENSE_ATTRIBUTES]);

/** The two attributes that a target defends with. */
export const DEFENSE_FIELD = group({ first: DEFENSE, second: DEFENSE });

const DEVICE = {
  ...PHYSICAL_FIELDS,
  kind: choice(DEVICE_KINDS, "other"),
  ...recordOf(MATRIX_ATTRIBUTES, () => number()),
  /** How many programs the device can run, as printed in the book. */
  slots: number(),
};

const PROGRAM = {
  ...PHYSICAL_FIELDS,
  kind: required(choice(["basic", "hacking", "autosoft", "skillsoft", "other"])),
  crashed: setInPlay(flag()),
  /** True if a rigger command console can run the program. */
  forConsoles: flag(),
  /** The kind of autosoft. A Targeting autosoft keeps its weapon in `choice`. */
  autosoft: choice(AUTOSOFTS),
};

const FILE = {
  ...COMMON_FIELDS,
  /** `bomb` is the rating of the file's data bomb, and `deletes` says whether the bomb also destroys the file. */
  matrix: group({ encryption: number(), bomb: number(), deletes: flag(), silent: flag(), note: text() }),
  tallies: tallies("marks"),
};

const COMPLEX_FORM = {
  ...COMMON_FIELDS,
  fade: required(number()),
  duration: required(choice(FORM_DURATIONS)),
  skill: choice(FORM_SKILLS, "electronics"),
  threshold: optionalNumber(),
  against: DEFENSE_FIELD,
  subject: required(choice(FORM_SUBJECTS)),
  effect: choice(FORM_EFFECTS),
  /** The formula or teacher that the form was learned from. */
  teacher: setInPlay(text()),
};

/** A sprite power causes no fading, so no source states `fade`. */
const SPRITE_POWER = { ...COMPLEX_FORM, fade: setInPlay(number()) };

/** `most` is how many times the echo can be taken. If the echo chooses an attribute, the limit is per attribute. */
const ECHO = { ...COMMON_FIELDS, most: number(LIMITS.level, 1) };

declare module "../items/item-types" {
  interface ItemTypes {
    device: typeof DEVICE;
    program: typeof PROGRAM;
    file: typeof FILE;
    complexForm: typeof COMPLEX_FORM;
    spritePower: typeof SPRITE_POWER;
    echo: typeof ECHO;
  }
}

/** A program or an autosoft works while it is `active` and has a slot to run in. Other software always works. */
export function takesSlot({ kind }: ItemValues<"program">): boolean {
  return kind === "basic" || kind === "hacking" || kind === "autosoft";
}

registerItemType("device", { icon: art("smartphone"), fields: DEVICE, neverStacks: true });
registerItemType("program", {
  icon: art("processor"),
  fields: PROGRAM,
  neverStacks: true,
  appliesToOwner: (one) => !takesSlot(one),
});
registerItemType("file", { icon: art("files"), fields: FILE });
registerItemType("complexForm", { icon: art("circuitry"), fields: COMPLEX_FORM, appliesToOwner: () => false });
registerItemType("spritePower", { icon: art("techno-heart"), fields: SPRITE_POWER, appliesToOwner: () => false });
registerItemType("echo", { icon: art("echo-ripples"), fields: ECHO });
