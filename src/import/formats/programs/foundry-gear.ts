// A `gear` item of the Foundry exports, which is anything from a pistol to a van.

import { FIRING_MODES } from "../../../rules/combat/weapon";
import { THIS_ITEM } from "../../../rules/core/item-modifiers";
import { flagAt, jsonAt, numberAt, textAt } from "../../parse/json-values";
import { attackRatingsFrom, damageFrom } from "../../parse/weapon-stats";
import { lettersAndDigits } from "../../parse/words";
import type { ItemFieldValues, ParsedItem } from "../../parsed-actor";
import { deviceFigures, essenceAt, kindAt, positiveAt, vehicleFigures } from "./item-fields";
import { accessoriesFrom, lastBracketOf, packSizeById, packSizeOf, targetingWeaponOf } from "./names";
import { ammoTypeOf, deviceKindOf, isImplantKind, mediumOf } from "./terms";

type Details = Omit<ParsedItem, "name">;

function legalityOf(availability: string): string | undefined {
  const letter = /\d ?\(?([LIRFEV])\)?$/i.exec(availability)?.[1]?.toUpperCase();
  return letter && ("LRE".includes(letter) ? "licensed" : "illegal");
}

function weaponFigures(data: unknown): ItemFieldValues {
  const [value, isStun, ratings] = [numberAt(data, "dmg"), flagAt(data, "stun"), jsonAt(data, "attackRating")];
  return {
    ...damageFrom(textAt(data, "dmgDef")),
    ...(value !== undefined && { "damage.value": value }),
    ...(isStun !== undefined && { "damage.type": isStun ? "stun" : "physical" }),
    // Foundry stores a list that a form has edited as an object with numbers for keys.
    ...attackRatingsFrom(
      typeof ratings === "string" ? ratings : ["0", "1", "2", "3", "4"].map((key) => jsonAt(ratings, key)),
    ),
    modes: FIRING_MODES.filter((mode) => flagAt(data, `modes.${mode}`)),
  };
}

function ammo(name: string, data: unknown): Details {
  const isRenamed = textAt(data, "customName") !== "";
  const rounds = packSizeOf(name) ?? (isRenamed ? packSizeById(textAt(data, "genesisID")) : 1);
  const price = numberAt(data, "price");
  const quantity = (positiveAt(data, "count") ?? 1) * rounds;
  return { type: "ammo", figures: { type: ammoTypeOf(lastBracketOf(name)), quantity, price: price && price / rounds } };
}

function detailsOf(name: string, data: unknown): Details {
  const [type, subtype] = [lettersAndDigits(textAt(data, "type")), lettersAndDigits(textAt(data, "subtype"))];
  if (type.startsWith("weapon")) {
    const [skill, specialization] = [textAt(data, "skill"), textAt(data, "skillSpec")];
    const modifiers = flagAt(data, "wild") ? [{ target: "wildDie", value: 1, on: THIS_ITEM }] : [];
    return { type: "weapon", skill, specialization, figures: weaponFigures(data), modifiers };
  }
  if (/^(vehicle|drone)/.test(type)) {
    const medium = mediumOf(subtype) ?? mediumOf(textAt(data, "vtype"));
    return { type: "vehicle", figures: { ...vehicleFigures(data), medium } };
  }
  if (isImplantKind(type) || essenceAt(data)) {
    return { type: "augmentation", figures: { essence: essenceAt(data), capacity: positiveAt(data, "capacity") } };
  }
  if (type === "armor") return { type, figures: { defenseRating: numberAt(data, "defense") } };
  if (type === "software") return { type: "program", choice: targetingWeaponOf(name) };
  if (type === "ammunition" && !/grenade|rocket|missile|explosive/.test(subtype)) return ammo(name, data);
  const kind = type === "electronics" ? deviceKindOf(subtype) : undefined;
  if (kind) return { type: "device", figures: { kind, ...deviceFigures(data) } };
  return { type: "gear", choice: type === "tools" && !textAt(data, "customName") ? lastBracketOf(name) : "" };
}

export function readExportGear(data: unknown, name: string): ParsedItem {
  const details = detailsOf(name, data);
  const figures = {
    rating: positiveAt(data, "rating"),
    quantity: positiveAt(data, "count"),
    price: numberAt(data, "price"),
    availability: positiveAt(data, "avail"),
    legality: legalityOf(textAt(data, "availDef")),
    ...details.figures,
  };
  const parts = ["accessories", "gearMods"].flatMap((key) => accessoriesFrom(textAt(data, key)));
  return { name, kind: kindAt(data), ...details, figures, parts };
}
