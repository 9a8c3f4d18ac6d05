// A host's defenses: launching IC, and what each type of IC does.

import type { Action, ActionContext } from "../../actions/action";
import { consequenceEffects, mergeEffects, noteEffects, type ActionEffects } from "../../actions/action-effects";
import type { ActorTemplate } from "../../actions/compendium-lookup";
import { chosenOrFirst, refusalsFor, toOptionChoices } from "../../actions/option-choices";
import { addStatus } from "../../changes/status-consequences";
import { NO_NATURES } from "../../character/nature";
import { MATRIX_ATTRIBUTES } from "../../character/persona";
import { statusLevel } from "../../character/statuses";
import { skillTest } from "../../character/test";
import type { Part } from "../../core/breakdown";
import { phrase, Refusal } from "../../core/text";
import { markDeparted } from "../../magic/spirits/spirit-services";
import { isOneOf, recordOf } from "../../util/lists";
import { changeAccess, setMatrixValue } from "../changes";
import { applyLinkLock, dealMatrixDamage, lowerMatrixAttribute } from "../damage";
import { biofeedback } from "../disconnect";
import type { MatrixAction, TargetResult } from "../matrix-action";
import { requireMatrixParticipant, type MatrixParticipant } from "../network";
import { IC_EFFECTS, type IcEffect } from "../resonance/complex-form";
import { setProgramCrashed, withNetHits } from "./cybercombat";
import { hiddenSearchVerdicts, hiddenTargetsOf, spotHiddenTargets } from "./perception";

/** The dice rolled to pick which program crashes. Four give every program a nearly equal chance. */
const CRASH_DICE = 4;

function hostRatingPart({ hacker }: TargetResult): Part {
  return { label: phrase("SR6.Matrix.hostRating"), value: hacker.deviceRating };
}

const dealIcDamage = (strike: TargetResult): ActionEffects =>
  dealMatrixDamage(strike, strike.victim, { parts: withNetHits(strike, hostRatingPart(strike)) });
const dealIcBiofeedback = (strike: TargetResult): ActionEffects =>
  biofeedback("feedback", strike.victim, withNetHits(strike, hostRatingPart(strike)), phrase("SR6.Target.biofeedback"));
const attributeLossEffect =
  (id: (typeof MATRIX_ATTRIBUTES)[number]) =>
  ({ victim, measure }: TargetResult): ActionEffects =>
    consequenceEffects(lowerMatrixAttribute(victim, `${id}Loss`, Math.min(measure, victim.attributes[id])));

const IC_HIT_EFFECTS: Record<IcEffect, (strike: TargetResult) => ActionEffects> = {
  killer: dealIcDamage,
  sparky: dealIcBiofeedback,
  blackIce: (strike) => mergeEffects(dealIcDamage(strike), dealIcBiofeedback(strike)),
  blaster(strike) {
    const damage = dealMatrixDamage(strike, strike.victim, { parts: [hostRatingPart(strike)] });
    const isThrownOut = damage.consequences?.some(({ key }) => key === `mode-${strike.victim.uuid}`);
    return mergeEffects(damage, !isThrownOut && consequenceEffects(applyLinkLock(strike.victim, strike.hacker)));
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
  patrol: ({ hacker, victim }) =>
    consequenceEffects(
      changeAccess(
        "found",
        hacker.keeper,
        victim.uuid ?? "",
        { sight: "found" },
        phrase("SR6.Matrix.finds", { name: hacker.name, icon: victim.name }),
      ),
      victim.hacked.includes(hacker.keeper) ? setMatrixValue(hacker.keeper, "alerted", true) : [],
    ),
  attackLoss: attributeLossEffect("attack"),
  sleazeLoss: attributeLossEffect("sleaze"),
  dataProcessingLoss: attributeLossEffect("dataProcessing"),
  firewallLoss: attributeLossEffect("firewall"),
};

/** The only action of IC. Patrol IC with no target scans everyone in its host. */
export const runIc: MatrixAction = {
  id: "runIc",
  test: { ...skillTest("cracking"), label: phrase("TYPES.Actor.ic") },
  isFor: ({ persona }) => persona.kind === "ic",
  cost: "major",
  aims: ["network"],
  plan(setting) {
    const { hacker, target } = setting;
    const { effect = "killer", against = [] } = hacker.network().ic ?? {};
    const isPatrol = effect === "patrol";
    return {
      data: effect,
      pools: { against },
      details: [hacker.name],
      draws: effect === "crash" ? CRASH_DICE : 0,
      attackRating: [
        {
          label: phrase("SR6.Part.twice", { of: phrase("SR6.Matrix.hostRating") }),
          value: 2 * hacker.character.persona.deviceRating,
        },
      ],
      others: isPatrol && !target ? hiddenTargetsOf(setting) : [],
      refusals: refusalsFor({ notIc: hacker.character.persona.kind !== "ic" }, { name: hacker.name }),
    };
  },
  harms: true,
  onWin: (strike) => (isOneOf(IC_EFFECTS, strike.data) ? IC_HIT_EFFECTS[strike.data](strike) : {}),
  after: spotHiddenTargets,
  verdicts: hiddenSearchVerdicts,
};

function runningIcKeys(host: MatrixParticipant): string[] {
  return host.network().host?.running.map((ic) => requireMatrixParticipant(ic).network().ic?.key ?? "") ?? [];
}

/**
 * The IC that a host can launch. First come the types on its roster that are not running, in roster order, then any other
 * type that the GM may pick.
 */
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

export const launchIcAction: Action = {
  id: "matrix.launch",
  label: phrase("SR6.MatrixAction.launch"),
  group: "host",
  by: ["matrix"],
  to: NO_NATURES,
  test: null,
  isFor: ({ persona }) => persona.kind === "host",
  terms: ["ic"],
  needsCompendium: "ic",
  choicesIn: (context) => ({ ic: toOptionChoices(launchableIc(context)) }),
  plan(context) {
    const host = requireMatrixParticipant(context.actor);
    const { id, uuid: model, name } = chosenOrFirst(launchableIc(context), context.options.ic, "SR6.Cannot.noIc");
    const { kind, deviceRating: rating, base } = host.character.persona;
    const offsets = recordOf(MATRIX_ATTRIBUTES, (attribute) => base[attribute] - rating);
    const running = runningIcKeys(host);
    if (kind !== "host") throw new Refusal(phrase("SR6.Cannot.noHost"));
    const reasons = {
      icRunning: running.includes(id),
      icLimit: running.length >= rating,
      suppressed: statusLevel(host.character, "suppressed") > 0,
    };
    const label = phrase("SR6.Matrix.launches", { name: host.name, ic: name });
    return {
      kind: "plain",
      discreet: true,
      costs: [
        {
          key: "ic",
          uuid: host.uuid,
          change: { type: "summon", model, data: { rating, offsets }, options: [] },
          label,
        },
      ],
      refusals: refusalsFor(reasons, { name: host.name, ic: name, count: rating }),
    };
  },
};

export const standDown: Action = {
  id: "matrix.standDown",
  label: phrase("SR6.MatrixAction.standDown"),
  group: "host",
  by: ["matrix"],
  to: NO_NATURES,
  test: null,
  isFor: ({ persona }) => persona.kind === "host",
  terms: [],
  plan(context) {
    const { uuid, network } = requireMatrixParticipant(context.actor);
    const running = network().host?.running ?? [];
    return {
      kind: "plain",
      discreet: true,
      costs: [
        setMatrixValue(uuid, "alerted", false),
        ...running.map((ic) => ({ ...markDeparted(ic), key: `leaves-${ic.uuid}` })),
      ],
    };
  },
};
