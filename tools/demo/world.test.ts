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
    expect(items.map(({ name }) => name)).toEqual([
      "Ruger Super Warhawk",
      "Knife",
      "Lined Coat",
      "Heavy Pistol/SMG Rounds (Regular)",
      "Heavy Pistol/SMG Rounds (Gel)",
      "Stun Grenade",
    ]);
    expect(items[3]).toMatchObject({ type: "ammo", system: { type: "regular", quantity: 24 } });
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

  test("three unlinked tokens share one grunt, which players cannot see into", () => {
    const grunt = actor("Go-ganger");
    const tokens = world.scenes[0]?.tokens as { actorId: string }[];
    expect(grunt).toMatchObject({ type: "npc", folder: null, ownership: { default: 0 } });
    expect(tokens.filter(({ actorId }) => actorId === grunt?._id)).toMatchObject(
      [1, 2, 3].map((number) => ({ name: `Go-ganger ${number}`, actorLink: false, hidden: false })),
    );
  });

  test("settings are stored as JSON", () => {
    expect(world.settings).toMatchObject([{ key: "shadowrun6e.readingChosen", value: "true" }]);
  });
});

test("a compendium's actor keeps its name and weapons, and takes more gear and fields", async () => {
  const { actors, scenes } = await expandWorld({
    title: "Test",
    users: [],
    actors: [{ from: "grunts.humanisGoon", gear: ["explosives.smokeGrenade"], system: { edge: { value: 2 } } }],
    scenes: [{ name: "Map", tokens: [{ actor: "Humanis Goon", column: 0, row: 0, hidden: true }] }],
  });
  expect(actors).toMatchObject([
    { system: { edge: { value: 2 }, printed: { physical: 9 } }, items: [{ name: "Club" }, { name: "Smoke Grenade" }] },
  ]);
  expect(scenes[0]?.tokens).toMatchObject([{ name: "Humanis Goon", hidden: true, actorLink: false }]);
});

test("a home-made NPC has its Professional Rating in Edge, and no Edge attribute", async () => {
  const { actors } = await expandWorld({
    title: "Test",
    users: [],
    actors: [{ name: "Guard", type: "npc", attributes: 4, system: { professionalRating: 2 } }],
  });
  expect(actors).toMatchObject([
    {
      type: "npc",
      system: { attributes: { body: { base: 4 }, edge: { base: 0 } }, edge: { value: 2 } },
      prototypeToken: { actorLink: false, disposition: -1, bar2: { attribute: null } },
    },
  ]);
});

test.each([
  [{ actors: [{ from: "weapons.knife" }] }, 'No compendium has the entry "weapons.knife"'],
  [{ actors: [{ from: "grunts.humanisGoon", atributes: 3 }] }, "actors.0.atributes"],
  [{ actors: [{ name: "Ann", gear: ["weapons.spoon"] }] }, 'No compendium has the entry "weapons.spoon"'],
  [{ actors: [{ name: "Ann" }, { name: "Ann" }] }, 'The actor name "Ann" is used twice'],
  [{ users: [{ name: "Player1", character: "Ann" }] }, 'no actor called "Ann"'],
  [{ scenes: [{ name: "Map", tokens: [{ actor: "Ann", column: 0, row: 0 }] }] }, 'no actor called "Ann"'],
])("refuses %j", async (fault, message) => {
  await expect(expandWorld({ title: "Test", users: [], ...fault })).rejects.toThrow(message);
});
