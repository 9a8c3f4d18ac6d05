import { sustainedBy } from "../../data/magic/magic-state";
import { localize } from "../../foundry/localize";
import { phrase, type Text } from "../../rules/core/text";
import { isResonant } from "../../rules/magic/spells/spell";
import { registerTemplates } from "../common/templates";
import { CharacterView } from "../sheets/actor/character-view";
import type { ActionView } from "../sheets/actor/row-types";

registerTemplates(
  import.meta.glob<string>(["/templates/parts/{sustained,summoned}.hbs"], {
    query: "?raw",
    import: "default",
    eager: true,
  }),
);

export interface SustainedView {
  sustained: { name: string; img: string | undefined; hits: Text; options: string; subjects: string }[];
  holding: ActionView[];
}

/** The spells that an actor sustains or, with `resonant`, the complex forms. */
export function viewOfSustained(view: CharacterView, resonant: boolean): SustainedView {
  const held = sustainedBy(view.system.parent).filter(({ spell }) => isResonant(spell) === resonant);
  return {
    sustained: held.map(({ spell, link, hits, subjects }) => ({
      name: localize(spell.name),
      img: spell.img,
      hits: phrase("SR6.Verdict.hits", { count: hits }),
      options: JSON.stringify({ spell: link }),
      subjects: subjects.map(({ name }) => localize(name)).join(", "),
    })),
    holding: view.group("sustained"),
  };
}
