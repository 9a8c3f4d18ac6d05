// The translated names, the aliases and the importer's matching, against the real packs.
import { describe, expect, it } from "vitest";
import de from "../../lang/names/de.json" with { type: "json" };
import fr from "../../lang/names/fr.json" with { type: "json" };
import aliases from "../../src/import/aliases.json" with { type: "json" };
import { createMatcher, type MatchQuery } from "../../src/import/match/matching.ts";
import { keyOf } from "./entries.ts";
import { readPacks } from "./read.ts";

const entries = (await readPacks()).flatMap(({ name: pack, items, actors }) =>
  [...items, ...actors].map((entry) => {
    const key = keyOf(entry);
    return { uuid: `${pack}.${key}`, pack: `shadowrun6e.${pack}`, name: entry.name, type: entry.type, key };
  }),
);
const byReference = new Map(entries.map((entry) => [entry.uuid, entry]));
const match = createMatcher(entries);

function rowsOf<Value>(table: Record<string, Record<string, Value>>): [string, Value][] {
  return Object.entries(table).flatMap(([pack, rows]) =>
    Object.entries(rows).map(([key, value]): [string, Value] => [`${pack}.${key}`, value]),
  );
}

describe.each([
  ["English", {}, []],
  ["German", de, []],
  // The French for Hush is the English name of another spell.
  ["French", fr, ["spells.hush"]],
])("the %s names", (_language, table, ambiguous) => {
  const names = new Map(rowsOf<string>(table));
  const shown = entries.map((entry) => ({ ...entry, name: names.get(entry.uuid) ?? entry.name }));

  it("each belong to an entry, and differ from its own", () => {
    expect([...names].filter(([reference, name]) => (byReference.get(reference)?.name ?? name) === name)).toEqual([]);
  });

  it("are distinct within a pack", () => {
    const all = shown.map(({ pack, name }) => `${pack} ${name.toLowerCase()}`);
    expect(all.filter((name, index) => all.indexOf(name) !== index)).toEqual([]);
  });

  it("each find their entry", () => {
    const lost = shown.filter(({ type, name, uuid }) => match({ type, name })?.entry.uuid !== uuid);
    expect(lost.map(({ uuid }) => uuid)).toEqual(ambiguous);
  });
});

it("finds its entry by each alias", () => {
  for (const [row, terms] of rowsOf<string[]>(aliases)) {
    const [reference = "", choice] = row.split(":");
    const type = byReference.get(reference)?.type ?? "";
    const host = reference.endsWith("Autosoft") ? "vehicle" : undefined;
    for (const id of terms) {
      const found = match({ type, name: "", id, host });
      expect([found?.entry.uuid, found?.choice], id).toEqual([reference, choice]);
    }
  }
});

const gear = (name: string, more?: Partial<MatchQuery>): MatchQuery => ({ type: "gear", name, ...more });

it.each<[MatchQuery, string | undefined, object?]>([
  [gear("Wired reflexes 2 (alphaware)"), "augmentations.wiredReflexes", { rating: 2, grade: "alphaware" }],
  [gear("", { id: "wired_reflexes2" }), "augmentations.wiredReflexes", { rating: 2 }],
  [gear("Reﬂexbooster 1 (gebraucht)"), "augmentations.wiredReflexes", { rating: 1, grade: "used" }],
  [gear("Cybereyes, Rating 3", { id: "cybereye" }), "augmentations.cybereyes", { rating: 3 }],
  [gear("2 x stim patch (Rating 3)"), "gear.stimPatch", { rating: 3 }],
  [gear("Power focus (Force 3)"), "foci.powerFocus", { rating: 3 }],
  [gear("Bone lacing, Titanium", { id: "bone_lacing" }), "augmentations.boneLacingTitanium"],
  [gear("", { id: "bone_lacing_aluminium" }), "augmentations.boneLacingAluminum"],
  [gear("Bone lacing"), undefined],
  [gear("Cyberarm (Unterarm, synthetisch)", { id: "cyberarm" }), "augmentations.cyberforearmSynthetic"],
  [gear("Spurs (retractable)", { id: "spurs" }), "augmentations.retractableSpurs"],
  [gear("Ares Alpha"), "weapons.aresAlpha"],
  [gear("Ares Light Fire 75"), "weapons.aresLightFire75"],
  [gear("Neuro-Stun"), undefined],
  [gear("Imaging scope"), "accessories.imagingScope"],
  [gear("Kommlink"), undefined],
  [gear("Commlink (Device Rating 3)"), undefined],
  [gear("Commlink (Erika Elite)"), "devices.erikaElite"],
  [gear("", { id: "commlink", variant: "bodyware" }), "augmentations.commlinkImplant"],
  [gear("Smartlink", { host: "gear" }), "accessories.smartlink"],
  [gear("Smartlink", { host: "augmentation" }), "augmentations.smartlinkImplant"],
  [{ type: "augmentation", name: "Vision nocturne" }, "augmentations.lowLightVisionImplant"],
  [gear("Stealth", { host: "device" }), "programs.stealth"],
  [gear("Stealth", { host: "vehicle" }), "programs.stealthAutosoft"],
  [gear("Stealth 4", { host: "device" }), "programs.stealthAutosoft", { rating: 4 }],
  [gear("Targeting (Ares Light Fire 70)"), "programs.targetingAutosoft", { choice: "Ares Light Fire 70" }],
  [gear("Armor (+4)"), undefined],
  [gear("Armor", { host: "vehicle" }), undefined],
  [gear("", { id: "ammo_heavy_smg" }), "ammunition.heavyPistolRegular"],
  [gear("", { id: "ammo_heavy_smg", variant: "cased", choice: "apds" }), "ammunition.heavyPistolApds"],
  [gear("", { id: "ammo_heavy_smg", choice: "tracer" }), undefined],
  [gear("Rifles (10x) (Explosive (Caseless))", { id: "ammo_rifles" }), "ammunition.rifleExplosive"],
  [gear("Schrotflinte (10x) (Schocker)"), "ammunition.shotgunStickNShock"],
  [gear("Shotgun"), undefined],
  [{ type: "weapon", name: "Stun grenade" }, "explosives.stunGrenade"],
  [{ type: "spell", name: "Armour" }, "spells.armor"],
  [{ type: "spell", name: "Killing Hands" }, undefined],
  [{ type: "echo", name: "Centering" }, "metamagics.centering"],
  [{ type: "quality", name: "Mentor Spirit (Bear)" }, "qualities.mentorSpirit", { choice: "Bear" }],
  [{ type: "mentor", name: "Mentor Spirit (Bear)" }, "mentors.bear"],
  [{ type: "quality", name: "", id: "allergy_seasonal_mild" }, "qualities.allergy", { choice: "seasonal mild" }],
  [{ type: "complexForm", name: "Diffusion (Firewall)" }, "complexForms.diffusion", { choice: "firewall" }],
  [
    { type: "adeptPower", name: "Attribut physique amélioré (Force) 1" },
    "adeptPowers.improvedPhysicalAttribute",
    { rating: 1, choice: "Force" },
  ],
])("matches %j to %s", (sought, reference, said = {}) => {
  expect(match(sought)).toEqual(reference && { entry: byReference.get(reference), ...said });
});
