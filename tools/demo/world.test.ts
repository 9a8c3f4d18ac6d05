import { describe, expect, test } from "vitest";
import { idOf } from "./documents.ts";
import { expandWorld, readDemoSource } from "./world.ts";

describe("the demo world", async () => {
  const world = await expandWorld(await readDemoSource());
  const actor = (name: string) => world.actors.find((candidate) => candidate.name === name);

  const ownedBy = (user: string) =>
    world.actors
      .filter(({ ownership }) => (ownership[idOf("User", user)] ?? ownership.default) === 3)
      .map(({ name }) => name);
  const tokens = world.scenes[0]?.tokens as { name: string; actorId: string; x: number; y: number }[];

  test("each player plays a ready runner, and shares a blank character", () => {
    expect(world.users).toMatchObject([
      { name: "Gamemaster", role: 4, character: null },
      { name: "Player1", role: 1, character: actor("Rivet")?._id },
      { name: "Player2", role: 1, character: actor("Vesper")?._id },
      { name: "Player3", role: 1, character: actor("Wren")?._id },
      { name: "Player4", role: 1, character: actor("Bollard")?._id },
    ]);
    expect(ownedBy("Player1")).toEqual(["Rivet", "New Runner"]);
    expect(actor("Rivet")?.ownership).toEqual({ default: 1, [idOf("User", "Player1")]: 3 });
    expect(actor("New Runner")?.items).toEqual([]);
  });

  test("the rigger's vehicles have left her garage, and are hers", () => {
    const owner = `Actor.${actor("Bollard")?._id}`;
    expect(ownedBy("Player4")).toEqual(["Bollard", "New Runner", "Bulldog", "Doberman", "Roto-Drone"]);
    expect(actor("Doberman")).toMatchObject({
      folder: idOf("Folder", "Crew"),
      system: { owner, matrix: { master: owner } },
    });
    expect(actor("Bollard")?.flags).not.toHaveProperty("shadowrun6e.garage");
  });

  test("its actors are in folders", () => {
    expect(world.folders).toMatchObject(
      ["Crew", "Spare Runners", "Opposition"].map((name) => ({ name, type: "Actor" })),
    );
    expect(actor("Guard")?.folder).toBe(world.folders[2]?._id);
  });

  test("Ross stands 10 m from Rivet, in noise 2", () => {
    expect(world.scenes).toMatchObject([
      { active: true, grid: { size: 100, distance: 1, units: "m" }, flags: { shadowrun6e: { noise: 2 } } },
    ]);
    const { Rivet: rivet, Ross: ross } = Object.fromEntries(tokens.map((token) => [token.name, token]));
    expect(Math.hypot(ross.x - rivet.x, ross.y - rivet.y)).toBe(1000);
  });

  test("five hidden, unlinked tokens share one guard, which players cannot see into", () => {
    expect(actor("Guard")).toMatchObject({ type: "npc", ownership: { default: 0 } });
    expect(tokens.filter(({ actorId }) => actorId === actor("Guard")?._id)).toMatchObject(
      [1, 2, 3, 4, 5].map((number) => ({ name: `Guard ${number}`, actorLink: false, hidden: true })),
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
    {
      system: { edge: { value: 2 }, printed: { physical: 9 } },
      items: [{ name: "Club" }, { name: "Meta Link" }, { name: "Smoke Grenade" }],
    },
  ]);
  expect(scenes[0]?.tokens).toMatchObject([{ name: "Humanis Goon", hidden: true, actorLink: false }]);
});

test("a spirit and a critter come from their compendiums, and players cannot see into them", async () => {
  const { actors } = await expandWorld({
    title: "Test",
    users: [],
    actors: [{ from: "spirits.air", system: { force: 5 } }, { from: "critters.hellHound" }],
  });
  expect(actors).toMatchObject([
    { type: "spirit", system: { key: "air", force: 5 }, ownership: { default: 0 } },
    { type: "npc", system: { kind: "critter" }, ownership: { default: 0 } },
  ]);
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

test("hosts and sprites are home-made or a compendium's, and their items can be changed", async () => {
  const memo = { name: "Memo", type: "file", system: { matrix: { encryption: 3 } } };
  const { actors } = await expandWorld({
    title: "Test",
    users: [],
    actors: [
      { name: "Vault", type: "host", system: { rating: 6 }, gear: [{ from: "devices.metaLink", name: "Phone" }, memo] },
      { name: "Pip", type: "sprite", skills: { cracking: 1 }, system: { level: 2 }, gear: ["spritePowers.trap"] },
      { from: "hosts.cornerShop", gear: [memo] },
      { from: "sprites.fault", system: { level: 5 } },
      { name: "Ann", gear: [{ from: "programs.armor", system: { active: true } }] },
    ],
  });
  expect(actors).toMatchObject([
    { type: "host", items: [{ name: "Phone" }, memo], prototypeToken: { actorLink: true }, ownership: { default: 0 } },
    { type: "sprite", system: { level: 2, skills: { cracking: { rank: 1 } } }, items: [{ name: "Trap" }] },
    { type: "host", items: expect.arrayContaining([expect.objectContaining(memo)]) },
    { type: "sprite", system: { key: "fault", level: 5 } },
    { items: [{ system: { kind: "hacking", active: true } }] },
  ]);
  expect(actors[0]?.system).toEqual({ skills: {}, rating: 6 });
});

test.each([
  [{ actors: [{ name: "Vault", type: "host" as const, attributes: 3 }] }, "actors.0.attributes"],
  [{ actors: [{ from: "weapons.knife" }] }, 'No compendium has the entry "weapons.knife"'],
  [{ actors: [{ from: "grunts.humanisGoon", atributes: 3 }] }, "actors.0.atributes"],
  [{ actors: [{ name: "Ann", gear: ["weapons.spoon"] }] }, 'No compendium has the entry "weapons.spoon"'],
  [{ actors: [{ name: "Ann" }, { name: "Ann" }] }, 'The actor name "Ann" is used twice'],
  [{ users: [{ name: "Player1", character: "Ann" }] }, 'no actor called "Ann"'],
  [{ scenes: [{ name: "Map", tokens: [{ actor: "Ann", column: 0, row: 0 }] }] }, 'no actor called "Ann"'],
  [{ journals: [{ name: "Notes", ownership: { Ann: "owner" }, pages: [] }] }, 'no user called "Ann"'],
])("refuses %j", async (fault, message) => {
  await expect(expandWorld({ title: "Test", users: [], ...fault })).rejects.toThrow(message);
});
