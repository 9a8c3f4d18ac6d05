import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { IMPORTED_ITEM_TYPES, registerImportedItemTypes } from "../register";
import { again, drop, fatesOf, file, idle, itemOf, thing } from "../testing/merges";
import { imported } from "../testing/table";

const BEFORE = { items: [thing("quality", "Juggling", { description: "<p>Clubs</p>" })] };
const NOW = { items: [thing("stunt", "Juggling", { daring: 2 })] };
const typesOf = ({ items }) => items.map(({ type }) => type);
const editing = (changes) => (actor) => Object.assign(itemOf(actor, "Juggling").system, changes);

beforeAll(() => registerImportedItemTypes({ stunt: { formerType: "quality", karma: () => 7 } }));
afterAll(() => IMPORTED_ITEM_TYPES.delete("stunt"));

describe("an item that an earlier release imported as a quality", () => {
  test("becomes a new item of its own type, once, and is not taken for a purchase", () => {
    const after = again(BEFORE, ({ system }) => (system.karma = 20), { ...NOW, karma: 20 });
    expect(after.actor.items).toMatchObject([{ type: "stunt", system: { daring: 2, description: "" } }]);
    expect(after.actor.items[0]._id).not.toBe(after.before.actor.items[0]._id);
    expect(after.merger.items[0].figures).toMatchObject([{ from: "quality", to: "stunt", options: [] }]);
    expect([after.system.karma, after.merger.figures]).toEqual([20, []]);
    expect(imported(after, file({ ...NOW, karma: 20 })).merger.changesAnything).toBe(false);
  });

  test("keeps the table's name, notes, modifiers and picture, at every later import too", () => {
    const edits = { description: "<p>Knives</p>", modifiers: { own: { target: "dice", value: 1 } } };
    const play = (actor) => {
      editing(edits)(actor);
      Object.assign(itemOf(actor, "Juggling"), { name: "Party Trick", img: "clubs.png" });
    };
    const after = again(BEFORE, play, NOW);
    const wanted = [{ type: "stunt", name: "Party Trick", img: "clubs.png", system: { ...edits, daring: 2 } }];
    expect(after.actor.items).toMatchObject(wanted);
    expect(imported(after, file(NOW)).actor.items).toMatchObject(wanted);
  });

  test("stays a quality while it has an edit that would be lost, until the user says otherwise", () => {
    const after = again(BEFORE, editing({ karma: 7 }), NOW);
    expect([after.actor.items, after.merger.changesAnything]).toEqual([after.before.actor.items, false]);
    const later = imported(after, file(NOW));
    expect(later.actor.items).toEqual(after.before.actor.items);
    const agreed = imported(later, file(NOW), { [later.merger.items[0].figures[0].id]: "file" });
    expect(typesOf(agreed.actor)).toEqual(["stunt"]);
    expect(agreed.merger.items[0].figures[1]).toMatchObject({ path: "karma", from: 7, to: undefined });
  });

  test("stays away if the table has removed it", () => {
    const { actor, merger } = again(BEFORE, (one) => drop(one, "Juggling"), NOW);
    expect([actor.items, fatesOf(merger)]).toEqual([[], ["absent Juggling"]]);
  });

  test("is converted with its notes where there is no record of the last import", () => {
    const { actor } = again(BEFORE, ({ flags }) => delete flags.shadowrun6e.lastImport, NOW);
    expect(actor.items).toMatchObject([{ type: "stunt", system: { description: "<p>Clubs</p>" } }]);
  });

  test("is left alone if the file still lists a quality of that name", () => {
    const { actor } = again(BEFORE, idle, { items: [...BEFORE.items, ...NOW.items] });
    expect(typesOf(actor)).toEqual(["quality", "stunt"]);
  });
});
