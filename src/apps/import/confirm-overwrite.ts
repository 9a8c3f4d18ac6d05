// The confirmation before an import changes an actor that has been played.

import { phrase, type Text } from "../../rules/core/text";
import { confirm } from "../common/confirm";
import { overwriteOf, type ImportInput, type ImportOverwrite } from "./input";

export function differentCharacterWarning({ actor, name }: ImportOverwrite): Text {
  return phrase("SR6.Import.stranger", { name, own: actor.name });
}

/** Returns whether the import may go ahead. The user is asked only if an existing actor would change. */
export async function confirmOverwrite(inputs: readonly ImportInput[]): Promise<boolean> {
  const overwrites = inputs
    .flatMap((input) => input.places.flatMap((_, index) => overwriteOf(input, index) ?? []))
    .filter(({ merger }) => merger.changesAnything);
  if (overwrites.length === 0) return true;
  const names = overwrites.flatMap(({ actor, merger }) => (merger.isStranger ? [] : actor.name));
  return confirm(
    phrase("SR6.Import.title"),
    ...overwrites.filter(({ merger }) => merger.isStranger).map(differentCharacterWarning),
    ...(names.length > 0 ? [phrase("SR6.Import.overwrite", { names: names.join(", ") })] : []),
    phrase("SR6.Import.anyway"),
  );
}
