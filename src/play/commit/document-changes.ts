// Applies and reverts document changes, the consequences that are not counted up and down: statuses, areas, items, created
// actors, Matrix access, and values that are set.

import * as v from "valibot";
import { ActorData } from "../../data/actors/character";
import { CONDITION_FLAG, conditionsOn, StoredCondition } from "../../data/actors/statuses";
import { ItemData } from "../../data/items/common";
import { readTally, type TrackedDocument } from "../../data/tallies";
import { redrawAreas } from "../../foundry/areas";
import { effectSources } from "../../foundry/casts";
import type { Change, Consequence } from "../../rules/changes/consequence";
import { changeIn, RECEIPTS_KEPT, type CardRef, type ReceiptEntry } from "../../rules/changes/tally";
import { ATTRIBUTES } from "../../rules/character/attributes";
import { MatrixAccess } from "../../rules/character/matrix-access";
import { SKILLS } from "../../rules/character/skills";
import { isEndedBy } from "../../rules/character/status-changes";
import { derivedId } from "../../rules/util/ids";
import { isOneOf } from "../../rules/util/lists";
import { actorFingerprint, createActor, deleteCreatedActor } from "../actors/create-actor";
import { CardState } from "../cards/card-state";
import { circlesOf, deleteMapAreas, mapAreasOn, showBlast } from "../combat/map-areas";
import { updateMatrixAccess } from "../matrix/access";
import {
  applyStatus,
  deleteStatusEffect,
  isSameCondition,
  removeHeldStatuses,
  type RemovedEffects,
} from "../statuses/apply-statuses";
import { hasRunOut } from "../statuses/durations";
import { undoIcCombatJoin } from "../turns/add-combatant";
import { itemFingerprint, itemSystemIn, itemTextHash, putItemIn, takeItemFrom } from "./move-items";

type Actor = Actor.Implementation;

/** What a receipt keeps of a document change, for undo and for `locks.ts`. */
export type ChangeTrace = Pick<ReceiptEntry, "replaced" | "words" | "provides" | "needs">;

export function isImprovement(
  change: Change | undefined,
): change is Extract<Change, { type: "set" }> & { from: unknown } {
  return change?.type === "set" && change.from !== undefined;
}

/**
 * Whether a card has been undone. While it is in the chat, its report says so. After that a missing receipt does, unless the
 * receipt may have expired.
 */
function isUndone(actor: Actor, card: string): boolean {
  const thread = CardState.of(game.messages.get(card));
  const { receipts } = readTally(actor, "marks");
  return !!thread?.report.undone || (receipts.length < RECEIPTS_KEPT && !receipts.some((one) => one.card === card));
}

/** Whether a status that a card took off would still hold: its time is not up, and its own card is not undone. */
function wouldStillApply(actor: Actor, effect: ActiveEffect.Source): boolean {
  const condition = foundry.utils.getProperty(effect, CONDITION_FLAG);
  if (!v.is(StoredCondition, condition)) return true;
  const { card } = condition;
  return !hasRunOut(actor, condition) && !(card && isUndone(actor, card));
}

async function restoreStatuses(actor: Actor, removed: RemovedEffects): Promise<void> {
  const missing = removed.filter((effect) => !actor.effects.has(effect._id ?? "") && wouldStillApply(actor, effect));
  if (missing.length > 0) await actor.createEmbeddedDocuments("ActiveEffect", missing, { keepId: true });
}

/** The maximums and the Essence that an item changes. A later rating increase may depend on them. */
export function limitsMovedBy(system: unknown): string[] {
  const targets = system instanceof ItemData ? system.contribute().map(({ target }) => target) : [];
  const limits = targets.map((target) => (["essence", "implants"].includes(target) ? "essence" : target));
  return [...new Set(limits)].filter((target) => target === "essence" || target.startsWith("maximum."));
}

/**
 * The limits that a rating increase depends on: its maximum, if it goes past the usual one, and Essence for Magic and
 * Resonance.
 */
export function limitsNeededBy(holder: TrackedDocument, { path, value }: Extract<Change, { type: "set" }>): string[] {
  const [, id] = /^(?:attributes|skills)\.(\w+)\.(?:base|rank)$/.exec(path) ?? [];
  const system: unknown = holder.documentName === "Actor" && holder.system;
  if (!(system instanceof ActorData) || !id) return [];
  const rating = isOneOf(ATTRIBUTES, id) ? system.attributes[id] : isOneOf(SKILLS, id) && system.skills[id];
  const grade = id === "magic" ? system.initiation : id === "resonance" ? system.submersion : undefined;
  const usual = rating ? rating.maximum - system.modifiers.total(`maximum.${id}`) - (grade ?? 0) : 0;
  return [...(Number(value) > usual ? [`maximum.${id}`] : []), ...(grade === undefined ? [] : ["essence"])];
}

/** Applies and reverts one card's document changes on one actor, item or scene. */
export class DocumentChanges {
  /** The values to set, by path. They are written with their receipts, so that neither is there without the other. */
  readonly values: Record<string, unknown> = {};

  constructor(
    private readonly holder: TrackedDocument,
    private readonly card: CardRef,
  ) {}

  async make({ key, change, cargo }: Consequence): Promise<ChangeTrace> {
    const { holder, card } = this;
    const id = derivedId(card.id + key);
    if (holder.documentName === "Scene") return { replaced: await this.#mapped(holder, id, change) };
    switch (change.type) {
      case "set": {
        const replaced = change.from ?? this.#valueAt(change.path);
        this.#set(change.path, change.value);
        return { replaced, needs: isImprovement(change) ? limitsNeededBy(holder, change) : undefined };
      }
      case "add":
        return { replaced: this.#add(change.path, change.amount) };
      case "gain": {
        await putItemIn(holder, id, cargo, change.mount);
        const system = itemSystemIn(holder, id);
        return {
          replaced: itemFingerprint(system),
          words: itemTextHash(holder, id),
          provides: [id, ...limitsMovedBy(system)],
        };
      }
      case "lose": {
        const provides = limitsMovedBy(itemSystemIn(holder, change.id));
        return { replaced: await takeItemFrom(holder, change.id), provides, needs: [change.id] };
      }
      default:
        return holder.documentName === "Actor" ? this.#onActor(holder, id, change) : {};
    }
  }

  /** Reverts a change. `successor` is the change that the card calls for in its place, if any. */
  async unmake(entry: ReceiptEntry, successor?: Change): Promise<void> {
    const { holder, card } = this;
    const { key, replaced } = entry;
    const id = derivedId(card.id + key);
    const change = changeIn(entry);
    if (holder.documentName === "Scene") {
      await deleteMapAreas(circlesOf(holder, id));
      await redrawAreas(holder, replaced);
    } else if (change?.type === "set") {
      this.#set(change.path, replaced);
    } else if (change?.type === "add") {
      this.#add(change.path, -Number(replaced));
    } else if (change?.type === "gain") {
      await takeItemFrom(holder, id);
    } else if (change?.type === "lose") {
      if (replaced) await putItemIn(holder, change.id, replaced);
    } else if (change?.type === "summon") {
      // A spirit whose services only go up or down is kept, and not created again.
      const made = successor?.type === "summon" ? undefined : game.actors.get(id);
      if (made?.type === "ic") await undoIcCombatJoin(made);
      await deleteCreatedActor(made);
    } else if (change?.type === "link") {
      if (holder.documentName === "Actor" && v.is(v.partial(MatrixAccess), replaced))
        await updateMatrixAccess(holder, change.network, replaced);
    } else if (holder.documentName === "Actor") {
      await deleteStatusEffect(holder, id);
      // Dispelling or quickening may have put another status in the place of a spell's own.
      if (change?.type === "status" && change.link === "") {
        const heirs = conditionsOn(holder).filter(({ link, status }) => link === card.id && status === change.status);
        await removeHeldStatuses(holder, heirs, true);
      }
      await restoreStatuses(holder, effectSources(replaced));
    }
  }

  /** Applies a change to a scene. Returns the data of the areas that it cleared. */
  async #mapped(scene: Scene.Implementation, id: string, change: Change): Promise<unknown> {
    if (change.type === "area") await showBlast(scene, id, change, this.card.id);
    if (change.type !== "end") return undefined;
    const ended = mapAreasOn(scene).filter(({ link }) => link && link === change.link);
    const sources = ended.map(({ document }) => document.toObject());
    await deleteMapAreas(ended);
    return sources;
  }

  async #onActor(actor: Actor, id: string, change: Change): Promise<ChangeTrace> {
    if (change.type === "link") return { replaced: await updateMatrixAccess(actor, change.network, change.link) };
    if (change.type === "summon") {
      await createActor(actor, id, change);
      return { replaced: actorFingerprint(game.actors.get(id)) };
    }
    const idsOf = (effects: { _id?: string | null }[]): string[] => effects.flatMap(({ _id }) => _id ?? []);
    if (change.type === "end") {
      const ended = conditionsOn(actor).filter((held) => isEndedBy(change, held));
      const replaced = await removeHeldStatuses(actor, ended, !!change.link);
      return { replaced, needs: idsOf(replaced) };
    }
    if (change.type !== "status") return {};

    const { type, ...condition } = change;
    const replaced = await applyStatus(actor, condition, id, this.card.id);
    if (actor.effects.has(id)) return { replaced, provides: [id], needs: idsOf(replaced) };
    // The actor had the status already, so this card depends on the card that gave it.
    const standing = conditionsOn(actor).filter((held) => isSameCondition(held, condition));
    return { replaced, needs: idsOf(standing.map(({ effect }) => effect)) };
  }

  /** A copy of the value at a path, as Foundry refills a stored array in place. */
  #valueAt(path: string): unknown {
    const stored = foundry.utils.getProperty(this.holder._source, `system.${path}`);
    return foundry.utils.deepClone(this.values[`system.${path}`] ?? stored);
  }

  /** Sets a value, unless its path leads into an add-on that has been uninstalled. */
  #set(path: string, value: unknown): void {
    const [addOn] = /^addOns\..*\.item(?=\.system\.)/.exec(path) ?? [];
    if (value !== undefined && (!addOn || foundry.utils.hasProperty(this.holder._source, `system.${addOn}`)))
      this.values[`system.${path}`] = value;
  }

  /** Adds to a number, stopping at 0. Returns how far it really moved. */
  #add(path: string, amount: number): number {
    const before = Number(this.#valueAt(path)) || 0;
    const after = Math.max(0, before + amount);
    this.#set(path, after);
    return after - before;
  }
}
