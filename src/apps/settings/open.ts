import { isActiveGM } from "../../foundry/documents";
import { SYSTEM_ID } from "../../foundry/system";
import { menuThatOpens } from "../common/settings-menu";

async function openRuleVariants(): Promise<void> {
  const { RuleVariantsWindow } = await import("./rule-variants-window");
  await new RuleVariantsWindow().render({ force: true });
}

export function registerRuleVariantsMenu(): void {
  game.settings.registerMenu(SYSTEM_ID, "readings", {
    name: "SR6.Readings.title",
    label: "SR6.Readings.open",
    hint: "SR6.Readings.hint",
    icon: "fa-solid fa-book",
    type: menuThatOpens(openRuleVariants),
    restricted: true,
  });
}

/** Asks the GM of a new world to choose the rule variants, once. */
export async function askForRuleVariants(): Promise<void> {
  if (!isActiveGM() || game.settings.get(SYSTEM_ID, "readingChosen")) return;
  await openRuleVariants();
  await game.settings.set(SYSTEM_ID, "readingChosen", true);
}
