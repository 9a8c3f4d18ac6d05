import { describe, expect, test } from "vitest";
import { inEnglish } from "../../../tools/cli/convert.ts";
import { libraryOf, shelve } from "../../../tools/packs/library.ts";
import { readPacks } from "../../../tools/packs/read.ts";
import { convertImport } from "../convert";
import { STAT_BLOCKS } from "../testing/blocks";
import { EDEN_CAMPAIGN } from "../testing/eden";
import {
  again,
  bought,
  COAT,
  described,
  fatesOf,
  fit,
  GUN,
  HEAL,
  itemOf,
  JACKET,
  LINING,
  listed,
  rounds,
} from "../testing/merges";
import * as programs from "../testing/programs";
import { imported, models, seated } from "../testing/table";
import { mergeLooseItem } from "./actor";

describe("with no record of the last file", () => {
  const unrecorded = (actor) => {
    delete actor.flags.shadowrun6e.lastImport;
    Object.assign(actor.system, { nuyen: 300, karma: 0, heat: 2 });
    actor.system.attributes.agility.base = 5;
    fit(itemOf(actor, "Jacket"), bought(LINING));
    itemOf(actor, "Rounds").system.quantity = 30;
  };
  const first = { items: [JACKET, GUN, rounds(100)] };

  test("nothing of the table's is lost, and each doubt is shown", () => {
    const { system, gear, merger } = again(first, unrecorded, {
      firearms: { rank: 4 },
      items: [JACKET, COAT, rounds(100)],
    });
    expect(system).toMatchObject({ nuyen: 300, karma: 0, heat: 2, attributes: { agility: { base: 5 } } });
    expect([system.skills.firearms.rank, gear]).toEqual([4, ["Coat", "Jacket(Lining)", "Predator", "Rounds×30"]]);
    expect(fatesOf(merger)).toEqual(["added Coat", "changed Rounds", "kept Predator"]);
    expect(merger.figures.flatMap(({ path, options }) => (options.length > 0 ? path : []))).toEqual(
      expect.arrayContaining(["nuyen", "karma", "heat", "attributes.agility.base"]),
    );
  });

  test("another character's file replaces figures and imported items, but not what was gained", () => {
    const { actor, system, gear, merger } = again(first, unrecorded, { name: "Sorrel", agility: 2, items: [HEAL] });
    expect([merger.isStranger, actor.name, system.attributes.agility.base, system.heat]).toEqual([
      true,
      "Sorrel",
      2,
      2,
    ]);
    expect(gear).toEqual(["Heal", "Lining"]);
  });
});

test("an item with no actor keeps what was fitted to it, and takes what the file has changed", () => {
  const [jacket] = listed([JACKET]);
  const held = models.complete(mergeLooseItem(undefined, jacket, models));
  fit(held, bought(LINING));
  const merged = mergeLooseItem(held, { ...jacket, name: "Old Jacket" }, models);
  expect(described(merged)).toBe("Old Jacket(Lining)");
});

test("every fixture, imported twice, changes nothing", async () => {
  const library = libraryOf(shelve(await readPacks()));
  for (const text of [...Object.values(programs), ...STAT_BLOCKS, EDEN_CAMPAIGN])
    for (const one of (await convertImport(text, { library, say: inEnglish })).imports) {
      const table = seated(one);
      const { actor, vehicles, merger } = imported(table, one);
      expect({ actor, vehicles }).toEqual(table);
      expect([merger.figures, merger.items]).toEqual([[], []]);
    }
});
