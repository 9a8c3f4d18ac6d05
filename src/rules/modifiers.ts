import type { Part } from "./parts";
import { phrase, type Text } from "./text";

/** What gear, a quality, a metatype or a status does to a number. */
export interface Modifier {
  /** Names its tick box. */
  id: string;
  label: Text;
  target: string;
  value: number;
  /** Applies only to rolls with this tag. */
  on?: string;
  /** Never applies to rolls with this tag. */
  unless?: string;
  /** Of the modifiers that share a target and a group, only the largest counts. */
  group?: string;
  /** Makes it a tick box in the roll dialog, with these words. */
  situation?: Text;
  /** Whether that box starts ticked. */
  assumed?: boolean;
  /** It starts ticked on rolls with any of these tags. */
  assumedOn?: readonly string[];
  /** Why it is off for now. */
  inactive?: Text;
}

/** A modifier as a metatype or a status declares it. */
export type Effect = Omit<Modifier, "id" | "label">;

/** The roll that modifiers are wanted for. */
export interface Occasion {
  tags: readonly string[];
  ticks?: Record<string, boolean>;
}

/** A choice that the roll dialog offers. */
export interface Tick {
  id: string;
  label: Text;
  checked: boolean;
}

/** The targets that act on a roll, and so can be narrowed by a tag. */
export const ROLL_TARGETS = ["dice", "attackRating", "damage", "physicalDamage", "edge", "testEdge", "wildDie"];

/** The tag of every roll but a resistance roll. */
export const ANY_TEST = "test";

const NO_ROLL: Occasion = { tags: [] };

export function labelled(id: string, label: Text, effects: readonly Effect[]): Modifier[] {
  return effects.map((effect, index) => ({ ...effect, id: `${id}-${index}`, label }));
}

function fits({ target, on, unless }: Modifier, { tags }: Occasion): boolean {
  if (!ROLL_TARGETS.includes(target)) return true;
  return tags.includes(on || ANY_TEST) && !(unless && tags.includes(unless));
}

/** Edge that must be spent on the same test can always be declined. */
function isOptional(modifier: Modifier): boolean {
  return modifier.target === "testEdge" || (Boolean(modifier.situation) && ROLL_TARGETS.includes(modifier.target));
}

function isTicked(modifier: Modifier, { tags, ticks }: Occasion): boolean {
  if (!isOptional(modifier)) return true;
  const { id, situation, assumed, assumedOn = [] } = modifier;
  const isAssumed = assumed === true || assumedOn.some((tag) => tags.includes(tag));
  return ticks?.[id] ?? (!situation || isAssumed);
}

/** Bonus initiative dice share a group unless they name one of their own. */
function groupOf({ group, target, value }: Modifier): string | undefined {
  return group || (target === "initiativeDice" && value > 0 ? target : undefined);
}

/** All the modifiers of one character. */
export class Modifiers {
  readonly #byTarget = new Map<string, Modifier[]>();

  constructor(modifiers: Iterable<Modifier>) {
    for (const given of modifiers) {
      // Only Essence comes in fractions: half a die could not be rolled.
      const modifier = given.target === "essence" ? given : { ...given, value: Math.ceil(given.value) };
      const others = this.#byTarget.get(modifier.target);
      if (others) others.push(modifier);
      else this.#byTarget.set(modifier.target, [modifier]);
    }
  }

  /** The parts that a target gains. Those that are switched off or outranked stay listed, with the reason. */
  parts(target: string, occasion = NO_ROLL): Part[] {
    const modifiers = this.#fitting(target, occasion).filter((modifier) => isTicked(modifier, occasion));
    const best = new Map<string, Modifier>();
    for (const modifier of modifiers) {
      const group = groupOf(modifier);
      if (!group || modifier.inactive) continue;
      if (Math.abs(modifier.value) > Math.abs(best.get(group)?.value ?? 0)) best.set(group, modifier);
    }
    return modifiers.map((modifier) => {
      const { label, value, inactive } = modifier;
      const winner = best.get(groupOf(modifier) ?? "") ?? modifier;
      const ignored = inactive ?? (winner !== modifier && phrase("SR6.Part.outranked", { by: winner.label }));
      return ignored ? { label, value, ignored } : { label, value };
    });
  }

  /** For a target that is on or off: what switches it on, if anything does. */
  cause(target: string, occasion = NO_ROLL): Text | undefined {
    return this.parts(target, occasion).find((part) => !part.ignored && part.value > 0)?.label;
  }

  ticks(occasion: Occasion): Tick[] {
    return ROLL_TARGETS.flatMap((target) => this.#fitting(target, occasion))
      .filter((modifier) => isOptional(modifier) && !modifier.inactive)
      .map((modifier) => ({
        id: modifier.id,
        checked: isTicked(modifier, occasion),
        label: phrase(modifier.situation ? "SR6.Tick.situation" : "SR6.Tick.plain", {
          source: modifier.label,
          value: `${modifier.value < 0 ? "−" : "+"}${Math.abs(modifier.value)}`,
          target: phrase(`SR6.Target.${modifier.target}`),
          situation: modifier.situation ?? "",
        }),
      }));
  }

  #fitting(target: string, occasion: Occasion): Modifier[] {
    return this.#byTarget.get(target)?.filter((modifier) => fits(modifier, occasion)) ?? [];
  }
}
