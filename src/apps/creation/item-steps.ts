// The builder steps in which items are picked: magic, qualities, gear, contacts and knowledge.

import { AugmentationData } from "../../data/gear/augmentation";
import type { ItemData } from "../../data/items/common";
import { isPhysical } from "../../data/items/physical";
import { LanguageData } from "../../data/items/quality-knowledge-language";
import { FocusData } from "../../data/magic/focus";
import { MentorData } from "../../data/magic/mentor-metamagic";
import { AdeptPowerData } from "../../data/magic/powers";
import { ContactData } from "../../data/social/contact-faction";
import { localize } from "../../foundry/localize";
import { modParentsFor } from "../../play/creation/mod-parents";
import type { DraftEntry } from "../../play/creation/stored-draft";
import { LANGUAGE_LEVELS } from "../../rules/actions/test-actions";
import { hasAttribute } from "../../rules/character/attributes";
import { LIMITS } from "../../rules/core/limits";
import { phrase, type Text } from "../../rules/core/text";
import { creationStepOf, suitsTalent, type CreationStep } from "../../rules/creation/validation";
import { GRADES } from "../../rules/gear/implants";
import { MENTOR_PATHS, PAID_BY_MENTOR } from "../../rules/magic/item-types";
import { checkField, localizedChoices, numberField, selectField, textField, type Field } from "../common/fields";
import { powerPointSources } from "../magic/power-fields";
import { choiceFields } from "../sheets/item/choice-fields";
import { issuesAt, qualifiedLabel, stepper, type BuilderStepContext } from "./controls";

/** The item types that the player types in, instead of picking them from a compendium. */
export const HANDWRITTEN_TYPES = ["contact", "knowledge", "language"];

/** The item types that get a section in each step, even while they have no items. */
const SECTIONS: Partial<Record<CreationStep, string[]>> = {
  magic: ["spell", "ritual", "adeptPower", "complexForm", "mentor", "metamagic", "echo"],
  qualities: ["quality"],
  gear: [
    ...["weapon", "ammo", "explosive", "armor", "accessory", "augmentation", "focus", "device", "program", "gear"],
    ...["toxin", "vehicle", "sin", "license", "lifestyle"],
  ],
  contacts: ["contact"],
  knowledge: ["language", "knowledge"],
};

const TYPES_WITH_QUANTITY = ["ammo", "gear", "explosive", "toxin", "lifestyle"];

/**
 * The select for what pays for an adept power. A mentor's gift comes with the mentor, so the only alternative offered is a
 * qi focus.
 */
function payerField(root: string, system: AdeptPowerData): Field | false {
  const choices = powerPointSources(system).filter(({ value }) => value !== PAID_BY_MENTOR || value === system.paidBy);
  return choices.length > 1 && selectField(`${root}.paidBy`, "SR6.MagicItem.paidBy", system.paidBy, choices);
}

function fieldsOf(page: BuilderStepContext, entry: DraftEntry, system: ItemData): Field[] {
  const { _id, type } = entry.source;
  const root = `entry.${_id}.system`;
  const hosts = modParentsFor(page.folder, page.model, entry, system);
  const loose = { value: "", label: localize(phrase("SR6.Sheet.unfitted")) };
  const isAddOn = entry.host !== "" && !page.model.vehicles.has(entry.host);
  const isCounted = (TYPES_WITH_QUANTITY.includes(type) && !isAddOn) || (isPhysical(system) && system.quantity !== 1);
  return [
    system instanceof ContactData && textField(`${root}.role`, "SR6.Item.role", system.role),
    system instanceof LanguageData &&
      selectField(`${root}.level`, "SR6.Item.level", system.level, localizedChoices(LANGUAGE_LEVELS, "SR6.Level")),
    system instanceof AugmentationData &&
      selectField(`${root}.grade`, "SR6.Dialog.grade", system.grade, localizedChoices(GRADES, "SR6.Grade")),
    type === "license" && textField(`${root}.covers`, "SR6.Item.covers", String(entry.source.system.covers)),
    ...(type === "spell" ? [] : choiceFields(system, root)),
    isCounted &&
      isPhysical(system) &&
      numberField(
        `${root}.quantity`,
        type === "lifestyle" ? "SR6.Builder.months" : "SR6.Item.quantity",
        system.quantity,
        "quantity",
      ),
    hosts.length > 0 && selectField(`host.${_id}`, "SR6.Builder.host", entry.host, [loose, ...hosts]),
    system instanceof AdeptPowerData && payerField(root, system),
    system instanceof MentorData &&
      page.folder.plan.talent === "mysticAdept" &&
      selectField(`${root}.path`, "SR6.MagicItem.path", system.path, localizedChoices(MENTOR_PATHS, "SR6.Talent")),
    system instanceof FocusData && checkField(`${root}.bonded`, phrase("SR6.Builder.bonded"), system.bonded),
  ].filter((field) => field !== false);
}

function steppersOf({ source: { _id, name } }: DraftEntry, system: ItemData): object[] {
  const labelled = (field: string, label: string, value: number, limit: { min: number; max: number }): object => ({
    label,
    ...stepper(`entry.${_id}.system.${field}`, qualifiedLabel(name, label), value, limit),
  });
  const contact = { ...LIMITS.contact, min: 1 };
  if (system instanceof ContactData)
    return (["connection", "loyalty"] as const).map((id) => labelled(id, `SR6.Browser.${id}`, system[id], contact));
  return system.ratings ? [labelled("rating", "SR6.Item.rating", system.rating ?? 1, system.ratings)] : [];
}

function costOf({ model }: BuilderStepContext, { source }: DraftEntry, system: ItemData | undefined): Text | undefined {
  const { quality, ware } = model.picks.find(({ id }) => id === source._id) ?? {};
  const points = system?.contribute().find(({ target }) => target === "powers")?.value;
  if (quality) return phrase("SR6.Builder.karmaChange", { signed: -quality.karma });
  if (points) return phrase("SR6.Builder.points", { points });
  return ware && phrase("SR6.Browser.nuyen", { value: ware.price });
}

/** The row of an item, followed by the rows of what is installed in it. */
function rowsOf(page: BuilderStepContext, entry: DraftEntry, depth = 0): object[] {
  const { _id: id, name, type, img } = entry.source;
  const system = page.model.systemOf(entry);
  const isNamed = [...HANDWRITTEN_TYPES, "sin"].includes(type);
  const row = {
    ...{
      id,
      name,
      depth,
      img: system?.parent.img ?? img,
      reminder: system?.reminder,
      cost: costOf(page, entry, system),
    },
    nameField: isNamed && textField(`entry.${id}.name`, "SR6.Sheet.name", name),
    fields: system ? fieldsOf(page, entry, system) : [],
    steppers: system ? steppersOf(entry, system) : [],
    faults: issuesAt(page, id),
  };
  const parts = page.folder.entries.filter(({ host }) => host === id);
  return [row, ...parts.flatMap((part) => rowsOf(page, part, depth + 1))];
}

/**
 * The language key of a section's heading. An item type from a module has no `SR6.Section` key, and falls back to its type
 * label.
 */
function sectionLabel(type: string): string {
  const keys = type === "vehicle" ? ["SR6.Tab.fleet"] : [`SR6.Section.${type}`, `TYPES.Item.${type}`];
  return keys.find((key) => game.i18n.has(key)) ?? type;
}

export function viewOfPicks(page: BuilderStepContext): object {
  const { folder, step } = page;
  const entries = folder.entries.filter(({ host, source }) => !host && creationStepOf(source) === step);
  const usual = (SECTIONS[step] ?? []).filter((type) =>
    type === "focus" ? hasAttribute(folder.plan.talent, "magic") : suitsTalent(folder.plan, type),
  );
  return {
    sections: [...new Set([...usual, ...entries.map(({ source }) => source.type)])].map((type) => ({
      type,
      label: sectionLabel(type),
      action: HANDWRITTEN_TYPES.includes(type) ? "write" : "browse",
      rows: entries.flatMap((entry) => (entry.source.type === type ? rowsOf(page, entry) : [])),
    })),
  };
}
