// Controlling other people's devices, and repairing one's own.

import * as v from "valibot";
import { defineAction, type ActionContext } from "../../actions/action";
import { consequenceEffects, mergeEffects, noteEffects, type ActionEffects } from "../../actions/action-effects";
import { checkboxOption, chosenOrFirst, PROMINENT, selectOption, toOptionChoices } from "../../actions/options";
import { planRepair } from "../../actions/test-actions";
import { changeCount, changeStock, type Consequence } from "../../changes/consequence";
import { ICONS } from "../../character/nature";
import { traitTest } from "../../character/test";
import { detonationId } from "../../combat/explosive";
import { sum } from "../../core/breakdown";
import { SECONDS_A_ROUND } from "../../core/clock";
import { captioned, phrase, refusalsFor, type Text } from "../../core/text";
import { resistibleDamage } from "../../damage/victim";
import { Icon } from "../../items/icon";
import { registerResolver } from "../../registry";
import {
  giveOrder,
  isOnConsoleOf,
  refusalsForControl,
  refusalsForJumpingIn,
  refusalsForOrder,
  takeControl,
} from "../../vehicles/take-control";
import { setDeviceState, setMatrixValue } from "../changes";
import { rebootPersona } from "../disconnect";
import { defineMatrixAction, MATRIX_OPTIONS, matrixActionNamed, NOTE, type MatrixContext } from "../matrix-action";
import { requireMatrixParticipant } from "../network";
import { personaDeviceName, type PersonaOnCard } from "../persona-snapshot";
import { COMPUTER, DEVICE_DEFENSE, HACKING, PROCESSING_FIREWALL, WILLPOWER_FIREWALL } from "../pools";
import { refusalsForLinkLock } from "./intrusion";
import { noteOnlyEffect } from "./perception";

export function setIconNote({ uuid, name }: Icon, note: string | undefined): Consequence[] {
  return note ? [setMatrixValue(uuid, "note", note, captioned(name, note))] : [];
}

/** A stopped grenade's blast gets a card of its own, because those caught in it must not read the hacker's card. */
function stopDevice(victim: PersonaOnCard, icon: Icon, state: "stopped" | "shutDown"): ActionEffects {
  const { uuid, name, kind, loaded = 0, blast } = icon;
  if (state === "stopped" && kind === "gun") {
    const label = phrase("SR6.Matrix.ejected", { name });
    return consequenceEffects({ key: "eject", uuid, change: { type: "ammo", amount: -loaded }, label });
  }
  if (state === "stopped" && blast) {
    const value = sum([{ label: phrase("SR6.Band.groundZero"), value: blast.value }]);
    return {
      threats: blast.value > 0 ? [resistibleDamage(`blast-${victim.id}`, victim.id, value, blast.track)] : [],
      consequences: [changeStock("spent", uuid, -1)],
      notes: [phrase("SR6.Matrix.detonated", { name, radius: blast.radius })],
    };
  }
  if (state === "stopped" && kind === "grenade") {
    const label = phrase("SR6.Attack.detonate", { name });
    const detonation = { label, action: detonationId(icon), options: {}, party: victim.id };
    return { consequences: [setDeviceState(icon, "triggered")], sequels: [detonation] };
  }
  const notes = kind === "eyes" ? [phrase("SR6.Matrix.blinded", { name: victim.name })] : [];
  return { consequences: [setDeviceState(icon, state)], notes };
}

/** The data of an action whose target is a whole vehicle. */
const AtVehicle = v.optional(v.literal("vehicle"));

/** Skips the test for the device's owner, and for anyone who has the owner's permission. */
function untestedIfOwn({ isOwn, hacker, target }: MatrixContext, permitted = false): { test?: null } {
  return isOwn || permitted || target?.character.vehicle?.owner === hacker.uuid ? { test: null } : {};
}

/** If the target is a whole vehicle, Control Device takes remote control of it. */
export const controlDevice = defineMatrixAction("controlDevice", {
  test: COMPUTER,
  ...WILLPOWER_FIREWALL,
  aims: ["device", "vehicle"],
  options: { way: selectOption("SR6.Option.deviceCommand", PROMINENT), ...NOTE },
  choicesIn({ icon, target }) {
    if (!icon && target?.character.vehicle) return { way: [], note: [] };
    const ways = icon?.kind === "device" ? ["use", "stop", "shutDown"] : ["stop", "use", "shutDown"];
    const labelOf = (way: string): Text => phrase(`SR6.Control.${way === "stop" ? (icon?.kind ?? "device") : way}`);
    return { way: ways.map((value) => ({ value, label: labelOf(value) })) };
  },
  plan(context) {
    const { target, icon, options } = context;
    const { vehicle } = target?.character ?? {};
    const isRigged = vehicle?.mode === "jumpedIn";
    return {
      access: options.way === "shutDown" ? "admin" : "user",
      ...(!icon && vehicle && untestedIfOwn(context)),
      refusals: target && isRigged ? refusalsForControl(target, context.hacker, "remote") : [],
    };
  },
  onWin({ victim, hacker, options }) {
    const { icon } = victim;
    const { way = icon?.kind === "device" ? "use" : "stop", note, cable } = options;
    if (!icon) return consequenceEffects(takeControl(victim, hacker, "remote", cable));
    if (way !== "use") return stopDevice(victim, icon, way === "stop" ? "stopped" : "shutDown");
    const notes = [phrase("SR6.Matrix.controls", { name: hacker.name, icon: icon.name })];
    return { notes, consequences: setIconNote(icon, note) };
  },
});

const spoofCommand = defineMatrixAction("spoofCommand", {
  test: HACKING,
  illegal: true,
  ...PROCESSING_FIREWALL,
  aims: ["network", "device"],
  options: NOTE,
  data: AtVehicle,
  plan({ target, icon }) {
    if (icon || !target?.character.vehicle) return {};
    return { pools: { against: ["pilot", "firewall"] }, data: "vehicle" as const, refusals: refusalsForOrder(target) };
  },
  onWin: (result) =>
    mergeEffects(
      noteOnlyEffect("SR6.Matrix.spoofs")(result),
      !!result.options.note && noteEffects(result.options.note),
      result.data === "vehicle" && consequenceEffects(giveOrder(result.victim, "spoofed", result.options.note)),
    ),
});

const AT_DEVICE = { test: COMPUTER, ...DEVICE_DEFENSE, aims: ["network", "device"] } as const;

function isDeviceless({ target, icon }: MatrixContext): boolean {
  return !!target && !icon && target.character.persona.kind !== "device";
}

const formatDevice = defineMatrixAction("formatDevice", {
  ...AT_DEVICE,
  access: "admin",
  plan: (context) => ({ refusals: refusalsFor({ noDevice: isDeviceless(context) }) }),
  onWin({ victim }) {
    const formatted = victim.icon ?? (victim.device && { ...victim.device, name: personaDeviceName(victim) });
    return consequenceEffects(formatted ? setDeviceState(formatted, "formatted") : []);
  },
});

/** Outside a fight, a device reboots at once: the few seconds that it takes are ignored. */
const rebootDevice = defineMatrixAction("rebootDevice", {
  ...AT_DEVICE,
  access: "admin",
  ownToo: true,
  local: true,
  /** The time at which the device is back. */
  data: v.number(),
  plan(context) {
    const { target, icon, now } = context;
    const isPersona = !!target && (!icon || icon.id === target.character.persona.devices[0]);
    const isLiving = context.isOwn && target?.character.persona.kind !== "host";
    const refusals = refusalsFor({ noDevice: isDeviceless(context) && !isLiving });
    if (isPersona) refusals.push(...refusalsForLinkLock(target));
    return { ...untestedIfOwn(context), data: now + 2 * SECONDS_A_ROUND, refusals };
  },
  onWin({ victim, declaration, data }) {
    const { icon, device } = victim;
    if (!icon || icon.id === device?.id) return rebootPersona(victim, declaration.round);
    if (icon.state === "formatted") return consequenceEffects(setDeviceState(icon, "wiped"));
    if (!declaration.round) return consequenceEffects(setDeviceState(icon, ""));
    return consequenceEffects(setDeviceState(icon, "rebooting"), setMatrixValue(icon.uuid, "until", data));
  },
});

/** Jumping into a vehicle or a turret takes control of it. For any other device, the GM handles what follows. */
const jumpIn = defineMatrixAction("jumpIntoRiggedDevice", {
  ...AT_DEVICE,
  access: "user",
  options: { permitted: checkboxOption("SR6.Dialog.permitted", PROMINENT) },
  data: AtVehicle,
  plan(context) {
    const { hacker, icon } = context;
    const vehicle = icon ? undefined : context.target?.character.vehicle && context.target;
    const from = hacker.network().jumpedInto;
    return {
      ...untestedIfOwn(context, context.options.permitted),
      data: vehicle && ("vehicle" as const),
      cost: from && vehicle && [from, vehicle].every((one) => isOnConsoleOf(hacker, one)) ? "minor" : "major",
      refusals: refusalsForJumpingIn(hacker, vehicle),
    };
  },
  onWin: (result) =>
    result.data === "vehicle"
      ? consequenceEffects(takeControl(result.victim, result.hacker, "jumpedIn", result.options.cable))
      : noteOnlyEffect("SR6.Matrix.jumps")(result),
});

export const DEVICE_ACTIONS = [controlDevice, spoofCommand, formatDevice, rebootDevice, jumpIn];

function iconsWhere({ actor, targets }: ActionContext, holds: (icon: Icon) => boolean): Icon[] {
  const { network } = requireMatrixParticipant(targets[0] ?? actor);
  return network().icons.filter(holds);
}

export function isSwitchedOff({ state }: Icon): boolean {
  return state === "stopped" || state === "shutDown" || state === "rebooting";
}

export function needsRepair({ damage, state }: Icon): boolean {
  return state !== "ruined" && (damage > 0 || state === "wiped" || state === "formatted");
}

/** Switching a device on is done by hand, so it needs no persona. */
export const switchOnAction = defineAction({
  ...matrixActionNamed("switchOn", "device"),
  by: ICONS,
  options: { icon: MATRIX_OPTIONS.icon },
  cost: "minor",
  choicesIn: (context) => ({ icon: toOptionChoices(iconsWhere(context, isSwitchedOff)) }),
  plan(context) {
    const icon = chosenOrFirst(iconsWhere(context, isSwitchedOff), context.options.icon, "SR6.Cannot.nothingOff");
    return { costs: [setDeviceState(icon, "")] };
  },
});

const repairResolver = registerResolver("repairing", Icon, {
  consequences({ facts: icon }, { success, glitch }) {
    if (glitch === "critical") return [setDeviceState(icon, "ruined")];
    return success ? [...changeCount("mended", icon, "matrixDamage", -icon.damage, ""), setDeviceState(icon, "")] : [];
  },
});

export const repairDeviceAction = defineAction({
  ...matrixActionNamed("repair", "device"),
  test: traitTest(["engineering", "logic"]),
  options: { icon: MATRIX_OPTIONS.icon },
  choicesIn: (context) => ({ icon: toOptionChoices(iconsWhere(context, needsRepair)) }),
  plan(context) {
    const icon = chosenOrFirst(iconsWhere(context, needsRepair), context.options.icon, "SR6.Cannot.nothingBroken");
    const threshold = Math.max(1, icon.damage, icon.state ? icon.rating : 0);
    return { ...planRepair(icon.name, threshold, "SR6.Matrix.needsKit"), resolver: repairResolver(icon) };
  },
});
