// The import window, and invented runners to bring through it.
import type { Locator, Page } from "playwright-core";
import { gear, genesis } from "../../src/import/testing/genesis.ts";
import { button, showTab } from "./gestures.ts";

/** Agility 4(6), Strength 4, Firearms 6, and a blade whose 12 holds that Strength. */
export const SAMURAI = genesis({
  ...{ bod: [4], agi: [4, 6], str: [4], rea: [4], int: [4] },
  skills: { firearms: { points: 6 }, close_combat: { points: 3 }, athletics: { points: 2 } },
  items: [
    gear("Muscle toner", { genesisID: "muscle_toner", type: "BIOWARE", rating: 2, essence: 0.4 }),
    gear("Armor jacket", { genesisID: "armor_jacket", type: "ARMOR", defense: 4 }),
    gear("Ares Predator VI", {
      ...{ genesisID: "ares_predator_vi", type: "WEAPON_FIREARMS", dmg: 3, attackRating: [10, 10, 8, 0, 0] },
    }),
    gear("Boning Knife", { type: "WEAPON_CLOSE_COMBAT", subtype: "BLADES", dmg: 3, attackRating: [12, 0, 0, 0, 0] }),
  ],
});

export const MAGE = genesis({
  ...{ name: "Sorrel", mag: [5], more: { mortype: "magician", tradition: { genesisID: "hermetic" } } },
  skills: { sorcery: { points: 6, specialization: "spellcasting" }, conjuring: { points: 4 } },
  items: ["Armor", "Heal"].map((name) => ({ name, type: "spell", data: { genesisID: name.toLowerCase() } })),
});

export const GUARDS = `YARD GUARD
(PROFESSIONAL RATING 3)
B A R S W L I C ESS
4 3 3 3 3 2 3 2 6
DR I/ID AC CM MOVE
8 6/1 A1, I2 10 10/15/+1
Skills: Firearms 4, Perception 3
Gear: Armor jacket (+4)
Weapons:
Colt America L36 [Light Pistol, DV 2P, SA, Attack Ratings 8/8/6/—/—, 11(c)]

YARD CAPTAIN
Male ork lieutenant
(PROFESSIONAL RATING 3)
B A R S W L I C ESS
6 4 4(5) 5 4 3 4 3 5
DR I/ID AC CM MOVE
11 9/2 A1, I3 15 10/15/+1
Skills: Athletics 3, Firearms 5
Augmentations: Wired reflexes 1
Gear: Armor jacket (+4)`;

export async function openImport(page: Page) {
  await showTab(page, "actors");
  await button(page.locator("#actors"), /^Import$/).click();
  await showTab(page, "chat");
  return page.locator(".sr6-import");
}

export function chooseFiles(window: Locator, files: Record<string, string | Buffer>) {
  const chosen = Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) }));
  return window.locator("input[type=file]").setInputFiles(chosen);
}

/** Presses Import, and gives the question that it brings up. */
export async function askToImport(window: Locator) {
  await button(window, /^Import$/).click();
  const question = window.page().locator(".application.dialog");
  await question.waitFor();
  return question;
}

export async function confirmImport(window: Locator) {
  await button(window, /^Import$/).click();
  await window.waitFor({ state: "detached" });
}
