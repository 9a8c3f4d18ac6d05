import { CONST } from "../constants.ts";
import { game } from "../globals.ts";
import { unimplemented } from "../strict.ts";

interface Point {
  x: number;
  y: number;
  elevation?: number;
}

/** A square grid, or none. */
export class Grid {
  readonly type: number;
  readonly size: number;
  readonly distance: number;
  readonly units: string;

  constructor({ type, size, distance, units }: Pick<Grid, "type" | "size" | "distance" | "units">) {
    this.type = type;
    this.size = size;
    this.distance = distance;
    this.units = units;
  }

  get isGridless(): boolean {
    return this.type === CONST.GRID_TYPES.GRIDLESS;
  }

  get isSquare(): boolean {
    return this.type === CONST.GRID_TYPES.SQUARE;
  }

  measurePath(waypoints: Point[]): { distance: number; euclidean: number } {
    const total = { distance: 0, euclidean: 0 };
    waypoints.forEach((to, index) => {
      const from = waypoints[index - 1] ?? to;
      const rise = ((to.elevation ?? 0) - (from.elevation ?? 0)) / this.distance;
      const legs = [(to.x - from.x) / this.size, (to.y - from.y) / this.size, rise].map(Math.abs);
      total.euclidean += Math.hypot(...legs) * this.distance;
      total.distance += (this.isGridless ? Math.hypot(...legs) : squaresAlong(legs)) * this.distance;
    });
    return total;
  }
}

function squaresAlong(legs: number[]): number {
  const [long = 0, middle = 0, short = 0] = legs.toSorted((a, b) => b - a);
  switch (game.system.grid?.diagonals ?? CONST.GRID_DIAGONALS.EQUIDISTANT) {
    case CONST.GRID_DIAGONALS.EQUIDISTANT:
      return long;
    case CONST.GRID_DIAGONALS.EXACT:
      return long + (Math.SQRT2 - 1) * middle + (Math.sqrt(3) - Math.SQRT2) * short;
    default:
      return unimplemented("that rule for diagonals");
  }
}
