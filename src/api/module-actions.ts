// The registry as modules use it. They describe an action in plain data and small functions, so that the rules' own types
// stay free to change. See docs/api.md.

import { pick } from "es-toolkit";
import * as v from "valibot";
import {
  mergeEffects,
  registerEffects,
  type ActionEffects,
  type ResolutionState,
} from "../rules/actions/action-effects";
import { storedOptions, type OptionTable } from "../rules/actions/options";
import { sharedOptions } from "../rules/actions/roll-options";
import { planTest, testAction } from "../rules/actions/test-actions";
import { ACCESS_LEVELS } from "../rules/character/matrix-access";
import { NO_NATURES } from "../rules/character/nature";
import { TRAITS, traitTest, type Test } from "../rules/character/test";
import { partIf, sum } from "../rules/core/breakdown";
import { LIMITS } from "../rules/core/limits";
import { within } from "../rules/core/validation";
import { asVictim, resistibleDamage } from "../rules/damage/victim";
import { registerEdgeActions } from "../rules/edge/boosts";
import { dealMatrixDamage } from "../rules/matrix/damage";
import type { MatrixResult, MatrixTarget } from "../rules/matrix/matrix-action";
import { registerMatrixActions } from "../rules/matrix/registry";
import { DEFENSE_ATTRIBUTES } from "../rules/matrix/resonance/complex-form";
import { NO_FACTS, registerActions } from "../rules/registry";
import { derivedId } from "../rules/util/ids";
import { Effect, Label, OptionDescriptions, toActionEffects } from "./module-descriptions";

/** A module's id, a dot and a name. The four prefixes belong to actions that are looked up by their id's pattern. */
const Id = v.pipe(
  v.string(),
  v.regex(/^(?!item\.|skill\.|test\.|table\.)[\w-]+\.[\w-]+$/, "Expected your module's id, a dot and a name"),
);

const Traits = v.pipe(v.array(v.picklist(TRAITS)), v.minLength(1), v.maxLength(2));

const ROLLED = {
  id: Id,
  label: Label,
  test: Traits,
  threshold: v.optional(within(LIMITS.pool)),
  cost: v.optional(v.picklist(["major", "minor"])),
  options: OptionDescriptions,
  dice: v.optional(v.function()),
  effects: v.optional(v.function()),
};
type Rolled = v.InferOutput<v.StrictObjectSchema<typeof ROLLED, undefined>>;

/** A fault here is the module's and not a user's, and can come before Foundry has loaded any language. */
function parseFromModule<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown, what: string): Output {
  const result = v.safeParse(schema, input);
  if (!result.success) throw new TypeError(`${what} cannot be used:\n${v.summarize(result.issues)}`);
  return result.output;
}

function testOf({ id, label, test }: Rolled): Test {
  return { ...traitTest(test), label, tags: [id] };
}

/** The module's own options, as its functions get them. A select that was left alone has its first value. */
function ownOptions(table: OptionTable, options: object): object {
  const usual = Object.entries(table).flatMap(([name, one]) =>
    one?.choices?.[0] ? [[name, one.choices[0].value] as const] : [],
  );
  return { ...Object.fromEntries(usual), ...storedOptions(table, { options }) };
}

function extraDice({ id, label, options, dice }: Rolled, given: object): Test["extra"] {
  const returned = dice?.(ownOptions(options, given)) ?? 0;
  return partIf(label, parseFromModule(within(LIMITS.modifier), returned, `The dice of ${id}`));
}

type RollResult = { success: boolean; hits: number; netHits: number };

/** A module's error becomes a note, as a card that cannot be worked out could not be undone either. */
function effectsOf(rolled: Rolled & { opposedBy?: unknown }, given: object, result: RollResult): Effect[] {
  const { id, options, effects, opposedBy } = rolled;
  try {
    const returned = effects?.({ ...result, options: ownOptions(options, given) }) ?? [];
    const parsed = parseFromModule(v.array(Effect), returned, `The effects of ${id}`);
    if (!opposedBy && parsed.some((effect) => "on" in effect && effect.on === "target"))
      throw new TypeError(`${id} has no target, as it has no opposedBy.`);
    return parsed;
  } catch (error) {
    return [{ note: String(error) }];
  }
}

/** A function can call other code of its module, so the module's version counts as well as the function's source. */
function versionOf({ id, effects }: Rolled): string {
  return derivedId(String([game.modules.get(id.split(".")[0] ?? "")?.version, effects]));
}

/** The tags of the rolls that an Edge action can be for. Each action of a module adds its id. */
const rollTags = ["attack", "attack.melee", "attack.ranged", "test.defense"];

const ActionDescription = v.strictObject({
  ...ROLLED,
  group: v.optional(v.picklist(["test", "combat", "social"]), "test"),
  opposedBy: v.optional(Traits),
});

export function registerModuleAction(description: unknown): void {
  const given = parseFromModule(ActionDescription, description, "An action");
  const { id, label, group, cost, threshold, opposedBy } = given;
  const resolve = ({ declaration: { actor, targets, options }, outcome }: ResolutionState): ActionEffects => {
    const results =
      outcome.targets.length > 0
        ? outcome.targets
        : [{ ...outcome, party: "", success: outcome.success ?? outcome.hits > 0 }];
    const each = results.flatMap(({ party, success, netHits }) => {
      const effects = success === null ? [] : effectsOf(given, options, { success, hits: outcome.hits, netHits });
      return toActionEffects(effects, {
        key: `effect-${party}`,
        label,
        actor,
        target: targets.find((one) => one.id === party),
        dealDamage: (key, to, { damage, track }) => ({
          threats: [resistibleDamage(key, to.id, sum([{ label, value: damage }]), track)],
        }),
      });
    });
    return mergeEffects(...each);
  };
  const resolver = registerEffects(id, NO_FACTS, resolve, { version: versionOf(given) });
  rollTags.push(id);
  const test = testOf(given);
  const opposition = opposedBy && traitTest(opposedBy);
  const action = testAction(id, group, test, { opposition });
  registerActions({
    ...action,
    aimed: !!opposition,
    // Only a Matrix action reaches what exists only in the Matrix, and nothing reaches from one plane to the other.
    to: opposition ? action.to.filter((nature) => nature !== "matrix") : NO_NATURES,
    planes: () => ["physical", "astral"],
    cost,
    options: { ...given.options, ...sharedOptions("threshold", "against") },
    plan(context) {
      const { actor, targets, options, house } = context;
      const aimed = { ...context, targets: opposition ? targets : [] };
      const plan = planTest({ ...test, extra: extraDice(given, options) }, aimed, { threshold, opposition });
      const victims = new Map(targets.map((target) => [target.id, asVictim(target, house)]));
      return {
        ...plan,
        resolver: resolver(),
        actor: asVictim(actor, house),
        targets: plan.targets?.map((target) => ({ ...victims.get(target.id), ...target })),
      };
    },
  });
}

const MatrixActionDescription = v.strictObject({
  ...ROLLED,
  illegal: v.optional(v.boolean()),
  access: v.optional(v.picklist(ACCESS_LEVELS)),
  opposedBy: v.optional(v.pipe(v.array(v.picklist(DEFENSE_ATTRIBUTES)), v.minLength(1), v.maxLength(2))),
});

export function registerModuleMatrixAction(description: unknown): void {
  const given = parseFromModule(MatrixActionDescription, description, "A Matrix action");
  const { id, label, opposedBy } = given;
  rollTags.push(id);
  const resolve = (result: MatrixResult, success: boolean, target?: MatrixTarget): ActionEffects => {
    const { declaration, outcome, hacker, netHits } = result;
    const effects = effectsOf(given, declaration.options, { success, hits: outcome.hits, netHits });
    return mergeEffects(
      ...toActionEffects(effects, {
        key: `effect-${target?.id ?? ""}`,
        label,
        actor: hacker,
        target,
        dealDamage: (key, to, { damage }) =>
          dealMatrixDamage(result, to, { id: key, parts: [{ label, value: damage }] }),
      }),
    );
  };
  registerMatrixActions({
    ...pick(given, ["id", "label", "cost", "threshold", "illegal", "access", "options"]),
    version: versionOf(given),
    test: testOf(given),
    against: opposedBy,
    aims: opposedBy && ["network", "device"],
    plan: (context) => ({ extra: extraDice(given, context.options) }),
    onWin: (result) => resolve(result, true, result.victim),
    onLoss: (result) => resolve(result, false, result.victim),
    after: (result) => (opposedBy ? {} : resolve(result, result.won)),
  });
}

const EdgeActionDescription = v.strictObject({
  id: Id,
  label: Label,
  cost: within(LIMITS.times),
  reserveCost: v.optional(within(LIMITS.rating)),
  on: v.lazy(() => v.picklist(rollTags)),
  modifiers: v.optional(
    v.array(v.strictObject({ target: v.picklist(["dice", "attackRating", "damage"]), value: within(LIMITS.modifier) })),
    [],
  ),
  effects: v.optional(v.array(v.union([Effect.options[1], Effect.options[2]], "Expected a status or nuyen")), []),
  note: v.optional(Label),
});

export function registerModuleEdgeAction(description: unknown): void {
  const { id, on, effects, ...given } = parseFromModule(EdgeActionDescription, description, "An Edge action");
  registerEdgeActions({
    [id]: {
      ...given,
      reserveCost: given.reserveCost ?? given.cost,
      requiresTag: on,
      // The label and the note are left out, as they may be in each client's own language.
      version: derivedId(JSON.stringify([given.cost, effects])),
      consequences({ key, spender, to }) {
        const source = { key, label: given.label, actor: spender, target: to, dealDamage: () => ({}) };
        return mergeEffects(...toActionEffects(effects, source)).consequences;
      },
    },
  });
}
