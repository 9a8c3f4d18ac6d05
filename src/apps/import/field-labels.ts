// The labels of stored fields and their values, for the list of an import's changes.

import { formatNumber, localize } from "../../foundry/localize";
import { attributeLabel, ATTRIBUTES } from "../../rules/character/attributes";
import { metatypes } from "../../rules/character/metatypes";
import { skillLabel, SKILLS, specializationLabel } from "../../rules/character/skills";
import { phrase, type Text } from "../../rules/core/text";
import { isOneOf } from "../../rules/util/lists";
import { statisticLabel, VEHICLE_STATISTICS } from "../../rules/vehicles/vehicle";

const LABELS: Partial<Record<string, string>> = {
  ...{ name: "SR6.Sheet.name", metatype: "SR6.Sheet.metatype", talent: "SR6.Sheet.talent", aspect: "SR6.Sheet.aspect" },
  ...{ nuyen: "SR6.Sheet.nuyen", karma: "SR6.Sheet.karma", karmaSpent: "SR6.Import.Figure.karmaSpent" },
  ...{ heat: "SR6.Sheet.heat", reputation: "SR6.Sheet.reputation", "tradition.id": "SR6.Magic.tradition" },
  ...{ initiation: "SR6.Import.Figure.initiation", submersion: "SR6.Import.Figure.submersion" },
  ...{ powerPoints: "SR6.Magic.powerPoints", professionalRating: "SR6.Sheet.professionalRating" },
  ...{ force: "SR6.Dialog.force", rating: "SR6.Item.rating", level: "SR6.Item.level", grade: "SR6.Dialog.grade" },
  ...{ quantity: "SR6.Item.quantity", price: "SR6.Item.price", availability: "SR6.Item.availability" },
  ...{ connection: "SR6.Item.connection", loyalty: "SR6.Item.loyalty", role: "SR6.Item.role" },
  ...{ essence: "SR6.Target.essence", defenseRating: "SR6.Target.defenseRating", "damage.value": "SR6.Target.damage" },
  ...{ equipped: "SR6.Item.equipped", active: "SR6.Item.active", "ammo.value": "SR6.Item.loaded" },
  ...{ capacity: "SR6.Item.capacity", host: "SR6.Builder.host", itemType: "SR6.Item.kind" },
};

/** For the fields that store an id: the language key prefix that translates it. */
const VALUE_KEY_PREFIXES: Partial<Record<string, string>> = {
  ...{ talent: "SR6.Talent", aspect: "SR6.Skill", "tradition.id": "SR6.Tradition" },
  ...{ level: "SR6.Level", grade: "SR6.Grade", itemType: "TYPES.Item" },
};

/** The label of the field at a path. Undefined for minor fields, which are listed together as "other details". */
export function importedFieldLabel(path: string): Text | undefined {
  const [group, id = "", field = ""] = path.split(".");
  if (group === "attributes" && isOneOf(ATTRIBUTES, id)) return attributeLabel(id);
  if (group === "attackRatings") return phrase("SR6.Sheet.ratingAt", { range: phrase(`SR6.Range.${id}`) });
  if (group === "skills" && isOneOf(SKILLS, id)) {
    const what = { specializations: "SR6.Advance.specialization", expertise: "SR6.Advance.expertise" }[field];
    return what ? phrase("SR6.Sheet.named", { name: skillLabel(id), what: phrase(what) }) : skillLabel(id);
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

export function formatImportedValue(path: string, value: unknown): string {
  if (typeof value === "number") return formatNumber(value);
  if (typeof value === "boolean") return localize(phrase(value ? "SR6.Sheet.on" : "SR6.Sheet.off"));
  if (Array.isArray(value) && value.length > 0) return value.map((one) => formatImportedValue(path, one)).join(", ");
  return typeof value === "string" && value ? localize(wordFor(path, value)) : "–";
}
