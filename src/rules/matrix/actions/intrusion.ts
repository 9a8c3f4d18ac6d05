// Getting into a network, and out again.

import * as v from "valibot";
import { consequenceEffects, mergeEffects, type ActionEffects } from "../../actions/action-effects";
import { refusalsFor } from "../../actions/option-choices";
import { PROMINENT, selectOption } from "../../actions/options";
import {
  ACCESS_LEVELS,
  NO_ACCESS,
  NO_BACKDOOR,
  type AccessLevel,
  type MatrixAccess,
} from "../../character/matrix-access";
import { statusLevel } from "../../character/statuses";
import { partIf } from "../../core/breakdown";
import { SECONDS, timeTaken } from "../../core/clock";
import { phrase, type Text } from "../../core/text";
import { changeAccess, setMatrixValue } from "../changes";
import { loseMatrixEdge } from "../disconnect";
import { defineMatrixAction, type TargetResult } from "../matrix-action";
import type { MatrixParticipant } from "../network";
import { HACKING, WILLPOWER_FIREWALL, WILLPOWER_OR_DOUBLE_FIREWALL } from "../pools";
import { rootNetworkOf } from "../visibility";

const DIRECT_ADMIN_BONUS = { dice: 2, rating: 4 };
const BACKDOOR_HOURS = 10;

const BREAK_IN = { test: HACKING, illegal: true, cost: "major", aims: ["network"] } as const;

type AccessOrigin = MatrixAccess["origin"];

function gainAccess({ hacker, victim }: TargetResult, access: AccessLevel, origin: AccessOrigin): ActionEffects {
  const { name, root } = victim;
  const label = phrase("SR6.Matrix.gains", {
    name: hacker.name,
    access: phrase(`SR6.Access.${access}`),
    network: name,
  });
  const link = { access, origin, device: root.device };
  return consequenceEffects(changeAccess("access", hacker.uuid, root.uuid, link, label));
}

/** Alerts the target's network. It spots the hacker even if they run silent, and a host starts to launch its IC. */
export function alertNetwork({ hacker, victim }: TargetResult): ActionEffects {
  const { uuid, isHost } = victim.root;
  const label = phrase("SR6.Matrix.alerted", { name: victim.name });
  const spotted = changeAccess("alert", uuid, hacker.uuid ?? "", { sight: "found" }, label);
  return consequenceEffects(spotted, isHost ? setMatrixValue(uuid, "alerted", true) : []);
}

export function refusalsForLinkLock({ character, name }: MatrixParticipant): Text[] {
  return refusalsFor({ linkLocked: statusLevel(character, "linkLocked") > 0 }, { name });
}

const bruteForce = defineMatrixAction({
  id: "bruteForce",
  ...BREAK_IN,
  ...WILLPOWER_FIREWALL,
  link: "attack",
  options: { way: selectOption("SR6.Option.accessLevel", PROMINENT) },
  data: v.picklist(ACCESS_LEVELS),
  notAfter: ["matrix.bruteForce"],
  choicesIn({ access, target }) {
    const levels = target && access !== "outsider" ? ["admin"] : ["user", "admin"];
    return { way: levels.map((value) => ({ value, label: phrase(`SR6.Matrix.for.${value}`) })) };
  },
  plan({ access, target, options, readings }) {
    const wanted: AccessLevel = options.way === "admin" || access === "user" ? "admin" : "user";
    const isRush = access === "outsider" && wanted === "admin";
    const label = phrase(`SR6.Matrix.for.${wanted}`);
    const isHarder = isRush || (wanted === "user" && readings.bruteForceBonus === "summary");
    const shield = {
      dice: partIf(label, isHarder ? DIRECT_ADMIN_BONUS.dice : 0),
      rating: partIf(label, isRush ? DIRECT_ADMIN_BONUS.rating : 0),
    };
    const refusals = refusalsFor({ admin: target && access === "admin" }, {});
    return { shield, data: wanted, details: [label], refusals };
  },
  onWin: (result) => mergeEffects(gainAccess(result, result.data, "forced"), alertNetwork(result)),
  onLoss: alertNetwork,
});

/** The net hits of a backdoor, or null if none is open. */
export function backdoorHits({ backdoor, until }: MatrixAccess, now: number): number | null {
  return until > now ? backdoor : null;
}

const ProbeFacts = v.object({ sofar: v.number(), probes: v.number(), hours: v.number(), now: v.number() });

function probeEffects(result: TargetResult<object, v.InferOutput<typeof ProbeFacts>>): ActionEffects {
  const { hacker, victim, data, won, netHits, outcome } = result;
  const backdoor = data.sofar + netHits;
  const label = phrase("SR6.Matrix.backdoorMade", { count: backdoor, time: timeTaken("hour", data.hours) });
  const until = data.now + data.hours * SECONDS.hour;
  // If the first roll fails there is no backdoor. `until` is still set, so that the penalty die for repeating the roll
  // expires when a backdoor would have.
  const made = won ? { backdoor, until } : data.probes === 0 ? { backdoor: null, until } : {};
  const link = { ...made, probes: data.probes + 1 };
  const probed = changeAccess("probe", hacker.uuid, victim.root.uuid, link, won ? label : undefined);
  return mergeEffects(consequenceEffects(probed), outcome.glitch !== "none" && alertNetwork(result));
}

/** Probe is an extended test in which every roll is opposed, so each roll is a card of its own. */
const probe = defineMatrixAction({
  id: "probe",
  ...BREAK_IN,
  ...WILLPOWER_OR_DOUBLE_FIREWALL,
  link: "sleaze",
  data: ProbeFacts,
  plan({ link, target, now }) {
    const sofar = backdoorHits(link, now);
    const probes = link.until > now ? link.probes : 0;
    const hours = Math.max(1, BACKDOOR_HOURS - (target ? rootNetworkOf(target).character.persona.deviceRating : 0));
    return {
      extra: partIf(phrase("SR6.Part.extended"), -probes),
      details: [phrase("SR6.Detail.interval", { time: timeTaken("minute") })],
      data: { sofar: sofar ?? 0, probes, hours, now },
    };
  },
  onWin: probeEffects,
  onLoss: probeEffects,
});

const backdoorEntry = defineMatrixAction({
  id: "backdoorEntry",
  ...BREAK_IN,
  ...WILLPOWER_FIREWALL,
  link: "sleaze",
  plan(context) {
    const hits = backdoorHits(context.link, context.now);
    return {
      extra: partIf(phrase("SR6.MatrixAction.probe"), hits ?? 0),
      refusals: refusalsFor({ noBackdoor: context.target && hits === null }, {}),
    };
  },
  onWin: (result) => gainAccess(result, "admin", "backdoor"),
  onLoss: ({ hacker, victim }) =>
    consequenceEffects(
      changeAccess("probe", hacker.uuid, victim.root.uuid, NO_BACKDOOR, phrase("SR6.Matrix.backdoorLost")),
    ),
});

const relinquishAccess = defineMatrixAction({
  id: "relinquishAccess",
  cost: "minor",
  aims: ["network"],
  plan: ({ link }) => ({ refusals: refusalsFor({ noAccess: link.access === "outsider" }, {}) }),
  onWin({ hacker, victim }) {
    const label = phrase("SR6.Matrix.relinquishes", { name: hacker.name, network: victim.name });
    return consequenceEffects(changeAccess("access", hacker.uuid, victim.root.uuid, NO_ACCESS, label));
  },
});

const enterHost = defineMatrixAction({
  id: "enterHost",
  cost: "minor",
  aims: ["network"],
  plan({ hacker, target }) {
    const { host, master } = target?.network() ?? {};
    const { inside } = hacker.network();
    const reasons = {
      noHost: !host,
      inside: host && inside === target?.uuid,
      outerFirst: host && master && inside !== master.uuid && inside !== target?.uuid,
    };
    const refusals = [...refusalsFor(reasons, { name: target?.name ?? "" }), ...refusalsForLinkLock(hacker)];
    return { access: host?.entry, refusals };
  },
  onWin({ hacker, victim }) {
    const label = phrase("SR6.Matrix.enters", { name: hacker.name, host: victim.name });
    return consequenceEffects(setMatrixValue(hacker.uuid, "inside", victim.uuid ?? "", label));
  },
});

/** Leaving a nested host puts the hacker in the host around it. */
const exitHost = defineMatrixAction({
  id: "exitHost",
  cost: "minor",
  data: v.string(),
  plan({ hacker }) {
    const { within } = hacker.network();
    return {
      data: within?.network?.().master?.uuid ?? "",
      refusals: [...refusalsFor({ outside: !within }, { name: hacker.name }), ...refusalsForLinkLock(hacker)],
    };
  },
  after: ({ hacker, data }) =>
    consequenceEffects(
      setMatrixValue(hacker.uuid, "inside", data, phrase("SR6.Matrix.exits", { name: hacker.name })),
      loseMatrixEdge(hacker),
    ),
});

export const INTRUSION_ACTIONS = [bruteForce, probe, backdoorEntry, enterHost, exitHost, relinquishAccess];
