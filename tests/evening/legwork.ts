import { dice } from "../support/fight.ts";
import { button, card, closeWindows, dialog, pool, showTab } from "../support/gestures.ts";
import { fillIn, openScreen, submit, valueOf } from "../support/life.ts";
import { hides, holds, rolls, shows } from "./checks.ts";
import { type Chapter, chat, dragToMap, each, exactly, openToken, roll, rollDialog, sheetOf } from "./table.ts";

export const LEGWORK: Chapter = {
  async "4. The evening starts, and Edge returns to its attribute"({ gm, sam }) {
    await holds(() => valueOf(sam, "Sam", "edge.value"), 1);
    await button(await openScreen(gm), "Start the evening").click();
    await holds(() => each(sam, "edge.value"), [4, 4, 3, 4]);
  },

  async "5. The samurai calls a contact and pays a bribe of 200¥, which is logged"({ gm, sam }) {
    // Influence 3, Charisma 4 and Loyalty 2; then twice the Connection of 4.
    await roll(await sheetOf(sam, "Sam", "life"), "Mother Hen", [...dice(3, 9), ...dice(5, 8)]);
    await shows(card(sam), "Mother Hen shares level 3, professional gossipFor 200¥: level 5, insider detail");
    await button(card(sam), "Pay 200¥").click();
    await fillIn(sam, { Note: "<b>Bribe</b>" });
    await submit(sam, "Confirm");
    await button(sam.locator("#chat"), "Pay 200¥").waitFor({ state: "detached" });
    const gear = await sheetOf(sam, "Sam", "gear");
    await button(gear, "Ledger").click();
    await shows(gear.locator(".ledger"), "To Mother Hen: <b>Bribe</b> −200¥");
    await shows(gm.locator("#sr6-screen tr", { hasText: "Sam" }), "800¥");
  },

  async "6. The decker searches with 10 dice, then 9, then 8, and hits and time are totalled"({ dex }) {
    // Electronics 6 and Intuition 6, less the noise.
    await roll(await sheetOf(dex, "Dex", "matrix"), "Matrix Search", dice(2, 10));
    const search = card(dex, "Matrix Search");
    const goOn = () => search.locator(".sr6-main").click();
    await shows(search, "2 hits in 10 minutes");
    await rolls(dex, dice(1, 9), goOn);
    await shows(search, "3 hits in 20 minutes");
    await rolls(dex, dice(3, 8), goOn);
    await shows(search, "6 hits in 30 minutes");
  },

  async "7. The mage projects and assenses, and the GM rolls for a watcher in secret"({ gm, mage, sam }) {
    const magic = await sheetOf(mage, "Mage", "magic");
    await exactly(magic, "Project").click();
    // In astral space, Logic stands in for Agility.
    await holds(() => valueOf(mage, "Mage", "attributes.agility.value"), 5);
    await pool(magic, "Assense").click();
    await fillIn(mage, { Target: "Rig" });
    await rollDialog(mage, dice(4, 6));
    await shows(card(gm), /Rig: in good health.*not Awakened/);
    await hides(chat(sam), "Awakened");

    await closeWindows(gm);
    await showTab(gm, "compendium");
    await gm.locator('[data-pack="shadowrun6e.spirits"]').click();
    const watcher = gm.locator(".compendium-directory [data-entry-id]", { hasText: "Watcher" });
    await dragToMap(watcher, 22, 1);
    await showTab(gm, "chat");
    await pool(await openToken(gm, "Watcher"), "Assense").click();
    await dialog(gm).getByText("More options").click();
    await fillIn(gm, { Target: "Mage", "Who sees it": "Only the GM" });
    await rollDialog(gm, dice(1, 4));
    await shows(card(gm), "Mage: Awakened");
    await shows(card(mage), "hidden from you");
    await hides(chat(mage), "Mage: Awakened");

    await closeWindows(gm);
    await exactly(magic, "Project").click();
    await holds(() => valueOf(gm, "Mage", "attributes.agility.value"), 3);
  },
};
