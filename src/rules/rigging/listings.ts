// What can be done with a vehicle, by whom and with which pool.

import type { Character } from "../character/character";
import { skillTest, traitTest, type Test } from "../character/test";
import type { Listing } from "../exchange/action";
import { hasPersona } from "../matrix/listings";
import { phrase } from "../text";
import { PILOTING } from "./pools";

export const HANDLING_TEST: Test = { ...PILOTING, label: phrase("SR6.Driving.handle") };
export const CRASH_TEST: Test = { ...PILOTING, label: phrase("SR6.Driving.crashTest") };

function isMobile({ vehicle }: Character): boolean {
  return !!vehicle && vehicle.topSpeed > 0;
}

function isPerson({ vehicle, persona }: Character): boolean {
  return !vehicle && !["host", "ic", "sprite"].includes(persona.kind);
}

function listed<Rolled extends Test | null>(
  id: string,
  test: Rolled,
  isFor = isMobile,
  group = "driving",
): Listing & { test: Rolled } {
  return { id: `vehicle.${id}`, label: phrase(`SR6.Driving.${id}`), group, test, isFor };
}

function ownTest(
  id: string,
  test: Test,
  isFor = ({ vehicle }: Character): boolean => !!vehicle,
): Listing & { test: Test } {
  return listed(id, { ...test, label: phrase(`SR6.Driving.${id}`) }, isFor);
}

export const LISTED = {
  drive: listed("drive", null),
  handle: listed("handle", HANDLING_TEST),
  crashTest: listed("crashTest", CRASH_TEST),
  outdrive: listed("outdrive", PILOTING),
  chase: listed("chase", PILOTING),
  push: listed("push", PILOTING),
  ram: listed("ram", PILOTING),
  endChase: listed("endChase", null, ({ vehicle }) => !!vehicle?.drive.quarry),
  sneak: ownTest("stealth", skillTest("stealth")),
  perceive: ownTest("perception", skillTest("perception")),
  jam: ownTest("electronicWarfare", { ...traitTest(["cracking", "logic"]), specialization: "electronicWarfare" }),
  comprehend: ownTest("comprehend", traitTest(["logic", "intuition"]), ({ vehicle }) => vehicle?.mode === "autopilot"),
  letGo: listed("letGo", null, ({ vehicle }) => !!vehicle?.drive.controller),
  breakDown: listed("breakDown", null, () => false, "mishap"),
  board: listed("board", null, isPerson, "riding"),
  alight: listed("alight", null, isPerson, "aboard"),
  command: listed("command", null, hasPersona, "aboard"),
  repair: listed("repair", traitTest(["engineering", "logic"]), isPerson, "riding"),
};
