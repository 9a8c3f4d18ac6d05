// The list of documents that are still in an old format. It is made before the first write, so that a document created later
// is not mistaken for an old one.

import { groupBy } from "es-toolkit";
import { SYSTEM_ID } from "../../foundry/system";

/** The UUID suffix for a document and all its contents. The contents of a document that failed to load cannot be listed. */
export const WHOLE_DOCUMENT = "*";

export class MigrationBacklog {
  readonly relock: Set<string>;
  #formats = new Map<string, number>();
  readonly #wholes: string[];

  constructor() {
    const { formats = {}, relock = [] } = game.settings.get(SYSTEM_ID, "backlog") ?? {};
    for (const [format, uuids] of Object.entries(formats)) for (const uuid of uuids) this.#formats.set(uuid, +format);
    this.#wholes = [...this.#formats.keys()].filter((uuid) => uuid.endsWith(WHOLE_DOCUMENT));
    this.relock = new Set(relock);
  }

  /** The old format that a document is in. Undefined if it needs no migration. */
  formatOf(uuid: string): number | undefined {
    const keys = uuid.endsWith(WHOLE_DOCUMENT)
      ? [...this.#formats.keys()].filter((key) => key.startsWith(uuid.slice(0, -1)))
      : [uuid];
    const around = this.#wholes.filter((whole) => uuid.startsWith(whole.slice(0, -1)));
    const formats = [...keys, ...around].flatMap((key) => this.#formats.get(key) ?? []);
    return formats.length > 0 ? formats.reduce((one, other) => Math.min(one, other)) : undefined;
  }

  /** Replaces the list with these UUIDs. One that was not listed before gets `format`, or is left out if none is given. */
  list(uuids: string[], format = 0): void {
    const listed = uuids.map((uuid) => [uuid, this.formatOf(uuid) ?? format] as const);
    this.#formats = new Map(listed.filter(([, from]) => from));
  }

  /** A compendium is noted before it is unlocked, so that the next run locks it if this one is cut off. */
  async whileUnlocked(pack: CompendiumPack | undefined, work: () => Promise<void>): Promise<void> {
    if (pack?.locked) {
      this.relock.add(pack.collection);
      await this.store();
      await pack.configure({ locked: false });
    }
    await work();
    if (pack) await this.lockAgain(pack.collection);
  }

  async lockAgain(id: string): Promise<void> {
    if (this.relock.has(id)) await game.packs.get(id)?.configure({ locked: true });
    this.relock.delete(id);
  }

  async store(): Promise<void> {
    const formats = groupBy([...this.#formats.keys()], (uuid) => String(this.#formats.get(uuid)));
    const isEmpty = this.#formats.size + this.relock.size === 0;
    await game.settings.set(SYSTEM_ID, "backlog", isEmpty ? null : { formats, relock: [...this.relock] });
  }
}
