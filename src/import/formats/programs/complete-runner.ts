// Completes what a file says of a runner, where one format leaves out what another states.

import { maxBy, sumBy } from "es-toolkit";
import { MAGIC_SKILLS } from "../../../rules/character/skills";
import { phrase, type Text } from "../../../rules/core/text";
import { isOneOf } from "../../../rules/util/lists";
import type { ActorFigures } from "../../build/importable-fields";
import { numberOf, paragraphs } from "../../parse/json-values";
import { bare } from "../../parse/words";
import type { Dossier, Listing } from "../../parsed-actor";
import { isUnarmed, withoutRepeats } from "./duplicates";
import { stated, tidy } from "./item-fields";
import { talentOf } from "./terms";

interface Person {
  realName?: string;
  age?: string;
  gender: string;
  size?: number | undefined;
  weight?: number | undefined;
}

/** With no labels, which would be in one language. */
export function descriptionOf({ realName = "", age, gender, size, weight }: Person, ...notes: string[]): string {
  const looks = [gender.toLowerCase(), age, size && `${size} cm`, weight && `${weight} kg`];
  return paragraphs(realName, looks.filter(Boolean).join(", "), ...notes);
}

function ofType(listings: Listing[], ...types: Listing["type"][]): Listing[] {
  return listings.filter(({ type }) => types.includes(type));
}

function inferTalent({ attributes, skills, listings }: Dossier): string {
  // Genesis lists the talent among the qualities.
  const [listed] = ofType(listings, "quality").flatMap(({ id = "" }) => talentOf(id) ?? []);
  if (listed) return listed;
  const has = (...types: Listing["type"][]): boolean => ofType(listings, ...types).length > 0;
  if (attributes.resonance?.natural) return "technomancer";
  const casts =
    has("spell", "ritual") || skills.some(({ name, rank }) => rank > 0 && isOneOf(MAGIC_SKILLS, bare(name)));
  if (has("adeptPower")) return casts ? "mysticAdept" : "adept";
  if (attributes.magic?.natural || has("spell", "ritual")) return "magician";
  return has("complexForm") ? "technomancer" : "mundane";
}

function aspectOf({ skills, figures }: Dossier): string | undefined {
  const told = bare(String(figures.aspect ?? ""));
  if (isOneOf(MAGIC_SKILLS, told)) return told;
  const magical = skills.filter(({ name }) => isOneOf(MAGIC_SKILLS, bare(name)));
  return maxBy(magical, ({ rank }) => rank)?.name;
}

function levelsOf(listings: Listing[]): number {
  return sumBy(listings, ({ figures }) => numberOf(figures?.rating) ?? 1);
}

/** What the powers cost, less what initiation has paid for. */
function powerPointsOf({ listings, attributes }: Dossier): number {
  const spent = sumBy(ofType(listings, "adeptPower"), ({ figures }) => numberOf(figures?.cost) ?? 0);
  const earned = ofType(listings, "metamagic").filter(({ id, name }) => /^(power|kraft)p[ou]/.test(bare(id ?? name)));
  return Math.max(0, Math.min(Math.ceil(spent) - levelsOf(earned), attributes.magic?.natural ?? Infinity));
}

/** An aspected magician's skill and a mystic adept's power points. What has to be guessed is added to the warnings. */
export function magicFigures(dossier: Dossier): ActorFigures {
  const { figures, warnings } = dossier;
  const talent = talentOf(dossier.talent ?? "");
  if (talent === "aspected") {
    const aspect = aspectOf(dossier);
    if (!aspect) warnings.push(phrase("SR6.Import.Warning.aspect"));
    return { aspect };
  }
  if (talent !== "mysticAdept") return {};
  const points = powerPointsOf(dossier);
  if (figures.powerPoints === undefined) warnings.push(phrase("SR6.Import.Warning.powerPoints", { points }));
  return { powerPoints: figures.powerPoints ?? points };
}

export function unknownTalent(name: string, taken: string): Text {
  return phrase("SR6.Import.Warning.talent", { name, talent: phrase(`SR6.Talent.${taken}`) });
}

/** Each grade teaches one metamagic or echo. */
function talentFigures(dossier: Dossier): ActorFigures {
  const { talent, figures, listings } = dossier;
  return {
    // Commlink6 lists a drake's and a transhumanist's advances as metamagics too.
    initiation: figures.initiation ?? (talent === "mundane" ? 0 : levelsOf(ofType(listings, "metamagic"))),
    submersion: figures.submersion ?? levelsOf(ofType(listings, "echo")),
    ...{ aspect: undefined, powerPoints: undefined },
    ...magicFigures(dossier),
  };
}

/** The quality's choice is the mentor, and then the mentor's own choice: "Cat, Athletics". */
function withMentor(listing: Listing): Listing[] {
  const [name, choice = ""] = listing.choice?.split(", ", 2) ?? [];
  if (!name || listing.type !== "quality" || bare(listing.id ?? "") !== "mentorspirit") return [listing];
  return [listing, { type: "mentor", name, choice, isUnnamed: true }];
}

/** `draft.talent` is the file's own word, if it has one. */
export function runnerOf(draft: Dossier): Dossier {
  const talent = talentOf(draft.talent ?? "") ?? inferTalent(draft);
  if (draft.talent && !talentOf(draft.talent)) draft.warnings.push(unknownTalent(draft.talent, talent));
  const listings = withoutRepeats(draft.listings.map(tidy), talent === "technomancer")
    .flatMap(withMentor)
    .map(tidy);
  const unarmed = draft.listings.find((listing) => isUnarmed(listing) && listing.isFinal)?.figures;
  const dossier = { ...draft, talent, listings, ...stated({ unarmed }) };
  const figures = { ...draft.figures, ...talentFigures(dossier), "edge.value": draft.attributes.edge?.natural };
  return { ...dossier, figures: stated(figures), totals: stated(draft.totals) };
}
