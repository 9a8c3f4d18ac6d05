// The fields of the Matrix's item types, and of any device's electronics.

import type { ItemData } from "../../data/items/common";
import type { PhysicalData } from "../../data/items/physical";
import { DeviceData } from "../../data/matrix/device";
import { FileData } from "../../data/matrix/file";
import { ProgramData } from "../../data/matrix/program";
import { ComplexFormData, EchoData, SpritePowerData } from "../../data/matrix/resonance";
import { localize } from "../../foundry/localize";
import { AUTOSOFTS, DEVICE_KINDS, MATRIX_ATTRIBUTES, type MatrixAttribute } from "../../rules/character/persona";
import { phrase } from "../../rules/core/text";
import { DEVICE_STATES } from "../../rules/items/icon";
import { PROGRAM_KINDS } from "../../rules/matrix/item-types";
import {
  DEFENSE_ATTRIBUTES,
  FORM_DURATIONS,
  FORM_EFFECTS,
  FORM_SKILLS,
  FORM_SUBJECTS,
} from "../../rules/matrix/resonance/complex-form";
import {
  checkField,
  localizedChoices,
  numberField,
  selectField,
  textField,
  type Field,
  type FieldSection,
} from "../common/fields";
import { section } from "../magic/spell-effect-fields";
import { defenseAttributeName } from "./matrix-summary";

function deviceRatingField({ _source: { matrix }, deviceRating }: PhysicalData): Field {
  return {
    ...numberField("system.matrix.rating", "SR6.Persona.deviceRating", matrix.rating, "rating", true),
    placeholder: matrix.rating === null ? String(deviceRating) : "",
  };
}

function iconFields({ silent, note }: { silent: boolean; note: string }): Field[] {
  return [
    checkField("system.matrix.silent", phrase("SR6.MatrixItem.hidden"), silent),
    textField("system.matrix.note", "SR6.MatrixItem.note", note, { wide: true }),
  ];
}

function deviceSections(system: DeviceData): FieldSection[] {
  const own = system._source;
  const isDeck = own.kind === "cyberdeck";
  // Any unslaved device defends with its own Data Processing and Firewall. So a cyberdeck shows them too, if it has values
  // left from when it was another kind of device.
  const has = (id: MatrixAttribute): boolean => (id === "attack" || id === "sleaze" ? isDeck : !isDeck || own[id] > 0);
  return section("TYPES.Item.device", [
    selectField("system.kind", "SR6.Item.kind", own.kind, localizedChoices(DEVICE_KINDS, "SR6.DeviceKind")),
    deviceRatingField(system),
    ...MATRIX_ATTRIBUTES.filter(has).map((id) => numberField(`system.${id}`, `SR6.Persona.${id}`, own[id])),
    own.kind !== "other" && numberField("system.slots", "SR6.MatrixItem.slots", own.slots),
  ]);
}

function programSections({ _source: own, takesSlot }: ProgramData): FieldSection[] {
  return section("TYPES.Item.program", [
    selectField("system.kind", "SR6.Item.kind", own.kind, localizedChoices(PROGRAM_KINDS, "SR6.ProgramKind")),
    own.kind === "autosoft" &&
      selectField(
        "system.autosoft",
        "SR6.ProgramKind.autosoft",
        own.autosoft,
        localizedChoices(AUTOSOFTS, "SR6.Autosoft"),
      ),
    takesSlot &&
      own.kind !== "autosoft" &&
      checkField("system.forConsoles", phrase("SR6.MatrixItem.forConsoles"), own.forConsoles),
    takesSlot && checkField("system.active", phrase("SR6.MatrixItem.loaded"), own.active),
    takesSlot && checkField("system.crashed", phrase("SR6.MatrixItem.crashed"), own.crashed),
  ]);
}

function fileSections({ _source: { matrix } }: FileData): FieldSection[] {
  return section("TYPES.Item.file", [
    numberField("system.matrix.encryption", "SR6.Matrix.encryption", matrix.encryption),
    numberField("system.matrix.bomb", "SR6.Matrix.bomb", matrix.bomb),
    matrix.bomb > 0 && checkField("system.matrix.deletes", phrase("SR6.MatrixItem.deletes"), matrix.deletes),
    ...iconFields(matrix),
  ]);
}

function formSections(system: ComplexFormData): FieldSection[] {
  const { fade, duration, subject, effect, skill, threshold, against, teacher } = system._source;
  const skills = localizedChoices(FORM_SKILLS, "SR6.Skill", "SR6.MatrixItem.noTest");
  const effects = localizedChoices(FORM_EFFECTS, "SR6.FormEffect", "SR6.MatrixItem.onlyModifiers");
  const guards = [
    ...localizedChoices([], "", "SR6.None"),
    ...DEFENSE_ATTRIBUTES.map((value) => ({ value, label: localize(defenseAttributeName(value)) })),
  ];
  const isOpposed = skill !== "" && subject !== "self";
  return [
    ...section(`TYPES.Item.${system.parent.type}`, [
      !(system instanceof SpritePowerData) && numberField("system.fade", "SR6.MatrixItem.fade", fade),
      selectField("system.duration", "SR6.Item.duration", duration, localizedChoices(FORM_DURATIONS, "SR6.Duration")),
      selectField("system.subject", "SR6.MatrixItem.subject", subject, localizedChoices(FORM_SUBJECTS, "SR6.Subject")),
      { ...selectField("system.effect", "SR6.MagicItem.effect", effect, effects), wide: true },
      !(system instanceof SpritePowerData) && textField("system.teacher", "SR6.Dialog.teacher", teacher),
    ]),
    ...section("SR6.MagicItem.test", [
      selectField("system.skill", "SR6.MatrixItem.skill", skill, skills),
      skill !== "" && numberField("system.threshold", "SR6.Dialog.threshold", threshold, "rating", true),
      isOpposed && selectField("system.against.first", "SR6.Dialog.opposedBy", against.first, guards),
      isOpposed && selectField("system.against.second", "SR6.Dialog.opposedPlus", against.second, guards),
    ]),
  ];
}

export function matrixSections(system: ItemData): FieldSection[] {
  if (system instanceof DeviceData) return deviceSections(system);
  if (system instanceof ProgramData) return programSections(system);
  if (system instanceof FileData) return fileSections(system);
  if (system instanceof ComplexFormData) return formSections(system);
  if (!(system instanceof EchoData)) return [];
  const label = system.chooses === "matrixAttribute" ? "SR6.MatrixItem.mostEach" : "SR6.MatrixItem.most";
  return section("TYPES.Item.echo", [numberField("system.most", label, system._source.most, "level")]);
}

/** The Matrix fields of any item that appears in the Matrix as a device, whether a commlink or a gun. */
export function electronicsSections(system: PhysicalData): FieldSection[] {
  if (!system.icon) return [];
  const { matrix } = system._source;
  const states = localizedChoices(DEVICE_STATES, "SR6.DeviceState", "SR6.DeviceState.working");
  return section("SR6.MatrixItem.matrix", [
    !(system instanceof DeviceData) && deviceRatingField(system),
    numberField("system.matrix.damage", "SR6.Persona.damage", matrix.damage),
    selectField("system.matrix.state", "SR6.MatrixItem.state", matrix.state, states),
    checkField("system.matrix.apart", phrase("SR6.MatrixItem.apart"), matrix.apart),
    ...iconFields(matrix),
  ]);
}
