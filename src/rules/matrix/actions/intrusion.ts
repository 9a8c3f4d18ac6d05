// Getting into a network, and out again.

import * as v from "valibot";
import { causing, together, type Fallout } from "../../actions/action-effects";
import { refusing } from "../../actions/option-choices";
import type { Consequence } from "../../changes/consequence";
import { NO_ACCESS, NO_BACKDOOR, type Access, type Link } from "../../character/matrix-access";
import { levelOf } from "../../character/statuses";
import { partIf } from "../../core/breakdown";
import { SECONDS } from "../../core/clock";
import { phrase, type Text } from "../../core/text";
import { timeTaken } from "../../exchange/verdicts";
import { linking, marking } from "../changes";
import { losingEdge } from "../disconnect";
import type { Deed, Setting, Strike } from "../matrix-action";
import type { Node } from "../network";
import { DOUBLY_WALLED, HACKING, WALLED } from "../pools";
import { rootOf } from "../visibility";

const RUSH = { dice: 2, rating: 4 };
const BACKDOOR_HOURS = 10;

function gaining({ hacker, victim }: Strike, access: Access, origin: Link["origin"]): Consequence {
  const label = phrase("SR6.Matrix.gains", {
    name: hacker.name,
    access: phrase(`SR6.Access.${access}`),
    network: victim.name,
  });
  return linking("access", hacker.uuid, victim.root.uuid, { access, origin, device: victim.root.device }, label);
}

/** The network knows of the hacker, silent or not, and a host starts to launch its IC. */
export function alerting({ hacker, victim }: Strike): Fallout {
  const { uuid, isHost } = victim.root;
  return causing(
    linking("alert", uuid, hacker.uuid ?? "", { sight: "found" }, phrase("SR6.Matrix.alerted", { name: victim.name })),
    isHost ? [marking(uuid, "alerted", true)] : [],
  );
}

export function obstaclesToLeaving({ character, name }: Node): Text[] {
  return refusing({ linkLocked: levelOf(character, "linkLocked") > 0 }, { name });
}

function hasAll({ access, target }: Setting): Text[] {
  return refusing({ admin: target && access === "admin" }, {});
}

const bruteForce: Deed = {
  id: "bruteForce",
  test: HACKING,
  illegal: true,
  ...WALLED,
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
    const shield = { dice: partIf(label, isHarder ? RUSH.dice : 0), rating: partIf(label, isRush ? RUSH.rating : 0) };
    return { shield, data: wanted, details: [label], refusals: hasAll(setting) };
  },
  onWin: (strike) =>
    together(causing(gaining(strike, strike.data === "admin" ? "admin" : "user", "forced")), alerting(strike)),
  onLoss: alerting,
};

/** The net hits of a backdoor that is still open. */
export function backdoorIn({ backdoor, until }: Link, now: number): number | null {
  return until > now ? backdoor : null;
}

const Probing = v.object({ sofar: v.number(), probes: v.number(), hours: v.number(), now: v.number() });

function probed(strike: Strike): Fallout {
  const { hacker, victim, data, won, netHits, outcome } = strike;
  if (!v.is(Probing, data)) return {};
  const backdoor = data.sofar + netHits;
  const label = phrase("SR6.Matrix.backdoorMade", { count: backdoor, time: timeTaken("hour", data.hours) });
  const until = data.now + data.hours * SECONDS.hour;
  // A first roll that fails leaves no backdoor, and its lost die lapses as one would.
  const made = won ? { backdoor, until } : data.probes === 0 ? { backdoor: null, until } : {};
  return together(
    causing(
      linking("probe", hacker.uuid, victim.root.uuid, { ...made, probes: data.probes + 1 }, won ? label : undefined),
    ),
    outcome.glitch !== "none" && alerting(strike),
  );
}

/** Each roll of the extended test is opposed, and so is a card of its own. */
const probe: Deed = {
  id: "probe",
  test: HACKING,
  illegal: true,
  ...DOUBLY_WALLED,
  link: "sleaze",
  cost: "major",
  aims: ["network"],
  plan({ link, target, now }) {
    const sofar = backdoorIn(link, now);
    const probes = link.until > now ? link.probes : 0;
    const hours = Math.max(1, BACKDOOR_HOURS - (target ? rootOf(target).character.persona.deviceRating : 0));
    return {
      extra: partIf(phrase("SR6.Part.extended"), -probes),
      details: [phrase("SR6.Detail.interval", { time: timeTaken("minute") })],
      data: { sofar: sofar ?? 0, probes, hours, now } satisfies v.InferOutput<typeof Probing>,
    };
  },
  onWin: probed,
  onLoss: probed,
};

const backdoorEntry: Deed = {
  id: "backdoorEntry",
  test: HACKING,
  illegal: true,
  ...WALLED,
  link: "sleaze",
  cost: "major",
  aims: ["network"],
  plan(setting) {
    const hits = backdoorIn(setting.link, setting.now);
    return {
      extra: partIf(phrase("SR6.MatrixAction.probe"), hits ?? 0),
      refusals: refusing({ noBackdoor: setting.target && hits === null }, {}),
    };
  },
  onWin: (strike) => causing(gaining(strike, "admin", "backdoor")),
  onLoss: ({ hacker, victim }) =>
    causing(linking("probe", hacker.uuid, victim.root.uuid, NO_BACKDOOR, phrase("SR6.Matrix.backdoorLost"))),
};

const relinquishAccess: Deed = {
  id: "relinquishAccess",
  cost: "minor",
  aims: ["network"],
  plan: ({ link }) => ({ refusals: refusing({ noAccess: link.access === "outsider" }, {}) }),
  onWin: ({ hacker, victim }) =>
    causing(
      linking(
        "access",
        hacker.uuid,
        victim.root.uuid,
        NO_ACCESS,
        phrase("SR6.Matrix.relinquishes", { name: hacker.name, network: victim.name }),
      ),
    ),
};

const enterHost: Deed = {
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
    const refusals = [...refusing(reasons, { name: target?.name ?? "" }), ...obstaclesToLeaving(hacker)];
    return { access: host?.entry, refusals };
  },
  onWin: ({ hacker, victim }) =>
    causing(
      marking(
        hacker.uuid,
        "inside",
        victim.uuid ?? "",
        phrase("SR6.Matrix.enters", { name: hacker.name, host: victim.name }),
      ),
    ),
};

/** An inner host is left for the one around it. */
const exitHost: Deed = {
  id: "exitHost",
  cost: "minor",
  plan({ hacker }) {
    const { within } = hacker.network();
    return {
      data: within?.network?.().master?.uuid ?? "",
      refusals: [...refusing({ outside: !within }, { name: hacker.name }), ...obstaclesToLeaving(hacker)],
    };
  },
  after: ({ hacker, data }) =>
    causing(
      marking(hacker.uuid, "inside", String(data), phrase("SR6.Matrix.exits", { name: hacker.name })),
      losingEdge(hacker),
    ),
};

export const INTRUSION = [bruteForce, probe, backdoorEntry, enterHost, exitHost, relinquishAccess];
