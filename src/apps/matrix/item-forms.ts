// The forms of the Matrix item types.

import type { DeviceData } from "../../data/matrix/device";
import type { FileData } from "../../data/matrix/file";
import type { ProgramData } from "../../data/matrix/program";
import type { ComplexFormData, EchoData } from "../../data/matrix/resonance";
import { localize } from "../../foundry/localize";
import { MATRIX_ATTRIBUTES } from "../../rules/character/persona";
import { defenseAttributeLabel } from "../../rules/matrix/defense";
import { DEFENSE_ATTRIBUTES } from "../../rules/matrix/resonance/complex-form";
import { blankChoice } from "../common/fields";
import { deviceRatingField, ICON_FIELDS, type GearForm } from "../gear/physical-form";
import { labelIfRated } from "../sheets/item/rating-fields";
import type { ItemForm } from "../sheets/item/registry";

export const device: GearForm<DeviceData> = {
  // A device that carries a persona uses its Device Rating, and a second rating field would be mistaken for that.
  ratingLabel: (system) => (system.kind === "other" ? "SR6.Item.rating" : labelIfRated(system)),
  fields(system) {
    const isDeck = system.kind === "cyberdeck";
    // An unslaved device defends with its own Data Processing and Firewall, so a cyberdeck shows any left from another kind.
    const shown = MATRIX_ATTRIBUTES.filter((id) =>
      id === "attack" || id === "sleaze" ? isDeck : !isDeck || system._source[id] > 0,
    );
    return [
      ["kind", "SR6.DeviceKind"],
      deviceRatingField(system),
      ...shown.map((id) => [id, { label: `SR6.Persona.${id}` }] as const),
      system.kind !== "other" && "slots",
    ];
  },
  hasDeviceRating: true,
};

export const program: GearForm<ProgramData> = {
  fields: ({ kind, takesSlot }) => [
    ["kind", "SR6.ProgramKind"],
    kind === "autosoft" ? ["autosoft", "SR6.Autosoft"] : takesSlot && "forConsoles",
    takesSlot && ["active", { label: "SR6.MatrixItem.loaded" }],
    takesSlot && "crashed",
  ],
  hasOwnSwitch: ({ takesSlot }) => takesSlot,
  modifierNote: ({ takesSlot }) => takesSlot && "SR6.MatrixItem.programNote",
};

export const file: ItemForm<FileData> = {
  ratingLabel: labelIfRated,
  fields: ({ matrix }) => ["matrix.encryption", "matrix.bomb", matrix.bomb > 0 && "matrix.deletes", ...ICON_FIELDS],
};

/** A sprite power has this form too, but no fading and no teacher. */
export const complexForm: ItemForm<ComplexFormData> = {
  ratingLabel: labelIfRated,
  fields: ({ form: { fade } }) => [
    fade !== null && "fade",
    ["duration", "SR6.Duration"],
    ["subject", "SR6.Subject"],
    ["effect", { names: "SR6.FormEffect", blank: "SR6.MatrixItem.onlyModifiers", wide: true }],
    fade !== null && "teacher",
  ],
  sections({ skill, subject }) {
    const attributes = DEFENSE_ATTRIBUTES.map((value) => ({ value, label: localize(defenseAttributeLabel(value)) }));
    return {
      "SR6.MagicItem.test": [
        ["skill", { names: "SR6.Skill", blank: "SR6.MatrixItem.noTest", label: "SR6.MatrixItem.skill" }],
        skill && "threshold",
        skill && subject !== "self" && ["against", { choices: [blankChoice(), ...attributes] }],
      ],
    };
  },
  modifierNote: () => "SR6.MatrixItem.formNote",
  castChoices: ["matrixAttribute", "program"],
};

export const echo: ItemForm<EchoData> = {
  fields: ({ chooses }) => [
    ["most", { label: chooses === "matrixAttribute" ? "SR6.MatrixItem.mostEach" : "SR6.MatrixItem.most" }],
  ],
};
