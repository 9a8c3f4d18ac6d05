import { USUAL_HOUSE_RULES } from "../house";
import { recordOf } from "../lists";
import { Modifiers, type Modifier } from "../modifiers";
import { partIf, sum, totalOf, type Part, type Sum } from "../parts";
import { phrase, type Text } from "../text";
import { attributeLabel, ATTRIBUTES, type Attribute, type Talent } from "./attributes";
import { gruntModifiers, isGrunt, printedFor, type Block } from "./block";
import { metatypeModifiers, metatypes, USUAL_MAXIMUM } from "./metatypes";
import {
  BOXES_PER_GRUNT_WOUND,
  BOXES_PER_WOUND,
  collapseOf,
  spill,
  woundParts,
  type Capacity,
  type Track,
} from "./monitors";
import { SKILLS, type Skill, type Training } from "./skills";

/** What is stored of a character. */
export interface Stats {
  metatype: string;
  talent: Talent;
  /** The one magical skill of an aspected magician. */
  aspect: Skill;
  attributes: Record<Attribute, { base: number }>;
  skills: Record<Skill, Training>;
  monitors: Record<Track, { damage: number }>;
  edge: { value: number };
  /** For a grunt or a critter. */
  block?: Block;
}

/** An attribute or a skill, after augmentation. */
export interface Rating extends Sum {
  value: number;
  /** The highest that the natural rating may be. */
  maximum: number;
}

/** A condition monitor. Its parts add up to `max`. */
export interface Monitor extends Sum {
  max: number;
  /** Boxes left. */
  value: number;
}

/** What the rules work out from the stats and the modifiers. It is never stored. */
export interface Derived {
  attributes: Record<Attribute, { base: number } & Rating>;
  skills: Record<Skill, Training & Rating>;
  monitors: Record<Track, { damage: number } & Monitor>;
  overflow: Monitor;
  edge: { value: number; max: number };
  essence: Sum;
  defenseRating: Sum;
  /** Zero or less. */
  woundModifier: Sum;
  initiative: { base: Sum; dice: Sum };
  actions: { major: number; minor: number };
  movement: { walk: number; sprint: number };
  boxesPerWound: number;
  collapse: "dead" | "unconscious" | null;
  modifiers: Modifiers;
}

export type Character = Pick<Stats, "talent" | "aspect" | "block"> & Derived;

const MOST_AUGMENTATION = 4;
const MOST_RANKS = 9;
const MOST_INITIATIVE_DICE = 5;
const BASE_BOXES = 8;
const FULL_ESSENCE = 6;

/** Bonuses are capped first, and penalties come off what is left. */
function augment(natural: Part, changes: Part[], maximum: number): Rating {
  const excess = totalOf(changes.filter(({ value }) => value > 0)) - MOST_AUGMENTATION;
  const cap = partIf(phrase("SR6.Part.augmentationCap", { limit: MOST_AUGMENTATION }), Math.min(0, -excess));
  const { parts, total } = sum([natural, ...changes, ...cap], { min: 0 });
  return { parts, total, value: total, maximum };
}

function monitor({ parts, total }: Sum, filled: number): Monitor {
  return { parts, total, max: total, value: Math.max(0, total - Math.max(0, filled)) };
}

function base(value: number): Part {
  return { label: phrase("SR6.Part.base"), value };
}

function movementOf(modifiers: Modifiers): Derived["movement"] {
  const has = (target: string): boolean => modifiers.cause(target) !== undefined;
  const slowed = (metres: number): number =>
    has("rooted") || has("held") ? 0 : Math.ceil(metres / (has("hobbled") ? 2 : 1));
  const [walk, sprint] = has("tired") ? [5, 10] : [10, 15];
  return { walk: slowed(has("crawling") ? 2 : walk), sprint: has("noSprint") ? 0 : slowed(sprint) };
}

export function derive(stats: Stats, others: Modifier[], { edgeHeld } = USUAL_HOUSE_RULES): Derived {
  const { block, metatype } = stats;
  const modifiers = new Modifiers([
    ...metatypeModifiers(metatype),
    ...(isGrunt(block) ? gruntModifiers(metatype) : []),
    ...others,
  ]);
  const raise = (target: string): number => totalOf(modifiers.parts(`maximum.${target}`));
  const modified = (target: string, parts: Part[], bounds: { min?: number; max?: number } = { min: 0 }): Sum =>
    sum([...parts, ...modifiers.parts(target)], bounds);

  const attributes = recordOf(ATTRIBUTES, (id) => {
    const natural = stats.attributes[id].base;
    const maximum = (metatypes[stats.metatype]?.maximums[id] ?? USUAL_MAXIMUM) + raise(id);
    const part = { label: phrase("SR6.Part.natural"), value: natural };
    return { base: natural, ...augment(part, modifiers.parts(`attribute.${id}`), maximum) };
  });
  const skills = recordOf(SKILLS, (id) => {
    const { rank, specializations, expertise } = stats.skills[id];
    const part = { label: phrase("SR6.Part.rank"), value: rank };
    return {
      rank,
      specializations,
      expertise,
      ...augment(part, modifiers.parts(`skill.${id}`), MOST_RANKS + raise(id)),
    };
  });

  // A printed figure stands in for its formula, and moves only as far as the attributes in that formula have.
  const figure = (
    target: string,
    formula: (of: (id: Attribute) => Part) => Part[],
    bounds?: { min?: number; max?: number },
  ): Sum => {
    const now = formula((id) => ({ label: attributeLabel(id), value: attributes[id].value }));
    const printed = printedFor(block, target);
    if (printed === null) return modified(target, now, bounds);
    const change = totalOf(now) - totalOf(formula((id) => base(attributes[id].base)));
    return modified(
      target,
      [{ label: phrase("SR6.Part.printed"), value: printed }, ...partIf(phrase("SR6.Part.changed"), change)],
      bounds,
    );
  };
  const half = ({ label, value }: Part): Part => ({
    label: phrase("SR6.Part.half", { of: label }),
    value: Math.ceil(value / 2),
  });
  const isSingle = block !== undefined && !block.twoMonitors;
  const leadership = partIf(
    phrase("SR6.NpcKind.lieutenant"),
    block?.kind === "lieutenant" ? block.professionalRating : 0,
  );
  const physical = figure(
    "physicalMonitor",
    (of) => [
      base(BASE_BOXES),
      half(isSingle && of("willpower").value > of("body").value ? of("willpower") : of("body")),
      ...leadership,
    ],
    { min: 1 },
  );
  const stun = isSingle
    ? sum([])
    : figure("stunMonitor", (of) => [base(BASE_BOXES), half(of("willpower"))], { min: 1 });
  const twiceBody = {
    label: phrase("SR6.Part.twice", { of: attributeLabel("body") }),
    value: 2 * attributes.body.value,
  };
  const overflow = isSingle ? sum([]) : modified("overflow", [twiceBody], { min: 1 });
  const boxesPerWound = isGrunt(block) ? BOXES_PER_GRUNT_WOUND : BOXES_PER_WOUND;

  const capacity = { physical: physical.total, stun: stun.total, overflow: overflow.total };
  const stored = { physical: stats.monitors.physical.damage, stun: stats.monitors.stun.damage };
  // A monitor that has shrunk keeps its damage, and the excess spills.
  const damage = spill(stored, capacity);
  const dice = figure("initiativeDice", () => [base(1)], { min: 1, max: MOST_INITIATIVE_DICE });

  return {
    attributes,
    skills,
    monitors: {
      physical: { damage: stored.physical, ...monitor(physical, damage.physical) },
      stun: { damage: stored.stun, ...monitor(stun, damage.stun) },
    },
    overflow: monitor(overflow, damage.physical - physical.total),
    edge: { value: stats.edge.value, max: Math.max(edgeHeld, attributes.edge.value, block?.professionalRating ?? 0) },
    essence: modified("essence", [base(FULL_ESSENCE)]),
    defenseRating: figure("defenseRating", (of) => [of("body")]),
    woundModifier: modified("woundModifier", woundParts(damage, capacity, boxesPerWound), { max: 0 }),
    initiative: { base: figure("initiative", (of) => [of("reaction"), of("intuition")], {}), dice },
    actions: { major: 1, minor: 1 + dice.total },
    movement: movementOf(modifiers),
    boxesPerWound,
    collapse: collapseOf(damage, capacity),
    modifiers,
  };
}

export function capacityOf({ monitors, overflow }: Derived): Capacity {
  return { physical: monitors.physical.max, stun: monitors.stun.max, overflow: overflow.max };
}

/** What keeps a character from acting or defending, if anything does. */
export function helplessness({ collapse, modifiers }: Derived): Text | undefined {
  return collapse ? phrase(`SR6.Status.${collapse}`) : modifiers.cause("helpless");
}
