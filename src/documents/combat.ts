import { isActiveGM } from "../foundry/documents";
import { rollInitiative, turnOrder, unitOf } from "../play/initiative";
import { endDriversTurn } from "../play/mishaps";
import { enqueue } from "../play/queue";
import { endFight, endRound, endTurn } from "../play/upkeep";
import { roundKey } from "../rules/exchange/round";

export class SR6Combat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  override async rollInitiative(ids: string | string[]): Promise<this> {
    await rollInitiative(this, [ids].flat());
    return this;
  }

  /** A group takes one turn. */
  override async nextTurn(): Promise<this> {
    const unit = this.combatant ? unitOf(this.combatant) : [];
    if (unit.length < 2) return super.nextTurn();
    const turn = this.turns.findIndex(
      (next, index) =>
        index > (this.turn ?? 0) && !unit.includes(next) && !(this.settings.skipDefeated && next.isDefeated),
    );
    if (turn < 0) return this.nextRound();
    await this.update({ turn });
    return this;
  }

  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return turnOrder(a, b);
  }

  protected override _onUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.OnUpdateOperation,
    userId: string,
  ): void {
    const { round, turn, combatantId } = this.current;
    super._onUpdate(changed, options, userId);
    if (!isActiveGM() || !round || this.round < round) return;
    const goal = `${this.id ?? ""}-${this._stats.modifiedTime ?? 0}`;
    const last = this.combatants.get(combatantId ?? "");
    const isNewRound = this.round > round;
    const hasPassed = isNewRound || (last !== this.combatant && (this.turn ?? 0) > (turn ?? 0));
    const ended = last && hasPassed ? unitOf(last) : [];
    enqueue(async () => {
      for (const { actor } of ended) {
        if (!actor) continue;
        await endTurn(actor, `${goal}-turn`);
        await endDriversTurn(actor, roundKey(this.id ?? "", round), `${goal}-drive`);
      }
      if (isNewRound) await endRound(this, round, goal);
    });
  }

  protected override _onDelete(options: Combat.Database.OnDeleteOperation, userId: string): void {
    super._onDelete(options, userId);
    if (isActiveGM() && this.round > 0) enqueue(() => endFight(this));
  }
}
