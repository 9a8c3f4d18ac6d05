import { describe, expect, it } from "vitest";
import type { LibraryEntry } from "./library";
import { createMatcher, type MatchQuery } from "./matching";

function entry(pack: string, type: string, key: string, name: string): LibraryEntry {
  return { uuid: `${pack}.${key || name}`, pack, type, key, name };
}

const OURS = [
  entry("shadowrun6e.armor", "armor", "armorJacket", "Armor Jacket"),
  entry("shadowrun6e.weapons", "weapon", "sword", "Espada"),
  entry("shadowrun6e.devices", "device", "sonyEmperor", "Sony Emperor"),
];
const OTHERS = [
  entry("world.loot", "armor", "", "Armor Jacket"),
  entry("world.loot", "gear", "", "Armor Jacket"),
  entry("world.loot", "weapon", "", "Halvard K-40"),
  entry("extras.magic", "spell", "manaWindow", "Fenêtre de mana"),
  entry("extras.magic", "adeptPower", "", "Cosmetic Control"),
];
const match = createMatcher([...OTHERS, ...OURS]);
const uuidOf = (sought: MatchQuery): string | undefined => match(sought)?.entry.uuid;

describe("entries from several packs", () => {
  it("matches a module's or the world's by name or key", () => {
    expect(uuidOf({ type: "gear", name: "HALVARD K40" })).toBe("world.loot.Halvard K-40");
    expect(uuidOf({ type: "spell", name: "", id: "mana_window" })).toBe("extras.magic.manaWindow");
    expect(match({ type: "adeptPower", name: "Cosmetic Control 2" })).toEqual({ entry: OTHERS[4], rating: 2 });
  });

  it("prefers ours in a tie", () => {
    for (const type of ["armor", "gear"]) expect(match({ type, name: "armour jackets" })?.entry).toBe(OURS[0]);
  });

  it("finds one of ours that has been renamed", () => {
    for (const name of ["Espada", "Sword", "Schwert", "epee"])
      expect(match({ type: "weapon", name })?.entry, name).toBe(OURS[1]);
  });

  it("lets the id win, and then takes nothing from the name", () => {
    expect(match({ type: "gear", name: "Armor jacket (R6)", id: "sony_emporer" })).toEqual({ entry: OURS[2] });
    expect(match({ type: "gear", name: "Armor jacket", id: "unheard_of" })).toEqual({ entry: OURS[0] });
  });
});

it.each(["", "()", "constructor", "__proto__", "Sword, monofilament", "Swordfish", "Halvard K-41", "(,".repeat(1e6)])(
  "leaves a name that is no entry's unmatched (%#)",
  (name) => {
    expect(match({ type: "gear", name, id: name, variant: name, choice: name })).toBeUndefined();
  },
);
