import { closest, h } from "../applications/dom.ts";
import { attempt } from "../applications/notifications.ts";
import { droppedDocument } from "../applications/sheets/drops.ts";
import { DragDrop, getDragData } from "../applications/ux/drag-drop.ts";
import { Actor, CONST, game, Hooks, type Scene, uiBridge } from "../core/index.ts";
import { onChange } from "../ui/changes.ts";
import { AreaLayer } from "./area-layer.ts";
import { AreaTool } from "./area-tool.ts";
import { canvas, setDrawnScene } from "./canvas.ts";
import { refreshHud } from "./hud.ts";
import { placeActor } from "./placement.ts";
import { placeables, Token, tokenObject } from "./token.ts";
import { TokenView } from "./token-view.ts";
import { Viewport } from "./viewport.ts";

/** The scene in view, as a flat grid of elements. */
class Board {
  readonly #areas = new AreaLayer();
  readonly #floor = h("div", { class: "scene" }, this.#areas.element);
  readonly #empty = h("p", { class: "hint" }, "This world has no active scene. Play goes on without a map.");
  readonly element = h("main", { id: "board", "aria-label": "Map" }, this.#floor, this.#empty);
  readonly #viewport = new Viewport(this.element, this.#floor);
  readonly #views = new Map<Token, TokenView>();
  readonly areaTool = new AreaTool(this.element, this.#viewport, () => this.#refreshAreas());

  activate(): void {
    const refresh = (): void => this.#refresh();
    // These fire once for each token of a batch, so they must not redraw the others.
    for (const hook of ["createToken", "deleteToken"]) Hooks.on(hook, () => this.#matchTokens(canvas.scene));
    Hooks.on("controlToken", (token: Token) => (token.scene.tokenVision ? refresh() : this.#refreshAround(token)));
    Hooks.on("targetToken", (_user: unknown, token: Token) => this.#refreshAround(token));
    onChange(["MeasuredTemplate", "Region", "Scene"], () => this.#refreshAreas());
    onChange(["Scene", "Token", "Actor", "Item", "ActiveEffect", "Combat", "Combatant"], refresh);
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
    this.element.addEventListener("pointerdown", (event) => {
      if (!closest(event, ".token, .area")) this.#viewport.pan(event, () => canvas.tokens.releaseAll());
    });
    new DragDrop({ callbacks: { drop: (event) => attempt(() => this.#drop(event)) } }).bind(this.element);
    uiBridge.drawScene = (): void => {
      refresh();
      this.#refreshAreas();
    };
    uiBridge.drawScene();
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
    this.#matchTokens(scene);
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
    if (scene.tokenVision) Hooks.callAll("sightRefresh");
    if (!isNew) return;
    this.fit();
    Hooks.callAll("canvasReady", canvas);
  }

  #refreshAreas(): void {
    this.#areas.refresh(game.scenes.viewed, this.areaTool.active);
  }

  /** Redraws a token, and the hovered one, whose distance is read from the selection. */
  #refreshAround(changed: Token): void {
    for (const [token, view] of this.#views) if (token === changed || token.hover) view.refresh();
    refreshHud();
  }

  #matchTokens(scene: Scene | null): void {
    for (const token of this.#views.keys()) if (scene?.tokens.get(token.id) !== token.document) this.#remove(token);
    for (const document of scene?.tokens ?? []) if (!tokenObject(document)) this.#add(new Token(document));
  }

  #add(token: Token): void {
    const view = new TokenView(token, this.#viewport);
    placeables.set(token.id, token);
    this.#views.set(token, view);
    view.refresh();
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
