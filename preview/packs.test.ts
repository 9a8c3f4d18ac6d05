import { describe, expect, it, vi } from "vitest";
import { idOf, join, openTable, serve, temporaryFolder } from "./testing.ts";

const CREW = { name: "crew", label: "The Crew", type: "Actor" };
const inCrew = { pack: "world.crew", keepId: true };
const bea = {
  ...{ _id: idOf("Bea"), name: "Bea", type: "hero", folder: idOf("Friends") },
  items: [{ _id: idOf("Saw"), name: "Saw", type: "tool" }],
};

const create = ({ foundry }, metadata) => foundry.documents.collections.CompendiumCollection.createCompendium(metadata);
const classOf = ({ CONFIG }, name) => CONFIG[name].documentClass;

async function fill(gm) {
  const pack = await create(gm, CREW);
  await classOf(gm, "Folder").createDocuments([{ _id: idOf("Friends"), name: "Friends", type: "Actor" }], inCrew);
  await classOf(gm, "Actor").createDocuments([bea], inCrew);
  return pack;
}

describe.each([13, 14] as const)("a world's packs on v%i", (generation) => {
  it("are created and filled by a GM, in sight of everyone", async () => {
    const as = await openTable(generation);
    const [gm, player] = [await as("Gamemaster"), await as("Player1")];
    const heard = vi.fn();
    player.Hooks.on("updateCompendium", heard);
    const pack = await fill(gm);
    expect([pack.collection, pack.title, pack.locked]).toEqual(["world.crew", "The Crew", false]);
    expect([gm.game.actors.has(bea._id), gm.game.folders.size]).toEqual([false, 0]);

    await expect.poll(() => heard.mock.calls.length).toBe(2);
    const theirs = player.game.packs.get("world.crew");
    expect(theirs.index.contents).toMatchObject([{ name: "Bea", uuid: `Compendium.world.crew.Actor.${bea._id}` }]);
    expect((await theirs.getDocument(bea._id)).folder.name).toBe("Friends");
  });

  it("take changes to entries that a client has not loaded", async () => {
    const as = await openTable(generation);
    await fill(await as("Gamemaster"));
    const [gm, player] = [await as("Gamemaster"), await as("Player1")];
    const theirs = player.game.packs.get("world.crew");
    await theirs.getIndex({ fields: ["system.might"] });

    const [changed] = await classOf(gm, "Actor").updateDocuments([{ _id: bea._id, "system.might": 5 }], inCrew);
    await expect.poll(() => theirs.index.get(bea._id).system.might).toBe(5);
    await changed.items.get(idOf("Saw")).update({ name: "Drill" });
    await expect.poll(() => theirs.get(bea._id).items.get(idOf("Saw")).name).toBe("Drill");
    await changed.delete();
    await expect.poll(() => theirs.index.size).toBe(0);
    expect(await theirs.getDocuments()).toEqual([]);
  });

  it("are saved with the world", async () => {
    const dataDir = await temporaryFolder();
    const first = await serve({ generation, dataDir });
    await fill(await join(first.url, generation, "Gamemaster"));
    await first.close();
    const { game } = await join((await serve({ generation, dataDir })).url, generation, "Gamemaster");
    const pack = game.packs.get("world.crew");
    expect([pack.locked, pack.folders.size]).toEqual([false, 1]);
    expect((await pack.getDocument(bea._id)).items.getName("Saw").id).toBe(idOf("Saw"));
  });

  it("refuse a player, a bad or taken name, and what does not belong in them", async () => {
    const as = await openTable(generation);
    const gm = await as("Gamemaster");
    await fill(gm);
    const player = await as("Player1");
    await expect(create(player, { ...CREW, name: "mine" })).rejects.toThrow("lacks permission");
    const renaming = classOf(player, "Actor").updateDocuments([{ _id: bea._id, name: "Mine" }], inCrew);
    await expect(renaming).rejects.toThrow("lacks permission");

    const adding = (name, ...data) => classOf(gm, name).createDocuments(data, inCrew);
    await expect(create(gm, CREW)).rejects.toThrow("already exists");
    await expect(create(gm, { ...CREW, name: "a.b" })).rejects.toThrow("only letters");
    await expect(adding("Actor", bea)).rejects.toThrow("already exists");
    await expect(adding("Item", { name: "Saw", type: "tool" })).rejects.toThrow("cannot create");
    await expect(adding("Folder", { name: "Tools", type: "Item" })).rejects.toThrow("of the type Actor");
    const nested = ["Friends", "B", "C"].map((above, index) => ({
      ...{ _id: idOf("BCD".charAt(index)), name: "Deeper", type: "Actor", folder: idOf(above) },
    }));
    await expect(adding("Folder", ...nested)).rejects.toThrow("3 deep");
  });
});
