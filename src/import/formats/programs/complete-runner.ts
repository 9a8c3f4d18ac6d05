// Completes a runner: fills in what its file format leaves out, and removes what it lists twice.

import { maxBy, sumBy } from "es-toolkit";
import { MAGIC_SKILLS } from "../../../rules/character/skills";
import { phrase, type Text } from "../../../rules/core/text";
import { isOneOf } from "../../../rules/util/lists";
import { jsonNumberOf, paragraphs } from "../../parse/json-values";
import { lettersAndDigits } from "../../parse/words";
import type { ActorFieldValues, ParsedActor, ParsedItem, ParsedSkill } from "../../parsed-actor";
import { withoutBlankFields, withoutBlanks } from "./item-fields";
import { talentOf } from "./terms";

const UNARMED = ["unarmed", "waffenlos", "mainsnues"];
const LIBRARIES = ["softwarelibrary", "softwarebibliothek"];

/** The implants and powers whose entries give Defense Rating. Armor that duplicates anything else is kept, for its bonus. */
const ARMORED = ["bonelacing", "dermalplating", "dermaldeposits", "orthoskin", "mysticarmor"];

function keyOf({ id, name }: ParsedItem): string {
  return lettersAndDigits(id ?? name);
}

function isUnarmed(listing: ParsedItem): boolean {
  return ["weapon", "gear"].includes(listing.type) && UNARMED.includes(keyOf(listing));
}

/** Genesis lists an implant or a power again as armor: `orthoskin` and `orthoskin_armor`, or the same name twice. */
function withoutDuplicateArmor(listings: ParsedItem[]): ParsedItem[] {
  const sourceOf = (listing: ParsedItem): string | undefined => ARMORED.find((key) => keyOf(listing).startsWith(key));
  const isArmor = ({ type, id = "" }: ParsedItem): boolean =>
    type === "armor" || (type === "gear" && /_armor$/i.test(id));
  const sources = new Set(listings.flatMap((listing) => (!isArmor(listing) && sourceOf(listing)) || []));
  return listings.filter((listing) => !isArmor(listing) || !sources.has(sourceOf(listing) ?? ""));
}

/** The Foundry exports list the same thing as a metamagic and as an echo. */
function withoutDuplicateEchoes(listings: ParsedItem[], isTechnomancer: boolean): ParsedItem[] {
  const [real, twin] = isTechnomancer ? ["echo", "metamagic"] : ["metamagic", "echo"];
  const known = new Set(listings.filter(({ type }) => type === real).map(keyOf));
  return listings.filter((listing) => listing.type !== twin || !known.has(keyOf(listing)));
}

/** Commlink6 keeps the software that is on no device in a "software library" item. This replaces that item with its contents. */
function unpackSoftwareLibrary(listing: ParsedItem): ParsedItem[] {
  if (!LIBRARIES.includes(keyOf(listing))) return [listing];
  const { parts = [] } = listing;
  return parts.map((part) => ({ ...part, type: "program", figures: { ...part.figures, active: false } }));
}

/** Removes the entries that the programs list only for their own calculations, and that the character does not own. */
function withoutDuplicateItems(listings: ParsedItem[], isTechnomancer: boolean): ParsedItem[] {
  const owned = listings.filter((listing) => !isUnarmed(listing)).flatMap(unpackSoftwareLibrary);
  return withoutDuplicateEchoes(withoutDuplicateArmor(owned), isTechnomancer);
}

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

/** A skill has one expertise, so any others become specializations. Empty for a skill with no training and no bonus. */
export function makeParsedSkill(skill: ParsedSkill, fields: string[], expertises: string[]): ParsedSkill[] {
  const { name, rank, ...dice } = skill;
  const [expertise, ...others] = expertises.filter(Boolean);
  const specializations = [...new Set([...fields, ...others])].filter((field) => field && field !== expertise);
  if (!name || (rank <= 0 && !expertise && specializations.length === 0 && !dice.bonus)) return [];
  const training = withoutBlanks({ specializations, expertise, demoted: others, ...dice });
  return [{ name: name.toLowerCase(), rank, ...training }];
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
  const earned = ofType(listings, "metamagic").filter((listing) => /^(power|kraft)p[ou]/.test(keyOf(listing)));
  return Math.max(0, Math.min(Math.ceil(spent) - levelsOf(earned), attributes.magic?.natural ?? Infinity));
}

/** An aspected magician's skill, or a mystic adept's power points. Warns if the skill is unknown, or the points are a guess. */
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

/** Adds a mentor item for the Mentor Spirit quality, whose choice names the mentor and then its choice: "Cat, Athletics". */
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
