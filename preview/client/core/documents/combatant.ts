import { randomID, recordsOf, type Data } from "../../../common/objects.ts";
import type { Schema } from "../data/container-fields.ts";
import { BooleanField, NumberField, StringField } from "../data/scalar-fields.ts";
import type { Verdict } from "../data/type-model.ts";
import { Roll } from "../dice/roll.ts";
import { CONST } from "../constants.ts";
import { CONFIG, game } from "../globals.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Combat } from "./combat.ts";
import { baseFields, imageField, referenceTo, subtypeFields } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import { keepTurn } from "./turn-keeping.ts";
import type { User } from "./user.ts";

export class Combatant extends ClientDocument {
  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override get documentName(): string {
    return "Combatant";
  }

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...subtypeFields("Combatant", "base"),
      actorId: referenceTo("Actor", { idOnly: true }),
      tokenId: referenceTo("Token", { idOnly: true }),
      sceneId: referenceTo("Scene", { idOnly: true }),
      name: new StringField(),
      img: imageField(),
      initiative: new NumberField({ required: true }),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get players(): User[] {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return this.players.length === 0;
  }

  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED ?? "") ?? false);
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? CONST.DEFAULT_TOKEN;
  }

  _getInitiativeFormula(): string {
    return CONFIG.Combat.initiative.formula ?? game.system.initiative ?? "";
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula ?? this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }

  async rollInitiative(formula?: string): Promise<this | undefined> {
    const roll = await this.getInitiativeRoll(formula).evaluate();
    return this.update({ initiative: roll.total });
  }

  static override _preCreateOperation(combatants: Combatant[], operation: Data, user: User): Verdict {
    // Ids break ties, so the new order cannot be known without them.
    for (const { _source } of combatants) _source._id ??= randomID();
    operation.keepId = true;
    keepTurn(operation, { added: combatants.map((combatant) => combatant.toObject()) });
    return super._preCreateOperation(combatants, operation, user);
  }

  static override _preUpdateOperation(combatants: Combatant[], operation: Data, user: User): Verdict {
    keepTurn(operation, { updates: recordsOf(operation.updates) });
    return super._preUpdateOperation(combatants, operation, user);
  }

  static override _preDeleteOperation(combatants: Combatant[], operation: Data, user: User): Verdict {
    keepTurn(operation, { removed: combatants.map(({ id }) => id) });
    return super._preDeleteOperation(combatants, operation, user);
  }
}
