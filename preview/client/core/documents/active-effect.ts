import { deepClone, isObject, type Data } from "../../../common/objects.ts";
import { CONST } from "../constants.ts";
import { SetField, type Schema } from "../data/container-fields.ts";
import { parseOrKeep, type EffectChange } from "../data/effect-change.ts";
import { BooleanField, ColorField, HTMLField, IntegerSortField, StringField } from "../data/scalar-fields.ts";
import { Roll } from "../dice/roll.ts";
import { CONFIG, game } from "../globals.ts";
import { deprecate, generation, onlyIn } from "../strict.ts";
import { fromUuidSync } from "../utils/uuid.ts";
import { ClientDocument } from "./client-document.ts";
import { applyEffectChange } from "./effect-application.ts";
import { effectFieldsV13, effectFieldsV14, migrateEffectToV14 } from "./effect-schema.ts";
import { baseFields, imageField, nameField, subtypeFields } from "./schema.ts";

export class ActiveEffect extends ClientDocument {
  declare type: string;
  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare origin: string | null;
  declare statuses: Set<string>;
  declare duration: Data;
  /** v13 only. */
  declare changes: EffectChange[];

  static override get documentName(): string {
    return "ActiveEffect";
  }

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...subtypeFields("ActiveEffect", "base"),
      ...(generation === 13 ? effectFieldsV13() : effectFieldsV14()),
      name: nameField(),
      img: imageField(),
      disabled: new BooleanField(),
      description: new HTMLField(),
      origin: new StringField({ nullable: true, blank: false, initial: null }),
      tint: new ColorField({ nullable: false, initial: "#ffffff" }),
      transfer: new BooleanField({ initial: true }),
      statuses: new SetField(nameField()),
      sort: new IntegerSortField(),
    };
  }

  static override migrateData(source: Data): Data {
    if (generation === 14) migrateEffectToV14(source);
    return super.migrateData(source);
  }

  static async fromStatusEffect(statusId: string, options: Data = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const { id, hud, ...data } = deepClone(status);
    const statuses = [...new Set([id, ...(data.statuses ?? [])])];
    if (statuses.length > 1 && !data._id)
      throw new Error(`The status "${id}" implies others, so it needs a static _id.`);
    const icon = generation === 14 ? { showIcon: CONST.ACTIVE_EFFECT_SHOW_ICON.ALWAYS } : {};
    const effectData = { ...icon, ...data, name: game.i18n.localize(data.name), statuses };
    return CONFIG.ActiveEffect.documentClass._fromStatusEffect(statusId, effectData, options);
  }

  static _fromStatusEffect(_statusId: string, effectData: Data, options: Data): Promise<ActiveEffect> {
    return Promise.resolve(new this(effectData, options));
  }

  get isSuppressed(): boolean {
    return Boolean((isObject(this.system) ? this.system.isSuppressed : undefined) ?? this.duration.expired);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get target(): ClientDocument | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  get modifiesActor(): boolean {
    return this.active && this.target?.documentName === "Actor";
  }

  /** On v13, a status alone makes an effect temporary. */
  get isTemporary(): boolean {
    const { seconds, rounds, turns, value, expiry } = this.duration;
    if (generation === 14) return typeof value === "number" || Boolean(expiry);
    return Number(seconds ?? rounds ?? turns ?? 0) > 0 || this.statuses.size > 0;
  }

  get sourceName(): string {
    const source = fromUuidSync(this.origin, { strict: false });
    return typeof source?.name === "string" ? source.name : game.i18n.localize(this.origin ? "Unknown" : "None");
  }

  apply(actor: ClientDocument, change: EffectChange): Data {
    return applyEffectChange(actor, change);
  }

  static applyChange(target: ClientDocument, change: EffectChange, { replacementData = {} }: Data = {}): Data {
    const { value } = change;
    if (typeof value !== "string" || !value.includes("@")) return applyEffectChange(target, change);
    return applyEffectChange(target, {
      ...change,
      value: parseOrKeep(Roll.replaceFormulaData(value, replacementData)),
    });
  }
}

onlyIn(14, ActiveEffect, "applyChange");
deprecate(ActiveEffect.prototype, "icon", "img");
if (generation === 14) {
  deprecate(ActiveEffect.prototype, "changes", "system.changes");
  deprecate(ActiveEffect.prototype, "apply", "ActiveEffect.applyChange");
}
