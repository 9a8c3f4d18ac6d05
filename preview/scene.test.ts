import { describe, expect, it, vi } from "vitest";
import { captureErrors, idOf, openTable } from "./testing.ts";

const AREAS = {
  13: { name: "MeasuredTemplate", other: "Region", key: "templates", data: { t: "circle", x: 1, y: 2, distance: 3 } },
  14: {
    name: "Region",
    other: "MeasuredTemplate",
    key: "regions",
    data: { name: "Fog", shapes: [{ type: "circle", x: 1, y: 2, radius: 3 }] },
  },
};

describe.each([13, 14] as const)("on v%i", (generation) => {
  const { name, other, key, data } = AREAS[generation];

  it("lets a player create an area, which only they and the GM may change", async () => {
    const as = await openTable(generation);
    const [gm, owner, bystander] = [await as("Gamemaster"), await as("Player1"), await as("Player2")];
    const heard = [];
    for (const action of ["create", "update", "delete"]) gm.Hooks.on(action + name, () => heard.push(action));
    const entry = { ...data, _id: idOf("Fog") };
    const [area] = await owner.game.scenes.active.createEmbeddedDocuments(name, [entry], { keepId: true });
    expect(area.uuid).toBe(`Scene.${idOf("Yard")}.${name}.${idOf("Fog")}`);
    await area.setFlag("toy", "thick", true);
    await expect.poll(() => bystander.fromUuidSync(area.uuid)?.flags).toEqual({ toy: { thick: true } });
    await expect(bystander.fromUuidSync(area.uuid).delete()).rejects.toThrow("lacks permission");
    await gm.fromUuidSync(area.uuid).delete();
    expect([heard, gm.game.scenes.active[key].size]).toEqual([["create", "update", "delete"], 0]);
  });

  it("refuses an area without the permission, and the other version's", async () => {
    const as = await openTable(generation);
    const permissions = ["TEMPLATE_CREATE", "REGION_CREATE"];
    const [permission, foreign] = generation === 13 ? permissions : permissions.toReversed();
    await (await as("Gamemaster")).game.users.getName("Player1").update({ permissions: { [permission]: false } });
    const { game } = await as("Player1");
    const scene = game.scenes.active;
    await expect(scene.createEmbeddedDocuments(name, [data])).rejects.toThrow("lacks permission");
    await expect(scene.createEmbeddedDocuments(other, [{}])).rejects.toThrow("not a valid embedded");
    expect(() => scene[generation === 13 ? "regions" : "templates"]).toThrow("regions");
    expect(() => game.user.can(foreign)).toThrow(`has no ${foreign}`);
  });

  it("tells every client of flags on a scene and its tokens", async () => {
    const as = await openTable(generation);
    const [gm, player] = [await as("Gamemaster"), await as("Player1")];
    const heard = vi.fn();
    for (const hook of ["updateScene", "updateToken"])
      player.Hooks.on(hook, (one, { flags }) => heard(one.name, flags));
    const [scene, flags] = [gm.game.scenes.active, { toy: { wet: true } }];
    await scene.update({ flags });
    await scene.updateEmbeddedDocuments(
      "Token",
      scene.tokens.map(({ id }) => ({ _id: id, flags })),
    );
    await expect.poll(() => heard.mock.calls).toEqual(["Yard", "Left", "Right"].map((one) => [one, flags]));
    expect([scene.isOwner, player.game.scenes.active.isOwner]).toEqual([true, false]);
  });
});

it("completes a region's shapes, and refuses one that lacks a size", async () => {
  const errors = captureErrors();
  const { game } = await (await openTable(14))("Gamemaster");
  const create = (shape) => game.scenes.active.createEmbeddedDocuments("Region", [{ name: "A", shapes: [shape] }]);
  const [region] = await create({ type: "rectangle", x: 0, y: 0, width: 2, height: 1 });
  expect(region.shapes).toMatchObject([{ width: 2, anchorX: 0, rotation: 0, hole: false }]);
  expect(await create({ type: "ellipse", x: 0, y: 0, radius: 1 })).toEqual([]);
  expect(errors).toEqual([expect.stringContaining("radiusX")]);
});
