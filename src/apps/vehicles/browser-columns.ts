import { choiceFacet, kindFacet, numberColumn, TRADE_COLUMNS, type KindColumns } from "../browser/columns";

export const vehicle: KindColumns = {
  order: 220,
  facets: [kindFacet("SR6.VehicleKind"), choiceFacet("category", "SR6.Item.category", "SR6.VehicleCategory")],
  columns: [
    numberColumn(["handling", "handlingOffRoad"], "SR6.VehicleShort.handling", { hint: "SR6.Vehicle.handling" }),
    ...["acceleration", "topSpeed", "body", "armor", "pilot", "sensor"].map((id) =>
      numberColumn(id, `SR6.VehicleShort.${id}`, { hint: `SR6.Vehicle.${id}` }),
    ),
  ],
  last: TRADE_COLUMNS,
};
