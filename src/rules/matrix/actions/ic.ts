// A host's defenses: launching IC, and what each kind does.

import type { Action, Circumstances } from "../../actions/action";
import { causing, noting, together, type Fallout } from "../../actions/action-effects";
import { chosenAmong, listing, refusing } from "../../actions/option-choices";
import { NOTHING } from "../../character/nature";
import { MATRIX_ATTRIBUTES } from "../../character/persona";
import { levelOf } from "../../character/statuses";
import { skillTest } from "../../character/test";
import { imposing } from "../../combat/victim";
import type { Part } from "../../core/breakdown";
import { phrase, Refusal } from "../../core/text";
import type { Model } from "../../magic/magic-state";
import { leaving } from "../../magic/spirits/spirit-services";
import { isOneOf, recordOf } from "../../util/lists";
import { linking, marking } from "../changes";
import { damaging, linkLocking, lowering } from "../damage";
import { biofeedback } from "../disconnect";
import type { Deed, Strike } from "../matrix-action";
import { node, type Node } from "../network";
import { IC_EFFECTS, type IcEffect } from "../resonance/complex-form";
import { crashing, withNetHits } from "./cybercombat";
import { lurkersOf, scanning, unrevealing } from "./perception";

/** Enough dice to pick among a persona's programs evenly, or all but. */
const CRASH_DICE = 4;

function rated({ hacker }: Strike): Part {
  return { label: phrase("SR6.Matrix.hostRating"), value: hacker.deviceRating };
}

const killing = (strike: Strike): Fallout =>
  damaging(strike, strike.victim, { parts: withNetHits(strike, rated(strike)) });
const shocking = (strike: Strike): Fallout =>
  biofeedback("feedback", strike.victim, withNetHits(strike, rated(strike)), phrase("SR6.Target.biofeedback"));
const sapping =
  (id: (typeof MATRIX_ATTRIBUTES)[number]) =>
  ({ victim, measure }: Strike): Fallout =>
    causing(lowering(victim, `${id}Loss`, Math.min(measure, victim.attributes[id])));

const EFFECTS: Record<IcEffect, (strike: Strike) => Fallout> = {
  killer: killing,
  sparky: shocking,
  blackIce: (strike) => together(killing(strike), shocking(strike)),
  blaster(strike) {
    const damage = damaging(strike, strike.victim, { parts: [rated(strike)] });
    const isThrownOut = damage.consequences?.some(({ key }) => key === `mode-${strike.victim.uuid}`);
    return together(damage, !isThrownOut && causing(linkLocking(strike.victim, strike.hacker)));
  },
  tarBaby: ({ victim, hacker }) => causing(linkLocking(victim, hacker)),
  crash({ victim: { running }, declaration: { drawn = [] } }) {
    const program = running[drawn.reduce((number, face) => 6 * number + face - 1, 0) % running.length];
    return causing(program ? crashing(program) : []);
  },
  scramble: ({ victim }) =>
    causing(victim.statuses.linkLocked ? [] : imposing(`scramble-${victim.id}`, victim, { status: "scrambled" })),
  track: ({ victim }) => noting(phrase("SR6.Matrix.located", { name: victim.name })),
  patrol: ({ hacker, victim }) =>
    causing(
      linking(
        "found",
        hacker.keeper,
        victim.uuid ?? "",
        { sight: "found" },
        phrase("SR6.Matrix.finds", { name: hacker.name, icon: victim.name }),
      ),
      victim.hacked.includes(hacker.keeper) ? marking(hacker.keeper, "alerted", true) : [],
    ),
  attackLoss: sapping("attack"),
  sleazeLoss: sapping("sleaze"),
  dataProcessingLoss: sapping("dataProcessing"),
  firewallLoss: sapping("firewall"),
};

/** Its one action. Patrol with no target looks over everyone in its host. */
export const runIc: Deed = {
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
      others: isPatrol && !target ? lurkersOf(setting) : [],
      refusals: refusing({ notIc: hacker.character.persona.kind !== "ic" }, { name: hacker.name }),
    };
  },
  harms: true,
  onWin: (strike) => (isOneOf(IC_EFFECTS, strike.data) ? EFFECTS[strike.data](strike) : {}),
  after: scanning,
  verdicts: unrevealing,
};

function keysRunning(host: Node): string[] {
  return host.network().host?.running.map((ic) => node(ic).network().ic?.key ?? "") ?? [];
}

/** What it has yet to launch, in its own order, and then any other kind that the GM may pick. */
function launchable(circumstances: Circumstances): Model[] {
  const host = node(circumstances.actor);
  const { roster = [] } = host.network().host ?? {};
  const place = ({ id }: Model): number =>
    (roster.includes(id) ? roster.indexOf(id) : roster.length) +
    (keysRunning(host).includes(id) ? roster.length + 1 : 0);
  return circumstances.catalogue.ic.toSorted((a, b) => place(a) - place(b));
}

/** The next kind that an alerted host launches by itself, if it can. */
export function nextIc(host: Node, known: Model[]): string | undefined {
  const { roster = [], alerted } = host.network().host ?? {};
  const running = keysRunning(host);
  const isFree =
    alerted && running.length < host.character.persona.deviceRating && !levelOf(host.character, "suppressed");
  return isFree ? roster.find((key) => !running.includes(key) && known.some(({ id }) => id === key)) : undefined;
}

export const launch: Action = {
  id: "matrix.launch",
  label: phrase("SR6.MatrixAction.launch"),
  group: "host",
  by: ["matrix"],
  to: NOTHING,
  test: null,
  isFor: ({ persona }) => persona.kind === "host",
  terms: ["ic"],
  browses: "ic",
  choicesIn: (circumstances) => ({ ic: listing(launchable(circumstances)) }),
  plan(circumstances) {
    const host = node(circumstances.actor);
    const {
      id,
      uuid: model,
      name,
    } = chosenAmong(launchable(circumstances), circumstances.options.ic, "SR6.Cannot.noIc");
    const { kind, deviceRating: rating, base } = host.character.persona;
    const offsets = recordOf(MATRIX_ATTRIBUTES, (attribute) => base[attribute] - rating);
    const running = keysRunning(host);
    if (kind !== "host") throw new Refusal(phrase("SR6.Cannot.noHost"));
    const reasons = {
      icRunning: running.includes(id),
      icLimit: running.length >= rating,
      suppressed: levelOf(host.character, "suppressed") > 0,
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
      refusals: refusing(reasons, { name: host.name, ic: name, count: rating }),
    };
  },
};

export const standDown: Action = {
  id: "matrix.standDown",
  label: phrase("SR6.MatrixAction.standDown"),
  group: "host",
  by: ["matrix"],
  to: NOTHING,
  test: null,
  isFor: ({ persona }) => persona.kind === "host",
  terms: [],
  plan(circumstances) {
    const { uuid, network } = node(circumstances.actor);
    const running = network().host?.running ?? [];
    return {
      kind: "plain",
      discreet: true,
      costs: [marking(uuid, "alerted", false), ...running.map((ic) => ({ ...leaving(ic), key: `leaves-${ic.uuid}` }))],
    };
  },
};
