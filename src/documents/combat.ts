import { isActiveGM } from "../foundry/documents";
import { enqueue, runInQueue } from "../play/commit/queue";
import { moveTurn, onCombatantsChanged, onTurnMoved } from "../play/turns/advance-turn";
import { disbandUntrackedGroups } from "../play/turns/groups";
import { rollInitiative } from "../play/turns/initiative";
import { noteLeavers } from "../play/turns/rejoin-combat";
import { cleanUpAfterCombat, endCombatRound, endTurns, recountRounds } from "../play/turns/round-end";
import { reopenRound } from "../play/turns/round-end-log";
import { turnOrder } from "../play/turns/turn-order";
import { turnStateOf } from "../play/turns/whose-turn";
import { notePairedUpdate, pairWithClock } from "../play/turns/world-time";
import type { TrackerMove } from "../rules/turns/turn-order";

export class SR6Combat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Foundry sorts again only when the combatants change, but the order also depends on the round. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.turns = this.combatants.contents.sort(turnOrder);
    // Read whose turn it is once here, before any update can change it.
    turnStateOf(this);
  }

  protected override _sortCombatants(a: SR6Combatant, b: SR6Combatant): number {
    return turnOrder(a, b);
  }

  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    await rollInitiative(this, [ids].flat(), options?.messageOptions);
    return this;
  }

  /** Updates each combatant directly, so that those who have acted keep their places. */
  override async resetAll(): Promise<this> {
    const updates = this.combatants.map(({ id }) => ({ _id: id, initiative: null }));
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  override nextTurn(): Promise<this> {
    return this.#pass("nextTurn");
  }

  override nextRound(): Promise<this> {
    return this.#pass("nextRound");
  }

  override previousTurn(): Promise<this> {
    return this.#pass("previousTurn");
  }

  override previousRound(): Promise<this> {
    return this.#pass("previousRound");
  }

  async #pass(move: TrackerMove): Promise<this> {
    await moveTurn(this, move);
    return this;
  }

  protected override async _preUpdate(...event: Parameters<Combat["_preUpdate"]>): Promise<boolean | undefined> {
    pairWithClock(event[1]);
    return (await super._preUpdate(...event)) === false ? false : undefined;
  }

  protected override _onUpdate(...[changed, options, userId]: Parameters<Combat["_onUpdate"]>): void {
    const { isVoid, from, to, ended } = onTurnMoved(this, changed, options);
    super._onUpdate(changed, isVoid ? { ...options, turnEvents: false } : options, userId);
    // With no GM connected, a player's own client handles the end of their turn.
    const isKeeper = game.users.activeGM ? isActiveGM() : userId === game.user.id;
    if (isKeeper && ended.length > 0) enqueue(() => endTurns(this, from, ended));
    if (!isActiveGM()) return;
    if (from > 0 && to > from) enqueue(() => endCombatRound(this, to - 1));
    for (let round = from - 1; round >= Math.max(1, to); round--) enqueue(() => reopenRound(this, round));
    if (to !== from) enqueue(recountRounds);
    notePairedUpdate(options);
  }

  protected override _onCreateDescendantDocuments(...event: Combat.OnCreateDescendantDocumentsArgs): void {
    super._onCreateDescendantDocuments(...event);
    onCombatantsChanged(this, event[4], event[5]);
    if (isActiveGM()) enqueue(recountRounds);
  }

  protected override _onUpdateDescendantDocuments(...event: Combat.OnUpdateDescendantDocumentsArgs): void {
    super._onUpdateDescendantDocuments(...event);
    onCombatantsChanged(this, event[4], event[5]);
  }

  protected override _onDeleteDescendantDocuments(...event: Combat.OnDeleteDescendantDocumentsArgs): void {
    super._onDeleteDescendantDocuments(...event);
    const gone = event[2];
    noteLeavers(this, gone, turnStateOf(this).held);
    onCombatantsChanged(this, event[4], event[5]);
    if (!isActiveGM()) return;
    enqueue(() => disbandUntrackedGroups(gone.map(({ token }) => token)));
    enqueue(recountRounds);
  }

  /** Waits for queued end-of-turn and end-of-round work, which writes to the combat, before the combat is deleted. */
  protected override async _preDelete(...event: Parameters<Combat["_preDelete"]>): Promise<boolean | undefined> {
    await runInQueue(() => Promise.resolve());
    return (await super._preDelete(...event)) === false ? false : undefined;
  }

  protected override _onDelete(options: Combat.Database.OnDeleteOperation, userId: string): void {
    super._onDelete(options, userId);
    if (!isActiveGM()) return;
    enqueue(() => cleanUpAfterCombat(this));
    const fought = this.combatants.map(({ token }) => token);
    const maps = new Set([this.scene, ...fought.map((token) => token?.parent)]);
    // A group that is still hidden, and in no tracker, has been prepared for a later fight.
    const around = [...maps].flatMap((scene) => scene?.tokens.filter(({ hidden }) => !hidden) ?? []);
    enqueue(() => disbandUntrackedGroups([...fought, ...around]));
  }
}
