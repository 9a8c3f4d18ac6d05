import { CONST } from "../constants.ts";
import { ArrayField, ObjectField, SchemaField, type Schema } from "../data/container-fields.ts";
import { BooleanField, ColorField, NumberField } from "../data/scalar-fields.ts";
import type { Color } from "../utils/color.ts";
import { ClientDocument } from "./client-document.ts";
import { type Shape, ShapeField } from "./region-shapes.ts";
import type { Scene } from "./scene.ts";
import { baseFields, nameField, numberField } from "./schema.ts";

/** An area of v14. Its shapes are in pixels. */
export class RegionDocument extends ClientDocument {
  declare readonly parent: Scene | null;
  declare color: Color;
  declare shapes: Shape[];
  declare visibility: number;
  declare locked: boolean;

  static override get documentName(): string {
    return "Region";
  }

  static override defineSchema(): Schema {
    const { _stats, ...base } = baseFields();
    const bound = (): NumberField => new NumberField({ required: true });
    return {
      ...base,
      name: nameField(),
      color: new ColorField({ required: true, nullable: false, initial: "#cc6633" }),
      shapes: new ArrayField(new ShapeField()),
      elevation: new SchemaField(
        { bottom: bound(), top: bound() },
        {
          validate: ({ bottom, top }: Record<string, number | null>) => (bottom ?? -Infinity) <= (top ?? Infinity),
          validationError: "elevation.top may not be less than elevation.bottom",
        },
      ),
      visibility: numberField(CONST.REGION_VISIBILITY.LAYER, { choices: Object.values(CONST.REGION_VISIBILITY) }),
      locked: new BooleanField(),
      ownership: new ObjectField({ initial: { default: 0 } }),
    };
  }
}
