import type { Participant } from "../actions/action";
import { testFor, type Test } from "../character/test";
import { asVictim, victimsOf } from "../damage/victim";
import type { Declaration, Target } from "../exchange/declaration";
import type { TargetUpdate } from "../exchange/exchange";
import type { OptionalRules } from "../settings/optional-rules";
import { defenseTestOf } from "./attack";

/** Rebuilds the defense test for a defender who may have been tied down, knocked over or freed since the attack was declared. */
function currentDefense({ test }: Declaration, { opposition }: Target, now: Participant): Test | undefined {
  if (!opposition?.tags.some((tag) => tag.startsWith("defense."))) return undefined;
  const range = opposition.tags.includes("defense.closeOrNear") ? "near" : "far";
  return testFor(now.character, defenseTestOf(now, range, test?.tags.includes("attack.melee") === true));
}

/** Updates a victim's figures. Their position and their armor's elemental protection stay as the card recorded them. */
export function refreshVictim(
  declaration: Declaration,
  target: Target,
  now: Participant,
  house: OptionalRules,
): TargetUpdate | undefined {
  const known = victimsOf(declaration).get(target.id);
  if (!known) return undefined;
  const { wards, added, aura, position } = known;
  const { facts, hardened } = asVictim({ ...now, position: undefined, wards }, house, added, aura);
  return {
    facts: { ...(typeof facts === "object" && facts), position },
    opposition: currentDefense(declaration, target, now) ?? target.opposition,
    hardened: hardened ?? (target.hardened && []),
  };
}
