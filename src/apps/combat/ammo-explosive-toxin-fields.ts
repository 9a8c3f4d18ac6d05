// The fields of ammunition, explosives, toxins and a GM's own statuses.

import { AmmoData, ExplosiveData, ToxinData } from "../../data/combat/ammo-explosive-toxin";
import type { ItemData } from "../../data/items/common";
import { StatusData } from "../../data/items/status";
import { localize } from "../../foundry/localize";
import { TRACKS } from "../../rules/character/monitors";
import { statuses } from "../../rules/character/statuses";
import { AMMO_TYPES } from "../../rules/combat/ammunition";
import { BLAST_BANDS, CLOUDS, EXPLOSIVE_KINDS } from "../../rules/combat/blast";
import { phrase, Refusal } from "../../rules/core/text";
import { VECTORS, type StatusList } from "../../rules/damage/substance";
import {
  checkboxListFields,
  checkField,
  localizedChoices,
  numberField,
  selectField,
  textField,
  type Field,
  type FieldSection,
} from "../common/fields";

/** The paths of lists that are typed as text, such as "Dazed, Blinded 2". */
export const STATUS_LISTS = [
  "system.statuses",
  "system.crash.statuses",
  ...BLAST_BANDS.map((band) => `system.statuses.${band}`),
];

export function statusName(id: string): string {
  return localize(phrase(statuses[id]?.label ?? id));
}

function listField(name: string, label: string, list: StatusList): Field {
  const value = list.map(({ id, level }) => (level ? `${statusName(id)} ${level}` : statusName(id))).join(", ");
  return textField(name, label, value, { wide: true, placeholder: localize(phrase("SR6.Item.statusesHint")) });
}

export function readStatusList(typed: string): StatusList {
  return typed
    .split(/[,;]/)
    .filter((entry) => entry.trim())
    .map((entry) => {
      const [, name = "", level = "0"] = /^\s*(.*?)\s*(\d{1,2})?\s*$/.exec(entry) ?? [];
      const id = Object.keys(statuses).find((known) =>
        [known, statusName(known)].some((text) => text.toLowerCase() === name.toLowerCase()),
      );
      if (!id) throw new Refusal(phrase("SR6.Invalid.status", { name }));
      return { id, level: Number(level) };
    });
}

function toxinSections({ _source: own }: ToxinData): FieldSection[] {
  const { duration, crash } = own;
  return [
    {
      label: "TYPES.Item.toxin",
      fields: [
        numberField("system.power", "SR6.Item.power", own.power),
        numberField("system.speed", "SR6.Item.speed", own.speed, "money"),
        selectField(
          "system.damage",
          "SR6.Item.damageType",
          own.damage,
          localizedChoices(TRACKS, "SR6.Track", "SR6.None"),
        ),
        checkField("system.drug", phrase("SR6.Item.drug"), own.drug),
        ...checkboxListFields("vectors", VECTORS, "SR6.Vector", own.vectors),
        listField("system.statuses", "SR6.Section.statuses", own.statuses),
      ],
    },
    {
      label: "SR6.Item.duration",
      fields: [
        numberField("system.duration.seconds", "SR6.Item.seconds", duration.seconds, "money"),
        numberField("system.duration.count", "SR6.Item.count", duration.count),
        checkField("system.duration.lessBody", phrase("SR6.Item.lessBody"), duration.lessBody),
        numberField("system.duration.dice", "SR6.Item.durationDice", duration.dice),
      ],
    },
    {
      label: "SR6.Item.crash",
      fields: [
        numberField("system.crash.stun", "SR6.Track.stun", crash.stun),
        numberField("system.crash.length", "SR6.Item.crashLength", crash.length),
        listField("system.crash.statuses", "SR6.Section.statuses", crash.statuses),
      ],
    },
  ];
}

function explosiveSections({ _source: own }: ExplosiveData): FieldSection[] {
  const fields = [
    selectField("system.kind", "SR6.Item.kind", own.kind, localizedChoices(EXPLOSIVE_KINDS, "SR6.Payload")),
    numberField("system.radius", "SR6.Dialog.radius", own.radius, "count"),
    selectField("system.cloud", "SR6.Item.cloud", own.cloud, localizedChoices(CLOUDS, "SR6.Cloud", "SR6.None")),
    selectField("system.damage.type", "SR6.Item.damageType", own.damage.type, localizedChoices(TRACKS, "SR6.Track")),
    ...BLAST_BANDS.map((band) => numberField(`system.damage.${band}`, `SR6.Band.${band}`, own.damage[band])),
  ];
  const lists = BLAST_BANDS.map((band) => listField(`system.statuses.${band}`, `SR6.Band.${band}`, own.statuses[band]));
  return [
    { label: "TYPES.Item.explosive", fields },
    { label: "SR6.Section.statuses", fields: lists },
  ];
}

export function munitionSections(system: ItemData): FieldSection[] {
  if (system instanceof ToxinData) return toxinSections(system);
  if (system instanceof ExplosiveData) return explosiveSections(system);
  if (system instanceof StatusData) {
    const fields = (["rated", "ongoing"] as const).map((key) => ({
      ...checkField(`system.${key}`, phrase(`SR6.Item.${key}`), system[key]),
      wide: true,
    }));
    return [{ label: "TYPES.Item.status", fields }];
  }
  if (!(system instanceof AmmoData)) return [];
  const fields = [
    selectField("system.type", "SR6.Item.ammoType", system.type, localizedChoices(AMMO_TYPES, "SR6.Ammo")),
    textField("system.fits", "SR6.Item.fits", system.fits.join(", "), { wide: true }),
  ];
  return [{ label: "TYPES.Item.ammo", fields }];
}
