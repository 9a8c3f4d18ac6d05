// Commlink6's record of what has taken Essence, or given it back. It counts in thousandths.

import { sumBy } from "es-toolkit";
import { FULL_ESSENCE } from "../../../rules/character/essence";
import { refuseMany } from "../../limits";
import { lettersAndDigits } from "../../parse/words";
import { xmlListEntries, xmlNumber, xmlText, type XmlTree } from "./xml";

const UNIT = 1000;

export interface EssenceRecord {
  /** What each implant takes, by its UUID. */
  costs: Map<string, number>;
  /** What anything else adds, by its id. */
  changes: Map<string, number>;
  /** What removed implants have left, and no later one has filled. */
  hole: number;
  /** Undefined unless every implant is in the record. */
  total: number | undefined;
}

export function isImplanted(item: XmlTree): boolean {
  return lettersAndDigits(xmlText(item, "mode")) === "implanted";
}

/** `items` are all of the character's, by their UUIDs. */
export function essenceRecordOf(root: XmlTree, items: ReadonlyMap<string, XmlTree>): EssenceRecord {
  const lines = xmlListEntries(root, "essencechanges");
  refuseMany(lines.length);
  const [costs, changes] = [new Map<string, number>(), new Map<string, number>()];
  let hole = 0;
  for (const line of lines) {
    const [type, value] = [lettersAndDigits(xmlText(line, "type")), xmlNumber(line, "value") ?? 0];
    const [uuid, id] = [xmlText(line, "id").toLowerCase(), xmlText(line, "ref")];
    // An implant that was removed keeps its line, and a later one of text gives its hole.
    if (type === "text" && value < 0) hole -= value;
    else if (type !== "carried") changes.set(id, (changes.get(id) ?? 0) - value / UNIT);
    else if (items.has(uuid)) {
      costs.set(uuid, value / UNIT);
      hole = Math.max(0, hole - value);
    }
  }
  const taken = sumBy([...costs.values()], (cost) => cost) + hole / UNIT;
  // What a quality gives back makes room for implants, and never raises Essence above 6.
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
