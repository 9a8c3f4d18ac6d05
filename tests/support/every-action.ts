// Runs actions to their end, whatever they are, so that a new one is tested without being listed anywhere.
import type { Page } from "playwright-core";

/** A value for each option that some action cannot do without. */
const SAMPLES = { amount: 10, pool: 6, threshold: 1, test: "skill.perception", points: 1, karma: 1 };

/** Those that are named in the player's words. Where an action lists what it buys, a name is refused. */
const NAMED = ["advance.knowledge", "advance.language"];

/** For the table of a sweep, which has one client and thousands of writes. */
export const NO_DELAY = { delay: 0 };

/** A sweep reads only the markup of its cards and windows. Laying them out would take most of its time. */
export const skipLayout = (page: Page) => page.evaluate(() => void (document.body.style.display = "none"));

/** An action's id, with values for those of its options that need one. */
export const sampled = ({ id, options }, more = {}) => ({
  id,
  options: Object.fromEntries(
    Object.entries({ ...SAMPLES, ...(NAMED.includes(id) && { name: "Sperethiel" }), ...more }).filter(
      ([name]) => options?.[name],
    ),
  ),
});

/**
 * As the GM, has `actor` take each action at `target`, or else at nobody, or at a servant of theirs; answers all
 * that it asks; reads its card; and undoes it. Gives what went wrong, and the ruleset of each card.
 */
export async function runAll(gm: Page, actor: string, target: string, actions) {
  await skipLayout(gm);
  return gm.evaluate(
    async ([actorName, targetName, actions]) => {
      const { act } = game.system.api;
      const [actor, target] = [actorName, targetName].map((name) => game.actors.getName(name));
      const stateOf = ({ system, effects, items }) =>
        JSON.stringify([
          ...[system.monitors, system.reserves, system.edge.value, system.nuyen, effects.size],
          ...[system.drive, system.riding, system.karma, system.karmaSpent, system.attributes, system.skills],
          { ...system.matrix, links: system.matrix.links.map((link) => JSON.stringify(link)).sort() },
          items.map(({ system: { matrix, crashed } }) => JSON.stringify([matrix, crashed])).sort(),
        ]);
      const world = () => [stateOf(actor), stateOf(target), game.actors.size].join();
      const servants = game.actors.filter(({ system }) => system.summoner === actor.uuid);
      const faults = [];
      const rulesets = new Set();
      for (const { id, options } of actions) {
        const before = world();
        const take = (targets) => act(id.startsWith("table.") ? null : actor, id, { ...options, targets, waive: true });
        try {
          const message = await [[], ...servants.map((servant) => [servant])].reduce(
            (tried, targets) => tried.catch((error) => (error.reasons ? take(targets) : Promise.reject(error))),
            take([target]),
          );
          await message.resolve();
          const { ruleset, waitingFor } = message.exchange;
          rulesets.add(ruleset);
          if (waitingFor.length > 0) faults.push(`${id} still waits`);
          const { textContent } = await message.renderHTML();
          if (/\bNaN\b|\bundefined\b|SR6\.|\[object|\{\w+\}/.test(textContent)) faults.push(`${id}: ${textContent}`);
          await message.undo();
          if (world() !== before) faults.push(`${id} was not undone: ${before} became ${world()}`);
          await message.delete();
        } catch (error) {
          faults.push(`${id}: ${error.message}`);
        }
      }
      return { faults, rulesets: [...rulesets] };
    },
    [actor, target, actions],
  );
}
