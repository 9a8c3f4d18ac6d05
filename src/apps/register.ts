import { actorTypes } from "../rules/character/actor-types";
import { actorDataOf } from "../data/actors/models";
import { preparedActors } from "../data/actors/actor-index";
import { actorAt } from "../foundry/documents";
import { SYSTEM_ID } from "../foundry/system";
import { provideWindows } from "../play/windows";
import { registerBooks } from "./books/books";
import { BROWSER_BUTTON } from "./browser/open";
import { drawCard, redrawCard, redrawCardsOf, redrawLocked } from "./card/card";
import { drawItemCard } from "./card/item-card";
import { askWaiver, confirm } from "./common/confirm";
import { addSidebarButtons } from "./common/sidebar";
import { registerHelpers, registerTemplates } from "./common/templates";
import { askRoll } from "./dialog/roll-dialog";
import { registerRollShortcuts } from "./dialog/start-roll";
import { registerLinks } from "./enrichers/enrichers";
import { redrawScreen, SCREEN_BUTTON } from "./screen/open";
import { registerRuleVariantsMenu } from "./settings/open";
import { CharacterSheet } from "./sheets/actor/character-sheet";
import { NpcSheet } from "./sheets/actor/npc-sheet";
import { describeActor, registerActorSheet } from "./sheets/actor/registry";
import "./sheets/item/core-types";
import { SR6ItemSheet } from "./sheets/item/item-sheet";
import { redrawRelated, redrawSheets, registerSheetRedraws } from "./sheets/redraw";
import { redrawTracker, registerTracker } from "./tracker/tracker";

registerActorSheet("npc", {
  sheet: NpcSheet,
  async context(npc, { isEditing }) {
    const { npcFields } = await import("./sheets/actor/npc-view");
    return { ownFields: isEditing && npcFields(npc) };
  },
});

/** Prepares actors again and redraws windows, after a change to a setting that pools and limits depend on. */
export function refreshActors(): void {
  for (const actor of preparedActors()) if (!actorDataOf(actor)?.isDeferred) actor.reset();
  redrawSheets();
  redrawCardsOf();
  redrawScreen();
  redrawTracker();
}

function redrawFor(actor: SR6Actor): void {
  redrawCardsOf(actor);
  redrawRelated(actor);
  if (actor.inCombat) redrawTracker();
  if (actor.type === "character") redrawScreen();
  if ("summoner" in actor.system) actorAt(actor.system.summoner)?.render();
}

export function registerApps(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "SR6.Sheet.label" };
  for (const [sheet, types] of Map.groupBy(
    actorTypes.keys(),
    (type) => describeActor({ type }).sheet ?? CharacterSheet,
  ))
    DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, sheet, { ...options, types });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, SR6ItemSheet, {
    ...options,
    types: Object.keys(CONFIG.Item.dataModels),
  });

  provideWindows({ askRoll, askWaiver, confirm, drawCard, drawItemCard, redrawCard, redrawLocked, redrawFor });
  registerRuleVariantsMenu();
  registerBooks();
  registerLinks();
  registerHelpers();
  registerTemplates();
  registerRollShortcuts();
  addSidebarButtons(SCREEN_BUTTON, BROWSER_BUTTON);
  registerTracker();
  registerSheetRedraws();
}
