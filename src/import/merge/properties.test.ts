import { sortBy } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  again,
  bought,
  COAT,
  file,
  fit,
  fitted,
  gearOf,
  GUN,
  HEAL,
  idle,
  JACKET,
  LINING,
  rounds,
  SILENCER,
  thing,
  wires,
} from "../testing/merges";
import { imported, models, seated } from "../testing/table";

describe("whatever is played and exported", () => {
  const holds = (...given) => fc.assert(fc.property(...given), { seed: 15, numRuns: 500 });
  const addOn = fc.constantFrom(LINING, SILENCER);
  const item = fc.oneof(
    fc.tuple(fc.constantFrom(GUN, JACKET, COAT), fc.uniqueArray(addOn)).map(([host, parts]) => fitted(host, ...parts)),
    ...[addOn, fc.constant(HEAL), fc.integer({ min: 0, max: 60 }).map(rounds), fc.constantFrom(1, 2).map(wires)],
  );
  const exported = fc.record({
    ...{ items: fc.array(item, { maxLength: 6 }), agility: fc.integer({ min: 1, max: 6 }) },
    ...{ nuyen: fc.nat(9000), karma: fc.nat(60), heat: fc.nat(3) },
  });

  const hostsOf = ({ items }) => items.filter(({ type }) => ["weapon", "armor"].includes(type));
  const pick = (list, index) => list[index % list.length];
  const EVENTS = {
    earn: ({ system }, index) =>
      Object.assign(system, { nuyen: system.nuyen + 10 * index, karma: system.karma + index }),
    raise: ({ system }) => system.attributes.agility.base++,
    buy: ({ items }, _, gear) => items.push(bought(gear)),
    lose: ({ items }, index) => items.splice(index % items.length, 1),
    use: ({ items }, index) =>
      items.filter(({ type }) => type === "ammo").forEach(({ system }) => (system.quantity %= index + 1)),
    fit(actor, index) {
      const [host, part] = [pick(hostsOf(actor), index), actor.items.find(({ type }) => type === "accessory")];
      if (host && part && !host.system.addOns[part._id]) fit(host, actor.items.splice(actor.items.indexOf(part), 1)[0]);
    },
    unfit(actor, index) {
      const { addOns = {} } = pick(hostsOf(actor), index)?.system ?? {};
      const [id] = Object.keys(addOns);
      if (!id || actor.items.some(({ _id }) => _id === id)) return;
      actor.items.push(models.complete(addOns[id].item));
      Reflect.deleteProperty(addOns, id);
    },
  };
  const evening = fc
    .array(fc.tuple(fc.constantFrom(...Object.keys(EVENTS)), fc.nat(30), item), { maxLength: 8 })
    .map((events) => {
      const play = (actor) => events.forEach(([event, ...given]) => EVENTS[event](actor, ...given));
      return Object.assign(play, { [fc.toStringMethod]: () => JSON.stringify(events) });
    });
  const sheetOf = ({ name, system, items }) => ({ name, system, items: sortBy(items, ["_id"]) });
  const withAddOns = (items) =>
    items.flatMap((one) => [one, ...withAddOns(Object.values(one.system.addOns ?? {}).map(({ item }) => item))]);
  const thingOf = ({ type, name, system: { addOns = {}, ...system } }) =>
    thing(type, name, system, ...Object.values(addOns).map(({ item }) => thingOf(item)));

  test("the same file changes nothing", () =>
    holds(exported, evening, (first, play) => {
      const { actor, before, merger } = again(first, play);
      expect([sheetOf(actor), merger.changesAnything]).toEqual([sheetOf(before.actor), false]);
    }));

  test("nor does a later file, the second time", () =>
    holds(exported, evening, exported, evening, (first, play, second, later) => {
      const table = again(first, play, second);
      later(table.actor);
      expect(sheetOf(imported(table, file(second)).actor)).toEqual(sheetOf(table.actor));
    }));

  test("with no play, the actor is what the new file says", () =>
    holds(exported, exported, (first, second) => {
      const { system, gear } = again(first, idle, second);
      const { actor } = seated(file(second));
      expect([{ ...system, karmaSpent: 0 }, gear]).toEqual([actor.system, gearOf(actor)]);
    }));

  test("a file into which all of the play was entered changes nothing", () =>
    holds(exported, evening, (first, play) => {
      const table = seated(file(first));
      play(table.actor);
      const { items, system } = table.actor;
      const { nuyen, karma, heat, attributes } = system;
      const { actor } = imported(
        table,
        file({ nuyen, karma, heat, agility: attributes.agility.base, items: items.map(thingOf) }),
      );
      expect([actor.system, gearOf(actor)]).toEqual([system, gearOf(table.actor)]);
    }));

  test("nothing that was bought at the table is lost, and every change is told of", () =>
    holds(exported, evening, exported, (first, play, second) => {
      const { actor, before, merger } = again(first, play, second);
      const fromFile = new Set(withAddOns(file(first).actor.items).map(({ _id }) => _id));
      const gained = withAddOns(before.actor.items).flatMap(({ _id }) => (fromFile.has(_id) ? [] : _id));
      expect(withAddOns(actor.items).map(({ _id }) => _id)).toEqual(expect.arrayContaining(gained));
      expect(merger.changesAnything).toBe(JSON.stringify(sheetOf(actor)) !== JSON.stringify(sheetOf(before.actor)));
    }));
});
