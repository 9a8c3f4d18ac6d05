// What someone has of magic beside their ratings, and what the world has to offer, as the rules need to know it.

import type { ActionContext, OptionChoices, Participant } from "../actions/action";
import { changeCount, type Consequence } from "../changes/consequence";
import { gradeFor } from "../character/awakening";
import type { Character } from "../character/character";
import type { Stock } from "../combat/stock";
import type { ModifierSpec } from "../core/modifiers";
import { phrase, Refusal, type Text } from "../core/text";
import { requireAssets } from "../gear/assets";
import { keysOf, recordOf } from "../util/lists";
import type { Spell, SustainedCast } from "./spells/spell";

/** What a qi focus holds. */
export const POWER_POINTS_PER_FORCE = 0.25;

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

export interface SustainedSpell extends SustainedCast {
  link: string;
  caster: { uuid: string; name: Text };
}

export interface MagicState {
  spells: Spell[];
  /** Those that they sustain, and those that others sustain on them. */
  sustained: SustainedSpell[];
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
export interface ActorTemplate {
  id: string;
  uuid: string;
  name: string;
}

export interface SpiritType extends ActorTemplate {
  img?: string;
  minion: boolean;
  /** An innate one is any spell that the summoner knows. */
  optional: { id: string; name: string; innate: boolean }[];
}

interface ItemTemplate {
  id: string;
  name: string;
  /** The data of a new item like it, with these changes to its `system`. */
  cargo(changes: object): unknown;
}

export interface CompendiumLookup {
  spirits: SpiritType[];
  foci: (ItemTemplate & Pick<Focus, "kind" | "karma">)[];
  metamagics: (ItemTemplate & { adeptsOnly: boolean })[];
  sprites: ActorTemplate[];
  ic: ActorTemplate[];
  programs: { id: string; name: string; effects: ModifierSpec[] }[];
  /** Each can be had `most` times, or that often for each attribute if it `chooses` one. */
  echoes: (ItemTemplate & { most: number; chooses: boolean })[];
  /** Spells, rituals and complex forms, by their type of item. */
  formulae: (ItemTemplate & { type: string })[];
  qualities: (ItemTemplate & {
    isNegative: boolean;
    chooses: string;
    ratings?: { min: number; max: number };
    karmaAt(rating: number | null): number;
  })[];
}

export const EMPTY_COMPENDIUM_LOOKUP: CompendiumLookup = {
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

export type MagicParticipant = Participant & { character: Character; arcana: () => MagicState };

export function requireMagicParticipant(one: Participant | undefined): MagicParticipant {
  if (!one) throw new Refusal(phrase("SR6.Invalid.oneTarget"));
  const { character, arcana, name } = one;
  if (!character || !arcana) throw new Refusal(phrase("SR6.Invalid.someone", { name }));
  return { ...one, character, arcana };
}

/**
 * The magic that the actor can find on their target, or with none on themselves. What an NPC has not shown takes astral
 * perception, as a list that held it would give it away.
 */
export function magicFoundIn({
  actor,
  targets,
}: ActionContext): Pick<MagicState, "sustained" | "foci" | "preparations"> {
  const holder = requireMagicParticipant(targets[0] ?? actor);
  const { sustained, foci, preparations, unknown = [] } = holder.arcana();
  const missed =
    holder.inscrutable && requireMagicParticipant(actor).character.awakening.plane === "physical" ? unknown : [];
  return {
    sustained: sustained.filter(({ link }) => !missed.includes(link)),
    foci: foci.filter(({ id }) => !missed.includes(id)),
    preparations: preparations.filter(({ id }) => !missed.includes(id)),
  };
}

export function isAwakened({ attributes, block }: Character): boolean {
  return attributes.magic.value > 0 && block?.kind !== "critter";
}

export function payKarma(one: Participant, amount: number, note: Text): { costs: Consequence[]; refusals: Text[] } {
  const { karma } = requireAssets(one);
  return {
    costs: changeCount("karma", one, "karma", -amount, note),
    refusals: amount > karma ? [phrase("SR6.Cannot.karma", { name: one.name, amount, karma })] : [],
  };
}

const METAMAGIC_OPTIONS = { centering: "centering", shaping: "spellShaping", karma: "fixation" } as const;

/** Hides the terms that belong to a metamagic which the actor has not learned. */
export function hideUnlearnedOptions({ actor }: ActionContext): OptionChoices {
  const lacking = keysOf(METAMAGIC_OPTIONS).filter(
    (term) => gradeFor(requireMagicParticipant(actor).character, METAMAGIC_OPTIONS[term]) < 1,
  );
  return recordOf(lacking, () => []);
}
