// The forms of weapons, armor, ammunition, explosives and toxins.

import type { AmmoData, ExplosiveData, ToxinData } from "../../data/combat/ammo-explosive-toxin";
import type { ArmorData } from "../../data/combat/armor";
import type { WeaponData } from "../../data/combat/weapon";
import { localizeKey } from "../../foundry/localize";
import { statuses } from "../../rules/character/statuses";
import { BLAST_BANDS } from "../../rules/combat/blast";
import { refusal } from "../../rules/core/text";
import { StatusList } from "../../rules/damage/substance";
import { MOUNTS, usualMounts } from "../../rules/items/mods";
import type { Field } from "../common/fields";
import type { GearForm } from "../gear/physical-form";
import { parseSpecialization, specializationName, specializationSuggestions } from "../sheets/actor/specializations";
import { statusName } from "../sheets/actor/status-view";

/** The options of a control for a list of statuses that is typed as text, such as "Dazed, Blinded 2". */
function asText(list: StatusList, label = "SR6.Section.statuses"): Pick<Field, "label" | "value" | "placeholder"> {
  const value = list.map(({ id, level }) => (level ? `${statusName(id)} ${level}` : statusName(id))).join(", ");
  return { label, value, placeholder: localizeKey("SR6.Item.statusesHint") };
}

function parseStatusList(typed: string): StatusList {
  const entries = typed.split(/[,;]/).filter((entry) => entry.trim());
  return entries.map((entry) => {
    const [, name = "", level = "0"] = /^\s*(.*?)\s*(\d{1,2})?\s*$/.exec(entry) ?? [];
    const isName = (text: string): boolean => text.toLowerCase() === name.toLowerCase();
    const id = Object.keys(statuses).find((known) => isName(known) || isName(statusName(known)));
    if (!id) throw refusal("SR6.Invalid.status", { name });
    return { id, level: Number(level) };
  });
}

export const weapon: GearForm<WeaponData> = {
  fields: () => [],
  sections: ({ _source: { specialization, skill, ammo }, bounds }) => ({
    "SR6.Item.attack": [
      ["kind", "SR6.WeaponKind"],
      ["skill", "SR6.Skill"],
      ["specialization", { value: specializationName(specialization), suggestions: specializationSuggestions(skill) }],
      "damage.value",
      ["damage.type", "SR6.Track"],
      ["damage.element", "SR6.Element"],
    ],
    "SR6.Target.attackRating": [["attackRatings", "SR6.Range"], ["ratingAttribute", "SR6.Attribute"], "maxRange"],
    "SR6.Item.ammunition": [
      ["ammo.value", { range: { min: 0, max: bounds.ammo ?? ammo.max } }],
      "ammo.max",
      ["ammo.feed", "SR6.Feed"],
      ["ammo.type", "SR6.Ammo"],
      ["payload", "SR6.Payload"],
      "category",
      ["modes", "SR6.Mode"],
    ],
  }),
  mounts({ kind, category }) {
    const usual = usualMounts(kind, category);
    return MOUNTS.map((id) => [`mounts.${id}`, { label: `SR6.Mount.${id}`, placeholder: String(usual[id]) }]);
  },
  parsers: { "system.specialization": parseSpecialization },
};

export const armor: GearForm<ArmorData> = { fields: () => ["defenseRating", ["slot", "SR6.Slot"]] };

export const ammo: GearForm<AmmoData> = { fields: () => [["type", "SR6.Ammo"], "fits"] };

export const explosive: GearForm<ExplosiveData> = {
  fields: () => [
    ["kind", "SR6.Payload"],
    "radius",
    ["cloud", "SR6.Cloud"],
    ["damage.type", "SR6.Track"],
    ...BLAST_BANDS.map((band) => [`damage.${band}`, { label: `SR6.Band.${band}` }] as const),
  ],
  sections: ({ _source: own }) => ({
    "SR6.Section.statuses": BLAST_BANDS.map((id) => [`statuses.${id}`, asText(own.statuses[id], `SR6.Band.${id}`)]),
  }),
  parsers: Object.fromEntries(BLAST_BANDS.map((band) => [`system.statuses.${band}`, parseStatusList])),
};

export const toxin: GearForm<ToxinData> = {
  fields: ({ _source: own }) => [
    "power",
    "speed",
    ["damage", "SR6.Track"],
    "drug",
    ["vectors", "SR6.Vector"],
    ["statuses", asText(own.statuses)],
  ],
  sections: ({ _source: { crash } }) => ({
    "SR6.Item.duration": ["duration"],
    "SR6.Item.crash": ["crash.stun", "crash.length", ["crash.statuses", asText(crash.statuses)]],
  }),
  modifierFlags: ["crash"],
  parsers: { "system.statuses": parseStatusList, "system.crash.statuses": parseStatusList },
};
