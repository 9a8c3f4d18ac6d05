import { ItemData } from "../../data/items/common";
import { readItems, registerCompendiumList } from "../actions/compendium-lookup";

registerCompendiumList("formulae", async () => {
  const lists = ["spell", "ritual", "complexForm"].map((type) => readItems(type, ItemData, () => ({ type })));
  return (await Promise.all(lists)).flat();
});
