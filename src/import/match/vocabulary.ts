// Looks up our ids. A lookup accepts our own id, another program's id, or a name in English, German or French.

import { PHYSICAL_ATTRIBUTES, type Attribute, type Talent } from "../../rules/character/attributes";
import { LIMB_ATTRIBUTES } from "../../rules/character/cyberlimbs";
import type { Grade } from "../../rules/gear/implants";
import { isOneOf } from "../../rules/util/lists";
import { exactTermLookup, termFinder } from "../parse/words";
import { FAMILY_TERMS, SKILL_TERMS, SPECIALIZATION_TERMS } from "./skill-terms";

export const skillFrom = exactTermLookup(SKILL_TERMS);
export const specializationFrom = exactTermLookup(SPECIALIZATION_TERMS);

/** The ids of the Firearms specializations that a word such as "Pistols" covers, with spaces between them. */
export const familyFrom = exactTermLookup(FAMILY_TERMS);

export const attributeFrom = exactTermLookup<Attribute>({
  body: "bod, Konstitution, KON, Constitution, CON",
  agility: "agi, Geschicklichkeit, GES, Agilité",
  reaction: "rea, Reaktion",
  strength: "str, Stärke, STÄ, Force, FOR",
  willpower: "wil, Willenskraft, Volonté, VOL",
  logic: "log, Logik, Logique",
  intuition: "int",
  charisma: "cha, Charisme",
  edge: "edg, Atout, ATO",
  magic: "mag, Magie",
  resonance: "res, Resonanz",
});

/** "Human" comes last, as it is also in "human-looking elf". */
const METATYPE_TERMS = {
  dwarf: "Dwarves, Zwerg, Zwergin, Nain",
  elf: "Elves, Elfin",
  ork: "Orc, Orkin, Orque",
  troll: "Trollin",
  human: "Mensch, Humain",
};

export const metatypeFrom: (words: string) => string | undefined = termFinder(METATYPE_TERMS);

const wholeMetatype = exactTermLookup(METATYPE_TERMS);

/** False for a variant, such as "Troll-Minotaur", of which `metatypeFrom` gives the parent. */
export function isWholeMetatype(words: string): boolean {
  return wholeMetatype(words.replace(/(fe)?male|männlich\p{L}*|weiblich\p{L}*|homme|femme/giu, "")) !== undefined;
}

export const talentFrom = termFinder<Talent>({
  mysticAdept: "Magieradept, Magieradeptin, Adepte mystique",
  aspected: "Aspected Magician, Aspektzauberer, Aspektzauberin, Aspektmagier, Magicien spécialisé, Mage spécialisé",
  technomancer: "Technomancerin, Technomant, Technomancien",
  adept: "Adeptin",
  magician: "Mage, Shaman, Magier, Magierin, Zauberer, Zauberin, Schamane, Schamanin, Magicien, Chaman",
  mundane: "Mundan, Ordinaire",
});

export const gradeFrom = exactTermLookup<Grade>({
  standard: "Standard grade, Standardware",
  used: "Gebraucht, Gebrauchter, Occasion, Used grade",
  alphaware: "Alpha, Alpha grade",
  betaware: "Beta, Beta grade",
  deltaware: "Delta, Delta grade",
});

export const traditionFrom: (words: string) => string | undefined = termFinder({
  hermetic: "Hermeticism, Hermetisch, Hermetik, Hermetiker, Hermetikerin, Hermétique, Hermétisme",
  shamanic:
    "Shaman, Shamanism, Schamanisch, Schamanismus, Schamane, Schamanin, Chaman, Chamanique, Chamanisme, Shamanistic",
});

const ELEMENT_TERMS = {
  electricity: "Electric, Electrical, Lightning, Elektrizität, Elektrisch, Électricité, Électrique",
  fire: "Feuer, Feu",
  cold: "Ice, Kälte, Eis, Froid, Glace",
  chemical: "Acid, Chemie, Chemisch, Chemikalien, Säure, Chimique, Acide",
};

function attributeAmong(allowed: readonly Attribute[]): (words: string) => Attribute | undefined {
  return (words) => {
    const attribute = attributeFrom(words);
    return isOneOf(allowed, attribute) ? attribute : undefined;
  };
}

const CHOICES = new Map<string, (words: string) => string | undefined>(
  Object.entries({
    skill: skillFrom,
    attribute: attributeFrom,
    physical: attributeAmong(PHYSICAL_ATTRIBUTES),
    limb: attributeAmong(LIMB_ATTRIBUTES),
    tradition: traditionFrom,
    element: termFinder(ELEMENT_TERMS),
    harm: termFinder({ normal: "", toxins: "Poison, Gift", ...ELEMENT_TERMS }),
    category: termFinder({
      combat: "Kampf, Kampfzauber",
      detection: "Wahrnehmung, Wahrnehmungszauber",
      health: "Heilung, Heilzauber, Santé, Soins",
      illusion: "Illusionszauber",
      manipulation: "Manipulationszauber",
    }),
    spirit: termFinder({
      air: "Luft, Luftgeist, Luftgeister",
      beasts: "Tier, Tiergeist, Tiergeister, Bêtes",
      earth: "Erde, Erdgeist, Erdgeister, Terre",
      fire: "Feuer, Feuergeist, Feuergeister, Feu",
      kin: "Man, Kindred, Mensch, Homme, Aînés",
      water: "Wasser, Wassergeist, Wassergeister, Eau",
    }),
    focus: termFinder({
      enchanting: "Verzauberung, Verzauberungsfokus, Enchantement",
      metamagic: "Metamagie, Metamagiefokus",
      power: "Kraft, Kraftfokus, Puissance, Pouvoir",
      qi: "",
      spell: "Zauber, Zauberfokus, Sort",
      spirit: "Geist, Geisterfokus, Esprit",
      weapon: "Waffe, Waffenfokus, Arme",
    }),
    matrixAttribute: exactTermLookup({
      attack: "Angriff, Attaque",
      sleaze: "Schleicher, Corruption",
      dataProcessing: "Datenverarbeitung, Traitement de données",
      firewall: "",
    }),
  }),
);

/** The value to store as an item's `choice`, given what it `chooses`. From "Cat, Athletics", it takes the part that fits. */
export function choiceFrom(chooses: string, words: string): string | undefined {
  const idFrom = CHOICES.get(chooses);
  if (!idFrom) return words.trim() || undefined;
  return [words, ...words.split(/[,;:()]/)].map((part) => idFrom(part)).find(Boolean);
}
