// A price in Karma holds for one step from one value. So a purchase stands for as long as a later one builds on it.

import { CharacterData } from "../data/character";
import { ItemData } from "../data/items/common";
import { readTally, talliesOn, type Holder } from "../data/tallies";
import { itemSource } from "../foundry/casts";
import { actorAt, documentAt } from "../foundry/documents";
import { ATTRIBUTES } from "../rules/character/attributes";
import { SKILLS } from "../rules/character/skills";
import type { Change } from "../rules/exchange/consequence";
import { changeIn, entriesOf, TALLIES, type Card, type Entry } from "../rules/exchange/tally";
import { derivedId } from "../rules/ids";
import { isOneOf } from "../rules/lists";
import type { Effect } from "../rules/modifiers";
import { phrase, type Text } from "../rules/text";
import { declarationOf } from "./stored";
import type { Thread } from "./thread";

type Actor = Actor.Implementation;
type Improvement = Extract<Change, { type: "set" }>;

const GRADES = { initiation: "magic", submersion: "resonance" } as const;

export function isImprovement(change: Change | undefined): change is Improvement {
  return change?.type === "set" && change.from !== undefined;
}

function isBurn({ changed }: Entry): boolean {
  return changed.edgeAttribute !== undefined;
}

function marksOf(holder: Holder, card: Card): Entry[] {
  return entriesOf(readTally(holder, "marks"), card);
}

/** The paths that later cards have improved. */
function improvedSince(holder: Holder, { date }: Card): string[] {
  const later = readTally(holder, "marks").receipts.filter((receipt) => receipt.date > date);
  return later.flatMap(({ entries }) => entries.map(changeIn).filter(isImprovement)).map(({ path }) => path);
}

function stores(holder: Holder, path: string, value: unknown): boolean {
  return JSON.stringify(foundry.utils.getProperty(holder._source, `system.${path}`)) === JSON.stringify(value);
}

function effectsOf(item: { system: unknown } | undefined): Effect[] {
  return item?.system instanceof ItemData ? item.system.contribute() : [];
}

function gainedBy(actor: Actor, card: Card): Item.Implementation[] {
  return marksOf(actor, card).flatMap((entry) => actor.items.get(derivedId(card.id + entry.key)) ?? []);
}

function gradesIn(actor: Actor, card: Card): (keyof typeof GRADES)[] {
  return (["initiation", "submersion"] as const).filter((name) => entriesOf(readTally(actor, name), card).length > 0);
}

/** Whether a later raise has used the room that this card made under a maximum. */
function isRoomUsed(actor: Actor, card: Card, later: string[]): boolean {
  const { system }: { system: unknown } = actor;
  if (!(system instanceof CharacterData) || later.length === 0) return false;
  const lost = marksOf(actor, card).filter((entry) => changeIn(entry)?.type === "lose" && entry.replaced);
  const room = [
    ...gainedBy(actor, card).flatMap(effectsOf),
    ...lost
      .flatMap(({ replaced }) => effectsOf(Item.implementation.fromSource(itemSource(replaced))))
      .map(({ target, value }) => ({ target, value: -value })),
    ...gradesIn(actor, card).map((name) => ({ target: `maximum.${GRADES[name]}`, value: 1 })),
  ];
  return room.some(({ target, value }) => {
    const [, id] = /^maximum\.(\w+)$/.exec(target) ?? [];
    const rating = isOneOf(ATTRIBUTES, id) ? system.attributes[id] : isOneOf(SKILLS, id) && system.skills[id];
    return rating && rating.natural > rating.maximum - value && later.some((path) => path.split(".")[1] === id);
  });
}

function isBuiltOn(actor: Actor, card: Card, later: string[]): boolean {
  const isBurnt = entriesOf(readTally(actor, "edge"), card).some(isBurn);
  return (
    (isBurnt && later.includes(TALLIES.edge.edgeAttribute)) ||
    gradesIn(actor, card).some((name) => readTally(actor, name).receipts.at(-1)?.card !== card.id) ||
    gainedBy(actor, card).some((item) => improvedSince(item, card).length > 0) ||
    isRoomUsed(actor, card, later)
  );
}

/** Why undoing this card would leave something that was not paid for, or give back a price for nothing. */
export function whyBuiltOn(holder: Holder, card: Card, name: Text): Text | undefined {
  if (!talliesOn(holder).includes("marks")) return undefined;
  const own = marksOf(holder, card).map(changeIn).filter(isImprovement);
  const later = improvedSince(holder, card);
  // A skill's specializations rest on its rank.
  const isUnder = own.some(({ path }) => later.some((other) => other.startsWith(path.replace(/\brank$/, ""))));
  if (isUnder || (holder.documentName === "Actor" && isBuiltOn(holder, card, later)))
    return phrase("SR6.Card.builtOn", { name });
  return own.every(({ path, value }) => stores(holder, path, value)) ? undefined : phrase("SR6.Card.movedOn");
}

/** A purchase that still waits for the GM was priced for things as they were. */
export function whyOutdated({ declaration, report }: Thread): Text | undefined {
  const waiting = declaration.costs.filter(({ key }) => !report.consequences.some((done) => done.key === key));
  const isOutdated = waiting.some(({ uuid, change }) => {
    const holder = isImprovement(change) && documentAt(uuid);
    return isImprovement(change) && !(holder && stores(holder, change.path, change.from));
  });
  return isOutdated && !report.undone ? phrase("SR6.Card.movedOn") : undefined;
}

/** The ids of the cards that a purchase may close, or open again when it is undone. */
export function cardsUnder(root: ChatMessage.Implementation): string[] {
  // Reading a declaration is slow, and a blast asks once for each victim.
  if (foundry.utils.getProperty(root.system, "declaration.kind") !== "plain") return [];
  const { actor, costs = [] } = declarationOf(root) ?? {};
  const buyer =
    costs.some(({ change }) => change.type === "count" && change.count === "karma") && actorAt(actor?.uuid ?? null);
  if (!buyer) return [];
  const burns = readTally(buyer, "edge").receipts.filter(({ entries }) => entries.some(isBurn));
  return [...readTally(buyer, "karma").receipts, ...burns].map(({ card }) => card);
}
