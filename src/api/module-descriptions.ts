// The plain data with which a module describes an option and an effect, and their meaning in the rules. See docs/api.md.

import * as v from "valibot";
import type { ActionEffects } from "../rules/actions/action-effects";
import { checkboxOption, numberOption, selectOption, textOption, type Option } from "../rules/actions/options";
import { Options } from "../rules/actions/roll-options";
import { addStatus, changeCount } from "../rules/changes/consequence";
import { TRACKS } from "../rules/character/monitors";
import { statuses } from "../rules/character/statuses";
import { LIMITS } from "../rules/core/limits";
import { within } from "../rules/core/validation";
import type { ParticipantRef } from "../rules/exchange/declaration";

export const Label = v.pipe(v.string(), v.nonEmpty());

/** The names that `act` reads itself, whatever the action. */
const CONTROL_NAMES = ["targets", "target", "helpers", "helper", "visibility", "waive", "dialog", "tick"];
const RESERVED = [...Object.keys(Options.entries), ...CONTROL_NAMES];

const OptionDescription = v.variant("type", [
  v.strictObject({
    type: v.literal("number"),
    label: Label,
    min: v.optional(v.number(), 0),
    max: v.optional(v.number(), 99),
  }),
  v.strictObject({ type: v.picklist(["checkbox", "text"]), label: Label }),
  v.strictObject({ type: v.literal("select"), label: Label, choices: v.record(v.string(), Label) }),
]);

function hasValues(given: v.InferOutput<typeof OptionDescription>): boolean {
  if (given.type === "number") return given.min <= given.max;
  return given.type !== "select" || Object.keys(given.choices).length > 0;
}

function toOption(given: v.InferOutput<typeof OptionDescription>): Option {
  const { label } = given;
  const prominent = true;
  if (given.type === "select") {
    const choices = Object.entries(given.choices).map(([value, words]) => ({ value, label: words }));
    return selectOption(label, { prominent, choices });
  }
  if (given.type !== "number") return (given.type === "text" ? textOption : checkboxOption)(label, { prominent });
  const range = { min: given.min, max: given.max };
  return { ...numberOption(label, "count", { prominent, range: () => range }), schema: within(range) };
}

export const OptionDescriptions = v.optional(
  v.record(
    v.pipe(v.string(), v.regex(/^[a-z]\w*$/i), v.notValues(RESERVED)),
    v.pipe(OptionDescription, v.check(hasValues, "The option has no value to choose"), v.transform(toOption)),
  ),
  {},
);

const on = v.picklist(["actor", "target"]);

export const Effect = v.union(
  [
    v.strictObject({ on, damage: within(LIMITS.rating), track: v.optional(v.picklist(TRACKS), "physical") }),
    v.strictObject({
      on,
      status: v.pipe(
        v.string(),
        v.check((id) => id in statuses),
      ),
      level: v.optional(within(LIMITS.level)),
      rounds: v.optional(within(LIMITS.level)),
    }),
    v.strictObject({ on, nuyen: within({ min: -LIMITS.money.max, max: LIMITS.money.max }) }),
    v.strictObject({ note: Label }),
  ],
  "Expected damage, a known status, nuyen or a note",
);
export type Effect = v.InferOutput<typeof Effect>;

/** The action that has some effects, and those whom they can be `on`. */
export interface EffectSource<Participant extends ParticipantRef> {
  /** Begins the key of each consequence. */
  key: string;
  label: string;
  actor: Participant;
  target?: Participant;
  dealDamage(key: string, to: Participant, effect: Extract<Effect, { damage: number }>): ActionEffects;
}

export function toActionEffects<Participant extends ParticipantRef>(
  effects: Effect[],
  source: EffectSource<Participant>,
): ActionEffects[] {
  return effects.map((effect, index) => {
    if ("note" in effect) return { notes: [effect.note] };
    const key = `${source.key}-${index}`;
    const to = source[effect.on];
    if (!to) return {};
    if ("damage" in effect) return source.dealDamage(key, to, effect);
    if ("nuyen" in effect) return { consequences: changeCount(key, to, "nuyen", effect.nuyen, source.label) };
    const { status, level, rounds } = effect;
    return { consequences: [addStatus(key, to, { status, level, rounds })] };
  });
}
