import "../styles/main.scss";
import { api } from "./api";
import { offerArchive } from "./apps/archive/open";
import { registerBooks } from "./apps/books/books";
import { registerBrowser } from "./apps/browser/open";
import { drawCard, redrawCard, redrawCardsOf, redrawLocked } from "./apps/card/card";
import { drawItemCard } from "./apps/card/item-card";
import { askWaiver, confirm } from "./apps/common/confirm";
import { askRoll } from "./apps/dialog/roll-dialog";
import { registerImport } from "./apps/import/open";
import { registerLinks } from "./apps/enrichers/enrichers";
import { askForRuleVariants, registerRuleVariantsMenu } from "./apps/settings/rule-variants-window";
import { registerRollShortcuts } from "./apps/dialog/start-roll";
import { redrawScreen, registerScreen } from "./apps/screen/open";
import { CharacterSheet } from "./apps/sheets/actor/character-sheet";
import { ConstructSheet } from "./apps/matrix/matrix-actor-sheet";
import { SR6ItemSheet } from "./apps/sheets/item/item-sheet";
import { NpcSheet } from "./apps/sheets/actor/npc-sheet";
import { registerSheetRedraws, redrawRelatedSheets, redrawMatrixPanels, redrawSheets } from "./apps/sheets/redraw";
import { VehicleSheet } from "./apps/vehicles/vehicle-sheet";
import { registerHelpers, registerTemplates } from "./apps/common/templates";
import { redrawTracker, registerTracker } from "./apps/tracker/tracker";
import { preparedActors } from "./data/actors/actor-index";
import { ActorData } from "./data/actors/character";
import { HostData, IcData, SpriteData } from "./data/matrix/matrix-actors";
import { matrixDataOf } from "./data/matrix/icons";
import { ArmorData } from "./data/combat/armor";
import { AugmentationData } from "./data/gear/augmentation";
import { DeviceData } from "./data/matrix/device";
import { FileData } from "./data/matrix/file";
import { FocusData } from "./data/magic/focus";
import { ComplexFormData, EchoData, SpritePowerData } from "./data/matrix/resonance";
import { AccessoryData, GearData } from "./data/gear/gear";
import { AmmoData, ExplosiveData, ToxinData } from "./data/combat/ammo-explosive-toxin";
import { LicenseData, LifestyleData, SinData } from "./data/gear/sin-license-lifestyle";
import { ContactData, FactionData } from "./data/social/contact-faction";
import { AdeptPowerData, CritterPowerData } from "./data/magic/powers";
import { ProgramData } from "./data/matrix/program";
import { KnowledgeData, LanguageData, QualityData } from "./data/items/quality-knowledge-language";
import { PreparationData, RitualData, SpellData } from "./data/magic/spells";
import { StatusData } from "./data/items/status";
import { MentorData, MetamagicData } from "./data/magic/mentor-metamagic";
import { WeaponData } from "./data/combat/weapon";
import { ExchangeData, PostedItemData, ReplyData } from "./data/messages";
import { NpcData } from "./data/actors/npc";
import { SummonedData } from "./data/actors/summoned";
import { SpiritData } from "./data/magic/spirit";
import { VehicleData } from "./data/vehicles/vehicle";
import { SR6Roll } from "./dice/roll";
import { SR6Actor } from "./documents/actor";
import { SR6Combat } from "./documents/combat";
import { SR6Combatant } from "./documents/combatant";
import { SR6Item } from "./documents/item";
import { SR6Message } from "./documents/message";
import { SR6Token } from "./documents/token";
import { publishApi } from "./foundry/casts";
import { hasTokenNameBug, keepEffectsOnItems } from "./foundry/compat";
import { actorAt } from "./foundry/documents";
import { notifyPermanently, tryOrNotify, provideSecretReader } from "./foundry/localize";
import { registerBabeleTranslations } from "./foundry/modules";
import { registerSettings } from "./foundry/settings";
import { registerLowLight } from "./foundry/vision-modes";
import { SYSTEM_ID } from "./foundry/system";
import { registerPlayHooks } from "./play/hooks";
import { registerWaitingVehicleHooks } from "./play/import/waiting-vehicles";
import { registerItemPiles } from "./play/gear/item-piles";
import { discloseSecret } from "./play/secrets/knowledge";
import { onceWorldOpen, openIfMigrated, openWorld } from "./play/migrations/open";
import { registerStatusEffects } from "./play/statuses/register-statuses";
import { provideWindows } from "./play/windows";
import { SECONDS_A_ROUND } from "./rules/combat/affliction";
import { keysOf, recordOf } from "./rules/util/lists";
import { phrase } from "./rules/core/text";

const ACTOR_MODELS = {
  character: ActorData,
  npc: NpcData,
  spirit: SpiritData,
  sprite: SpriteData,
  host: HostData,
  ic: IcData,
  vehicle: VehicleData,
};

const ITEM_MODELS = {
  weapon: WeaponData,
  ammo: AmmoData,
  explosive: ExplosiveData,
  toxin: ToxinData,
  status: StatusData,
  armor: ArmorData,
  gear: GearData,
  accessory: AccessoryData,
  augmentation: AugmentationData,
  sin: SinData,
  license: LicenseData,
  lifestyle: LifestyleData,
  contact: ContactData,
  faction: FactionData,
  quality: QualityData,
  knowledge: KnowledgeData,
  language: LanguageData,
  spell: SpellData,
  ritual: RitualData,
  preparation: PreparationData,
  adeptPower: AdeptPowerData,
  critterPower: CritterPowerData,
  focus: FocusData,
  mentor: MentorData,
  metamagic: MetamagicData,
  device: DeviceData,
  program: ProgramData,
  file: FileData,
  complexForm: ComplexFormData,
  spritePower: SpritePowerData,
  echo: EchoData,
};

const BARS = { bar: ["monitors.physical", "monitors.stun", "edge"], value: ["nuyen", "karma"] };

/** Prepares actors again and redraws windows, after a change to a setting that pools and limits depend on. */
function refreshActors(): void {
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

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = SR6Actor;
  CONFIG.Item.documentClass = SR6Item;
  CONFIG.ChatMessage.documentClass = SR6Message;
  CONFIG.Combat.documentClass = SR6Combat;
  CONFIG.Combatant.documentClass = SR6Combatant;
  CONFIG.Token.documentClass = SR6Token;
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, { exchange: ExchangeData, reply: ReplyData, item: PostedItemData });
  // Foundry's own Roll class stays first in the list, so that `/r 2d6` is still a sum.
  CONFIG.Dice.rolls.push(SR6Roll);
  CONFIG.Actor.trackableAttributes = recordOf(keysOf(ACTOR_MODELS), () => BARS);
  CONFIG.time.roundTime = SECONDS_A_ROUND;
  CONFIG.statusEffects = [];
  // Foundry would hide a token with its "invisible" status. Ours is a rating that a Perception test can beat, so point
  // Foundry at another id.
  CONFIG.specialStatusEffects.INVISIBLE = "unseen";
  keepEffectsOnItems();
  registerLowLight();

  const { DocumentSheetConfig } = foundry.applications.apps;
  const sheet = { makeDefault: true, label: "SR6.Sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, CharacterSheet, { ...sheet, types: ["character"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, NpcSheet, { ...sheet, types: ["npc", "spirit"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, ConstructSheet, { ...sheet, types: ["sprite", "host", "ic"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, VehicleSheet, { ...sheet, types: ["vehicle"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, SR6ItemSheet, { ...sheet, types: keysOf(ITEM_MODELS) });

  provideWindows({ askRoll, askWaiver, confirm, drawCard, drawItemCard, redrawCard, redrawLocked, redrawFor });
  provideSecretReader(discloseSecret);
  registerSettings(refreshActors);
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
  registerPlayHooks();
  registerWaitingVehicleHooks();
  registerSheetRedraws();
  publishApi(api);
});

// Babele may ask for translations in its own `init` hook, which can run before ours.
registerBabeleTranslations();
Hooks.once("item-piles-ready", registerItemPiles);

// Modules have had their `init` by now, to add statuses of their own.
Hooks.once("i18nInit", registerStatusEffects);

onceWorldOpen(askForRuleVariants);
onceWorldOpen(offerArchive);
Hooks.once("ready", () => void tryOrNotify(openWorld));

Hooks.once("ready", () => {
  if (game.user.isGM && hasTokenNameBug()) notifyPermanently("warn", phrase("SR6.Stored.faultyBuild"));
});

Hooks.on("updateSetting", openIfMigrated);

// Which user answers a card's prompt depends on who is connected.
Hooks.on("userConnected", () => redrawCardsOf());
