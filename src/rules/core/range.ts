export const RANGES = ["close", "near", "medium", "far", "extreme"] as const;
export type Range = (typeof RANGES)[number];

/** How far each range reaches, in metres. */
export const RANGE_LIMITS: Record<Range, number> = { close: 3, near: 50, medium: 250, far: 500, extreme: Infinity };

export function rangeAt(metres: number): Range {
  return RANGES.find((range) => metres <= RANGE_LIMITS[range]) ?? "extreme";
}

export interface Point {
  x: number;
  y: number;
  z: number;
}

/** A token's centre, in metres. `overhang` is how much nearer a large token's outer squares are. */
export interface TokenFootprint extends Point {
  overhang: number;
}

/** In a straight line, to a tenth of a metre. Large tokens measure from their nearest square. */
export function distanceBetween(a: TokenFootprint, b: TokenFootprint): number {
  const gap = (axis: "x" | "y"): number => Math.max(0, Math.abs(a[axis] - b[axis]) - a.overhang - b.overhang);
  return Math.round(10 * Math.hypot(gap("x"), gap("y"), a.z - b.z)) / 10;
}

const METRES_IN: [units: RegExp, metres: number][] = [
  [/^(ft|feet|foot|'|fuß|fuss|pieds?|stopa?y?)$/, 0.3048],
  [/^(yds?|yards?)$/, 0.9144],
  [/^(km|kilomet(re|er)s?|kilomètres?)$/, 1000],
  [/^(mi|miles?)$/, 1609.344],
];

/** The length of a scene's distance unit in metres. An unknown unit counts as one metre. */
export function metresPerUnit(units: string): number {
  const name = units.trim().toLowerCase().replace(/\.$/, "");
  return METRES_IN.find(([pattern]) => pattern.test(name))?.[1] ?? 1;
}

/** The straight-line distance in metres, to one decimal. */
export function distanceBetweenPoints(a: Point, b: Point): number {
  return Math.round(10 * Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z)) / 10;
}
