import { describe, expect, test } from "vitest";
import { idOf } from "./documents.ts";
import { expandWorld, readDemoSource } from "./world.ts";

describe("the demo world", async () => {
  const world = await expandWorld(await readDemoSource());
  const actor = (name: string) => world.actors.find((candidate) => candidate.name === name);

  test("each player owns their character, and has a limited view of Ross", () => {
    expect(world.users).toMatchObject([
      { name: "Gamemaster", role: 4, character: null },
      { name: "Player1", role: 1, character: actor("Monica")?._id },
      { name: "Player2", role: 1, character: actor("Bollard")?._id },
    ]);
    expect(actor("Monica")?.ownership).toEqual({ default: 1, [idOf("User", "Player1")]: 3 });
    expect(actor("Ross")?.ownership).toEqual({ default: 1 });
  });

  test("Monica carries compendium gear, and her gun is a favourite", () => {
    const items = actor("Monica")?.items as { _id: string; name: string }[];
    expect(items.map(({ name }) => name)).toEqual(["Ruger Super Warhawk", "Knife", "Lined Coat"]);
    expect(actor("Monica")?.system).toMatchObject({
      attributes: { agility: { base: 3 } },
      skills: { firearms: { rank: 3, specializations: [], expertise: "" } },
      edge: { value: 3 },
      favourites: [`item.${items[0]?._id}`, "skill.perception"],
    });
  });

  test("Ross stands 10 m from Monica", () => {
    expect(world.scenes).toMatchObject([{ active: true, padding: 0, grid: { size: 100, distance: 1, units: "m" } }]);
    const tokens = world.scenes[0]?.tokens as { name: string; x: number; y: number }[];
    const { Monica: monica, Ross: ross } = Object.fromEntries(tokens.map((token) => [token.name, token]));
    expect(Math.hypot(ross.x - monica.x, ross.y - monica.y)).toBe(1000);
  });

  test("settings are stored as JSON", () => {
    expect(world.settings).toMatchObject([{ key: "shadowrun6e.readingChosen", value: "true" }]);
  });
});

test.each([
  [{ actors: [{ name: "Ann", gear: ["weapons.spoon"] }] }, 'No compendium has the entry "weapons.spoon"'],
  [{ actors: [{ name: "Ann" }, { name: "Ann" }] }, 'The actor name "Ann" is used twice'],
  [{ users: [{ name: "Player1", character: "Ann" }] }, 'no actor called "Ann"'],
  [{ scenes: [{ name: "Map", tokens: [{ actor: "Ann", column: 0, row: 0 }] }] }, 'no actor called "Ann"'],
])("refuses %j", async (fault, message) => {
  await expect(expandWorld({ title: "Test", users: [], ...fault })).rejects.toThrow(message);
});
