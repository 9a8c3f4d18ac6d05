// Getting into a network, and out again.

import * as v from "valibot";
import { consequenceEffects, mergeEffects, type ActionEffects } from "../../actions/action-effects";
import { labelledChoices, PROMINENT, selectOption } from "../../actions/options";
import { describeInterval } from "../../actions/test-actions";
import { ACCESS_LEVELS, NO_ACCESS, NO_BACKDOOR, type MatrixAccess } from "../../character/matrix-access";
import { statusLevel } from "../../character/statuses";
import { partIf } from "../../core/breakdown";
import { SECONDS, timeTaken } from "../../core/clock";
import { phrase, refusalsFor, type Text } from "../../core/text";
import { changeAccess, setMatrixValue } from "../changes";
import { loseMatrixEdge } from "../disconnect";
import { defineMatrixAction, type TargetResult } from "../matrix-action";
import type { MatrixParticipant } from "../network";
import { DEVICE_DEFENSE, HACKING, WILLPOWER_FIREWALL } from "../pools";
import { rootNetworkOf } from "../visibility";

const DIRECT_ADMIN_BONUS = { dice: 2, rating: 4 };
const BACKDOOR_HOURS = 10;

const BREAK_IN = { test: HACKING, illegal: true, aims: ["network"] } as const;

function gainAccess({ hacker, victim }: TargetResult, gained: Pick<MatrixAccess, "access" | "origin">): ActionEffects {
  const { name: network, root } = victim;
  const access = phrase(`SR6.Access.${gained.access}`);
  const label = phrase("SR6.Matrix.gains", { name: hacker.name, access, network });
  return consequenceEffects(changeAccess("access", hacker.uuid, root.uuid, { ...gained, device: root.device }, label));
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

const bruteForce = defineMatrixAction("bruteForce", {
  ...BREAK_IN,
  ...WILLPOWER_FIREWALL,
  link: "attack",
  options: { way: selectOption("SR6.Option.accessLevel", PROMINENT) },
  data: v.picklist(ACCESS_LEVELS),
  notAfter: ["matrix.bruteForce"],
  choicesIn: ({ access, target }) => ({
    way: labelledChoices(target && access !== "outsider" ? ["admin"] : ["user", "admin"], "SR6.Matrix.for"),
  }),
  plan({ access, target, options, readings }) {
    const wanted: MatrixAccess["access"] = options.way === "admin" || access === "user" ? "admin" : "user";
    const isRush = access === "outsider" && wanted === "admin";
    const label = phrase(`SR6.Matrix.for.${wanted}`);
    const isHarder = isRush || (wanted === "user" && readings.bruteForceBonus === "summary");
    const dice = partIf(label, isHarder ? DIRECT_ADMIN_BONUS.dice : 0);
    const rating = partIf(label, isRush ? DIRECT_ADMIN_BONUS.rating : 0);
    const refusals = refusalsFor({ admin: target && access === "admin" });
    return { shield: { dice, rating }, data: wanted, details: [label], refusals };
  },
  onWin: (result) => mergeEffects(gainAccess(result, { access: result.data, origin: "forced" }), alertNetwork(result)),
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
const probe = defineMatrixAction("probe", {
  ...BREAK_IN,
  ...DEVICE_DEFENSE,
  link: "sleaze",
  data: ProbeFacts,
  plan({ link, target, now }) {
    const probes = link.until > now ? link.probes : 0;
    const hours = Math.max(1, BACKDOOR_HOURS - (target ? rootNetworkOf(target).character.persona.deviceRating : 0));
    return {
      extra: partIf(phrase("SR6.Part.extended"), -probes),
      details: [describeInterval("minute")],
      data: { sofar: backdoorHits(link, now) ?? 0, probes, hours, now },
    };
  },
  onWin: probeEffects,
  onLoss: probeEffects,
});

const backdoorEntry = defineMatrixAction("backdoorEntry", {
  ...BREAK_IN,
  ...WILLPOWER_FIREWALL,
  link: "sleaze",
  plan({ link, now, target }) {
    const hits = backdoorHits(link, now);
    const refusals = refusalsFor({ noBackdoor: target && hits === null });
    return { extra: partIf(phrase("SR6.MatrixAction.probe"), hits ?? 0), refusals };
  },
  onWin: (result) => gainAccess(result, { access: "admin", origin: "backdoor" }),
  onLoss({ hacker, victim }) {
    const label = phrase("SR6.Matrix.backdoorLost");
    return consequenceEffects(changeAccess("probe", hacker.uuid, victim.root.uuid, NO_BACKDOOR, label));
  },
});

const relinquishAccess = defineMatrixAction("relinquishAccess", {
  cost: "minor",
  aims: ["network"],
  plan: ({ link }) => ({ refusals: refusalsFor({ noAccess: link.access === "outsider" }) }),
  onWin({ hacker, victim }) {
    const label = phrase("SR6.Matrix.relinquishes", { name: hacker.name, network: victim.name });
    return consequenceEffects(changeAccess("access", hacker.uuid, victim.root.uuid, NO_ACCESS, label));
  },
});

const enterHost = defineMatrixAction("enterHost", {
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
const exitHost = defineMatrixAction("exitHost", {
  cost: "minor",
  data: v.string(),
  plan({ hacker }) {
    const { within } = hacker.network();
    const refusals = [...refusalsFor({ outside: !within }, { name: hacker.name }), ...refusalsForLinkLock(hacker)];
    return { data: within?.network?.().master?.uuid ?? "", refusals };
  },
  after({ hacker, data }) {
    const label = phrase("SR6.Matrix.exits", { name: hacker.name });
    return consequenceEffects(setMatrixValue(hacker.uuid, "inside", data, label), loseMatrixEdge(hacker));
  },
});

export const INTRUSION_ACTIONS = [bruteForce, probe, backdoorEntry, enterHost, exitHost, relinquishAccess];
