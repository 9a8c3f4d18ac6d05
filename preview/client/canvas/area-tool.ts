import { closest, h } from "../applications/dom.ts";
import { attempt } from "../applications/notifications.ts";
import { CONST, game, generation, type Scene } from "../core/index.ts";
import { canvas } from "./canvas.ts";
import type { Point, Viewport } from "./viewport.ts";

function createCircle(scene: Scene, at: Point, distance: number): Promise<unknown> {
  if (!(distance > 0)) throw new Error("An area's radius must be above 0.");
  const [x, y, color] = [Math.round(at.x), Math.round(at.y), game.user.color.css];
  if (generation === 13) {
    return scene.createEmbeddedDocuments("MeasuredTemplate", [{ t: "circle", x, y, distance, fillColor: color }]);
  }
  const shapes = [{ type: "circle", x, y, radius: distance * scene.dimensions.distancePixels }];
  const visibility = CONST.REGION_VISIBILITY.ALWAYS;
  return scene.createEmbeddedDocuments("Region", [{ name: "Region", color, shapes, visibility }]);
}

/** Stands in for Foundry's template and region tools: its button, and then a click on the map, place a circle. */
export class AreaTool {
  readonly #board: HTMLElement;
  readonly #onToggle: () => void;
  readonly #radius = h("input", { type: "number", min: 0, step: "any", value: 2, "aria-label": "Radius of the area" });
  readonly #button = h("button", { type: "button", "aria-pressed": "false" }, "Place an area");

  constructor(board: HTMLElement, viewport: Viewport, onToggle: () => void) {
    this.#board = board;
    this.#onToggle = onToggle;
    this.#radius.dataset.tooltipText = "Radius, in the scene's units";
    this.#button.addEventListener("click", () => this.#toggle(!this.active));
    // Captured, so that the click neither pans the map nor reaches a token.
    const takes = (event: MouseEvent): boolean => {
      const taken = this.active && event.button === 0 && !closest(event, ".area");
      if (taken) event.stopPropagation();
      return taken;
    };
    board.addEventListener("pointerdown", takes, { capture: true });
    const place = (event: MouseEvent): void => {
      const { scene } = canvas;
      if (!takes(event)) return;
      this.cancel();
      if (scene) attempt(() => createCircle(scene, viewport.locate(event), this.#radius.valueAsNumber));
    };
    board.addEventListener("click", place, { capture: true });
  }

  get active(): boolean {
    return this.#button.ariaPressed === "true";
  }

  draw(): HTMLElement | null {
    if (!game.user.can(generation === 13 ? "TEMPLATE_CREATE" : "REGION_CREATE")) return null;
    return h("div", { id: "area-tool" }, this.#button, this.#radius);
  }

  /** Puts the tool down, and says whether it was in hand. */
  cancel(): boolean {
    if (!this.active) return false;
    this.#toggle(false);
    return true;
  }

  #toggle(active: boolean): void {
    this.#button.ariaPressed = String(active);
    this.#board.classList.toggle("placing", active);
    this.#onToggle();
  }
}
