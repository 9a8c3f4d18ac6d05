import { readFileSync } from "node:fs";
import { omit } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { manifest } from "../../../tools/manifest.ts";
import { stepsTo } from "../../../tools/packs/corrections.ts";
import { readPacks } from "../../../tools/packs/read.ts";
import { entriesIn, readReleases } from "../../../tools/packs/released.ts";
import { inProject } from "../../../tools/project.ts";
import { DEFAULT_MOVEMENT } from "../../rules/character/character";
import { REMAINDER_ID } from "../build/remainder";
import { imported, models, seated } from "../testing/table";
import { createCorrector } from "./correct";

const CURRENT = entriesIn(await readPacks());
const RELEASES = await readReleases();
const [{ entries: RELEASED }] = RELEASES;

const entry = (key, entries = RELEASED) => structuredClone(entries.find((one) => one.key === key));

/** A copy of a released entry, as a user has left it. */
function copy(key, edit = (_system, _copy) => {}, entries = RELEASED) {
  const { key: own, ...source } = entry(key, entries);
  if (source.items) source.flags = { shadowrun6e: { key: own } };
  edit(source.system, source);
  return source;
}

/** A corrector for releases that each change some entries, by their keys. */
function releasing(...releases) {
  const keys = new Set(releases.flatMap(Object.keys));
  const all = [RELEASED.filter(({ key }) => keys.has(key))];
  for (const changes of releases) {
    all.push(structuredClone(all.at(-1)));
    for (const one of all.at(-1)) changes[one.key]?.(one.system, one);
  }
  const earlier = all.slice(0, -1).map((entries, index) => ({ version: `0.${index + 1}.0`, entries }));
  const correct = createCorrector(stepsTo(all.at(-1), earlier), models);
  return (source) => {
    const summary = { corrected: new Set(), kept: new Set() };
    const after = correct(source, summary);
    expect(correct(after), "a second time").toEqual(after);
    return Object.defineProperties(after, {
      corrected: { value: [...summary.corrected] },
      kept: { value: [...summary.kept] },
    });
  };
}

const runner = (...items) => ({ name: "Kestrel", type: "character", system: {}, items });
const fit = (host, item, id = "fitted") => (host.addOns[id] = { mount: "", builtIn: false, item });
const keysIn = (items) => items.map(({ system }) => system.key);
const addOnsOf = ({ system }) => Object.values(system.addOns).map(({ item }) => item);
const effectsOf = ({ system }) => Object.values(system.modifiers).map(({ target, value }) => `${target} ${value}`);
const set = (figures) => (system) => Object.assign(system, figures);
const BONUS = { target: "defenseRating", value: 1, on: "", situation: "" };

describe("the real compendiums", () => {
  test("are recorded for every earlier release", () => {
    const versions = readFileSync(inProject("CHANGELOG.md"), "utf8").match(/(?<=^## )\d\S+/gm);
    const earlier = versions.filter((version) => version !== manifest.version);
    expect(RELEASES.map(({ version }) => version)).toEqual(expect.arrayContaining(["0.1.0", ...earlier]));
  });

  test("make each unedited copy of a released entry the same as today's, but for its state", () => {
    const correct = createCorrector(stepsTo(CURRENT, RELEASES), models);
    const STATE = ["quantity", "equipped", "active", "choice", "grade", "rating", "force", "level", "edge"];
    const figuresOf = ({ type, system, items }) => {
      const { addOns = {}, ammo, ...rest } = omit(models.complete({ type, system }).system, STATE);
      const parts =
        items?.map((item) => [item._id, item]) ?? Object.entries(addOns).map(([id, { item }]) => [id, item]);
      return { ...rest, ammo: ammo?.max, parts: Object.fromEntries(parts.map(([id, item]) => [id, figuresOf(item)])) };
    };
    const summary = { corrected: new Set(), kept: new Set() };
    for (const { key, ...source } of RELEASED) {
      const current = CURRENT.find(({ _id }) => _id === source._id);
      const corrected = correct({ ...source, flags: { shadowrun6e: { key } } }, summary);
      expect(figuresOf(corrected), key).toEqual(figuresOf(current));
    }
    expect(summary.kept).toEqual(new Set());
    expect(summary.corrected).toContain("Chameleon Suit");
  });
});

describe("a figure", () => {
  test("takes the correction unless it was edited, whatever else was", () => {
    const correct = releasing({ katana: (system) => Object.assign(system, { price: 400 }).damage.value++ });
    const { value } = entry("katana").system.damage;
    const own = copy("katana", (system, item) => (set({ price: 1 })(system), (item.name = "Moonlight")));
    const after = correct(runner(copy("katana"), { ...own, _id: "own" }));
    expect(after.items.map(({ name, system }) => [name, system.price, system.damage.value])).toEqual([
      ["Katana", 400, value + 1],
      ["Moonlight", 1, value + 1],
    ]);
    expect([after.corrected, after.kept]).toEqual([["Katana"], ["Kestrel: Moonlight"]]);
  });

  test("follows several releases, from the value of any of them", () => {
    const correct = releasing({ katana: set({ price: 400 }) }, { katana: set({ price: 450 }) });
    const prices = [entry("katana").system.price, 400, 450, 1];
    expect(prices.map((price) => correct(copy("katana", set({ price }))).system.price)).toEqual([450, 450, 450, 1]);
  });

  test("that is new reaches a copy that has its default, or lacks it", () => {
    const old = structuredClone(RELEASED.filter(({ key }) => key === "katana"));
    delete old[0].system.price;
    const correct = createCorrector(stepsTo(RELEASED, [{ version: "0.1.0", entries: old }]), models);
    const { price } = entry("katana").system;
    const after = [0, undefined, 1].map((held) => correct(copy("katana", set({ price: held }))).system.price);
    expect(after).toEqual([price, price, 1]);
  });

  test("that is state stays, also where it is as the entry had it", () => {
    const correct = releasing({
      aresPredatorVi: (system) =>
        Object.assign(set({ quantity: 2, equipped: false })(system).ammo, { value: 9, max: 9 }),
      wiredReflexes: set({ rating: 2, grade: "alpha" }),
      katana: set({ rating: 1 }),
    });
    const [gun, wires, katana] = correct(
      runner(...["aresPredatorVi", "wiredReflexes", "katana"].map((key) => copy(key))),
    ).items;
    expect(gun.system).toMatchObject({ quantity: 1, equipped: true, ammo: { value: 15, max: 9 } });
    expect(wires).toEqual(copy("wiredReflexes"));
    expect(katana.system.rating).toBe(1);
  });

  test("that was typed does not come to follow the rating", () => {
    const correct = releasing({ katana: set({ rating: 1, perRating: ["price", "availability"] }) });
    expect(correct(copy("katana", set({ price: 1 }))).system.perRating).toEqual(["availability"]);
  });

  test("of a module's entry with the same key stays", () => {
    const correct = releasing({ katana: set({ price: 400 }) });
    const from = (pack) => ({ ...copy("katana"), _stats: { compendiumSource: `Compendium.${pack}.Item.x` } });
    expect(correct(from("blades.swords"))).toEqual(from("blades.swords"));
    expect(correct(from("world.loot")).system.price).toBe(400);
  });
});

describe("a list", () => {
  test("gains and loses its entries beside the user's", () => {
    const correct = releasing({ aresPredatorVi: set({ modes: ["SS", "SA"] }) });
    expect(entry("aresPredatorVi").system.modes).toEqual(["SA", "BF"]);
    expect(correct(copy("aresPredatorVi")).system.modes).toEqual(["SS", "SA"]);
    expect(correct(copy("aresPredatorVi", ({ modes }) => modes.push("FA"))).system.modes).toEqual(["SA", "FA", "SS"]);
  });

  test("keeps an edited row, and does not bring back a deleted one", () => {
    const correct = releasing({
      wiredReflexes: ({ ratingTable }) => ratingTable.forEach(({ values }) => values.push(7)),
    });
    const [price, ...rest] = correct(copy("wiredReflexes")).system.ratingTable;
    const edited = copy("wiredReflexes", ({ ratingTable }) => (ratingTable[0].values = [1]));
    expect(correct(edited).system.ratingTable).toEqual([{ ...price, values: [1] }, ...rest]);
    expect(correct(copy("wiredReflexes", ({ ratingTable }) => ratingTable.shift())).system.ratingTable).toEqual(rest);
  });
});

describe("a modifier", () => {
  const [[id, released]] = Object.entries(entry("flareCompensation").system.modifiers);
  const retargeted = releasing({ flareCompensation: set({ modifiers: { next: { ...released, target: "edge" } } }) });
  const flare = (edit) => copy("flareCompensation", ({ modifiers }) => edit(modifiers));

  test("is corrected, added and removed beside the user's own", () => {
    const own = flare((modifiers) => (modifiers.own = { target: "dice", value: 3 }));
    const after = (modifiers) => effectsOf(releasing({ flareCompensation: set({ modifiers }) })(own));
    expect(after({ [id]: { ...released, value: 2 }, more: BONUS })).toEqual([
      "testEdge 2",
      "dice 3",
      "defenseRating 1",
    ]);
    expect(after({})).toEqual(["dice 3"]);
    expect(effectsOf(retargeted(own))).toEqual(["dice 3", "edge 1"]);
  });

  test("that gets another target keeps its edit, is not doubled, and stays deleted", () => {
    expect(effectsOf(retargeted(flare((modifiers) => (modifiers[id].value = 5))))).toEqual(["edge 5"]);
    expect(effectsOf(retargeted(flare((modifiers) => (modifiers[id].target = "dice"))))).toEqual(["dice 1"]);
    expect(effectsOf(retargeted(flare((modifiers) => Reflect.deleteProperty(modifiers, id))))).toEqual([]);
  });

  test("that the user has added by hand is not added again", () => {
    const correct = releasing({ katana: set({ modifiers: { bonus: BONUS } }) });
    expect(correct(copy("katana", set({ modifiers: { own: BONUS } }))).system.modifiers).toEqual({ own: BONUS });
  });

  test("is not added beside one of the user's own on the same target, and the copy is listed", () => {
    const correct = createCorrector(stepsTo(CURRENT, RELEASES), models);
    for (const [key, target, value] of [
      ["imagingScope", "attackRating", 2],
      ["cyberforearmObvious", "limb.strength", 5],
    ]) {
      const summary = { corrected: new Set(), kept: new Set() };
      const own = copy(key, ({ modifiers }) => (modifiers.own = { target, value, on: "self" }));
      const after = correct(own, summary);
      expect(effectsOf(after).filter((one) => one.startsWith(target))).toEqual([`${target} ${value}`]);
      expect([[...summary.kept], correct(after)]).toEqual([[own.name], after]);
    }
    const mended = retargeted(flare((modifiers) => (modifiers.own = { target: "edge", value: 2 })));
    expect([effectsOf(mended), mended.kept]).toEqual([["edge 2"], [mended.name]]);
  });

  test("does not count twice where an import has made up the file's total", () => {
    const correct = releasing({ katana: set({ modifiers: { bonus: BONUS, more: { target: "dice", value: 2 } } }) });
    const listed = { ...copy("katana"), flags: { shadowrun6e: { imported: true } } };
    const remainder = { _id: REMAINDER_ID, name: "Rest", type: "quality", system: { modifiers: { rest: BONUS } } };
    const after = (type, ...items) =>
      effectsOf(correct({ ...runner(...items), type, flags: { shadowrun6e: { importedAs: "kestrel" } } }).items[0]);
    expect(after("character", listed)).toEqual(["defenseRating 1", "dice 2"]);
    expect(after("character", listed, remainder)).toEqual(["dice 2"]);
    expect(after("npc", listed)).toEqual(["dice 2"]);
    expect(after("npc", copy("katana"))).toEqual(["defenseRating 1", "dice 2"]);
  });

  test("gives a spirit its pace, and lets reflexes add up only where no import has made up their sum", () => {
    const correct = createCorrector(stepsTo(CURRENT, RELEASES), models);
    const after = (source) => correct(source, { corrected: new Set(), kept: new Set() });
    const air = structuredClone(RELEASED.find(({ key, type }) => key === "air" && type === "spirit"));
    expect(after(air).system.move).toMatchObject({ walk: 5, sprint: 10, perHit: 5 });

    const wires = { ...copy("wiredReflexes"), flags: { shadowrun6e: { imported: true } } };
    const rest = { target: "attribute.reaction", value: 2 };
    const remainder = { _id: REMAINDER_ID, name: "Rest", type: "quality", system: { modifiers: { rest } } };
    const combines = (type, ...items) =>
      effectsOf(
        after({ ...runner(wires, ...items), type, flags: { shadowrun6e: { importedAs: "kestrel" } } }).items[0],
      ).includes("combines 1");
    expect([combines("character"), combines("character", remainder), combines("npc")]).toEqual([true, false, false]);
  });

  test("reaches an imported stat block's spell, but does not come with a new built-in", () => {
    const lining = { mount: "", builtIn: true, item: copy("laserSight", set({ modifiers: { bonus: BONUS } })) };
    const correct = releasing({ heal: set({ modifiers: { bonus: BONUS } }), katana: set({ addOns: { lining } }) });
    const items = ["heal", "katana"].map((key) => ({ ...copy(key), flags: { shadowrun6e: { imported: true } } }));
    const npc = { ...runner(...items), type: "npc", flags: { shadowrun6e: { importedAs: "kestrel" } } };
    const [spell, katana] = correct(npc).items;
    expect([spell, ...addOnsOf(katana)].map(effectsOf)).toEqual([["defenseRating 1"], []]);
  });
});

describe("an add-on", () => {
  const builtIn = (key) => ({ mount: "", builtIn: true, item: copy(key, set({ price: 0 })) });

  test("is corrected at any depth, in a draft and in a garage", () => {
    const scope = copy("imagingScope", (system) => fit(system, copy("flareCompensation")));
    const gun = copy("ak97", (system) => fit(system, scope));
    const van = copy("gmcBulldogStepVan", (_, { items }) => items.push(gun));
    const flags = { shadowrun6e: { draft: { name: "Draft", entries: { gun: { source: gun } } }, garage: [van] } };
    const after = releasing({ flareCompensation: set({ price: 123_456 }) })({ ...runner(gun), flags });
    expect(JSON.stringify(after).match(/123456/g)).toHaveLength(3);
  });

  test("that is built in goes by its host's entry, which may have left out what the host counts", () => {
    const sight = set({ modifiers: { bonus: BONUS }, price: 1 });
    const host = RELEASED.find((one) => one.type === "weapon" && keysIn(addOnsOf(one)).includes("laserSight"));
    const correct = releasing({ laserSight: sight, [host.key]: () => {} });
    expect(correct(copy(host.key))).toEqual(copy(host.key));
    expect(addOnsOf(correct(copy("katana", (system) => fit(system, copy("laserSight")))))[0].system.price).toBe(1);
  });

  test("that an entry gains is built in, unless one was bought for it", () => {
    const correct = releasing({ ak97: ({ addOns }) => (addOns.sight = builtIn("laserSight")) });
    expect(correct(copy("ak97")).system.addOns.sight).toEqual(builtIn("laserSight"));
    const bought = copy("ak97", (system) => fit(system, copy("laserSight")));
    expect(correct(bought)).toEqual(bought);
  });

  test("that an entry loses goes, unless it was edited or bought", () => {
    const correct = releasing({ aresPredatorVi: set({ addOns: {} }) });
    const gun = copy("aresPredatorVi", (system, own) => {
      addOnsOf(own)[0].system.reminder = "Mine";
      fit(system, copy("smartgunSystemInternal"));
    });
    expect(addOnsOf(correct(copy("aresPredatorVi")))).toEqual([]);
    expect(addOnsOf(correct(gun))).toEqual([addOnsOf(gun)[0], addOnsOf(gun).at(-1)]);
  });
});

describe("an actor from a compendium", () => {
  test("has its figures and its own items corrected, and keeps its stat block's weapon", () => {
    const grunt = RELEASED.find(({ type, items }) => type === "npc" && keysIn(items).includes("aresPredatorVi"));
    const gunOf = ({ items }) => items.find(({ system }) => system.key === "aresPredatorVi").system;
    const correct = releasing({
      aresPredatorVi: (system) => (system.damage.value = 9),
      [grunt.key]: (system, actor) => (
        (system.attributes.body.base = 9),
        (system.edge.value = 7),
        (gunOf(actor).price = 1)
      ),
    });
    const after = correct(copy(grunt.key));
    expect([after.system.attributes.body.base, after.system.edge]).toEqual([9, grunt.system.edge]);
    expect(gunOf(after)).toEqual({ ...gunOf(grunt), price: 1 });
  });

  test.each([
    ["ghoul", "12/18/+1", "3/6/+1", [3, 6, 1]],
    ["ghoul", "12/18/+1", "10/15/+1", [10, 15, 1]],
    ["ghoul", "sunlight", "garlic", [12, 18, 1]],
    ["air", "5/10/+5", "20/40/+2", [20, 40, 2]],
  ])("moves as its notes say: %s, with %s changed to %s", (key, old, edited, [walk, sprint, perHit]) => {
    const correct = createCorrector(stepsTo(CURRENT, RELEASES), models);
    const after = correct(copy(key, (system) => (system.biography = system.biography.replace(old, edited))));
    expect({ ...DEFAULT_MOVEMENT, ...after.system.move }).toEqual({ walk, sprint, perHit });
    expect(correct(after)).toEqual(after);
  });

  test("that was summoned keeps its Force and its choice of powers, and gains and loses the others", () => {
    const correct = releasing({
      air: (system, spirit) => {
        Object.assign(system, { force: 4 }).offsets.body = 5;
        spirit.items = spirit.items.filter(({ system: { key } }) => key !== "search");
        spirit.items.find(({ system: { key } }) => key === "accident").system.reminder = "Oops";
        spirit.items.push(copy("regeneration"), copy("paralyzingHowl", set({ optional: true })));
      },
    });
    const spirit = copy("air", (system, own) => {
      system.summonable = false;
      own.items = own.items.filter((one) => !one.system.optional).map((one, index) => ({ ...one, _id: `new${index}` }));
    });
    const after = correct(spirit);
    expect(after.system).toMatchObject({ force: spirit.system.force, offsets: { body: 5 } });
    expect(keysIn(after.items)).toEqual([...keysIn(spirit.items).filter((key) => key !== "search"), "regeneration"]);
    expect(after.items.find(({ system }) => system.key === "accident").system.reminder).toBe("Oops");
  });
});

describe("importing a file again", () => {
  const change = (system) => {
    Object.assign(system, { availability: 9, modifiers: { bonus: BONUS } });
    system.addOns.sight = { mount: "", builtIn: true, item: copy("laserSight") };
  };
  const vehicle = set({ body: 20 });
  const correct = releasing({ ak97: change, gmcBulldogStepVan: vehicle, toughness: set({ karma: 20 }) });
  const file = (gun = () => {}, van = () => {}, quality = () => {}) => ({
    actor: {
      ...runner(copy("ak97", gun), copy("toughness", quality)),
      ...{ system: { karma: 5 }, flags: { shadowrun6e: { importedAs: "kestrel" } } },
    },
    vehicles: [copy("gmcBulldogStepVan", van)],
  });
  /** The same file, as the importer makes it of the corrected compendiums. */
  const today = (gun = () => {}, van = () => {}) =>
    file(
      (system) => (change(system), gun(system)),
      (system) => (vehicle(system), van(system)),
      set({ karma: 20 }),
    );
  function table(play = (_gun, _van) => {}) {
    const { actor, vehicles } = seated(file());
    play(actor.items[0].system, vehicles[0].source.system);
    return { actor: correct(actor), vehicles: [{ source: correct(vehicles[0].source) }] };
  }
  const figuresOf = ({ actor, vehicles }) => [actor.items[0].system.availability, vehicles[0].source.system.body];
  const shown = ({ merger }) => [...merger.figures, ...merger.items, ...merger.vehicles[0].merger.figures];

  test("finds nothing changed", () => {
    const after = imported(table(), today());
    expect([shown(after), figuresOf(after), after.actor.system.karmaSpent]).toEqual([[], [9, 20], 0]);
    expect(keysIn(addOnsOf(after.actor.items[0]))).toEqual(keysIn(addOnsOf(today().actor.items[0])));
  });

  test("keeps an edit with no conflict", () => {
    const after = imported(
      table((gun, van) => ((gun.availability = 1), (van.body = 1))),
      today(),
    );
    expect([shown(after), figuresOf(after)]).toEqual([[], [1, 1]]);
  });

  test("does not undo a correction where the file states the old figure, and applies a later change to it", () => {
    const stated = today(
      set({ availability: entry("ak97").system.availability }),
      set({ body: entry("gmcBulldogStepVan").system.body }),
    );
    const after = imported(table(), stated);
    expect([shown(after), figuresOf(after)]).toEqual([[], [9, 20]]);
    expect(figuresOf(imported(after, today(set({ availability: 7 }), set({ body: 7 }))))).toEqual([7, 7]);
  });
});
