// Other programs sell rounds by calibre and let the buyer choose a type. We have an entry for each pair.

import { upperFirst } from "es-toolkit";
import type { AmmoType } from "../../rules/combat/ammunition";
import { comparableForms, termFinder, wordsOf } from "../parse/words";

/** Terms for the calibres that come in several types, by the start of their entries' keys. */
const TYPED = {
  lightPistol:
    "Holdout, Hold-out, Machine Pistol, Mach. Pistol, Leichte Pistole, Automatikpistole, Automatikp, Pistolet de poche, Pistolet léger, Pistolet automatique",
  heavyPistol: "SMG, Submachine Gun, Schwere Pistole, Maschinenpistole, MP, M-Pistole, Pistolet lourd, Mitraillette",
  machineGun: "Maschinengewehr, Mitrailleuse",
  rifle: "Assault Rifle, Sniper Rifle, Gewehr, Sturmgewehr, Fusil",
  shotgun: "Schrotflinte",
};

/** Terms for the ammunition that has no types, by its entry's key. */
const UNTYPED = {
  assaultCannonRounds: "Cannon, Assault Cannon, Sturmkanone, Canon d’assaut",
  taserDarts: "Taser",
  dmsoGelPacks: "DMSO, DMSO-Gelpack",
  injectionDarts: "Darts, Injektionspfeil Dart, Fléchettes à injection",
};

/** Any of the first five types can also be caseless. Only regular caseless rounds have an entry of their own. */
const TYPES: Record<AmmoType, string> = {
  apds: "",
  explosive: "Explosiv",
  flechette: "Fletchette",
  gel: "",
  stickNShock: "Schocker",
  caseless: "Hülsenlos, Sans douille",
  regular: "Standard, Normal",
};

const ROUNDS = { ammo: "Ammunition, Rounds, Munition, Schuss, 10x" };

const [calibreIn, typeIn, saysRounds] = [termFinder({ ...TYPED, ...UNTYPED }), termFinder(TYPES), termFinder(ROUNDS)];

const WORDS = wordsOf(`cased ${Object.entries({ ...TYPED, ...UNTYPED, ...TYPES, ...ROUNDS }).join()}`);
const KNOWN = new Set(WORDS.flatMap((word) => comparableForms([word])));

function isKnown(word: string): boolean {
  return /^\d/.test(word) || comparableForms([word]).every((form) => KNOWN.has(form));
}

/**
 * The compendium key of the ammunition that a text names. Undefined if the text has an unknown word. With `isAmmo`,
 * "Shotgun" stands for shotgun shells. The ammunition type may be in the text, in `chosen`, or in the name.
 */
export function ammoKeyOf(text: string, isAmmo: boolean, chosen: string, name: string): string | undefined {
  const calibre = (isAmmo || saysRounds(text)) && wordsOf(text).every(isKnown) ? calibreIn(text) : undefined;
  if (!calibre || calibre in UNTYPED) return calibre;
  // "Sans douille" is the longer term, and would hide the type beside it.
  const all = [text, chosen, name].join(" ").replace(/sans douille/gi, "caseless");
  const isOtherType = !wordsOf(calibreIn(name) ? `${chosen} ${name}` : chosen).every(isKnown);
  const type = typeIn(all) ?? (isOtherType ? undefined : "regular");
  return type && calibre + upperFirst(type);
}
