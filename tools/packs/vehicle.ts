// A vehicle, a drone or a turret as a pack source writes it. Defaults are stored too, as the browser reads stored data.
import * as v from "valibot";
import { LEGALITIES } from "../../src/rules/items/trade-item.ts";
import { VEHICLE_KINDS, VEHICLE_MEDIUMS, VEHICLE_STATISTICS } from "../../src/rules/vehicles/vehicle.ts";
import { assertUnique, count, countOrNull, countOrZero, listOf, parseSource, positiveOr } from "../sources.ts";
import { actorOf, everyActor } from "./actor.ts";
import { expandGear, gear } from "./gear.ts";
import { citation } from "./item-schemas.ts";
import { expandNaturalAttack, naturalAttack } from "./natural-attack.ts";
import type { Pack, PackActor } from "./pack.ts";

const CATEGORIES = [
  ...["bike", "car", "truck", "van", "boat", "submarine", "fixedWing", "rotorcraft", "lav", "vtol"],
  ...["micro", "mini", "small", "medium", "large"],
];

const vehicle = v.strictObject({
  ...everyActor,
  type: v.literal("vehicle"),
  kind: v.picklist(VEHICLE_KINDS),
  category: v.optional(v.picklist(["", ...CATEGORIES]), ""),
  medium: v.picklist(VEHICLE_MEDIUMS),
  ...v.entriesFromList(VEHICLE_STATISTICS, count),
  seats: countOrZero,
  handlingOffRoad: countOrNull,
  price: count,
  availability: count,
  legality: v.optional(v.picklist(LEGALITIES), "legal"),
  source: citation,
  /** In squares of 1 m, each way. */
  tokenSize: positiveOr(1),
  gear,
  weapons: listOf(naturalAttack),
});

export function expandVehicle(entry: unknown, folder: string, where: string, itemPacks: readonly Pack[]): PackActor {
  const { tokenSize, gear: fitted, weapons, ...source } = parseSource(vehicle, entry, where);
  assertUnique(
    `${where} weapon`,
    weapons.map(({ key }) => key),
  );
  const items = [...expandGear(fitted, where, itemPacks), ...weapons.map((one) => expandNaturalAttack(one, source.id))];
  const actor = actorOf(source, items, folder);
  return { ...actor, prototypeToken: { ...actor.prototypeToken, width: tokenSize, height: tokenSize } };
}
