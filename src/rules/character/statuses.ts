import type { ModifierTarget } from "../core/modifier-targets";
import { labelModifiers, type Modifier, type Modifiers, type ModifierSpec } from "../core/modifiers";
import { phrase, type Text } from "../core/text";
import { art } from "../util/art";
import { addUp } from "../util/lists";
import { MAGIC_TAG } from "./awakening";
import type { Condition } from "./condition";
import { MATRIX_DEFENSE_TAG, type MatrixAttribute } from "./persona";

export interface Status {
  /** A language key, or a name. */
  label: string;
  /** The path of the status's icon. */
  img: string;
  modifiers: ModifierSpec[] | ((level: number) => ModifierSpec[]);
  /** How many levels the status has. They are shown in Roman numerals. */
  levels?: number;
  /** The status has a rating. */
  rated?: boolean;
  /** The status deals its rating as damage at the end of each round. A `fading` one then loses 1 from its rating. */
  ongoing?: "steady" | "fading";
  /** The statuses that this one ends. */
  cancels?: string[];
  /** The status ends with the fight, or with its bearer's next turn. */
  endsWith?: "fight" | "turn";
  /** The status comes only from an action, and is not offered for adding by hand. */
  earned?: boolean;
}

export const MAX_STATUS_RATING = 30;
const NUMERALS = ["I", "II", "III", "IV"];

/** Enough to empty any pool. */
const FAILURE = -200;

const SUSTAINING_PENALTY = -2;
const MAX_CONCENTRATED_DRAIN = 6;

const flags = (...targets: ModifierTarget[]): ModifierSpec[] => targets.map((target) => ({ target, value: 1 }));
const onActions = (value: number): ModifierSpec => ({ target: "dice", value, unless: "test.defense" });
const impaired =
  (situation: string, assumedOn?: string[]) =>
  (level: number): ModifierSpec[] => [
    { target: "dice", value: level >= 3 ? FAILURE : -3 * level, situation: phrase(situation), assumedOn },
  ];

type Rule = Omit<Status, "label" | "modifiers"> & Partial<Status>;

const lowered = (id: MatrixAttribute, img: string): Rule => ({
  img,
  earned: true,
  rated: true,
  modifiers: (level) => [{ target: `persona.${id}`, value: -level }],
});

const RULES: Record<string, Rule> = {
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
  confused: { img: art("uncertainty"), rated: true, modifiers: (level) => [{ target: "dice", value: -level }] },
  corrosive: { img: art("acid-blob"), rated: true, ongoing: "steady" },
  cover: {
    img: art("brick-wall"),
    levels: 4,
    endsWith: "fight",
    modifiers: (level) => [
      { target: "defenseRating", value: level },
      { target: "dice", value: level, on: "test.defense" },
      ...(level >= 4 ? [{ target: "dice", value: -2, on: "attack" } as const] : []),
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
  hidden: { img: art("hidden"), rated: true, modifiers: (level) => [{ target: "concealment", value: level }] },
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
  crashed: { img: art("power-button"), earned: true, modifiers: flags("helpless") },
  brokenDown: { img: art("car-battery"), earned: true, modifiers: flags("helpless") },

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
  // Offsets the penalties of Prone and Hit the Dirt.
  tacticalRoll: {
    img: art("acrobatic"),
    earned: true,
    endsWith: "fight",
    modifiers: [{ target: "dice", value: 2, on: "defense.closeOrNear", needs: "status.prone" }],
  },
  rolledIn: {
    img: art("acrobatic"),
    earned: true,
    endsWith: "fight",
    modifiers: [
      { target: "dice", value: 4, on: "attack.melee", needs: "status.prone" },
      { target: "dice", value: 2, on: "attack.melee", needs: "status.hitTheDirt" },
    ],
  },
  stayingUp: { img: art("strong"), earned: true, endsWith: "fight", modifiers: flags("painless") },
  exposed: { img: art("hourglass"), earned: true },
  dosed: { img: art("syringe"), earned: true },
  crashing: { img: art("pill"), earned: true },
  running: { img: art("heart-beats"), earned: true },
  recharging: { img: art("hourglass"), earned: true },
  shutDown: { img: art("power-button"), earned: true },
  edgeUsed: { img: art("sands-of-time"), earned: true, endsWith: "fight" },

  sustaining: { img: art("magic-palm"), earned: true },
  enspelled: { img: art("magic-swirl"), earned: true },
  boostedDefense: {
    img: art("magic-shield"),
    earned: true,
    rated: true,
    modifiers: (level) => [{ target: "dice", value: level, on: "resistSpell" }],
  },
  centered: { img: art("meditation"), earned: true, endsWith: "fight" },
  engulfed: { img: art("vortex"), rated: true, ongoing: "steady" },
  lodge: { img: art("pentacle"), earned: true, rated: true },
  perceiving: {
    img: art("third-eye"),
    earned: true,
    modifiers: [{ target: "dice", value: -2, unless: [MAGIC_TAG, "test.defense", "resistSpell"] }],
  },
  projecting: { img: art("ghost"), earned: true, cancels: ["perceiving"] },
  manifesting: { img: art("spectre"), earned: true },
  fading: {
    img: art("haunting"),
    earned: true,
    rated: true,
    modifiers: (level) => [{ target: "essence", value: -level }],
  },
  dematerialized: { img: art("ghost"), earned: true },
  departed: { img: art("portal"), earned: true, modifiers: flags("helpless", "suspended") },

  threaded: { img: art("circuitry"), earned: true },
  disrupted: { img: art("radio-tower"), earned: true, endsWith: "fight" },
  linkLocked: { img: art("crossed-chains"), earned: true },
  dumpshocked: { img: art("brain-freeze"), earned: true, modifiers: flags("noEdge") },
  rebooting: { img: art("power-button"), earned: true },
  scrambled: { img: art("cycle"), earned: true },
  suppressed: { img: art("sands-of-time"), earned: true },
  tasked: { img: art("checklist"), earned: true, endsWith: "fight" },
  jamming: {
    img: art("aerial-signal"),
    earned: true,
    rated: true,
    modifiers: (level) => [{ target: "jamming", value: level }],
  },
  fullMatrixDefense: {
    img: art("firewall"),
    earned: true,
    rated: true,
    endsWith: "fight",
    modifiers: (level) => [{ target: "dice", value: level, on: MATRIX_DEFENSE_TAG }],
  },
  hogged: {
    img: art("pig"),
    earned: true,
    modifiers: [
      { target: "persona.dataProcessing", value: -2 },
      { target: "programSlots", value: -1 },
    ],
  },
  tarpitted: lowered("dataProcessing", art("goo-explosion")),
  attackLoss: lowered("attack", art("broken-axe")),
  sleazeLoss: lowered("sleaze", art("footprint")),
  dataProcessingLoss: lowered("dataProcessing", art("snail")),
  firewallLoss: lowered("firewall", art("broken-wall")),
};

export const BUILT_IN_STATUSES = Object.keys(RULES);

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

/**
 * Removes duplicate statuses, keeping the highest rating. Each sustained spell counts separately, as does each attribute
 * that a spell is cast for.
 */
export function strongestConditions<One extends Condition>(conditions: readonly One[]): One[] {
  const sorted = conditions.toSorted((a, b) => (a.level ?? 1) - (b.level ?? 1));
  const keyOf = ({ status, cause = "", link = "", modifiers = [] }: One): string =>
    [status, status === "sustaining" ? link : cause, ...modifiers.map(({ target }) => target)].join();
  return [...new Map(sorted.map((condition) => [keyOf(condition), condition])).values()];
}

/** A damper takes levels off Deafened. */
function dampened<One extends Condition>(conditions: readonly One[], gear: readonly Modifier[]): One[] {
  const levels = addUp(gear.map(({ target, value, inactive }) => (target === "damper" && !inactive ? value : 0)));
  return conditions.flatMap((condition) => {
    const level = (condition.level ?? 1) - levels;
    if (condition.status !== "deafened") return [condition];
    return level > 0 ? [{ ...condition, level }] : [];
  });
}

/**
 * The dice penalty for each sustained spell. It is inactive if the spell's drain is low enough for a sustaining focus of its
 * category, or for concentration.
 */
function sustainingPenalties(conditions: readonly Condition[], gear: readonly Modifier[]): Modifier[] {
  const working = gear.filter(({ inactive }) => !inactive);
  const foci = working.filter(({ target }) => target.startsWith("sustains.")).sort((a, b) => a.value - b.value);
  let concentration = addUp(working.map(({ target, value }) => (target === "concentration" ? value : 0)));
  const hardestFirst = conditions.toSorted((a, b) => (b.burden?.drain ?? 0) - (a.burden?.drain ?? 0));
  return hardestFirst.flatMap((condition, index) => {
    const { burden } = condition;
    if (!burden) return [];
    const place = foci.findIndex(
      ({ target, value }) => target === `sustains.${burden.category}` && value >= burden.drain,
    );
    const focus = place < 0 ? undefined : foci.splice(place, 1)[0];
    const isConcentrated = !focus && burden.drain <= MAX_CONCENTRATED_DRAIN && concentration-- > 0;
    const by = focus?.label ?? (isConcentrated ? phrase("SR6.Target.concentration") : undefined);
    const inactive = by && phrase("SR6.Part.borne", { by });
    return labelModifiers(`burden${index}`, conditionLabel(condition), [
      { target: "dice", value: SUSTAINING_PENALTY, inactive },
    ]);
  });
}

/** The modifiers from a character's statuses. `gear` is all their other modifiers, some of which reduce a status. */
export function statusModifiers(conditions: readonly Condition[], gear: readonly Modifier[] = []): Modifier[] {
  const held = strongestConditions(dampened(conditions, gear));
  return [...sustainingPenalties(held, gear), ...effectsOf(held)];
}

function effectsOf(conditions: readonly Condition[]): Modifier[] {
  return conditions.flatMap((condition, index) => {
    const { status: id, level = 1, modifiers: own = [] } = condition;
    const { modifiers = [] } = statuses[id] ?? {};
    const effects: ModifierSpec[] = [
      ...(Array.isArray(modifiers) ? modifiers : modifiers(level)),
      ...own,
      { target: `status.${id}`, value: level },
    ];
    return labelModifiers(condition.cause ? `${id}${index}` : id, conditionLabel(condition), effects);
  });
}

/** The level or rating of a character's status: 0 if they do not have it, and 1 if it has no level. */
export function statusLevel({ modifiers }: { modifiers: Modifiers }, status: string): number {
  return modifiers.total(`status.${status}`);
}
