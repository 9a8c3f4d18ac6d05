// From format 1, where the chat held what waited, the ledger was the last 50 receipts, and players saw every actor.
// `migrateData` shortens a message's own data, and drops the fields that an actor's type cannot use. They are only stored here.

import { isEqual, once, uniqWith } from "es-toolkit";
import { actorsRelatedTo, tokensOfActor, worldActorsWith } from "../../data/actors/actor-index";
import { conditionsOn } from "../../data/actors/statuses";
import { ledgerKey, ledgerLinesFor, LEDGERS } from "../../data/ledger";
import { iconsOf, type StoredMatrixAccess } from "../../data/matrix/icons";
import { putInOutbox } from "../../data/outbox";
import { receiptsOn, type TrackedDocument } from "../../data/tallies";
import { effectSources, storedAs, updateEach, updatePaths } from "../../foundry/casts";
import { actorAt, documentAt, everyActor } from "../../foundry/documents";
import { SYSTEM_ID } from "../../foundry/system";
import { LIGHT_AMPLIFICATION_MODE, sightData, type TokenWithSight } from "../../foundry/vision-modes";
import { changeIn, isTypedReceipt, type Receipt, type ReceiptEntry, type TallyName } from "../../rules/changes/tally";
import { derivedId } from "../../rules/util/ids";
import { TOKEN_DISPLAY } from "../../rules/util/token-defaults";
import { sightOf } from "../actors/token-vision";
import { cardChangesOf } from "../cards/card-changes";
import { CardState } from "../cards/card-state";
import { currentMomentKey, declarationOf } from "../cards/message-data";
import { rootMessageOf } from "../cards/replies";
import { bookingsOf, mayCommit, unsettledDocuments } from "../commit/affected-documents";
import type { ChangeTrace } from "../commit/change-handlers";
import { itemSystemIn } from "../commit/move-items";
import { isImprovement, limitsMovedBy, limitsNeededBy } from "../commit/value-changes";
import { players, REVEALED } from "../secrets/on-stage";
import { isSameCondition } from "../statuses/apply-statuses";
import { currentRoundKey } from "../turns/action-economy";
import { MIGRATION_OPTION } from "../world-open";
import { withEntriesById } from "./draft-entries";
import type { Migration, MigrationData } from "./migration-types";

type Tallies = Partial<Record<TallyName, { holder: string; receipts?: Receipt[] }>>;

const MIGRATING = { [MIGRATION_OPTION]: true };

/** What each card has changed, by the receipts that are left of it. */
const bookings = once(() => {
  const holders = [...everyActor().flatMap((actor): TrackedDocument[] => [actor, ...actor.items]), ...game.scenes];
  const all = holders.flatMap((one) => receiptsOn(one).map(({ card, tally }) => ({ card, uuid: one.uuid, tally })));
  return Map.groupBy(all, ({ card }) => card);
});

/**
 * Adds what a receipt needs for undo from the ledger. If its card is gone, only the GM can undo it. A deleted item took its
 * receipts with it, so the card's consequences are read too.
 */
function makeUndoable(receipt: Receipt): void {
  const state = CardState.of(game.messages.get(receipt.card));
  const filed = (bookings().get(receipt.card) ?? []).map(({ uuid, tally }) => ({ uuid, tally }));
  receipt.by = state?.declaration.actor.uuid ?? null;
  receipt.alongside = uniqWith([...filed, ...bookingsOf(state?.report.consequences ?? [])], isEqual);
}

/** What a document change provides and needs, as format 2 records it. */
function traceOf(holder: TrackedDocument, card: string, entry: ReceiptEntry): ChangeTrace {
  const change = changeIn(entry);
  const id = derivedId(card + entry.key);
  const removed = effectSources(entry.replaced).flatMap(({ _id }) => _id ?? []);
  if (holder.documentName === "Scene" || !change) return {};
  if (isImprovement(change)) return { needs: limitsNeededBy(holder, change) };
  if (change.type === "gain") return { provides: [id, ...limitsMovedBy(itemSystemIn(holder, id))] };
  if (change.type === "lose") return { needs: [change.id] };
  if (change.type === "end") return { needs: removed };
  if (change.type !== "status" || holder.documentName !== "Actor") return {};
  const standing = holder.effects.has(id) ? [] : conditionsOn(holder).filter((held) => isSameCondition(held, change));
  return { provides: [id], needs: [...removed, ...standing.flatMap(({ effect }) => effect.id ?? [])] };
}

function traceDocumentChanges({ uuid, system }: MigrationData): void {
  const { marks } = storedAs<Tallies>(system.tallies ?? {});
  const holder = marks?.holder === uuid ? documentAt(uuid) : null;
  if (!holder) return;
  for (const { card, entries } of marks?.receipts ?? [])
    for (const entry of entries) Object.assign(entry, traceOf(holder, card, entry));
}

/** Builds the ledger from the receipts. A copied actor has its original's receipts, which give it the lines that it had lost. */
function buildLedger({ uuid, system }: MigrationData): void {
  const tallies = storedAs<Tallies>(system.tallies ?? {});
  for (const count of LEDGERS) {
    const { holder, receipts = [] } = tallies[count] ?? {};
    for (const receipt of receipts) {
      foundry.utils.setProperty(system, `ledger.${ledgerKey(receipt.card, count)}`, ledgerLinesFor(count, receipt));
      if (holder === uuid && !isTypedReceipt(receipt)) makeUndoable(receipt);
    }
  }
}

/** In format 1, a search showed every hidden icon. A hacker keeps those that they could have found with their access. */
function keepFound({ system }: MigrationData): void {
  for (const link of storedAs<StoredMatrixAccess[]>(foundry.utils.getProperty(system, "matrix.links") ?? [])) {
    const network = link.searched && actorAt(link.network);
    const isOpen = network && (network.type !== "host" || link.access !== "outsider");
    if (isOpen) link.found = iconsOf(network).flatMap(({ id, silent }) => (silent ? [id] : []));
  }
}

function keyDraftEntriesById({ flags }: MigrationData): void {
  const draft = foundry.utils.getProperty(flags, `${SYSTEM_ID}.draft`);
  if (draft) foundry.utils.setProperty(flags, `${SYSTEM_ID}.draft`, withEntriesById(draft));
}

/** Format 1 messages have no game time, so this many of the latest count as current. */
const LATEST = 20;
const latest = once(() => new Set(game.messages.contents.slice(-LATEST)));

/** Edge can still be spent on the rolls of this round, and outside a fight on the latest. */
function dateRolls({ uuid = "", system }: MigrationData): void {
  const message = game.messages.get(uuid.slice(uuid.lastIndexOf(".") + 1));
  const declaration = message && declarationOf(rootMessageOf(message));
  if (!declaration || system.moment) return;
  const { round } = declaration;
  if (round ? game.combats.some((combat) => currentRoundKey(combat) === round) : latest().has(message))
    system.moment = currentMomentKey(declaration);
}

/** Moves to the outbox the changes that a card's author could not apply. In format 1 they waited in the chat for a GM. */
async function fillOutbox(): Promise<void> {
  for (const root of game.messages.filter(({ type }) => type === "exchange")) {
    const state = CardState.of(root);
    const author = [...(state?.accepted.keys() ?? [])].at(-1)?.author;
    if (!state || !author || author.isGM) continue;
    const changes = cardChangesOf(state, state.report.undone);
    if (unsettledDocuments(changes).some((affected) => !mayCommit(affected, author))) await putInOutbox(changes);
  }
}

/** Hosts are off stage in format 2. This reveals each one to the players whose hackers have dealt with it. */
async function revealHosts(): Promise<void> {
  for (const host of worldActorsWith("host")) {
    const hackers = actorsRelatedTo(host, "link", "inside");
    const users = players().filter((player) => hackers.some((hacker) => hacker.testUserPermission(player, "OWNER")));
    if (users.length === 0 || foundry.utils.getProperty(host, REVEALED)) continue;
    await updatePaths(host, { [REVEALED]: { uuid: host.uuid, users: users.map(({ id }) => id) } }, MIGRATING);
  }
}

/** Hides the token names and bars of NPCs from the compendiums, which format 1 showed to everyone. */
async function hideBars(): Promise<void> {
  const { ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const isOpen = ({ displayBars, displayName }: { displayBars: number; displayName: number }): boolean =>
    displayBars === ALWAYS && displayName === ALWAYS;
  const copies = game.actors.filter(({ _stats }) => !!_stats.compendiumSource?.startsWith(`Compendium.${SYSTEM_ID}.`));
  const foes = copies.filter((actor) => !actor.hasPlayerOwner && isOpen(actor.prototypeToken));
  // Tokens go first, as their actor's prototype token shows what is left to do after an interruption.
  for (const [scene, tokens] of Map.groupBy(foes.flatMap(tokensOfActor).filter(isOpen), ({ parent }) => parent)) {
    const updates = tokens.map(({ id }) => ({ _id: id, ...TOKEN_DISPLAY }));
    await updateEach(TokenDocument.implementation, updates, { parent: scene, ...MIGRATING });
  }
  const updates = foes.map(({ id }) => ({ _id: id, prototypeToken: { ...TOKEN_DISPLAY } }));
  if (updates.length > 0) await updateEach(Actor.implementation, updates, MIGRATING);
}

/**
 * Replaces the vision mode that tinted the map for low-light eyes in format 1. Other tokens have that mode by the GM's
 * choice, and the range may be the GM's too, so both are kept.
 */
async function clearSight(): Promise<void> {
  const { range, ...sight } = sightData("lowLight");
  const isGreen = ({ sight: { visionMode } }: TokenWithSight): boolean => visionMode === LIGHT_AMPLIFICATION_MODE;
  for (const scene of game.scenes) {
    const tokens = scene.tokens.filter((token) => isGreen(token._source) && sightOf(token.actor) === "lowLight");
    const updates = tokens.map(({ id }) => ({ _id: id, sight }));
    if (updates.length > 0) await updateEach(TokenDocument.implementation, updates, { parent: scene, ...MIGRATING });
  }
  const actors = game.actors.filter((actor) => isGreen(actor._source.prototypeToken) && sightOf(actor) === "lowLight");
  const updates = actors.map(({ id }) => ({ _id: id, prototypeToken: { sight } }));
  if (updates.length > 0) await updateEach(Actor.implementation, updates, MIGRATING);
}

export const format2: Migration = {
  actor(stored) {
    buildLedger(stored);
    traceDocumentChanges(stored);
    keepFound(stored);
    keyDraftEntriesById(stored);
  },
  item: traceDocumentChanges,
  message: dateRolls,
  async world() {
    await fillOutbox();
    await revealHosts();
    await hideBars();
    await clearSight();
  },
};
