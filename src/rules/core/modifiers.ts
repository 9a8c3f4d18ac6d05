import { isOneOf, keysOf } from "../util/lists";
import { totalOf, type Part } from "./breakdown";
import { FOE_TARGETS, ROLL_TARGETS, type ModifierTarget } from "./modifier-targets";
import { phrase, type Text } from "./text";

/** What gear, a quality, a metatype or a status does to a number. */
export interface Modifier {
  /** Identifies the modifier's checkbox. Modifiers with the same id share one checkbox. */
  id: string;
  label: Text;
  target: ModifierTarget;
  value: number;
  /** Applies only to rolls with this tag. */
  on?: string;
  /** Never applies to rolls with this tag, or any of these. */
  unless?: string | readonly string[];
  /** Of the modifiers that share a target and a group, only the largest counts. */
  group?: string;
  /** Further groups: the tags of implants that do not combine. */
  exclusive?: readonly string[];
  /** The modifier counts only while this other target is switched on. For example, a smartgun needs `smartlink`. */
  needs?: string;
  /** Turns the modifier into a checkbox in the roll dialog, with this text. */
  situation?: Text;
  /** The checkbox starts checked: always, or on rolls with any of these tags. */
  assumed?: boolean;
  assumedOn?: readonly string[];
  /** Why the modifier is currently off. */
  inactive?: Text;
  /** The id of the item that gives the modifier. */
  source?: string;
  /** The modifier is off only because its item is switched off, so it counts while a status marks that item as running. */
  startable?: boolean;
  /** For cyberware that can be overdriven: the implant's rating. */
  overdrive?: number;
  /** The modifier counts only for a roll that this Edge action is bought for: the id of an `edgeAction` modifier. */
  edgeAction?: string;
}

/** A modifier without an id or label, as a metatype or a status declares it. */
export type ModifierSpec = Omit<Modifier, "id" | "label">;

/** The roll to find modifiers for: its tags, and the state of its checkboxes. */
export interface RollContext {
  tags: readonly string[];
  ticks?: Record<string, boolean>;
}

export interface Checkbox {
  id: string;
  label: Text;
  checked: boolean;
}

/** Bonuses to these targets do not stack, unless a bonus names a group of its own. */
const BEST_ONLY = ["initiativeDice", "jackProcessing", "jackFirewall", "vrDice", "recoil.SA", "recoil.BF", "recoil.FA"];

/** Only Essence and power points come in fractions: half a die could not be rolled. */
const FRACTIONAL = ["essence", "implants", "powers"];

/** The tag of every roll but a resistance roll. */
export const ANY_TEST = "test";

const NO_ROLL: RollContext = { tags: [] };

/** The states that a status can put an item in. `used` means that the item has given its Edge for this encounter. */
type ItemState = "running" | "recharging" | "shutDown" | "used";

/** The modifier by which a status puts an item in a state. `source` is the item's id. */
export function itemStateModifier(state: ItemState, source = ""): ModifierSpec {
  return { target: `${state}.${source}`, value: 1 };
}

export function labelModifiers(id: string, label: Text, effects: readonly ModifierSpec[]): Modifier[] {
  return effects.map((effect, index) => ({ ...effect, id: `${id}-${index}`, label }));
}

function fits({ target, on, unless = [] }: Modifier, { tags }: RollContext): boolean {
  if (!isOneOf(ROLL_TARGETS, target)) return true;
  return tags.includes(on || ANY_TEST) && ![unless].flat().some((tag) => tags.includes(tag));
}

/** Whether the modifier gets a checkbox. Overdrive, and Edge for one test or once per encounter, can always be declined. */
function isOptional({ target, situation }: Modifier): boolean {
  return ["testEdge", "encounterEdge", "overdrive"].includes(target) || (!!situation && isOneOf(ROLL_TARGETS, target));
}

function isTicked(modifier: Modifier, { tags, ticks }: RollContext): boolean {
  if (!isOptional(modifier)) return true;
  const { id, target, situation, assumed, assumedOn = [] } = modifier;
  const isAssumed = assumed === true || assumedOn.some((tag) => tags.includes(tag));
  return ticks?.[id] ?? (target !== "overdrive" && (!situation || isAssumed));
}

function groupsOf({ group, exclusive = [], target, value }: Modifier): readonly string[] {
  const own = group || (BEST_ONLY.includes(target) && value > 0 && target);
  return own ? [own, ...exclusive] : exclusive;
}

function labelOfNeed(needs: string): Text {
  return phrase(needs.startsWith("status.") ? `SR6.Status.${needs.slice("status.".length)}` : `SR6.Target.${needs}`);
}

/** All the modifiers of one character. */
export class Modifiers {
  readonly #byTarget = new Map<string, Modifier[]>();

  constructor(private readonly given: readonly Modifier[]) {
    const counted = given.filter(({ edgeAction }) => !edgeAction);
    const working = new Set<string>(
      counted.filter(({ inactive, value }) => !inactive && value > 0).map(({ target }) => target),
    );
    for (const { needs, ...modifier } of counted) {
      const is = (state: ItemState): boolean => !!modifier.source && working.has(`${state}.${modifier.source}`);
      if (modifier.startable && is("running")) modifier.inactive = undefined;
      if (is("shutDown")) modifier.inactive ??= phrase("SR6.Status.shutDown");
      if (modifier.target === "encounterEdge" && is("used")) modifier.inactive ??= phrase("SR6.Status.edgeUsed");
      if (!FRACTIONAL.includes(modifier.target)) modifier.value = Math.ceil(modifier.value);
      if (needs && !working.has(needs)) modifier.inactive ??= phrase("SR6.Part.needs", { what: labelOfNeed(needs) });
      const others = this.#byTarget.get(modifier.target);
      if (others) others.push(modifier);
      else this.#byTarget.set(modifier.target, [modifier]);
    }
  }

  with(more: readonly Modifier[]): Modifiers {
    return more.length > 0 ? new Modifiers([...this.given, ...more]) : this;
  }

  /** These modifiers, with those that wait for this Edge action. */
  withEdgeAction(id: string): Modifiers {
    return this.with(this.given.flatMap(({ edgeAction, ...modifier }) => (edgeAction === id ? [modifier] : [])));
  }

  /** The active modifiers for a target, whichever rolls they apply to. */
  working(target: ModifierTarget): Modifier[] {
    return this.#byTarget.get(target)?.filter(({ inactive }) => !inactive) ?? [];
  }

  /** The modifiers that this character imposes on whoever rolls against them. */
  forFoes(): Modifier[] {
    return keysOf(FOE_TARGETS).flatMap((own) =>
      this.working(own).map((modifier) => ({ ...modifier, id: `foe-${modifier.id}`, target: FOE_TARGETS[own] })),
    );
  }

  /**
   * The parts that the modifiers add to a target. Inactive and outranked modifiers stay listed, with the reason.
   * `natural` is the unaugmented rating, as some modifiers may add at most half of it.
   */
  parts(target: ModifierTarget, roll = NO_ROLL, natural = Infinity): Part[] {
    let room = Math.ceil(natural / 2);
    return this.#weighed(target, roll).map(({ label, value, inactive, source }) => {
      if (inactive) return { label, value, ignored: inactive };
      if (value < 0 || !this.working("halfAgain").some((one) => source && one.source === source))
        return { label, value };
      const allowed = Math.min(value, room);
      room -= allowed;
      return { label: allowed < value ? phrase("SR6.Part.halfAgain", { label }) : label, value: allowed };
    });
  }

  /** The modifiers that count toward a target on this roll. */
  counting(target: ModifierTarget, roll = NO_ROLL): Modifier[] {
    return this.#weighed(target, roll).filter(({ inactive }) => !inactive);
  }

  total(target: ModifierTarget, roll = NO_ROLL): number {
    return totalOf(this.parts(target, roll));
  }

  /** For an on/off target: the label of the modifier that switches it on, if any does. */
  cause(target: ModifierTarget, roll = NO_ROLL): Text | undefined {
    return this.parts(target, roll).find((part) => !part.ignored && part.value > 0)?.label;
  }

  ticks(roll: RollContext, targets: readonly ModifierTarget[] = ROLL_TARGETS): Checkbox[] {
    const ticks = new Map<string, Checkbox>();
    for (const modifier of targets.flatMap((target) => this.#fitting(target, roll))) {
      const { id, label: source, situation = "", value, target, inactive } = modifier;
      if (!isOptional(modifier) || inactive) continue;
      const key = target === "overdrive" ? target : ticks.has(id) ? "several" : situation ? "situation" : "plain";
      const data = { source, situation, signed: value, target: phrase(`SR6.Target.${target}`) };
      ticks.set(id, { id, label: phrase(`SR6.Tick.${key}`, data), checked: isTicked(modifier, roll) });
    }
    return [...ticks.values()];
  }

  /** The checked modifiers that apply to the roll, with the outranked ones inactive. Items that combine rank by their total. */
  #weighed(target: ModifierTarget, roll: RollContext): Modifier[] {
    const modifiers = this.#fitting(target, roll).filter((modifier) => isTicked(modifier, roll));
    if (modifiers.length < 2) return modifiers;
    const sources = new Map(this.working("combines").map(({ group, source }) => [group || source, source]));
    const combined = modifiers.filter(({ source, inactive }) => !inactive && [...sources.values()].includes(source));
    const weightOf = (one: Modifier): number => Math.abs(combined.includes(one) ? totalOf(combined) : one.value);
    const best = new Map<string, Modifier>();
    for (const modifier of modifiers) {
      for (const group of modifier.inactive ? [] : groupsOf(modifier)) {
        const held = best.get(group);
        if (weightOf(modifier) > (held ? weightOf(held) : 0)) best.set(group, modifier);
      }
    }
    return modifiers.map((modifier) => {
      const allies = combined.includes(modifier) ? combined : [modifier];
      const winner = groupsOf(modifier)
        .map((group) => best.get(group))
        .find((other) => other && !allies.includes(other));
      const inactive = modifier.inactive ?? (winner && phrase("SR6.Part.outranked", { by: winner.label }));
      return { ...modifier, inactive };
    });
  }

  #fitting(target: ModifierTarget, roll: RollContext): Modifier[] {
    return this.#byTarget.get(target)?.filter((modifier) => fits(modifier, roll)) ?? [];
  }
}
