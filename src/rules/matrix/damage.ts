// Matrix damage, its side effects, and fading.

import type { Action } from "../actions/action";
import { consequenceEffects, mergeEffects, type ActionEffects, type ResolutionState } from "../actions/action-effects";
import { addStatus, removeStatus, type Consequence } from "../changes/consequence";
import type { Attribute } from "../character/attributes";
import { NATURES } from "../character/nature";
import { isInVR, matrixBoxes, matrixLabel } from "../character/persona";
import type { Test } from "../character/test";
import { sum, totalOf, type Part } from "../core/breakdown";
import { confidential, phrase } from "../core/text";
import type { Declaration } from "../exchange/declaration";
import type { IncomingDamage } from "../exchange/report";
import type { Icon } from "../items/icon";
import { biofeedback, dumpFromMatrix } from "./disconnect";
import { matrixActionNamed } from "./matrix-action";
import { personaDeviceName, type PersonaOnCard } from "./persona-snapshot";

/** The target of Matrix damage: the device in `icon`, or the persona if there is no `icon`. */
type DamagedPersona = PersonaOnCard & { icon?: Icon; firewall?: number };

interface MatrixDamage {
  id?: string;
  parts: Part[];
  /** Replaces the Firewall resistance test. Null means that the damage is not resisted. */
  resistance?: Test | null;
  /** The attacker, whose programs add effects to the damage. */
  by?: PersonaOnCard;
}

export function matrixResistanceTest(extra: Part[], attributes: Test["attributes"] = []): Test {
  return { label: phrase("SR6.Matrix.resistance"), attributes, extra, tags: ["matrixDamage"], kind: "resistance" };
}

/** Link-locks a persona. `sustainer` is the UUID of an attacker whose Lockdown program holds the lock for as long as it runs. */
export function applyLinkLock(victim: DamagedPersona, by: PersonaOnCard, sustainer?: string): Consequence[] {
  if (victim.icon || (victim.kind !== "device" && victim.kind !== "living")) return [];
  const cause = typeof by.name === "string" ? by.name : "?";
  const lock = { status: "linkLocked", cause, level: Math.max(1, by.grip), ...(sustainer && { sustainer }) };
  return [addStatus(`lock-${victim.id}`, victim, lock)];
}

export function hasMonitor({ icon, kind }: Pick<DamagedPersona, "icon" | "kind">): boolean {
  return icon ? icon.kind !== "file" : kind !== "host" && kind !== "none";
}

/** Deals Matrix damage to a device's condition monitor, or if there is no device to the target's own Stun or Physical. */
export function dealMatrixDamage(state: ResolutionState, victim: DamagedPersona, damage: MatrixDamage): ActionEffects {
  if (!hasMonitor(victim)) return {};
  const { injuryFrom, declaration } = state;
  const { id: name = "matrix", parts, resistance, by } = damage;
  const { icon } = victim;
  const device = icon ? { uuid: icon.uuid, left: matrixBoxes(icon.rating) - icon.damage } : victim.device;
  const burns = victim.mode === "hotSim" && declaration.readings.livingPersonaDamage === "summary";
  const track: IncomingDamage["track"] = !device && victim.kind === "living" && !burns ? "stun" : "physical";
  const isPersona = !icon || icon.id === victim.device?.id;
  const struck = icon?.name ?? personaDeviceName(victim);
  const label = phrase("SR6.Matrix.damageValue", { name: struck });
  const bodiless = victim.kind === "sprite" || victim.kind === "ic";
  const common = { party: victim.id, track, label, bodiless, device: device && { uuid: device.uuid, name: struck } };
  const id = `${name}-${victim.id}`;
  const firewall = { label: matrixLabel("firewall"), value: victim.firewall ?? victim.attributes.firewall };
  const resisted = resistance === undefined ? matrixResistanceTest([firewall]) : resistance;
  const boxes = injuryFrom(id)?.boxes ?? 0;
  const isFrail = isPersona && boxes > 0 && totalOf(victim.frailty) > 0;
  const frailty = victim.frailty.map((part) => ({ ...part, label: confidential(victim, part.label, label) }));
  const isBricked = !!device && boxes > 0 && boxes + (isFrail ? totalOf(victim.frailty) : 0) >= device.left;
  const payload = (isPersona && by?.payload) || [];
  const locks = payload.includes("lockdown") && boxes > 0 && !isBricked;
  const feeds = isInVR(victim) && (payload.includes("biofeedback") || payload.includes("blackout"));
  const extra = { ...common, id: `frail-${id}`, value: sum(frailty), resistance: null, label: frailty[0]?.label };
  return mergeEffects(
    { threats: [{ ...common, id, value: sum(parts), resistance: resisted }] },
    isFrail && { threats: [extra] },
    feeds && biofeedback("feedback", victim, parts, phrase("SR6.Target.biofeedback"), !payload.includes("biofeedback")),
    by && locks && consequenceEffects(applyLinkLock(victim, by, by.uuid ?? undefined)),
    isBricked && { notes: [phrase("SR6.Matrix.bricked", { name: struck })] },
    isBricked && isPersona && dumpFromMatrix(victim),
  );
}

/** Lowers a Matrix attribute through a status. The points are added to any level that the status already has. */
export function lowerMatrixAttribute(victim: PersonaOnCard, status: string, points: number): Consequence[] {
  const level = (victim.statuses[status] ?? 0) + points;
  return points > 0 ? [addStatus(`${status}-${victim.id}`, victim, { status, level })] : [];
}

/**
 * Deals fading, which like drain heals only with rest. Fading is Physical if its value exceeds Resonance. With the `book`
 * rule variant, the damage left after resistance is compared instead.
 */
export function fadingEffects(card: Declaration, resonance: number, fade: Part, pool: Attribute[]): ActionEffects {
  const { actor, readings } = card;
  const value = sum([fade], { min: 0 });
  const byWhatIsLeft = readings.physicalFading === "book";
  const threat: IncomingDamage = {
    id: `fading-${actor.id}`,
    party: actor.id,
    value,
    label: phrase("SR6.Matrix.fadingOn", { name: actor.name }),
    track: !byWhatIsLeft && value.total > resonance ? "physical" : "stun",
    resistance: { label: phrase("SR6.Matrix.fading"), attributes: pool, tags: ["test.fading"], kind: "resistance" },
    drain: { stunUpTo: byWhatIsLeft ? resonance : Infinity },
  };
  return { threats: value.total > 0 ? [threat] : [] };
}

/** Ends the link-lock that `sustainer` held with Lockdown. No user can choose this action, so it is in no list of actions. */
export function endLockdownAction(sustainer: string): Action {
  const change = { type: "end", status: "linkLocked", sustainer } as const;
  return {
    ...matrixActionNamed("endOfLockdown", "device"),
    by: NATURES,
    whileHelpless: true,
    plan: ({ actor }) => ({ costs: [{ ...removeStatus("unlock", actor, "linkLocked"), change }] }),
  };
}
