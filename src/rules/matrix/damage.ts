// Matrix damage, and what comes with it.

import { causing, noting, together, type Fallout, type Unfolding } from "../actions/action-effects";
import type { Consequence } from "../changes/consequence";
import { isInVR, matrixBoxes, matrixLabel } from "../character/persona";
import type { Test } from "../character/test";
import { imposing } from "../combat/victim";
import { sum, totalOf, type Part } from "../core/breakdown";
import { confidential, phrase } from "../core/text";
import type { Threat } from "../exchange/report";
import { biofeedback, dumped } from "./disconnect";
import type { Icon } from "./network";
import { carrierOf, type Present } from "./persona-snapshot";

/** Someone as they are harmed: in a device of theirs, or with no `icon` in their persona. */
export type Harmed = Present & { icon?: Icon; firewall?: number };

interface Blow {
  id?: string;
  parts: Part[];
  /** In place of Firewall. Null is none. */
  resistance?: Test | null;
  /** The attacker, whose programs add to it. */
  by?: Present;
}

export function resisting(extra: Part[], attributes: Test["attributes"] = []): Test {
  return { label: phrase("SR6.Matrix.resistance"), attributes, extra, tags: ["matrixDamage"], kind: "resistance" };
}

/** `sustainer` is the UUID of the one whose Lockdown it lasts no longer than. */
export function linkLocking(victim: Harmed, { name, grip }: Present, sustainer?: string): Consequence[] {
  const cause = typeof name === "string" ? name : "?";
  const canHold = !victim.icon && (victim.kind === "device" || victim.kind === "living");
  return canHold
    ? [
        imposing(`lock-${victim.id}`, victim, {
          status: "linkLocked",
          cause,
          level: Math.max(1, grip),
          ...(sustainer && { sustainer }),
        }),
      ]
    : [];
}

/** Where its boxes go. */
function monitorOf(
  { icon, device, kind, mode }: Harmed,
  { declaration }: Unfolding,
): Pick<Threat, "track"> & { device?: NonNullable<Present["device"]> | (Icon & { left: number }) } {
  const hit = icon ? { ...icon, left: matrixBoxes(icon.rating) - icon.damage } : device;
  const burns = mode === "hotSim" && declaration.readings.livingPersonaDamage === "summary";
  return { track: !hit && kind === "living" && !burns ? "stun" : "physical", device: hit };
}

export function hasMonitor({ icon, kind }: Pick<Harmed, "icon" | "kind">): boolean {
  return icon ? icon.kind !== "file" : kind !== "host" && kind !== "none";
}

export function damaging(
  unfolding: Unfolding,
  victim: Harmed,
  { id: name = "matrix", parts, resistance, by }: Blow,
): Fallout {
  if (!hasMonitor(victim)) return {};
  const { injuryFrom } = unfolding;
  const { track, device } = monitorOf(victim, unfolding);
  const isPersona = !victim.icon || victim.icon.id === victim.device?.id;
  const struck = victim.icon?.name ?? carrierOf(victim);
  const label = phrase("SR6.Matrix.damageValue", { name: struck });
  const bodiless = victim.kind === "sprite" || victim.kind === "ic";
  const common = { party: victim.id, track, label, bodiless, device: device && { uuid: device.uuid, name: struck } };
  const id = `${name}-${victim.id}`;
  const firewall = { label: matrixLabel("firewall"), value: victim.firewall ?? victim.attributes.firewall };
  const blow = {
    ...common,
    id,
    value: sum(parts),
    resistance: resistance === undefined ? resisting([firewall]) : resistance,
  };
  const boxes = injuryFrom(id)?.boxes ?? 0;
  const isFrail = isPersona && boxes > 0 && totalOf(victim.frailty) > 0;
  const frailty = victim.frailty.map((part) => ({ ...part, label: confidential(victim, part.label, label) }));
  const isBricked = !!device && boxes > 0 && boxes + (isFrail ? totalOf(victim.frailty) : 0) >= device.left;
  const payload = (isPersona && by?.payload) || [];
  const feeds = isInVR(victim) && (payload.includes("biofeedback") || payload.includes("blackout"));
  return together(
    { threats: [blow] },
    isFrail && {
      threats: [{ ...common, id: `frail-${id}`, value: sum(frailty), resistance: null, label: frailty[0]?.label }],
    },
    feeds && biofeedback("feedback", victim, parts, phrase("SR6.Target.biofeedback"), !payload.includes("biofeedback")),
    by &&
      payload.includes("lockdown") &&
      boxes > 0 &&
      !isBricked &&
      causing(linkLocking(victim, by, by.uuid ?? undefined)),
    isBricked && noting(phrase("SR6.Matrix.bricked", { name: struck })),
    isBricked && isPersona && dumped(victim),
  );
}

/** Lowers a Matrix attribute, by a status that adds to what is there. */
export function lowering(victim: Present, status: string, points: number): Consequence[] {
  const level = (victim.statuses[status] ?? 0) + points;
  return points > 0 ? [imposing(`${status}-${victim.id}`, victim, { status, level })] : [];
}
