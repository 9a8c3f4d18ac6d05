import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { derive } from "../character/character";
import { budgetsOf, startingResources } from "./budgets";
import { Draft, draftSystemData } from "./draft";
import { PRIORITIES, PRIORITY_COLUMNS, withPriority } from "./priorities";
import { blockingIssuesOf, validateBuild } from "./validation";

/** `order` gives the priorities of metatype, attributes, skills, magic and resources. */
function build(order, plan = {}, given = [], modifiers = []) {
  const priorities = Object.fromEntries(PRIORITY_COLUMNS.map((column, index) => [column, order[index]]));
  const draft = v.parse(Draft, { priorities, ...plan });
  const picks = given.map((pick, index) => ({
    id: `p${index}`,
    name: "It",
    type: "gear",
    likeness: `${index}`,
    ...pick,
  }));
  const stats = {
    ...draftSystemData(draft, picks),
    monitors: { physical: { damage: 0 }, stun: { damage: 0 } },
    edge: { value: 0 },
  };
  const named = modifiers.map((modifier) => ({ id: "m", label: "It", ...modifier }));
  return { draft, picks, character: { ...stats, ...derive(stats, named) } };
}

const name = ({ text, field }) => [text.key.split(".").at(-1), field].filter(Boolean).join(" ");
const errors = (made) => blockingIssuesOf(made).map(name);
const left = (made, id) => budgetsOf(made)[id].has - budgetsOf(made)[id].spent;
const quality = (karma) => ({ type: "quality", quality: { karma } });
const purchase = (availability, legality, quantity = 1) => ({
  purchase: { price: 0, faults: [], parts: [{ name: "It", availability, legality, quantity }] },
});

const SAMURAI = {
  metatype: "ork",
  attributes: {
    ...{ body: { points: 3, adjustment: 3 }, agility: { points: 5 }, reaction: { points: 4 } },
    ...{ strength: { points: 2, adjustment: 2 }, willpower: { points: 3 }, logic: { points: 1 } },
    ...{ intuition: { points: 4 }, charisma: { points: 2 }, edge: { adjustment: 4 } },
  },
  skills: {
    ...{ firearms: { points: 6, specializations: ["rifles"] }, closeCombat: { points: 4 } },
    ...{ perception: { points: 3 }, stealth: { points: 2 } },
  },
};

describe("priorities", () => {
  test.each([
    ["a human at B", "BACED", "human", "metatype"],
    ["an elf at A", "ABCED", "elf", "metatype"],
    ["two columns at C", "CCAED", "human", "samePriority"],
  ])("refuse %s", (_, order, metatype, fault) => {
    expect(errors(build(order, { metatype }))).toEqual([fault]);
  });

  test("stay five different ones, however they are changed", () => {
    const changes = fc.array(fc.tuple(fc.constantFrom(...PRIORITY_COLUMNS), fc.constantFrom(...PRIORITIES)));
    const stayApart = (list) => {
      const after = list.reduce((now, change) => withPriority(now, ...change), v.parse(Draft, {}).priorities);
      expect(Object.values(after).sort()).toEqual(PRIORITIES);
    };
    fc.assert(fc.property(changes, stayApart), { seed: 10 });
  });

  test("that are lowered keep the choices, and mark them", () => {
    const lowered = build("CBDEA", SAMURAI);
    expect([lowered.character.attributes.agility.value, left(lowered, "attributes")]).toEqual([6, -8]);
    expect(errors(lowered)).toEqual(["overspent"]);
  });
});

describe("the ork samurai", () => {
  const samurai = build("CADEB", SAMURAI);

  test("spends 24, 9 and 16 points, has 275,000¥, and is valid", () => {
    expect(budgetsOf(samurai)).toMatchObject({
      ...{ attributes: { has: 24, spent: 24 }, adjustment: { has: 9, spent: 9 } },
      ...{ skills: { has: 16, spent: 16 }, nuyen: { has: 275_000 } },
    });
    expect(Object.values(samurai.character.attributes).map(({ value }) => value)).toEqual([
      7, 6, 5, 5, 4, 2, 5, 3, 5, 0, 0,
    ]);
    expect(errors(samurai)).toEqual([]);
  });

  test("has 18 contact points, no rating above 3, 2 knowledge picks, and monitors of 13 and 10", () => {
    const { monitors } = samurai.character;
    expect([left(samurai, "contacts"), left(samurai, "knowledge"), monitors.physical.max, monitors.stun.max]).toEqual([
      18, 2, 13, 10,
    ]);
    const contacts = [3, 4].map((connection) => ({ type: "contact", contact: { connection, loyalty: 1 } }));
    expect(errors(build("CADEB", SAMURAI, contacts))).toEqual(["contact p1"]);
  });

  test("pays 3 Karma for a third pick, and has one native language", () => {
    const [lore, native] = [false, true].map((isNative) => ({
      type: "language",
      learning: { picks: +!isNative, isNative },
    }));
    const made = build("CADEB", SAMURAI, [lore, lore, lore, native, native]);
    expect([left(made, "karma"), errors(made)]).toEqual([47, ["native p4"]]);
  });

  test("takes at most 5 Karma and 5,000¥ into play", () => {
    expect(startingResources(samurai)).toEqual({ karma: 5, nuyen: 5000, edge: { value: 5 } });
  });
});

describe("points", () => {
  test("may put only one attribute at its maximum, however it got there", () => {
    const attributes = { agility: { points: 5 }, logic: { points: 4, karma: 1 } };
    expect(errors(build("CABED", { attributes }))).toEqual(["twoAttributes agility", "twoAttributes logic"]);
  });

  test("may put only one skill at 6, or at 7 with Aptitude", () => {
    const skills = (points) => ({ skills: { firearms: { points }, stealth: { points: 6 } } });
    expect(errors(build("CABED", skills(6)))).toEqual(["twoSkills firearms", "twoSkills stealth"]);
    const seven = { skills: { firearms: { points: 7 } } };
    expect(errors(build("CABED", seven))).toEqual(["aboveMaximum firearms"]);
    expect(errors(build("CABED", seven, [], [{ target: "maximum.firearms", value: 1 }]))).toEqual([]);
  });

  test("of adjustment go to an elf's Charisma, but not to a human's Body, even an exceptional one", () => {
    expect(errors(build("CABED", { metatype: "elf", attributes: { charisma: { adjustment: 1 } } }))).toEqual([]);
    const human = build(
      "CABED",
      { attributes: { body: { adjustment: 1 } } },
      [],
      [{ target: "maximum.body", value: 1 }],
    );
    expect(errors(human)).toEqual(["adjustment body"]);
  });

  test("buy no Sorcery for the mundane, and the first exotic weapon is free", () => {
    const made = build("CABED", {
      skills: { sorcery: { points: 1 }, exoticWeapons: { points: 1, specializations: ["whips", "shields"] } },
    });
    expect([errors(made), left(made, "skills")]).toEqual([["talent sorcery"], 21]);
  });
});

describe("magic", () => {
  const gifted = (order, talent, adjustment, more) =>
    build(order, { talent, attributes: { magic: { adjustment } }, ...more });

  test("a magician at B with 3 adjustment points has Magic 6 and 6 spells", () => {
    const made = gifted("CADBE", "magician", 3);
    expect([made.character.attributes.magic.value, left(made, "spells")]).toEqual([6, 6]);
  });

  test("an adept at C with 4 has Magic 6 and 6 power points", () => {
    const made = gifted("EADCB", "adept", 4);
    expect([made.character.attributes.magic.value, left(made, "powers"), left(made, "spells")]).toEqual([6, 6, 0]);
  });

  test("a mystic adept at A who puts 1 into powers has 1 power point and 6 spells", () => {
    const made = gifted("CBDAE", "mysticAdept", 0, { powerPoints: 1 });
    expect([left(made, "powers"), left(made, "spells")]).toEqual([1, 6]);
  });

  test("an aspected magician has one more, but a conjurer no spells, and priority E is mundane", () => {
    expect(
      ["sorcery", "conjuring"].map((aspect) => left(gifted("CBDAE", "aspected", 0, { aspect }), "spells")),
    ).toEqual([10, 0]);
    expect(errors(gifted("CABED", "magician", 0))).toEqual(["mundane talent"]);
  });

  test("a mentor spirit takes its quality, and there is only one", () => {
    const [mentor, paid] = [{ type: "mentor" }, { type: "quality", quality: { karma: 10, allowsMentor: true } }];
    const faults = (...picks) => errors(build("CABDE", { talent: "magician" }, picks));
    expect(faults(mentor, quality(10))).toEqual(["mentor p0"]);
    expect(faults(mentor, paid)).toEqual([]);
    expect(faults(mentor, mentor, paid)).toEqual(["secondMentor p1"]);
  });

  test.each([
    [[5, 5], []],
    [[1, 1, 1], ["foci"]],
    [[5, 6], ["focusForce"]],
  ])("Magic 2 with bonded foci of Force %j has the faults %j", (forces, faults) => {
    const foci = forces.map((force) => ({ type: "focus", bond: { karma: 2 * force, force } }));
    expect(errors(build("DABCE", { talent: "magician" }, foci))).toEqual(faults);
  });

  test("an echo that can be had twice cannot be had three times", () => {
    const echoes = (count) => Array(count).fill({ type: "echo", likeness: "same", most: 2 });
    const faults = (count) => errors(build("CBDAE", { talent: "technomancer" }, echoes(count)));
    expect([faults(2), faults(3)]).toEqual([[], ["tooOften p2"]]);
  });

  test("a living persona takes Resonance in bonus points, each attribute at most half its base", () => {
    const attributes = { charisma: { points: 2 }, logic: { points: 2 } };
    const living = (persona) => build("DABCE", { talent: "technomancer", attributes, persona });
    const sound = living({ attack: 2 });
    expect([sound.character.persona.bonus.attack, errors(sound)]).toEqual([2, []]);
    expect(errors(living({ sleaze: 2 }))).toEqual(["bonus talent"]);
    expect(errors(living({ attack: 2, dataProcessing: 1 }))).toEqual(["bonusTotal talent"]);
  });

  test("Karma bonds a focus and buys a grade, but no spell", () => {
    const spells = Array(3).fill({ type: "spell" });
    const made = build("CABDE", { talent: "magician" }, [
      { type: "metamagic" },
      { type: "focus", bond: { karma: 6, force: 3 } },
      ...spells,
    ]);
    expect([left(made, "karma"), errors(made)]).toEqual([33, ["overspent"]]);
  });
});

describe("Karma", () => {
  test.each([
    [[12, -25], 63],
    [[-25], 70],
    [[12], 38],
  ])("with qualities of %j is %i", (prices, karma) => {
    expect(left(build("CABED", {}, prices.map(quality)), "karma")).toBe(karma);
  });

  test("allows six qualities, each once", () => {
    expect(errors(build("CABED", {}, Array(7).fill(quality(1))))).toEqual(["qualities"]);
    expect(errors(build("CABED", {}, Array(2).fill({ ...quality(1), likeness: "same", most: 1 })))).toEqual([
      "twice p1",
    ]);
  });

  test("buys 2,000¥ a point, or 5,000¥ in debt", () => {
    const cash = (modifiers) => left(build("CABDE", { cash: 10 }, [], modifiers), "nuyen") - 8000;
    expect([cash([]), cash([{ target: "cashRate", value: 3 }])]).toEqual([20_000, 50_000]);
  });

  test("raises an attribute from 4 to 5 for 25", () => {
    expect(left(build("CABED", { attributes: { agility: { points: 3, karma: 1 } } }), "karma")).toBe(25);
  });
});

describe("gear", () => {
  test("warns of implants that do not combine, on the later one", () => {
    const made = build(
      "CADEB",
      SAMURAI,
      [["initiative"], ["skin"], ["initiative"]].map((exclusive) => ({ exclusive })),
    );
    expect(
      validateBuild(made)
        .map(name)
        .filter((one) => one.startsWith("implantsClash")),
    ).toEqual(["implantsClash p2"]);
    expect(errors(made)).toEqual([]);
  });

  test("of Availability 7 is an error if it is illegal, and else a warning", () => {
    const made = build("CABED", {}, [purchase(7, "illegal"), purchase(7, "licensed"), purchase(6, "illegal")]);
    expect(errors(made)).toEqual(["availability p0"]);
    expect(validateBuild(made).map(name)).toContain("availability p1");
  });

  test("cannot be had for nothing at a quantity of 0", () => {
    expect(errors(build("CABED", {}, [purchase(1, "legal", 0)]))).toEqual(["wholeNumber p0"]);
  });

  test("a waiver holds only for the figures that the GM saw", () => {
    const dear = (price) => [{ purchase: { price, parts: [], faults: [] } }];
    const waived = blockingIssuesOf(build("CABDE", {}, dear(9000))).map(({ id }) => id);
    expect([9000, 9001].map((price) => errors(build("CABDE", { waived }, dear(price))))).toEqual([[], ["overspent"]]);
  });
});
