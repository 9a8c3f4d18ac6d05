// Brings the compendiums' corrections to the copies in a world, and to those in what is imported later.

import { isEqual } from "es-toolkit";
import { STEPS } from "virtual:corrections";
import { itemSource, sourceOf, storedAs, updateEach, updatePaths } from "../../foundry/casts";
import { isActor, isItem } from "../../foundry/documents";
import { localizeHTML } from "../../foundry/localize";
import { SYSTEM_ID } from "../../foundry/system";
import { createCorrector, type CorrectionSummary } from "../../import/corrections/correct";
import { phrase } from "../../rules/core/text";
import type { DocumentSource } from "../../rules/util/document-source";
import { FOUNDRY_DATA_MODELS, sourceItemsById, updateBetween } from "../import/reimport";
import { MIGRATION_OPTION } from "../world-open";
import { MigrationBacklog } from "./backlog";
import { worldPacks } from "./batches";

type ActorOrItem = SR6Actor | SR6Item;
type Correct = ReturnType<typeof createCorrector>;
type CorrectionReport = CorrectionSummary & { failed: Set<string> };

/** The corrector for copies that were up to date in this version. An unreleased version counts as the release before it. */
function correctorSince(version = "0"): Correct {
  const first = STEPS.findLastIndex(({ from }) => !foundry.utils.isNewerVersion(from, version));
  return createCorrector(STEPS.slice(Math.max(0, first)), FOUNDRY_DATA_MODELS);
}

/** Corrects an actor's or an item's data that `version` stored. */
export function correctStored<Data>(data: Data, version: string): Data {
  // Foundry also accepts a document in place of its data.
  return storedAs(correctorSince(version)(isActor(data) || isItem(data) ? sourceOf(data) : storedAs(data)));
}

/** An update with only the differences, so that whatever a player changes meanwhile is kept. */
const CORRECTED_FIELDS = ["name", "img", "system", "flags"];

/** Writes an actor before its items, as its import record can be worked out only from items that are not yet corrected. */
async function write(document: ActorOrItem, before: DocumentSource, after: DocumentSource): Promise<void> {
  const own = updateBetween(before, after, CORRECTED_FIELDS);
  if (Object.keys(own).length > 0) await updatePaths(document, own, { [MIGRATION_OPTION]: true });
  if (!isActor(document)) return;
  const [had, has] = [sourceItemsById(before), sourceItemsById(after)];
  const updates = [...has].flatMap(([_id, item]) => {
    const old = had.get(_id);
    return old && !isEqual(old, item) ? [{ _id, ...updateBetween(old, item, CORRECTED_FIELDS) }] : [];
  });
  const gained = [...has].flatMap(([id, item]) => (had.has(id) ? [] : itemSource(item)));
  const lost = [...had.keys()].filter((id) => !has.has(id));
  if (updates.length > 0)
    await updateEach(Item.implementation, updates, { parent: document, pack: document.pack, [MIGRATION_OPTION]: true });
  if (lost.length > 0) await document.deleteEmbeddedDocuments("Item", lost);
  if (gained.length > 0) await document.createEmbeddedDocuments("Item", gained, { keepId: true });
}

async function correctDocument(document: ActorOrItem, correct: Correct, report: CorrectionReport): Promise<void> {
  try {
    const before = sourceOf(document);
    const after = correct(before, report);
    if (!isEqual(before, after)) await write(document, before, after);
  } catch (cause) {
    const error = new Error(`Could not correct ${document.uuid}: ${String(cause)}`, { cause });
    Hooks.onError(SYSTEM_ID, error, { log: "error" });
    report.failed.add(document.name);
  }
}

/** The actors of a scene's unlinked tokens. What they share with their base is corrected there, so only the rest is written. */
function unlinkedOn({ tokens }: Scene): ActorOrItem[] {
  return tokens.contents.flatMap((token) => (token.actorLink ? [] : (token.actor ?? [])));
}

async function documentsInPack(pack: CompendiumPack): Promise<ActorOrItem[]> {
  const documents: ActorOrItem[] = [];
  for (const { _id } of pack.index.contents) {
    const entry: unknown = await pack.getDocument(_id).catch(() => undefined);
    if (entry instanceof Scene) documents.push(...unlinkedOn(entry));
    else if ((isActor(entry) || isItem(entry)) && !entry.invalid) documents.push(entry);
  }
  return documents;
}

async function correctPacks(correct: Correct, report: CorrectionReport): Promise<void> {
  const isDue = (document: ActorOrItem): boolean => !isEqual(correct(sourceOf(document), report), sourceOf(document));
  for (const pack of worldPacks()) {
    const due = (await documentsInPack(pack)).filter(isDue);
    if (due.length === 0) continue;
    const backlog = new MigrationBacklog();
    const { locked } = pack;
    await backlog.whileUnlocked(pack, async () => {
      for (const document of due) await correctDocument(document, correct, report);
    });
    if (locked) await backlog.store();
  }
}

async function whisperReport(report: CorrectionReport): Promise<void> {
  const say = (key: string, count?: number): string =>
    localizeHTML(phrase(`SR6.Corrections.${key}`, count ? { count } : {}));
  const lists = (["corrected", "kept", "failed"] as const).flatMap((list) => {
    const names = [...report[list]].sort((a, b) => a.localeCompare(b, game.i18n.lang));
    const rows = names.map((name) => `<li>${foundry.utils.escapeHTML(name)}</li>`).join("");
    return rows && `<details><summary>${say(list, names.length)}</summary><ul>${rows}</ul></details>`;
  });
  if (!lists.some(Boolean)) return;
  await ChatMessage.implementation.create({
    speaker: { alias: game.system.title },
    whisper: game.users.filter(({ isGM }) => isGM).map(({ id }) => id),
    content: `<p>${say("intro")}</p>${lists.join("")}`,
  });
}

/** Corrects every copy in the world, and only then records it. An interrupted run starts again, and skips what it finished. */
export async function correctWorld(version: string | undefined): Promise<void> {
  const correct = correctorSince(version);
  const report: CorrectionReport = { corrected: new Set(), kept: new Set(), failed: new Set() };
  for (const document of [...game.actors, ...game.items]) await correctDocument(document, correct, report);
  for (const document of game.scenes.contents.flatMap(unlinkedOn)) await correctDocument(document, correct, report);
  await correctPacks(correct, report);
  await whisperReport(report);
}
