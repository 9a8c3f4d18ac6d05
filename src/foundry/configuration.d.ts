import type { CharacterData } from "../data/character";
import type { ArmorData } from "../data/items/armor";
import type { GearData, KnowledgeData, LanguageData, QualityData } from "../data/items/simple";
import type { WeaponData } from "../data/items/weapon";
import type { ExchangeData, ReplyData } from "../data/messages";
import type { SR6Actor } from "../documents/actor";
import type { AmmoData, ExplosiveData, ToxinData } from "../data/items/munitions";
import type { StatusData } from "../data/items/status";
import type { NpcData } from "../data/npc";
import type { SR6Combat } from "../documents/combat";
import type { SR6Item } from "../documents/item";
import type { SR6Message } from "../documents/message";
import type { SR6Token } from "../documents/token";
import type { Consequence } from "../rules/exchange/consequence";
import type { Declaration } from "../rules/exchange/declaration";
import type { Step } from "../rules/exchange/ruleset";
import type { RulesetId } from "../rules/game";
import type { Reading } from "../rules/readings";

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

  interface DataModelConfig {
    Actor: { character: typeof CharacterData; npc: typeof NpcData };
    Item: {
      weapon: typeof WeaponData;
      armor: typeof ArmorData;
      ammo: typeof AmmoData;
      explosive: typeof ExplosiveData;
      toxin: typeof ToxinData;
      status: typeof StatusData;
      gear: typeof GearData;
      quality: typeof QualityData;
      knowledge: typeof KnowledgeData;
      language: typeof LanguageData;
    };
    ChatMessage: { exchange: typeof ExchangeData; reply: typeof ReplyData };
  }

  interface SettingConfig {
    "core.messageMode": string;
    "shadowrun6e.ruleset": RulesetId;
    "shadowrun6e.wildDieCancels": Reading;
    "shadowrun6e.smackdown": Reading;
    "shadowrun6e.astralUntrained": Reading;
    "shadowrun6e.liveInitiative": Reading;
    "shadowrun6e.edgeGained": number;
    "shadowrun6e.edgeHeld": number;
    "shadowrun6e.diceCap": boolean;
    "shadowrun6e.armorSoftens": boolean;
    "shadowrun6e.strengthDamage": boolean;
    "shadowrun6e.strengthRecoil": boolean;
    "shadowrun6e.npcsResolve": boolean;
    "shadowrun6e.readingChosen": boolean;
  }

  namespace Hooks {
    interface HookConfig {
      "shadowrun6e.preAct": (actor: Actor.Implementation | null, declaration: Declaration) => boolean | undefined;
      "shadowrun6e.step": (message: ChatMessage.Implementation, step: Step, userId: string) => void;
      "shadowrun6e.commit": (message: ChatMessage.Implementation, consequences: Consequence[]) => void;
    }
  }
}
