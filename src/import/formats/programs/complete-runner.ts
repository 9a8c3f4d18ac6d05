// Fills in the parts of a runner that one file format leaves out and another states.

import { maxBy, sumBy } from "es-toolkit";
import { MAGIC_SKILLS } from "../../../rules/character/skills";
import { phrase, type Text } from "../../../rules/core/text";
import { isOneOf } from "../../../rules/util/lists";
import { jsonNumberOf, paragraphs } from "../../parse/json-values";
import { lettersAndDigits } from "../../parse/words";
import type { ActorFieldValues, ParsedActor, ParsedItem } from "../../parsed-actor";
import { isUnarmed, withoutDuplicateItems } from "./duplicates";
import { withoutBlankFields, withoutBlanks } from "./item-fields";
import { talentOf } from "./terms";

interface Person {
  realName?: string;
  age?: string;
  gender: string;
  size?: number | undefined;
  weight?: number | undefined;
}

/** The description has no labels such as "Age", as they would be in one language only. */
export function descriptionOf({ realName = "", age, gender, size, weight }: Person, ...notes: string[]): string {
  const looks = [gender.toLowerCase(), age, size && `${size} cm`, weight && `${weight} kg`];
  return paragraphs(realName, looks.filter(Boolean).join(", "), ...notes);
}

function ofType(listings: ParsedItem[], ...types: ParsedItem["type"][]): ParsedItem[] {
  return listings.filter(({ type }) => types.includes(type));
}

function inferTalent({ attributes, skills, listings }: ParsedActor): string {
  // Genesis lists the talent among the qualities.
  const [listed] = ofType(listings, "quality").flatMap(({ id = "" }) => talentOf(id) ?? []);
  if (listed) return listed;
  const has = (...types: ParsedItem["type"][]): boolean => ofType(listings, ...types).length > 0;
  if (attributes.resonance?.natural) return "technomancer";
  const casts =
    has("spell", "ritual") ||
    skills.some(({ name, rank }) => rank > 0 && isOneOf(MAGIC_SKILLS, lettersAndDigits(name)));
  if (has("adeptPower")) return casts ? "mysticAdept" : "adept";
  if (attributes.magic?.natural || has("spell", "ritual")) return "magician";
  return has("complexForm") ? "technomancer" : "mundane";
}

function aspectOf({ skills, figures }: ParsedActor): string | undefined {
  const told = lettersAndDigits(String(figures.aspect ?? ""));
  if (isOneOf(MAGIC_SKILLS, told)) return told;
  const magical = skills.filter(({ name }) => isOneOf(MAGIC_SKILLS, lettersAndDigits(name)));
  return maxBy(magical, ({ rank }) => rank)?.name;
}

function levelsOf(listings: ParsedItem[]): number {
  return sumBy(listings, ({ figures }) => jsonNumberOf(figures?.rating) ?? 1);
}

/** The power points that a mystic adept bought: the cost of their powers, minus the points from initiation. */
function powerPointsOf({ listings, attributes }: ParsedActor): number {
  const spent = sumBy(ofType(listings, "adeptPower"), ({ figures }) => jsonNumberOf(figures?.cost) ?? 0);
  const earned = ofType(listings, "metamagic").filter(({ id, name }) =>
    /^(power|kraft)p[ou]/.test(lettersAndDigits(id ?? name)),
  );
  return Math.max(0, Math.min(Math.ceil(spent) - levelsOf(earned), attributes.magic?.natural ?? Infinity));
}

/**
 * An aspected magician's skill, or a mystic adept's power points. Adds a warning for a power point total that is a guess, or
 * an aspect that cannot be found.
 */
export function inferMagicFields(parsed: ParsedActor): ActorFieldValues {
  const { figures, warnings } = parsed;
  const talent = talentOf(parsed.talent ?? "");
  if (talent === "aspected") {
    const aspect = aspectOf(parsed);
    if (!aspect) warnings.push(phrase("SR6.Import.Warning.aspect"));
    return { aspect };
  }
  if (talent !== "mysticAdept") return {};
  const points = powerPointsOf(parsed);
  if (figures.powerPoints === undefined) warnings.push(phrase("SR6.Import.Warning.powerPoints", { points }));
  return { powerPoints: figures.powerPoints ?? points };
}

export function unknownTalentWarning(name: string, taken: string): Text {
  return phrase("SR6.Import.Warning.talent", { name, talent: phrase(`SR6.Talent.${taken}`) });
}

/** Each grade teaches one metamagic or echo, so a missing initiation or submersion grade is counted from those. */
function talentFigures(parsed: ParsedActor): ActorFieldValues {
  const { talent, figures, listings } = parsed;
  return {
    // Commlink6 lists a drake's and a transhumanist's advances as metamagics too.
    initiation: figures.initiation ?? (talent === "mundane" ? 0 : levelsOf(ofType(listings, "metamagic"))),
    submersion: figures.submersion ?? levelsOf(ofType(listings, "echo")),
    ...{ aspect: undefined, powerPoints: undefined },
    ...inferMagicFields(parsed),
  };
}

/**
 * Adds a mentor item for the Mentor Spirit quality. The quality's choice names the mentor, and then the mentor's own choice:
 * "Cat, Athletics".
 */
function withMentor(listing: ParsedItem): ParsedItem[] {
  const [name, choice = ""] = listing.choice?.split(", ", 2) ?? [];
  if (!name || listing.type !== "quality" || lettersAndDigits(listing.id ?? "") !== "mentorspirit") return [listing];
  return [listing, { type: "mentor", name, choice, isUnnamed: true }];
}

/** `draft.talent` is the talent as the file spells it, if the file gives one. */
export function completeRunner(draft: ParsedActor): ParsedActor {
  const talent = talentOf(draft.talent ?? "") ?? inferTalent(draft);
  if (draft.talent && !talentOf(draft.talent)) draft.warnings.push(unknownTalentWarning(draft.talent, talent));
  const listings = withoutDuplicateItems(draft.listings.map(withoutBlankFields), talent === "technomancer")
    .flatMap(withMentor)
    .map(withoutBlankFields);
  const unarmed = draft.listings.find((listing) => isUnarmed(listing) && listing.isFinal)?.figures;
  const parsed = { ...draft, talent, listings, ...withoutBlanks({ unarmed }) };
  const figures = { ...draft.figures, ...talentFigures(parsed), "edge.value": draft.attributes.edge?.natural };
  return { ...parsed, figures: withoutBlanks(figures), totals: withoutBlanks(draft.totals) };
}
