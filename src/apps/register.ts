import { preparedActors } from "../data/actors/actor-index";
import { ActorData } from "../data/actors/character";
import { SummonedData } from "../data/actors/summoned";
import { matrixDataOf } from "../data/matrix/icons";
import { actorAt } from "../foundry/documents";
import { SYSTEM_ID } from "../foundry/system";
import { provideWindows } from "../play/windows";
import { registerBooks } from "./books/books";
import { registerBrowser } from "./browser/open";
import { drawCard, redrawCard, redrawCardsOf, redrawLocked } from "./card/card";
import { drawItemCard } from "./card/item-card";
import { askWaiver, confirm } from "./common/confirm";
import { registerHelpers, registerTemplates } from "./common/templates";
import { askRoll } from "./dialog/roll-dialog";
import { registerRollShortcuts } from "./dialog/start-roll";
import { registerLinks } from "./enrichers/enrichers";
import { registerImport } from "./import/open";
import { ConstructSheet } from "./matrix/matrix-actor-sheet";
import { redrawScreen, registerScreen } from "./screen/open";
import { registerRuleVariantsMenu } from "./settings/rule-variants-window";
import { CharacterSheet } from "./sheets/actor/character-sheet";
import { NpcSheet } from "./sheets/actor/npc-sheet";
import { SR6ItemSheet } from "./sheets/item/item-sheet";
import { redrawMatrixPanels, redrawRelatedSheets, redrawSheets, registerSheetRedraws } from "./sheets/redraw";
import { redrawTracker, registerTracker } from "./tracker/tracker";
import { VehicleSheet } from "./vehicles/vehicle-sheet";

/** Prepares actors again and redraws windows, after a change to a setting that pools and limits depend on. */
export function refreshActors(): void {
  for (const actor of preparedActors())
    if (!(actor.system instanceof ActorData && actor.system.isDeferred)) actor.reset();
  redrawSheets();
  redrawCardsOf();
  redrawScreen();
  redrawTracker();
}

function redrawFor(actor: Actor.Implementation): void {
  redrawCardsOf(actor);
  redrawMatrixPanels();
  redrawRelatedSheets(actor);
  if (actor.inCombat) redrawTracker();
  if (actor.type === "character" || matrixDataOf(actor)?.overwatch) redrawScreen();
  const { system }: { system: unknown } = actor;
  if (system instanceof SummonedData) actorAt(system.summoner)?.render();
}

export function registerApps(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const sheet = { makeDefault: true, label: "SR6.Sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, CharacterSheet, { ...sheet, types: ["character"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, NpcSheet, { ...sheet, types: ["npc", "spirit"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, ConstructSheet, { ...sheet, types: ["sprite", "host", "ic"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, VehicleSheet, { ...sheet, types: ["vehicle"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, SR6ItemSheet, {
    ...sheet,
    types: Object.keys(CONFIG.Item.dataModels),
  });

  provideWindows({ askRoll, askWaiver, confirm, drawCard, drawItemCard, redrawCard, redrawLocked, redrawFor });
  registerRuleVariantsMenu();
  registerBooks();
  registerLinks();
  registerHelpers();
  registerTemplates();
  registerRollShortcuts();
  registerScreen();
  registerTracker();
  registerBrowser();
  registerImport();
  registerSheetRedraws();
}
