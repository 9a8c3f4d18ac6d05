// What the scenario puts into someone's world, and takes out again.
import type { Page } from "playwright-core";

/** Actors with these ids and names, as `playFirstShot` wants them. */
export function makeActors(gm: Page, shooter, victim, playerId: string) {
  return gm.evaluate(
    async ([shooter, victim, playerId]) => {
      const ids = ["body", "agility", "reaction", "strength", "willpower", "logic", "intuition", "charisma", "edge"];
      const attributes = Object.fromEntries(ids.map((id) => [id, { base: 3 }]));
      const { OWNER, LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
      for (const [identity, level, pack, key] of [
        [shooter, OWNER, "weapons", "rugerSuperWarhawk"],
        [victim, LIMITED, "armor", "armorVest"],
      ]) {
        const system = { attributes, edge: { value: 3 }, skills: { firearms: { rank: 3 } } };
        const source = { ...identity, type: "character", system, ownership: { [playerId]: level } };
        const actor = await Actor.implementation.create(source, { keepId: true });
        const entries = await game.packs.get(`shadowrun6e.${pack}`).getDocuments();
        const item = game.items.fromCompendium(entries.find((entry) => entry.system.key === key));
        await actor.createEmbeddedDocuments("Item", [item]);
      }
    },
    [shooter, victim, playerId],
  );
}

/** Deletes these actors, the cards that they are on, and the replies to those. */
export function removeActors(gm: Page, ids: string[]) {
  return gm.evaluate(async (ids) => {
    const cards = game.messages
      .filter(({ type, system }) => type === "exchange" && ids.some((id) => JSON.stringify(system).includes(id)))
      .map(({ id }) => id);
    const replies = game.messages.filter(({ type, system }) => type === "reply" && cards.includes(system.root));
    for (const id of [...replies.map(({ id }) => id), ...cards]) await game.messages.get(id)?.delete();
    for (const id of ids) await game.actors.get(id)?.delete();
  }, ids);
}
