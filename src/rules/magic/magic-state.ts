// A character's spells, spirits, foci and other magic, and what can be summoned, made or learned, as the rules use them.

import type { ActionContext, Participant } from "../actions/action";
import type { ActorTemplate, ItemTemplate } from "../actions/compendium-lookup";
import type { Character } from "../character/character";
import { refusal, type Text } from "../core/text";
import type { Stock } from "../items/stock";
import type { Spell, SustainedCast } from "./spells/spell";

/** The Power Points that a qi focus holds for each point of Force. */
export const POWER_POINTS_PER_FORCE = 0.25;

export const FOCUS_KINDS = ["enchanting", "metamagic", "power", "qi", "spell", "spirit", "weapon"] as const;

interface MagicItem {
  id: string;
  uuid: string;
  name: string;
  img?: string;
}

export interface Focus extends MagicItem {
  kind: (typeof FOCUS_KINDS)[number];
  force: number;
  /** The Karma cost of bonding the focus, for each point of Force. */
  karma: number;
  bonded: boolean;
  active: boolean;
  /** For a weapon focus: the weapon's name and Damage Value. */
  weapon?: { id: string; name: Text; damage: number };
}

export interface Preparation extends MagicItem {
  /** The current Potency. */
  potency: number;
  /** The maker's Magic, the drain value of making it, the Karma spent on Fixation, and the Potency lost to disjoining. */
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
  /** The spells that the character sustains, and the spells that others sustain on the character. */
  sustained: SustainedSpell[];
  /** The Force of each spirit that serves the character. */
  spirits: number[];
  /** Each stack of reagents, with the tradition that it was gathered for. An empty tradition suits any. */
  reagents: (Stock & { tradition: string })[];
  /** The Force of the character's best lodge. */
  lodge: number;
  formulas: { kind: string; force: number }[];
  foci: Focus[];
  preparations: Preparation[];
  /** The foci and preparations (by id) and the sustained spells (by `link`) that the user has not been told about. */
  unknown?: string[];
  /** The keys of the known metamagics that cannot be learned a second time. */
  metamagics: string[];
  implants: { name: string; kind: string; grade: string }[];
}

export interface SpiritType extends ActorTemplate {
  img?: string;
  minion: boolean;
  /** The spirit type's optional powers. An `innate` power stands for any spell that the summoner knows. */
  optional: { id: string; name: string; innate: boolean }[];
}

export type MagicParticipant = Participant & { character: Character; magicState: () => MagicState };

export function requireMagicParticipant(one: Participant | undefined): MagicParticipant {
  if (!one) throw refusal("SR6.Invalid.oneTarget");
  const { character, magicState, name } = one;
  if (!character || !magicState) throw refusal("SR6.Invalid.someone", { name });
  return { ...one, character, magicState };
}

/**
 * The sustained spells, foci and preparations that the actor can find on the target, or on themselves if there is no target.
 * Magic that an NPC has not revealed is listed only with astral perception, because the list would give it away.
 */
export function magicFoundIn(context: ActionContext): Pick<MagicState, "sustained" | "foci" | "preparations"> {
  const { actor, targets } = context;
  const bearer = requireMagicParticipant(targets[0] ?? actor);
  const { sustained, foci, preparations, unknown = [] } = bearer.magicState();
  const missed =
    bearer.inscrutable && requireMagicParticipant(actor).character.awakening.plane === "physical" ? unknown : [];
  return {
    sustained: sustained.filter(({ link }) => !missed.includes(link)),
    foci: foci.filter(({ id }) => !missed.includes(id)),
    preparations: preparations.filter(({ id }) => !missed.includes(id)),
  };
}

export function isAwakened({ attributes, block }: Character): boolean {
  return attributes.magic.value > 0 && block?.kind !== "critter";
}

declare module "../actions/action" {
  interface Participant {
    /** The participant's spells, spirits, foci and the like, gathered only when needed. */
    magicState?: () => MagicState;
  }
}

declare module "../actions/compendium-lookup" {
  interface CompendiumLists {
    spirits: SpiritType[];
    foci: (ItemTemplate & Pick<Focus, "kind" | "karma">)[];
    metamagics: (ItemTemplate & { adeptsOnly: boolean })[];
  }
}
