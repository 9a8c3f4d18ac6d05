// The builder steps in which items are picked: magic, qualities, gear, contacts and knowledge.

import { union } from "es-toolkit";
import type { ItemData } from "../../data/items/common";
import { systemOf } from "../../data/items/models";
import { isPhysical } from "../../data/items/physical";
import { modParentsFor } from "../../play/creation/mod-parents";
import type { DraftEntry } from "../../play/creation/stored-draft";
import { LANGUAGE_LEVELS } from "../../rules/actions/test-actions";
import { hasAttribute } from "../../rules/character/attributes";
import { LIMITS, type Limit } from "../../rules/core/limits";
import { phrase, type Text } from "../../rules/core/text";
import { creationTypeOf, creationTypes, karmaPriceOf, suitsTalent } from "../../rules/creation/steps";
import { GRADES } from "../../rules/gear/implants";
import { MENTOR_PATHS, PAID_BY_MENTOR } from "../../rules/magic/item-types";
import {
  blankChoice,
  checkField,
  localizedChoices,
  numberField,
  selectField,
  textField,
  type Field,
} from "../common/fields";
import { powerPointSources } from "../magic/power-fields";
import { choiceFields } from "../sheets/item/choice-fields";
import { issuesAt, qualifiedLabel, stepper, type IssueView, type StepContext, type Stepper } from "./controls";
import { BUILDER_ROWS, registerBuilderRow } from "./register";

const TYPES_WITH_QUANTITY = ["ammo", "gear", "explosive", "toxin", "lifestyle"];

registerBuilderRow("contact", { fields: ({ role }, root) => [textField(`${root}.role`, "SR6.Item.role", role)] });
registerBuilderRow("license", {
  fields: ({ covers }, root) => [textField(`${root}.covers`, "SR6.Item.covers", covers)],
});
registerBuilderRow("focus", {
  fields: ({ bonded }, root) => [checkField(`${root}.bonded`, phrase("SR6.Builder.bonded"), bonded)],
});
registerBuilderRow("language", {
  fields: ({ level }, root) => [
    selectField(`${root}.level`, "SR6.Item.level", level, localizedChoices(LANGUAGE_LEVELS, "SR6.Level")),
  ],
});
registerBuilderRow("augmentation", {
  fields: ({ grade }, root) => [
    selectField(`${root}.grade`, "SR6.Dialog.grade", grade, localizedChoices(GRADES, "SR6.Grade")),
  ],
});
registerBuilderRow("mentor", {
  fields: ({ path }, root, { draft }) => [
    draft.talent === "mysticAdept" &&
      selectField(`${root}.path`, "SR6.MagicItem.path", path, localizedChoices(MENTOR_PATHS, "SR6.Talent")),
  ],
});
// A mentor's gift comes with the mentor, so the only other thing that can pay for a power is a qi focus.
registerBuilderRow("adeptPower", {
  fields(system, root) {
    const choices = powerPointSources(system).filter(
      ({ value }) => value !== PAID_BY_MENTOR || value === system.paidBy,
    );
    return [choices.length > 1 && selectField(`${root}.paidBy`, "SR6.MagicItem.paidBy", system.paidBy, choices)];
  },
});

interface PickRow {
  id: string;
  name: string;
  depth: number;
  img: unknown;
  reminder?: string;
  cost?: Text;
  nameField: Field | false;
  fields: Field[];
  steppers: (Stepper & { label: string })[];
  faults: IssueView[];
}

export interface PickSection {
  type: string;
  label: string;
  action: "write" | "browse";
  rows: PickRow[];
}

function fieldsOf({ stored, model }: StepContext, entry: DraftEntry, system: ItemData): Field[] {
  const { _id, type } = entry.source;
  const root = `entry.${_id}.system`;
  const parents = modParentsFor(stored, model, entry, system);
  const loose = blankChoice("SR6.Sheet.unfitted");
  const isAddOn = entry.host !== "" && !model.vehicles.has(entry.host);
  const isCounted = isPhysical(system) && ((TYPES_WITH_QUANTITY.includes(type) && !isAddOn) || system.quantity !== 1);
  const unit = type === "lifestyle" ? "SR6.Builder.months" : "SR6.Item.quantity";
  return [
    ...(type === "spell" ? [] : choiceFields(system, root)),
    ...(BUILDER_ROWS.get(type)?.fields?.(system, root, model) ?? []),
    isCounted && numberField(`${root}.quantity`, unit, system.quantity, "quantity"),
    parents.length > 0 && selectField(`host.${_id}`, "SR6.Builder.host", entry.host, [loose, ...parents]),
  ].filter((field) => field !== false);
}

function steppersOf({ source: { _id, name } }: DraftEntry, system: ItemData): PickRow["steppers"] {
  const labelled = (field: string, label: string, value: number, limit: Limit): PickRow["steppers"][number] => ({
    label,
    ...stepper(`entry.${_id}.system.${field}`, qualifiedLabel(name, label), value, limit),
  });
  const [contact, limit] = [systemOf(system.parent, "contact"), { ...LIMITS.contact, min: 1 }];
  if (contact)
    return (["connection", "loyalty"] as const).map((id) => labelled(id, `SR6.Browser.${id}`, contact[id], limit));
  return system.ratings ? [labelled("rating", "SR6.Item.rating", system.rating ?? 1, system.ratings)] : [];
}

function costOf({ model }: StepContext, { source }: DraftEntry, system: ItemData | undefined): Text | undefined {
  const pick = model.picks.find(({ id }) => id === source._id);
  const karma = pick && (pick.quality?.karma ?? (karmaPriceOf(pick, model) || undefined));
  const points = system?.contribute().find(({ target }) => target === "powers")?.value;
  if (karma !== undefined) return phrase("SR6.Builder.karmaChange", { signed: -karma });
  if (points) return phrase("SR6.Builder.points", { points });
  return pick?.purchase && phrase("SR6.Browser.nuyen", { value: pick.purchase.price });
}

/** The row of an item, followed by the rows of what is installed in it. */
function rowsOf(page: StepContext, entry: DraftEntry, depth = 0): PickRow[] {
  const { _id: id, name, type, img } = entry.source;
  const system = page.model.systemOf(entry);
  const isNamed = type === "sin" || creationTypeOf(type).isHandwritten === true;
  const row = {
    id,
    name,
    depth,
    img: system?.parent.img ?? img,
    reminder: system?.reminder,
    cost: costOf(page, entry, system),
    nameField: isNamed && textField(`entry.${id}.name`, "SR6.Sheet.name", name),
    fields: system ? fieldsOf(page, entry, system) : [],
    steppers: system ? steppersOf(entry, system) : [],
    faults: issuesAt(page, id),
  };
  const parts = page.stored.entries.filter(({ host }) => host === id);
  return [row, ...parts.flatMap((part) => rowsOf(page, part, depth + 1))];
}

/** The language key of a section's heading. A module's item type has no `SR6.Section` key, and so gets its type label. */
function sectionLabel(type: string): string {
  const keys = type === "vehicle" ? ["SR6.Tab.fleet"] : [`SR6.Section.${type}`, `TYPES.Item.${type}`];
  return keys.find((key) => game.i18n.has(key)) ?? type;
}

/** A section for each of the step's types that the character can use or already has. */
export function viewOfPicks(page: StepContext): PickSection[] {
  const { entries, plan } = page.stored;
  const loose = entries.filter(({ host }) => !host);
  const usable = [...creationTypes().keys()].filter((type) =>
    type === "focus" ? hasAttribute(plan.talent, "magic") : suitsTalent(plan, type),
  );
  const held = loose.map(({ source }) => source.type);
  const types = union(usable, held).filter((type) => creationTypeOf(type).step === page.step);
  return types.map((type) => ({
    type,
    label: sectionLabel(type),
    action: creationTypeOf(type).isHandwritten ? "write" : "browse",
    rows: loose.flatMap((entry) => (entry.source.type === type ? rowsOf(page, entry) : [])),
  }));
}
