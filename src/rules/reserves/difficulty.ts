// Works out the difficulty that a target sets, where the dice ruleset would have an opposing roll.

import * as v from "valibot";
import type { Phase } from "../actions/action";
import { attributePart, type Attribute } from "../character/attributes";
import type { Character } from "../character/character";
import { PROTECTION_SKILLS, RESERVE_OF, type Domain } from "../character/reserves";
import { skillLabel } from "../character/skills";
import type { Test } from "../character/test";
import { partIf, sum, Sum, type Part } from "../core/breakdown";
import { phrase, type Text } from "../core/text";
import type { Target } from "../exchange/declaration";
import { opposingPool, whyUnopposed } from "../exchange/pool";
import { halfPoolScore, modifierPoints } from "./score";

const NAMES = ["trivial", "simple", "easy", "standard", "hard", "arduous", "extreme", "heroic"];

export function difficultyLabel(difficulty: number): Text {
  const name = phrase(`SR6.Difficulty.${NAMES[difficulty] ?? "legendary"}`);
  return phrase("SR6.Reserves.named", { difficulty, name });
}

/** The domain of an action. It is derived from the acting side's test, so that no subsystem has to declare one. */
function domainOf({ skill, tags }: Test): Domain | undefined {
  const reserve = skill && RESERVE_OF[skill];
  if (reserve === "magic" || reserve === "matrix") return reserve;
  if (tags.includes("spell")) return "magic";
  if (tags.includes("attack")) return "combat";
  if (reserve === "social") return "talk";
  return skill === "stealth" ? "infiltration" : undefined;
}

/** The attributes that resist in each domain. The first that the opposing test uses is taken, or else the first listed. */
const RESISTANCE_ATTRIBUTES: Record<Domain, Attribute[]> = {
  combat: ["reaction"],
  magic: ["charisma", "body"],
  matrix: [],
  talk: ["charisma", "intuition", "logic"],
  infiltration: ["intuition"],
};

/** A target bids against the actor in a contest with the same skill on both sides, or in one that no domain covers. */
export function isBidder({ uuid, contest, opposition }: Target, test: Test): boolean {
  return uuid !== null && contest === true && !!opposition && (opposition.skill === test.skill || !domainOf(test));
}

function resistanceOf(domain: Domain, character: Character | null, opposition: Test): Part | undefined {
  const { rating, kind, attributes } = opposition;
  const id = attributes.find((one) => RESISTANCE_ATTRIBUTES[domain].includes(one)) ?? RESISTANCE_ATTRIBUTES[domain][0];
  if (rating || kind === "bare" || !character || !id) return rating;
  return attributePart(character.attributes, id);
}

function protectionOf({ skills, protection }: Character, domain: Domain, phase: Phase): Part[] {
  const skill = PROTECTION_SKILLS[domain];
  const { value } = skills[skill];
  if (phase === "action") return partIf(phrase("SR6.Reserves.setAside"), Math.min(value, protection[domain]));
  return partIf(phrase("SR6.Part.half", { of: skillLabel(skill) }), Math.floor(value / 2));
}

/** The opposition of a target who does not bid: their difficulty, and the pool that they would have rolled. */
export const PassiveOpposition = v.object({ difficulty: Sum, pool: v.number() });
export type PassiveOpposition = v.InferOutput<typeof PassiveOpposition>;

export function passiveOppositionOf(test: Test, theirs: Test, foe: Character | null, phase: Phase): PassiveOpposition {
  const pool = opposingPool(foe, theirs, {}).total;
  const domain = domainOf(test);
  const resistance = domain ? resistanceOf(domain, foe, theirs) : theirs.rating;
  const helpless = whyUnopposed(foe, theirs);
  if (helpless) return { pool, difficulty: sum([{ label: helpless, value: 0 }]) };
  if (!resistance) return { pool, difficulty: halfPoolScore(pool) };
  const own = foe && domain ? protectionOf(foe, domain, phase) : [];
  const cover = modifierPoints(foe, { ...theirs, extra: [] }, {});
  return { pool, difficulty: sum([resistance, ...own, ...cover], { min: 0 }) };
}
