import { describe, expect, test } from "vitest";
import { declareCard as declare, keys, runner, stock, weapon } from "../../testing";
import { castSpellAction } from "../spells/casting";
import { ritualAction } from "../spells/ritual-casting";
import { allMagicVariants, boxes, drainOf, MAGIC_VARIANT_VALUES, magician, noteData, SPELLS, spirit } from "../testing";

const HOUR = 3600;
const optional = ["fear", "guard"].map((id) => ({ id, name: id, innate: false }));
const spirits = [
  { id: "air", uuid: "airs", name: "Air", optional },
  { id: "watcher", uuid: "watchers", name: "Watcher", optional: [], minion: true },
];

const ritual = (given) =>
  ritualAction({
    ...{ id: "ward", name: "Ward", reminder: "", threshold: 6, hours: 4, keywords: ["anchored"] },
    ...{ carries: "", minion: "", karma: 6, outcome: { rating: "hits", reach: "volume", lasts: "weeks" } },
    ...given,
  });

describe.each(MAGIC_VARIANT_VALUES)("by the %s", (reading) => {
  const act = (who, what, options) =>
    declare(who, what, { readings: allMagicVariants(reading), compendiums: { spirits }, ...options });

  test("Air of Force 4, with 5 hits against 3, owes 2 services for drain 3; undo takes both back", async () => {
    const mage = magician();
    const options = { spirit: "air", force: 4, powers: ["fear"], now: 20 * HOUR };
    const card = await act(mage, "magic.summon", options).rolls(5, "5 6 6 4 3 2 2 1", 0);
    const until = { summary: 30, book: 42 }[reading] * HOUR;
    expect([drainOf(card), boxes(mage)]).toEqual([3, [0, 3]]);
    expect(mage.marks).toEqual([
      { type: "summon", model: "airs", options: ["fear"], data: { force: 4, services: 2, until } },
    ]);
    card.undo();
    expect([mage.marks, boxes(mage)]).toEqual([[], [0, 0]]);
  });

  test.each([
    [{ force: 4 }, []],
    [{ force: 5 }, ["Cannot.force"]],
    [{ force: 4, powers: ["fear", "guard"] }, ["Cannot.powers"]],
    [{ force: 2, offering: true }, ["Cannot.reagents"]],
  ])("Magic 5, holding Force 6 and 5, with %o meets %j", (options, refusals) => {
    expect(act(magician({ magicState: { spirits: [6, 5] } }), "magic.summon", options).refusals).toEqual(refusals);
  });

  test.each([
    [5, 0, ["departed"]],
    [4, 1, []],
  ])("banishing 3 services with %i hits against 2 leaves %i", async (hits, left, statuses) => {
    const target = spirit(4, { services: 3 });
    const card = await act(magician(), "magic.banish", { targets: [target] }).rolls(hits, 2);
    expect([card.outcome.targets[0].pool, target.counts.services, target.statuses]).toEqual([8, left, statuses]);
    expect(drainOf(card)).toBe({ summary: 2, book: 4 }[reading]);
  });

  test.each([
    [3, {}, [], 0],
    [7, {}, [1], 2],
    [3, { allergen: true }, [0], 3],
  ])(
    "a gun's modified DV of %i on Force 4, with %o and Body hits of %j, does %i",
    async (damage, options, soak, taken) => {
      const target = spirit(4);
      const card = await act(runner({ firearms: 3 }), weapon({ damage }), { targets: [target], ...options }).rolls(
        1,
        1,
        ...soak,
      );
      expect([card.due, target.counts.physical, card.figure("defenseRating.target0").total]).toEqual([
        [],
        taken,
        options.allergen ? 4 : 8,
      ]);
    },
  );

  test("a Ward by total Magic 10, with 8 hits and 12 drams, has rating 2 over 500 m³ for 2 weeks, and drains all for 15", async () => {
    const drams = stock(12, { tradition: "" });
    const [leader, helper] = [
      magician({ magicState: { lodge: 1, reagents: [drams] } }),
      magician({ tradition: { id: "shamanic" } }),
    ];
    const card = act(leader, ritual(), { helpers: [helper], reagents: 12 });
    expect(card.answer().rating.total).toBe(8);
    await card.rolls(2, 8);
    expect([
      noteData(card, "Sheet.ratingFigure"),
      noteData(card, "Reach.volume"),
      noteData(card, "Magic.lasts").time,
    ]).toEqual([{ rating: 2 }, { value: 500 }, { key: "SR6.Time.week", data: { count: 2 } }]);
    expect([drainOf(card), drainOf(card, "helper0"), drams.counts.quantity]).toEqual([15, 15, 0]);
  });
});

const act = (who, what, options) => declare(who, what, { compendiums: { spirits }, ...options });

describe("a spirit", () => {
  const air = { body: -2, agility: 3, reaction: 4, strength: -3 };
  const figures = ({ character: { attributes, initiative, monitors, essence } }) => [
    ["body", "agility", "reaction", "strength"].map((id) => attributes[id].value),
    [initiative.base.total, initiative.dice.total, monitors.physical.max, essence.total],
  ];

  test("of Air at Force 4 has its figures, and is quicker in astral form", () => {
    expect(figures(spirit(4, { offsets: air }))).toEqual([
      [2, 7, 8, 1],
      [12, 2, 10, 4],
    ]);
    expect(figures(spirit(4, { offsets: air, statuses: ["dematerialized"] }))[1]).toEqual([8, 3, 10, 4]);
    expect(figures(spirit(1, { offsets: air }))[0]).toEqual([1, 4, 5, 1]);
  });

  test("has no immunity to spells, and in astral form cannot be shot", async () => {
    const target = spirit(6);
    await act(magician(), castSpellAction(SPELLS.lightning), { targets: [target] }).rolls(1, 1, 0);
    const targets = [spirit(6, { statuses: ["dematerialized"] })];
    expect([target.counts.physical, act(runner(), weapon(), { targets }).refusals]).toEqual([3, ["Plane.astral"]]);
  });

  test("does not come on a tie, but still drains; reagents give Edge, and another tradition's count half", async () => {
    const drams = stock(9, { tradition: "shamanic" });
    const mage = magician({ points: 1, magicState: { reagents: [drams] } });
    const card = await act(mage, "magic.summon", { force: 4, offering: true }).rolls(2, 2);
    expect([mage.marks, drainOf(card), mage.counts.edge, drams.counts.quantity]).toEqual([[], 2, 2, 1]);
  });

  test("has odds that count no tie: 2 dice against 2 win in 24 cases of 81", () => {
    const { success } = act(magician({ magic: 1, conjuring: 1 }), "magic.summon", { force: 1 })
      .answer()
      .odds();
    expect(success).toBeCloseTo(24 / 81);
  });

  test("under Reserves, Conjuring 4 and 2 points against Force 4 give 1 service and drain 2", async () => {
    const mage = magician({ conjuring: 4 });
    const card = await act(mage, "magic.summon", { force: 4, reserve: 2, ruleset: "reserves" }).roll();
    expect([mage.marks[0].data.services, drainOf(card)]).toEqual([1, 2]);
  });

  test("carries out its last command at no further cost", async () => {
    const mage = magician();
    const servant = spirit(3, { services: 1, summoner: mage.uuid });
    act(mage, "magic.command", { targets: [servant] });
    const card = await act(servant, "skill.perception").roll(1);
    expect([card.refusals, card.report.consequences, servant.counts.services]).toEqual([[], [], 0]);
  });

  test("spends a service on each command, takes passed Edge, and obeys nobody else", () => {
    const mage = magician();
    const targets = [spirit(3, { services: 1, summoner: mage.uuid })];
    act(mage, "edge.pass", { targets, times: 2 });
    expect([mage.counts.edge, targets[0].counts.edge]).toEqual([1, 2]);
    expect([magician(), mage, mage].map((who) => act(who, "magic.command", { targets }).refusals)).toEqual([
      ["Cannot.notTheirs"],
      [],
      ["Cannot.noServices"],
    ]);
    act(mage, "magic.dismiss", { targets });
    expect(targets[0].statuses).toEqual(["departed"]);
  });
});

describe("a ritual", () => {
  const leader = (magicState = {}, given = {}) =>
    magician({ ...given, magicState: { lodge: 1, reagents: [stock(20, { tradition: "" })], ...magicState } });

  test.each([
    [{ lodge: 0 }, {}, {}, ["Cannot.lodge"]],
    [{ reagents: [] }, {}, {}, ["Cannot.reagents"]],
    [{}, {}, { reagents: 5 }, ["Cannot.ritualReagents"]],
    [{}, { carries: "illusion" }, {}, ["Cannot.ritualSpell"]],
    [{}, {}, { permanent: true }, ["Cannot.karma"]],
  ])("is refused, case %#", (magicState, given, options, refusals) => {
    expect(act(leader(magicState), ritual(given), options).refusals).toEqual(refusals);
  });

  test("that fails drains at least 2, whatever the reagents", async () => {
    expect(drainOf(await act(leader(), ritual(), { reagents: 18 }).roll(0))).toBe(2);
  });

  test("that carries a spell offers to cast it, and a permanent one costs its Karma", async () => {
    const mage = leader({ spells: [SPELLS.armor, SPELLS.invisibility] }, { karma: 7 });
    const card = await act(mage, ritual({ carries: "illusion", keywords: [] }), { permanent: true }).roll(6);
    expect([card.report.sequels[0].action, mage.counts.karma]).toEqual(["item.Invisibility", 1]);
  });

  test("makes a watcher for 3 hours a net hit, stronger by each further hour, which cannot be banished", async () => {
    const mage = leader();
    const watcher = ritual({
      threshold: 4,
      hours: 1,
      minion: "watcher",
      outcome: { rating: "", reach: "", lasts: "threeHours" },
    });
    await act(mage, watcher, { hours: 1 }).roll(7);
    expect(mage.marks).toMatchObject([{ model: "watchers", data: { force: 3, until: (2 + 6) * HOUR } }]);
    const banisher = magician({ statuses: ["perceiving"] });
    expect(
      keys(act(banisher, "magic.banish", { targets: [spirit(2, { minion: true })] }).declaration.refusals),
    ).toEqual(["Cannot.minion"]);
  });
});
