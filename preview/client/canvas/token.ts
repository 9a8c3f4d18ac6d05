import { type Actor, game, Hooks, type Scene, type TokenDocument } from "../core/index.ts";

/** The tokens of the scene in view, by id. */
export const placeables = new Map<string, Token>();

/** The selected tokens, in the order in which they were selected. */
export const controlled = new Set<Token>();

/** A token as this user has it on the board. */
export class Token {
  readonly document: TokenDocument;
  hover = false;

  constructor(document: TokenDocument) {
    this.document = document;
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get scene(): Scene {
    return this.document.parent as Scene;
  }

  get x(): number {
    return this.document.x;
  }

  get y(): number {
    return this.document.y;
  }

  get w(): number {
    return this.document.width * this.scene.grid.size;
  }

  get h(): number {
    return this.document.height * this.scene.grid.size;
  }

  get center(): { x: number; y: number } {
    return { x: this.x + this.w / 2, y: this.y + this.h / 2 };
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  /** The board has no walls or lights, so with token vision a player sees only as far as their tokens do in the dark. */
  get isVisible(): boolean {
    if (game.user.isGM || this.document.hidden) return game.user.isGM;
    if (!this.scene.tokenVision || this.controlled) return true;
    const eyes = controlled.size > 0 ? controlled : placeables.values();
    return [...eyes].some((token) => token.#sees(this));
  }

  #sees({ center }: Token): boolean {
    const { sight, hidden } = this.document;
    const isSource = sight.enabled && !hidden && this.actor?.testUserPermission(game.user, "OBSERVER") === true;
    return isSource && this.scene.grid.measurePath([this.center, center]).distance <= (sight.range ?? Infinity);
  }

  get controlled(): boolean {
    return controlled.has(this);
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (this.controlled || !this.isOwner) return this.controlled;
    controlled.add(this);
    Hooks.callAll("controlToken", this, true);
    return true;
  }

  release(): boolean {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers) {
      for (const other of placeables.values()) if (other !== this) other.setTarget(false, { releaseOthers: false });
    }
    if (targeted === this.isTargeted) return;
    if (targeted) game.user.targets.add(this);
    else game.user.targets.delete(this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }
}

/** The placeable of a token in the scene in view. */
export function tokenObject(document: TokenDocument): Token | null {
  const token = placeables.get(document.id);
  return token?.document === document ? token : null;
}
