import { describe, expect, test } from "vitest";
import { again, bought, drone, fatesOf, file, gearOf, GUN, idle, rounds } from "../testing/merges";
import { imported, stored } from "../testing/table";

describe("vehicles", () => {
  const fleetOf = ({ vehicles }) => vehicles.map(({ source }) => `${source.name}: ${gearOf(source)}`).sort();

  test("keep their damage and what was mounted, and get what the file has added", () => {
    const play = (_, { vehicles: [{ source }] }) => {
      source.items.push(bought(GUN));
      source.system.monitors.physical.damage = 3;
    };
    const after = again({ vehicles: [drone("Gnat")] }, play, { vehicles: [drone("Gnat", [rounds(20)])] });
    expect([fleetOf(after), after.vehicles[0].source.system.monitors.physical.damage]).toEqual([
      ["Gnat: Predator,Rounds×20"],
      3,
    ]);
  });

  test("stay gone once wrecked, and unchanged once given away", () => {
    const play = (_, table) => (table.vehicles = [{ ...table.vehicles[1], isOut: true }]);
    const after = again({ vehicles: [drone("Gnat"), drone("Gnat 2")] }, play, {
      vehicles: [drone("Gnat"), drone("Gnat 2", [GUN])],
    });
    expect([fleetOf(after), fatesOf(after.merger)]).toEqual([["Gnat 2: "], ["absent Gnat"]]);
  });

  test("are one with those bought at the table, and only the other is paid for", () => {
    const play = (actor, { vehicles }) => {
      vehicles.push({ source: stored({ ...drone("Buzz"), _id: "bought" }) });
      actor.system.nuyen = 4500;
    };
    const after = again({}, play, { nuyen: 3400, vehicles: [drone("Gnat"), drone("Gnat 2")] });
    expect([fleetOf(after), after.system.nuyen]).toEqual([["Buzz: ", "Gnat 2: "], 3700]);
  });

  test("stay when the file drops them", () => {
    const after = again({ vehicles: [drone("Gnat")] }, idle, {});
    expect([fleetOf(after), fatesOf(after.merger)]).toEqual([["Gnat: "], ["parked Gnat"]]);
  });

  test("a new one may have the name that another was renamed from", () => {
    const renamed = again({ vehicles: [drone("Bee")] }, idle, { vehicles: [drone("Wasp")] });
    const next = file({ vehicles: [drone("Wasp"), drone("Bee", [GUN])] });
    const after = imported(renamed, next);
    expect([fleetOf(after), fatesOf(imported(after, next).merger)]).toEqual([["Bee 2: Predator", "Wasp: "], []]);
  });
});
