// Lists from which the GM picks among all the world's actors. In a large world a window draws only what has been picked,
// and the rest comes when the list is first used, so that a drawing costs the same whatever is off stage.

import { closestToEvent } from "./dom";
import { selectField, type Field, type SelectChoice } from "./fields";

const MOST_DRAWN = 100;

/** By the `data-picker` of each list that has been drawn short. */
const choiceLoaders = new Map<string, () => SelectChoice[]>();

/** `id` tells the list from those of other windows. `picked` is all that is drawn of a long one. */
export function lazyChoices(
  id: string,
  offer: () => SelectChoice[],
  picked: SelectChoice[] = [],
): { choices: SelectChoice[]; picker?: string } {
  // eslint-disable-next-line no-restricted-properties -- It only counts them, and for a GM.
  if (!game.user.isGM || game.actors.size <= MOST_DRAWN) return { choices: offer() };
  choiceLoaders.set(id, offer);
  return { choices: picked, picker: id };
}

interface ActorField {
  /** The UUID of the sheet's actor, or the id of the window. */
  of: string;
  name: string;
  label: string;
  /** The label of the first choice, which is nobody. */
  none: string;
  picked: SelectChoice | undefined;
  offer: () => SelectChoice[];
}

/** One who has been picked stays in the list, even if they would not be offered now. */
export function actorField({ of, name, label, none, picked, offer }: ActorField): Field {
  const { choices, picker } = lazyChoices(`${of} ${name}`, offer);
  const kept = picked && !choices.some(({ value }) => value === picked.value) ? [picked] : [];
  return { ...selectField(name, label, picked?.value, [{ value: "", label: none }, ...choices, ...kept]), picker };
}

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

/** Call it once for a window that may draw such a list. */
export function enableLazySelects(root: HTMLElement): void {
  for (const type of ["pointerdown", "focusin"]) root.addEventListener(type, fill);
}
