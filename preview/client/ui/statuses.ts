import { h } from "../applications/dom.ts";
import { type ActiveEffect, type Actor, CONST, generation } from "../core/index.ts";

function showsIcon(effect: ActiveEffect): boolean {
  if (generation === 13) return effect.isTemporary;
  const { ALWAYS, CONDITIONAL } = CONST.ACTIVE_EFFECT_SHOW_ICON;
  const { showIcon } = effect._source;
  return showIcon === ALWAYS || (showIcon === CONDITIONAL && effect.isTemporary);
}

/** The pictures of the effects that show on an actor's tokens. */
export function statusIcons(actor: Actor | null | undefined): HTMLElement[] {
  const effects = actor?.appliedEffects.filter(showsIcon) ?? [];
  return effects.flatMap(({ img, name }) => (img ? h("img", { src: img, alt: name, "data-tooltip-text": name }) : []));
}
