// Getting into a network, and out again.

import * as v from "valibot";
import { consequenceEffects, mergeEffects, type ActionEffects } from "../../actions/action-effects";
import { refusalsFor } from "../../actions/option-choices";
import type { Consequence } from "../../changes/consequence";
import { NO_ACCESS, NO_BACKDOOR, type AccessLevel, type MatrixAccess } from "../../character/matrix-access";
import { statusLevel } from "../../character/statuses";
import { partIf } from "../../core/breakdown";
import { SECONDS } from "../../core/clock";
import { phrase, type Text } from "../../core/text";
import { timeTaken } from "../../exchange/verdicts";
import { changeAccess, setMatrixValue } from "../changes";
import { loseMatrixEdge } from "../disconnect";
import type { MatrixAction, MatrixContext, TargetResult } from "../matrix-action";
import type { MatrixParticipant } from "../network";
import { HACKING, WILLPOWER_FIREWALL, WILLPOWER_OR_DOUBLE_FIREWALL } from "../pools";
import { rootNetworkOf } from "../visibility";

const DIRECT_ADMIN_BONUS = { dice: 2, rating: 4 };
const BACKDOOR_HOURS = 10;

function gainAccess(
  { hacker, victim }: TargetResult,
  access: AccessLevel,
  origin: MatrixAccess["origin"],
): Consequence {
  const label = phrase("SR6.Matrix.gains", {
    name: hacker.name,
    access: phrase(`SR6.Access.${access}`),
    network: victim.name,
  });
  return changeAccess("access", hacker.uuid, victim.root.uuid, { access, origin, device: victim.root.device }, label);
}

/** Alerts the target's network. It spots the hacker even if they run silent, and a host starts to launch its IC. */
export function alertNetwork({ hacker, victim }: TargetResult): ActionEffects {
  const { uuid, isHost } = victim.root;
  return consequenceEffects(
    changeAccess(
      "alert",
      uuid,
      hacker.uuid ?? "",
      { sight: "found" },
      phrase("SR6.Matrix.alerted", { name: victim.name }),
    ),
    isHost ? [setMatrixValue(uuid, "alerted", true)] : [],
  );
}

export function refusalsForLinkLock({ character, name }: MatrixParticipant): Text[] {
  return refusalsFor({ linkLocked: statusLevel(character, "linkLocked") > 0 }, { name });
}

function refusalsIfAdmin({ access, target }: MatrixContext): Text[] {
  return refusalsFor({ admin: target && access === "admin" }, {});
}

const bruteForce: MatrixAction = {
  id: "bruteForce",
  test: HACKING,
  illegal: true,
  ...WILLPOWER_FIREWALL,
  link: "attack",
  cost: "major",
  aims: ["network"],
  terms: ["way"],
  notAfter: ["matrix.bruteForce"],
  choicesIn: ({ access, target }) => ({
    way: (target && access !== "outsider" ? ["admin"] : ["user", "admin"]).map((value) => ({
      value,
      label: phrase(`SR6.Matrix.for.${value}`),
    })),
  }),
  plan(setting) {
    const { access, options, readings } = setting;
    const wanted = options.way === "admin" || access === "user" ? "admin" : "user";
    const isRush = access === "outsider" && wanted === "admin";
    const label = phrase(`SR6.Matrix.for.${wanted}`);
    const isHarder = isRush || (wanted === "user" && readings.bruteForceBonus === "summary");
    const shield = {
      dice: partIf(label, isHarder ? DIRECT_ADMIN_BONUS.dice : 0),
      rating: partIf(label, isRush ? DIRECT_ADMIN_BONUS.rating : 0),
    };
    return { shield, data: wanted, details: [label], refusals: refusalsIfAdmin(setting) };
  },
  onWin: (strike) =>
    mergeEffects(
      consequenceEffects(gainAccess(strike, strike.data === "admin" ? "admin" : "user", "forced")),
      alertNetwork(strike),
    ),
  onLoss: alertNetwork,
};

/** The net hits of a backdoor, or null if none is open. */
export function backdoorHits({ backdoor, until }: MatrixAccess, now: number): number | null {
  return until > now ? backdoor : null;
}

const ProbeFacts = v.object({ sofar: v.number(), probes: v.number(), hours: v.number(), now: v.number() });

function probeEffects(strike: TargetResult): ActionEffects {
  const { hacker, victim, data, won, netHits, outcome } = strike;
  if (!v.is(ProbeFacts, data)) return {};
  const backdoor = data.sofar + netHits;
  const label = phrase("SR6.Matrix.backdoorMade", { count: backdoor, time: timeTaken("hour", data.hours) });
  const until = data.now + data.hours * SECONDS.hour;
  // If the first roll fails there is no backdoor. `until` is still set, so that the penalty die for repeating the roll
  // expires when a backdoor would have.
  const made = won ? { backdoor, until } : data.probes === 0 ? { backdoor: null, until } : {};
  return mergeEffects(
    consequenceEffects(
      changeAccess(
        "probe",
        hacker.uuid,
        victim.root.uuid,
        { ...made, probes: data.probes + 1 },
        won ? label : undefined,
      ),
    ),
    outcome.glitch !== "none" && alertNetwork(strike),
  );
}

/** Probe is an extended test in which every roll is opposed, so each roll is a card of its own. */
const probe: MatrixAction = {
  id: "probe",
  test: HACKING,
  illegal: true,
  ...WILLPOWER_OR_DOUBLE_FIREWALL,
  link: "sleaze",
  cost: "major",
  aims: ["network"],
  plan({ link, target, now }) {
    const sofar = backdoorHits(link, now);
    const probes = link.until > now ? link.probes : 0;
    const hours = Math.max(1, BACKDOOR_HOURS - (target ? rootNetworkOf(target).character.persona.deviceRating : 0));
    return {
      extra: partIf(phrase("SR6.Part.extended"), -probes),
      details: [phrase("SR6.Detail.interval", { time: timeTaken("minute") })],
      data: { sofar: sofar ?? 0, probes, hours, now } satisfies v.InferOutput<typeof ProbeFacts>,
    };
  },
  onWin: probeEffects,
  onLoss: probeEffects,
};

const backdoorEntry: MatrixAction = {
  id: "backdoorEntry",
  test: HACKING,
  illegal: true,
  ...WILLPOWER_FIREWALL,
  link: "sleaze",
  cost: "major",
  aims: ["network"],
  plan(setting) {
    const hits = backdoorHits(setting.link, setting.now);
    return {
      extra: partIf(phrase("SR6.MatrixAction.probe"), hits ?? 0),
      refusals: refusalsFor({ noBackdoor: setting.target && hits === null }, {}),
    };
  },
  onWin: (strike) => consequenceEffects(gainAccess(strike, "admin", "backdoor")),
  onLoss: ({ hacker, victim }) =>
    consequenceEffects(
      changeAccess("probe", hacker.uuid, victim.root.uuid, NO_BACKDOOR, phrase("SR6.Matrix.backdoorLost")),
    ),
};

const relinquishAccess: MatrixAction = {
  id: "relinquishAccess",
  cost: "minor",
  aims: ["network"],
  plan: ({ link }) => ({ refusals: refusalsFor({ noAccess: link.access === "outsider" }, {}) }),
  onWin: ({ hacker, victim }) =>
    consequenceEffects(
      changeAccess(
        "access",
        hacker.uuid,
        victim.root.uuid,
        NO_ACCESS,
        phrase("SR6.Matrix.relinquishes", { name: hacker.name, network: victim.name }),
      ),
    ),
};

const enterHost: MatrixAction = {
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
  onWin: ({ hacker, victim }) =>
    consequenceEffects(
      setMatrixValue(
        hacker.uuid,
        "inside",
        victim.uuid ?? "",
        phrase("SR6.Matrix.enters", { name: hacker.name, host: victim.name }),
      ),
    ),
};

/** Leaving a nested host puts the hacker in the host around it. */
const exitHost: MatrixAction = {
  id: "exitHost",
  cost: "minor",
  plan({ hacker }) {
    const { within } = hacker.network();
    return {
      data: within?.network?.().master?.uuid ?? "",
      refusals: [...refusalsFor({ outside: !within }, { name: hacker.name }), ...refusalsForLinkLock(hacker)],
    };
  },
  after: ({ hacker, data }) =>
    consequenceEffects(
      setMatrixValue(hacker.uuid, "inside", String(data), phrase("SR6.Matrix.exits", { name: hacker.name })),
      loseMatrixEdge(hacker),
    ),
};

export const INTRUSION_ACTIONS = [bruteForce, probe, backdoorEntry, enterHost, exitHost, relinquishAccess];
