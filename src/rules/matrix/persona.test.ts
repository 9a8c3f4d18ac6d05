import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MATRIX_ATTRIBUTES } from "../character/persona";
import { RULE_VARIANT_CHOICES } from "../settings/rule-variants";
import { actionsLeftFor, declareCard as declare, runner, weapon } from "../testing";
import { loadProgramAction } from "./actions/persona-setup";
import {
  allMatrixVariants,
  attributesOf,
  citizen,
  commlink,
  deck,
  decker,
  jack,
  matrixAttributeValues,
  online,
  poolOn,
  program,
  technomancer,
} from "./testing";

const initiativeOf = ({ character: { initiative } }) => [initiative.base.total, initiative.dice.total];

describe.each(RULE_VARIANT_CHOICES)("by the %s", (reading) => {
  const readings = allMatrixVariants(reading);
  const act = (who, what, options) =>
    declare(who, typeof what === "string" ? `matrix.${what}` : what, { readings, ...options });

  test("Intuition 4 and Data Processing 6, in hot-sim with a rating 3 cyberjack, roll 10 + 4D6", () => {
    const rachel = decker({ intuition: 4 });
    expect(initiativeOf(rachel)).toEqual([7, 1]);
    act(rachel, "switchInterfaceMode", { way: "coldSim" });
    expect(initiativeOf(rachel)).toEqual([10, 3]);
    const card = act(rachel, "switchInterfaceMode", { way: "hotSim" });
    const [base, dice] = initiativeOf(rachel);
    expect([dice, base + 2 + 3 + 5 + 6]).toEqual([4, 26]);
    card.undo();
    expect(initiativeOf(rachel)).toEqual([10, 3]);
  });

  test("in AR with 4 initiative dice, 4 of 5 Minor actions buy Control Device as a second Major", async () => {
    const [rachel, joey] = [
      decker({ modifiers: [{ target: "initiativeDice", value: 3 }] }),
      citizen({ icons: [deck(0, 0)] }),
    ];
    expect(actionsLeftFor(rachel)).toMatchObject({ major: 1, minor: 5 });
    await act(rachel, "bruteForce", { targets: [joey], inCombat: true }).rolls(4, 2);
    await act(rachel, "controlDevice", { targets: [joey], inCombat: true }).rolls(4, 2);
    expect(actionsLeftFor(rachel)).toMatchObject({ major: 0, minor: 1 });
  });

  test("a living persona of 3/4/5/4 with 1/1/3/1 is 4/5/8/5, rated 9 and 13; +3 Attack is refused", () => {
    const living = technomancer();
    expect(act(living, "reconfigure", matrixAttributeValues([1, 1, 3, 1])).refusals).toEqual([]);
    const { attackRating, defenseRating, deviceRating } = living.character.persona;
    expect([attributesOf(living), attackRating.total, defenseRating.total, deviceRating]).toEqual([
      [4, 5, 8, 5],
      9,
      13,
      6,
    ]);
    expect(act(living, "reconfigure", matrixAttributeValues([3, 0, 0, 0])).refusals).toEqual(["Cannot.bonus"]);
    expect(act(living, "reconfigure", matrixAttributeValues([2, 2, 3, 0])).refusals).toEqual(["Cannot.bonusTotal"]);
    expect(attributesOf(living)).toEqual([4, 5, 8, 5]);
  });

  test("Data Processing 6 on a deck of 2 slots runs 6 programs, or by the book 2", () => {
    const most = { summary: 6, book: 2 }[reading];
    const loaded = (count, ...more) =>
      decker({
        readings,
        icons: [deck(7, 6, { slots: 2 })],
        programs: [...Array.from({ length: count }, () => program()), ...more],
      });
    const load = (who) => act(who, loadProgramAction(program(), { active: false, crashed: false })).refusals;
    expect([load(loaded(most - 1)), load(loaded(most))]).toEqual([[], ["Cannot.programLimit"]]);
    expect(loaded(9).character.persona.programs.running).toHaveLength(most);
    expect(loaded(9, program({ target: "programSlots", value: 2 })).character.persona.programs.max).toBe(most + 2);
    expect(loaded(0, program("persona.dataProcessing")).character.persona.programs.max).toBe(most);
  });
});

const act = (who, what, options) => declare(who, `matrix.${what}`, options);

test.each([
  ["a commlink", { icons: [commlink(3, 1)] }, [0, 0, 3, 1], 3],
  ["a deck and a commlink", { icons: [commlink(3, 1), deck(7, 6)] }, [7, 6, 3, 1], 4],
  ["a deck and a better cyberjack", { icons: [commlink(3, 1), deck(7, 6)], modifiers: jack(6, 5) }, [7, 6, 6, 5], 4],
  ["a bricked deck and a commlink", { icons: [commlink(3, 1), deck(7, 6, { damage: 10 })] }, [0, 0, 3, 1], 3],
  ["a cyberjack alone", { modifiers: jack(6, 5) }, [0, 0, 0, 0], 0],
])("%s make a persona", (_, given, attributes, deviceRating) => {
  const made = online(given);
  expect([attributesOf(made), made.character.persona.deviceRating]).toEqual([attributes, deviceRating]);
});

test("a swap moves base values and leaves bonuses; after an illegal action only the last two swap, until a reboot", async () => {
  const rachel = decker({ programs: [program("persona.dataProcessing")] });
  act(rachel, "reconfigure", { swap: "attack", swapWith: "dataProcessing" });
  expect(attributesOf(rachel)).toEqual([6, 6, 8, 5]);
  await act(rachel, "checkOS").rolls(0);
  expect(act(rachel, "reconfigure", { swap: "attack", swapWith: "firewall" }).refusals).toEqual(["Cannot.flagged"]);
  act(rachel, "reconfigure", { swap: "firewall", swapWith: "dataProcessing" });
  expect(attributesOf(rachel)).toEqual([6, 6, 6, 7]);
  act(rachel, "rebootDevice");
  expect(act(rachel, "reconfigure", { swap: "attack", swapWith: "firewall" }).refusals).toEqual([]);
  expect(act(citizen(), "reconfigure", { swap: "attack", swapWith: "firewall" }).refusals).toEqual([
    "Cannot.zeroSwapped",
  ]);
});

test("no run of swaps makes or loses a point", () => {
  const attribute = fc.constantFrom(...MATRIX_ATTRIBUTES);
  fc.assert(
    fc.property(fc.array(fc.tuple(attribute, attribute), { maxLength: 5 }), (swaps) => {
      const rachel = decker({ icons: [deck(8, 7)] });
      for (const [swap, swapWith] of swaps) if (swap !== swapWith) act(rachel, "reconfigure", { swap, swapWith });
      expect(attributesOf(rachel).sort()).toEqual([5, 6, 7, 8]);
    }),
    { seed: 7, numRuns: 20 },
  );
});

test("a Configurator loads a whole setup in one action", () => {
  const rachel = decker({ programs: [program("configurator")] });
  act(rachel, "reconfigure", { way: "store" });
  act(rachel, "reconfigure", { swap: "attack", swapWith: "firewall" });
  act(rachel, "reconfigure", { swap: "sleaze", swapWith: "attack" });
  expect(attributesOf(rachel)).toEqual([6, 5, 6, 7]);
  act(rachel, "reconfigure", { way: "load" });
  expect(attributesOf(rachel)).toEqual([7, 6, 6, 5]);
});

test.each([
  ["physical", [7, 1]],
  ["ar", [9, 1]],
  ["coldSim", [9, 2]],
  ["hotSim", [9, 3]],
])("a technomancer of Logic 5 and Intuition 4 in %s has initiative %j", (mode, expected) => {
  expect(initiativeOf(technomancer({ matrix: { mode } }))).toEqual(expected);
});

test("in VR the body neither shoots nor defends", async () => {
  const rachel = decker({ firearms: 3, matrix: { mode: "coldSim" } });
  expect(declare(rachel, weapon()).refusals).toHaveLength(1);
  const card = await declare(runner({ firearms: 3 }), weapon(), { targets: [rachel] }).rolls(1);
  expect(poolOn(card)).toBe(0);
});

test.each([
  ["probe", 11],
  ["dataSpike", 12],
  ["hide", 9],
])("with Attack 7 and Sleaze 6, %s rolls %i", (id, pool) => {
  expect(poolOn(act(decker(), id, { targets: [citizen()] }))).toBe(pool);
});

test.each([
  [3, [], 9],
  [2, ["Cannot.cutOff"]],
])("2.5 km and jamming 2, less a Signal Scrubber, are noise 3 for Device Rating %i", (rating, refusals, pool) => {
  const rachel = decker({
    icons: [deck(7, 6, { rating })],
    network: { noise: 2 },
    programs: [program({ target: "noise", value: -2 })],
  });
  const card = act(rachel, "dataSpike", { targets: [citizen()], distance: 2500 });
  expect([card.refusals, pool && poolOn(card)]).toEqual([refusals, pool]);
});

test.each([
  [{ distance: 100 }, 12],
  [{ distance: 101 }, 11],
  [{ distance: 100_000 }, 7],
  [{ distance: 100_000, cable: true }, 12],
  [{ distance: 100_000, boost: "signalScream" }, 12],
])("with %o, 12 dice are %i", (options, pool) => {
  const rachel = decker({ icons: [deck(7, 6, { rating: 6 })] });
  expect(poolOn(act(rachel, "dataSpike", { targets: [citizen()], ...options }))).toBe(pool);
});

test("a commlink takes no illegal action, and a deck none that is linked to an attribute at 0", () => {
  const targets = [citizen()];
  expect(act(citizen({ cracking: 3 }), "dataSpike", { targets }).refusals).toEqual(["Cannot.noDeck"]);
  expect(act(decker({ icons: [deck(0, 6)] }), "dataSpike", { targets }).refusals).toEqual(["Cannot.unlinked"]);
});
