// Builds an Action from a MatrixAction: its dice, the Overwatch that it adds, and its refusals.

import { uniqBy } from "es-toolkit";
import * as v from "valibot";
import { participantRefOf, type Action, type ActionContext, type Plan } from "../actions/action";
import { refusalsFor } from "../actions/option-choices";
import { bareOpponent, describeThreshold } from "../actions/test-actions";
import { changeCount, type Consequence } from "../changes/consequence";
import { addStatus, removeStatus } from "../changes/status-consequences";
import type { AccessLevel } from "../character/matrix-access";
import { ICONS, NO_NATURES, PERSONAS } from "../character/nature";
import { MATRIX_TAG, matrixLabel } from "../character/persona";
import { statusLevel } from "../character/statuses";
import { tagsOf, type Test } from "../character/test";
import { partIf, sum, type Part } from "../core/breakdown";
import { Modifiers, ROLL_TARGETS } from "../core/modifiers";
import { confidential, phrase, type Text } from "../core/text";
import { boostLabel } from "../edge/boosts";
import type { Target } from "../exchange/declaration";
import { changeAccess, setMatrixValue } from "./changes";
import { canUseMatrixEdge, effectivePersona, MATRIX_EDGE_TAG, matrixDefenseTest } from "./defense";
import type { MatrixAction, MatrixContext, MatrixPlan, MatrixTargetData } from "./matrix-action";
import { hasPersona } from "./network";
import { noiseOf } from "./noise";
import { gainsOverwatch, overwatchPerRound } from "./overwatch";
import { PersonaSnapshot, personaSnapshotOf } from "./persona-snapshot";
import { iconChoices, matrixContextsOf, refusalsForMatrixTarget } from "./targeting";
import { isConcealed, rootNetworkOf } from "./visibility";

export const MatrixActionFacts = v.object({
  hacker: PersonaSnapshot,
  /** `overwatch` is added to the Overwatch Score whatever is rolled. If `traced` is true, each opposing hit adds 1 more. */
  overwatch: v.number(),
  traced: v.boolean(),
  /** True if the action is an attack, which a decoy can divert. */
  harms: v.boolean(),
  data: v.optional(v.unknown()),
});

export const MISMATCH_LABEL = "SR6.Matrix.mismatch";

/** The tags that make Matrix Edge actions available. Each is given only if its Edge action would have an effect. */
function edgeTags({ illegal }: MatrixAction, { hacker, target }: MatrixContext, test: Test, noise: number): string[] {
  const open = {
    hog: target !== undefined,
    signalScream: noise > 0,
    technobabble: hacker.character.persona.kind === "living" && test.attributes.includes("logic"),
    underTheRadar: illegal,
  };
  const tags = Object.entries(open).flatMap(([boost, isOpen]) => (isOpen ? [`edge.${boost}`] : []));
  return canUseMatrixEdge(hacker) ? [MATRIX_EDGE_TAG, ...tags] : [];
}

function mismatchPenalty({ link }: MatrixAction, { attributes }: MatrixContext): Part[] {
  const lower = link && attributes[link] - Math.max(attributes.attack, attributes.sleaze);
  return partIf(phrase(MISMATCH_LABEL), lower);
}

function testOf(deed: MatrixAction, setting: MatrixContext, test: Test, more: Part[], noise: number): Test {
  const { boost } = setting.options;
  const hushed = boost === "signalScream" ? { ignored: boostLabel(boost) } : {};
  const interference = partIf(phrase("SR6.Target.noise"), -noise).map((part) => ({ ...part, ...hushed }));
  return {
    ...test,
    attributes: test.attributes.map((id) => (id === "logic" && boost === "technobabble" ? "charisma" : id)),
    extra: [...(test.extra ?? []), ...more, ...mismatchPenalty(deed, setting), ...interference],
    tags: [...test.tags, ...edgeTags(deed, setting, test, noise)],
  };
}

function targetOf(deed: MatrixAction, setting: MatrixContext, share: MatrixPlan, isRolled: boolean): Target[] {
  const { hacker, target, icon, defender, link, attributes } = setting;
  if (!target || !defender) return [];
  const root = rootNetworkOf(target);
  const { kind, devices } = root.character.persona;
  const facts: MatrixTargetData = {
    ...{ presence: personaSnapshotOf(target), icon, link, data: share.data },
    firewall: defender.attributes.firewall,
    root: { uuid: root.uuid, device: devices[0] ?? "", isHost: kind === "host" },
  };
  const { against, unattended } = share.pools ?? deed;
  const isGuarded = isRolled && against !== undefined && share.opposition === undefined;
  if (!isGuarded)
    return [{ ...participantRefOf(target), facts, opposition: (isRolled && share.opposition) || undefined }];
  const { modifiers } = hacker.character;
  const own = (["attack", "sleaze"] as const).map((id) => ({ label: matrixLabel(id), value: attributes[id] }));
  const exploited = modifiers.parts("exploit").map((part) => ({
    ...part,
    label: confidential(hacker, part.label, phrase("SR6.Party.opposition")),
    value: -part.value,
  }));
  const ratings = {
    attack: sum(share.attackRating ?? [...own, ...modifiers.parts("matrixAttack")]),
    defense: sum([...defender.defenseRating.parts, ...(share.shield?.rating ?? []), ...exploited], { min: 0 }),
  };
  return [
    {
      ...participantRefOf(target),
      facts,
      ratings,
      opposition: matrixDefenseTest(defender, { against, unattended }, share.shield?.dice),
    },
  ];
}

/** Whether a running hacking program contributes to the action. */
function usesHackingProgram(
  { harms }: MatrixAction,
  { hacker, options: { ticks } }: MatrixContext,
  test: Test | null,
  targets: Target[],
): boolean {
  const used = [
    ...(targets.some(({ ratings }) => ratings) ? ["exploit", "matrixAttack"] : []),
    ...(targets.length > 1 ? ["fork"] : []),
    ...(harms ? ["biofeedback", "blackout", "lockdown"] : []),
  ];
  return hacker.character.persona.programs.running.some(({ hacking, modifiers }) => {
    const own = new Modifiers(hacking && test ? modifiers : []);
    return [...used, ...ROLL_TARGETS].some(
      (target) => own.total(target, { tags: test ? tagsOf(test) : [], ticks }) !== 0,
    );
  });
}

function refusalsForPersona(
  deed: MatrixAction,
  { hacker, attributes, options, target, isOwn }: MatrixContext,
  noise: number,
): Text[] {
  const { id, illegal, link } = deed;
  const local = deed.local && (!target || isOwn);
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
    cutOff: !local && noise > deviceRating && options.boost !== "signalScream",
  };
  return refusalsFor(reasons, { name, noise, deviceRating, attribute: link ? matrixLabel(link) : "" });
}

/**
 * A compiled sprite spends one task on a Major action, or one on a whole fight. A sprite that has been given a task has
 * already paid.
 */
function spriteTaskCost(
  { hacker, fight }: MatrixContext,
  cost: Plan["cost"],
): { costs: Consequence[]; refusals: Text[] } {
  const { character, name } = hacker;
  if (!character.sprite?.summoner || cost !== "major") return { costs: [], refusals: [] };
  if (statusLevel(character, "tasked"))
    return { costs: fight ? [] : [removeStatus("tasked", hacker, "tasked")], refusals: [] };
  return {
    costs: [spendTasks(hacker), ...(fight ? [addStatus("tasked", hacker, { status: "tasked" })] : [])].flat(),
    refusals: refusalsFor({ noTasks: character.sprite.tasks < 1 }, { name }),
  };
}

export function spendTasks(sprite: { uuid: string | null; name: Text }, amount = 1): Consequence[] {
  const label = phrase("SR6.Matrix.tasksMoved", { name: sprite.name, signed: -amount });
  return changeCount("task", sprite, "services", -amount, "").map((counted) => ({ ...counted, label }));
}

/**
 * Records that the action used the hacker's access. The access does not change, but the receipt locks the card that granted
 * it.
 */
function recordAccessUse({ hacker, target, link }: MatrixContext, needed: AccessLevel = "outsider"): Consequence[] {
  const network = target && rootNetworkOf(target).uuid;
  return network && needed !== "outsider" && link.access !== "outsider"
    ? [changeAccess("use", hacker.uuid, network, {})]
    : [];
}

function planOf(deed: MatrixAction, kind: string, context: ActionContext): Plan {
  const settings = matrixContextsOf(deed, context);
  const [setting] = settings;
  const { hacker, icon, options, fight } = setting;
  const shares = settings.map((one) => deed.plan?.(one) ?? {});
  const { extra = [], pools, opposition, shield, attackRating, access, others = [], data, ...plan } = shares[0] ?? {};
  const { cost = deed.cost, test: planned = deed.test, details = [], costs = [] } = plan;
  const noise = Math.max(...settings.map(({ target }) => noiseOf(hacker, target, options).total));
  const test = planned ? testOf(deed, setting, planned, extra, noise) : null;
  const threshold = test && (options.threshold ?? plan.threshold ?? deed.threshold ?? null);
  const targets = settings.flatMap((one, index) => targetOf(deed, one, shares[index] ?? {}, test !== null));

  const { flagged } = hacker.network();
  const isHeard = gainsOverwatch(hacker) && options.boost !== "underTheRadar";
  const aided = isHeard && (flagged || deed.illegal === true) && usesHackingProgram(deed, setting, test, targets);
  const facts: v.InferOutput<typeof MatrixActionFacts> = {
    hacker: { ...personaSnapshotOf(hacker), attributes: setting.attributes },
    overwatch: Number(aided) + (cost === "major" && !fight ? overwatchPerRound(hacker) : 0),
    traced: isHeard && deed.illegal === true,
    harms: deed.harms === true,
    data,
  };
  const task = spriteTaskCost(setting, cost);
  return {
    ...plan,
    ...{ kind, test, threshold, facts },
    earmark: "matrixEdge",
    discreet:
      hacker.character.persona.kind === "ic" ||
      settings.some(({ target, icon, isOwn }) => target && !isOwn && isConcealed(target, icon)),
    targets: [...targets, ...others, ...(test ? bareOpponent(options) : [])],
    details: [
      ...(icon ? [icon.name] : []),
      ...details,
      ...(test && !plan.interval ? describeThreshold(test, threshold) : []),
    ],
    costs: [
      ...(statusLevel(hacker.character, "jamming") ? [removeStatus("unjam", hacker, "jamming")] : []),
      ...(deed.illegal && !flagged ? [setMatrixValue(hacker.uuid, "flagged", true)] : []),
      ...uniqBy(
        settings.flatMap((one, index) => recordAccessUse(one, shares[index]?.access ?? deed.access)),
        ({ key }) => key,
      ),
      ...task.costs,
      ...costs,
    ],
    refusals: [
      ...refusalsForPersona(deed, setting, noise),
      ...task.refusals,
      ...settings.flatMap((one, index) => {
        const { access: needed = deed.access, refusals = [] } = shares[index] ?? {};
        const unaimed = refusalsForMatrixTarget(deed, one, needed);
        return unaimed.length > 0 ? unaimed : refusals;
      }),
    ],
  };
}

/** Builds the Action for a MatrixAction. `kind` is the id of the resolver that is built from the same MatrixAction. */
export function buildMatrixAction(deed: MatrixAction, id = `matrix.${deed.id}`, kind = id): Action {
  const { aims, terms = [], img, cost, audience, notAfter, usual, needsCompendium, choices } = deed;
  const own: MatrixAction = { ...deed, test: deed.test && { ...deed.test, tags: [...deed.test.tags, MATRIX_TAG, id] } };
  return {
    id,
    label: deed.label ?? phrase(`SR6.MatrixAction.${deed.id}`),
    group: MATRIX_TAG,
    by: PERSONAS,
    to: aims && !deed.ownOnly ? ICONS : NO_NATURES,
    test: own.test ?? null,
    plansTest: true,
    isFor: deed.isFor ?? ((character) => hasPersona(character) && (!deed.illegal || character.persona.hacks)),
    ...{ img, cost, audience, notAfter, usual, needsCompendium, choices },
    terms: [
      ...(aims ? (["icon"] as const) : []),
      ...terms,
      ...(own.test ? (["threshold", "against", "noise"] as const) : []),
      ...(own.test && aims ? (["distance", "cable"] as const) : []),
    ],
    aimed: aims !== undefined && !deed.ownOnly,
    aims: deed.ownOnly ? undefined : aims,
    isMatrixAction: true,
    choicesIn(context) {
      const [setting] = matrixContextsOf(own, context);
      return { ...iconChoices(own, setting), ...own.choicesIn?.(setting) };
    },
    plan: (context) => planOf(own, kind, context),
  };
}
