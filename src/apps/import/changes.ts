// The preview of the changes that an import will make to an existing actor, and their confirmation.

import { isEqual } from "es-toolkit";
import { formatNumber, localize, localizeKey } from "../../foundry/localize";
import type { MergeResult } from "../../import/merge/actor";
import { isChange, ITEM_FATES, type FieldChange, type ItemChange, type ItemFate } from "../../import/merge/changes";
import { lastImportOf } from "../../import/merge/last-import";
import { attributeLabel, ATTRIBUTES } from "../../rules/character/attributes";
import { metatypes } from "../../rules/character/metatypes";
import { skillLabel, SKILLS, specializationLabel } from "../../rules/character/skills";
import { captioned, phrase, type Text } from "../../rules/core/text";
import { isOneOf } from "../../rules/util/lists";
import { statisticLabel, VEHICLE_STATISTICS } from "../../rules/vehicles/vehicle";
import { confirm } from "../common/confirm";
import { checkField, selectField, type Field } from "../common/fields";
import { overwriteOf, type ImportInput, type ImportOverwrite } from "./input";

interface FieldChangeView {
  label: string;
  from?: string;
  to?: string;
  /** The choice between the sides, if there is a conflict. */
  field?: Field;
}

type ItemChangeView = { name: string; figures: FieldChangeView[]; field: Field | false };

interface MergeView {
  name: string;
  figures: FieldChangeView[];
  groups: { fate: ItemFate; label: string; items: ItemChangeView[] }[];
}

export type ChangesView = MergeView & { stranger: Text | false; notes: Text[]; vehicles: MergeView[] };

const LABELS: Partial<Record<string, string>> = {
  name: "SR6.Sheet.name",
  metatype: "SR6.Sheet.metatype",
  talent: "SR6.Sheet.talent",
  aspect: "SR6.Sheet.aspect",
  nuyen: "SR6.Sheet.nuyen",
  karma: "SR6.Sheet.karma",
  karmaSpent: "SR6.Import.Figure.karmaSpent",
  heat: "SR6.Sheet.heat",
  reputation: "SR6.Sheet.reputation",
  "tradition.id": "SR6.Magic.tradition",
  initiation: "SR6.Import.Figure.initiation",
  submersion: "SR6.Import.Figure.submersion",
  powerPoints: "SR6.Magic.powerPoints",
  professionalRating: "SR6.Sheet.professionalRating",
  force: "SR6.Dialog.force",
  rating: "SR6.Item.rating",
  level: "SR6.Item.level",
  grade: "SR6.Dialog.grade",
  quantity: "SR6.Item.quantity",
  price: "SR6.Item.price",
  availability: "SR6.Item.availability",
  connection: "SR6.Item.connection",
  loyalty: "SR6.Item.loyalty",
  role: "SR6.Item.role",
  essence: "SR6.Target.essence",
  defenseRating: "SR6.Target.defenseRating",
  "damage.value": "SR6.Target.damage",
  equipped: "SR6.Item.equipped",
  active: "SR6.Item.active",
  "ammo.value": "SR6.Item.loaded",
  capacity: "SR6.Item.capacity",
  host: "SR6.Builder.host",
  itemType: "SR6.Item.kind",
};

/** For the fields that store an id: the language key prefix that translates it. */
const VALUE_KEY_PREFIXES: Partial<Record<string, string>> = {
  talent: "SR6.Talent",
  aspect: "SR6.Skill",
  "tradition.id": "SR6.Tradition",
  level: "SR6.Level",
  grade: "SR6.Grade",
  itemType: "TYPES.Item",
};

/** The label of the field at a path. Undefined for minor fields, which are listed together as "other details". */
function labelAt(path: string): Text | undefined {
  const [group, id = "", field = ""] = path.split(".");
  if (group === "attributes" && isOneOf(ATTRIBUTES, id)) return attributeLabel(id);
  if (group === "attackRatings") return phrase("SR6.Sheet.ratingAt", { range: phrase(`SR6.Range.${id}`) });
  if (group === "skills" && isOneOf(SKILLS, id)) {
    const what = { specializations: "SR6.Advance.specialization", expertise: "SR6.Advance.expertise" }[field];
    return what ? captioned(skillLabel(id), phrase(what)) : skillLabel(id);
  }
  if (isOneOf(VEHICLE_STATISTICS, path)) return statisticLabel(path);
  return LABELS[path] && phrase(LABELS[path]);
}

function wordFor(path: string, value: string): Text {
  if (path.startsWith("skills.")) return specializationLabel(value);
  if (path === "metatype") return metatypes[value] ? phrase(metatypes[value].label) : value;
  const key = `${VALUE_KEY_PREFIXES[path] ?? ""}.${value}`;
  return path in VALUE_KEY_PREFIXES && game.i18n.has(key) ? phrase(key) : value;
}

function formatValue(path: string, value: unknown): string {
  if (typeof value === "number") return formatNumber(value);
  if (typeof value === "boolean") return localizeKey(value ? "SR6.Sheet.on" : "SR6.Sheet.off");
  if (Array.isArray(value) && value.length > 0) return value.map((one) => formatValue(path, one)).join(", ");
  return typeof value === "string" && value ? localize(wordFor(path, value)) : "–";
}

function viewOfFigure({ id, path, from, to, options }: FieldChange, label: string, root: string): FieldChangeView {
  const choices = options.map(({ side, value }) => ({
    value: side,
    label: localizeKey(`SR6.Import.Side.${side}`, { value: formatValue(path, value) }),
  }));
  const chosen = options.find(({ value }) => isEqual(value, to));
  const field = chosen && { ...selectField(`${root}-${id}`, "", chosen.side, choices), label };
  return { label, from: formatValue(path, from), to: formatValue(path, to), field };
}

function viewOfFigures(changes: readonly FieldChange[], root: string): FieldChangeView[] {
  const named = changes.flatMap((change) => {
    const label = labelAt(change.path);
    return label ? viewOfFigure(change, localize(label), root) : [];
  });
  const hasMore = changes.some((change) => isChange(change) && !labelAt(change.path));
  return hasMore ? [...named, { label: localizeKey("SR6.Import.Figure.others") }] : named;
}

function viewOfItem({ id, name: own, host, quantity, isTicked, figures }: ItemChange, root: string): ItemChangeView {
  const counted: Text = quantity === 1 ? own : phrase("SR6.Import.counted", { name: own, quantity });
  const name = localize(host ? phrase("SR6.Import.fitted", { name: counted, host }) : counted);
  const field = isTicked !== undefined && checkField(`${root}-${id}`, name, isTicked);
  return { name, figures: viewOfFigures(figures, root), field };
}

function viewOfMerge({ actor, figures, items }: MergeResult, root: string): MergeView {
  const groups = ITEM_FATES.flatMap((fate) => {
    const own = items.filter((item) => item.fate === fate).map((item) => viewOfItem(item, root));
    return own.length > 0 ? { fate, label: `SR6.Import.Fate.${fate}`, items: own } : [];
  });
  return { name: actor.name, figures: viewOfFigures(figures, root), groups };
}

/** The template data of the changes to one actor. `root` is the prefix of each control's name. */
export function viewOfChanges(overwrite: ImportOverwrite, root: string): ChangesView {
  const { actor, merger } = overwrite;
  const isUnrecorded = !merger.isStranger && !lastImportOf(actor);
  return {
    ...viewOfMerge(merger, root),
    stranger: merger.isStranger && differentCharacterWarning(overwrite),
    notes: [
      ...(isUnrecorded ? [phrase("SR6.Import.unrecorded", { name: actor.name })] : []),
      phrase(merger.changesAnything ? "SR6.Import.changes" : "SR6.Import.unchanged", { name: actor.name }),
    ],
    vehicles: merger.vehicles
      .flatMap(({ merger: own }) => (own ? viewOfMerge(own, root) : []))
      .filter(({ figures, groups }) => figures.length + groups.length > 0),
  };
}

function differentCharacterWarning({ actor, name }: ImportOverwrite): Text {
  return phrase("SR6.Import.stranger", { name, own: actor.name });
}

/** Returns whether the import may go ahead. The user is asked only if an existing actor would change. */
export async function confirmOverwrite(inputs: readonly ImportInput[]): Promise<boolean> {
  const overwrites = inputs
    .flatMap((input) => input.places.flatMap((_, index) => overwriteOf(input, index) ?? []))
    .filter(({ merger }) => merger.changesAnything);
  if (overwrites.length === 0) return true;
  const names = overwrites.flatMap(({ actor, merger }) => (merger.isStranger ? [] : actor.name));
  return confirm(
    phrase("SR6.Import.title"),
    ...overwrites.filter(({ merger }) => merger.isStranger).map(differentCharacterWarning),
    ...(names.length > 0 ? [phrase("SR6.Import.overwrite", { names: names.join(", ") })] : []),
    phrase("SR6.Import.anyway"),
  );
}
