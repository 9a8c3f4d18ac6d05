import { selectedTokens } from "../../foundry/map";
import { performAction } from "../../play/actions/perform";
import { playerCharacters } from "../../play/actors/played";
import { refusal } from "../../rules/core/text";
import type { TestLink } from "../../rules/util/enricher-syntax";

/**
 * Handles a click on a `@Test` link. A player rolls the test, through the dialog or `quickly` without it. A GM requests it
 * from the selected tokens or, with none selected, from the party.
 */
export async function followLink({ test: named, threshold }: TestLink, quickly: boolean): Promise<void> {
  const test = named.includes(".") ? named : `test.${named}`;
  const selected = selectedTokens();
  const targets = selected.length > 0 ? selected : playerCharacters();
  const actor = selected[0]?.actor ?? game.user.character;
  if (game.user.isGM && targets.length > 0)
    await performAction(null, "table.request", { targets, options: { test, threshold } }, false);
  else if (actor) await performAction(actor, test, { options: { threshold } }, !quickly);
  else throw refusal("SR6.Link.nobody");
}
