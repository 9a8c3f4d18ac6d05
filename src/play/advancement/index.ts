import { readItems, registerCompendiumList } from "../actions/compendium-lookup";

registerCompendiumList("formulae", async () => {
  const lists = (["spell", "ritual", "complexForm"] as const).map((type) => readItems(type, () => ({ type })));
  return (await Promise.all(lists)).flat();
});
