// Works out the category of a weapon or a vehicle from a file's words, in the values that the compendiums use.

import { mapValues } from "es-toolkit";
import type { Skill } from "../../rules/character/skills";
import type { Weapon } from "../../rules/combat/weapon";
import { isOneOf } from "../../rules/util/lists";
import { termFinder } from "../parse/words";

interface WeaponClass {
  kind: Weapon["kind"];
  category: string;
  skill: Skill;
  specialization: string;
}

interface VehicleClass {
  kind: "vehicle" | "drone";
  category: string;
  medium: "ground" | "water" | "air";
}

type Row = [WeaponClass["kind"], Skill, specialization: string, terms: string];

const gun = (specialization: string, terms: string): Row => ["firearm", "firearms", specialization, terms];
const melee = (specialization: string, terms: string): Row => ["melee", "closeCombat", specialization, terms];

const LAUNCHERS = "Werfer, Granatwerfer, Raketenwerfer, Lanceur, Lance-grenades, Lance-missiles, Lance-roquettes";
const THROWN = "Throwing, Javelin, Shuriken, Boomerang, Wurfwaffe, Bumerang, Arme de jet, Lancer, Javelot";

/** Weapon classes by category. If a text has the terms of two categories, the first wins. */
const WEAPONS: Record<string, Row> = {
  taser: gun("tasers", ""),
  holdout: gun("holdOuts", "Holdout-Pistole, Pistolet de poche"),
  lightPistol: gun("lightPistols", "Leichte Pistole, Pistolet léger"),
  machinePistol: gun("machinePistols", "Automatikpistole, Pistolet mitrailleur, Pistolet automatique"),
  heavyPistol: gun("heavyPistols", "Schwere Pistole, Pistolet lourd"),
  submachineGun: gun("submachineGuns", "SMG, MP, Maschinenpistole, Mitraillette"),
  shotgun: gun("shotguns", "Schrotflinte, Fusil à pompe"),
  sniperRifle: gun("rifles", "Sniper, Scharfschützengewehr, Fusil de précision"),
  huntingRifle: gun("rifles", "Sporting Rifle, Jagdgewehr, Sportgewehr, Fusil de chasse, Carabine"),
  assaultRifle: gun("rifles", "Rifle, Sturmgewehr, Gewehr, Fusil d’assaut, Fusil"),
  heavyMachineGun: gun("machineGuns", "HMG, Schweres Maschinengewehr, Schweres MG, Mitrailleuse lourde"),
  mediumMachineGun: gun("machineGuns", "MMG, Mittleres Maschinengewehr, Mittleres MG, Mitrailleuse moyenne"),
  lightMachineGun: gun("machineGuns", "LMG, Machine Gun, MG, Maschinengewehr, Mitrailleuse"),
  assaultCannon: gun("assaultCannons", "Sturmkanone, Canon d’assaut"),
  launcher: ["launcher", "exoticWeapons", "launchers", LAUNCHERS],
  crossbow: ["projectile", "athletics", "archery", "Armbrust, Arbalète"],
  bow: ["projectile", "athletics", "archery", "Archery, Longbow, Shortbow, Bogen, Projektilwaffe, Arc, Arme de trait"],
  thrown: ["thrown", "athletics", "throwing", THROWN],
  whip: ["melee", "exoticWeapons", "whips", "Peitsche, Fouet"],
  shield: melee("shields", "Schild, Bouclier"),
  blade: melee("blades", "Klinge, Klingenwaffe, Arme tranchante, Lame"),
  club: melee("clubs", "Knüppel, Arme contondante"),
  implant: melee("unarmedCombat", "Cyberimplantatwaffe, Implantatwaffe, Bioimplantatwaffe, Cyberarme"),
  unarmed: melee("unarmedCombat", "Natural Weapon, Waffenlos, Waffenloser Kampf, Natürliche Waffe, Mains nues"),
  special: ["special", "exoticWeapons", "airGuns", "Dart, DMSO, Air Gun, Druckluftwaffe"],
};

/** Weapon classes for words that name no category, such as "Pistol". */
const BROAD: Record<string, Row> = {
  spray: ["spray", "exoticWeapons", "", "Thrower, Flamethrower, Sprühwaffe, Flammenwerfer, Lance-flammes"],
  exotic: ["special", "exoticWeapons", "", "Exotisch, Spezialwaffe, Exotique"],
  melee: melee("", "Close Combat, Other Close, Nahkampf, Nahkampfwaffe, Combat rapproché, Corps à corps"),
  firearm: gun("", "Pistol, Revolver, Feuerwaffe, Arme à feu, Pistolet"),
};

function classifier(rows: Record<string, Row>, isCategory: boolean): (words: string) => WeaponClass | undefined {
  const find = termFinder(mapValues(rows, (row) => row[3]));
  return (words) => {
    const id = find(words) ?? "";
    const row = rows[id];
    return row && { kind: row[0], category: isCategory ? id : "", skill: row[1], specialization: row[2] };
  };
}

const [narrowClass, broadClass] = [classifier(WEAPONS, true), classifier(BROAD, false)];

/** Words as broad as "Close Combat" give no category and no specialization. */
export function weaponClassFrom(words: string): WeaponClass | undefined {
  const [narrow, broad] = [narrowClass(words), broadClass(words)];
  // Genesis files its flamethrowers under WEAPON_SPECIAL.
  return narrow?.kind === "special" && broad?.kind === "spray" ? broad : (narrow ?? broad);
}

/** The weapon class that a name such as "Compound Bow" or "Wurfaxt" implies. It is never exotic, as few could then use it. */
export function weaponClassOfName(name: string): WeaponClass | undefined {
  const found = weaponClassFrom(name.replace(/\bwurf/i, "Wurfwaffe ").replace(/(?:bogen|armbrust)\b/i, " $&"));
  return found?.skill === "exoticWeapons" ? undefined : found;
}

const droneSize = termFinder({
  micro: "Microdrone, Mikro, Mikrodrohne",
  mini: "Minidrone, Minidrohne",
  small: "Klein, Kleindrohne, Petit",
  medium: "Mittlere, Mittelgroß, Moyen",
  large: "Groß, Großdrohne, Grand, Gros",
});

const droneWord = termFinder({
  drone: "Drohne, Microdrone, Minidrone, Mikrodrohne, Minidrohne, Kleindrohne, Großdrohne",
});

const vehicleCategory = termFinder({
  bike: "Motorcycle, ATV, Motorrad, Motorräder, Moto",
  car: "Auto, PKW, Limousine, Voiture",
  truck: "Bus, LKW, Lastwagen, Laster, Camion",
  van: "Transporter, Lieferwagen, Camionnette, Fourgon",
  submarine: "U-Boot, Sous-marin",
  boat: "Ship, PWC, Boot, Schiff, Bateau, Navire",
  fixedWing: "Airplane, Flugzeug, Starrflügler, Avion",
  rotorcraft: "Helicopter, Hubschrauber, Rotormaschine, Drehflügler, Hélicoptère",
  lav: "T-Bird",
  vtol: "VSTOL, Senkrechtstarter, ADAV",
});

const mediumWord = termFinder({
  air: "Aircraft, Airship, Aerial, Flying, LTAV, Luft, Luftfahrzeug, Flugdrohne, Aérien, Volant",
  water: "Watercraft, Aquatic, Wasser, Wasserfahrzeug, Aquatique",
});

export function vehicleClassFrom(words: string): VehicleClass {
  const category = vehicleCategory(words);
  const flies = isOneOf(["fixedWing", "rotorcraft", "lav", "vtol"], category);
  const medium = flies ? "air" : isOneOf(["boat", "submarine"], category) ? "water" : (mediumWord(words) ?? "ground");
  return droneWord(words)
    ? { kind: "drone", category: droneSize(words) ?? "", medium }
    : { kind: "vehicle", category: category ?? "", medium };
}
