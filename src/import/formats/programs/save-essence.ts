// Reads Commlink6's log of Essence lost and regained. The log counts in thousandths.

import { sumBy } from "es-toolkit";
import { FULL_ESSENCE } from "../../../rules/character/essence";
import { refuseMany } from "../../limits";
import { lettersAndDigits } from "../../parse/words";
import { xmlListEntries, xmlNumber, xmlText, type XmlTree } from "./xml";

const UNIT = 1000;

export interface EssenceRecord {
  /** The Essence cost of each implant, by its UUID. */
  costs: Map<string, number>;
  /** The Essence that anything other than an implant adds, by its id. */
  changes: Map<string, number>;
  /** The Essence hole: what removed implants cost, and later ones have not filled. */
  hole: number;
  /** The character's Essence. Undefined unless every implant is in the log. */
  total: number | undefined;
}

export function isImplanted(item: XmlTree): boolean {
  return lettersAndDigits(xmlText(item, "mode")) === "implanted";
}

/** `items` has all of the character's items, by UUID. */
export function essenceRecordOf(root: XmlTree, items: ReadonlyMap<string, XmlTree>): EssenceRecord {
  const lines = xmlListEntries(root, "essencechanges");
  refuseMany(lines.length);
  const [costs, changes] = [new Map<string, number>(), new Map<string, number>()];
  let hole = 0;
  for (const line of lines) {
    const [type, value] = [lettersAndDigits(xmlText(line, "type")), xmlNumber(line, "value") ?? 0];
    const [uuid, id] = [xmlText(line, "id").toLowerCase(), xmlText(line, "ref")];
    // A removed implant keeps its line, and a later line of type "text" gives the hole that it left.
    if (type === "text" && value < 0) hole -= value;
    else if (type !== "carried") changes.set(id, (changes.get(id) ?? 0) - value / UNIT);
    else if (items.has(uuid)) {
      costs.set(uuid, value / UNIT);
      hole = Math.max(0, hole - value);
    }
  }
  const taken = sumBy([...costs.values()], (cost) => cost) + hole / UNIT;
  // Essence that a quality gives back makes room for implants, and never raises Essence above 6.
  let room = taken;
  for (const [id, value] of changes) {
    changes.set(id, Math.round(UNIT * Math.min(value, room)) / UNIT);
    room -= Math.min(value, room);
  }
  const isWhole = lines.length > 0 && [...items].every(([uuid, item]) => costs.has(uuid) || !isImplanted(item));
  return {
    costs,
    changes,
    hole: hole / UNIT,
    total: isWhole ? Math.round(UNIT * (FULL_ESSENCE - room)) / UNIT : undefined,
  };
}
