// The ids and labels of Genesis and Commlink6, as our values. One export can mix ids, English, German and French.

import { upperFirst } from "es-toolkit";
import { LANGUAGE_LEVELS } from "../../../rules/actions/test-actions";
import type { ItemFigures } from "../../build/importable-fields";
import { gradeFrom } from "../../match/vocabulary";
import { numberOf } from "../../parse/json-values";
import { bare, LONGEST_LABEL } from "../../parse/words";

/** "armor_jacket" as "Armor Jacket". */
export function readable(id: string): string {
  return id.slice(0, LONGEST_LABEL).toLowerCase().split("_").map(upperFirst).join(" ").trim();
}

/** Gives the first value whose pattern the bare word has. */
function byPattern<const Value extends string>(patterns: Record<Value, RegExp>): (word: string) => Value | undefined {
  return (word) => {
    const letters = bare(word);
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

export const categoryOf = byPattern({
  combat: /combat|kampf/,
  detection: /detection|wahrnehmung/,
  health: /health|heil|sante/,
  illusion: /illusion/,
  manipulation: /manipulation/,
});

export const rangeOf = byPattern({
  self: /^(self|selbst|perso)/,
  touch: /^(touch|beruhrung|contact|t$)/,
  area: /area|flache|zone|^(losa|bff|ldvz)$/,
  sight: /sight|blickfeld|vue|^(los|bf|ldv)$/,
});

export const durationOf = byPattern({
  instant: /^(instant|sofort)/,
  sustained: /^(sustained|aufrecht|mainten)/,
  limited: /^(limit|begrenzt)/,
  permanent: /^permanent/,
});

export const activationOf = byPattern({ passive: /passi/, minor: /minor|neben|mineur/, major: /major|haupt|majeur/ });

/** Our id, or else the file's own word, which a book that is not known here may explain. */
export function gradeOf(word: string): string | undefined {
  return gradeFrom(word) ?? (word.trim().toLowerCase() || undefined);
}

export function isImplantKind(type: string): boolean {
  return /^(cyber|bio|nano|gene)ware$|^genetics$/.test(bare(type));
}

/** Rounds of any other type may be caseless too, which changes nothing. */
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

const FORGERIES = [
  "realsin",
  "anyone",
  "roughmatch",
  "goodmatch",
  "superficiallyplausible",
  "highlyplausible",
  "secondlife",
];

/** A SIN's or a licence's quality, as a word or a number. 0 is the real thing. */
export function forgeryOf(quality: string): number | undefined {
  const index = FORGERIES.indexOf(bare(quality));
  return index < 0 ? numberOf(quality) : index;
}

export function sinFigures(quality: string): ItemFigures {
  const rating = forgeryOf(quality);
  return rating === 0 ? { real: true } : { rating };
}

export function languageLevelOf(points = 1): string | undefined {
  return LANGUAGE_LEVELS[Math.min(points, LANGUAGE_LEVELS.length) - 1];
}
