import { dice } from "../support/fight.ts";
import { button, card, closeWindows, dialog } from "../support/gestures.ts";
import { fillIn, itemRow, openScreen, submit, valueOf } from "../support/life.ts";
import { hides, holds, shows } from "./checks.ts";
import { type Chapter, exactly, press, rollDialog, sheetOf } from "./table.ts";

export const MEET: Chapter = {
  async "8. One request asks all four for Perception, and one card has the answers"({ gm, sam, mage, dex, rig }) {
    const screen = await openScreen(gm);
    await fillIn(gm, { Threshold: "2" }, screen);
    await exactly(screen, "Ask").click();
    // All but Sam are untrained, and roll Intuition − 1.
    await press(card(sam, "Perception"), "Roll for Sam", dice(3, 5));
    await press(card(mage, "Perception"), "Roll for Mage", dice(1, 2));
    await press(card(dex, "Perception"), "Roll for Dex", dice(2, 5));
    await press(card(rig, "Perception"), "Roll for Rig", dice(0, 3));
    await shows(card(sam), /Dex succeeds, 0 net hits.?Mage fails.?Rig fails.?Sam succeeds, 1 net hit/);
  },

  async "9. The mage haggles with a teammate's help, and the GM grants Edge in one click"({ gm, sam, mage }) {
    await button(await sheetOf(mage, "Mage", "rolls"), "Negotiate").click();
    await dialog(mage).getByText("More options").click();
    await fillIn(mage, { Target: "Johnson", Sam: true });
    await submit(mage, "Roll");
    await press(card(sam, "Negotiate"), "Roll for Sam", dice(2, 7));
    // Influence 4, Charisma 5, and the 2 hits of help.
    await press(card(mage), "Roll for Mage", dice(4, 11));
    await press(card(gm), "Roll for Johnson", dice(2, 6));
    await shows(card(mage), "Beats Johnson, 2 net hits");
    await button(gm.locator("#sr6-screen"), "Grant Edge to Mage").click();
    await holds(() => valueOf(mage, "Mage", "edge.value"), 5);
  },

  async "10. A rating 3 fake SIN meets a scanner, and only the GM sees the result"({ gm, sam }) {
    await closeWindows(gm);
    const [seen, own] = [await sheetOf(gm, "Sam", "life"), await sheetOf(sam, "Sam", "life")];
    await button(seen, /^Scan Ada Vance/).click();
    await rollDialog(gm, dice(4, 6));
    await shows(card(gm), "Ada Vance is exposed as a fake");
    await shows(itemRow(seen, "Ada Vance"), "Burned");
    await holds(() => sam.evaluate(() => game.actors.getName("Sam").itemTypes.sin[0].system.burned), true);
    await shows(own, "Ada Vance");
    await hides(sam.locator("body"), /exposed|burned/i);
    await closeWindows(gm);
  },
};
