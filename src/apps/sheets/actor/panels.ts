// The parts of an actor's sheet that a mundane runner on foot has no use for. They load when a sheet first shows one.

import { registerTemplates } from "../../common/templates";

export { viewOfAdvancement } from "../../advancement/advancement-view";
export { matrixEntityAttributes, matrixEntityFields } from "../../matrix/host-view";
export { spiritFields, viewOfMagic } from "../../magic/magic-view";
export { viewOfMatrix } from "../../matrix/matrix-view";
export { viewOfReserves } from "./reserves-view";
export { vehicleFields, vehicleStatistics } from "../../vehicles/vehicle-fields";
export { viewOfVehiclesTab, viewOfVehicle } from "../../vehicles/vehicle-view";

registerTemplates(
  import.meta.glob<string>(
    [
      "/templates/character/{block,construct,vehicle}.hbs",
      "/templates/parts/{advancement,fleet,grid,magic,matrix,reserves,ride,servants,sustained}.hbs",
    ],
    { query: "?raw", import: "default", eager: true },
  ),
);
