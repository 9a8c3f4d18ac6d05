import type { Data } from "../../../common/objects.ts";
import { hasPermission, isGM, USER_ROLES } from "../../../common/permissions.ts";
import { ObjectField, type Schema } from "../data/container-fields.ts";
import { ColorField, NumberField } from "../data/scalar-fields.ts";
import { CONST } from "../constants.ts";
import { game, ui } from "../globals.ts";
import { generation } from "../strict.ts";
import type { Color } from "../utils/color.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Macro } from "./macro.ts";
import { baseFields, imageField, nameField, referenceTo } from "./schema.ts";

const HOTBAR_SLOTS = 50;
const SLOTS_PER_PAGE = 10;

export class User extends ClientDocument {
  declare role: number;
  declare avatar: string;
  declare color: Color;
  declare character: Actor | null;
  declare hotbar: Record<number, string | undefined>;
  active = false;
  /** The placeables that this user has targeted. */
  targets = new Set<object>();

  static override get documentName(): string {
    return "User";
  }

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      name: nameField(),
      role: new NumberField({ required: true, choices: Object.values(USER_ROLES), initial: USER_ROLES.PLAYER }),
      avatar: imageField(),
      character: referenceTo("Actor"),
      color: new ColorField({ required: true, nullable: false, initial: "#4f9dd9" }),
      hotbar: new ObjectField(),
      permissions: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isTrusted(): boolean {
    return this.hasRole("TRUSTED");
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.avatar ||= this.character?.img ?? CONST.DEFAULT_TOKEN;
  }

  hasRole(role: string | number, { exact = false } = {}): boolean {
    const level = typeof role === "number" ? role : ((USER_ROLES as Record<string, number>)[role] ?? Infinity);
    return exact ? this.role === level : this.role >= level;
  }

  hasPermission(permission: string): boolean {
    if (permission === (generation === 13 ? "REGION_CREATE" : "TEMPLATE_CREATE")) {
      throw new Error(`Foundry v${generation} has no ${permission} permission.`);
    }
    return hasPermission(this._source, permission);
  }

  can(action: string | number): boolean {
    const isRole = typeof action === "number" || action in USER_ROLES;
    return isRole ? this.hasRole(action) : this.hasPermission(action);
  }

  getHotbarMacros(page = 1): { slot: number; macro: Macro | null }[] {
    return Array.from({ length: SLOTS_PER_PAGE }, (_, index) => {
      const slot = (page - 1) * SLOTS_PER_PAGE + index + 1;
      return { slot, macro: game.macros.get(this.hotbar[slot]) ?? null };
    });
  }

  /** With no slot, takes the first free one. With no macro, clears the slot. */
  async assignHotbarMacro(
    macro: Macro | null,
    slot?: number | string | null,
    { fromSlot }: { fromSlot?: number | string } = {},
  ): Promise<this | undefined> {
    const slots = Array.from({ length: HOTBAR_SLOTS }, (_, index) => index + 1);
    const target = slot ? Number(slot) : slots.find((candidate) => !this.hotbar[candidate]);
    if (!target || !slots.includes(target)) throw new Error("There is no such hotbar slot, or none is free.");
    const hotbar = { ...this.hotbar };
    if (macro && fromSlot) hotbar[Number(fromSlot)] = hotbar[target];
    hotbar[target] = macro?.id;
    return this.update({ hotbar }, { diff: false, recursive: false, noHook: true });
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (this.isSelf) ui.hotbar?.render();
    ui.players?.render();
  }
}
