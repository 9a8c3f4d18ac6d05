import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, it } from "vitest";
import { readEden } from "../src/import/formats/eden/read.ts";
import { CAMPAIGN, idOf } from "../src/import/testing/eden.ts";
import { inProject } from "./project.ts";

const page = readFileSync(inProject("docs/moving-from-eden.md"), "utf8");
const blocks = [...page.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

const stored = (sources) => sources.map((source) => ({ type: source.type, toObject: () => structuredClone(source) }));

function pack({ documents, folders, ...metadata }, packageType) {
  const getDocuments = () => Promise.resolve(stored(documents));
  return { metadata: { ...metadata, packageType }, folders: stored(folders), getDocuments };
}

it.each([12, 14])("the documented macro saves a campaign on v%i", async (generation) => {
  const [loot] = CAMPAIGN.packs;
  const game = {
    actors: stored(CAMPAIGN.actors),
    items: stored(CAMPAIGN.items),
    folders: stored([...CAMPAIGN.folders, { _id: idOf("Maps"), name: "Maps", type: "Scene" }]),
    packs: [pack(loot, "world"), pack(loot, "system"), pack({ ...loot, type: "JournalEntry" }, "world")],
  };
  const saved = [];
  const saver = { saveDataToFile: (text) => saved.push(text) };
  const globals = generation === 12 ? { foundry: { utils: {} }, ...saver } : { foundry: { utils: saver } };
  expect(blocks).toHaveLength(1);
  await runInNewContext(`(async () => {${blocks[0]}})()`, { game, ...globals });

  const reading = readEden(JSON.parse(saved[0]));
  expect(reading).toEqual(readEden(CAMPAIGN));
  expect(reading.actors[0].preserved).toMatchObject({ _id: idOf("Tinsel"), folder: idOf("Crew") });
  expect(reading.packs).toMatchObject([{ name: "loot", listings: [{ preserved: { folder: idOf("Shelf") } }] }]);
});
