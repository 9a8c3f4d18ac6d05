// The vehicle stats that a sheet shows in its header and in edit mode.

import { statisticLimitOf, type VehicleData } from "../../data/vehicles/vehicle";
import { actorAt } from "../../foundry/documents";
import { localize } from "../../foundry/localize";
import { playerCharacters } from "../../play/actions/participants";
import { shownName } from "../../play/secrets/knowledge";
import { sum } from "../../rules/core/breakdown";
import { phrase } from "../../rules/core/text";
import { LEGALITIES } from "../../rules/items/trade-item";
import {
  handlingOf,
  statisticLabel,
  VEHICLE_KINDS,
  VEHICLE_MEDIUMS,
  VEHICLE_STATISTICS,
} from "../../rules/vehicles/vehicle";
import {
  checkField,
  localizedChoices,
  numberField,
  selectField,
  textField,
  type Field,
  type SelectChoice,
} from "../common/fields";
import { actorField } from "../common/lazy-selects";
import { targetableActors } from "../dialog/form";

/** A vehicle's stats, which replace the attributes in the sheet's header. */
export function vehicleStatistics(system: VehicleData): object[] {
  const { vehicle, handlingOffRoad, kind } = system;
  return VEHICLE_STATISTICS.filter((id) => id !== "seats" || kind === "vehicle").map((id) => {
    const own = sum([{ label: statisticLabel(id), value: system[id] }]);
    const handling = [false, ...(handlingOffRoad === null ? [] : [true])].map((off) => handlingOf(vehicle, off).total);
    return {
      id,
      short: `SR6.VehicleShort.${id}`,
      rating: id === "handling" ? { ...handlingOf(vehicle), base: handling.join("/") } : { ...own, base: own.total },
      input: numberField(`system.${id}`, `SR6.Vehicle.${id}`, system[id], statisticLimitOf(id)),
    };
  });
}

export function vehicleFields(system: VehicleData): Field[] {
  const { kind, medium, handlingOffRoad, price, availability, legality, owner, matrix, source, parent } = system;
  const offer = (): SelectChoice[] =>
    [...new Set([...playerCharacters(), ...targetableActors({ actor: parent })])]
      .filter(({ type }) => type === "character" || type === "npc")
      .map((one) => ({ value: one.uuid, label: shownName(one) }));
  const personField = (name: string, label: string, value: string): Field =>
    actorField({
      ...{ of: parent.uuid, name, label, none: localize(phrase("SR6.None")), offer },
      picked: value ? { value, label: shownName(actorAt(value)) } : undefined,
    });
  return [
    selectField("system.kind", "SR6.Item.kind", kind, localizedChoices(VEHICLE_KINDS, "SR6.VehicleKind")),
    selectField("system.medium", "SR6.Vehicle.medium", medium, localizedChoices(VEHICLE_MEDIUMS, "SR6.Medium")),
    numberField("system.handlingOffRoad", "SR6.Vehicle.handlingOffRoad", handlingOffRoad, "rating", true),
    numberField("system.price", "SR6.Item.price", price, "price"),
    numberField("system.availability", "SR6.Item.availability", availability),
    selectField("system.legality", "SR6.Item.legality", legality, localizedChoices(LEGALITIES, "SR6.Legality")),
    textField("system.source.book", "SR6.Item.book", source.book),
    numberField("system.source.page", "SR6.Item.page", source.page, "count", true),
    personField("system.owner", "SR6.Vehicle.owner", owner),
    personField("system.matrix.master", "SR6.Matrix.slavedTo", matrix.master),
    numberField("system.matrix.damage", "SR6.Vehicle.matrixDamage", matrix.damage),
    checkField("system.matrix.silent", phrase("SR6.Matrix.runsSilent"), matrix.silent),
  ];
}
