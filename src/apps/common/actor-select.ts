import { actorAt } from "../../foundry/documents";
import { localize } from "../../foundry/localize";
import { shownName } from "../../play/secrets/knowledge";
import { phrase, type Text } from "../../rules/core/text";
import { selectField, type Field, type SelectChoice } from "./fields";
import { choiceLoaders } from "./lazy-selects";

const MOST_DRAWN = 100;

type LazyChoices = Pick<Field, "picker"> & { choices: SelectChoice[] };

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
  none?: Text;
  /** The UUID of the picked actor. */
  picked: string | undefined;
  offer: () => SelectChoice[];
}

/** A select of actors. The picked actor stays in the list, even if it would not be offered any more. */
export function actorField({ of, name, label, none = phrase("SR6.None"), picked, offer }: ActorField): Field {
  const { choices, picker } = lazyChoices(`${of} ${name}`, offer);
  const isUnlisted = picked && !choices.some(({ value }) => value === picked);
  const kept = isUnlisted ? [{ value: picked, label: shownName(actorAt(picked)) }] : [];
  return { ...selectField(name, label, picked, [{ value: "", label: localize(none) }, ...choices, ...kept]), picker };
}
