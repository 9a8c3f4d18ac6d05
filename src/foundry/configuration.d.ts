import type { ActorModels } from "../data/actors/models";
import type { ItemSystem } from "../data/items/models";
import type { ExchangeData, PostedItemData, ReplyData } from "../data/messages";
import type { SR6Actor } from "../documents/actor";
import type { SR6Combat } from "../documents/combat";
import type { SR6Combatant } from "../documents/combatant";
import type { SR6Item } from "../documents/item";
import type { SR6Message } from "../documents/message";
import type { SR6Token } from "../documents/token";
import { type HookConsequence, type HookDeclaration, type HookStep } from "../play/cards/hook-arguments";
import type { ItemType } from "../rules/items/item-types";
import type { RulesetId } from "../rules/rulesets";
import type { RuleVariant } from "../rules/settings/rule-variants";

/** An Item Piles hook that runs before a transfer. Returning false cancels the transfer. */
type ItemPilesMove = (giver: unknown, given: unknown, receiver: unknown, received: unknown) => boolean;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DocumentClassConfig {
    Actor: typeof SR6Actor;
    Item: typeof SR6Item;
    ChatMessage: typeof SR6Message;
    Token: typeof SR6Token;
    Combat: typeof SR6Combat;
    Combatant: typeof SR6Combatant;
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: SR6Actor<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: SR6Item<SubType>;
  }

  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: SR6Message<SubType>;
  }

  interface ConfiguredCombat<SubType extends Combat.SubType> {
    document: SR6Combat<SubType>;
  }

  interface ConfiguredCombatant<SubType extends Combatant.SubType> {
    document: SR6Combatant<SubType>;
  }

  interface DataModelConfig {
    Actor: { [Type in keyof ActorModels]: new (...args: never) => ActorModels[Type] };
    Item: { [Type in ItemType]: new (...args: never) => ItemSystem<Type> };
    ChatMessage: { exchange: typeof ExchangeData; reply: typeof ReplyData; item: typeof PostedItemData };
  }

  interface SettingConfig {
    "core.messageMode": string;
    "shadowrun6e.books": unknown[];
    "shadowrun6e.ruleset": RulesetId;
    "shadowrun6e.phase": string;
    "shadowrun6e.wildDieCancels": RuleVariant;
    "shadowrun6e.smackdown": RuleVariant;
    "shadowrun6e.astralUntrained": RuleVariant;
    "shadowrun6e.liveInitiative": RuleVariant;
    "shadowrun6e.initiativeWounds": RuleVariant | "both";
    "shadowrun6e.initiativeNewDice": RuleVariant | "both";
    "shadowrun6e.mysticAdeptMagic": RuleVariant;
    "shadowrun6e.spiritDuration": RuleVariant;
    "shadowrun6e.banishingDrain": RuleVariant;
    "shadowrun6e.makerBondsFocus": RuleVariant;
    "shadowrun6e.artificingDrain": RuleVariant;
    "shadowrun6e.bruteForceBonus": RuleVariant;
    "shadowrun6e.programLimit": RuleVariant;
    "shadowrun6e.livingPersonaDamage": RuleVariant;
    "shadowrun6e.physicalFading": RuleVariant;
    "shadowrun6e.spriteFadingPool": RuleVariant;
    "shadowrun6e.edgeGained": number;
    "shadowrun6e.edgeHeld": number;
    "shadowrun6e.gruntWoundStep": number;
    "shadowrun6e.droneInitiativeDice": number;
    "shadowrun6e.rigLowersThreshold": boolean;
    "shadowrun6e.essenceRoundsUp": boolean;
    "shadowrun6e.diceCap": boolean;
    "shadowrun6e.armorSoftens": boolean;
    "shadowrun6e.strengthDamage": boolean;
    "shadowrun6e.strengthRecoil": boolean;
    "shadowrun6e.secondSpecialization": boolean;
    "shadowrun6e.openNpcs": boolean;
    "shadowrun6e.npcsResolve": boolean;
    "shadowrun6e.tokenSight": boolean;
    "shadowrun6e.readingChosen": boolean;
    "shadowrun6e.dataFormat": number;
    /** The UUIDs that are still in each old data format, and the compendiums that were unlocked to be migrated. */
    "shadowrun6e.backlog": { formats: Record<string, string[]>; relock: string[] } | null;
    "shadowrun6e.correctedTo": { version: string; digest: string } | null;
  }

  namespace Hooks {
    interface HookConfig {
      "babele.init": (babele: { setSystemTranslationsDir(folder: string): void }) => void;
      "item-piles-ready": () => void;
      "item-piles-preTransferItems": ItemPilesMove;
      "item-piles-preTransferAllItems": ItemPilesMove;
      "item-piles-preTransferEverything": ItemPilesMove;
      "item-piles-preTradeItems": ItemPilesMove;
      "shadowrun6e.preAct": (actor: Actor.Implementation | null, declaration: HookDeclaration) => boolean | undefined;
      "shadowrun6e.step": (message: ChatMessage.Implementation, step: HookStep, userId: string) => void;
      "shadowrun6e.commit": (message: ChatMessage.Implementation, consequences: HookConsequence[]) => void;
    }
  }
}

declare global {
  // Foundry's own names, such as `Actor`, are the types of its base classes. These are the types of the system's documents.
  type SR6Actor = Actor.Implementation;
  type SR6Item = Item.Implementation;
  type SR6Message = ChatMessage.Implementation;
  type SR6Token = TokenDocument.Implementation;
  type SR6Combat = Combat.Implementation;
  type SR6Combatant = Combatant.Implementation;
  type CompendiumPack = foundry.documents.collections.CompendiumCollection.Any;

  namespace CONFIG.Canvas {
    interface VisionModes {
      shadowrun6eLowLight: foundry.canvas.perception.VisionMode;
    }
  }
}
