// Circles on the map: measured templates on v13, and regions on v14.

import { addUp } from "../rules/lists";
import { metresIn, type Point } from "../rules/range";
import { areaSources } from "./casts";
import { isV14 } from "./compat";
import { localizeForAll } from "./localize";
import { metresPerPixel } from "./map";
import { SYSTEM_ID } from "./system";

type Scene = Scene.Implementation;

export interface Area {
  document: MeasuredTemplateDocument.Implementation | RegionDocument.Implementation;
  name: string;
  /** In metres. */
  centre: Point;
  /** What the system has stored with one that it made. */
  data: unknown;
}

type Shape = Partial<Record<"x" | "y" | "width" | "height", number> & { type: string; points: number[] }>;

const COLOR = "#ff8585";
export const AREA_FLAG = `flags.${SYSTEM_ID}.area`;

/** The middle of a region's first shape. A cone's or a line's is where it starts. */
function middleOf({ shapes: [shape] }: RegionDocument.Implementation): { x: number; y: number } {
  const { type, x = 0, y = 0, width = 0, height = 0, points = [] }: Shape = shape ?? {};
  const mean = (axis: number): number => addUp(points.filter((_, index) => index % 2 === axis)) / (points.length / 2);
  if (points.length > 0) return { x: mean(0), y: mean(1) };
  return type === "rectangle" ? { x: x + width / 2, y: y + height / 2 } : { x, y };
}

/** A region with no floor reaches all the way down, which for aiming is the ground. */
function floorOf({ elevation: { bottom } }: RegionDocument.Implementation): number {
  return bottom !== null && Number.isFinite(bottom) ? bottom : 0;
}

export function areasOn(scene: Scene): Area[] {
  const scale = metresPerPixel(scene);
  const areaOf = (
    document: Area["document"],
    name: string,
    { x, y }: { x: number; y: number },
    elevation: number,
  ): Area => ({
    document,
    name,
    centre: { x: x * scale, y: y * scale, z: elevation * metresIn(scene.grid.units) },
    data: foundry.utils.getProperty(document, AREA_FLAG),
  });
  if (!isV14())
    return scene.templates.map((template) =>
      areaOf(template, template.author?.name ?? "", template, template.elevation),
    );
  const { ALWAYS } = CONST.REGION_VISIBILITY;
  return scene.regions
    .filter((region) => region.visibility === ALWAYS || region.isOwner)
    .map((region) => areaOf(region, region.name, middleOf(region), floorOf(region)));
}

/** The circle is in metres. */
export async function drawArea(
  scene: Scene,
  _id: string,
  circle: { x: number; y: number; radius: number; name: string },
  data: object,
): Promise<void> {
  const scale = metresPerPixel(scene);
  const pixels = (metres: number): number => Math.round(metres / scale);
  const [x, y, radius] = [pixels(circle.x), pixels(circle.y), pixels(circle.radius)];
  const flags: object = { [SYSTEM_ID]: { area: data } };
  if (isV14()) {
    const shapes = [{ type: "circle" as const, x, y, radius }];
    const region = {
      _id,
      name: localizeForAll(circle.name),
      color: COLOR,
      shapes,
      visibility: CONST.REGION_VISIBILITY.ALWAYS,
      flags,
    };
    await scene.createEmbeddedDocuments("Region", [region], { keepId: true });
  } else {
    const distance = (radius * scene.grid.distance) / scene.grid.size;
    await scene.createEmbeddedDocuments(
      "MeasuredTemplate",
      [{ _id, t: "circle", x, y, distance, fillColor: COLOR, flags }],
      { keepId: true },
    );
  }
}

/** Puts back the areas whose data a receipt has kept. */
export async function redrawAreas(scene: Scene, stored: unknown): Promise<void> {
  const missing = areaSources(stored).filter(({ _id }) => !areasOn(scene).some(({ document }) => document.id === _id));
  if (missing.length === 0) return;
  if (isV14()) await scene.createEmbeddedDocuments("Region", missing, { keepId: true });
  else await scene.createEmbeddedDocuments("MeasuredTemplate", missing, { keepId: true });
}
