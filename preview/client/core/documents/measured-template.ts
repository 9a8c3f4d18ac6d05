import { CONST } from "../constants.ts";
import type { Schema } from "../data/container-fields.ts";
import { BooleanField, ColorField, FilePathField, StringField } from "../data/scalar-fields.ts";
import { game } from "../globals.ts";
import type { Color } from "../utils/color.ts";
import { ClientDocument } from "./client-document.ts";
import type { Scene } from "./scene.ts";
import { authorField, baseFields, numberField } from "./schema.ts";
import type { User } from "./user.ts";

/** An area of v13. Its place is in pixels, and its size in the scene's units. */
export class MeasuredTemplateDocument extends ClientDocument {
  declare readonly parent: Scene | null;
  declare author: User | null;
  declare t: string;
  declare x: number;
  declare y: number;
  declare distance: number;
  declare direction: number;
  declare angle: number;
  declare width: number;
  declare fillColor: Color;
  declare hidden: boolean;

  static override get documentName(): string {
    return "MeasuredTemplate";
  }

  static override defineSchema(): Schema {
    const { _stats, ...base } = baseFields();
    const types = Object.values(CONST.MEASURED_TEMPLATE_TYPES);
    return {
      ...base,
      author: authorField(),
      t: new StringField({ required: true, choices: types, initial: "circle" }),
      x: numberField(0, { integer: true }),
      y: numberField(0, { integer: true }),
      elevation: numberField(0),
      sort: numberField(0, { integer: true }),
      distance: numberField(0, { min: 0 }),
      direction: numberField(0),
      angle: numberField(0, { min: 0, max: 360 }),
      width: numberField(0, { min: 0, step: 0.01 }),
      borderColor: new ColorField({ nullable: false, initial: "#000000" }),
      fillColor: new ColorField({ nullable: false, initial: () => (game.ready ? game.user.color.css : "#ffffff") }),
      texture: new FilePathField({ categories: ["IMAGE", "VIDEO"] }),
      hidden: new BooleanField(),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }
}
