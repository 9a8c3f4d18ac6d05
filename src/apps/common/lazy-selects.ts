// Selects in which the GM picks from all the world's actors. In a large world, a window draws only the picked choice, and
// the rest are added when the select is first used. So a render costs the same however many actors are off stage.

import { closestToEvent } from "./dom";
import { selectField, type Field, type SelectChoice } from "./fields";

const MOST_DRAWN = 100;

type LazyChoices = Pick<Field, "picker"> & { choices: SelectChoice[] };

/** The function that gives the full choices of each lazy select, by its `data-picker` id. */
const choiceLoaders = new Map<string, () => SelectChoice[]>();

/** The choices to draw: in a large world only `picked`, until the first use calls `offer`. `id` is unique across windows. */
export function lazyChoices(id: string, offer: () => SelectChoice[], picked: SelectChoice[] = []): LazyChoices {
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

/** A select of actors. The picked actor stays in the list, even if it would not be offered any more. */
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

/** Call once for each window that may draw a lazy select. */
export function enableLazySelects(root: HTMLElement): void {
  for (const type of ["pointerdown", "focusin"]) root.addEventListener(type, fill);
}
