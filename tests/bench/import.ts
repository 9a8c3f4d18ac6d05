// Times the importer in Node, from text to actors' data: how it grows with its input, and how soon it refuses.
import { convertImport } from "../../src/import/convert.ts";
import { MOST_BYTES, MOST_ITEMS } from "../../src/import/limits.ts";
import { gear, genesis } from "../../src/import/testing/genesis.ts";
import { Refusal } from "../../src/rules/core/text.ts";
import { inEnglish } from "../../tools/cli/convert.ts";
import { libraryOf, shelve } from "../../tools/packs/library.ts";
import { readPacks } from "../../tools/packs/read.ts";

const RUNS = 5;
const REFUSAL_LIMIT = 1000;

const GUN = gear("Ares Predator VI", { type: "WEAPON_FIREARMS", dmg: 3, attackRating: [11, 11, 8, 0, 0] });
const BLOCK = "GUARD\nB A R S W L I C ESS\n4 3 3 3 3 2 3 2 6\nSkills: Firearms 4\nGear: Armor jacket (+4)\n\n";

/** Each gives a text with this many items. */
const INPUTS = {
  "Guns in JSON": (count) => genesis({ items: Array(count).fill(GUN) }),
  "Guns in XML": (count) => `<sr6char><items>${'<item ref="ares_predator_vi"/>'.repeat(count)}</items></sr6char>`,
  "Stat blocks": (count) => BLOCK.repeat(count),
};

/** A row for each format. `growth` is how many times as long ten times the items may take. */
export async function timeImporting(medianOf, growth: number) {
  const library = libraryOf(shelve(await readPacks()));
  async function time(text, isRefused) {
    const start = performance.now();
    const error = await convertImport(text, { library, say: inEnglish }).then(
      () => undefined,
      (reason) => reason,
    );
    if (isRefused ? !(error instanceof Refusal) : error) throw error ?? new Error("It was not refused.");
    return performance.now() - start;
  }

  const rows = [];
  for (const [input, make] of Object.entries(INPUTS)) {
    // As many items as fit in a file that is not refused for its size alone.
    const fitting = Math.floor((MOST_BYTES / make(MOST_ITEMS).length) * MOST_ITEMS * 0.99);
    const texts = [make(MOST_ITEMS / 10), make(MOST_ITEMS), make(fitting)];
    const times = texts.map(() => []);
    for (let run = 0; run < RUNS; run++)
      for (const [index, text] of texts.entries()) times[index].push(await time(text, index === 2));
    const [few, many, refusal] = times.map(medianOf);
    rows.push({
      ...{ input, "200 items ms": Math.round(few), "2,000 items ms": Math.round(many) },
      ...{ times: +(many / few).toFixed(1), "refusing 10 MB ms": Math.round(refusal) },
      ok: many / few <= growth && refusal < REFUSAL_LIMIT,
    });
  }
  return rows;
}
