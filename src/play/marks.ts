// The consequences that are not counted up and down: statuses, areas, items, servants, links, and values that are set.

import * as v from "valibot";
import { CONDITION_FLAG, conditionsOn, StoredCondition } from "../data/conditions";
import type { Holder } from "../data/tallies";
import { redrawAreas } from "../foundry/areas";
import { effectSources, updatePaths } from "../foundry/casts";
import { derivedId } from "../rules/ids";
import { Link } from "../rules/character/links";
import type { Consequence } from "../rules/exchange/consequence";
import { changeIn, type Card, type Entry } from "../rules/exchange/tally";
import { heldBy, put, take, type Keeper } from "./belongings";
import { end, impose, lift, remove, type Removed } from "./conditions";
import { conditionOf, makeUpOf } from "./departures";
import { combatOf } from "./fight";
import { isImprovement } from "./improvements";
import { circlesOf, clear, lingeringOn, showBlast } from "./lingering";
import { relink } from "./links";
import { summon, unsummon } from "./servants";
import { Thread } from "./thread";

/** Whether a status that a card took off would still hold: its time is not up, and its own card is not undone. */
function wouldHold(actor: Actor.Implementation, effect: ActiveEffect.Source): boolean {
  const condition = foundry.utils.getProperty(effect, CONDITION_FLAG);
  if (!v.is(StoredCondition, condition)) return true;
  const { card = "", lastRound, until = Infinity } = condition;
  const isCurrent =
    lastRound === undefined ? until > game.time.worldTime : lastRound >= (combatOf(actor)?.round ?? Infinity);
  return isCurrent && Thread.of(game.messages.get(card))?.report.undone !== true;
}

async function restore(actor: Actor.Implementation, removed: Removed): Promise<void> {
  const missing = removed.filter((effect) => !actor.effects.has(effect._id ?? "") && wouldHold(actor, effect));
  if (missing.length > 0) await actor.createEmbeddedDocuments("ActiveEffect", missing, { keepId: true });
}

/** Gives what was there. A path into an add-on that has been taken out leads nowhere, and is left so. */
async function set(holder: Keeper, path: string, value: unknown): Promise<unknown> {
  const { getProperty, hasProperty } = foundry.utils;
  const [addOn] = /^addOns\..*\.item(?=\.system\.)/.exec(path) ?? [];
  const before = getProperty(holder._source, `system.${path}`);
  // Not diffed, so that every client also hears of a command that is given again.
  if (value !== undefined && (!addOn || hasProperty(holder._source, `system.${addOn}`)))
    await updatePaths(holder, { [`system.${path}`]: value }, { diff: false });
  return before;
}

/** What Karma buys is written with its receipt, so that it is never there without one. */
export function improvementsIn(marks: Consequence[]): Record<string, unknown> {
  const improvements = marks.map(({ change }) => change).filter(isImprovement);
  return Object.fromEntries(improvements.map(({ path, value }) => [`system.${path}`, value]));
}

/** Gives what the change has replaced, for undo to put back, or for an item or a vehicle how it came. */
export async function makeMark(holder: Holder, card: Card, { key, change, cargo }: Consequence): Promise<unknown> {
  const id = derivedId(card.id + key);
  if (holder.documentName === "Scene") {
    if (change.type === "area") await showBlast(holder, id, change, card.id);
    if (change.type !== "end") return undefined;
    const ended = lingeringOn(holder).filter(({ link }) => link && link === change.link);
    const sources = ended.map(({ document }) => document.toObject());
    await clear(ended);
    return sources;
  }
  if (change.type === "set") return change.from ?? set(holder, change.path, change.value);
  if (change.type === "gain") {
    await put(holder, id, cargo, change.mount);
    return makeUpOf(heldBy(holder, id));
  }
  if (change.type === "lose") return take(holder, change.id);
  if (holder.documentName !== "Actor") return undefined;
  if (change.type === "link") return relink(holder, change.network, change.link);
  if (change.type === "summon") {
    await summon(holder, id, change);
    return conditionOf(game.actors.get(id));
  }
  if (change.type === "end" && change.link)
    return remove(
      holder,
      conditionsOn(holder).filter(({ link }) => link === change.link),
      true,
    );
  if (change.type === "end") return end(holder, change.status);
  if (change.type !== "status") return undefined;
  const { type, ...condition } = change;
  return impose(holder, condition, id, card.id);
}

export async function unmakeMark(holder: Holder, card: Card, entry: Entry): Promise<void> {
  const { key, replaced } = entry;
  const id = derivedId(card.id + key);
  const change = changeIn(entry);
  if (holder.documentName === "Scene") {
    await clear(circlesOf(holder, id));
    await redrawAreas(holder, replaced);
  } else if (change?.type === "set") {
    await set(holder, change.path, replaced);
  } else if (change?.type === "gain") {
    await take(holder, id);
  } else if (change?.type === "lose") {
    if (replaced) await put(holder, change.id, replaced);
  } else if (change?.type === "summon") {
    await unsummon(game.actors.get(id));
  } else if (change?.type === "link") {
    if (holder.documentName === "Actor" && v.is(v.partial(Link), replaced))
      await relink(holder, change.network, replaced);
  } else if (holder.documentName === "Actor") {
    await lift(holder, id);
    // Dispelling or quickening may have put another status in the place of a spell's own.
    if (change?.type === "status" && change.link === "") {
      const heirs = conditionsOn(holder).filter(({ link, status }) => link === card.id && status === change.status);
      await remove(holder, heirs, true);
    }
    await restore(holder, effectSources(replaced));
  }
}
