// The pools that Matrix actions share.

import { traitTest, type Test } from "../character/test";
import type { DefensePools } from "./defense";

export const HACKING: Test = { ...traitTest(["cracking", "logic"]), specialization: "hacking" };
export const CYBERCOMBAT: Test = { ...HACKING, specialization: "cybercombat" };
export const ELECTRONIC_WARFARE: Test = { ...HACKING, specialization: "electronicWarfare" };
export const COMPUTER: Test = { ...traitTest(["electronics", "logic"]), specialization: "computer" };
export const SEARCHING: Test = { ...COMPUTER, attributes: ["intuition"] };

export const WILLPOWER_FIREWALL: DefensePools = { against: ["willpower", "firewall"] };
/** Willpower + Firewall, or twice the Firewall if no user is present. */
export const DEVICE_DEFENSE: DefensePools = { ...WILLPOWER_FIREWALL, unattended: ["firewall", "firewall"] };
export const PROCESSING_FIREWALL: DefensePools = { against: ["dataProcessing", "firewall"] };
export const WILLPOWER_SLEAZE: DefensePools = { against: ["willpower", "sleaze"] };
