import { dice } from "../support/fight.ts";
import { button, card, closeWindows, dialog, pool, stateOf } from "../support/gestures.ts";
import { fillIn, openScreen, valueOf } from "../support/life.ts";
import { accessOf, choose } from "../support/matrix.ts";
import { HOST } from "./cast.ts";
import { hides, holds, rolls, shows } from "./checks.ts";
import { chat, exactly, press, roll, rollDialog, sheetOf, type Chapter } from "./table.ts";

const overwatch = (gm) => valueOf(gm, "Dex", "matrix.overwatch");

export const INFILTRATION: Chapter = {
  async "11. The decker swaps two attributes, goes hot-sim and runs silent, and her initiative follows"({ gm, dex }) {
    const panel = await sheetOf(dex, "Dex", "matrix");
    await button(panel, "Reconfigure").click();
    await fillIn(dex, { Swap: "Attack 7", "Swap with": "Data Processing 6" });
    await dialog(dex).locator("[type=submit]").click();
    await shows(panel.locator(".figures dl"), "ATK 6 SLZ 6 DP 7 FW 5 AR 12 DR 12");
    await button(panel, "Hot-sim VR").click();
    // Intuition 6 and Data Processing 7; 3 dice, and 1 for the cyberjack.
    await holds(() => valueOf(gm, "Dex", "initiative"), { base: { total: 13 }, dice: { total: 4 } });
    await button(panel, "Run Silent").click();
    await holds(() => valueOf(gm, "Dex", "matrix.silent"), true);
  },

  async "12. She forces User access, and the host's 3 hits make Overwatch 3, which climbs by the round"({ gm, dex }) {
    const panel = await sheetOf(dex, "Dex", "matrix");
    await choose(panel, HOST);
    await shows(panel.locator(".sr6-grid"), /Noise 2.*Brute Force 10/);
    await roll(panel, "Brute Force", dice(5, 10));
    await press(card(gm, "Brute Force"), "Roll for", dice(3, 7));
    await holds(() => accessOf(dex, "Dex"), [`${HOST}: user`]);
    await holds(() => overwatch(gm), 3);
    await button(await openScreen(gm), "End a Matrix round").click();
    await holds(() => overwatch(gm), 4);
    await hides(dex.locator("body"), "Overwatch");
  },

  async "13. She loops the camera and opens the lock, and sustained Invisibility costs 2 dice"({ gm, dex, mage }) {
    const panel = await sheetOf(dex, "Dex", "matrix");
    await exactly(panel, "Enter Host").click();
    for (const [icon, action, note, against] of [
      ["Camera", "Edit File", "Looped", 7 + 5],
      ["Maglock", "Control Device", "Open", 7],
    ] as const) {
      await choose(panel, icon);
      await pool(panel, action).click();
      await fillIn(dex, { Note: note });
      // There is no noise inside a host.
      await rollDialog(dex, dice(4, 12));
      await press(card(gm, action), "Roll for", dice(1, against));
      await shows(panel.locator(".networks"), `${icon} ${note}`);
    }
    await hides(chat(mage), /Camera|Maglock/);

    const magic = await sheetOf(mage, "Mage", "magic");
    await roll(magic, "Invisibility", dice(3, 10));
    await press(card(mage, "Invisibility"), "Roll for Mage", dice(3, 8));
    await holds(() => stateOf(gm, "Mage"), { stun: 0, statuses: ["invisible", "sustaining"] });
    await shows(pool(magic, "Fireball"), /^8$/);
  },

  async "14. The team sneaks against one roll, and everyone sees the samurai glitch"({ gm, sam, mage, dex, rig }) {
    const screen = gm.locator("#sr6-screen");
    await fillIn(gm, { Test: "Stealth", Against: "Guard (1)" }, screen);
    await screen.getByLabel("Who rolls").waitFor();
    // Perception 3 and Intuition 3, and 2 for a group of five.
    await rolls(gm, dice(1, 8), () => exactly(screen, "Ask").click());
    await press(card(dex, "Stealth"), "Roll for Dex", dice(2, 2));
    await press(card(rig, "Stealth"), "Roll for Rig", dice(2, 5));
    await press(card(mage, "Stealth"), "Roll for Mage", dice(2, 3));
    await press(card(sam, "Stealth"), "Roll for Sam", [1, 1, 1, 1, 5, 3, 3]);
    for (const page of [gm, sam, mage, dex, rig])
      await shows(card(page).locator(".roll", { hasText: "Sam" }), "Glitch");
    await shows(card(dex), /Dex wins.?Mage wins.?Rig wins.?Sam loses/);
    await closeWindows(gm);
  },
};
