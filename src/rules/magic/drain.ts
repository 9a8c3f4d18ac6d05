import * as v from "valibot";
import { gradeFor } from "../character/awakening";
import type { Character } from "../character/character";
import { Test } from "../character/test";
import type { Options } from "../exchange/options";
import type { Threat } from "../exchange/report";
import { partIf, sum, type Part } from "../parts";
import { phrase, type Text } from "../text";

/** How one party meets drain. */
export const Drain = v.object({ party: v.string(), test: Test, magic: v.number() });
export type Drain = v.InferOutput<typeof Drain>;

/** An adept's own powers are resisted with Body, as is all of their drain. */
export function drainTest({ talent, awakening }: Character, isAdeptPower = talent === "adept"): Test {
  return {
    label: phrase("SR6.Magic.drain"),
    attributes: ["willpower", isAdeptPower ? "body" : awakening.attribute],
    tags: ["test.drain"],
    kind: "resistance",
  };
}

export function drainOn(
  party: string,
  character: Character,
  { centering }: Options = {},
  isAdeptPower?: boolean,
): Drain {
  const extra = partIf(phrase("SR6.Target.centering"), centering ? gradeFor(character, "centering") : 0);
  return { party, test: { ...drainTest(character, isAdeptPower), extra }, magic: character.attributes.magic.value };
}

export function drainThreats({ party, test, magic }: Drain, parts: Part[], more: Partial<Threat> = {}): Threat[] {
  const value = sum(parts, { min: 0 });
  const threat = {
    id: `drain-${party}`,
    party,
    track: "stun",
    value,
    resistance: test,
    drain: { stunUpTo: magic },
  } as const;
  return value.total > 0 ? [{ ...threat, ...more }] : [];
}

export function describeDrain(value: number): Text {
  return phrase("SR6.Magic.drainFigure", { value });
}
