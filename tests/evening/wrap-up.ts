import { dice, tracker } from "../support/fight.ts";
import { button, card, closeWindows, pool, reload, showTab, stateOf } from "../support/gestures.ts";
import { fillIn, itemsOf, openScreen, submit, valueOf } from "../support/life.ts";
import { holds, rolls, shows } from "./checks.ts";
import { aim, type Chapter, each, exactly, press, roll, rollDialog, sheetOf } from "./table.ts";

/** All that is stored of the world's actors and the map. */
const everything = (page) =>
  page.evaluate(() =>
    [canvas.scene, ...game.actors].sort((a, b) => a.id.localeCompare(b.id)).map((one) => one.toObject()),
  );

export const WRAP_UP: Chapter = {
  async "27. Spare Edge and combat statuses go, and first aid, Heal and rest mend the right tracks"(table) {
    const { gm, sam, mage } = table;
    await showTab(gm, "combat");
    await tracker(gm, "End Combat").click();
    await exactly(gm.locator("dialog"), "Yes").click();
    await showTab(gm, "chat");
    await holds(() => stateOf(sam, "Sam"), { physical: 8, stun: 2, edge: 4, statuses: [] });

    // Biotech 3 and Logic 3, less 2 for wounds. A Physical box takes two hits.
    await roll(await sheetOf(sam, "Sam", "gear"), "First Aid Kit", dice(2, 4));
    await holds(() => stateOf(mage, "Sam"), { physical: 7, stun: 2 });
    await aim(mage, "Sam");
    await pool(await sheetOf(mage, "Mage", "magic"), "Heal").click();
    await rollDialog(mage, dice(3, 8));
    await press(card(mage, "Heal"), "Roll for Mage", dice(3, 8));
    await holds(() => stateOf(gm, "Sam"), { physical: 7 - 3, stun: 2 });

    await button(await openScreen(gm), "Rest").click();
    await submit(gm, "Confirm");
    await press(card(sam, "Rest"), "Roll for Sam", dice(2, 7));
    await press(card(mage, "Rest"), "Roll for Mage", [...dice(3, 6), ...dice(2, 6)]);
    await holds(() => each(gm, "monitors.stun.damage"), [0, 0, 0, 0]);
    await holds(() => each(gm, "monitors.physical.damage"), [4, 5, 3, 4]);
  },

  async "28. One dialog awards 6 Karma and 8,000¥ each, Heat is rolled, and rent is charged"({ gm, sam }) {
    const screen = gm.locator("#sr6-screen");
    await button(screen, "Award Karma and nuyen").click();
    await fillIn(gm, { Karma: "6", "Nuyen (¥)": "8,000" });
    await submit(gm, "Confirm");
    await holds(() => each(sam, "karma"), [6, 6, 6, 9 + 6]);
    await button(screen, "Roll Heat").click();
    await fillIn(gm, { "Intense violence (+1)": true, "Murder (+1)": true });
    await rolls(gm, [4, 3], () => submit(gm, "Confirm"));
    await shows(card(sam), "4 + 3 +2 = 9: Heat +1");
    await holds(() => each(sam, "heat"), [1, 1, 1, 1]);
    await button(screen, "Charge rent").click();
    // A low lifestyle is 2,000¥ a month.
    await holds(() => each(sam, "nuyen"), [8000, 8000, 8000, 800 + 8000 - 2000]);
  },

  async "29. A player restocks and buys a skill rank, and next week all is as they left it"(table) {
    const { gm, sam, mage, dex, rig } = table;
    await exactly(await sheetOf(sam, "Sam", "gear"), "Shop").click();
    await sam.getByLabel("Search by name").fill("Armor Vest");
    await exactly(sam.locator("#sr6-browser"), "Buy Armor Vest").click();
    await submit(sam, "Confirm");
    await holds(async () => (await itemsOf(gm, "Sam")).includes("Armor Vest"), true);
    await closeWindows(sam);
    await button(await sheetOf(sam, "Sam", "advancement"), "Raise Athletics to 3: 15 Karma").click();
    await holds(() => valueOf(gm, "Sam", "skills.athletics.rank"), 3);
    await holds(() => Promise.all(["karma", "nuyen"].map((path) => valueOf(gm, "Sam", path))), [0, 6800 - 750]);

    // The rank's receipt is written after the rank.
    const receipts = () => gm.evaluate(() => JSON.stringify(game.actors.getName("Sam").toObject()));
    await holds(async () => (await receipts()).includes('"replaced":2'), true);
    const left = await everything(gm);
    await reload(gm, sam);
    for (const page of [gm, sam, mage, dex, rig]) await holds(() => everything(page), left);
    await shows(card(sam), /Athletics 2 to 3.*−15 Karma/);
  },
};
