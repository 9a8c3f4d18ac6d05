import { describe, expect, test } from "vitest";
import { idOf } from "./documents.ts";
import { expandWorld } from "./world.ts";

const uuid = (name: string): string => `Actor.${idOf("Actor", name)}`;

describe("a world's vehicles", async () => {
  const { actors, scenes } = await expandWorld({
    title: "Test",
    users: [{ name: "Player1", character: "Ann" }],
    actors: [
      { from: "vehicles.gmNissanDoberman", name: "Rex", owner: "Ann", gear: ["programs.targetingAutosoft"] },
      { from: "vehicles.fordAmericar", name: "Car", driver: "Ann", aboard: ["Bob"], system: { drive: { speed: 45 } } },
      { type: "vehicle", name: "Cart", owner: "Guard", system: { body: 3, matrix: { silent: true } } },
      { type: "vehicle", name: "Decoy", owner: "Guard", hostile: false },
      { name: "Ann" },
      { name: "Bob" },
      { from: "grunts.humanisGoon", name: "Guard" },
    ],
    scenes: [{ name: "Map", tokens: [{ actor: "Cart", column: 0, row: 0 }] }],
  });
  const [rex, car, cart, decoy, ann, bob, guard] = actors;

  test("a drone belongs to its owner's player and network, and keeps its mount", () => {
    expect(rex).toMatchObject({
      system: { body: 4, owner: uuid("Ann"), matrix: { master: uuid("Ann") } },
      items: [{ name: "Standard Weapon Mount" }, { name: "Targeting Autosoft" }],
      prototypeToken: { name: "Rex", disposition: 1 },
    });
    expect(rex.ownership).toEqual({ default: 1, [idOf("User", "Player1")]: 3 });
  });

  test("a driver and passengers are seated, and the speed is kept", () => {
    expect(car.system).toMatchObject({ drive: { controller: uuid("Ann"), mode: "manual", speed: 45 } });
    expect(car.ownership).toEqual({ default: 0 });
    expect([ann, bob]).toMatchObject([{ system: { riding: uuid("Car") } }, { system: { riding: uuid("Car") } }]);
    expect(guard.system).not.toHaveProperty("riding");
  });

  test("a home-made one is linked, and on its owner's side unless it says otherwise", () => {
    expect(cart).toMatchObject({
      type: "vehicle",
      system: { body: 3, matrix: { master: uuid("Guard"), silent: true } },
    });
    expect(scenes[0]?.tokens).toMatchObject([{ actorLink: true, disposition: -1, bar2: { attribute: null } }]);
    expect(decoy.prototypeToken).toMatchObject({ disposition: 1 });
  });
});

const honda = { from: "vehicles.hondaSpirit" };

test.each([
  [[{ ...honda, owner: "Bob" }], 'no actor called "Bob"'],
  [[{ ...honda, aboard: ["Bob"] }], 'no actor called "Bob"'],
  [[{ from: "grunts.humanisGoon", owner: "Ann" }], "Humanis Goon is no vehicle"],
  [[{ ...honda, driver: "Ann", system: { drive: 45 } }], "Honda Spirit: system.drive"],
  [
    [
      { ...honda, driver: "Ann" },
      { ...honda, name: "Other", aboard: ["Ann"] },
    ],
    'The passenger "Ann" is used twice',
  ],
])("refuses %j", async (vehicles, message) => {
  await expect(expandWorld({ title: "Test", users: [], actors: [{ name: "Ann" }, ...vehicles] })).rejects.toThrow(
    message,
  );
});
