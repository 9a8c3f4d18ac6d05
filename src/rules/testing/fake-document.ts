// A stand-in for a stored Foundry document.

import { settleTally, TALLIES, tallyOf } from "../changes/tally";
import { keysOf, recordOf } from "../util/lists";

export const fakeDocuments = new Map();

/** A fake actor or item: plain numbers, and the receipts for what cards did to them. */
export class FakeDocument {
  uuid = `holder${fakeDocuments.size}`;
  filed = recordOf(keysOf(TALLIES), () => ({ receipts: [], closed: 0 }));

  constructor(counts, bounds) {
    Object.assign(this, { counts, bounds });
    fakeDocuments.set(this.uuid, this);
  }

  /** The document changes (statuses, areas and set values) that cards have called for, in order. */
  get marks() {
    return [...this.filed.marks.receipts, ...this.filed.servants.receipts].flatMap(({ card, entries }) =>
      entries.map(({ called }) => JSON.parse(called.replace('"link":""', `"link":"${card}"`))),
    );
  }

  /** Commits a card's consequences to this document, and returns whether anything changed. */
  commit(card, consequences) {
    const { bounds } = this;
    const settled = keysOf(TALLIES).filter((name) => {
      const counters = keysOf(TALLIES[name]).filter((counter) => counter in this.counts);
      const counts = recordOf(counters, (counter) => this.counts[counter]);
      const own = consequences.filter((one) => one.uuid === this.uuid && tallyOf(one) === name);
      const tally = settleTally({ ...this.filed[name], counts }, card, own, bounds);
      if (!tally) return false;
      Object.assign(this.counts, tally.counts);
      this.filed[name] = { receipts: tally.receipts, closed: tally.closed };
      return true;
    });
    return settled.length > 0;
  }
}
