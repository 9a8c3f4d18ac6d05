import { isEqual, mapValues, pick } from "es-toolkit";
import * as v from "valibot";
import type { Consequence } from "../changes/consequence";
import { PHYSICAL_ATTRIBUTES } from "../character/attributes";
import { whyHelpless, type Character } from "../character/character";
import { reactionLabel, refusalsForTest, tagsOf, testFor, traitValue, type Test } from "../character/test";
import { partIf, sum } from "../core/breakdown";
import { LIMITS, rejectTooMany } from "../core/limits";
import { confidential, phrase, refusal, Refusal, type Text } from "../core/text";
import { parseOrRefuse } from "../core/validation";
import { chosenBoost, withBoost } from "../edge/boosts";
import { RULES_VERSION, type Declaration } from "../exchange/declaration";
import { inRulesetWording, type Ruleset } from "../exchange/ruleset";
import { plainResolver } from "../registry";
import type { RuleVariants } from "../settings/rule-variants";
import { indexById, isOneOf, keysOf, withoutUndefined } from "../util/lists";
import { participantRefOf, rolesWith, TABLE_GROUP, type Action, type ActionContext, type Plan } from "./action";
import { actionsAfterSpending, spendActions } from "./action-economy";
import { schemasOf, type OptionTable } from "./options";
import { whyCannotAct, whyCannotHelp, whyCannotTarget, type RoleCandidate } from "./roles";
import { CHOICE_OPTIONS, otherRulesetRefusal, type Choices, type Options } from "./roll-options";

/** Applies the user's choices to a test. Any roll can swap its linked attribute, name a specialization, or take a reaction. */
export function chosenTest(test: Test, chosen: Choices, character?: Character | null): Test {
  const { attribute, specialization, reaction: id } = chosen;
  const reaction = test.reactions?.find((offered) => offered.id === id);
  if (id && !reaction) throw refusal("SR6.Invalid.reaction", { name: id });
  const added = (reaction?.dice ?? 0) + (reaction?.trait && character ? traitValue(character, reaction.trait) : 0);
  return {
    ...test,
    ...(attribute && { attributes: [attribute, ...test.attributes.slice(1)] }),
    ...(specialization !== undefined && { specialization }),
    ...(id && {
      extra: [...(test.extra ?? []), ...partIf(reactionLabel(id), added)],
      tags: [...test.tags, `reaction.${id}`],
    }),
  };
}

/** The actions that the actor and their group spend in a fight. Having too few, or repeating one, warns and never blocks. */
function actionCostsOf(
  action: Action,
  { actor, fight, fellows = [] }: ActionContext,
  { cost = action.cost, extraMinors = 0, anytime, prepaid }: Plan,
): { costs: Consequence[]; details: Text[] } {
  if (!fight || !cost || prepaid) return { costs: [], details: [] };
  const used = { major: Number(cost === "major"), minor: Number(cost === "minor") + extraMinors };
  const isShort = [fight, ...fellows].some(({ left }) => {
    const { major, minor } = actionsAfterSpending(left, used);
    return (used.major > 0 && major < 0) || (used.minor > 0 && minor < 0);
  });
  const clash = fight.taken?.find((id) => action.notAfter?.includes(id));
  const taken = { ...used, action: action.id, anytime };
  const keyAt = (index: number): string => (index > 0 ? `actions-${index}` : "actions");
  const costs = [actor, ...fellows].flatMap(({ uuid }, index) => spendActions(keyAt(index), uuid, fight.round, taken));
  const details = clash ? [phrase(clash === action.id ? "SR6.Detail.onceARound" : "SR6.Detail.excluded")] : [];
  return { costs, details: isShort ? [...details, confidential(actor, phrase("SR6.Detail.noActions"))] : details };
}

/** Checks what a macro or the dialog gives against an action's options, and refuses each wrong value by its name. */
export function parseOptions({ options, test, label }: Action, given: object): Options {
  const table: OptionTable = { ...(test && CHOICE_OPTIONS), ...options };
  const values = withoutUndefined(given);
  const names = Object.keys(values);
  const stray = names.find((name) => !Object.hasOwn(table, name) || !table[name]);
  if (stray) throw refusal("SR6.Invalid.term", { field: stray, action: label });
  return parseOrRefuse(v.object(schemasOf(pick(table, names))), values);
}

function rejectBadInput(action: Action, context: ActionContext): void {
  const { actor, helpers, targets, options } = context;
  rejectTooMany(Math.max(targets.length, helpers.length));
  const table: OptionTable = action.options ?? {};
  const fixed = mapValues(table, (option) => (option?.control === "oneOf" ? undefined : option?.choices));
  const listed = { ...fixed, ...action.choicesIn?.(context) };
  for (const [field, value] of Object.entries(options)) {
    const allowed = table[field] && listed[field]?.map((choice) => choice.value);
    const wrong = [value].flat().find((one) => typeof one === "string" && !allowed?.includes(one));
    if (allowed && typeof wrong === "string")
      throw refusal("SR6.Invalid.value", { field, value: `"${wrong}"`, expected: allowed.join(", ") });
  }
  if (helpers.some(({ uuid }) => uuid === actor.uuid)) throw refusal("SR6.Invalid.ownHelper");
}

export function rejectOtherRulesetChoices({ id, choices }: Ruleset, given: Choices): void {
  const field = keysOf(CHOICE_OPTIONS).find((name) => given[name] !== undefined && !choices.includes(name));
  if (field) throw otherRulesetRefusal(field, id);
}

/** The groups of actions that need a physical body, whatever they test. */
const PHYSICAL_GROUPS = ["attack", "combat", "hold", "heal", "reload"];

/** The status that keeps someone from an action. */
export function blockingStatus(character: Character, { cost, group, test }: Action): Text | undefined {
  const { modifiers } = character;
  const needsBody = PHYSICAL_GROUPS.includes(group) || test?.attributes.some((id) => isOneOf(PHYSICAL_ATTRIBUTES, id));
  return (
    whyHelpless(character) ??
    (needsBody ? modifiers.cause("limp") : undefined) ??
    (cost && modifiers.cause("noActions")) ??
    (group === "attack" || test?.tags.includes("attack") ? modifiers.cause("noAttacks") : undefined)
  );
}

/** Refusals because a status prevents the action, or the character cannot attempt its test. */
function refusalsForState(action: Action, test: Test | null, one: RoleCandidate, readings: RuleVariants): Text[] {
  const { character, name } = one;
  if (!character) return [];
  const status = action.whileHelpless ? undefined : blockingStatus(character, action);
  const reasons: Text[] = status ? [phrase("SR6.Refusal.helpless", { status })] : [];
  if (test) reasons.push(...refusalsForTest(character, test, readings));
  return reasons.map((reason) => phrase("SR6.Refusal.named", { name, reason }));
}

/** Why a helper cannot help with this action. `test` is the test that the actor makes. */
export function refusalsForHelper(
  action: Action,
  test: Test | null,
  actor: RoleCandidate,
  helper: RoleCandidate,
  readings: RuleVariants,
): Text[] {
  const misfit = whyCannotHelp(action, actor, helper);
  if (!misfit && action.isMatrixAction && helper.character?.persona.kind === "none")
    return [phrase("SR6.Cannot.noPersona", { name: helper.name })];
  return misfit ? [misfit] : refusalsForState(action, test, helper, readings);
}

type SortedTargets = Pick<ActionContext, "targets"> & { passedOver: Text[]; refused: Text[] };

/**
 * Separates out invalid targets. An area action skips them, though it may be centred on one. A GM's table action, or one
 * that tests its targets, also skips them unless no target would be left. Any other action is refused.
 */
function sortTargets(action: Action, { actor, targets }: ActionContext, options: Options): SortedTargets {
  const roles = rolesWith(action, options);
  const misfits = new Map(targets.map((target) => [target, whyCannotTarget(roles, actor, target)]));
  const fitting = targets.filter((target) => !misfits.get(target));
  const reasons = [...misfits.values()].filter((reason) => reason !== undefined);
  const isThinned = (action.group === TABLE_GROUP || action.testsTargets) && fitting.length > 0;
  if (!action.area && !isThinned) return { targets, passedOver: [], refused: reasons };
  return { targets: isThinned ? fitting : targets, passedOver: reasons, refused: [] };
}

/** Plans the action. If that is refused while the actor or a target is invalid, `misfits` are the more useful reasons. */
function planOrRefuse(action: Action, context: ActionContext, misfits: Text[]): Plan {
  try {
    rejectBadInput(action, context);
    return action.plan(context);
  } catch (error) {
    throw error instanceof Refusal && misfits.length > 0 ? new Refusal(...misfits) : error;
  }
}

/** Builds the declaration of an action. Rule violations are listed as refusals, which the GM can waive; bad input is thrown. */
export function declare(action: Action, given: ActionContext, ruleset: Ruleset): Declaration {
  rejectOtherRulesetChoices(ruleset, given.options);
  const options = parseOptions(action, given.options);
  const sorted = sortTargets(action, given, options);
  const actor = { ...given.actor, character: withBoost(given.actor.character, options.boost) };
  const context = { ...given, actor, options, targets: sorted.targets };
  const miscast = whyCannotAct(action, given.actor);
  const misfits = miscast ? [miscast] : sorted.refused;
  const { helpers, readings, fight } = context;
  const { cost, extraMinors, anytime, prepaid, ...declared } = planOrRefuse(action, context, misfits);
  const { test: planned = action.test, threshold = null, resolver = plainResolver(), ...rest } = declared;
  const { targets = [], costs = [], details = [], refusals = [], ...plan } = rest;
  const spent = actionCostsOf(action, context, { cost, extraMinors, anytime, prepaid });
  const test = planned && chosenTest(testFor(actor.character, planned), options);
  const modifiers = threshold === null ? undefined : actor.character?.modifiers;
  const eased = (test && modifiers?.parts("threshold", { tags: tagsOf(test), ticks: options.ticks })) ?? [];
  const easings = eased.flatMap(({ label, value, ignored }) =>
    ignored ? [] : [confidential(actor, phrase("SR6.Detail.eased", { label, signed: value }))],
  );

  const lines = [...details, ...easings, ...spent.details, ...sorted.passedOver];
  const helping = helpers.flatMap(({ id, uuid }) => spendActions(`assist-${id}`, uuid, fight?.round, { major: 1 }));
  const characters = indexById(context.targets);
  const declaration: Declaration = {
    version: RULES_VERSION,
    ruleset: ruleset.id,
    readings,
    action: action.id,
    options,
    label: action.label,
    img: action.img,
    details: lines.map((text) => inRulesetWording(ruleset, text)),
    round: fight?.round,
    actor: participantRefOf(actor),
    helpers: test ? helpers.map(participantRefOf) : [],
    targets: targets.map((target) => {
      const { character } = characters.get(target.id) ?? {};
      return target.opposition ? { ...target, opposition: testFor(character, target.opposition) } : target;
    }),
    test,
    threshold: threshold === null ? null : sum([{ label: "", value: threshold }, ...eased], LIMITS.pool).total,
    interval: options.interval,
    needsHit: false,
    costs: [...costs, ...(context.groupCosts ?? []), ...spent.costs, ...helping],
    ...resolver,
    ...plan,
    refusals: [
      ...misfits,
      ...(miscast ? [] : refusalsForState(action, test, actor, readings)),
      ...helpers.flatMap((helper) => refusalsForHelper(action, test, actor, helper, readings)),
      ...refusals.filter((reason) => !misfits.some((misfit) => isEqual(misfit, reason))),
    ],
  };
  return ruleset.complete(chosenBoost(options)?.complete?.(declaration) ?? declaration, context);
}
