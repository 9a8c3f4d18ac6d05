// Leaving the Matrix, by choice or not: reboots, dumpshock and convergence.

import { causing, noting, together, type Fallout } from "../actions/action-effects";
import { counting, setting, type Consequence } from "../changes/consequence";
import { NO_ACCESS, NO_BACKDOOR } from "../character/matrix-access";
import { isInVR } from "../character/persona";
import { ending, imposing } from "../combat/victim";
import { sum, type Part } from "../core/breakdown";
import { SECONDS } from "../core/clock";
import { phrase, type Text } from "../core/text";
import { edgeChange } from "../edge/boosts";
import type { Declaration } from "../exchange/declaration";
import { leaving } from "../magic/spirits/spirit-services";
import { linking, marking } from "./changes";
import { carrierOf, type Present } from "./persona-snapshot";

export const CONVERGENCE = 40;
export const WARNING = 35;

const DUMPSHOCK = 3;
const MOST_SHOCK_MINUTES = 10;

/** Only someone in VR feels it. */
export function biofeedback(id: string, victim: Present, parts: Part[], label: Text, alwaysStun = false): Fallout {
  const track = victim.mode === "hotSim" && !alwaysStun ? "physical" : "stun";
  const resistance = {
    label,
    attributes: ["willpower" as const],
    extra: victim.filter,
    tags: ["biofeedback"],
    kind: "resistance" as const,
  };
  const named = phrase("SR6.Sheet.named", { name: victim.name, what: label });
  return isInVR(victim)
    ? { threats: [{ id: `${id}-${victim.id}`, party: victim.id, track, value: sum(parts), resistance, label: named }] }
    : {};
}

export function dumpshock(one: Present): Fallout {
  const label = phrase("SR6.Matrix.dumpshock");
  const seconds = (MOST_SHOCK_MINUTES - one.willpower) * SECONDS.minute;
  return together(
    biofeedback("dumpshock", one, [{ label, value: DUMPSHOCK }], label),
    isInVR(one) && seconds > 0 && causing(imposing(`dumpshocked-${one.id}`, one, { status: "dumpshocked", seconds })),
  );
}

/** Only the GM is shown it. */
export function overwatchMoved(one: Present, amount: number): Consequence {
  const total = Math.max(0, one.overwatch + amount);
  const key = total >= WARNING ? "SR6.Matrix.overwatchNear" : "SR6.Matrix.overwatchMoved";
  const label = amount ? phrase(key, { name: one.name, signed: amount, total, limit: CONVERGENCE }) : undefined;
  const change = { type: "count", count: "overwatch", amount, note: "" } as const;
  return { key: `overwatch-${one.uuid}`, uuid: one.uuid, change, label, secret: true };
}

/** The Edge that the Matrix gave does not leave it. */
export function losingEdge(one: Present): Consequence[] {
  const forgotten = counting(`earmark-${one.id}`, one, "matrixEdge", -one.edge, "").map((own) => ({
    ...own,
    label: undefined,
  }));
  return one.edge > 0
    ? [edgeChange(`matrixEdge-${one.id}`, one, -one.edge, phrase("SR6.Matrix.left")), ...forgotten]
    : [];
}

/** `gained` is a network that the same card may have broken into. In a fight it stays offline until the next round ends. */
export function rebooting(one: Present, { round }: Pick<Declaration, "round">, gained: string[] = []): Fallout {
  const { id, uuid, name, device, statuses } = one;
  const cleared = { ...NO_ACCESS, ...NO_BACKDOOR };
  return causing(
    overwatchMoved(one, -one.overwatch),
    marking(uuid, "flagged", false, phrase("SR6.Matrix.reboots", { name })),
    marking(uuid, "inside", ""),
    marking(uuid, "jumpedInto", ""),
    marking(uuid, "mode", "physical"),
    [...new Set([...one.hacked, ...gained])].map((network) => linking("reboot", uuid, network, cleared)),
    one.intruders.map((intruder) => ({ ...linking("reboot", intruder, uuid ?? "", cleared), secret: true })),
    one.crashed.map((program) => setting(`restart-${program}`, program, "crashed", false)),
    ["linkLocked", "scrambled", "disrupted", "jamming"].flatMap((status) =>
      statuses[status] ? [ending(`${status}-${id}`, one, status)] : [],
    ),
    device?.formatted ? [wiping({ ...device, name: carrierOf(one) })] : [],
    round ? [imposing(`rebooting-${id}`, one, { status: "rebooting", rounds: 2 })] : [],
    losingEdge(one),
  );
}

export function wiping({ uuid, name }: { uuid: string; name: Text }): Consequence {
  return marking(uuid, "state", "wiped", phrase("SR6.Sheet.named", { name, what: phrase("SR6.DeviceState.wiped") }));
}

/** Thrown out, as by a bricked device. There is nothing left to be offline. */
export function dumped(one: Present, gained?: string[]): Fallout {
  return together(dumpshock(one), rebooting(one, {}, gained));
}

function converging(one: Present, gained?: string[]): Fallout {
  const { id, uuid, name, kind, device, awake } = one;
  const label = phrase("SR6.Consequence.stunDamage", { name, count: awake });
  const stunned: Consequence = {
    key: `converge-${id}`,
    uuid,
    change: { type: "damage", track: "stun", amount: awake },
    label,
  };
  if (kind === "sprite") return together(noting(phrase("SR6.Matrix.converged", { name })), causing(leaving(one)));
  return together(
    noting(phrase("SR6.Matrix.converged", { name }), phrase("SR6.Matrix.located", { name })),
    device && noting(phrase("SR6.Matrix.bricked", { name: carrierOf(one) })),
    causing(
      device
        ? counting(`converge-${id}`, { ...device, name: carrierOf(one) }, "matrixDamage", device.left, "")
        : kind === "living"
          ? stunned
          : [],
    ),
    dumped(one, gained),
  );
}

/** Overwatch rises, and at its limit convergence follows on the same card. */
export function watching(one: Present, amount: number, gained?: string[]): Fallout {
  if (one.overwatch + amount >= CONVERGENCE) return converging(one, gained);
  return amount ? causing(overwatchMoved(one, amount)) : {};
}
