import { h } from "../applications/dom.ts";
import type { Actor } from "../core/index.ts";

/** The pictures of an actor's statuses and other temporary effects. */
export function statusIcons(actor: Actor | null | undefined): HTMLElement[] {
  const effects = actor?.temporaryEffects ?? [];
  return effects.flatMap(({ img, name }) => (img ? h("img", { src: img, alt: name, "data-tooltip-text": name }) : []));
}
