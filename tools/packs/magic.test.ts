import { describe, expect, test } from "vitest";
import { METAMAGICS } from "../../src/rules/character/awakening.ts";
import { FOCUS_KINDS } from "../../src/rules/magic/magic-state.ts";
import { manifest } from "../manifest.ts";
import { copyActor, copyItem } from "./entries.ts";
import type { PackItem } from "./pack.ts";
import { readPacks } from "./read.ts";

const packs = await readPacks();
const system = (reference: string) => copyItem(reference, packs).system;
const modifiers = (reference: string) => Object.values(system(reference).modifiers);
const isOptional = (item: PackItem) => "optional" in item.system && item.system.optional;

describe("items", () => {
  test.each([
    [
      "spells.fireball",
      {
        ...{ category: "combat", mana: false, range: "area", duration: "instant", drain: 6, statuses: [] },
        damage: { type: "physical", element: "fire", direct: false },
        resistedBy: { first: "reaction", second: "willpower" },
      },
    ],
    ["spells.manabolt", { mana: true, drain: 4, damage: { direct: true }, resistedBy: { second: "intuition" } }],
    ["spells.coolingHeal", { drain: 5, threshold: "essence", heals: "boxes", cancels: "burning" }],
    ["spells.stabilize", { threshold: "overflow", heals: "overflow" }],
    ["spells.decreaseAttribute", { chooses: "attribute", drainPerHit: true, resistedBy: { second: "choice" } }],
    ["spells.invisibility", { duration: "sustained", statuses: [{ id: "invisible", level: "hits" }] }],
    ["spells.shapeStone", { objects: true, measure: { unit: "cubicMetres", perHit: 1 } }],
    [
      "rituals.ward",
      { threshold: 6, hours: 4, karma: 6, outcome: { rating: "hits", reach: "volume", lasts: "weeks" } },
    ],
    ["rituals.curse", { threshold: 5, hours: 3, keywords: ["materialLink", "spell"], carries: "illusion" }],
    ["rituals.watcher", { threshold: 4, hours: 1, minion: "watcher" }],
    ["adeptPowers.improvedReflexes", { cost: 1, rating: 1, maxRating: 4 }],
    ["adeptPowers.attributeBoost", { cost: 0.25, activation: "major", boost: "rolled", chooses: "physical" }],
    ["critterPowers.search", { roll: { first: "magic", second: "intuition", threshold: 5, interval: "tenMinutes" } }],
    ["critterPowers.elementalAttack", { attack: { damage: { times: 1 }, ratings: { far: { times: 2, plus: -10 } } } }],
    ["critterPowers.essenceDrain", { mana: false, living: true }],
    ["critterPowers.paralyzingTouch", { mana: false, living: true }],
    ["foci.powerFocus", { kind: "power", karma: 6, price: 18000, availability: 4 }],
    ["metamagics.powerPoint", { adeptsOnly: true, repeats: true }],
    ["mentors.coyote", { roll: { first: "willpower", second: "charisma", threshold: 3 } }],
    ["gear.reagents", { use: "reagents", chooses: "tradition", price: 50 }],
    ["gear.magicalLodgeMaterials", { use: "lodge", rating: 1 }],
  ])("%s", (reference, figures) => {
    expect(system(reference)).toMatchObject(figures);
  });

  test("improved reflexes do not add to wired ones", () => {
    const [wired] = modifiers("augmentations.wiredReflexes");
    expect(modifiers("adeptPowers.improvedReflexes")[0]).toEqual(wired);
  });

  test("Bear's gifts are one for all, one for magicians and one for adepts", () => {
    expect(modifiers("mentors.bear")).toMatchObject([
      { target: "boostDiscount", on: "test.damageResistance", needs: "" },
      { target: "boostDiscount", on: "spell.health", needs: "magician" },
      { target: "healingHits", value: 1, needs: "adept" },
    ]);
  });

  test.each(METAMAGICS)("the metamagic %s switches itself on", (key) => {
    expect(modifiers(`metamagics.${key}`)).toMatchObject([{ target: key, value: 1 }]);
  });

  test.each(FOCUS_KINDS)("there is a formula for %s foci", (kind) => {
    expect(system(`gear.${kind}FocusFormula`)).toMatchObject({ use: "focusFormula", choice: kind, rating: 1 });
  });
});

describe("spirits", () => {
  test.each([
    ["air", [-2, 3, 4, -3], 8],
    ["beasts", [2, 1, 0, 2], 7],
    ["earth", [4, -2, -1, 4], 5],
    ["fire", [1, 2, 3, -2], 4],
    ["kin", [1, 0, 2, -2], 4],
    ["water", [0, 1, 2, 0], 6],
  ])("%s has its offsets and optional powers, each with an id of its own", (key, offsets, optional) => {
    const [body, agility, reaction, strength] = offsets;
    const spirit = copyActor(`spirits.${key}`, packs);
    expect(spirit).toMatchObject({
      type: "spirit",
      system: { key, force: 3, offsets: { body, agility, reaction, strength }, skills: { astral: { rank: 1 } } },
      prototypeToken: { actorLink: false, disposition: 1 },
    });
    expect(spirit.items.filter(isOptional)).toHaveLength(optional);
    expect(new Set(spirit.items.map(({ _id }) => _id)).size).toBe(spirit.items.length);
  });

  test("water engulfs for Magic + 2 Stun, and soaks", () => {
    const engulf = copyActor("spirits.water", packs).items.find(({ name }) => name === "Engulf (Water)");
    expect(engulf?.system).toMatchObject({
      attack: { damage: { times: 1, plus: 2, type: "stun" }, ratings: { close: { times: 2, plus: 1 } } },
      statuses: [{ id: "immobilized" }, { id: "engulfed", level: "damage" }, { id: "fatigued" }, { id: "wet" }],
    });
  });

  test("a watcher is a minion of Force 2 with one power", () => {
    expect(copyActor("spirits.watcher", packs)).toMatchObject({
      system: { force: 2, minion: true },
      items: [{ name: "Astral Form" }],
    });
  });
});

describe("critters", () => {
  test("a hell hound has its listed figures and bite, and its Natural Weapon adds no second attack", () => {
    const hound = copyActor("critters.hellHound", packs);
    const own = (name: string) => hound.items.find((item) => item.name === name)?.system;
    expect(hound.system).toMatchObject({
      ...{ kind: "critter", talent: "mundane", twoMonitors: false, attributes: { magic: { base: 5 } } },
      printed: { defenseRating: 10, initiative: 9, initiativeDice: 2, physical: 11 },
    });
    expect(own("Bite")).toMatchObject({ damage: { value: 3 }, attackRatings: { close: 9 }, ratingAttribute: "" });
    expect(own("Natural Weapon")).toMatchObject({ attack: { kind: "" } });
    expect(own("Immunity (Fire)")).toMatchObject({ chooses: "harm", choice: "fire" });
  });

  test("a dragon is a magician with two monitors", () => {
    expect(copyActor("critters.westernDragon", packs).system).toMatchObject({
      talent: "magician",
      twoMonitors: true,
      printed: { physical: 19, stun: 12, essence: 10, astralDefense: 18 },
    });
  });
});

test.each(["spirits", "foci", "metamagics"])("players can read %s, which their clients look up", (name) => {
  expect(manifest.packs.find((pack) => pack.name === name)?.ownership.PLAYER).toBe("OBSERVER");
});
