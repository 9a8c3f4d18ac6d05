import { type DocumentSource, idOf } from "./documents.ts";
import { LEVELS, ownershipOf } from "./ownership.ts";
import type { JournalSource, UserSource } from "./source.ts";

export function expandJournal({ name, ownership, pages }: JournalSource, users: readonly UserSource[]): DocumentSource {
  return {
    _id: idOf("JournalEntry", name),
    name,
    ownership: ownershipOf(ownership, LEVELS.none, users),
    pages: pages.map((page, index) => ({
      _id: idOf("JournalEntryPage", name, index),
      name: page.name,
      sort: index,
      ownership: ownershipOf(page.ownership, LEVELS.inherit, users),
      ...("pdf" in page ? { type: "pdf", src: page.pdf } : { type: "text", text: { content: page.text } }),
    })),
  };
}
