import "../styles/main.scss";
import { api } from "./api";
import { drawCard, redrawCard, redrawCardsOf } from "./apps/card/card";
import { askRoll } from "./apps/dialog/roll-dialog";
import { askForReadings, registerReadings } from "./apps/readings";
import { registerRolling } from "./apps/rolling";
import { CharacterSheet } from "./apps/sheets/character-sheet";
import { SR6ItemSheet } from "./apps/sheets/item-sheet";
import { NpcSheet } from "./apps/sheets/npc-sheet";
import { registerHelpers } from "./apps/templates";
import { redrawTracker, registerTracker } from "./apps/tracker";
import { CharacterData } from "./data/character";
import { ArmorData } from "./data/items/armor";
import { AmmoData, ExplosiveData, ToxinData } from "./data/items/munitions";
import { StatusData } from "./data/items/status";
import { GearData, KnowledgeData, LanguageData, QualityData } from "./data/items/simple";
import { WeaponData } from "./data/items/weapon";
import { ExchangeData, ReplyData } from "./data/messages";
import { NpcData } from "./data/npc";
import { SR6Roll } from "./dice/roll";
import { SR6Actor } from "./documents/actor";
import { SR6Combat } from "./documents/combat";
import { SR6Item } from "./documents/item";
import { SR6Message } from "./documents/message";
import { SR6Token } from "./documents/token";
import { publish } from "./foundry/casts";
import { keepEffectsOnItems } from "./foundry/compat";
import { registerSettings } from "./foundry/settings";
import { SYSTEM_ID } from "./foundry/system";
import { followTable } from "./play/hooks";
import { offerStatuses } from "./play/own-statuses";
import { provideWindows } from "./play/windows";
import { SECONDS_A_ROUND } from "./rules/combat/affliction";
import { keysOf } from "./rules/lists";

const ITEM_MODELS = {
  weapon: WeaponData,
  ammo: AmmoData,
  explosive: ExplosiveData,
  toxin: ToxinData,
  status: StatusData,
  armor: ArmorData,
  gear: GearData,
  quality: QualityData,
  knowledge: KnowledgeData,
  language: LanguageData,
};

const BARS = { bar: ["monitors.physical", "monitors.stun", "edge"], value: ["nuyen", "karma"] };

/** After a change to the settings that pools and limits rest on. */
function refreshActors(): void {
  for (const actor of game.actors) actor.reset();
  for (const app of foundry.applications.instances.values()) if (app instanceof CharacterSheet) void app.render();
}

function redrawFor(actor: Actor.Implementation): void {
  redrawCardsOf(actor);
  if (actor.inCombat) redrawTracker();
}

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = SR6Actor;
  CONFIG.Item.documentClass = SR6Item;
  CONFIG.ChatMessage.documentClass = SR6Message;
  CONFIG.Combat.documentClass = SR6Combat;
  CONFIG.Token.documentClass = SR6Token;
  Object.assign(CONFIG.Actor.dataModels, { character: CharacterData, npc: NpcData });
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, { exchange: ExchangeData, reply: ReplyData });
  // The first class stays Foundry's own, so that `/r 2d6` is still a sum.
  CONFIG.Dice.rolls.push(SR6Roll);
  CONFIG.Actor.trackableAttributes = { character: BARS, npc: BARS };
  CONFIG.time.roundTime = SECONDS_A_ROUND;
  CONFIG.statusEffects = [];
  // Foundry would hide the token, but ours is a rating that a Perception test can beat.
  CONFIG.specialStatusEffects.INVISIBLE = "unseen";
  keepEffectsOnItems();

  const { DocumentSheetConfig } = foundry.applications.apps;
  const sheet = { makeDefault: true, label: "SR6.Sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, CharacterSheet, { ...sheet, types: ["character"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, NpcSheet, { ...sheet, types: ["npc"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, SR6ItemSheet, { ...sheet, types: keysOf(ITEM_MODELS) });

  provideWindows({ askRoll, drawCard, redrawCard, redrawFor });
  registerSettings(refreshActors);
  registerReadings();
  registerHelpers();
  registerRolling();
  registerTracker();
  followTable();
  publish(api);
});

// Modules have had their `init` by now, to add statuses of their own.
Hooks.once("i18nInit", offerStatuses);

Hooks.once("ready", () => void askForReadings());

// Whose turn it is to click depends on who is here.
Hooks.on("userConnected", () => redrawCardsOf());
