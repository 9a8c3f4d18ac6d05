// The `system` data of devices, programs, files and what Resonance does, as a pack source writes it.
import * as v from "valibot";
import { AUTOSOFTS, DEVICE_KINDS, MATRIX_ATTRIBUTES } from "../../src/rules/character/persona.ts";
import {
  DEFENSE_ATTRIBUTES,
  FORM_DURATIONS,
  FORM_EFFECTS,
  FORM_SKILLS,
  FORM_SUBJECTS,
} from "../../src/rules/matrix/resonance/complex-form.ts";
import { count, countOrNull, countOrZero, flag, positiveOr, text } from "../sources.ts";
import { everyItem, physicalItem } from "./item-fields.ts";

const guard = v.optional(v.picklist(["", ...DEFENSE_ATTRIBUTES]), "");

export const guards = v.optional(v.strictObject({ first: guard, second: guard }), {});

const device = v.strictObject({
  ...physicalItem,
  kind: v.optional(v.picklist(DEVICE_KINDS), "other"),
  ...v.entriesFromList(MATRIX_ATTRIBUTES, countOrZero),
  slots: countOrZero,
});

const software = { ...physicalItem, forConsoles: flag(false) };

const program = v.variant("kind", [
  v.strictObject({ ...software, kind: v.picklist(["basic", "hacking", "skillsoft", "other"]) }),
  v.strictObject({ ...software, kind: v.literal("autosoft"), autosoft: v.picklist(AUTOSOFTS) }),
]);

const file = v.strictObject({
  ...everyItem,
  matrix: v.optional(
    v.strictObject({
      encryption: countOrZero,
      bomb: countOrZero,
      deletes: flag(false),
      silent: flag(false),
      note: text,
    }),
    {},
  ),
});

const power = {
  ...everyItem,
  duration: v.picklist(FORM_DURATIONS),
  skill: v.optional(v.picklist(FORM_SKILLS), "electronics"),
  threshold: countOrNull,
  against: guards,
  subject: v.picklist(FORM_SUBJECTS),
  effect: v.optional(v.picklist(FORM_EFFECTS), ""),
};

const complexForm = v.strictObject({ ...power, fade: count });

const spritePower = v.strictObject(power);

const echo = v.strictObject({ ...everyItem, most: positiveOr(1) });

export const MATRIX_SCHEMAS = { device, program, file, complexForm, spritePower, echo };
