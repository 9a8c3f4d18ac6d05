import { closest, h } from "../applications/dom.ts";
import { attempt } from "../applications/notifications.ts";
import { droppedDocument } from "../applications/sheets/drops.ts";
import { DragDrop, getDragData } from "../applications/ux/drag-drop.ts";
import { Actor, CONST, game, Hooks } from "../core/index.ts";
import { onChange } from "../ui/changes.ts";
import { canvas, setDrawnScene } from "./canvas.ts";
import { refreshHud } from "./hud.ts";
import { placeActor } from "./placement.ts";
import { placeables, Token, tokenObject } from "./token.ts";
import { TokenView } from "./token-view.ts";
import { Viewport } from "./viewport.ts";

/** The active scene, as a flat grid of elements. */
class Board {
  readonly #floor = h("div", { class: "scene" });
  readonly #empty = h("p", { class: "hint" }, "This world has no active scene. Play goes on without a map.");
  readonly element = h("main", { id: "board", "aria-label": "Map" }, this.#floor, this.#empty);
  readonly #viewport = new Viewport(this.element, this.#floor);
  readonly #views = new Map<Token, TokenView>();

  activate(): void {
    const refresh = (): void => this.#refresh();
    for (const hook of ["createToken", "deleteToken", "controlToken", "targetToken"]) Hooks.on(hook, refresh);
    onChange(["Scene", "Token", "Actor", "Item", "ActiveEffect", "Combat", "Combatant"], refresh);
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
    this.element.addEventListener("pointerdown", (event) => {
      if (!closest(event, ".token")) this.#viewport.pan(event, () => canvas.tokens.releaseAll());
    });
    new DragDrop({ callbacks: { drop: (event) => attempt(() => this.#drop(event)) } }).bind(this.element);
    refresh();
  }

  fit(): void {
    this.#viewport.fit();
  }

  /** Toggles the target under the pointer, or else the one with the focus. */
  targetHovered(add: boolean): void {
    const element = this.#floor.querySelector(".token:hover") ?? this.#floor.querySelector(".token:focus-within");
    const token = placeables.get(element?.getAttribute("data-token-id") ?? "");
    token?.setTarget(!token.isTargeted, { releaseOthers: !add });
  }

  #refresh(): void {
    const scene = game.scenes.viewed ?? null;
    const isNew = scene !== canvas.scene;
    setDrawnScene(scene);
    this.#floor.hidden = !scene;
    this.#empty.hidden = !!scene;
    for (const token of this.#views.keys()) if (scene?.tokens.get(token.id) !== token.document) this.#remove(token);
    for (const document of scene?.tokens ?? []) if (!tokenObject(document)) this.#add(new Token(document));
    for (const [token, view] of this.#views) {
      if (!token.isVisible) token.setTarget(false, { releaseOthers: false });
      view.refresh();
    }
    refreshHud();
    if (!scene) return;

    const { width, height, grid } = scene;
    Object.assign(this.#floor.style, { width: `${width}px`, height: `${height}px` });
    this.#floor.style.setProperty("--square", `${grid.size}px`);
    this.#floor.classList.toggle("gridded", grid.type !== CONST.GRID_TYPES.GRIDLESS);
    if (!isNew) return;
    this.fit();
    Hooks.callAll("canvasReady", canvas);
  }

  #add(token: Token): void {
    const view = new TokenView(token, this.#viewport);
    placeables.set(token.id, token);
    this.#views.set(token, view);
    this.#floor.append(view.element);
  }

  #remove(token: Token): void {
    this.#views.get(token)?.element.remove();
    this.#views.delete(token);
    placeables.delete(token.id);
    token.release();
    token.setTarget(false, { releaseOthers: false });
  }

  async #drop(event: DragEvent): Promise<void> {
    const { scene } = canvas;
    const at = this.#viewport.locate(event);
    const data = { ...getDragData(event), ...at };
    if (!scene || !Hooks.call("dropCanvasData", canvas, data, event)) return;
    const dropped = await droppedDocument(data);
    if (dropped instanceof Actor) await placeActor(scene, dropped, at);
  }
}

export const board = new Board();
