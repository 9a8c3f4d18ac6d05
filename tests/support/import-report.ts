// Converts a file against the real compendiums, and gives what a table would see of it.
import { deriveActor } from "../../src/import/build/derive-actor.ts";
import { convertImport, warningsOf } from "../../src/import/convert.ts";
import { skillTest } from "../../src/rules/character/test.ts";
import { poolOf } from "../../src/rules/exchange/pool.ts";
import { inEnglish } from "../../tools/cli/convert.ts";
import { libraryOf, shelve } from "../../tools/packs/library.ts";
import { readPacks } from "../../tools/packs/read.ts";

const library = libraryOf(shelve(await readPacks()));

const UNHURT = { aspect: "sorcery", monitors: { physical: { damage: 0 }, stun: { damage: 0 } } };

export async function imported(file: string | object, settings?: object) {
  const conversion = await convertImport(typeof file === "string" ? file : JSON.stringify(file), {
    library,
    say: inEnglish,
  });
  const { actor } = conversion.imports[0];
  const character = actor.system.attributes && deriveActor({ ...UNHURT, ...actor.system }, actor.items, settings);
  const lines = warningsOf(conversion, settings).map(inEnglish);
  return {
    ...{ actor, character, lines, report: lines.join("\n") },
    item: (name: string) => actor.items.find((item) => item.name === name),
    pool: (test) => poolOf(character, typeof test === "string" ? skillTest(test) : test, {}).total,
  };
}

const RATINGS = { BODY: 3, AGILITY: 3, REACTION: 3, STRENGTH: 3, WILLPOWER: 4, LOGIC: 2, INTUITION: 3, CHARISMA: 6 };

/** A Commlink6 save. `root` is the root's attributes. */
export function save(body: string, root = 'meta="human"', ratings = {}) {
  const all = Object.entries({ ...RATINGS, EDGE: 2, ...ratings });
  const attributes = all.map(([id, value]) => `<attributes id="${id}" value="${value}"/>`).join("");
  return `<sr6char ${root}><name>Wren</name><attributes>${attributes}</attributes>${body}</sr6char>`;
}
