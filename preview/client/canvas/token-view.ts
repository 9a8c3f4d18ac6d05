import { followPointer, h } from "../applications/dom.ts";
import { attempt } from "../applications/notifications.ts";
import { openSheet } from "../applications/sheets/registry.ts";
import { CONST } from "../core/index.ts";
import { statusIcons } from "../ui/statuses.ts";
import { viewpoint } from "./canvas.ts";
import { openHud } from "./hud.ts";
import { snap } from "./placement.ts";
import type { Token } from "./token.ts";
import type { Point, Viewport } from "./viewport.ts";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function isShown(mode: number, token: Token): boolean {
  const { ALWAYS, OWNER, HOVER, OWNER_HOVER, CONTROL } = CONST.TOKEN_DISPLAY_MODES;
  if (mode === ALWAYS) return true;
  if (mode === OWNER) return token.isOwner;
  if (mode === HOVER) return token.hover;
  if (mode === OWNER_HOVER) return token.isOwner && token.hover;
  return mode === CONTROL && token.controlled;
}

function drawBars(token: Token): HTMLElement[] {
  if (!isShown(token.document.displayBars, token)) return [];
  return (["bar1", "bar2"] as const).flatMap((name) => {
    const { value = 0, max } = token.document.getBarAttribute(name) ?? {};
    if (!max) return [];
    const style = `--filled: ${(100 * value) / max}%`;
    return h("span", { class: `token-bar ${name}`, "data-value": value, "data-max": max, style });
  });
}

function distanceTo(token: Token): string {
  const from = viewpoint();
  if (!token.hover || !from || from === token) return "";
  const { grid } = token.scene;
  const waypoints = [from, token].map(({ document }) => document.getCenterPoint());
  return `${Math.round(grid.measurePath(waypoints).distance * 10) / 10} ${grid.units}`;
}

/** A token's element on the board, and the gestures on it. */
export class TokenView {
  readonly element: HTMLElement;
  readonly #token: Token;
  readonly #viewport: Viewport;
  readonly #image = h("img", { alt: "", draggable: "false" });
  readonly #button = h("button", { type: "button" }, this.#image);
  readonly #marks = h("span");
  #draggedTo: Point | undefined;

  constructor(token: Token, viewport: Viewport) {
    this.#token = token;
    this.#viewport = viewport;
    this.element = h("div", { class: "token", "data-token-id": token.id }, this.#button, this.#marks);
    const button = this.#button;
    button.addEventListener("pointerenter", () => this.#hover(true));
    button.addEventListener("pointerleave", () => this.#hover(false));
    button.addEventListener("focus", () => this.#hover(true));
    button.addEventListener("blur", () => this.#hover(button.matches(":hover")));
    button.addEventListener("pointerdown", (event) => this.#drag(event));
    button.addEventListener("click", (event) => this.#click(event));
    button.addEventListener("dblclick", () => this.#open());
    button.addEventListener("keydown", (event) => this.#step(event));
    button.addEventListener("contextmenu", () => {
      if (token.control({ releaseOthers: !token.controlled })) openHud(token, button);
    });
  }

  refresh(): void {
    const token = this.#token;
    const { texture, disposition, hidden, elevation } = token.document;
    const { x, y } = this.#draggedTo ?? token;
    const { style, classList } = this.element;
    Object.assign(style, { left: `${x}px`, top: `${y}px`, width: `${token.w}px`, height: `${token.h}px` });
    this.element.hidden = !token.isVisible;
    // Foundry's canvas leaves no trace of a token that it does not draw.
    if (this.element.hidden) {
      this.#image.removeAttribute("src");
      this.#button.ariaLabel = null;
      this.#marks.replaceChildren();
      return;
    }
    const states = {
      controlled: token.controlled,
      targeted: token.isTargeted,
      concealed: hidden,
      friendly: disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY,
      hostile: disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE,
    };
    for (const [name, on] of Object.entries(states)) classList.toggle(name, on);
    const source = texture.src ?? CONST.DEFAULT_TOKEN;
    if (this.#image.getAttribute("src") !== source) this.#image.src = source;
    this.#button.ariaLabel = token.name;
    this.#button.ariaDescription = [token.controlled && "selected", token.isTargeted && "targeted"]
      .filter(Boolean)
      .join(", ");
    const marks = h(
      "span",
      {},
      ...drawBars(token),
      h("span", { class: "token-statuses" }, statusIcons(token.actor)),
      h("span", { class: "token-label" }, token.name, elevation !== 0 && ` (${elevation} ${token.scene.grid.units})`),
      h("span", { class: "token-distance" }, distanceTo(token)),
    );
    // Most changes concern one token, and laying out the others again would cost far more than comparing them.
    if (!marks.isEqualNode(this.#marks)) this.#marks.replaceChildren(...marks.children);
  }

  #hover(hover: boolean): void {
    this.#token.hover = hover;
    this.refresh();
  }

  /** Selects a token of the user's own, and targets any other. Enter on a selected token opens its sheet. */
  #click({ shiftKey, detail }: MouseEvent): void {
    const token = this.#token;
    if (!token.isOwner) token.setTarget(!shiftKey || !token.isTargeted, { releaseOthers: !shiftKey });
    else if (token.controlled && shiftKey) token.release();
    else if (token.controlled && detail === 0) this.#open();
    else token.control({ releaseOthers: !shiftKey });
  }

  #open(): void {
    const { actor } = this.#token;
    if (actor?.visible) openSheet(actor);
  }

  #drag(start: PointerEvent): void {
    const token = this.#token;
    if (start.button !== 0 || !token.isOwner) return;
    const move = (dx: number, dy: number): void => {
      const { zoom } = this.#viewport;
      if (this.#draggedTo ?? Math.hypot(dx, dy) > 4)
        this.#draggedTo = { x: token.x + dx / zoom, y: token.y + dy / zoom };
      this.refresh();
    };
    followPointer(start, move, () => {
      if (this.#draggedTo) this.#moveTo(this.#draggedTo);
    });
  }

  #step(event: KeyboardEvent): void {
    const { x, y, isOwner, scene } = this.#token;
    const arrow = ARROWS[event.key];
    if (!arrow || !isOwner) return;
    event.preventDefault();
    this.#moveTo({ x: x + arrow.x * scene.grid.size, y: y + arrow.y * scene.grid.size });
  }

  #moveTo(point: Point): void {
    attempt(async () => {
      try {
        await this.#token.document.update({ ...snap(this.#token.scene, point) });
      } finally {
        this.#draggedTo = undefined;
        this.refresh();
      }
    });
  }
}
