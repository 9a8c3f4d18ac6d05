import type { ListedSkill } from "../dossier";
import { entryOf, splitList } from "./entries";
import { anyOf, pattern } from "./patterns";

const EXPERTISE_DICE = 3;
const EXPERTISE = pattern(String.raw`:? ?${anyOf("expertise|expert|maîtrise")}:? ?`);

/** "Firearms 5(6) (Rifles +2, Heavy Pistols +3)". A field may also have its whole figure: "Feuerwaffen 9 (Gewehre 11)". */
export function skillOf(text: string): ListedSkill | undefined {
  const { words = "", brackets = [] } = entryOf(text) ?? {};
  const [, name, printed] = /^(\p{L}[^\d]{0,40}?) ?:? ?(\d{1,2})$/u.exec(words) ?? [];
  if (name === undefined) return undefined;
  const skill: ListedSkill = { name, rank: Number(printed) };
  const specializations: string[] = [];
  for (const field of brackets.flatMap(splitList)) {
    const [, label = "", plus, digits] = /^(.*?) ?(?:\(?(\+)? ?(\d{1,2})\)?)?$/.exec(field) ?? [];
    const figure = Number(digits);
    const dice = plus ? figure : figure - (skill.augmented ?? skill.rank);
    const bare = label.replace(EXPERTISE, "");
    if (bare === "") {
      if (dice > 0) skill.augmented = skill.rank + dice;
    } else if ((dice === EXPERTISE_DICE || bare !== label) && !skill.expertise) skill.expertise = bare;
    else specializations.push(bare);
  }
  return specializations.length > 0 ? { ...skill, specializations } : skill;
}
