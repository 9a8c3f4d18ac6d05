// Builds an Action from a MatrixAction: its dice, the Overwatch that it adds, and its refusals.

import { pick, uniqBy } from "es-toolkit";
import { participantRefOf, type Action, type ActionContext, type Plan } from "../actions/action";
import { RARE_THRESHOLD, sharedOptions } from "../actions/roll-options";
import { bareOpponent, describeThreshold } from "../actions/test-actions";
import { addStatus, changeCount, removeStatus, type Consequence, type Named } from "../changes/consequence";
import type { AccessLevel } from "../character/matrix-access";
import { ICONS, NO_NATURES, PERSONAS } from "../character/nature";
import { MATRIX_TAG, matrixLabel } from "../character/persona";
import { statusLevel } from "../character/statuses";
import { tagsOf, type Test } from "../character/test";
import { partIf, sum, type Part } from "../core/breakdown";
import { ROLL_TARGETS, type ModifierTarget } from "../core/modifier-targets";
import { Modifiers } from "../core/modifiers";
import { confidential, phrase, refusalsFor, type Text } from "../core/text";
import { boosts, chosenBoost } from "../edge/boosts";
import type { Target } from "../exchange/declaration";
import { changeAccess, setMatrixValue } from "./changes";
import { attributeParts, canUseMatrixEdge, effectivePersona, MATRIX_EDGE_TAG, matrixDefenseTest } from "./defense";
import {
  MATRIX_OPTIONS,
  type MatrixAction,
  type MatrixActionFacts,
  type MatrixContext,
  type MatrixPlan,
  type MatrixResolver,
  type MatrixTargetData,
} from "./matrix-action";
import { hasPersona } from "./network";
import { noiseOf } from "./noise";
import { gainsOverwatch, overwatchPerRound } from "./overwatch";
import { PAYLOADS, personaSnapshotOf } from "./persona-snapshot";
import { iconChoices, matrixContextsOf, refusalsForMatrixTarget } from "./targeting";
import { isConcealed, rootNetworkOf } from "./visibility";

export const MISMATCH_LABEL = "SR6.Matrix.mismatch";

/** The tags that make Matrix Edge actions available. Each is given only if its Edge action would have an effect. */
function edgeTags({ illegal = false }: MatrixAction, context: MatrixContext, test: Test, noise: number): string[] {
  if (!canUseMatrixEdge(context.hacker)) return [];
  const roll = { ...context, test, noise, illegal };
  const useful = [...boosts.values()].filter(({ matrix }) => matrix?.changes?.(roll));
  return [MATRIX_EDGE_TAG, ...useful.flatMap(({ requiresTag }) => requiresTag ?? [])];
}

function testOf(row: MatrixAction, context: MatrixContext, test: Test, more: Part[], noise: number): Test {
  const boost = chosenBoost(context.options);
  const { attributes } = context;
  const lower = row.link && attributes[row.link] - Math.max(attributes.attack, attributes.sleaze);
  const mismatch = partIf(phrase(MISMATCH_LABEL), lower);
  const hushed = boost?.matrix?.ignoresNoise ? { ignored: boost.label } : {};
  const interference = partIf(phrase("SR6.Target.noise"), -noise).map((part) => ({ ...part, ...hushed }));
  return {
    ...test,
    attributes: test.attributes.map((id) => (id === "logic" ? (boost?.matrix?.replacesLogic ?? id) : id)),
    extra: [...(test.extra ?? []), ...more, ...mismatch, ...interference],
    tags: [...test.tags, ...edgeTags(row, context, test, noise)],
  };
}

type RowPlan = MatrixPlan & { data?: unknown };

function targetOf(row: MatrixAction, context: MatrixContext, plan: RowPlan, isRolled: boolean): Target[] {
  const { hacker, target, icon, defender, link, attributes } = context;
  if (!target || !defender) return [];
  const root = rootNetworkOf(target);
  const { kind, devices } = root.character.persona;
  const facts: MatrixTargetData = {
    ...{ presence: personaSnapshotOf(target), icon, link, data: plan.data },
    firewall: defender.attributes.firewall,
    root: { uuid: root.uuid, device: devices[0] ?? "", isHost: kind === "host" },
  };
  const { against, unattended } = plan.pools ?? row;
  const isGuarded = isRolled && against !== undefined && plan.opposition === undefined;
  if (!isGuarded)
    return [{ ...participantRefOf(target), facts, opposition: (isRolled && plan.opposition) || undefined }];
  const { modifiers } = hacker.character;
  const own = attributeParts(attributes, "attack", "sleaze");
  const masked = (label: Text): Text => confidential(hacker, label, phrase("SR6.Party.opposition"));
  const exploited = modifiers.parts("exploit").map((one) => ({ ...one, label: masked(one.label), value: -one.value }));
  const attack = sum(plan.attackRating ?? [...own, ...modifiers.parts("matrixAttack")]);
  const defense = sum([...defender.defenseRating.parts, ...(plan.shield?.rating ?? []), ...exploited], { min: 0 });
  const opposition = matrixDefenseTest(defender, { against, unattended }, plan.shield?.dice);
  return [{ ...participantRefOf(target), facts, ratings: { attack, defense }, opposition }];
}

/** Whether a running hacking program contributes to the action. */
function usesHackingProgram(row: MatrixAction, context: MatrixContext, test: Test, targets: Target[]): boolean {
  const { hacker, options } = context;
  const used: ModifierTarget[] = row.harms ? [...PAYLOADS] : [];
  if (targets.some(({ ratings }) => ratings)) used.push("exploit", "matrixAttack");
  if (targets.length > 1) used.push("fork");
  const roll = { tags: tagsOf(test), ticks: options.ticks };
  return hacker.character.persona.programs.running.some(({ hacking, modifiers }) => {
    const own = new Modifiers(hacking ? modifiers : []);
    return [...used, ...ROLL_TARGETS].some((target) => own.total(target, roll) !== 0);
  });
}

function refusalsForPersona(row: MatrixAction, context: MatrixContext, noise: number): Text[] {
  const { hacker, attributes, options, target, isOwn } = context;
  const { id, illegal, link } = row;
  const local = row.local && (!target || isOwn);
  const { character, name } = hacker;
  const { kind, hacks, base, deviceRating } = effectivePersona(hacker);
  if (kind === "none") return [phrase("SR6.Cannot.noPersona", { name })];
  const isScrambled = statusLevel(character, "scrambled") > 0 && !statusLevel(character, "linkLocked");
  const reasons = {
    rebooting: statusLevel(character, "rebooting") > 0,
    noDeck: illegal && !hacks,
    unlinked: link && hacks && attributes[link] < 1,
    stalled: !local && base.dataProcessing > 0 && attributes.dataProcessing < 1,
    scrambled: isScrambled && id !== "rebootDevice" && id !== "jackOut",
    cutOff: !local && noise > deviceRating && !chosenBoost(options)?.matrix?.ignoresNoise,
  };
  return refusalsFor(reasons, { name, noise, deviceRating, attribute: link ? matrixLabel(link) : "" });
}

/** A compiled sprite spends one task on a Major action or on a whole fight, unless it has been given a task already. */
function spriteTaskCost({ hacker, fight }: MatrixContext, cost: Plan["cost"]): Pick<Plan, "costs" | "refusals"> {
  const { character, name } = hacker;
  if (!character.sprite?.summoner || cost !== "major") return {};
  if (statusLevel(character, "tasked")) return { costs: fight ? [] : [removeStatus("tasked", hacker, "tasked")] };
  return {
    costs: [spendTasks(hacker), ...(fight ? [addStatus("tasked", hacker, { status: "tasked" })] : [])].flat(),
    refusals: refusalsFor({ noTasks: character.sprite.tasks < 1 }, { name }),
  };
}

export function spendTasks(sprite: Named, amount = 1): Consequence[] {
  const label = phrase("SR6.Matrix.tasksMoved", { name: sprite.name, signed: -amount });
  return changeCount("task", sprite, "services", -amount, "").map((counted) => ({ ...counted, label }));
}

/** Records that the action used the hacker's access. Nothing changes, but the receipt locks the card that granted it. */
function recordAccessUse({ hacker, target, link }: MatrixContext, needed: AccessLevel = "outsider"): Consequence[] {
  const network = target && rootNetworkOf(target).uuid;
  const isUsed = network && needed !== "outsider" && link.access !== "outsider";
  return isUsed ? [changeAccess("use", hacker.uuid, network, {})] : [];
}

function planOf(row: MatrixAction, resolver: MatrixResolver, given: ActionContext): Plan {
  const contexts = matrixContextsOf(row, given);
  const [context] = contexts;
  const { hacker, icon, options, fight } = context;
  const plans = contexts.map((one) => row.plan?.(one) ?? {});
  const { extra = [], pools, opposition, shield, attackRating, access, others = [], data, ...plan } = plans[0] ?? {};
  const { cost = row.cost, test: planned = row.test, details = [], costs = [] } = plan;
  const noise = Math.max(...contexts.map(({ target }) => noiseOf(hacker, target, options).total));
  const test = planned ? testOf(row, context, planned, extra, noise) : null;
  const threshold = test && (options.threshold ?? plan.threshold ?? row.threshold ?? null);
  const targets = contexts.flatMap((one, index) => targetOf(row, one, plans[index] ?? {}, test !== null));

  const { flagged } = hacker.network();
  const isHeard = gainsOverwatch(hacker) && !chosenBoost(options)?.matrix?.avoidsOverwatch;
  const aided = isHeard && (flagged || !!row.illegal) && !!test && usesHackingProgram(row, context, test, targets);
  const facts: MatrixActionFacts = {
    hacker: { ...personaSnapshotOf(hacker), attributes: context.attributes },
    overwatch: Number(aided) + (cost === "major" && !fight ? overwatchPerRound(hacker) : 0),
    traced: isHeard && row.illegal === true,
    harms: row.harms === true,
    data,
  };
  const thresholds = test && !plan.interval ? describeThreshold(test, threshold) : [];
  const isSecret = ({ target, icon, isOwn }: MatrixContext): boolean => !!target && !isOwn && isConcealed(target, icon);
  const task = spriteTaskCost(context, cost);
  const accessUses = contexts.flatMap((one, index) => recordAccessUse(one, plans[index]?.access ?? row.access));
  return {
    ...plan,
    resolver: resolver(facts),
    test,
    threshold,
    earmark: "matrixEdge",
    discreet: hacker.character.persona.kind === "ic" || contexts.some(isSecret),
    targets: [...targets, ...others, ...(test ? bareOpponent(options) : [])],
    details: [...(icon ? [icon.name] : []), ...details, ...thresholds],
    costs: [
      ...(statusLevel(hacker.character, "jamming") ? [removeStatus("unjam", hacker, "jamming")] : []),
      ...(row.illegal && !flagged ? [setMatrixValue(hacker.uuid, "flagged", true)] : []),
      ...uniqBy(accessUses, ({ key }) => key),
      ...(task.costs ?? []),
      ...costs,
    ],
    refusals: [
      ...refusalsForPersona(row, context, noise),
      ...(task.refusals ?? []),
      ...contexts.flatMap((one, index) => {
        const { access: needed = row.access ?? "outsider", refusals = [] } = plans[index] ?? {};
        const unaimed = refusalsForMatrixTarget(row, one, needed);
        return unaimed.length > 0 ? unaimed : refusals;
      }),
    ],
  };
}

/** Builds the Action for a row. `resolver` is the one that is registered for the row's effects. */
export function buildMatrixAction(row: MatrixAction, resolver: MatrixResolver, id = `matrix.${row.id}`): Action {
  const { aims } = row;
  const { icon, cable, noise } = MATRIX_OPTIONS;
  const own: MatrixAction = { ...row, test: row.test && { ...row.test, tags: [...row.test.tags, MATRIX_TAG, id] } };
  return {
    id,
    label: row.label ?? phrase(`SR6.MatrixAction.${row.id}`),
    group: MATRIX_TAG,
    by: PERSONAS,
    to: aims && !row.ownOnly ? ICONS : NO_NATURES,
    test: own.test ?? null,
    plansTest: true,
    isFor: row.isFor ?? ((character) => hasPersona(character) && (!row.illegal || character.persona.hacks)),
    ...pick(row, ["img", "cost", "audience", "notAfter", "usual", "needsCompendium"]),
    options: {
      ...(aims && { icon }),
      ...row.options,
      ...(row.test && RARE_THRESHOLD),
      ...(row.test && aims && { cable, ...sharedOptions("distance") }),
      ...(row.test && { noise, ...sharedOptions("against") }),
    },
    aimed: aims !== undefined && !row.ownOnly,
    aims: row.ownOnly ? undefined : aims,
    isMatrixAction: true,
    choicesIn(given) {
      const [context] = matrixContextsOf(own, given);
      return { ...iconChoices(own, context), ...own.choicesIn?.(context) };
    },
    plan: (context) => planOf(own, resolver, context),
  };
}
