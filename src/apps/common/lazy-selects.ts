// Selects in which the GM picks from all the world's actors. In a large world, a window draws only the picked choice, and
// the rest are added when the select is first used. So a render costs the same however many actors are off stage.

import { closestToEvent } from "./dom";
import type { SelectChoice } from "./fields";

/** The function that gives the full choices of each lazy select, by its `data-picker` id. */
export const choiceLoaders = new Map<string, () => SelectChoice[]>();

const filled = new WeakSet<HTMLSelectElement>();

function fill(event: Event): void {
  const select = closestToEvent(event, "[data-picker]")?.closest("select");
  const offer = choiceLoaders.get(select?.dataset.picker ?? "");
  if (!select || !offer || filled.has(select)) return;
  filled.add(select);
  const { value: picked, options, ownerDocument } = select;
  const drawn = new Map([...options].map((option) => [option.value, option]));
  for (const { value, label } of offer())
    select.append(drawn.get(value) ?? Object.assign(ownerDocument.createElement("option"), { value, text: label }));
  select.value = picked;
}

/** Call once for each window that may draw a lazy select. */
export function enableLazySelects(root: HTMLElement): void {
  for (const type of ["pointerdown", "focusin"]) root.addEventListener(type, fill);
}
