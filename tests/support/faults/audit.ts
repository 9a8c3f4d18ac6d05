// Checks a table's books from its stored data, and from what its browsers heard. It shares only the rules' fold with the system.
import { isDeepStrictEqual } from "node:util";
import { unpack, unpackDeclaration } from "../../../src/rules/exchange/packing.ts";
import { beginExchange } from "../../../src/rules/rulesets.ts";
import { derivedId } from "../../../src/rules/util/ids.ts";
import { addUp } from "../../../src/rules/util/lists.ts";
import { PURSE } from "./world.ts";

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

/** A copy of an actor, such as a token's, also has its original's receipts, which are not its own. */
function entriesOf({ uuid, system }) {
  const own = Object.values(system.tallies ?? {}).filter(({ holder }) => holder === uuid);
  return own.flatMap(({ receipts }) =>
    receipts.flatMap(({ card, date, entries }) =>
      entries.map((entry) => ({ ...entry, card, date, change: JSON.parse(entry.called) })),
    ),
  );
}

function linesOf({ system }, count: string) {
  const own = Object.entries(system.ledger ?? {}).filter(([key]) => key.startsWith(`${count}-`));
  return own.flatMap(([key, lines]) => lines.map((line) => ({ ...line, card: key.slice(count.length + 1) })));
}

const total = (list) => addUp(list.map(({ amount }) => amount));

function fold(declaration, messages) {
  const exchange = beginExchange(declaration);
  const inOrder = messages.toSorted(
    (a, b) => (a.number ?? 0) - (b.number ?? 0) || a.date - b.date || (a.id < b.id ? -1 : 1),
  );
  for (const { steps, isGM } of inOrder)
    for (const step of steps) exchange.take(unpack(step), { isGM, owns: () => true });
  return exchange.report();
}

const NOTHING = { consequences: [], undone: true };

/**
 * Each card that was ever posted, with the states that it may have been left in. One in the chat has one. Of one that is gone,
 * the last message before a crash may count or not, and so may an undo from the ledger whose end nobody saw.
 */
function cardsOf({ messages }, { heard, log }) {
  // A reply that lands after its card was deleted is refused, though it stays in the chat. One that came in time has been heard.
  const withCard = messages.filter(({ type, root }) => type === "exchange" || messages.some(({ id }) => id === root));
  const posted = new Map([...heard.filter(({ kind }) => kind === "message"), ...withCard].map((one) => [one.id, one]));
  const doubtful = new Set(log.map(({ lastPosted }) => lastPosted));
  const roots = [...posted.values()].filter(({ type }) => type === "exchange");
  return roots.map((root) => {
    const declaration = unpackDeclaration(root.declaration);
    const own = [root, ...[...posted.values()].filter((one) => one.root === root.id).sort((a, b) => a.date - b.date)];
    const isGone = !messages.some(({ id }) => id === root.id);
    const certain = isGone ? own.findLastIndex(({ id }) => !doubtful.has(id)) + 1 : own.length;
    const states = Array.from({ length: own.length - certain + 1 }, (_, lost) =>
      lost === own.length ? NOTHING : fold(declaration, own.slice(0, own.length - lost)),
    );
    const undos = log.filter(({ undoes }) => undoes === root.id);
    const undone = undos.length > 0 ? [NOTHING] : [];
    const waived = JSON.stringify([declaration.refusals, own.flatMap(({ steps }) => steps.map((one) => one.waived))]);
    return { ...root, declaration, waived, states: undos.some(({ did }) => did) ? undone : [...states, ...undone] };
  });
}

/** How the receipts differ from one state of a card. */
function mismatches(holders, id: string, { consequences }) {
  const lines = (list) => list.map(({ key, change }) => `${key} ${JSON.stringify(change)}`).sort();
  return holders.flatMap(({ uuid, name, entries }) => {
    const called = lines(consequences.filter((consequence) => consequence.uuid === uuid));
    const applied = lines(entries.filter(({ card }) => card === id));
    return isDeepStrictEqual(called, applied) ? [] : [`${id} calls for [${called}] from ${name}, has [${applied}]`];
  });
}

/** No card is half done. */
function* wholes({ holders, cards }) {
  for (const { id, declaration, states, matching } of cards) {
    if (matching.length === 0) yield* mismatches(holders, id, states[0]);
    const gun = holders.find(
      ({ uuid }) => uuid === `${declaration.actor.uuid}.${declaration.action.replace("item", "Item")}`,
    );
    const [{ undone, outcome } = NOTHING] = matching;
    if (!gun || !declaration.options.mode || matching.length !== 1) continue;
    const fired = -addUp(gun.entries.map(({ card, changed }) => (card === id && changed.ammo) || 0)) || 0;
    if (fired !== (undone || outcome.attempts === 0 ? 0 : ROUNDS[declaration.options.mode]))
      yield `${id} fired ${fired} rounds in ${declaration.options.mode}`;
  }
}

/** What a number was before the cards since this date, if their receipts tell the truth. */
function before(holder, counter, since) {
  const entries = entriesOf(holder).filter(({ date }) => date >= since);
  return COUNTERS[counter][1](holder.system) - addUp(entries.map(({ changed }) => changed[counter] ?? 0));
}

function* sums({ holders, first, since, heard }) {
  for (const holder of holders) {
    const opening = first.find(({ uuid }) => uuid === holder.uuid);
    for (const [counter, [tally, read]] of Object.entries(opening ? COUNTERS : {})) {
      if (!holder.system.tallies?.[tally] || read(holder.system) === undefined) continue;
      // A grunt's token only mirrors the Edge of its team, which is audited on the actor behind it.
      if (counter === "edge" && holder.uuid.includes("Token") && holder.system.tallies.edge.holder !== holder.uuid)
        continue;
      // Edge that is taken back stops at its bounds.
      const met = counter === "edge" ? heard.filter(({ kind, uuid }) => kind === "bound" && uuid === holder.uuid) : [];
      const fair = [read(opening.system), ...met.map((then) => before(then, counter, since))];
      const found = before(holder, counter, since);
      if (!fair.includes(found)) yield `${holder.name} began with ${fair[0]} ${counter}, but by its receipts ${found}`;
    }
  }
}

/** Whether someone typed a lower number into this purse while a card was on its way. The lower number then stands. */
function wasLowered({ log }, uuid: string, date: number) {
  return log.some(({ typed, end }) => typed?.uuid === uuid && typed.amount < 0 && end >= date - 1000);
}

/** Whether someone typed a lower Edge before hearing that another user had spent some on this card. It stands, as money does. */
function wasEdgeLowered({ log }, uuid: string, card: string) {
  const lowerings = log.filter(({ lowersEdge }) => lowersEdge === uuid);
  return log.some(
    ({ did, seat, time, end }) =>
      did === card && lowerings.some((one) => one.seat !== seat && time <= one.end && end >= one.time - 1000),
  );
}

/** Everything is paid in full, unless the GM has waived that. Damage may spill, and is lost only past a single monitor. */
function* amounts(books) {
  for (const { uuid, name, system, entries } of books.holders) {
    for (const { card, date, key, change, changed } of entries.filter(({ date }) => date >= books.since)) {
      const isSpend = change.type === "edge" && change.amount < 0 && !key.startsWith("matrixEdge");
      const counters = { damage: ["physical", "stun"], ammo: ["ammo"], stock: ["quantity"] }[change.type] ?? [
        isSpend ? "edge" : change.count,
      ];
      const moved = addUp(counters.map((counter) => changed[counter] ?? 0));
      if (!(counters[0] in COUNTERS) || moved === change.amount) continue;
      if (change.type === "damage" && system.twoMonitors === false && moved >= 0 && moved < change.amount) continue;
      if (isSpend && wasEdgeLowered(books, uuid, card)) continue;
      const isWaived = /Refusal\.(nuyen|stock|empty|edge)|Cannot\.karma/.test(
        books.cards.find(({ id }) => id === card)?.waived,
      );
      if (!isWaived && !(change.count === "nuyen" && wasLowered(books, uuid, date)))
        yield `${card} moved ${name} by ${moved} for ${JSON.stringify(change)}`;
    }
  }
}

/** Each ledger adds up to its balance, and has the lines of this scene's receipts and no others. */
function* ledgers({ holders, since }) {
  for (const holder of holders.filter(({ system }) => system.ledger)) {
    const hasPurse = holders.some(({ uuid, name }) => name === "Gun" && uuid.startsWith(holder.uuid));
    for (const count of ["nuyen", "karma"]) {
      const lines = linesOf(holder, count);
      const [balance, sum] = [holder.system[count], (hasPurse ? PURSE[count] : 0) + total(lines)];
      if (balance !== sum) yield `${holder.name} has ${balance} ${count}, but by the ledger ${sum}`;
      const filed = holder.entries.filter(({ date, changed }) => date >= since && changed[count]);
      const told = lines.filter(({ date, amount }) => date >= since && amount);
      const said = (list) => list.map(({ card, amount, changed }) => `${card} ${amount ?? changed[count]}`).sort();
      if (!holder.copyOf && !isDeepStrictEqual(said(filed), said(told)))
        yield `${holder.name} has receipts for [${said(filed)}], and lines for [${said(told)}]`;
    }
  }
}

/** Every number that was typed has its line, unless another was typed over it in the same moment, and no line has none. */
function* typedNumbers(books) {
  for (const { uuid, name, entries } of books.holders) {
    const steps = books.log.filter(({ typed }) => typed?.uuid === uuid && typed.amount);
    const filed = entries.filter(({ date, change }) => date >= books.since && change.counter === "nuyen");
    for (const { key, date, change } of filed) {
      const isTyped = steps.some(({ typed }) => typed.amount === change.amount);
      if (key === "shortfall" ? !wasLowered(books, uuid, date) : !isTyped)
        yield `${name} got ${change.amount} nuyen from nowhere`;
    }
    for (const step of steps.filter(({ did }) => did)) {
      const isCrossed = steps.some(
        (other) => other !== step && other.time <= step.end + 1000 && other.end >= step.time,
      );
      if (!isCrossed && !filed.some(({ change }) => change.amount === step.typed.amount))
        yield `${step.typed.amount} nuyen that were typed for ${name} are lost`;
    }
  }
}

/** How many of a thing a state of a card brings into the world. A gift only moves it. */
function netOf({ declaration: { action, options, label } }, { consequences }, name: string) {
  if (action === "gear.give" || consequences.length === 0) return 0;
  if (action === "gear.buy") return JSON.stringify(label).includes(`"${name}"`) ? (options.quantity ?? 1) : 0;
  return name === "Grenade"
    ? total(consequences.flatMap(({ change }) => (change.type === "stock" ? [change] : [])))
    : 0;
}

function* items({ holders, first, cards, log }) {
  const goodsIn = (list) => list.filter(({ documentName, system }) => documentName === "Item" && "quantity" in system);
  const [now, then] = [holders, first].map((list) => goodsIn(list).filter(({ uuid }) => isCounted(uuid, holders)));
  const deleted = new Set(
    log.map(({ deletes }) => deletes).filter((uuid) => !holders.some((one) => one.uuid === uuid)),
  );
  for (const name of new Set([...now, ...then].map(({ name }) => name))) {
    const countIn = (list) => addUp(list.map((one) => (one.name === name ? one.system.quantity : 0)));
    const kept = cards.filter(
      ({ id, declaration }) => !deleted.has(`${declaration.actor.uuid}.Item.${derivedId(`${id}receive`)}`),
    );
    const nets = kept.map((card) => card.matching.map((state) => netOf(card, state, name)));
    const [least, most] = [Math.min, Math.max].map(
      (pick) => countIn(then.filter(({ uuid }) => !deleted.has(uuid))) + addUp(nets.map((own) => pick(...own))),
    );
    const isWhole = nets.every((own) => own.length > 0);
    if (isWhole && (countIn(now) < least || countIn(now) > most))
      yield `There are ${countIn(now)} of ${name}, and should be ${least}`;
  }
}

/** What an actor had goes with it when the GM deletes it. Nothing is given to those. */
function isCounted(item: string, holders) {
  return holders.some(({ uuid }) => uuid === item.replace(/\.Item\..*/, ""));
}

/** What cards make is there with a receipt unless somebody deleted it, and is not there without one. */
function* marks({ holders, cards, log, since }) {
  const deleted = new Set(log.filter(({ kind }) => kind === "deleteActor").map(({ deletes }) => deletes));
  for (const { card, key, change, date } of holders.flatMap(({ entries }) => entries)) {
    const uuid = `Actor.${derivedId(card + key)}`;
    if (change.type === "summon" && date >= since && !holders.some((one) => one.uuid === uuid) && !deleted.has(uuid))
      yield `${card} has a receipt for ${uuid}, which is not there`;
  }
  for (const { id: card } of cards.filter(
    ({ matching }) => matching.length > 0 && matching.every(({ undone }) => undone),
  )) {
    for (const { id, name, conditions, uuid } of holders.filter(({ uuid }) => !isCopied(uuid, holders))) {
      if (["receive", "spirit"].some((key) => id === derivedId(card + key)))
        yield `${card} is undone, but ${uuid} is there`;
      for (const { status } of conditions.filter((condition) => condition.card === card))
        yield `${card} is undone, but ${name} is ${status}`;
    }
  }
  for (const { name, conditions } of holders) {
    for (const { status, link, sustainer } of conditions.filter((one) => one.sustainer)) {
      const caster = holders.find(({ uuid }) => uuid === sustainer);
      if (!caster?.conditions.some((one) => one.sustained && one.link === link))
        yield `${name} is ${status} by ${link}, which nobody sustains`;
    }
  }
}

function isCopied(uuid: string, holders) {
  return holders.some((one) => one.copyOf && uuid.startsWith(one.uuid));
}

/** A copy serves nobody, and has only the spells that were cast by it or on it. */
function* copies({ holders, cards }) {
  for (const { uuid, name, system, conditions } of holders.filter(({ copyOf }) => copyOf)) {
    if (system.summoner) yield `${name} serves ${system.summoner}`;
    for (const { status, link } of conditions.filter(({ link }) => link)) {
      const { actor, targets = [] } = cards.find(({ id }) => id === link)?.declaration ?? {};
      if (![actor, ...targets].some((party) => party?.uuid === uuid))
        yield `${name} is ${status} by its original's ${link}`;
    }
  }
}

/** The faults in the books, given how they stood at the scene's `opening`, and the scene's `log` and what was `heard` in it. */
export function audit({ holders: stored, messages, outboxes }, { opening, log, heard }) {
  const holders = stored.map((holder) => ({ ...holder, entries: entriesOf(holder) }));
  const cards = cardsOf({ messages }, { heard, log }).map((card) => ({
    ...card,
    matching: card.states.filter((state) => mismatches(holders, card.id, state).length === 0),
  }));
  const made = new Map(heard.filter(({ kind }) => kind === "copy").map((one) => [one.uuid, one]));
  const books = { holders, cards, log, heard, first: [...opening.holders, ...made.values()], since: opening.date };
  return [
    ...outboxes.map((entry) => `An outbox still holds ${entry}`),
    ...[wholes, sums, amounts, ledgers, typedNumbers, items, marks, copies].flatMap((check) => [...check(books)]),
  ];
}

/** Those above the current turn have had one turn in this round, and the rest none. Everyone had one in each round before. */
export function auditTurns({ id, round, turn, turns }, heard) {
  const passed = new Set(heard.map(({ passed }) => passed));
  return turns.flatMap((combatant, index) => {
    const joined = heard.find((one) => one.kind === "combatant" && one.id === combatant.id)?.round ?? 0;
    const hasActed = (inRound) => passed.has(`${id} ${inRound} ${combatant.id}`);
    const missed = Array.from({ length: round - 1 }, (_, last) => last + 1).filter(
      (one) => one > joined && !hasActed(one),
    );
    return [
      ...[...missed, ...(index < turn && !hasActed(round) ? [round] : [])].map(
        (one) => `${combatant.name} had no turn in round ${one}`,
      ),
      ...(index >= turn && hasActed(round) ? [`${combatant.name} is to have a second turn in round ${round}`] : []),
    ];
  });
}
