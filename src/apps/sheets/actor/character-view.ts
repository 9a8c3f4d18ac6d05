import { once } from "es-toolkit";
import type { ActorData } from "../../../data/actors/character";
import { itemSystemOf } from "../../../data/items/models";
import { localize, localizeKey } from "../../../foundry/localize";
import { currentHouseRules } from "../../../foundry/settings";
import { actionsFor, isActionBarred } from "../../../play/actions/available-actions";
import { shownRatingOf } from "../../../play/actions/perform";
import type { Action } from "../../../rules/actions/action";
import { masteryOf, SKILLS, trainedSpecializations, trainingIssue, type Skill } from "../../../rules/character/skills";
import { captioned, phrase, type Text } from "../../../rules/core/text";
import { byLabel, numberField, textField, type Field } from "../../common/fields";
import type { Maybe } from "../../common/templates";
import { describeItem } from "../item/registry";
import { itemRowOf, itemTypesOn } from "./item-rows";
import type { ActionView, ItemSection } from "./row-types";
import { specializationName, specializationSuggestions } from "./specializations";

interface SkillView {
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
      label: localize(captioned(phrase(`SR6.Skill.${id}`), phrase(what))),
      placeholder: localizeKey(what),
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

function viewOfAction({ parent: actor, favourites }: ActorData, action: Action): ActionView {
  const { id, label, group, img } = action;
  // Only the pools that are drawn are worked out.
  const rated = once(() => shownRatingOf(actor, action));
  return {
    id,
    group,
    img,
    label: localize(label),
    // A pool that is only known once something is chosen is shown as none.
    get rating() {
      return rated()?.total === 0 && action.test?.kind === "bare" ? null : rated();
    },
    closed: isActionBarred(actor, action),
    favourite: favourites.includes(id),
  };
}

/** An actor's rolls and items during one render of a sheet. Every panel draws from it. */
export class CharacterView {
  readonly actions: ReadonlyMap<string, ActionView>;
  readonly items: SR6Item[];

  /** `unfolded` holds the ids of the sheet's expanded items, and the names of its expanded panels. */
  constructor(
    readonly system: ActorData,
    readonly isEditing = false,
    readonly unfolded: ReadonlySet<string> = new Set(),
  ) {
    this.actions = new Map(actionsFor(system.parent).map((action) => [action.id, viewOfAction(system, action)]));
    this.items = system.parent.items.contents.sort((a, b) => a.sort - b.sort);
  }

  get favourites(): ActionView[] {
    return this.system.favourites.flatMap((id) => this.actions.get(id) ?? []);
  }

  get skills(): SkillView[] {
    const skills = SKILLS.flatMap((id) => {
      const action = this.actions.get(`skill.${id}`);
      return action ? viewOfSkill(this.system, id, action) : [];
    });
    return skills.sort((a, b) => byLabel(a.action, b.action));
  }

  group(name: string): ActionView[] {
    return [...this.actions.values()].filter(({ group }) => group === name);
  }

  sections(types: string[]): ItemSection[] {
    return types.map((type) => ({
      type,
      browsable: describeItem({ type }).isBrowsable ?? true,
      items: this.items.flatMap((item) => {
        const system = item.type === type && itemSystemOf(item);
        return system ? itemRowOf(system, this.actions, this.unfolded.has(item.id ?? "")) : [];
      }),
    }));
  }

  /** The sections of the item types that name this tab in their descriptions. */
  sectionsOn(tab: string): ItemSection[] {
    return this.sections(itemTypesOn(tab, this.system, this.isEditing));
  }
}
