// Working other people's devices, and mending one's own.

import * as v from "valibot";
import type { Action, Circumstances, Kind } from "../../actions/action";
import { causing, noting, together, type Fallout } from "../../actions/action-effects";
import { chosenAmong, listing, refusing } from "../../actions/option-choices";
import { counting, type Consequence } from "../../changes/consequence";
import { ICONS, NOTHING } from "../../character/nature";
import { traitTest } from "../../character/test";
import { SECONDS_A_ROUND } from "../../combat/affliction";
import { detonationId } from "../../combat/explosive";
import { damageThreat } from "../../combat/victim";
import { sum } from "../../core/breakdown";
import { phrase, type Text } from "../../core/text";
import { timeTaken } from "../../exchange/verdicts";
import {
  isOnConsoleOf,
  obstaclesToControl,
  obstaclesToJumping,
  obstaclesToOrder,
  ordering,
  takingControl,
} from "../../vehicles/take-control";
import { marking } from "../changes";
import { rebooting, wiping } from "../disconnect";
import type { Deed, Setting, Strike } from "../matrix-action";
import { Icon, node, type DEVICE_STATES } from "../network";
import { carrierOf } from "../persona-snapshot";
import { ARMORED, COMPUTER, DOUBLY_WALLED, HACKING, WALLED } from "../pools";
import { obstaclesToLeaving } from "./intrusion";
import { telling } from "./perception";

function putting({ uuid, name }: { uuid: string; name: Text }, state: (typeof DEVICE_STATES)[number]): Consequence {
  return marking(
    uuid,
    "state",
    state,
    phrase("SR6.Sheet.named", { name, what: phrase(`SR6.DeviceState.${state || "working"}`) }),
  );
}

export function annotating({ uuid, name }: Icon, note: string | undefined): Consequence[] {
  return note ? [marking(uuid, "note", note, phrase("SR6.Sheet.named", { name, what: note }))] : [];
}

/** A blast has a card of its own, as those whom it catches are not to read the hacker's. */
function stopping({ victim }: Strike, icon: Icon, state: "stopped" | "shutDown"): Fallout {
  const { uuid, name, kind, loaded = 0, blast } = icon;
  if (state === "stopped" && kind === "gun")
    return causing({
      key: "eject",
      uuid,
      change: { type: "ammo", amount: -loaded },
      label: phrase("SR6.Matrix.ejected", { name }),
    });
  if (state === "stopped" && blast) {
    const value = sum([{ label: phrase("SR6.Band.groundZero"), value: blast.value }]);
    return {
      threats: blast.value > 0 ? [damageThreat(`blast-${victim.id}`, victim.id, value, blast.track)] : [],
      consequences: [{ key: "spent", uuid, change: { type: "stock", amount: -1 } }],
      notes: [phrase("SR6.Matrix.detonated", { name, radius: blast.radius })],
    };
  }
  if (state === "stopped" && kind === "grenade") {
    const label = phrase("SR6.Attack.detonate", { name });
    return {
      consequences: [putting(icon, "triggered")],
      sequels: [{ label, action: detonationId(icon), options: {}, party: victim.id }],
    };
  }
  return together(
    causing(putting(icon, state)),
    kind === "eyes" && noting(phrase("SR6.Matrix.blinded", { name: victim.name })),
  );
}

/** Its owner needs no test, and nor does one who has their leave. */
function untestedIfOwn({ isOwn, options, hacker, target }: Setting): { test?: null } {
  return isOwn || options.permitted || target?.character.vehicle?.owner === hacker.uuid ? { test: null } : {};
}

/** A vehicle as a whole is taken over by remote. */
export const controlDevice: Deed = {
  id: "controlDevice",
  test: COMPUTER,
  ...WALLED,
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
      refusals: target && isRigged ? obstaclesToControl(target, setting.hacker, "remote") : [],
    };
  },
  onWin(strike) {
    const { victim, hacker, declaration } = strike;
    const { icon } = victim;
    const { way = icon?.kind === "device" ? "use" : "stop", note, cable } = declaration.options;
    if (!icon) return causing(takingControl(victim, hacker, "remote", cable));
    if (way !== "use") return stopping(strike, icon, way === "stop" ? "stopped" : "shutDown");
    return together(
      noting(phrase("SR6.Matrix.controls", { name: hacker.name, icon: icon.name })),
      causing(annotating(icon, note)),
    );
  },
};

const spoofCommand: Deed = {
  id: "spoofCommand",
  test: HACKING,
  illegal: true,
  ...ARMORED,
  cost: "major",
  aims: ["network", "device"],
  terms: ["note"],
  plan({ target, icon }) {
    if (icon || !target?.character.vehicle) return {};
    return { pools: { against: ["pilot", "firewall"] }, data: "vehicle", refusals: obstaclesToOrder(target) };
  },
  onWin: (strike) =>
    together(
      telling("SR6.Matrix.spoofs")(strike),
      strike.data === "vehicle" && causing(ordering(strike.victim, "spoofed", strike.declaration.options.note)),
    ),
};

const OWNERS_TOO = { ...DOUBLY_WALLED, cost: "major", aims: ["network", "device"] } as const;

function isDeviceless({ target, icon }: Setting): boolean {
  return !!target && !icon && target.character.persona.kind !== "device";
}

const formatDevice: Deed = {
  id: "formatDevice",
  test: COMPUTER,
  ...OWNERS_TOO,
  access: "admin",
  plan: (setting) => ({ refusals: refusing({ noDevice: isDeviceless(setting) }, {}) }),
  onWin({ victim }) {
    const formatted = victim.icon ?? (victim.device && { ...victim.device, name: carrierOf(victim) });
    return causing(formatted ? putting(formatted, "formatted") : []);
  },
};

/** Outside a fight, the few seconds that it takes are not waited for. */
const rebootDevice: Deed = {
  id: "rebootDevice",
  test: COMPUTER,
  ...OWNERS_TOO,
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
        ...refusing({ noDevice: isDeviceless(setting) && !isLiving }, {}),
        ...(isPersona ? obstaclesToLeaving(target) : []),
      ],
    };
  },
  onWin({ victim, declaration, data }) {
    const { icon, device } = victim;
    if (!icon || icon.id === device?.id) return rebooting(victim, declaration);
    if (icon.state === "formatted") return causing(wiping(icon));
    return causing(
      declaration.round ? [putting(icon, "rebooting"), marking(icon.uuid, "until", Number(data))] : putting(icon, ""),
    );
  },
};

/** Into anything but a vehicle or a turret, such as a security system, it is for the GM to carry on. */
const jumpIn: Deed = {
  id: "jumpIntoRiggedDevice",
  test: COMPUTER,
  ...OWNERS_TOO,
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
      refusals: obstaclesToJumping(hacker, vehicle),
    };
  },
  onWin: (strike) =>
    strike.data === "vehicle"
      ? causing(takingControl(strike.victim, strike.hacker, "jumpedIn", strike.declaration.options.cable))
      : telling("SR6.Matrix.jumps")(strike),
};

export const DEVICE_DEEDS = [controlDevice, spoofCommand, formatDevice, rebootDevice, jumpIn];

function keeperIn({ actor, targets }: Circumstances): ReturnType<typeof node> {
  return node(targets[0] ?? actor);
}

function inState(circumstances: Circumstances, holds: (icon: Icon) => boolean): Icon[] {
  return keeperIn(circumstances).network().icons.filter(holds);
}

export function isSwitchedOff({ state }: Icon): boolean {
  return state === "stopped" || state === "shutDown" || state === "rebooting";
}

export function needsRepair({ damage, state }: Icon): boolean {
  return state !== "ruined" && (damage > 0 || state === "wiped" || state === "formatted");
}

/** It is done by hand, and so needs no persona. */
export const switchOn: Action = {
  id: "matrix.switchOn",
  label: phrase("SR6.MatrixAction.switchOn"),
  group: "device",
  by: ICONS,
  to: NOTHING,
  test: null,
  terms: ["icon"],
  cost: "minor",
  choicesIn: (circumstances) => ({ icon: listing(inState(circumstances, isSwitchedOff)) }),
  plan(circumstances) {
    const icon = chosenAmong(
      inState(circumstances, isSwitchedOff),
      circumstances.options.icon,
      "SR6.Cannot.nothingOff",
    );
    return { kind: "plain", costs: [putting(icon, "")] };
  },
};

export const repair: Action = {
  id: "matrix.repair",
  label: phrase("SR6.MatrixAction.repair"),
  group: "device",
  by: ["living"],
  to: NOTHING,
  test: traitTest(["engineering", "logic"]),
  terms: ["icon"],
  choicesIn: (circumstances) => ({ icon: listing(inState(circumstances, needsRepair)) }),
  plan(circumstances) {
    const icon = chosenAmong(
      inState(circumstances, needsRepair),
      circumstances.options.icon,
      "SR6.Cannot.nothingBroken",
    );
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

export const repairing: Kind = {
  consequences({ facts: icon }, { success, glitch }) {
    if (!v.is(Icon, icon)) return [];
    if (glitch === "critical") return [putting(icon, "ruined")];
    return success ? [...counting("mended", icon, "matrixDamage", -icon.damage, ""), putting(icon, "")] : [];
  },
};
