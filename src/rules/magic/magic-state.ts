// What someone has of magic beside their ratings, and what the world has to offer, as the rules need to know it.

import type { Circumstances, Listed, Participant } from "../actions/action";
import { counting, type Consequence } from "../changes/consequence";
import { gradeFor } from "../character/awakening";
import type { Character } from "../character/character";
import type { Stock } from "../combat/stock";
import type { Effect } from "../core/modifiers";
import { phrase, Refusal, type Text } from "../core/text";
import { estateOf } from "../gear/assets";
import { keysOf, recordOf } from "../util/lists";
import type { Spell, Sustained } from "./spells/spell";

/** What a qi focus holds. */
export const POINTS_PER_FORCE = 0.25;

export const FOCUS_KINDS = ["enchanting", "metamagic", "power", "qi", "spell", "spirit", "weapon"] as const;

export interface Focus {
  id: string;
  uuid: string;
  name: string;
  img?: string;
  kind: (typeof FOCUS_KINDS)[number];
  force: number;
  /** To bond it, for each point of Force. */
  karma: number;
  bonded: boolean;
  active: boolean;
  /** For a weapon focus: the weapon's name and Damage Value. */
  weapon?: { id: string; name: Text; damage: number };
}

export interface Preparation {
  id: string;
  uuid: string;
  name: string;
  img?: string;
  /** As it is now. */
  potency: number;
  /** Its maker's Magic, the drain value of its making, the Karma that fixed it, and the Potency that was disjoined. */
  magic: number;
  drainValue: number;
  fixation: number;
  disjoined: number;
}

export interface Held extends Sustained {
  link: string;
  caster: { uuid: string; name: Text };
}

export interface Arcana {
  spells: Spell[];
  /** Those that they sustain, and those that others sustain on them. */
  sustained: Held[];
  /** The Force of each spirit that serves them. */
  spirits: number[];
  /** With the tradition that they were gathered for, or none for any. */
  reagents: (Stock & { tradition: string })[];
  /** The Force of their best lodge. */
  lodge: number;
  formulas: { kind: string; force: number }[];
  foci: Focus[];
  preparations: Preparation[];
  /** The ids of those foci and preparations, and the links of those spells, that the user has not been told of. */
  unknown?: string[];
  /** The keys of those that cannot be learned again. */
  metamagics: string[];
  implants: { name: string; kind: string; grade: string }[];
}

/** An actor that servants are copied from. */
export interface Model {
  id: string;
  uuid: string;
  name: string;
}

export interface SpiritType extends Model {
  img?: string;
  minion: boolean;
  /** An innate one is any spell that the summoner knows. */
  optional: { id: string; name: string; innate: boolean }[];
}

interface Entry {
  id: string;
  name: string;
  /** The data of a new item like it, with these changes to its `system`. */
  cargo(changes: object): unknown;
}

export interface Catalogue {
  spirits: SpiritType[];
  foci: (Entry & Pick<Focus, "kind" | "karma">)[];
  metamagics: (Entry & { adeptsOnly: boolean })[];
  sprites: Model[];
  ic: Model[];
  programs: { id: string; name: string; effects: Effect[] }[];
  /** Each can be had `most` times, or that often for each attribute if it `chooses` one. */
  echoes: (Entry & { most: number; chooses: boolean })[];
  /** Spells, rituals and complex forms, by their type of item. */
  formulae: (Entry & { type: string })[];
  qualities: (Entry & {
    isNegative: boolean;
    chooses: string;
    ratings?: { min: number; max: number };
    karmaAt(rating: number | null): number;
  })[];
}

export const EMPTY_CATALOGUE: Catalogue = {
  spirits: [],
  foci: [],
  metamagics: [],
  sprites: [],
  ic: [],
  programs: [],
  echoes: [],
  formulae: [],
  qualities: [],
};

export type Mage = Participant & { character: Character; arcana: () => Arcana };

export function mage(one: Participant | undefined): Mage {
  if (!one) throw new Refusal(phrase("SR6.Invalid.oneTarget"));
  const { character, arcana, name } = one;
  if (!character || !arcana) throw new Refusal(phrase("SR6.Invalid.someone", { name }));
  return { ...one, character, arcana };
}

/**
 * The magic that the actor can find on their target, or with none on themselves. What an NPC has not shown takes astral
 * perception, as a list that held it would give it away.
 */
export function magicFoundIn({ actor, targets }: Circumstances): Pick<Arcana, "sustained" | "foci" | "preparations"> {
  const holder = mage(targets[0] ?? actor);
  const { sustained, foci, preparations, unknown = [] } = holder.arcana();
  const missed = holder.inscrutable && mage(actor).character.awakening.plane === "physical" ? unknown : [];
  return {
    sustained: sustained.filter(({ link }) => !missed.includes(link)),
    foci: foci.filter(({ id }) => !missed.includes(id)),
    preparations: preparations.filter(({ id }) => !missed.includes(id)),
  };
}

export function isAwakened({ attributes, block }: Character): boolean {
  return attributes.magic.value > 0 && block?.kind !== "critter";
}

export function payingKarma(one: Participant, amount: number, note: Text): { costs: Consequence[]; refusals: Text[] } {
  const { karma } = estateOf(one);
  return {
    costs: counting("karma", one, "karma", -amount, note),
    refusals: amount > karma ? [phrase("SR6.Cannot.karma", { name: one.name, amount, karma })] : [],
  };
}

const METAMAGIC_TERMS = { centering: "centering", shaping: "spellShaping", karma: "fixation" } as const;

/** Hides the terms that belong to a metamagic which the actor has not learned. */
export function unlearned({ actor }: Circumstances): Listed {
  const lacking = keysOf(METAMAGIC_TERMS).filter((term) => gradeFor(mage(actor).character, METAMAGIC_TERMS[term]) < 1);
  return recordOf(lacking, () => []);
}
