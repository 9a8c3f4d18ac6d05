import { fighter, select, tracker } from "../support/fight.ts";
import { button, closeWindows, showTab, token } from "../support/gestures.ts";
import { chooseFiles, confirmImport, openImport } from "../support/import.ts";
import { drop, fillIn, itemsOf, openScreen, valueOf } from "../support/life.ts";
import { MARK } from "../support/secrets.ts";
import { DOBERMAN, EXPORTS, GUARDS, HOST, ROTO, STAT_BLOCKS, TEAM, VAN } from "./cast.ts";
import { holds, shows } from "./checks.ts";
import { type Chapter, exactly, place, sheetOf, toggleHidden } from "./table.ts";

const owned = (page) =>
  page.evaluate(
    (mark) =>
      game.actors.contents.flatMap(({ isOwner, name }) => (isOwner && !name.startsWith(mark) ? name : [])).sort(),
    MARK,
  );

async function importRunners(gm) {
  const window = await openImport(gm);
  await chooseFiles(window, EXPORTS);
  await holds(() => window.locator("article").count(), 4);
  await confirmImport(window);
}

export const PREP: Chapter = {
  async "1. Four runners are imported, with the rigger's vehicles, and importing again keeps what was played"(table) {
    const { gm, sam, rig } = table;
    await importRunners(gm);
    await showTab(gm, "actors");
    for (const name of TEAM) {
      await exactly(gm.locator("#actors"), name).click({ button: "right" });
      await gm.getByText("Configure Ownership").click();
      await gm.getByLabel(name.toLowerCase(), { exact: true }).selectOption("Owner");
      await gm.getByRole("button", { name: "Save" }).click();
      await gm.getByRole("button", { name: "Save" }).waitFor({ state: "detached" });
    }
    await holds(() => owned(rig), [DOBERMAN, VAN, ROTO, "Rig"]);

    await exactly(await sheetOf(sam, "Sam"), "Stun 2").click();
    await holds(() => valueOf(gm, "Sam", "monitors.stun.damage"), 2);
    // The file picker and the text editor are Foundry's own.
    const played = { img: "icons/svg/cowled.svg", system: { biography: "<p>Owes Hen.</p>", edge: { value: 1 } } };
    await gm.evaluate(async (played) => void (await game.actors.getName("Sam").update(played)), played);
    await importRunners(gm);
    const stored = () => sam.evaluate(() => game.actors.getName("Sam").toObject());
    await holds(stored, { ...played, system: { ...played.system, monitors: { stun: { damage: 2 } } } });
    await holds(() => owned(gm), ["Dex", DOBERMAN, VAN, "Johnson", ROTO, "Mage", "Rig", "Sam"]);
  },

  async "2. A guard and a lieutenant are pasted, and five guards are dropped, hidden and grouped"({ gm, sam }) {
    const window = await openImport(gm);
    await window.getByRole("textbox").fill(STAT_BLOCKS);
    await confirmImport(window);
    await holds(() => valueOf(gm, "Captain", "kind"), "lieutenant");
    await closeWindows(gm);

    // The first guard is 12 m from Sam, and the others stand 2 m apart behind him.
    for (const index of GUARDS.keys()) await place(gm, "Guard", 17 + 2 * index, 14);
    await place(gm, "Captain", 5, 30);
    await select(gm, "Captain", ...GUARDS);
    await toggleHidden(gm, "Captain");
    await token(gm, "Captain").click({ modifiers: ["Shift"] });
    await showTab(gm, "combat");
    await tracker(gm, "Group").click();
    await showTab(gm, "chat");

    const guards = () =>
      sam.evaluate(() => {
        const tokens = canvas.scene.tokens.filter(({ name }) => name.startsWith("Guard"));
        return tokens.map(({ hidden, flags, actor: { system } }) => [
          ...[hidden, Boolean(flags.shadowrun6e?.group)],
          ...[system.professionalRating, system.attributes.body.value, system.defenseRating.total],
        ]);
      });
    await holds(guards, Array(5).fill([true, true, 3, 4, 8]));
    await holds(() => fighter(gm, GUARDS[4]), { physical: 0, loaded: 11 });
  },

  async "3. A rating 4 host gets Patrol and Killer IC, a camera and a maglock, and the noise is 2"({ gm, dex }) {
    const screen = await openScreen(gm);
    await fillIn(gm, { "Noise on this map": "2", "Host rating": "4" }, screen);
    await button(screen, "Make a host").click();
    const sheet = gm.locator(".sr6-character");
    await shows(sheet, "Patrol IC Killer IC");
    await holds(() => valueOf(gm, HOST, "persona.attributes.firewall.total"), 7);
    for (const key of ["gear.camera", "gear.maglock"]) await drop(sheet.locator(".window-content"), key);
    await holds(() => itemsOf(gm, HOST), ["Camera", "Maglock"]);
    await button(gm.locator(".sr6-character").last(), "Reveal").click();
    await shows(await sheetOf(dex, "Dex", "matrix"), HOST);
    await closeWindows(gm);
  },
};
