// Moves old messages into journal entries, in a compendium that only GMs see. Foundry sends no compendium's contents at join.
// Each entry is written before its messages are deleted, and lists them, so a run that is cut off can simply be repeated.

import { chunk } from "es-toolkit";
import { localizeKey, notifyPermanently } from "../../foundry/localize";
import { indexWith } from "../../foundry/pack-index";
import { SYSTEM_ID } from "../../foundry/system";
import { MESSAGES_KEPT, oldMessages, orphanReplies, withReplies } from "../../play/cards/old-messages";
import { runInQueue } from "../../play/commit/queue";
import { retryOnRace } from "../../play/commit/races";
import { isWorldOpen } from "../../play/world-open";
import { phrase, refusal, type Text } from "../../rules/core/text";
import { derivedId } from "../../rules/util/ids";
import { yesOrNo } from "../common/confirm";
import { archivePageHTML, messageDate, messageTime } from "./pages";

const PACK_NAME = "chat-archive";
const GM_ONLY_OWNERSHIP = { PLAYER: "NONE", TRUSTED: "NONE", ASSISTANT: "OWNER", GAMEMASTER: "OWNER" } as const;

const MESSAGES_PER_PAGE = 100;
const MESSAGES_PER_ENTRY = 500;
const DELETED_AT_ONCE = 1000;

/** The path of the flag in which a journal entry lists the versions of the messages that it holds. */
const ARCHIVED_VERSIONS_FLAG = `flags.${SYSTEM_ID}.messages`;

/** A message's id and time of last change, so that a message edited after it was archived is archived again. */
function versionOf({ id, _stats }: SR6Message): string {
  return `${id ?? ""} ${_stats.modifiedTime ?? 0}`;
}

function isOpenToPlayers({ ownership: { PLAYER, TRUSTED } }: CompendiumPack): boolean {
  return [PLAYER, TRUSTED].some((level = "NONE") => !["NONE", "INHERIT"].includes(level));
}

async function createPack(): Promise<CompendiumPack> {
  const label = localizeKey("SR6.Archive.pack");
  // Some builds of v13 forget an ownership that is configured later.
  const metadata = { name: PACK_NAME, label, type: "JournalEntry", ownership: GM_ONLY_OWNERSHIP } as const;
  const pack = await foundry.documents.collections.CompendiumCollection.createCompendium(metadata);
  if (isOpenToPlayers(pack)) await pack.configure({ ownership: GM_ONLY_OWNERSHIP });
  return pack;
}

async function openPack(): Promise<CompendiumPack> {
  const pack = game.packs.get(`world.${PACK_NAME}`) ?? (await createPack());
  if (pack.locked) throw refusal("SR6.Archive.locked", { name: pack.title });
  if (isOpenToPlayers(pack)) throw refusal("SR6.Archive.open", { name: pack.title });
  return pack;
}

/** Writes the messages into one journal entry. Returns the message versions that the entry holds. */
async function writeJournalEntry(pack: CompendiumPack, messages: SR6Message[]): Promise<string[]> {
  const [first] = messages;
  if (!first) return [];
  const versions = messages.flatMap(withReplies).map(versionOf);
  const pages = chunk(messages, MESSAGES_PER_PAGE).map((some, sort) => ({
    type: "text" as const,
    name: messageTime(some[0] ?? first),
    text: { content: archivePageHTML(some) },
    sort,
  }));
  const flags: object = { [SYSTEM_ID]: { messages: versions } };
  // The id is derived from the messages, so two tabs of the same GM create only one entry.
  const data = { _id: derivedId(versions.join()), name: `${messageDate(first)} ${messageTime(first)}`, pages, flags };
  if (!(await JournalEntry.implementation.create(data, { pack: pack.collection, keepId: true })))
    throw refusal("SR6.Refusal.blocked");
  return versions;
}

function isInChat({ id }: SR6Message): boolean {
  return game.messages.has(id ?? "");
}

async function remove(messages: SR6Message[]): Promise<void> {
  const ids = messages.filter(isInChat).map(({ id }) => id ?? "");
  if (ids.length > 0) await ChatMessage.implementation.deleteDocuments(ids);
}

/** Returns how many cards and chat lines were moved. `onProgress` is called with the progress, from 0 to 1. */
async function archiveOldMessages(onProgress: (done: number) => void): Promise<number> {
  // Wait for queued work first: a commit that was unfinished when this user joined may still need its card.
  await runInQueue(() => Promise.resolve());
  let moved = 0;
  await retryOnRace(async () => {
    const days = [...Map.groupBy(oldMessages(), messageDate).values()];
    const batches = days.flatMap((day) => chunk(day, MESSAGES_PER_ENTRY));
    const pack = await openPack();
    const records = await indexWith(pack, [ARCHIVED_VERSIONS_FLAG]);
    const written = new Set(records.flatMap((entry) => foundry.utils.getProperty(entry, ARCHIVED_VERSIONS_FLAG)));
    const isWritten = (message: SR6Message): boolean =>
      withReplies(message).every((one) => written.has(versionOf(one)));
    for (const [index, batch] of batches.entries()) {
      const fresh = batch.filter((message) => isInChat(message) && !isWritten(message));
      for (const version of await writeJournalEntry(pack, fresh)) written.add(version);
      // A card that got a reply in the meantime stays in the chat.
      const done = batch.filter((message) => isInChat(message) && isWritten(message));
      await remove(done.flatMap(withReplies));
      moved += done.filter((message) => !isInChat(message)).length;
      onProgress((index + 1) / (batches.length + 1));
    }
    for (const some of chunk(orphanReplies(), DELETED_AT_ONCE)) await remove(some);
  });
  return moved;
}

let isBusy = false;

function hasOld(): boolean {
  return oldMessages().length + orphanReplies().length > 0;
}

/** Asks the GM, and archives if they agree. Returns whether they agreed, or null if they closed the dialog. */
async function archiveIfAgreed(...reasons: Text[]): Promise<boolean | null> {
  const question = phrase("SR6.Archive.question", { kept: MESSAGES_KEPT });
  const answer = await yesOrNo(phrase("SR6.Archive.title"), ...reasons, question);
  if (!answer) return answer;
  if (isBusy) throw refusal("SR6.Archive.busy");
  isBusy = true;
  const progress = ui.notifications.info(localizeKey("SR6.Archive.working"), { progress: true });
  try {
    const count = await archiveOldMessages((pct) => progress.update({ pct }));
    notifyPermanently("info", phrase("SR6.Archive.done", { count }));
  } finally {
    isBusy = false;
    progress.remove();
  }
  return true;
}

/** Returns whether the GM said No. If they just close the dialog, it comes back the next time they join. */
export async function suggestArchive(): Promise<boolean> {
  const later = phrase("SR6.Archive.later", { button: phrase("SR6.Archive.title") });
  return hasOld() && (await archiveIfAgreed(phrase("SR6.Archive.long"), later)) === false;
}

export async function askToArchive(): Promise<void> {
  if (!isWorldOpen()) throw refusal("SR6.Archive.otherFormat");
  if (!hasOld()) throw refusal("SR6.Archive.nothing", { kept: MESSAGES_KEPT });
  await archiveIfAgreed();
}
