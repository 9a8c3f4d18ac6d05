// Checks real exports against the values in their folder's expected.json. SAMPLES names that folder.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { camelCase, mapKeys, mapValues, pick, pickBy } from "es-toolkit";
import { expect, test } from "vitest";
import { useTable } from "../support/suite.ts";
import { exceptLostArt } from "../support/table.ts";

const read = (file: string) => readFileSync(join(process.env.SAMPLES, file), "utf8");
const EXPECTED = JSON.parse(read("expected.json"));

const FIELDS = { pistols_heavy: "heavyPistols" };
const fieldOf = (id: string) => FIELDS[id] ?? camelCase(id);

/** The counts of a file's entries that stay one item each. */
const COUNTED = {
  ...{ spells: "spell", rituals: "ritual", adeptPowers: "adeptPower", complexForms: "complexForm" },
  ...{ metamagics: "metamagic", contacts: "contact", sins: "sin", lifestyles: "lifestyle", licenses: "license" },
  ...{ knowledge: "knowledge", languages: "language", qualities: "quality" },
};

const table = useTable(14);

function imported(page, text: string) {
  return page.evaluate(async (text) => {
    const [actor, ...vehicles] = (await game.system.api.importActors(text, { fresh: true })).actors;
    const { system } = actor;
    const withAddOns = (item) => [
      item,
      ...(item.system.installedAddOns ?? []).flatMap((one) => withAddOns(one.system.parent)),
    ];
    const all = actor.items.contents.flatMap(withAddOns).filter(({ name }) => name !== "As imported");
    const nans = [];
    for (const one of [actor, ...vehicles].flatMap((each) => [each, ...each.items]))
      JSON.stringify({ ...one.system }, (key, value) => (Number.isNaN(value) && nans.push(key), value));
    const { actorLink, disposition, sight } = actor.prototypeToken;
    // An entry for several alike becomes an actor for each.
    const models = new Set(vehicles.map(({ name }) => name.replace(/ \d$/, "")));
    const weapons = actor.items.contents.filter(({ type }) => type === "weapon");
    return {
      ...{ name: actor.name, nans, token: [actorLink, disposition, sight.enabled], vehicles: models.size },
      system: JSON.parse(JSON.stringify({ ...system, modifiers: null })),
      items: all.map(({ name, type }) => ({ name, type })),
      weapons: weapons.map(({ name, system: { damage, attackRatings, modes, ammo } }) => ({
        ...{ name, dv: damage.value, damageType: damage.type, attackRatings: Object.values(attackRatings) },
        ...{ modes: [...modes], capacity: ammo.max || null },
      })),
    };
  }, text);
}

function compare(file: string, got, wanted) {
  const check = (what: string, value, expected) =>
    expected === null || expected === undefined || expect.soft(value, `${file}: ${what}`).toEqual(expected);
  const { system } = got;
  const { attributes, skills, monitors } = system;
  const natural = pickBy(wanted.attributes, (rating) => rating !== null);
  const ofType = (type: string) => got.items.filter((item) => item.type === type);
  const trained = pickBy(skills, ({ rank }) => rank > 0);
  const fields = mapValues(trained, (skill) => [...skill.specializations, skill.expertise].filter(Boolean).sort());
  const ratings = (key: string) => mapValues(pick(attributes, Object.keys(natural)), (rating) => rating[key]);
  const byOurIds = (record) => mapKeys(record, (_, id) => camelCase(id));

  check("NaN", got.nans, []);
  check("name", got.name.toLowerCase(), wanted.name.toLowerCase());
  check("metatype", system.metatype.toLowerCase(), wanted.metatype?.toLowerCase());
  check("attributes", ratings("base"), natural);
  check("augmented", ratings("value"), wanted.augmented && { ...natural, ...wanted.augmented });
  check(
    "skills",
    mapValues(trained, ({ rank }) => rank),
    byOurIds(wanted.skills),
  );
  check(
    "specializations",
    pickBy(fields, (list) => list.length > 0),
    mapValues(byOurIds(wanted.specializations), (list) => list.map(fieldOf).sort()),
  );
  for (const [skill, field] of Object.entries(wanted.expertise ?? {}))
    check("expertise", skills[camelCase(skill)].expertise, fieldOf(field));
  check("nuyen", system.nuyen, wanted.nuyen);
  check("Karma", system.karma, wanted.karmaFree);
  check("civil name", system.biography.includes(wanted.realName), wanted.realName && true);
  check("Essence", system.essence.total, wanted.essence);
  check("Professional Rating", system.professionalRating, wanted.professionalRating);
  check("initiative", system.initiative.base.total, wanted.initiativeRank);
  check("initiative dice", system.initiative.dice.total, wanted.initiativeDice);
  check("Defense Rating", system.defenseRating.total, wanted.defenseRating);
  check("Physical boxes", monitors.physical.max, wanted.physicalBoxes);
  check("Stun boxes", monitors.stun.max, wanted.stunBoxes);
  check("monitors", [monitors.physical.max, monitors.stun.max].filter(Boolean), wanted.conditionMonitor);
  check("weapons", got.weapons, wanted.weapons);
  check(
    "spells",
    ofType("spell").map(({ name }) => name),
    wanted.spells,
  );
  check("token", got.token, file.startsWith("statblocks/") ? [false, -1, false] : [true, 1, true]);
  for (const [count, type] of Object.entries(COUNTED)) check(count, ofType(type).length, wanted.counts[count]);
  check("number of weapons", got.weapons.length, wanted.counts.weapons);
  check("vehicles", got.vehicles, wanted.counts.vehiclesAndDrones);
}

test("every sample has its expected values", async () => {
  const gm = await table.join("Gamemaster");
  expect(Object.keys(EXPECTED).length).toBeGreaterThan(0);
  for (const [file, wanted] of Object.entries(EXPECTED)) compare(file, await imported(gm, read(file)), wanted);
  // The eden actor's art is in that system's folder.
  expect(exceptLostArt(table.takeErrors())).toEqual([]);
});

test("the two exports of the technomancer agree", async () => {
  const gm = await table.join("Gamemaster");
  const [one, other] = [
    await imported(gm, read("commlink-foundry-technomancer.json")),
    await imported(gm, read("commlink-plain-technomancer.json")),
  ].map(({ name, system, items }) => ({
    ...{ name, ...pick(system, ["talent", "metatype", "nuyen", "submersion"]) },
    attributes: mapValues(system.attributes, ({ base, value }) => [base, value]),
    skills: mapValues(system.skills, ({ value, specializations }) => [value, specializations]),
    figures: [system.monitors.physical.max, system.monitors.stun.max, system.essence.total, system.defenseRating.total],
    gifts: items.filter(({ type }) => ["complexForm", "echo", "quality", "weapon"].includes(type)).length,
  }));
  expect(one).toEqual(other);
});

test("importing any sample again changes nothing", async () => {
  const gm = await table.join("Gamemaster");
  for (const file of Object.keys(EXPECTED)) {
    const [first, second] = await gm.evaluate(async (text) => {
      const { actors } = await game.system.api.importActors(text, { fresh: true });
      const stored = (all) => all.map((actor) => actor.toObject());
      const before = stored(actors);
      return [before, stored((await game.system.api.importActors(text, { into: actors[0] })).actors)];
    }, read(file));
    expect.soft(second, file).toEqual(first);
  }
  expect(exceptLostArt(table.takeErrors())).toEqual([]);
});
