// Controlling other people's devices, and repairing one's own.

import * as v from "valibot";
import type { Action, ActionContext, OutcomeResolver } from "../../actions/action";
import { consequenceEffects, mergeEffects, noteEffects, type ActionEffects } from "../../actions/action-effects";
import { chosenOrFirst, refusalsFor, toOptionChoices } from "../../actions/option-choices";
import { changeCount, type Consequence } from "../../changes/consequence";
import { ICONS, NO_NATURES } from "../../character/nature";
import { traitTest } from "../../character/test";
import { detonationId } from "../../combat/explosive";
import { resistibleDamage } from "../../combat/victim";
import { sum } from "../../core/breakdown";
import { SECONDS_A_ROUND } from "../../core/clock";
import { phrase, type Text } from "../../core/text";
import { timeTaken } from "../../exchange/verdicts";
import {
  giveOrder,
  isOnConsoleOf,
  refusalsForControl,
  refusalsForJumpingIn,
  refusalsForOrder,
  takeControl,
} from "../../vehicles/take-control";
import { setMatrixValue } from "../changes";
import { rebootPersona, wipeDevice } from "../disconnect";
import type { MatrixAction, MatrixContext, TargetResult } from "../matrix-action";
import { Icon, requireMatrixParticipant, type DEVICE_STATES } from "../network";
import { personaDeviceName } from "../persona-snapshot";
import { COMPUTER, HACKING, PROCESSING_FIREWALL, WILLPOWER_FIREWALL, WILLPOWER_OR_DOUBLE_FIREWALL } from "../pools";
import { refusalsForLinkLock } from "./intrusion";
import { noteOnlyEffect } from "./perception";

function setDeviceState(
  { uuid, name }: { uuid: string; name: Text },
  state: (typeof DEVICE_STATES)[number],
): Consequence {
  return setMatrixValue(
    uuid,
    "state",
    state,
    phrase("SR6.Sheet.named", { name, what: phrase(`SR6.DeviceState.${state || "working"}`) }),
  );
}

export function setIconNote({ uuid, name }: Icon, note: string | undefined): Consequence[] {
  return note ? [setMatrixValue(uuid, "note", note, phrase("SR6.Sheet.named", { name, what: note }))] : [];
}

/**
 * Stops or shuts down a device. A grenade's blast gets a card of its own, because those caught in it must not read the
 * hacker's card.
 */
function stopDevice({ victim }: TargetResult, icon: Icon, state: "stopped" | "shutDown"): ActionEffects {
  const { uuid, name, kind, loaded = 0, blast } = icon;
  if (state === "stopped" && kind === "gun")
    return consequenceEffects({
      key: "eject",
      uuid,
      change: { type: "ammo", amount: -loaded },
      label: phrase("SR6.Matrix.ejected", { name }),
    });
  if (state === "stopped" && blast) {
    const value = sum([{ label: phrase("SR6.Band.groundZero"), value: blast.value }]);
    return {
      threats: blast.value > 0 ? [resistibleDamage(`blast-${victim.id}`, victim.id, value, blast.track)] : [],
      consequences: [{ key: "spent", uuid, change: { type: "stock", amount: -1 } }],
      notes: [phrase("SR6.Matrix.detonated", { name, radius: blast.radius })],
    };
  }
  if (state === "stopped" && kind === "grenade") {
    const label = phrase("SR6.Attack.detonate", { name });
    return {
      consequences: [setDeviceState(icon, "triggered")],
      sequels: [{ label, action: detonationId(icon), options: {}, party: victim.id }],
    };
  }
  return mergeEffects(
    consequenceEffects(setDeviceState(icon, state)),
    kind === "eyes" && noteEffects(phrase("SR6.Matrix.blinded", { name: victim.name })),
  );
}

/** Skips the test for the device's owner, and for anyone who has the owner's permission. */
function untestedIfOwn({ isOwn, options, hacker, target }: MatrixContext): { test?: null } {
  return isOwn || options.permitted || target?.character.vehicle?.owner === hacker.uuid ? { test: null } : {};
}

/** If the target is a whole vehicle, Control Device takes remote control of it. */
export const controlDevice: MatrixAction = {
  id: "controlDevice",
  test: COMPUTER,
  ...WILLPOWER_FIREWALL,
  cost: "major",
  aims: ["device", "vehicle"],
  terms: ["way", "note"],
  choicesIn({ icon, target }) {
    if (!icon && target?.character.vehicle) return { way: [], note: [] };
    const stop = { value: "stop", label: phrase(`SR6.Control.${icon?.kind ?? "device"}`) };
    const [use, shutDown] = ["use", "shutDown"].map((value) => ({ value, label: phrase(`SR6.Control.${value}`) }));
    return {
      way: (icon?.kind === "device" ? [use, stop, shutDown] : [stop, use, shutDown]).filter((way) => way !== undefined),
    };
  },
  plan(setting) {
    const { target, icon, options } = setting;
    const { vehicle } = target?.character ?? {};
    const isRigged = vehicle?.mode === "jumpedIn";
    return {
      access: options.way === "shutDown" ? "admin" : "user",
      ...(!icon && vehicle && untestedIfOwn(setting)),
      refusals: target && isRigged ? refusalsForControl(target, setting.hacker, "remote") : [],
    };
  },
  onWin(strike) {
    const { victim, hacker, declaration } = strike;
    const { icon } = victim;
    const { way = icon?.kind === "device" ? "use" : "stop", note, cable } = declaration.options;
    if (!icon) return consequenceEffects(takeControl(victim, hacker, "remote", cable));
    if (way !== "use") return stopDevice(strike, icon, way === "stop" ? "stopped" : "shutDown");
    return mergeEffects(
      noteEffects(phrase("SR6.Matrix.controls", { name: hacker.name, icon: icon.name })),
      consequenceEffects(setIconNote(icon, note)),
    );
  },
};

const spoofCommand: MatrixAction = {
  id: "spoofCommand",
  test: HACKING,
  illegal: true,
  ...PROCESSING_FIREWALL,
  cost: "major",
  aims: ["network", "device"],
  terms: ["note"],
  plan({ target, icon }) {
    if (icon || !target?.character.vehicle) return {};
    return { pools: { against: ["pilot", "firewall"] }, data: "vehicle", refusals: refusalsForOrder(target) };
  },
  onWin: (strike) =>
    mergeEffects(
      noteOnlyEffect("SR6.Matrix.spoofs")(strike),
      strike.data === "vehicle" &&
        consequenceEffects(giveOrder(strike.victim, "spoofed", strike.declaration.options.note)),
    ),
};

const DEVICE_ACTION_BASE = { ...WILLPOWER_OR_DOUBLE_FIREWALL, cost: "major", aims: ["network", "device"] } as const;

function isDeviceless({ target, icon }: MatrixContext): boolean {
  return !!target && !icon && target.character.persona.kind !== "device";
}

const formatDevice: MatrixAction = {
  id: "formatDevice",
  test: COMPUTER,
  ...DEVICE_ACTION_BASE,
  access: "admin",
  plan: (setting) => ({ refusals: refusalsFor({ noDevice: isDeviceless(setting) }, {}) }),
  onWin({ victim }) {
    const formatted = victim.icon ?? (victim.device && { ...victim.device, name: personaDeviceName(victim) });
    return consequenceEffects(formatted ? setDeviceState(formatted, "formatted") : []);
  },
};

/** Outside a fight, a device reboots at once: the few seconds that it takes are ignored. */
const rebootDevice: MatrixAction = {
  id: "rebootDevice",
  test: COMPUTER,
  ...DEVICE_ACTION_BASE,
  access: "admin",
  ownToo: true,
  local: true,
  plan(setting) {
    const { target, icon, now } = setting;
    const isPersona = !!target && (!icon || icon.id === target.character.persona.devices[0]);
    const isLiving = setting.isOwn && target?.character.persona.kind !== "host";
    return {
      ...untestedIfOwn(setting),
      data: now + 2 * SECONDS_A_ROUND,
      refusals: [
        ...refusalsFor({ noDevice: isDeviceless(setting) && !isLiving }, {}),
        ...(isPersona ? refusalsForLinkLock(target) : []),
      ],
    };
  },
  onWin({ victim, declaration, data }) {
    const { icon, device } = victim;
    if (!icon || icon.id === device?.id) return rebootPersona(victim, declaration);
    if (icon.state === "formatted") return consequenceEffects(wipeDevice(icon));
    return consequenceEffects(
      declaration.round
        ? [setDeviceState(icon, "rebooting"), setMatrixValue(icon.uuid, "until", Number(data))]
        : setDeviceState(icon, ""),
    );
  },
};

/**
 * Jumping into a vehicle or a turret takes control of it. For any other device, such as a security system, the GM handles
 * what follows.
 */
const jumpIn: MatrixAction = {
  id: "jumpIntoRiggedDevice",
  test: COMPUTER,
  ...DEVICE_ACTION_BASE,
  access: "user",
  terms: ["permitted"],
  plan(setting) {
    const { hacker, icon } = setting;
    const vehicle = icon ? undefined : setting.target?.character.vehicle && setting.target;
    const from = hacker.network().jumpedInto;
    return {
      ...untestedIfOwn(setting),
      data: vehicle && "vehicle",
      cost: from && vehicle && [from, vehicle].every((one) => isOnConsoleOf(hacker, one)) ? "minor" : "major",
      refusals: refusalsForJumpingIn(hacker, vehicle),
    };
  },
  onWin: (strike) =>
    strike.data === "vehicle"
      ? consequenceEffects(takeControl(strike.victim, strike.hacker, "jumpedIn", strike.declaration.options.cable))
      : noteOnlyEffect("SR6.Matrix.jumps")(strike),
};

export const DEVICE_ACTIONS = [controlDevice, spoofCommand, formatDevice, rebootDevice, jumpIn];

function deviceOwnerIn({ actor, targets }: ActionContext): ReturnType<typeof requireMatrixParticipant> {
  return requireMatrixParticipant(targets[0] ?? actor);
}

function iconsWhere(context: ActionContext, holds: (icon: Icon) => boolean): Icon[] {
  return deviceOwnerIn(context).network().icons.filter(holds);
}

export function isSwitchedOff({ state }: Icon): boolean {
  return state === "stopped" || state === "shutDown" || state === "rebooting";
}

export function needsRepair({ damage, state }: Icon): boolean {
  return state !== "ruined" && (damage > 0 || state === "wiped" || state === "formatted");
}

/** Switching a device on is done by hand, so it needs no persona. */
export const switchOnAction: Action = {
  id: "matrix.switchOn",
  label: phrase("SR6.MatrixAction.switchOn"),
  group: "device",
  by: ICONS,
  to: NO_NATURES,
  test: null,
  terms: ["icon"],
  cost: "minor",
  choicesIn: (context) => ({ icon: toOptionChoices(iconsWhere(context, isSwitchedOff)) }),
  plan(context) {
    const icon = chosenOrFirst(iconsWhere(context, isSwitchedOff), context.options.icon, "SR6.Cannot.nothingOff");
    return { kind: "plain", costs: [setDeviceState(icon, "")] };
  },
};

export const repairDeviceAction: Action = {
  id: "matrix.repair",
  label: phrase("SR6.MatrixAction.repair"),
  group: "device",
  by: ["living"],
  to: NO_NATURES,
  test: traitTest(["engineering", "logic"]),
  terms: ["icon"],
  choicesIn: (context) => ({ icon: toOptionChoices(iconsWhere(context, needsRepair)) }),
  plan(context) {
    const icon = chosenOrFirst(iconsWhere(context, needsRepair), context.options.icon, "SR6.Cannot.nothingBroken");
    const threshold = Math.max(1, icon.damage, icon.state ? icon.rating : 0);
    const details = [
      icon.name,
      phrase("SR6.Detail.threshold", { threshold }),
      phrase("SR6.Detail.interval", { time: timeTaken("hour") }),
      phrase("SR6.Matrix.needsKit"),
    ];
    return { kind: "repairing", facts: icon, threshold, interval: "hour", details };
  },
};

export const repairDeviceResolver: OutcomeResolver = {
  consequences({ facts: icon }, { success, glitch }) {
    if (!v.is(Icon, icon)) return [];
    if (glitch === "critical") return [setDeviceState(icon, "ruined")];
    return success ? [...changeCount("mended", icon, "matrixDamage", -icon.damage, ""), setDeviceState(icon, "")] : [];
  },
};
