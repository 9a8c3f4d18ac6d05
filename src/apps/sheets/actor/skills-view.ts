import type { ActorData } from "../../../data/actors/character";
import { localize } from "../../../foundry/localize";
import { currentHouseRules } from "../../../foundry/settings";
import { masteryOf, SKILLS, trainedSpecializations, trainingIssue, type Skill } from "../../../rules/character/skills";
import { phrase, type Text } from "../../../rules/core/text";
import { byLabel, numberField, textField, type Field } from "../../common/fields";
import type { Maybe } from "../../common/templates";
import type { ActionView } from "./row-types";
import { specializationName, specializationSuggestions } from "./specializations";

export interface SkillView {
  action: ActionView;
  skill: ActorData["skills"][Skill];
  /** The names of its specializations. */
  fields: string;
  fault: Maybe<Text>;
  inputs: Record<"rank" | "specializations" | "expertise", Field>;
}

function viewOfSkill(system: ActorData, id: Skill, action: ActionView): SkillView {
  const skill = system.skills[id];
  const { rank, specializations, expertise } = system.stored.skills[id];
  const field = (key: string, values: string[], what: string): Field =>
    textField(`system.skills.${id}.${key}`, what, values.map(specializationName).join(", "), {
      label: localize(phrase("SR6.Sheet.named", { name: phrase(`SR6.Skill.${id}`), what: phrase(what) })),
      placeholder: localize(phrase(what)),
      suggestions: specializationSuggestions(id),
    });
  return {
    action,
    skill,
    fields: trainedSpecializations(skill)
      .map((own) => specializationName(own) + (masteryOf(skill, own) === 2 ? "*" : ""))
      .join(", "),
    fault: trainingIssue(id, skill, system.block ? Infinity : skill.maximum, currentHouseRules()),
    inputs: {
      rank: numberField(`system.skills.${id}.rank`, `SR6.Skill.${id}`, rank),
      specializations: field("specializations", specializations, "SR6.Dialog.specialization"),
      expertise: field("expertise", [expertise], "SR6.Sheet.expertise"),
    },
  };
}

export function viewOfSkills(system: ActorData, actions: ReadonlyMap<string, ActionView>): SkillView[] {
  const skills = SKILLS.flatMap((id) => {
    const action = actions.get(`skill.${id}`);
    return action ? viewOfSkill(system, id, action) : [];
  });
  return skills.sort((a, b) => byLabel(a.action, b.action));
}
