import type { ModifierTarget } from "../core/modifier-targets";
import { labelModifiers, type Modifier, type Modifiers, type ModifierSpec } from "../core/modifiers";
import { phrase, type Text } from "../core/text";
import { art } from "../util/art";
import { addUp } from "../util/lists";
import { MAGIC_TAG } from "./awakening";
import type { Condition } from "./condition";
import { MATRIX_DEFENSE_TAG } from "./persona";

export interface Status {
  /** A language key, or a name. */
  label: string;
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
const change = (target: ModifierTarget, value: number): ModifierSpec => ({ target, value });
const dice = (value: number, on?: string): ModifierSpec => ({ target: "dice", value, ...(on && { on }) });

type Rule = Omit<Status, "label" | "modifiers"> & Partial<Status>;

const earned = (img: string, more?: Partial<Status>): Rule => ({ img, earned: true, ...more });
const earnedInFight = (img: string, more?: Partial<Status>): Rule => earned(img, { endsWith: "fight", ...more });

/** A status whose one modifier depends on its rating. */
function byRating(modifier: (level: number) => ModifierSpec): Partial<Status> {
  return { rated: true, modifiers: (level) => [modifier(level)] };
}

const raises = (target: ModifierTarget): Partial<Status> => byRating((level) => change(target, level));
const addsDice = (on: string): Partial<Status> => byRating((level) => dice(level, on));
const lowers = (target: ModifierTarget): Partial<Status> => byRating((level) => change(target, -level));

/** Blinded or Deafened, which at level III makes a test that needs the sense fail. */
function impaired(img: string, situation: Text, assumedOn?: string[]): Rule {
  const penalty = (level: number): ModifierSpec => dice(level >= 3 ? FAILURE : -3 * level);
  return { img, levels: 3, modifiers: (level) => [{ ...penalty(level), situation, assumedOn }] };
}

const SIGHTED_TESTS = ["attack", "test.defense", "skill.perception"];

const RULES: Record<string, Rule> = {
  blinded: impaired(art("sight-disabled"), phrase("SR6.Situation.sight"), SIGHTED_TESTS),
  burning: { img: art("flame"), rated: true, ongoing: "steady", cancels: ["wet", "chilled"] },
  chilled: { img: art("snowflake-2"), cancels: ["burning"], modifiers: [change("initiative", -4), dice(-1)] },
  confused: { img: art("uncertainty"), ...lowers("dice") },
  corrosive: { img: art("acid-blob"), rated: true, ongoing: "steady" },
  cover: {
    img: art("brick-wall"),
    levels: 4,
    endsWith: "fight",
    modifiers: (level) => [
      change("defenseRating", level),
      dice(level, "test.defense"),
      ...(level >= 4 ? [dice(-2, "attack")] : []),
    ],
  },
  dazed: { img: art("knocked-out-stars"), modifiers: [change("initiative", -4), ...flags("noEdge")] },
  deafened: impaired(art("hearing-disabled"), phrase("SR6.Situation.hearing")),
  fatigued: { img: art("tired-eye"), levels: 3, modifiers: (level) => [dice(-2 * level), ...flags("tired")] },
  frightened: {
    img: art("screaming"),
    modifiers: [{ ...dice(-4), situation: phrase("SR6.Situation.fear"), assumed: true }],
  },
  hazed: { img: art("fog") },
  hidden: { img: art("hidden"), ...raises("concealment") },
  hobbled: { img: art("broken-bone"), modifiers: flags("hobbled") },
  immobilized: {
    img: art("manacles"),
    modifiers: [change("attackRating", -3), dice(-3, "attack"), ...flags("rooted")],
  },
  invisible: { img: art("invisible"), ...raises("concealment") },
  invisibleImproved: { img: art("invisible-face"), ...raises("concealment") },
  nauseated: { img: art("vomiting") },
  panicked: { img: art("run"), modifiers: flags("noAttacks") },
  petrified: {
    img: art("stone-bust"),
    cancels: ["burning", "corrosive", "poisoned"],
    modifiers: [change("defenseRating", 10), ...flags("helpless", "suspended")],
  },
  poisoned: { img: art("poison-bottle"), rated: true, ongoing: "fading" },
  prone: {
    img: art("falling"),
    endsWith: "fight",
    modifiers: [
      dice(-2, "defense.closeOrNear"),
      dice(2, "defense.beyondNear"),
      dice(-4, "attack.melee"),
      dice(-4, "attack.bow"),
      { target: "attackRating", value: 2, on: "attack.ranged", unless: "attack.bow" },
      ...flags("crawling", "noSprint"),
    ],
  },
  silent: { img: art("mute"), ...raises("concealment") },
  silentImproved: { img: art("silence"), ...raises("concealment") },
  stilled: { img: art("pause-button"), modifiers: [change("defenseRating", -10), ...flags("helpless", "suspended")] },
  wet: {
    img: art("water-drop"),
    cancels: ["burning"],
    modifiers: [dice(-6, "element.cold"), dice(-6, "element.electricity")],
  },
  zapped: {
    img: art("lightning-trio"),
    modifiers: [change("initiative", -2), { ...dice(-1), unless: "test.defense" }, ...flags("noSprint")],
  },

  surprised: { img: art("surprised"), endsWith: "fight", modifiers: flags("noEdge", "noActions") },
  grappled: {
    img: art("grab"),
    endsWith: "fight",
    modifiers: [dice(-4, "test.defense"), ...flags("noAttacks", "exposed", "held")],
  },
  unconscious: { img: art("sleepy"), modifiers: flags("helpless") },
  dead: { img: art("death-skull"), modifiers: flags("helpless", "suspended") },
  crashed: earned(art("power-button"), { modifiers: flags("helpless") }),
  brokenDown: earned(art("car-battery"), { modifiers: flags("helpless") }),

  aiming: earnedInFight(art("targeting"), addsDice("attack.ranged")),
  fullDefense: earnedInFight(art("shield"), addsDice("test.defense")),
  hitTheDirt: earned(art("dodging"), { endsWith: "turn", modifiers: [dice(-2, "skill")] }),
  // Offsets the penalties of Prone and Hit the Dirt.
  tacticalRoll: earnedInFight(art("acrobatic"), {
    modifiers: [{ ...dice(2, "defense.closeOrNear"), needs: "status.prone" }],
  }),
  rolledIn: earnedInFight(art("acrobatic"), {
    modifiers: [
      { ...dice(4, "attack.melee"), needs: "status.prone" },
      { ...dice(2, "attack.melee"), needs: "status.hitTheDirt" },
    ],
  }),
  stayingUp: earnedInFight(art("strong"), { modifiers: flags("painless") }),
  exposed: earned(art("hourglass")),
  dosed: earned(art("syringe")),
  crashing: earned(art("pill")),
  running: earned(art("heart-beats")),
  recharging: earned(art("hourglass")),
  shutDown: earned(art("power-button")),
  edgeUsed: earnedInFight(art("sands-of-time")),

  sustaining: earned(art("magic-palm")),
  enspelled: earned(art("magic-swirl")),
  boostedDefense: earned(art("magic-shield"), addsDice("resistSpell")),
  centered: earnedInFight(art("meditation")),
  engulfed: { img: art("vortex"), rated: true, ongoing: "steady" },
  lodge: earned(art("pentacle"), { rated: true }),
  perceiving: earned(art("third-eye"), {
    modifiers: [{ ...dice(-2), unless: [MAGIC_TAG, "test.defense", "resistSpell"] }],
  }),
  projecting: earned(art("ghost"), { cancels: ["perceiving"] }),
  manifesting: earned(art("spectre")),
  fading: earned(art("haunting"), lowers("essence")),
  dematerialized: earned(art("ghost")),
  departed: earned(art("portal"), { modifiers: flags("helpless", "suspended") }),

  threaded: earned(art("circuitry")),
  disrupted: earnedInFight(art("radio-tower")),
  linkLocked: earned(art("crossed-chains")),
  dumpshocked: earned(art("brain-freeze"), { modifiers: flags("noEdge") }),
  rebooting: earned(art("power-button")),
  scrambled: earned(art("cycle")),
  suppressed: earned(art("sands-of-time")),
  tasked: earnedInFight(art("checklist")),
  jamming: earned(art("aerial-signal"), raises("jamming")),
  fullMatrixDefense: earnedInFight(art("firewall"), addsDice(MATRIX_DEFENSE_TAG)),
  hogged: earned(art("pig"), { modifiers: [change("persona.dataProcessing", -2), change("programSlots", -1)] }),
  tarpitted: earned(art("goo-explosion"), lowers("persona.dataProcessing")),
  attackLoss: earned(art("broken-axe"), lowers("persona.attack")),
  sleazeLoss: earned(art("footprint"), lowers("persona.sleaze")),
  dataProcessingLoss: earned(art("snail"), lowers("persona.dataProcessing")),
  firewallLoss: earned(art("broken-wall"), lowers("persona.firewall")),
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
  if (!levels && !rated) return name;
  return phrase("SR6.Condition.levelled", { name, level: (levels && NUMERALS[level - 1]) || level });
}

/** Keeps the highest of each status. Each sustained spell counts separately, as does each attribute it is cast for. */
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

/** The penalty for each sustained spell. A focus of its category, or concentration, lifts it if its drain is low enough. */
function sustainingPenalties(conditions: readonly Condition[], gear: readonly Modifier[]): Modifier[] {
  const working = gear.filter(({ inactive }) => !inactive);
  const foci = working.filter(({ target }) => target.startsWith("sustains.")).sort((a, b) => a.value - b.value);
  let concentration = addUp(working.map(({ target, value }) => (target === "concentration" ? value : 0)));
  const hardestFirst = conditions.toSorted((a, b) => (b.burden?.drain ?? 0) - (a.burden?.drain ?? 0));
  return hardestFirst.flatMap((condition, index) => {
    const { burden } = condition;
    if (!burden) return [];
    const needed = `sustains.${burden.category}`;
    const place = foci.findIndex(({ target, value }) => target === needed && value >= burden.drain);
    const focus = place < 0 ? undefined : foci.splice(place, 1)[0];
    const isConcentrated = !focus && burden.drain <= MAX_CONCENTRATED_DRAIN && concentration-- > 0;
    const by = focus?.label ?? (isConcentrated ? phrase("SR6.Target.concentration") : undefined);
    const inactive = by && phrase("SR6.Part.borne", { by });
    return labelModifiers(`burden${index}`, conditionLabel(condition), [{ ...dice(SUSTAINING_PENALTY), inactive }]);
  });
}

/** The modifiers from a character's statuses. `gear` is all their other modifiers, some of which reduce a status. */
export function statusModifiers(conditions: readonly Condition[], gear: readonly Modifier[] = []): Modifier[] {
  const held = strongestConditions(dampened(conditions, gear));
  return [...sustainingPenalties(held, gear), ...held.flatMap(effectsOf)];
}

function effectsOf(condition: Condition, index: number): Modifier[] {
  const { status: id, level = 1, modifiers: own = [] } = condition;
  const { modifiers = [] } = statuses[id] ?? {};
  const effects = [...(Array.isArray(modifiers) ? modifiers : modifiers(level)), ...own, change(`status.${id}`, level)];
  return labelModifiers(condition.cause ? `${id}${index}` : id, conditionLabel(condition), effects);
}

/** The level or rating of a character's status: 0 if they do not have it, and 1 if it has no level. */
export function statusLevel({ modifiers }: { modifiers: Modifiers }, status: string): number {
  return modifiers.total(`status.${status}`);
}
