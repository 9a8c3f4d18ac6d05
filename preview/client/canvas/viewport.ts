import { followPointer } from "../applications/dom.ts";

export interface Point {
  x: number;
  y: number;
}

/** Room around a fitted scene, for the hint above it and the hotbar below. */
const MARGIN = { x: 24, y: 68 };

/** Pans and zooms a scene's element inside the board's. */
export class Viewport {
  readonly #frame: HTMLElement;
  readonly #scene: HTMLElement;
  #offset: Point = { x: 0, y: 0 };
  #zoom = 1;

  constructor(frame: HTMLElement, scene: HTMLElement) {
    this.#frame = frame;
    this.#scene = scene;
    frame.addEventListener("wheel", (event) => this.#zoomAt(event), { passive: false });
    new ResizeObserver(() => this.fit()).observe(frame);
  }

  get zoom(): number {
    return this.#zoom;
  }

  fit(): void {
    const { clientWidth, clientHeight } = this.#frame;
    const { offsetWidth: width, offsetHeight: height } = this.#scene;
    if (!width || !height) return;
    const zoom = Math.max(0.05, Math.min((clientWidth - 2 * MARGIN.x) / width, (clientHeight - 2 * MARGIN.y) / height));
    this.#show({ x: (clientWidth - width * zoom) / 2, y: (clientHeight - height * zoom) / 2 }, zoom);
  }

  /** Pans with the pointer. If it is released where it was pressed, that was a click. */
  pan(start: PointerEvent, onClick: () => void): void {
    const { x, y } = this.#offset;
    const move = (dx: number, dy: number): void => this.#show({ x: x + dx, y: y + dy }, this.#zoom);
    followPointer(start, move, () => {
      if (Math.hypot(this.#offset.x - x, this.#offset.y - y) < 4) onClick();
    });
  }

  /** Where in the scene a pointer is. */
  locate({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.#frame.getBoundingClientRect();
    return { x: (clientX - left - this.#offset.x) / this.#zoom, y: (clientY - top - this.#offset.y) / this.#zoom };
  }

  #zoomAt(event: WheelEvent): void {
    event.preventDefault();
    const { x, y } = this.locate(event);
    const zoom = Math.min(3, Math.max(0.05, this.#zoom * 1.1 ** -Math.sign(event.deltaY)));
    const growth = zoom - this.#zoom;
    this.#show({ x: this.#offset.x - x * growth, y: this.#offset.y - y * growth }, zoom);
  }

  #show(offset: Point, zoom: number): void {
    this.#offset = offset;
    this.#zoom = zoom;
    this.#scene.style.transform = `translate(${offset.x}px, ${offset.y}px) scale(${zoom})`;
    this.#scene.style.setProperty("--zoom", String(zoom));
  }
}
