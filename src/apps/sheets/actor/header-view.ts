// The header of a character's sheet: metatype, talent and attributes.

import { compact } from "es-toolkit";
import type { ActorData } from "../../../data/actors/character";
import { localizeKey } from "../../../foundry/localize";
import { ATTRIBUTES, TALENTS, type Attribute } from "../../../rules/character/attributes";
import { possessesAttribute } from "../../../rules/character/character";
import { metatypes } from "../../../rules/character/metatypes";
import { MAGIC_SKILLS } from "../../../rules/character/skills";
import type { Sum } from "../../../rules/core/breakdown";
import { phrase, type Text } from "../../../rules/core/text";
import { checkField, localizedChoices, numberField, selectField, tableChoices, type Field } from "../../common/fields";
import type { Maybe } from "../../common/templates";

export interface AttributeView {
  id: string;
  /** The language key of its abbreviation. */
  short: string;
  /** `value` is shown beside `base` if the two differ. */
  rating: Sum & { base: number | string; value?: number };
  input: Field;
  fault?: Maybe<Text>;
}

/** The fields for metatype and talent. They hold the stored values, or the form would save an Active Effect's changes. */
export function identityFields({ stored, block }: ActorData): Field[] {
  const { metatype, talent, aspect, stash } = stored;
  const kinds = tableChoices(metatypes);
  const talents = localizedChoices(TALENTS, "SR6.Talent");
  // A critter stores the default "human" and "mundane" until it is given other values, so show those as "None".
  for (const choice of [...kinds, ...talents])
    if (block?.kind === "critter" && ["human", "mundane"].includes(choice.value))
      Object.assign(choice, { label: localizeKey("SR6.None"), isBlank: true });
  return compact([
    selectField("system.metatype", "SR6.Sheet.metatype", metatype, kinds),
    selectField("system.talent", "SR6.Sheet.talent", talent, talents),
    talent === "aspected" &&
      selectField("system.aspect", "SR6.Sheet.aspect", aspect, localizedChoices(MAGIC_SKILLS, "SR6.Skill")),
    !block && checkField("system.stash", phrase("SR6.Sheet.stash"), stash),
  ]);
}

export function viewOfAttributes(
  system: ActorData,
  hasEdge: boolean,
  inputFor = (id: Attribute): Field =>
    numberField(`system.attributes.${id}.base`, `SR6.Attribute.${id}`, system.stored.attributes[id].base),
): AttributeView[] {
  const isShown = (id: Attribute): boolean =>
    id === "edge" ? hasEdge : possessesAttribute(system, id) || (id === "magic" && system.block?.kind === "critter");
  return ATTRIBUTES.filter(isShown).map((id) => {
    const rating = system.attributes[id];
    const { natural, maximum } = rating;
    const fault = !system.block && natural > maximum && phrase("SR6.Fault.aboveMaximum", { maximum });
    return { id, short: `SR6.Short.${id}`, rating, input: inputFor(id), fault };
  });
}
