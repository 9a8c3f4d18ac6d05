// The magic tab of a sheet. It shows only what this character can use.

import type { ActorData } from "../../data/actors/character";
import { spiritsOf, sustainedBy } from "../../data/magic/magic-state";
import { SpiritData } from "../../data/magic/spirit";
import { actorAt } from "../../foundry/documents";
import { formatNumber, localize } from "../../foundry/localize";
import { currentRuleset } from "../../foundry/settings";
import { shownActor } from "../../play/secrets/knowledge";
import { attributeLabel, ATTRIBUTES, hasAttribute } from "../../rules/character/attributes";
import { traditions } from "../../rules/character/awakening";
import { statusLevel } from "../../rules/character/statuses";
import { phrase, type Text } from "../../rules/core/text";
import { drainTest } from "../../rules/damage/drain";
import { isResonant } from "../../rules/magic/spells/spell";
import { checkField, localizedChoices, numberField, selectField, textField, type Field } from "../common/fields";
import type { CharacterView } from "../sheets/actor/character-view";
import type { ItemRows } from "../sheets/actor/item-rows";
import { shownMagicTypes, usableMagicSections } from "../sheets/actor/panel-visibility";
import { timeUntil } from "../sheets/actor/status-view";

/** For each action that changes planes, the status that it toggles. */
const PLANE_STATUSES: Partial<Record<string, string>> = {
  "magic.perceive": "perceiving",
  "magic.project": "projecting",
  "magic.manifest": "manifesting",
  "magic.dematerialize": "dematerialized",
};

/** The most used item sections, which are shown above the other actions. */
const TOP_SECTIONS = ["spell", "adeptPower", "critterPower"];

function traditionFields({ _source: own }: ActorData): Field[] {
  const { tradition, talent } = own;
  const known = Object.entries(traditions).map(([value, { label }]) => ({ value, label: localize(phrase(label)) }));
  const isOwn = !(tradition.id in traditions);
  const fields = [
    talent !== "adept" &&
      selectField("system.tradition.id", "SR6.Magic.tradition", tradition.id, [
        ...known,
        ...localizedChoices(["own"], "SR6.Tradition"),
      ]),
    isOwn && textField("system.tradition.name", "SR6.Sheet.name", tradition.name),
    isOwn &&
      selectField(
        "system.tradition.attribute",
        "SR6.Dialog.attribute",
        tradition.attribute,
        localizedChoices(ATTRIBUTES.slice(0, 8), "SR6.Attribute"),
      ),
    numberField("system.initiation", "SR6.Magic.grade", own.initiation),
    talent === "mysticAdept" && numberField("system.powerPoints", "SR6.Magic.powerPoints", own.powerPoints),
  ];
  return fields.filter((field) => field !== false);
}

export function spiritFields({ _source: source, force, services, summonable, minion }: SpiritData): Field[] {
  return [
    numberField("system.force", "SR6.Dialog.force", force, "level"),
    numberField("system.services", "SR6.Magic.servicesOwed", services),
    textField("system.key", "SR6.Magic.spiritKey", String(foundry.utils.getProperty(source, "key"))),
    checkField("system.summonable", phrase("SR6.Magic.summonable"), summonable),
    checkField("system.minion", phrase("SR6.Magic.minion"), minion),
  ];
}

export function spiritFacts({ force, services, summoner, until, minion }: SpiritData): Text[] {
  return [
    phrase("SR6.Magic.forceFigure", { force }),
    ...(minion ? [] : [phrase("SR6.Magic.services", { count: services })]),
    ...(summoner ? [phrase("SR6.Magic.leavesIn", { time: timeUntil(until) })] : []),
  ];
}

function factsOf(system: ActorData): Text[] {
  if (system instanceof SpiritData)
    return [...spiritFacts(system), shownActor(actorAt(system.summoner))?.name ?? ""].filter(Boolean);
  const { tradition, attribute, grade } = system.awakening;
  const name = tradition in traditions ? phrase(traditions[tradition]?.label ?? "") : tradition;
  return [
    ...(system.talent === "adept" || system.block?.kind === "critter"
      ? []
      : [phrase("SR6.Magic.traditionFigure", { name, attribute: attributeLabel(attribute) })]),
    ...(grade > 0 ? [phrase("SR6.Magic.gradeFigure", { grade })] : []),
  ];
}

/** The spells that an actor sustains or, with `resonant`, the complex forms. */
export function viewOfSustained(actor: Actor.Implementation, view: CharacterView, resonant: boolean): object {
  const held = sustainedBy(actor).filter(({ spell }) => isResonant(spell) === resonant);
  return {
    sustained: held.map(({ spell, link, hits, subjects }) => ({
      ...{ name: localize(spell.name), img: spell.img, hits: phrase("SR6.Verdict.hits", { count: hits }) },
      options: JSON.stringify({ spell: link }),
      subjects: subjects.map(({ name }) => localize(name)).join(", "),
    })),
    holding: view.group("sustained"),
  };
}

/** The template data of the magic tab. Null for a character who has nothing to do with magic. */
export function viewOfMagic(system: ActorData, view: CharacterView, rows: ItemRows, isEditing: boolean): object | null {
  const actor = system.parent;
  const wanted = usableMagicSections(system);
  const types = shownMagicTypes(system, isEditing);
  const isGifted = hasAttribute(system.talent, "magic");
  if (types.length === 0 && !isGifted) return null;
  const { max, used } = system.awakening.powerPoints;
  const drain = currentRuleset().rate(system, drainTest(system), {});
  return {
    facts: isGifted ? factsOf(system) : [],
    fields: isEditing && isGifted && system.block?.kind !== "critter" && traditionFields(system),
    drain: isGifted && system.block?.kind !== "critter" && drain,
    points: wanted.adeptPower && {
      used,
      isOver: used.total > max,
      label: phrase("SR6.Magic.pointsFigure", { used: formatNumber(used.total), max }),
    },
    planes: view
      .group("plane")
      .map((action) => ({ ...action, isOn: statusLevel(system, PLANE_STATUSES[action.id] ?? "") > 0 })),
    actions: ["sorcery", "conjuring", "enchanting", "astral", "initiation"].flatMap((group) => view.group(group)),
    ...viewOfSustained(actor, view, false),
    spirits: spiritsOf(actor).flatMap((spirit) => {
      const seen = shownActor(spirit.parent);
      return seen ? [{ ...seen, facts: spiritFacts(spirit).map(localize).join(" · ") }] : [];
    }),
    biddings: view.group("spirit"),
    first: rows.sections(...types.filter((type) => TOP_SECTIONS.includes(type))),
    sections: rows.sections(...types.filter((type) => !TOP_SECTIONS.includes(type))),
  };
}
