import { art } from "../art";
import { labelled, type Effect, type Modifier, type Modifiers } from "../modifiers";
import { totalOf } from "../parts";
import { phrase, type Text } from "../text";
import type { Condition } from "./condition";

export interface Status {
  /** A language key, or a name. */
  label: string;
  /** The path of its image. */
  img: string;
  modifiers: Effect[] | ((level: number) => Effect[]);
  /** It has this many levels, in Roman numerals. */
  levels?: number;
  /** It has a rating. */
  rated?: boolean;
  /** Its rating is damage at the end of each round. One that fades loses 1 each time. */
  ongoing?: "steady" | "fading";
  /** The statuses that it ends. */
  cancels?: string[];
  /** It ends with the fight, or with its bearer's next turn. */
  endsWith?: "fight" | "turn";
  /** It comes only from an action, and is not offered for putting on by hand. */
  earned?: boolean;
}

export const MOST_RATING = 30;
const NUMERALS = ["I", "II", "III", "IV"];

/** Enough to empty any pool. */
const FAILURE = -200;

const flags = (...targets: string[]): Effect[] => targets.map((target) => ({ target, value: 1 }));
const onActions = (value: number): Effect => ({ target: "dice", value, unless: "test.defense" });
const impaired =
  (situation: string, assumedOn?: string[]) =>
  (level: number): Effect[] => [
    { target: "dice", value: level >= 3 ? FAILURE : -3 * level, situation: phrase(situation), assumedOn },
  ];

const RULES: Record<string, Omit<Status, "label" | "modifiers"> & Partial<Status>> = {
  blinded: {
    img: art("sight-disabled"),
    levels: 3,
    modifiers: impaired("SR6.Situation.sight", ["attack", "test.defense", "skill.perception"]),
  },
  burning: { img: art("flame"), rated: true, ongoing: "steady", cancels: ["wet", "chilled"] },
  chilled: {
    img: art("snowflake-2"),
    cancels: ["burning"],
    modifiers: [
      { target: "initiative", value: -4 },
      { target: "dice", value: -1 },
    ],
  },
  confused: { img: art("uncertainty"), rated: true, modifiers: (level) => [onActions(-level)] },
  corrosive: { img: art("acid-blob"), rated: true, ongoing: "steady" },
  cover: {
    img: art("brick-wall"),
    levels: 4,
    endsWith: "fight",
    modifiers: (level) => [
      { target: "defenseRating", value: level },
      { target: "dice", value: level, on: "test.defense" },
      ...(level >= 4 ? [{ target: "dice", value: -2, on: "attack" }] : []),
    ],
  },
  dazed: { img: art("knocked-out-stars"), modifiers: [{ target: "initiative", value: -4 }, ...flags("noEdge")] },
  deafened: { img: art("hearing-disabled"), levels: 3, modifiers: impaired("SR6.Situation.hearing") },
  fatigued: {
    img: art("tired-eye"),
    levels: 3,
    modifiers: (level) => [{ target: "dice", value: -2 * level }, ...flags("tired")],
  },
  frightened: {
    img: art("screaming"),
    modifiers: [{ target: "dice", value: -4, situation: phrase("SR6.Situation.fear"), assumed: true }],
  },
  hazed: { img: art("fog") },
  hobbled: { img: art("broken-bone"), modifiers: flags("hobbled") },
  immobilized: {
    img: art("manacles"),
    modifiers: [{ target: "attackRating", value: -3 }, { target: "dice", value: -3, on: "attack" }, ...flags("rooted")],
  },
  invisible: { img: art("invisible"), rated: true, modifiers: (level) => [{ target: "concealment", value: level }] },
  invisibleImproved: {
    img: art("invisible-face"),
    rated: true,
    modifiers: (level) => [{ target: "concealment", value: level }],
  },
  nauseated: { img: art("vomiting") },
  panicked: { img: art("run"), modifiers: flags("noAttacks") },
  petrified: {
    img: art("stone-bust"),
    cancels: ["burning", "corrosive", "poisoned"],
    modifiers: [{ target: "defenseRating", value: 10 }, ...flags("helpless", "suspended")],
  },
  poisoned: { img: art("poison-bottle"), rated: true, ongoing: "fading" },
  prone: {
    img: art("falling"),
    endsWith: "fight",
    modifiers: [
      { target: "dice", value: -2, on: "defense.closeOrNear" },
      { target: "dice", value: 2, on: "defense.beyondNear" },
      { target: "dice", value: -4, on: "attack.melee" },
      { target: "dice", value: -4, on: "attack.bow" },
      { target: "attackRating", value: 2, on: "attack.ranged", unless: "attack.bow" },
      ...flags("crawling", "noSprint"),
    ],
  },
  silent: { img: art("mute"), rated: true, modifiers: (level) => [{ target: "concealment", value: level }] },
  silentImproved: { img: art("silence"), rated: true, modifiers: (level) => [{ target: "concealment", value: level }] },
  stilled: {
    img: art("pause-button"),
    modifiers: [{ target: "defenseRating", value: -10 }, ...flags("helpless", "suspended")],
  },
  wet: {
    img: art("water-drop"),
    cancels: ["burning"],
    modifiers: ["cold", "electricity"].map((element) => ({ target: "dice", value: -6, on: `element.${element}` })),
  },
  zapped: {
    img: art("lightning-trio"),
    modifiers: [{ target: "initiative", value: -2 }, onActions(-1), ...flags("noSprint")],
  },

  surprised: { img: art("surprised"), endsWith: "fight", modifiers: flags("noEdge", "noActions") },
  grappled: {
    img: art("grab"),
    endsWith: "fight",
    modifiers: [{ target: "dice", value: -4, on: "test.defense" }, ...flags("noAttacks", "exposed", "held")],
  },
  unconscious: { img: art("sleepy"), modifiers: flags("helpless") },
  dead: { img: art("death-skull"), modifiers: flags("helpless", "suspended") },

  aiming: {
    img: art("targeting"),
    earned: true,
    rated: true,
    endsWith: "fight",
    modifiers: (level) => [{ target: "dice", value: level, on: "attack.ranged" }],
  },
  fullDefense: {
    img: art("shield"),
    earned: true,
    rated: true,
    endsWith: "fight",
    modifiers: (level) => [{ target: "dice", value: level, on: "test.defense" }],
  },
  hitTheDirt: {
    img: art("dodging"),
    earned: true,
    endsWith: "turn",
    modifiers: [{ target: "dice", value: -2, on: "skill" }],
  },
  // It makes up for Prone and Hit the Dirt.
  tacticalRoll: {
    img: art("acrobatic"),
    earned: true,
    endsWith: "fight",
    modifiers: [{ target: "dice", value: 2, on: "defense.closeOrNear" }],
  },
  rolledIn: {
    img: art("acrobatic"),
    earned: true,
    endsWith: "fight",
    modifiers: [{ target: "dice", value: 6, on: "attack.melee" }],
  },
  exposed: { img: art("hourglass"), earned: true },
  dosed: { img: art("syringe"), earned: true },
  crashing: { img: art("pill"), earned: true },
};

/** An open list: modules add to it through the API, and a GM with items. */
export const statuses: Record<string, Status> = Object.fromEntries(
  Object.entries(RULES).map(([id, rule]) => [id, { label: `SR6.Status.${id}`, modifiers: [], ...rule }]),
);

export function conditionLabel({ status: id, level = 1, cause }: Condition): Text {
  const { label = id, levels, rated } = statuses[id] ?? {};
  const name = phrase(label);
  if (cause) return phrase("SR6.Condition.caused", { name, cause });
  return levels || rated
    ? phrase("SR6.Condition.levelled", { name, level: (levels && NUMERALS[level - 1]) || level })
    : name;
}

/** A status that someone has twice counts once, at its higher rating. */
export function strongest<One extends Condition>(conditions: readonly One[]): One[] {
  const sorted = conditions.toSorted((a, b) => (a.level ?? 1) - (b.level ?? 1));
  return [...new Map(sorted.map((condition) => [`${condition.status}:${condition.cause ?? ""}`, condition])).values()];
}

export function statusModifiers(conditions: readonly Condition[]): Modifier[] {
  return strongest(conditions).flatMap((condition, index) => {
    const { status: id, level = 1, modifiers: own = [] } = condition;
    const { modifiers = [] } = statuses[id] ?? {};
    const effects = [
      ...(Array.isArray(modifiers) ? modifiers : modifiers(level)),
      ...own,
      { target: `status.${id}`, value: level },
    ];
    return labelled(condition.cause ? `${id}${index}` : id, conditionLabel(condition), effects);
  });
}

/** 0 for a status that they do not have, and 1 for one with no level. */
export function levelOf({ modifiers }: { modifiers: Modifiers }, status: string): number {
  return totalOf(modifiers.parts(`status.${status}`));
}
