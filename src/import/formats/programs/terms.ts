// Converts the ids and labels of Genesis and Commlink6 to our values. One export can mix ids, English, German and French.

import { upperFirst } from "es-toolkit";
import { LANGUAGE_LEVELS } from "../../../rules/actions/test-actions";
import { gradeFrom } from "../../match/vocabulary";
import { jsonNumberOf } from "../../parse/json-values";
import { lettersAndDigits, LONGEST_LABEL } from "../../parse/words";
import type { ItemFieldValues } from "../../parsed-actor";

/** Turns an id into a title: "armor_jacket" becomes "Armor Jacket". */
export function titleFromId(id: string): string {
  return id.slice(0, LONGEST_LABEL).toLowerCase().split("_").map(upperFirst).join(" ").trim();
}

/** Makes a function that returns the first value whose pattern matches a word, once the word is normalized. */
function byPattern<const Value extends string>(patterns: Record<Value, RegExp>): (word: string) => Value | undefined {
  return (word) => {
    const letters = lettersAndDigits(word);
    for (const value in patterns) if (patterns[value].test(letters)) return value;
    return undefined;
  };
}

export const talentOf = byPattern({
  mundane: /^(mundan|ordinaire)/,
  mysticAdept: /^(mysticadept|magieradept|adeptemystique)/,
  aspected: /^aspe[ck]t/,
  magician: /^(magician|magicien|vollmagier|magier|zauberer)$/,
  adept: /^adepte?$/,
  technomancer: /^technomanc/,
});

export const spellCategoryFromWord = byPattern({
  combat: /combat|kampf/,
  detection: /detection|wahrnehmung/,
  health: /health|heil|sante/,
  illusion: /illusion/,
  manipulation: /manipulation/,
});

export const spellRangeFromWord = byPattern({
  self: /^(self|selbst|perso)/,
  touch: /^(touch|beruhrung|contact|t$)/,
  area: /area|flache|zone|^(losa|bff|ldvz)$/,
  sight: /sight|blickfeld|vue|^(los|bf|ldv)$/,
});

export const durationFromWord = byPattern({
  instant: /^(instant|sofort)/,
  sustained: /^(sustained|aufrecht|mainten)/,
  limited: /^(limit|begrenzt)/,
  permanent: /^permanent/,
});

/** The categories that tell positive qualities from negative. Commlink6's do not, and its `positive` field is always false. */
export const qualityKindOf = byPattern({ positive: /^(positive|advantage)$/, negative: /^(negative|disadvantage)$/ });

export const activationOf = byPattern({ passive: /passi/, minor: /minor|neben|mineur/, major: /major|haupt|majeur/ });

/** Our id for an implant grade, or else the file's own word, which may come from a book that this system does not cover. */
export function gradeOf(word: string): string | undefined {
  return gradeFrom(word) ?? (word.trim().toLowerCase() || undefined);
}

export function isImplantKind(type: string): boolean {
  return /^(cyber|bio|nano|gene)ware$|^genetics$/.test(lettersAndDigits(type));
}

/** `caseless` is tested late, as rounds of another type may also be caseless, which does not change their type. */
export const ammoTypeOf = byPattern({
  apds: /apds/,
  explosive: /explosi/,
  flechette: /flechette/,
  gel: /^gel/,
  stickNShock: /sticknshock|schock/,
  caseless: /caseless|hulsenlos/,
  regular: /regular|standard|normal/,
});

export const deviceKindOf = byPattern({
  commlink: /^[ck]ommlinks?$/,
  cyberdeck: /^cyberdecks?$/,
  rcc: /^rigger[ck]onsole/,
});

export const mediumOf = byPattern({
  air: /^(air|fixedwing|rotorcraft|vtol|ltav)/,
  water: /^(water|aquatic|boats|ships|submarines|pwc)/,
  ground: /^(ground|bikes|atvs|cars|trucks|vans|bus|tracked)/,
});

export const lifestyleOf = byPattern({
  street: /^(street|strasse|rue)$/,
  squatter: /^squatte/,
  low: /^(low|unterschicht|bas)$/,
  middle: /^(middle|mittelschicht|moyen)$/,
  high: /^(high|oberschicht|eleve)$/,
  luxury: /^lux/,
});

const FAKE_ID_QUALITIES = [
  "realsin",
  "anyone",
  "roughmatch",
  "goodmatch",
  "superficiallyplausible",
  "highlyplausible",
  "secondlife",
];

/** The rating of a SIN or a licence, from its quality as a word or a number. 0 means that it is real. */
export function fakeIdRatingOf(quality: string): number | undefined {
  const index = FAKE_ID_QUALITIES.indexOf(lettersAndDigits(quality));
  return index < 0 ? jsonNumberOf(quality) : index;
}

export function sinFigures(quality: string): ItemFieldValues {
  const rating = fakeIdRatingOf(quality);
  return rating === 0 ? { real: true } : { rating };
}

export function languageLevelOf(points = 1): string | undefined {
  return LANGUAGE_LEVELS[Math.min(points, LANGUAGE_LEVELS.length) - 1];
}
