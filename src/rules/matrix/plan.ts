// From a deed to its action: the dice, the Overwatch that it draws, and what stands in its way.

import { uniqBy } from "es-toolkit";
import * as v from "valibot";
import { partyOf, type Action, type Circumstances, type Plan } from "../actions/action";
import { refusing } from "../actions/option-choices";
import { bareOpponent, describeThreshold } from "../actions/test-actions";
import { counting, type Consequence } from "../changes/consequence";
import type { Access } from "../character/matrix-access";
import { ICONS, NOTHING, PERSONAS } from "../character/nature";
import { MATRIX, matrixLabel } from "../character/persona";
import { levelOf } from "../character/statuses";
import { tagsOf, type Test } from "../character/test";
import { ending, imposing } from "../combat/victim";
import { partIf, sum, type Part } from "../core/breakdown";
import { Modifiers, ROLL_TARGETS } from "../core/modifiers";
import { confidential, phrase, type Text } from "../core/text";
import { boostLabel } from "../edge/boosts";
import type { Target } from "../exchange/declaration";
import { linking, marking } from "./changes";
import { EDGE_TAG, isJacked, oppositionOf, personaIn } from "./defense";
import type { Deed, Mark, Setting, Share } from "./matrix-action";
import { hasPersona } from "./network";
import { noiseOf } from "./noise";
import { holdingCost, isWatched } from "./overwatch";
import { Presence, presenceOf } from "./persona-snapshot";
import { iconChoices, obstaclesToAiming, settingsOf } from "./targeting";
import { isConcealed, rootOf } from "./visibility";

export const DeedFacts = v.object({
  hacker: Presence,
  /** The Overwatch that it adds whatever is rolled, and whether each opposing hit adds 1. */
  overwatch: v.number(),
  traced: v.boolean(),
  /** It is an attack, which a decoy can draw off. */
  harms: v.boolean(),
  data: v.optional(v.unknown()),
});

export const MISMATCH = "SR6.Matrix.mismatch";

/** The tags that open each Edge action, where it would do anything. */
function edgeTags({ illegal }: Deed, { hacker, target }: Setting, test: Test, noise: number): string[] {
  const open = {
    hog: target !== undefined,
    signalScream: noise > 0,
    technobabble: hacker.character.persona.kind === "living" && test.attributes.includes("logic"),
    underTheRadar: illegal,
  };
  const tags = Object.entries(open).flatMap(([boost, isOpen]) => (isOpen ? [`edge.${boost}`] : []));
  return isJacked(hacker) ? [EDGE_TAG, ...tags] : [];
}

function mismatch({ link }: Deed, { attributes }: Setting): Part[] {
  const lower = link && attributes[link] - Math.max(attributes.attack, attributes.sleaze);
  return partIf(phrase(MISMATCH), lower);
}

function testOf(deed: Deed, setting: Setting, test: Test, more: Part[], noise: number): Test {
  const { boost } = setting.options;
  const hushed = boost === "signalScream" ? { ignored: boostLabel(boost) } : {};
  const interference = partIf(phrase("SR6.Target.noise"), -noise).map((part) => ({ ...part, ...hushed }));
  return {
    ...test,
    attributes: test.attributes.map((id) => (id === "logic" && boost === "technobabble" ? "charisma" : id)),
    extra: [...(test.extra ?? []), ...more, ...mismatch(deed, setting), ...interference],
    tags: [...test.tags, ...edgeTags(deed, setting, test, noise)],
  };
}

function targetOf(deed: Deed, setting: Setting, share: Share, isRolled: boolean): Target[] {
  const { hacker, target, icon, defender, link, attributes } = setting;
  if (!target || !defender) return [];
  const root = rootOf(target);
  const { kind, devices } = root.character.persona;
  const facts: Mark = {
    ...{ presence: presenceOf(target), icon, link, data: share.data },
    firewall: defender.attributes.firewall,
    root: { uuid: root.uuid, device: devices[0] ?? "", isHost: kind === "host" },
  };
  const { against, unattended } = share.pools ?? deed;
  const isGuarded = isRolled && against !== undefined && share.opposition === undefined;
  if (!isGuarded) return [{ ...partyOf(target), facts, opposition: (isRolled && share.opposition) || undefined }];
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
      ...partyOf(target),
      facts,
      ratings,
      opposition: oppositionOf(defender, { against, unattended }, share.shield?.dice),
    },
  ];
}

/** Whether a hacking program has a part in it. */
function isAided(
  { harms }: Deed,
  { hacker, options: { ticks } }: Setting,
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

function obstaclesToActing(deed: Deed, { hacker, attributes, options, target, isOwn }: Setting, noise: number): Text[] {
  const { id, illegal, link } = deed;
  const local = deed.local && (!target || isOwn);
  const { character, name } = hacker;
  const { kind, hacks, base, deviceRating } = personaIn(hacker);
  if (kind === "none") return [phrase("SR6.Cannot.noPersona", { name })];
  const isScrambled = levelOf(character, "scrambled") > 0 && !levelOf(character, "linkLocked");
  const reasons = {
    rebooting: levelOf(character, "rebooting") > 0,
    noDeck: illegal && !hacks,
    unlinked: link && hacks && attributes[link] < 1,
    stalled: !local && base.dataProcessing > 0 && attributes.dataProcessing < 1,
    scrambled: isScrambled && id !== "rebootDevice" && id !== "jackOut",
    cutOff: !local && noise > deviceRating && options.boost !== "signalScream",
  };
  return refusing(reasons, { name, noise, deviceRating, attribute: link ? matrixLabel(link) : "" });
}

/** A compiled sprite's Major action is a task, and a whole fight is one. One that it has been given is paid for already. */
function tasking({ hacker, fight }: Setting, cost: Plan["cost"]): { costs: Consequence[]; refusals: Text[] } {
  const { character, name } = hacker;
  if (!character.sprite?.summoner || cost !== "major") return { costs: [], refusals: [] };
  if (levelOf(character, "tasked")) return { costs: fight ? [] : [ending("tasked", hacker, "tasked")], refusals: [] };
  return {
    costs: [spendingTask(hacker), ...(fight ? [imposing("tasked", hacker, { status: "tasked" })] : [])].flat(),
    refusals: refusing({ noTasks: character.sprite.tasks < 1 }, { name }),
  };
}

export function spendingTask(sprite: { uuid: string | null; name: Text }, amount = 1): Consequence[] {
  const label = phrase("SR6.Matrix.tasksMoved", { name: sprite.name, signed: -amount });
  return counting("task", sprite, "services", -amount, "").map((counted) => ({ ...counted, label }));
}

/** Using access changes nothing of it, but leaves a receipt that holds the card which gave it. */
function usingAccess({ hacker, target, link }: Setting, needed: Access = "outsider"): Consequence[] {
  const network = target && rootOf(target).uuid;
  return network && needed !== "outsider" && link.access !== "outsider"
    ? [linking("use", hacker.uuid, network, {})]
    : [];
}

function planOf(deed: Deed, kind: string, circumstances: Circumstances): Plan {
  const settings = settingsOf(deed, circumstances);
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
  const isHeard = isWatched(hacker) && options.boost !== "underTheRadar";
  const aided = isHeard && (flagged || deed.illegal === true) && isAided(deed, setting, test, targets);
  const facts: v.InferOutput<typeof DeedFacts> = {
    hacker: { ...presenceOf(hacker), attributes: setting.attributes },
    overwatch: Number(aided) + (cost === "major" && !fight ? holdingCost(hacker) : 0),
    traced: isHeard && deed.illegal === true,
    harms: deed.harms === true,
    data,
  };
  const task = tasking(setting, cost);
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
      ...(levelOf(hacker.character, "jamming") ? [ending("unjam", hacker, "jamming")] : []),
      ...(deed.illegal && !flagged ? [marking(hacker.uuid, "flagged", true)] : []),
      ...uniqBy(
        settings.flatMap((one, index) => usingAccess(one, shares[index]?.access ?? deed.access)),
        ({ key }) => key,
      ),
      ...task.costs,
      ...costs,
    ],
    refusals: [
      ...obstaclesToActing(deed, setting, noise),
      ...task.refusals,
      ...settings.flatMap((one, index) => {
        const { access: needed = deed.access, refusals = [] } = shares[index] ?? {};
        const unaimed = obstaclesToAiming(deed, one, needed);
        return unaimed.length > 0 ? unaimed : refusals;
      }),
    ],
  };
}

/** `kind` names the kind that is made from the same deed. */
export function actionOf(deed: Deed, id = `matrix.${deed.id}`, kind = id): Action {
  const { aims, terms = [], img, cost, audience, notAfter, usual, browses, choices } = deed;
  const own: Deed = { ...deed, test: deed.test && { ...deed.test, tags: [...deed.test.tags, MATRIX, id] } };
  return {
    id,
    label: deed.label ?? phrase(`SR6.MatrixAction.${deed.id}`),
    group: MATRIX,
    by: PERSONAS,
    to: aims && !deed.ownOnly ? ICONS : NOTHING,
    test: own.test ?? null,
    plansTest: true,
    isFor: deed.isFor ?? ((character) => hasPersona(character) && (!deed.illegal || character.persona.hacks)),
    ...{ img, cost, audience, notAfter, usual, browses, choices },
    terms: [
      ...(aims ? (["icon"] as const) : []),
      ...terms,
      ...(own.test ? (["threshold", "against", "noise"] as const) : []),
      ...(own.test && aims ? (["distance", "cable"] as const) : []),
    ],
    aimed: aims !== undefined && !deed.ownOnly,
    aims: deed.ownOnly ? undefined : aims,
    virtual: true,
    choicesIn(circumstances) {
      const [setting] = settingsOf(own, circumstances);
      return { ...iconChoices(own, setting), ...own.choicesIn?.(setting) };
    },
    plan: (circumstances) => planOf(own, kind, circumstances),
  };
}
