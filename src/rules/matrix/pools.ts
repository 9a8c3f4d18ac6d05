// The pools that Matrix actions share.

import { traitTest, type Test } from "../character/test";
import type { Pools } from "./defense";

export const HACKING: Test = { ...traitTest(["cracking", "logic"]), specialization: "hacking" };
export const CYBERCOMBAT: Test = { ...HACKING, specialization: "cybercombat" };
export const WARFARE: Test = { ...HACKING, specialization: "electronicWarfare" };
export const COMPUTER: Test = { ...traitTest(["electronics", "logic"]), specialization: "computer" };
export const LOOKING: Test = { ...COMPUTER, attributes: ["intuition"] };

export const WALLED: Pools = { against: ["willpower", "firewall"] };
export const DOUBLY_WALLED: Pools = { ...WALLED, unattended: ["firewall", "firewall"] };
export const ARMORED: Pools = { against: ["dataProcessing", "firewall"] };
export const ELUSIVE: Pools = { against: ["willpower", "sleaze"] };
