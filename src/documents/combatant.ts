import { lastKnownAppearance } from "../play/secrets/knowledge";
import { endTurnBeforeDeletion } from "../play/turns/advance-turn";
import { leaveFlagsToGM } from "../play/turns/combatant-flags";
import { placeNewcomers, placeUpdated } from "../play/turns/turn-order";
import { isMigration } from "../play/world-open";

/** Adding, removing and reordering combatants passes no turn, so none of them runs Foundry's turn events. */
export class SR6Combatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /** With no token, Foundry would list an NPC under its actor's own name and portrait. */
  override prepareDerivedData(): void {
    const actor = this.token ? null : this.actor;
    const look = actor && !actor.hasPlayerOwner && lastKnownAppearance(actor);
    if (look) Object.assign(this, { name: this.name || look.name, img: this.img || look.img });
    super.prepareDerivedData();
  }

  protected static override async _preCreateOperation(
    documents: Combatant.Implementation[],
    operation: Combatant.Database.Create,
    user: User,
  ): Promise<boolean | undefined> {
    if ((await super._preCreateOperation(documents, operation, user)) === false) return false;
    placeNewcomers(operation.parent, documents, operation);
    keepTurn(operation);
    return undefined;
  }

  protected static override async _preUpdateOperation(
    documents: Combatant.Implementation[],
    operation: Combatant.Database.Update,
    user: User,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdateOperation(documents, operation, user)) === false) return false;
    if (isMigration(operation)) return undefined;
    placeUpdated(operation.parent, operation.updates, operation);
    leaveFlagsToGM(operation.parent, operation.updates, operation);
    keepTurn(operation);
    return undefined;
  }

  protected static override async _preDeleteOperation(
    documents: Combatant.Implementation[],
    operation: Combatant.Database.Delete,
    user: User,
  ): Promise<boolean | undefined> {
    const leaving = documents.flatMap(({ id }) => id ?? []);
    await endTurnBeforeDeletion(operation.parent, leaving);
    operation.turnEvents = false;
    return (await super._preDeleteOperation(documents, operation, user)) === false ? false : undefined;
  }
}

/** Keeps the turn index, as rewriting it could undo a turn change of the same moment. Passing turns corrects it if need be. */
function keepTurn(operation: { combatTurn?: number; turnEvents?: boolean }): void {
  delete operation.combatTurn;
  operation.turnEvents = false;
}
