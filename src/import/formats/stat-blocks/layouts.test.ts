import fc from "fast-check";
import { expect, test } from "vitest";
import { inEnglish } from "../../../../tools/cli/convert.ts";
import { libraryOf, shelve } from "../../../../tools/packs/library.ts";
import { readPacks } from "../../../../tools/packs/read.ts";
import { Refusal } from "../../../rules/core/text";
import { convertImport } from "../../convert";
import { grunts, layouts, PRINTED, written } from "../../testing/layouts";
import { readStatBlocks } from "./read";

const library = libraryOf(shelve(await readPacks()));
const householdsOf = async (text) => (await convertImport(text, { library, say: inEnglish })).imports;

test("blocks in any layout give the actors and the report that the printed ones give", () =>
  fc.assert(
    fc.asyncProperty(fc.array(grunts, { minLength: 1, maxLength: 2 }), layouts, async (some, layout) => {
      const [text, printed] = [layout, PRINTED].map((way) => some.map((one) => written(one, way)).join("\n\n"));
      const wanted = await householdsOf(printed);
      expect(wanted.map(({ actor }) => [actor.name, actor.system.professionalRating])).toEqual(
        some.map(({ name, rating }) => [name, rating]),
      );
      expect(await householdsOf(text), text).toEqual(wanted);
    }),
    { seed: 16, numRuns: 150 },
  ));

const BLOCK = "PIKE\nB A R S W L I C ESS\n1 2 3 4 5 6 7 8 6\n";
const PIECES = [
  ...["*", "**a ", "_a ", "[", "[[a", "(", "|", "| a ", "|-", "> ", ">", "#", " ", "\t", "=", "-", "`", "<!--", "%%a"],
  ...["1", "1/", "1+", "a", "a ", "B ", "B 1, ", "DR 1, ", "DR ", "STR+", "a: ", ", ", "a (1) ", "DV 1P, ", "Skills:"],
];

// A pattern that backtracks, or a walk that is quadratic, takes seconds over this many.
test.each(["", BLOCK, `${BLOCK}Skills: `, `${BLOCK}Weapons: `, `${BLOCK}Weapons:\n- `, `${BLOCK}Initiative: `])(
  "long and odd text after %j is read or refused at once",
  (start) => {
    const rows = PIECES.flatMap((piece) => [piece.repeat(60_000 / piece.length), `${piece}\n`.repeat(3000)]);
    for (const text of rows) {
      const before = process.cpuUsage();
      try {
        readStatBlocks(`${start}${text}x\n${BLOCK}`);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
      expect(process.cpuUsage(before).user / 1e6, text.slice(0, 20)).toBeLessThan(1);
    }
  },
  120_000,
);

test("a text as long as a book is refused with its cause", () => {
  for (const text of [BLOCK + "a".repeat(1e6), BLOCK + "\n".repeat(50_000)])
    expect(() => readStatBlocks(text)).toThrow("Refusal.longText");
});
