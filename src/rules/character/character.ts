import { partIf, sum, totalOf, type Part, type Sum } from "../core/breakdown";
import type { ModifierTarget } from "../core/modifier-targets";
import { Modifiers, type Modifier } from "../core/modifiers";
import { confidential, phrase, textsIn, type Text } from "../core/text";
import { DEFAULT_OPTIONAL_RULES } from "../settings/optional-rules";
import { DEFAULT_RULE_VARIANTS } from "../settings/rule-variants";
import { keysOf, recordOf } from "../util/lists";
import {
  attributeLabel,
  attributePart,
  ATTRIBUTES,
  basePart,
  halfPart,
  hasAttribute,
  type Attribute,
  type Talent,
} from "./attributes";
import { ASTRAL_ATTRIBUTES, awakeningModifiers, awakeningOf, type Awakening, type StoredAwakening } from "./awakening";
import { limbModifiers } from "./cyberlimbs";
import { afterEssenceLoss, essenceOf, FULL_ESSENCE, type Essence, type EssenceLoss } from "./essence";
import { DEFAULT_ATTRIBUTE_MAXIMUM, metatypeModifiers, metatypes } from "./metatypes";
import { collapseOf, painModifiers, spillStun, woundModifierParts, type MonitorCapacity, type Track } from "./monitors";
import { overdriveModifiers } from "./overdrive";
import { personaOf, submersionModifiers, type Persona, type StoredPersona } from "./persona";
import { reservesOf, type Reserves, type StoredReserves } from "./reserves";
import { SKILLS, type Skill, type Training } from "./skills";
import { gruntModifiers, isGrunt, printedStatFor, type StatBlock } from "./stat-block";

/** In metres: a Move, a Sprint, and what each hit adds to that. */
export type MovementRates = Record<"walk" | "sprint" | "perHit", number>;

export const DEFAULT_MOVEMENT: MovementRates = { walk: 10, sprint: 15, perHit: 1 };
const TIRED_MOVE = { walk: 5, sprint: 10 };

/** A character's stored data. */
export interface CharacterStats extends Partial<StoredReserves>, Partial<StoredAwakening>, Partial<StoredPersona> {
  metatype: string;
  talent: Talent;
  /** The one magical skill of an aspected magician. */
  aspect: Skill;
  attributes: Record<Attribute, { base: number }>;
  skills: Record<Skill, Training>;
  /** Of `damage`, `drain` is the boxes that only rest heals, and `magical` is the other boxes that do not regenerate. */
  monitors: Record<Track, { damage: number; drain?: number; magical?: number }>;
  edge: { value: number };
  essenceLoss?: EssenceLoss;
  /** For a grunt or a critter. */
  block?: StatBlock;
  /** Custom movement rates, for a character that does not move like a metahuman. */
  move?: MovementRates;
}

/** An attribute or a skill, after augmentation. */
interface Rating extends Sum {
  value: number;
  /** The bought rating, less any reduction for lost Essence. */
  natural: number;
  /** The highest that the natural rating may be. */
  maximum: number;
}

/** A condition monitor. Its parts add up to `max`. */
interface Monitor extends Sum {
  max: number;
  /** Boxes left. */
  value: number;
}

/** The values that the rules derive from the stats and the modifiers. They are never stored. */
export interface DerivedCharacter extends Reserves {
  attributes: Record<Attribute, { base: number } & Rating>;
  skills: Record<Skill, Training & Rating>;
  monitors: Record<Track, { damage: number; drain: number; magical: number } & Monitor>;
  overflow: Monitor;
  edge: { value: number; max: number };
  essence: Essence;
  defenseRating: Sum;
  /** Zero or less. */
  woundModifier: Sum;
  initiative: { base: Sum; dice: Sum };
  actions: { major: number; minor: number };
  /** `swim` is the extra distance that the character swims, compared with others. */
  movement: MovementRates & { swim: number };
  boxesPerWound: number;
  collapse: "dead" | "unconscious" | "brokenDown" | "crashed" | null;
  awakening: Awakening;
  persona: Persona;
  modifiers: Modifiers;
}

/** What a spirit has that no other character does. */
export interface Spirit {
  /** The key of the spirit's type. */
  type: string;
  force: number;
  services: number;
  /** The summoner's UUID, or empty for a free spirit. */
  summoner: string;
  /** The spirit is a ritual's minion, which cannot be banished. */
  minion: boolean;
}

/** What a sprite has that no other character does. */
export interface Sprite extends Pick<Spirit, "type" | "summoner"> {
  level: number;
  tasks: number;
  registered: boolean;
}

export interface Character extends Pick<CharacterStats, "talent" | "aspect" | "block">, DerivedCharacter {
  spirit?: Spirit;
  sprite?: Sprite;
  /** The actor is only a container for a team's belongings. */
  stash?: boolean;
}

type Acting = Pick<DerivedCharacter, "attributes" | "initiative">;
type Bounds = { min?: number; max?: number };
/** The parts of a derived stat. `of` gives an attribute as a part. */
type Formula = (of: (id: Attribute) => Part) => Part[];

const MAX_AUGMENTATION = 4;
const MAX_RANKS = 9;
const MAX_INITIATIVE_DICE = 5;
const BASE_BOXES = 8;
const BOXES_PER_WOUND = 3;
const LEAST_MAXIMUM = 2;
const MIN_STUN_BOXES = 2;

/** Bonuses are capped first, and penalties come off what is left. */
function augment(natural: Part[], changes: Part[], maximum: number, min = 0): Rating {
  const excess = totalOf(changes.filter(({ value }) => value > 0)) - MAX_AUGMENTATION;
  const cap = partIf(phrase("SR6.Part.augmentationCap", { limit: MAX_AUGMENTATION }), Math.min(0, -excess));
  const { parts, total } = sum([...natural, ...changes, ...cap], { min });
  return { parts, total, value: total, natural: totalOf(natural), maximum };
}

/** An attribute boost counts only in dice pools, and only as far as the augmentation cap leaves room. */
function boostModifiers(modifiers: Modifiers): Modifier[] {
  return ATTRIBUTES.flatMap((id) =>
    modifiers.working(`boost.${id}`).map((boost) => {
      const room = MAX_AUGMENTATION - totalOf(modifiers.parts(`attribute.${id}`).filter(({ value }) => value > 0));
      const value = Math.min(boost.value, Math.max(0, room));
      return { ...boost, target: "dice", on: `attribute.${id}`, value, group: boost.target };
    }),
  );
}

function monitor({ parts, total }: Sum, filled: number): Monitor {
  return { parts, total, max: total, value: Math.max(0, total - Math.max(0, filled)) };
}

function movementOf(modifiers: Modifiers, move = DEFAULT_MOVEMENT): DerivedCharacter["movement"] {
  const has = (target: ModifierTarget): boolean => modifiers.cause(target) !== undefined;
  const slowed = (metres: number): number =>
    has("rooted") || has("held") ? 0 : Math.ceil(metres / (has("hobbled") ? 2 : 1));
  const pace = (way: "walk" | "sprint"): number =>
    Math.min(Math.max(0, move[way] + modifiers.total(way)), has("tired") ? TIRED_MOVE[way] : Infinity);
  return {
    walk: slowed(Math.min(pace("walk"), has("crawling") ? 2 : Infinity)),
    sprint: has("noSprint") ? 0 : slowed(pace("sprint")),
    perHit: move.perHit,
    swim: modifiers.total("swim"),
  };
}

/** A projecting magician's attributes and initiative. A spirit keeps its attributes, and is quicker still. */
function inAstralSpace(own: Acting["attributes"], modifiers: Modifiers): Acting {
  const isNative = modifiers.cause("astralForm") !== undefined;
  const attributes = { ...own };
  for (const id of isNative ? [] : keysOf(ASTRAL_ATTRIBUTES)) {
    const { parts, total, value } = own[ASTRAL_ATTRIBUTES[id]];
    attributes[id] = { ...own[id], parts, total, value };
  }
  const traits = isNative ? (["magic", "magic"] as const) : (["logic", "intuition"] as const);
  const parts = traits.map((id) => attributePart(own, id));
  const hindrances = modifiers.parts("initiative").filter(({ value }) => value < 0);
  return { attributes, initiative: { base: sum([...parts, ...hindrances]), dice: sum([basePart(isNative ? 3 : 2)]) } };
}

export function derive(
  stats: CharacterStats,
  others: Modifier[],
  { edgeHeld, gruntWoundStep, essenceRoundsUp } = DEFAULT_OPTIONAL_RULES,
  { mysticAdeptMagic, programLimit } = DEFAULT_RULE_VARIANTS,
): DerivedCharacter {
  const { block, metatype } = stats;
  const modifiers = new Modifiers([
    ...metatypeModifiers(metatype),
    ...(isGrunt(block) ? gruntModifiers(metatype) : []),
    ...awakeningModifiers(stats, others, mysticAdeptMagic),
    ...submersionModifiers(stats),
    ...others,
  ]);
  const raise = (id: string): number => modifiers.total(`maximum.${id}`);
  const modified = (target: ModifierTarget, parts: Part[], bounds: Bounds = { min: 0 }): Sum =>
    sum([...parts, ...modifiers.parts(target)], bounds);

  const essence = essenceOf(modifiers, stats.essenceLoss, printedStatFor(block, "essence"), essenceRoundsUp);
  const attributes = recordOf(ATTRIBUTES, (id) => {
    const bought = stats.attributes[id].base;
    const usual = Math.max(LEAST_MAXIMUM, (metatypes[metatype]?.maximums[id] ?? DEFAULT_ATTRIBUTE_MAXIMUM) + raise(id));
    // A stat block's Magic has counted its Essence already.
    const needsEssence = !block && (id === "magic" || id === "resonance");
    const { natural, maximum } = afterEssenceLoss(bought, usual, needsEssence ? essence.total : FULL_ESSENCE);
    const lost = partIf(phrase("SR6.Part.essenceLost"), natural - bought);
    const parts = [{ label: phrase("SR6.Part.natural"), value: bought }, ...lost];
    const least = Math.min(natural, modifiers.cause(`least.attribute.${id}`) ? 1 : 0);
    return { base: bought, ...augment(parts, modifiers.parts(`attribute.${id}`, undefined, natural), maximum, least) };
  });
  const skills = recordOf(SKILLS, (id) => {
    const { rank, specializations, expertise } = stats.skills[id];
    const ranks = [{ label: phrase("SR6.Part.rank"), value: rank }];
    const rating = augment(ranks, modifiers.parts(`skill.${id}`, undefined, rank), Math.max(0, MAX_RANKS + raise(id)));
    return { rank, specializations, expertise, ...rating };
  });

  // A printed stat replaces its formula. It then changes by as much as the formula does when its attributes are modified.
  const figure = (target: ModifierTarget, formula: Formula, bounds?: Bounds): Sum => {
    const now = formula((id) => attributePart(attributes, id));
    const printed = printedStatFor(block, target);
    if (printed === null) return modified(target, now, bounds);
    const change = totalOf(now) - totalOf(formula((id) => basePart(attributes[id].base)));
    const parts = [
      { label: phrase("SR6.Part.printed"), value: printed },
      ...partIf(phrase("SR6.Part.changed"), change),
    ];
    return modified(target, parts, bounds);
  };
  const isSingle = block !== undefined && !block.twoMonitors;
  const physicalBoxes: Formula = (of) => [
    basePart(BASE_BOXES),
    halfPart(isSingle && of("willpower").value > of("body").value ? of("willpower") : of("body")),
    ...partIf(phrase("SR6.NpcKind.lieutenant"), block?.kind === "lieutenant" ? block.professionalRating : 0),
    ...partIf(phrase("SR6.Part.halfBoxes"), Math.floor(modifiers.total("halfBoxes") / 2)),
  ];
  const stunBoxes: Formula = (of) => [basePart(BASE_BOXES), halfPart(of("willpower"))];
  const physical = figure("physicalMonitor", physicalBoxes, { min: 1 });
  const stun = isSingle ? sum([]) : figure("stunMonitor", stunBoxes, { min: MIN_STUN_BOXES });
  const twiceBody = phrase("SR6.Part.twice", { of: attributeLabel("body") });
  const overflowBoxes = [{ label: twiceBody, value: 2 * attributes.body.value }];
  const overflow = isSingle ? sum([]) : modified("overflow", overflowBoxes, { min: 1 });
  const boxesPerWound = isGrunt(block) ? gruntWoundStep : BOXES_PER_WOUND;

  const capacity = { physical: physical.total, stun: stun.total, overflow: overflow.total };
  const stored = { physical: stats.monitors.physical.damage, stun: stats.monitors.stun.damage };
  // A monitor that has shrunk keeps its damage, and the excess spills.
  const damage = spillStun(stored, capacity);
  const dice = figure("initiativeDice", () => [basePart(1)], { min: 1, max: MAX_INITIATIVE_DICE });
  const astralDefense = figure("astralArmor", (of) => [of("intuition")]);
  const awakening = { ...awakeningOf(stats, attributes, modifiers, mysticAdeptMagic), astralDefense };
  const isAstral = awakening.plane === "astral";
  const { persona, modifiers: online } = personaOf(stats, attributes, modifiers, programLimit === "book");
  const reflexes = { base: figure("initiative", (of) => [of("reaction"), of("intuition")], {}), dice };
  const initiative = persona.initiative ?? reflexes;
  const acting = isAstral ? inAstralSpace(attributes, modifiers) : { attributes, initiative };
  const filled = (track: Track, boxes: Sum): DerivedCharacter["monitors"][Track] => ({
    damage: stored[track],
    drain: Math.min(stored[track], stats.monitors[track].drain ?? 0),
    magical: Math.min(stored[track], stats.monitors[track].magical ?? 0),
    ...monitor(boxes, damage[track]),
  });
  const wounds = woundModifierParts(damage, capacity, boxesPerWound, modifiers);

  return {
    ...acting,
    skills,
    ...reservesOf(stats, attributes, awakening.attribute),
    monitors: { physical: filled("physical", physical), stun: filled("stun", stun) },
    overflow: monitor(overflow, damage.physical - physical.total),
    edge: { value: stats.edge.value, max: Math.max(edgeHeld, attributes.edge.value, block?.professionalRating ?? 0) },
    essence,
    defenseRating: isAstral ? astralDefense : figure("defenseRating", (of) => [of("body")]),
    woundModifier: modified("woundModifier", wounds, { max: 0 }),
    actions: { major: 1, minor: 1 + acting.initiative.dice.total },
    movement: movementOf(modifiers, stats.move),
    boxesPerWound,
    collapse: collapseOf(damage, capacity, modifiers.cause("staysConscious") !== undefined),
    awakening,
    persona,
    modifiers: online.with([
      ...limbModifiers(modifiers, attributes),
      ...boostModifiers(modifiers),
      ...(isAstral ? [] : overdriveModifiers(modifiers)),
      ...painModifiers(damage, capacity, modifiers),
    ]),
  };
}

/** Whether the character has this attribute at all. A critter can have Magic without a magical talent. */
export function possessesAttribute({ talent, block, attributes }: Character, id: Attribute): boolean {
  return hasAttribute(talent, id) || (id === "magic" && block?.kind === "critter" && attributes.magic.base > 0);
}

export function capacityOf({ monitors, overflow }: DerivedCharacter): MonitorCapacity {
  return { physical: monitors.physical.max, stun: monitors.stun.max, overflow: overflow.max };
}

/** The boxes left on the monitor that knocks a character out: Stun, or their only one. */
export function boxesAwake({ monitors: { stun, physical } }: DerivedCharacter): number {
  return stun.max > 0 ? stun.value : physical.value;
}

export function overflowDamage({ monitors: { physical } }: DerivedCharacter): number {
  return Math.max(0, physical.damage - physical.max);
}

export function isInOverflow({ overflow }: DerivedCharacter): boolean {
  return overflow.value < overflow.max;
}

/** What keeps a character from acting or defending, if anything does. */
export function whyHelpless({ collapse, modifiers }: DerivedCharacter): Text | undefined {
  return collapse ? phrase(`SR6.Status.${collapse}`) : modifiers.cause("helpless");
}

/** The character, plus the modifiers that a foe imposes on rolls against them. `uuid` is the foe's. */
export function withFoeModifiers(
  character: Character | null,
  foe: Character | null,
  uuid: string | null = null,
): Character | null {
  // A status is visible on the token, but the names of the foe's gear, powers and qualities are confidential.
  const isNamed = ({ label }: Modifier): boolean => textsIn(label).some((text) => typeof text === "string");
  const hide = (one: Modifier): Text => confidential({ uuid }, one.label, phrase("SR6.Party.opposition"));
  const more = foe?.modifiers.forFoes().map((one) => (isNamed(one) ? { ...one, label: hide(one) } : one)) ?? [];
  return character && more.length > 0 ? { ...character, modifiers: character.modifiers.with(more) } : character;
}
