// Leaving the Matrix, by choice or not: reboots, dumpshock and convergence.

import { consequenceEffects, mergeEffects, type ActionEffects } from "../actions/action-effects";
import { addStatus, changeCount, inflictBoxes, removeStatus, type Consequence } from "../changes/consequence";
import { NO_ACCESS, NO_BACKDOOR } from "../character/matrix-access";
import { isInVR } from "../character/persona";
import type { Test } from "../character/test";
import { sum, type Part } from "../core/breakdown";
import { SECONDS } from "../core/clock";
import { captioned, phrase, type Text } from "../core/text";
import { edgeChange } from "../edge/points";
import { markDeparted } from "../magic/spirits/spirit-services";
import { changeAccess, setCrashed, setDeviceState, setMatrixValue } from "./changes";
import { ENDED_BY_REBOOT, personaDeviceName, type PersonaOnCard } from "./persona-snapshot";

export const CONVERGENCE = 40;
export const OVERWATCH_WARNING = 35;

const DUMPSHOCK = 3;
const MOST_SHOCK_MINUTES = 10;

/** Deals biofeedback damage, which affects only a user in VR. With `stun`, it is Stun even in hot-sim. */
export function biofeedback(key: string, one: PersonaOnCard, parts: Part[], label: Text, stun = false): ActionEffects {
  if (!isInVR(one)) return {};
  const { id, name, mode, filter: extra } = one;
  const track = mode === "hotSim" && !stun ? "physical" : "stun";
  const resistance: Test = { label, attributes: ["willpower"], extra, tags: ["biofeedback"], kind: "resistance" };
  const named = captioned(name, label);
  return { threats: [{ id: `${key}-${id}`, party: id, track, value: sum(parts), resistance, label: named }] };
}

export function dumpshock(one: PersonaOnCard): ActionEffects {
  const label = phrase("SR6.Matrix.dumpshock");
  const seconds = (MOST_SHOCK_MINUTES - one.willpower) * SECONDS.minute;
  const dazed = addStatus(`dumpshocked-${one.id}`, one, { status: "dumpshocked", seconds });
  const shock = biofeedback("dumpshock", one, [{ label, value: DUMPSHOCK }], label);
  return mergeEffects(shock, isInVR(one) && seconds > 0 && consequenceEffects(dazed));
}

/** Changes an Overwatch Score. Only the GM sees the change. */
export function changeOverwatch(one: PersonaOnCard, amount: number): Consequence {
  const total = Math.max(0, one.overwatch + amount);
  const key = total >= OVERWATCH_WARNING ? "SR6.Matrix.overwatchNear" : "SR6.Matrix.overwatchMoved";
  const label = amount ? phrase(key, { name: one.name, signed: amount, total, limit: CONVERGENCE }) : undefined;
  const change = { type: "count", count: "overwatch", amount, note: "" } as const;
  return { key: `overwatch-${one.uuid}`, uuid: one.uuid, change, label, secret: true };
}

/** Removes the Edge gained in the Matrix, which is lost on leaving it. */
export function loseMatrixEdge(one: PersonaOnCard): Consequence[] {
  if (one.edge <= 0) return [];
  const forgotten = changeCount(`earmark-${one.id}`, one, "matrixEdge", -one.edge, "");
  const lost = edgeChange(`matrixEdge-${one.id}`, one, -one.edge, phrase("SR6.Matrix.left"));
  return [lost, ...forgotten.map((own) => ({ ...own, label: undefined }))];
}

/**
 * Reboots a persona. `gained` lists the networks that the same card may have broken into, so that their access is cleared
 * too. In a fight, the persona stays offline until the end of the next round.
 */
export function rebootPersona(one: PersonaOnCard, round?: string, gained: string[] = []): ActionEffects {
  const { id, uuid, name, device, statuses } = one;
  const cleared = { ...NO_ACCESS, ...NO_BACKDOOR };
  return consequenceEffects(
    changeOverwatch(one, -one.overwatch),
    setMatrixValue(uuid, "flagged", false, phrase("SR6.Matrix.reboots", { name })),
    setMatrixValue(uuid, "inside", ""),
    setMatrixValue(uuid, "jumpedInto", ""),
    setMatrixValue(uuid, "mode", "physical"),
    [...new Set([...one.hacked, ...gained])].map((network) => changeAccess("reboot", uuid, network, cleared)),
    one.intruders.map((intruder) => ({ ...changeAccess("reboot", intruder, uuid ?? "", cleared), secret: true })),
    one.crashed.map((program) => setCrashed(`restart-${program}`, program, "crashed", false)),
    ENDED_BY_REBOOT.flatMap((status) => (statuses[status] ? [removeStatus(`${status}-${id}`, one, status)] : [])),
    device?.formatted ? [setDeviceState({ ...device, name: personaDeviceName(one) }, "wiped")] : [],
    round ? [addStatus(`rebooting-${id}`, one, { status: "rebooting", rounds: 2 })] : [],
    loseMatrixEdge(one),
  );
}

/** Forces a persona out with dumpshock, as when its device is bricked. With no device left, it gets no rebooting status. */
export function dumpFromMatrix(one: PersonaOnCard, gained?: string[]): ActionEffects {
  return mergeEffects(dumpshock(one), rebootPersona(one, undefined, gained));
}

function convergenceEffects(one: PersonaOnCard, gained?: string[]): ActionEffects {
  const { id, name, kind, awake } = one;
  const converged = phrase("SR6.Matrix.converged", { name });
  if (kind === "sprite") return { notes: [converged], consequences: [markDeparted(one)] };
  const key = `converge-${id}`;
  const device = one.device && { ...one.device, name: personaDeviceName(one) };
  const notes = [converged, phrase("SR6.Matrix.located", { name })];
  if (device) notes.push(phrase("SR6.Matrix.bricked", { name: device.name }));
  const consequences = device ? changeCount(key, device, "matrixDamage", device.left, "") : [];
  if (!device && kind === "living") consequences.push(inflictBoxes(key, one, "stun", awake));
  return mergeEffects({ notes, consequences }, dumpFromMatrix(one, gained));
}

/** Raises an Overwatch Score. If the score reaches its limit, convergence follows on the same card. */
export function raiseOverwatch(one: PersonaOnCard, amount: number, gained?: string[]): ActionEffects {
  if (one.overwatch + amount >= CONVERGENCE) return convergenceEffects(one, gained);
  return amount ? consequenceEffects(changeOverwatch(one, amount)) : {};
}
