import * as v from "valibot";
import { gradeFor } from "../character/awakening";
import type { Character } from "../character/character";
import { Test } from "../character/test";
import { partIf, sum, type Part } from "../core/breakdown";
import { phrase, type Text } from "../core/text";
import type { Declaration } from "../exchange/declaration";
import type { IncomingDamage, Report } from "../exchange/report";

/** What is needed to resist one participant's drain: their id, their test and their Magic. */
export const Drain = v.object({ party: v.string(), test: Test, magic: v.number() });
export type Drain = v.InferOutput<typeof Drain>;

/** The drain resistance test. Body replaces the tradition's attribute for adept powers, and for all of an adept's drain. */
export function drainTest({ talent, awakening }: Character, isAdeptPower = talent === "adept"): Test {
  return {
    label: phrase("SR6.Magic.drain"),
    attributes: ["willpower", isAdeptPower ? "body" : awakening.attribute],
    tags: ["test.drain"],
    kind: "resistance",
  };
}

export function drainOn(
  participantId: string,
  character: Character,
  { centering }: { centering?: boolean } = {},
  isAdeptPower?: boolean,
): Drain {
  const extra = partIf(phrase("SR6.Target.centering"), centering ? gradeFor(character, "centering") : 0);
  const test = { ...drainTest(character, isAdeptPower), extra };
  return { party: participantId, test, magic: character.attributes.magic.value };
}

export function drainThreats(drain: Drain, parts: Part[], more: Partial<IncomingDamage> = {}): IncomingDamage[] {
  const { party, test, magic } = drain;
  const value = sum(parts, { min: 0 });
  if (value.total === 0) return [];
  return [{ id: `drain-${party}`, party, track: "stun", value, resistance: test, drain: { stunUpTo: magic }, ...more }];
}

export function describeDrain(value: Text | number): Text {
  return phrase("SR6.Magic.drainFigure", { value });
}

/** The formula that a card shows for drain or fading when the value is not known before the roll. */
type DrainFormula =
  "pastFirst" | "atEnd" | "opposing" | "twiceOpposing" | "sprite" | "sealing" | "eased" | "made" | "madeAgainst";

export function describeDrainFormula(growth: DrainFormula, value = 0, what = phrase("SR6.Magic.drain")): Text {
  return phrase(`SR6.DrainBy.${growth}`, { what, value });
}

const DRAIN_DETAIL_KEY = /^SR6\.(DrainBy\.|Magic\.drainFigure|Matrix\.fadeFigure)/;

/** A card's details, with the predicted drain or fading replaced by the final value once that is known. */
export function detailsWithFinalDrain({ details, actor }: Declaration, { figures }: Report): Text[] {
  const [drain, fading] = ["drain", "fading"].map((kind) =>
    figures.find(({ field }) => field === `harm.${kind}-${actor.id}`),
  );
  const faded = fading && phrase("SR6.Matrix.fadeFigure", { value: fading.total });
  const final = drain ? describeDrain(drain.total) : faded;
  return details.map((text) => (final && typeof text !== "string" && DRAIN_DETAIL_KEY.test(text.key) ? final : text));
}
