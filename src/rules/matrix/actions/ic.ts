// A host's defenses: launching IC, and what each type of IC does.

import * as v from "valibot";
import { defineAction, type Action, type ActionContext } from "../../actions/action";
import { consequenceEffects, mergeEffects, noteEffects, type ActionEffects } from "../../actions/action-effects";
import type { ActorTemplate } from "../../actions/compendium-lookup";
import { chosenOrFirst, selectOption, toOptionChoices } from "../../actions/options";
import { addStatus } from "../../changes/consequence";
import type { Character } from "../../character/character";
import { MATRIX_ATTRIBUTES } from "../../character/persona";
import { statusLevel } from "../../character/statuses";
import { skillTest } from "../../character/test";
import type { Part } from "../../core/breakdown";
import { phrase, refusal, refusalsFor } from "../../core/text";
import { markDeparted } from "../../magic/spirits/spirit-services";
import { recordOf } from "../../util/lists";
import { setMatrixValue } from "../changes";
import { applyLinkLock, dealMatrixDamage, lowerMatrixAttribute } from "../damage";
import { biofeedback } from "../disconnect";
import { defineMatrixAction, matrixActionNamed, type TargetResult } from "../matrix-action";
import { requireMatrixParticipant, type MatrixParticipant } from "../network";
import { IC_EFFECTS, type IcEffect } from "../resonance/complex-form";
import { setProgramCrashed, withNetHits } from "./cybercombat";
import { findIcon, hiddenSearchVerdicts, hiddenTargetsOf, spotHiddenTargets } from "./perception";

/** The dice rolled to pick which program crashes. Four give every program a nearly equal chance. */
const CRASH_DICE = 4;

function hostRatingPart({ hacker }: TargetResult): Part {
  return { label: phrase("SR6.Matrix.hostRating"), value: hacker.deviceRating };
}

const dealIcDamage = (result: TargetResult): ActionEffects =>
  dealMatrixDamage(result, result.victim, { parts: withNetHits(result, hostRatingPart(result)) });
const dealIcBiofeedback = (result: TargetResult): ActionEffects =>
  biofeedback("feedback", result.victim, withNetHits(result, hostRatingPart(result)), phrase("SR6.Target.biofeedback"));
const attributeLossEffect =
  (id: (typeof MATRIX_ATTRIBUTES)[number]) =>
  ({ victim, measure }: TargetResult): ActionEffects =>
    consequenceEffects(lowerMatrixAttribute(victim, `${id}Loss`, Math.min(measure, victim.attributes[id])));

const IC_HIT_EFFECTS: Record<IcEffect, (result: TargetResult) => ActionEffects> = {
  killer: dealIcDamage,
  sparky: dealIcBiofeedback,
  blackIce: (result) => mergeEffects(dealIcDamage(result), dealIcBiofeedback(result)),
  blaster(result) {
    const damage = dealMatrixDamage(result, result.victim, { parts: [hostRatingPart(result)] });
    const isThrownOut = damage.consequences?.some(({ key }) => key === `mode-${result.victim.uuid}`);
    return mergeEffects(damage, !isThrownOut && consequenceEffects(applyLinkLock(result.victim, result.hacker)));
  },
  tarBaby: ({ victim, hacker }) => consequenceEffects(applyLinkLock(victim, hacker)),
  crash({ victim: { running }, declaration: { drawn = [] } }) {
    const program = running[drawn.reduce((number, face) => 6 * number + face - 1, 0) % running.length];
    return consequenceEffects(program ? setProgramCrashed(program) : []);
  },
  scramble: ({ victim }) =>
    consequenceEffects(
      victim.statuses.linkLocked ? [] : addStatus(`scramble-${victim.id}`, victim, { status: "scrambled" }),
    ),
  track: ({ victim }) => noteEffects(phrase("SR6.Matrix.located", { name: victim.name })),
  patrol: ({ hacker, victim }) => findIcon(hacker, victim.uuid, victim.name, victim.hacked.includes(hacker.keeper)),
  attackLoss: attributeLossEffect("attack"),
  sleazeLoss: attributeLossEffect("sleaze"),
  dataProcessingLoss: attributeLossEffect("dataProcessing"),
  firewallLoss: attributeLossEffect("firewall"),
};

/** The only action of IC. Patrol IC with no target scans everyone in its host. */
export const runIc = defineMatrixAction("runIc", {
  test: { ...skillTest("cracking"), label: phrase("TYPES.Actor.ic") },
  isFor: ({ persona }) => persona.kind === "ic",
  aims: ["network"],
  data: v.picklist(IC_EFFECTS),
  plan(context) {
    const { hacker, target } = context;
    const { effect = "killer", against = [] } = hacker.network().ic ?? {};
    const { kind, deviceRating } = hacker.character.persona;
    const label = phrase("SR6.Part.twice", { of: phrase("SR6.Matrix.hostRating") });
    return {
      data: effect,
      pools: { against },
      details: [hacker.name],
      draws: effect === "crash" ? CRASH_DICE : 0,
      attackRating: [{ label, value: 2 * deviceRating }],
      others: effect === "patrol" && !target ? hiddenTargetsOf(context) : [],
      refusals: refusalsFor({ notIc: kind !== "ic" }, { name: hacker.name }),
    };
  },
  harms: true,
  onWin: (result) => IC_HIT_EFFECTS[result.data](result),
  after: spotHiddenTargets,
  verdicts: hiddenSearchVerdicts,
});

function runningIcKeys(host: MatrixParticipant): string[] {
  return host.network().host?.running.map((ic) => requireMatrixParticipant(ic).network().ic?.key ?? "") ?? [];
}

/** The IC that a host can launch: first its roster's types that are not running, in order, then any that the GM may pick. */
function launchableIc(context: ActionContext): ActorTemplate[] {
  const host = requireMatrixParticipant(context.actor);
  const { roster = [] } = host.network().host ?? {};
  const place = ({ id }: ActorTemplate): number =>
    (roster.includes(id) ? roster.indexOf(id) : roster.length) +
    (runningIcKeys(host).includes(id) ? roster.length + 1 : 0);
  return (context.compendiums.ic ?? []).toSorted((a, b) => place(a) - place(b));
}

/** The key of the next IC that an alerted host launches by itself, or undefined if it cannot launch any. */
export function nextIc(host: MatrixParticipant, known: ActorTemplate[]): string | undefined {
  const { roster = [], alerted } = host.network().host ?? {};
  const running = runningIcKeys(host);
  const isFree =
    alerted && running.length < host.character.persona.deviceRating && !statusLevel(host.character, "suppressed");
  return isFree ? roster.find((key) => !running.includes(key) && known.some(({ id }) => id === key)) : undefined;
}

const BY_HOST = { by: ["matrix"], isFor: ({ persona }: Character) => persona.kind === "host" } as const;

export const launchIcAction = defineAction({
  ...matrixActionNamed("launch", "host"),
  ...BY_HOST,
  options: { ic: selectOption("SR6.Dialog.ic") },
  needsCompendium: "ic",
  choicesIn: (context) => ({ ic: toOptionChoices(launchableIc(context)) }),
  plan(context) {
    const host = requireMatrixParticipant(context.actor);
    const { id, uuid: model, name } = chosenOrFirst(launchableIc(context), context.options.ic, "SR6.Cannot.noIc");
    const { kind, deviceRating: rating, base } = host.character.persona;
    const offsets = recordOf(MATRIX_ATTRIBUTES, (attribute) => base[attribute] - rating);
    const running = runningIcKeys(host);
    if (kind !== "host") throw refusal("SR6.Cannot.noHost");
    const suppressed = statusLevel(host.character, "suppressed") > 0;
    const reasons = { icRunning: running.includes(id), icLimit: running.length >= rating, suppressed };
    const label = phrase("SR6.Matrix.launches", { name: host.name, ic: name });
    const change = { type: "summon" as const, model, data: { rating, offsets }, options: [] };
    const refusals = refusalsFor(reasons, { name: host.name, ic: name, count: rating });
    return { discreet: true, costs: [{ key: "ic", uuid: host.uuid, change, label }], refusals };
  },
});

export const standDown: Action = {
  ...matrixActionNamed("standDown", "host"),
  ...BY_HOST,
  plan(context) {
    const { uuid, network } = requireMatrixParticipant(context.actor);
    const departures = (network().host?.running ?? []).map((ic) => ({ ...markDeparted(ic), key: `leaves-${ic.uuid}` }));
    return { discreet: true, costs: [setMatrixValue(uuid, "alerted", false), ...departures] };
  },
};
