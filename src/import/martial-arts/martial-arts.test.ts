import { expect, test } from "vitest";
import { convertImport } from "../convert";
import { actor, item } from "../testing/eden";
import { genesis } from "../testing/genesis";

const library = { entries: [], load: async () => ({}) };

async function itemsIn(file) {
  const { imports } = await convertImport(typeof file === "string" ? file : JSON.stringify(file), {
    library,
    say: String,
  });
  return imports[0].actor.items;
}

const STYLE = { genesisID: "alley_boxing" };
const SAVE = `<sr6char><name>Wren</name><martialarts><style ref="alley_boxing"/></martialarts>
  <techniques><technique ref="elbow" style="alley_boxing"/></techniques></sr6char>`;

test.each([
  ["a save file", SAVE],
  [
    "a plain export",
    { system: "Shadowrun 6", streetName: "Wren", martialArts: [{ name: "Alley Boxing", techniques: ["Elbow"] }] },
  ],
  [
    "a Foundry export",
    genesis({
      items: [
        { name: "Alley Boxing", type: "martialartstyle", data: STYLE },
        { name: "Elbow", type: "martialarttech", data: { style: "alley_boxing" } },
      ],
    }),
  ],
  [
    "shadowrun6-eden",
    actor(
      "Wren",
      "Player",
      {},
      {
        items: [
          item("Alley Boxing", "martialartstyle", STYLE),
          item("Elbow", "martialarttech", { style: "alley_boxing" }),
        ],
      },
    ),
  ],
])("a style and its technique are read from %s", async (_, file) => {
  const items = await itemsIn(file);
  const [style, technique] = ["martialArt", "technique"].map((type) => items.find((one) => one.type === type));
  expect(items).toHaveLength(2);
  expect([style.name.toLowerCase(), technique.name, technique.system.style]).toEqual([
    "alley boxing",
    "Elbow",
    style._id,
  ]);
});

test("a style keeps the categories that shadowrun6-eden has ticked", async () => {
  const style = item("Alley Boxing", "martialartstyle", {
    category: { striking: true, mobility: true, weapon: false },
  });
  expect((await itemsIn(actor("Wren", "Player", {}, { items: [style] })))[0].system.categories).toEqual([
    "mobility",
    "striking",
  ]);
});
