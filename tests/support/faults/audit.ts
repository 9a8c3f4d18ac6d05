// Checks a table's books from its stored data alone. It shares only the rules' fold with the system.
import { isDeepStrictEqual } from "node:util";
import { begin } from "../../../src/rules/game.ts";
import { derivedId } from "../../../src/rules/ids.ts";
import { addUp } from "../../../src/rules/lists.ts";

/** Each number that is audited: its tally, and where it is stored. */
const COUNTERS = {
  physical: ["monitors", (system) => system.monitors?.physical.damage],
  stun: ["monitors", (system) => system.monitors?.stun.damage],
  edge: ["edge", (system) => system.edge?.value],
  ammo: ["ammo", (system) => system.ammo?.value],
  quantity: ["stock", (system) => system.quantity],
  nuyen: ["nuyen", (system) => system.nuyen],
  karma: ["karma", (system) => system.karma],
};

const ROUNDS = { SS: 1, SA: 2, BF: 4 };

const HIDDEN =
  '<article class="sr6 sr6-card "><p class="placeholder"><i class="sr6-icon" data-icon="eye-off"></i>This roll is hidden from you.</p></article>';

/** A copy of an actor, such as a token's, also has its original's receipts, which are not its own. */
function talliesOf({ uuid, system }) {
  return Object.entries(system.tallies ?? {}).filter(([, { holder }]) => holder === uuid);
}

function entriesOf(holder) {
  return talliesOf(holder).flatMap(([tally, { receipts }]) =>
    receipts.flatMap(({ card, date, entries }) =>
      entries.map((entry) => ({ ...entry, tally, card, date, change: JSON.parse(entry.called) })),
    ),
  );
}

function foldsOf(messages) {
  const roots = messages.filter(({ type }) => type === "exchange");
  return roots.map((root) => {
    const exchange = begin(root.declaration);
    const replies = messages
      .filter((reply) => reply.root === root.id)
      .sort((a, b) => a.number - b.number || a.date - b.date || (a.id < b.id ? -1 : 1));
    for (const { steps, isGM } of [root, ...replies])
      for (const step of steps) exchange.take(step, { isGM, owns: () => true });
    return { ...root, ...exchange.report() };
  });
}

/** What a number was before the cards since this date, if their receipts tell the truth. */
function before(holder, counter, since) {
  const entries = entriesOf(holder).filter(({ date }) => date >= since);
  return COUNTERS[counter][1](holder.system) - addUp(entries.map(({ changed }) => changed[counter] ?? 0));
}

function* sums({ holders }, opening, bounded) {
  for (const holder of holders) {
    const first = opening.holders.find(({ uuid }) => uuid === holder.uuid);
    for (const [counter, [tally, read]] of Object.entries(first ? COUNTERS : {})) {
      if (!holder.system.tallies?.[tally] || read(holder.system) === undefined) continue;
      // A grunt's token only mirrors the Edge of its team, which is audited on the actor behind it.
      if (counter === "edge" && ![holder.uuid, ""].includes(holder.system.tallies.edge.holder)) continue;
      const met = counter === "edge" ? bounded.filter(({ uuid }) => uuid === holder.uuid) : [];
      const fair = [read(first.system), ...met.map((then) => before(then, counter, opening.date))];
      const found = before(holder, counter, opening.date);
      if (!fair.includes(found)) yield `${holder.name} began with ${fair[0]} ${counter}, but by its receipts ${found}`;
    }
  }
}

/** Damage may spill, but none is lost. */
function* amounts({ holders }, { date: since }) {
  for (const holder of holders) {
    for (const { card, date, change, changed } of entriesOf(holder)) {
      const counters = { damage: ["physical", "stun"], ammo: ["ammo"], stock: ["quantity"] }[change.type] ?? [
        change.count,
      ];
      const moved = addUp(counters.map((counter) => changed[counter] ?? 0));
      if (date >= since && counters[0] in COUNTERS && moved !== change.amount)
        yield `${card} moved ${holder.name} by ${moved} for ${JSON.stringify(change)}`;
    }
  }
}

function* receipts({ holders }, folds, waiting) {
  const filed = holders.map((holder) => ({ ...holder, entries: entriesOf(holder) }));
  for (const { id, consequences, declaration, undone, outcome } of folds) {
    for (const { uuid, name, entries } of filed) {
      const lines = (list) => list.map(({ key, change }) => `${key} ${JSON.stringify(change)}`).sort();
      const called = lines(consequences.filter((consequence) => consequence.uuid === uuid));
      const own = entries.filter(({ card }) => card === id);
      const applied = lines(own);
      if (new Set(applied).size < applied.length) yield `${id} was applied twice to ${name}: ${applied}`;
      if (!isDeepStrictEqual(called, applied)) {
        if (!waiting.has(id)) yield `${id} calls for [${called}] from ${name}, has [${applied}], and does not wait`;
      } else if (
        uuid === `${declaration.actor.uuid}.${declaration.action.replace("item", "Item")}` &&
        declaration.options.mode
      ) {
        const fired = -addUp(own.map(({ changed }) => changed.ammo ?? 0)) || 0;
        const due = undone || outcome.attempts === 0 ? 0 : ROUNDS[declaration.options.mode];
        if (fired !== due) yield `${id} fired ${fired} rounds in ${declaration.options.mode}`;
      }
    }
  }
}

/** What cards make is there only with a receipt, and is there with one unless somebody deleted it. */
function* marks({ holders }, folds, waiting, opening, deleted) {
  const made = holders.flatMap((holder) =>
    entriesOf(holder)
      .filter(({ change, date }) => ["gain", "summon"].includes(change.type) && date >= opening.date)
      .map(({ card, key }) => ({ card, id: derivedId(card + key) })),
  );
  // A card that is gone may have been waiting.
  const isWaiting = (card) => waiting.has(card) || !folds.some(({ id }) => id === card);
  for (const { card, id } of made)
    if (!holders.some((holder) => holder.id === id) && !deleted.has(id) && !isWaiting(card))
      yield `${card} has a receipt for ${id}, which is not there`;
  for (const { id: card, undone } of folds.filter(({ id }) => !isWaiting(id))) {
    for (const { id, name, conditions } of undone ? holders : []) {
      if (["receive", "spirit"].some((key) => id === derivedId(card + key)))
        yield `${card} is undone, but ${name} is there`;
      for (const { status } of conditions.filter((condition) => condition.card === card))
        yield `${card} is undone, but ${name} is ${status}`;
    }
  }
  for (const { name, conditions } of holders) {
    for (const { status, link, sustainer } of conditions.filter((one) => one.sustainer && !isWaiting(one.link))) {
      const caster = holders.find(({ uuid }) => uuid === sustainer);
      const isDropping = folds.some(
        ({ id, consequences }) => isWaiting(id) && consequences.some(({ change }) => change.link === link),
      );
      if (!isDropping && !caster?.conditions.some((one) => one.sustained && one.link === link))
        yield `${name} is ${status} by ${link}, which nobody sustains`;
    }
  }
}

/** The faults in the books. `opening` is the books as the scene began, and `waiting` the cards that say so. */
export function audit(books, { opening, waiting, bounded, deleted }) {
  const folds = foldsOf(books.messages);
  return [
    ...sums(books, opening, bounded),
    ...amounts(books, opening),
    ...receipts(books, folds, waiting),
    ...marks(books, folds, waiting, opening, deleted),
  ];
}

/** The faults in what the users are shown. */
export function compare({ messages }, views) {
  return messages
    .filter(({ type }) => type === "exchange")
    .flatMap(({ id, whisper, blind, author, declaration }) => {
      const isFor = ({ user, isGM }) =>
        (isGM || !blind) && (whisper.length === 0 || [author, ...whisper].includes(user));
      // That something waits for a hacker could give their Overwatch away, so bystanders are not told.
      const isTold = ({ user, isGM }) => isGM || user === author || !declaration.action.startsWith("matrix.");
      const readers = views.filter(isFor);
      const first = (readers.find(isTold) ?? readers[0])?.cards[id];
      const others = readers.map((view) => ({ ...view.cards[id], ...(!isTold(view) && { pending: first?.pending }) }));
      const leaks = views.filter((view) => !isFor(view) && view.cards[id] && view.cards[id].hidden !== HIDDEN);
      return [
        ...(first?.lines ? [] : [`${id} is not drawn`]),
        ...others
          .filter((card) => !isDeepStrictEqual(card, first))
          .map((card) => `${id} reads ${JSON.stringify(first)} and ${JSON.stringify(card)}`),
        ...leaks.map(({ cards }) => `${id} is private, but shows ${JSON.stringify(cards[id])}`),
      ];
    });
}

/** The paths at which two browsers' data differ. */
export function differences(one, other, path = "") {
  if (isDeepStrictEqual(one, other)) return [];
  if ([one, other].some((value) => typeof value !== "object" || !value))
    return [`${path} is ${JSON.stringify(one)} and ${JSON.stringify(other)}`];
  return Object.keys({ ...one, ...other }).flatMap((key) => differences(one[key], other[key], `${path}.${key}`));
}
