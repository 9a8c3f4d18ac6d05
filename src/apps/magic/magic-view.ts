// The magic tab of a sheet. It shows only what this character can use.

import { compact } from "es-toolkit";
import type { ActorData } from "../../data/actors/character";
import { actorDataOf, type ActorModels } from "../../data/actors/models";
import { spiritsOf } from "../../data/magic/magic-state";
import type { SpiritData } from "../../data/magic/spirit";
import { actorAt } from "../../foundry/documents";
import { formatNumber } from "../../foundry/localize";
import { currentRuleset } from "../../foundry/settings";
import { shownActor } from "../../play/secrets/knowledge";
import { attributeLabel, ATTRIBUTES, hasAttribute, isAdept, type Attribute } from "../../rules/character/attributes";
import { traditions } from "../../rules/character/awakening";
import { isGrunt } from "../../rules/character/stat-block";
import { statusLevel } from "../../rules/character/statuses";
import { Sum } from "../../rules/core/breakdown";
import { phrase, type Text } from "../../rules/core/text";
import { drainTest } from "../../rules/damage/drain";
import { OFFSET_ATTRIBUTES } from "../../rules/magic/actor-types";
import { isOneOf } from "../../rules/util/lists";
import { localizedChoices, numberField, tableChoices, type Field } from "../common/fields";
import { fieldsOf } from "../common/schema-fields";
import { joinWithDots, registerTemplates, type Maybe } from "../common/templates";
import type { CharacterView } from "../sheets/actor/character-view";
import { viewOfAttributes } from "../sheets/actor/header-view";
import { itemTypesOn } from "../sheets/actor/item-rows";
import type { ActorTypeView } from "../sheets/actor/registry";
import type { ActionView, ActorRow, ItemSection } from "../sheets/actor/row-types";
import { timeUntil } from "../sheets/actor/status-view";
import { viewOfSustained, type SustainedView } from "./sustained-view";

registerTemplates(
  import.meta.glob<string>(["/templates/parts/magic.hbs"], { query: "?raw", import: "default", eager: true }),
);

interface MagicView extends SustainedView {
  /** Whether a grunt's sheet folds the panel away. */
  isFolded: boolean;
  facts: Text[];
  fields: Maybe<Field[]>;
  drain: Maybe<Sum>;
  points: Maybe<{ used: Sum; isOver: boolean; label: Text }>;
  planes: (ActionView & { isOn: boolean })[];
  actions: ActionView[];
  spirits: ActorRow[];
  commands: ActionView[];
  first: ItemSection[];
  sections: ItemSection[];
}

/** For each action that changes planes, the status that it toggles. */
const PLANE_STATUSES: Partial<Record<string, string>> = {
  "magic.perceive": "perceiving",
  "magic.project": "projecting",
  "magic.manifest": "manifesting",
  "magic.dematerialize": "dematerialized",
};

/** The most used item sections, which are shown above the other actions. */
const TOP_SECTIONS = ["spell", "adeptPower", "critterPower"];

function traditionFields(system: ActorModels["character" | "npc"]): Field[] {
  const { tradition, talent } = system._source;
  const known = tableChoices(traditions);
  const isOwn = !(tradition.id in traditions);
  return fieldsOf(system, [
    talent !== "adept" && ["tradition.id", { choices: [...known, ...localizedChoices(["own"], "SR6.Tradition")] }],
    isOwn && "tradition.name",
    isOwn && ["tradition.attribute", { choices: localizedChoices(ATTRIBUTES.slice(0, 8), "SR6.Attribute") }],
    "initiation",
    talent === "mysticAdept" && "powerPoints",
  ]);
}

/** A spirit stores each attribute as an offset from its Force. */
export function viewOfSpirit(spirit: SpiritData, { isEditing }: CharacterView): Partial<ActorTypeView> {
  const inputFor = (id: Attribute): Field =>
    isOneOf(OFFSET_ATTRIBUTES, id)
      ? numberField(`system.offsets.${id}`, `SR6.Attribute.${id}`, spirit.offsets[id], "modifier")
      : { ...numberField("", `SR6.Attribute.${id}`, spirit.force), locked: true };
  const ownFields =
    isEditing && fieldsOf(spirit, ["force", "services", "key", "summonable", "minion", ["move", "SR6.Target"]]);
  return { identity: [], attributes: viewOfAttributes(spirit, false, inputFor), ownFields };
}

function spiritFacts({ force, services, summoner, until, minion }: SpiritData): Maybe<Text>[] {
  return [
    phrase("SR6.Magic.forceFigure", { force }),
    !minion && phrase("SR6.Magic.services", { count: services }),
    summoner && phrase("SR6.Magic.leavesIn", { time: timeUntil(until) }),
  ];
}

function factsOf(system: ActorData): Text[] {
  const spirit = actorDataOf(system.parent, "spirit");
  if (spirit) return compact([...spiritFacts(spirit), shownActor(actorAt(spirit.summoner))?.name]);
  const { tradition, attribute, grade } = system.awakening;
  const name = tradition in traditions ? phrase(traditions[tradition]?.label ?? "") : tradition;
  const hasTradition = system.talent !== "adept" && system.block?.kind !== "critter";
  return compact([
    hasTradition && phrase("SR6.Magic.traditionFigure", { name, attribute: attributeLabel(attribute) }),
    grade > 0 && phrase("SR6.Magic.gradeFigure", { grade }),
  ]);
}

export function viewOfMagic(view: CharacterView): MagicView {
  const { system, isEditing } = view;
  const types = itemTypesOn("magic", system, isEditing);
  const isGifted = hasAttribute(system.talent, "magic");
  const person = isGifted && system.block?.kind !== "critter" && actorDataOf(system.parent, "character", "npc");
  const isOn = ({ id }: ActionView): boolean => statusLevel(system, PLANE_STATUSES[id] ?? "") > 0;
  const { max, used } = system.awakening.powerPoints;
  const label = phrase("SR6.Magic.pointsFigure", { used: formatNumber(used.total), max });
  return {
    isFolded: isGrunt(system.block) && !isEditing,
    facts: isGifted ? factsOf(system) : [],
    fields: isEditing && person && traditionFields(person),
    drain: person && currentRuleset().rate(system, drainTest(system), {}),
    points: isAdept(system.talent) && { used, isOver: used.total > max, label },
    planes: view.group("plane").map((action) => ({ ...action, isOn: isOn(action) })),
    actions: ["sorcery", "conjuring", "enchanting", "astral", "initiation"].flatMap((group) => view.group(group)),
    ...viewOfSustained(view, false),
    spirits: spiritsOf(system.parent).flatMap((spirit) => {
      const seen = shownActor(spirit.parent);
      return seen ? [{ ...seen, facts: joinWithDots(spiritFacts(spirit)) }] : [];
    }),
    commands: view.group("spirit"),
    first: view.sections(types.filter((type) => TOP_SECTIONS.includes(type))),
    sections: view.sections(types.filter((type) => !TOP_SECTIONS.includes(type))),
  };
}
