import { describe, expect, it } from "vitest";
import {
  COMMLINK_TECHNOMANCER,
  GENESIS_MYSTIC,
  GENESIS_SAMURAI,
  PLAIN_RIGGER,
  PLAIN_TECHNOMANCER,
} from "../../testing/programs";
import { readFoundryExport } from "./foundry-export";
import { accessoriesFrom, splitRating } from "./names";
import { readPlainExport } from "./plain-export";

function read(text: string, reviver?: (key: string, value: unknown) => unknown) {
  const json: unknown = JSON.parse(text, reviver);
  const reading = readPlainExport(json) ?? readFoundryExport(json);
  const [parsed] = reading?.actors ?? [];
  if (!parsed) throw new Error("Not read");
  const named = (name: string) => parsed.listings.find((one) => one.name === name);
  const names = (type: string) => parsed.listings.filter((one) => one.type === type).map(({ name }) => name);
  return { ...parsed, format: reading?.format, named, names };
}

describe("a Genesis Foundry export", () => {
  const [samurai, mystic] = [read(GENESIS_SAMURAI), read(GENESIS_MYSTIC)];

  it("gives attributes, skills and totals, with no negative Magic", () => {
    expect(samurai).toMatchObject({
      format: "genesis",
      name: "Kettle",
      talent: "mundane",
      figures: { "edge.value": 3 },
    });
    expect(samurai.attributes).toMatchObject({
      reaction: { natural: 4, augmented: 5 },
      magic: { natural: 0, augmented: 0 },
    });
    expect(samurai.totals).toEqual({ initiativeDice: 2, physical: 12, stun: 10 });
    expect(samurai.figures).not.toHaveProperty("nuyen");
    expect(samurai.skills).toEqual([
      { name: "close_combat", rank: 4 },
      { name: "firearms", rank: 5, specializations: ["shotguns", "pistols_heavy"], expertise: "rifles" },
    ]);
  });

  it("gives a weapon's final figures, and drops the unarmed attack", () => {
    expect(samurai.names("weapon")).toEqual(["Ares Predator VI"]);
    expect(samurai.named("Ares Predator VI")).toMatchObject({
      isFinal: true,
      figures: {
        "damage.value": 3,
        "damage.type": "physical",
        "attackRatings.far": null,
        modes: ["SA", "BF"],
        legality: "licensed",
      },
      parts: [{ name: "Silencer" }, { name: "Flashlight, Low-Light" }, { name: "Gecko grip", figures: { rating: 2 } }],
    });
  });

  it("keeps the armor of an implant only if no compendium gives it", () => {
    expect(samurai.names("armor")).toEqual(["Armor vest", "Chitin"]);
    expect(mystic.names("armor")).toEqual([]);
  });

  it("counts rounds and months, and prices one", () => {
    expect(samurai.named("Heavy Pistol/SMG (10x) (Gel)")?.figures).toEqual({ quantity: 30, price: 1, type: "gel" });
    expect(samurai.named("The Boiler Room")).toMatchObject({
      id: "low",
      sin: "Ada Vance",
      figures: { quantity: 3, price: 2000 },
    });
  });

  it("reads levels, papers and people", () => {
    expect(samurai.named("Built Tough")?.figures).toEqual({ rating: 1, kind: "positive" });
    expect(samurai.named("Or'zet")?.figures).toEqual({ level: "native" });
    expect(samurai.named("Ada Vance")?.figures).toEqual({ rating: 3 });
    expect(mystic.named("Imogen Lark")?.figures).toEqual({ real: true });
    expect(samurai.named("Mr. <Tibbs>")?.description).toBe("<p>Owes &lt;b&gt;me&lt;/b&gt;</p>");
  });

  it("infers a mystic adept, whose metamagics are no echoes", () => {
    expect(mystic).toMatchObject({ talent: "mysticAdept", figures: { initiation: 1, submersion: 0, powerPoints: 2 } });
    expect([mystic.names("metamagic"), mystic.names("echo")]).toEqual([["Masking"], []]);
    expect(mystic.named("Improved Physical Attribute (Agility)")).toMatchObject({
      choice: "Agility",
      figures: { rating: 1 },
    });
    expect(mystic.named("Stunbolt")?.figures).toMatchObject({
      mana: true,
      range: "sight",
      duration: "instant",
      "damage.type": "stun",
    });
  });

  it("keeps a martial art, and reports a type that it does not know", () => {
    expect(mystic.named("Drunken Crane")).toMatchObject({ id: "drunken_crane" });
    expect(mystic.warnings).toContainEqual({ key: "SR6.Import.Warning.notUnderstood", data: { text: "Pet rock" } });
  });
});

describe("Commlink6's two exports", () => {
  const [foundry, plain] = [read(COMMLINK_TECHNOMANCER), read(PLAIN_TECHNOMANCER)];

  it("agree", () => {
    const { name, talent, attributes, skills, figures } = foundry;
    expect(plain).toMatchObject({ format: "plain", name, talent, attributes, skills, figures });
    const [ours, theirs] = [foundry, plain].map(({ listings }) =>
      listings.map((one) => `${one.type} ${one.name}`).sort(),
    );
    expect(ours).toEqual(theirs);
    expect(foundry.named("MCT Gnat")?.figures).toEqual({ ...plain.named("MCT Gnat")?.figures, medium: "air" });
  });

  it("are not believed where they always write the same", () => {
    expect(foundry).toMatchObject({ format: "commlink", totals: { initiativeDice: 1, physical: 9, stun: 11 } });
    expect(foundry.named("Dependents")?.figures).toEqual({ rating: 2 });
    expect(foundry.named("Armor clothing")?.figures).toEqual({ defenseRating: 2 });
  });

  it("keep a renamed item's name, and take programs out of the library", () => {
    expect(foundry.named("Lucky Chip (R2)")).toMatchObject({ id: "diving_gear", type: "gear" });
    expect(foundry.named("Clearsight")).toMatchObject({ type: "program", figures: { rating: 4, active: false } });
  });
});

describe("a plain export", () => {
  const rigger = read(PLAIN_RIGGER);

  it("gives the runner", () => {
    expect(rigger).toMatchObject({ name: "Axle", talent: "mundane", figures: { karma: 4, heat: 1, reputation: -2 } });
    expect(rigger.description).toBe("<p>Odile Marsh</p><p>female, 41, 125 cm, 55 kg</p><p>Hates &lt;rain&gt;</p>");
    expect(rigger.attributes).toMatchObject({ logic: { natural: 4, augmented: 5 }, resonance: { augmented: 0 } });
    expect(rigger.skills).toEqual([{ name: "piloting", rank: 6, expertise: "aircraft" }]);
  });

  it.each([
    [
      "Ares Predator VI",
      { figures: { "ammo.max": 15, modes: ["SA", "BF"], "attackRatings.medium": 8 }, parts: [{ name: "Silencer" }] },
    ],
    ["Oilskin", { figures: { equipped: false, "source.book": "Harbor Guide", "source.page": 12 } }],
    ["Dermal Plating", { type: "augmentation" }],
    ["Rifles (10x) (Explosive (Caseless))", { type: "ammo", figures: { quantity: 40, type: "explosive" } }],
    ["Cerebral booster", { figures: { rating: 1, essence: 0.16, grade: "alphaware" } }],
    ["Datajack", { figures: { essence: 0.1 } }],
    ["Barn Owl", { type: "vehicle", kind: "DRONE_SMALL AIR", parts: [{ type: "program", choice: "FN HAR" }] }],
    [
      "Proteus Poseidon",
      { figures: { kind: "rcc", "matrix.rating": 5 }, parts: [{ name: "Toolbox", type: "program" }] },
    ],
    ["Driver 3", { sin: "Nell Ford", figures: { covers: "Driver", rating: 3 } }],
    ["The Pit", { id: "low", sin: "Nell Ford", figures: { quantity: 2 } }],
    ["Sprocket", { figures: { role: "Mechanic", connection: 2, loyalty: 3 } }],
    ["Salish", { figures: { level: "specialist" } }],
    ["Handbrake Hello", { type: "quality" }],
  ])("gives %s", (name, listing) => {
    expect(rigger.named(name)).toMatchObject(listing);
  });

  it("is refused for the fifth edition", () => {
    expect(() => readPlainExport({ system: "SHADOWRUN5" })).toThrow("fifthEdition");
  });
});

describe.each(Object.entries({ GENESIS_SAMURAI, GENESIS_MYSTIC, COMMLINK_TECHNOMANCER, PLAIN_RIGGER }))(
  "%s",
  (_, text) => {
    it("reads the same with numbers as strings and keys in capitals", () => {
      const damaged = text.replace(/"[\w-]+":/g, (key) => key.toUpperCase());
      const same = read(damaged, (_key, value) => (typeof value === "number" ? String(value) : value));
      expect(JSON.stringify(same)).toBe(JSON.stringify(read(text)));
    });

    it("reads with every list null", () => {
      expect(read(text, (_key, value) => (Array.isArray(value) ? null : value)).listings).toEqual([]);
    });
  },
);

it.each([null, 4, [], {}, { system: "dnd5e" }, { system: { attributes: { body: {} } }, items: [] }])(
  "%j is no export",
  (json) => {
    expect([readPlainExport(json), readFoundryExport(json)]).toEqual([undefined, undefined]);
  },
);

it("splits a list of accessories, but not their names", () => {
  const parts = accessoriesFrom(
    "Cyberarm, obvious, Mapsoft (Bonn, Köln), Anti-theft (Rating 1), x Guide, Ares Light Fire 70",
  );
  expect(parts.map(({ name }) => name)).toEqual([
    "Cyberarm, obvious",
    "Mapsoft (Bonn, Köln)",
    "Anti-theft",
    "x Guide",
    "Ares Light Fire 70",
  ]);
  expect(splitRating("Mapsoft (Sector 7)")).toEqual({ name: "Mapsoft (Sector 7)" });
  expect(() => accessoriesFrom("A, ".repeat(3000))).toThrow("Refusal.crowded");
});
