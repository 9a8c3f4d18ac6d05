// Circles on the map: measured templates on v13, and regions on v14.

import { metresPerUnit, type Point } from "../rules/core/range";
import { areaSources, storedAs } from "./casts";
import { isV14, sceneLevelOf } from "./compat";
import { localizeForAll } from "./localize";
import { metresPerPixel } from "./map";
import { SYSTEM_ID } from "./system";

export interface Area {
  document: MeasuredTemplateDocument.Implementation | RegionDocument.Implementation;
  name: string;
  /** The centre of the area, in metres. */
  centre: Point;
  /** The system's flag data, if the system created the area. */
  data: unknown;
}

type Position = { x: number; y: number };
type Circle = Position & { radius: number; name: string; level?: string };

const COLOR = "#ff8585";
export const AREA_FLAG = `flags.${SYSTEM_ID}.area`;

/** The region shapes whose `x` and `y` are their centre or their starting point. */
const SHAPES_WITH_ORIGIN = ["circle", "ellipse", "ring", "cone", "line"];

/** The centre of a region. A wall can clip its bounds, so they are used only for a shape with no centre or starting point. */
function middleOf(region: RegionDocument.Implementation): Position {
  const { type = "", x = 0, y = 0 }: Partial<Position & { type: string }> = region.shapes[0] ?? {};
  if (SHAPES_WITH_ORIGIN.includes(type)) return { x, y };
  const { bounds } = region;
  return { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2 };
}

/** The ids of the scene levels that an area is on. An empty list means all levels. */
export function areaLevelsOf({ document }: Area): string[] {
  return storedAs<{ levels?: string[] }>(document._source).levels ?? [];
}

/** A region with no bottom elevation extends down without limit. For aiming, that counts as ground level. */
function floorOf({ elevation: { bottom } }: RegionDocument.Implementation): number {
  return bottom !== null && Number.isFinite(bottom) ? bottom : 0;
}

export function areasOn(scene: Scene): Area[] {
  const scale = metresPerPixel(scene);
  const areaOf = (document: Area["document"], name: string, middle: () => Position, elevation: number): Area => ({
    document,
    name,
    // Foundry works out a region's bounds when they are first read, which is slow.
    get centre() {
      const { x, y } = middle();
      return { x: x * scale, y: y * scale, z: elevation * metresPerUnit(scene.grid.units) };
    },
    data: foundry.utils.getProperty(document, AREA_FLAG),
  });
  if (!isV14()) return scene.templates.map((one) => areaOf(one, one.author?.name ?? "", () => one, one.elevation));
  const { ALWAYS } = CONST.REGION_VISIBILITY;
  return scene.regions
    .filter((region) => region.visibility === ALWAYS || region.isOwner)
    .map((region) => areaOf(region, region.name, () => middleOf(region), floorOf(region)));
}

/** The areas that users have drawn on the level in view. Regions with behaviours, such as stairs, are part of the map. */
export function areasToAimAt(scene: Scene): Area[] {
  const viewed = sceneLevelOf();
  return areasOn(scene).filter((area) => {
    const { document, data } = area;
    if (data !== undefined) return false;
    if (document.documentName !== "Region") return document.isOwner || !document.hidden;
    const levels = areaLevelsOf(area);
    const isInView = !viewed || levels.length === 0 || levels.includes(viewed);
    return isInView && document.behaviors.size === 0 && document.shapes.length > 0;
  });
}

/** Creates a circular area. The position and radius are in metres. */
export async function drawArea(scene: Scene, _id: string, circle: Circle, data: object): Promise<void> {
  const scale = metresPerPixel(scene);
  const pixels = (metres: number): number => Math.round(metres / scale);
  const [x, y, radius] = [pixels(circle.x), pixels(circle.y), pixels(circle.radius)];
  const flags: object = { [SYSTEM_ID]: { area: data } };
  if (isV14()) {
    const shapes = [{ type: "circle" as const, x, y, radius }];
    const name = localizeForAll(circle.name);
    const levels = circle.level && { levels: [circle.level] };
    const region = { _id, name, color: COLOR, shapes, ...levels, visibility: CONST.REGION_VISIBILITY.ALWAYS, flags };
    await scene.createEmbeddedDocuments("Region", [region], { keepId: true });
  } else {
    const distance = (radius * scene.grid.distance) / scene.grid.size;
    const template = { _id, t: "circle" as const, x, y, distance, fillColor: COLOR, flags };
    await scene.createEmbeddedDocuments("MeasuredTemplate", [template], { keepId: true });
  }
}

/** Recreates deleted areas from the data that a receipt has kept. */
export async function redrawAreas(scene: Scene, stored: unknown): Promise<void> {
  const missing = areaSources(stored).filter(({ _id }) => !areasOn(scene).some(({ document }) => document.id === _id));
  if (missing.length === 0) return;
  if (isV14()) await scene.createEmbeddedDocuments("Region", missing, { keepId: true });
  else await scene.createEmbeddedDocuments("MeasuredTemplate", missing, { keepId: true });
}
