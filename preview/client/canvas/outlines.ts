import type { Shape } from "../core/documents/region-shapes.ts";
import type { MeasuredTemplateDocument } from "../core/index.ts";
import type { Point } from "./viewport.ts";

const STEPS = 72;

const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** An arc around the origin, centred on the x axis. */
function arc(radiusX: number, radiusY: number, degrees = 360): Point[] {
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const angle = radians(degrees * (step / STEPS - 0.5));
    return { x: radiusX * Math.cos(angle), y: radiusY * Math.sin(angle) };
  });
}

function box(left: number, top: number, width: number, height: number): Point[] {
  const [right, bottom] = [left + width, top + height];
  return pairs([left, top, right, top, right, bottom, left, bottom]);
}

function pairs(numbers: number[]): Point[] {
  return numbers.flatMap((x, index) => (index % 2 ? [] : { x, y: numbers[index + 1] ?? 0 }));
}

function place(points: Point[], { x, y, rotation = 0 }: Point & { rotation?: number }): Point[] {
  const [cos, sin] = [Math.cos(radians(rotation)), Math.sin(radians(rotation))];
  return points.map((point) => ({ x: x + point.x * cos - point.y * sin, y: y + point.x * sin + point.y * cos }));
}

/** A shape as a polygon in the scene. */
export function outlineOf(shape: Shape): Point[] {
  switch (shape.type) {
    case "circle":
      return place(arc(shape.radius, shape.radius), shape);
    case "ellipse":
      return place(arc(shape.radiusX, shape.radiusY), shape);
    case "rectangle":
      return place(box(-shape.anchorX * shape.width, -shape.anchorY * shape.height, shape.width, shape.height), shape);
    case "cone":
      return place([{ x: 0, y: 0 }, ...arc(shape.radius, shape.radius, shape.angle)], shape);
    case "line":
      return place(box(0, -shape.width / 2, shape.length, shape.width), shape);
    case "polygon":
      return pairs(shape.points);
  }
}

export function shapeOf(template: MeasuredTemplateDocument, pixelsPerUnit: number): Shape {
  const { t, x, y, angle, direction: rotation } = template;
  const length = template.distance * pixelsPerUnit;
  if (t === "circle") return { type: "circle", x, y, radius: length };
  if (t === "cone") return { type: "cone", x, y, radius: length, angle, rotation };
  if (t === "ray") return { type: "line", x, y, length, width: template.width * pixelsPerUnit, rotation };
  // A rectangle is given by its diagonal.
  const [width, height] = [length * Math.cos(radians(rotation)), length * Math.sin(radians(rotation))];
  return { type: "rectangle", x, y, width, height, anchorX: 0, anchorY: 0, rotation: 0 };
}
