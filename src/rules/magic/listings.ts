// What magic can do, by whom and with which pool.

import { gradeFor, MAGIC, type Metamagic } from "../character/awakening";
import type { Character } from "../character/character";
import { levelOf } from "../character/statuses";
import { barePool, isOpenTo, skillTest, specialized, trainedIn, traitTest, type Test } from "../character/test";
import type { Listing } from "../exchange/action";
import { phrase, type Text } from "../text";
import { isAwakened, type Focus, type Preparation } from "./arcana";
import type { Ritual } from "./ritual";
import type { Spell } from "./spell";

type Check = (character: Character) => boolean;
type Rolled = Listing & { test: Test };

/** The statuses that can be escaped from. */
export const HOLDS = ["engulfed", "immobilized"];

function canProject(character: Character): boolean {
  return ["magician", "aspected"].includes(character.talent) && isAwakened(character) && isOpenTo(character, "astral");
}

function canPerceive(character: Character): boolean {
  return isAwakened(character) && isOpenTo(character, "astral") && !character.modifiers.cause("dualNatured");
}

function hasAstralSenses(character: Character): boolean {
  return character.awakening.plane !== "physical" || canPerceive(character);
}

function listed<Own extends Test | null>(
  id: string,
  group: string,
  test: Own,
  isFor: Check,
  label = `SR6.Magic.${id}`,
): Listing & { test: Own } {
  return { id: `magic.${id}`, label: phrase(label), group, test, isFor };
}

/** It puts a status on those who may enter it, and takes it off anyone. */
export interface Shift {
  listing: Listing;
  status: string;
  mayEnter: Check;
}

function shift(id: string, status: string, mayEnter: Check): Shift {
  const isFor: Check = (character) => mayEnter(character) || levelOf(character, status) > 0;
  return { listing: listed(id, "plane", null, isFor), status, mayEnter };
}

export const SHIFTS = {
  perceive: shift("perceive", "perceiving", (one) => canPerceive(one) && one.awakening.plane !== "astral"),
  project: shift("project", "projecting", canProject),
  manifest: shift("manifest", "manifesting", ({ awakening }) => awakening.plane === "astral"),
  dematerialize: shift("dematerialize", "dematerialized", ({ modifiers }) => !!modifiers.cause("materialization")),
};

const isSorcerer = trainedIn("sorcery");
const isConjurer = trainedIn("conjuring");
const isEnchanter = trainedIn("enchanting");
const isSustaining: Check = ({ modifiers }) => modifiers.working("status.sustaining").length > 0;
const isHeld: Check = (character) => HOLDS.some((status) => levelOf(character, status) > 0);
const regenerates: Check = ({ modifiers }) => !!modifiers.cause("regeneration");
const canRaiseLodge: Check = (one) => one.block?.kind !== "critter" && (isSorcerer(one) || isEnchanter(one));
const hasMagic: Check = ({ attributes }) => attributes.magic.value > 0;

function knows(metamagic: Metamagic): Check {
  return (character) => gradeFor(character, metamagic) > 0;
}

const COUNTERSPELLING = specialized("sorcery", "counterspelling", ["counterspelling"]);
const DISENCHANTING = specialized("enchanting", "disenchanting", ["disenchanting"]);
const STRIKE = {
  ...traitTest(["astral", "willpower"]),
  specialization: "astralCombat",
  tags: [MAGIC, "attack.astral"],
};

export const LISTED = {
  boostDefense: listed("boostDefense", "sorcery", COUNTERSPELLING, isSorcerer, "SR6.Status.boostedDefense"),
  dispel: listed("dispel", "sorcery", COUNTERSPELLING, isSorcerer),
  drop: listed("drop", "sustained", null, isSustaining),
  quicken: listed("quicken", "sustained", null, knows("quickening")),
  lodge: listed("lodge", "sorcery", null, canRaiseLodge),
  summon: listed("summon", "conjuring", specialized("conjuring", "summoning", ["summon"]), isConjurer),
  banish: listed("banish", "conjuring", specialized("conjuring", "banishing", ["banish"]), isConjurer),
  command: listed("command", "spirit", null, hasMagic),
  dismiss: listed("dismiss", "spirit", null, hasMagic),
  artifice: listed("artifice", "enchanting", specialized("enchanting", "artificing", ["artificing"]), isEnchanter),
  disjoin: listed("disjoin", "enchanting", DISENCHANTING, isEnchanter),
  disenchant: listed("disenchant", "enchanting", DISENCHANTING, isEnchanter),
  gather: listed("gather", "enchanting", { ...skillTest("enchanting"), tags: ["gathering"] }, isEnchanter),
  assense: listed("assense", "astral", { ...skillTest("astral"), tags: ["assensing"] }, hasAstralSenses),
  perceive: SHIFTS.perceive.listing,
  project: SHIFTS.project.listing,
  manifest: SHIFTS.manifest.listing,
  dematerialize: SHIFTS.dematerialize.listing,
  strike: listed("strike", "astral", STRIKE, hasAstralSenses),
  track: listed("track", "astral", specialized("astral", "astralSignatures", ["tracking"]), hasAstralSenses),
  cleanse: listed("cleanse", "astral", null, canPerceive),
  pressThrough: listed("pressThrough", "astral", traitTest(["magic", "charisma"]), hasAstralSenses),
  carryThrough: listed("carryThrough", "astral", barePool(0), isAwakened),
  initiate: listed("initiate", "initiation", null, isAwakened),
  center: listed("center", "initiation", null, knows("adeptCentering"), "SR6.Target.adeptCentering"),
  escape: listed("escape", "hold", traitTest(["strength", "body"]), isHeld),
  regenerate: listed<Test>("regenerate", "heal", { ...traitTest(["magic", "body"]), kind: "resistance" }, regenerates),
};

/** The tags of a roll that a spell of this category is part of. */
function spellTags(category: string): string[] {
  return [MAGIC, "spell", `spell.${category}`];
}

export function castingListing({ id: own, name, category }: Spell): Rolled {
  const id = `item.${own}`;
  const test = specialized("sorcery", "spellcasting", [...spellTags(category), `cast.${category}`, id]);
  return { id, label: name, group: "spell", test, isFor: isSorcerer };
}

export function preparingListing({ id, name, category }: Spell): Rolled {
  const label = phrase("SR6.Magic.prepare", { spell: name });
  const test = specialized("enchanting", "alchemy", ["alchemy", ...spellTags(category)]);
  return { id: `item.${id}.prepare`, label, group: "alchemy", test, isFor: isEnchanter };
}

/** Anyone can set one off. Its pool is its own, and no wound of theirs touches it. */
export function triggeringListing({ id, name, potency, magic }: Preparation, { category }: Spell): Rolled {
  const extra = [
    { label: phrase("SR6.Item.potency"), value: potency },
    { label: phrase("SR6.Attribute.magic"), value: magic },
  ];
  const test = { ...barePool(0), label: name, extra, tags: spellTags(category) };
  return { id: `item.${id}`, label: name, group: "item", test };
}

export function performingListing({ id: own, name, keywords, carries }: Ritual): Rolled {
  const id = `item.${own}`;
  const tags = ["ritual", id, ...keywords.map((word) => `ritual.${word}`), ...(carries ? spellTags(carries) : [])];
  return {
    id,
    label: name,
    group: "ritual",
    test: specialized("sorcery", "ritualSpellcasting", tags),
    isFor: isSorcerer,
  };
}

/** A focus is bonded, and from then on switched. */
export function focusListing({ id, force, karma, bonded, active }: Focus): Listing {
  const label = bonded
    ? phrase(active ? "SR6.Magic.switchOff" : "SR6.Magic.switchOn")
    : phrase("SR6.Magic.bond", { karma: karma * force });
  return { id: `item.${id}.${bonded ? "switch" : "bond"}`, label, group: "focus", test: null };
}

export function powerListing({ id: own, name }: Spell, test: Test | null): Listing {
  const id = `item.${own}`;
  const tagged = test && { ...test, tags: [...test.tags, MAGIC, id] };
  return { id, label: name, group: "power", test: tagged, isFor: () => true };
}

/** An adept's power that holds for a while after it is used. */
export interface Boost {
  level: number;
  isRolled: boolean;
  /** Why it does not work now. */
  hindrance?: Text;
}

export function boostListing(power: Spell, { level, isRolled }: Boost): Listing {
  const extra = [{ label: power.name, value: level }];
  return powerListing(power, isRolled ? { label: power.name, attributes: ["magic"], extra, tags: [] } : null);
}
