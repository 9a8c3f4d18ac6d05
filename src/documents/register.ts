import { SR6Actor } from "./actor";
import { SR6Combat } from "./combat";
import { SR6Combatant } from "./combatant";
import { SR6Item } from "./item";
import { SR6Message } from "./message";
import { SR6Token } from "./token";

export function registerDocumentClasses(): void {
  CONFIG.Actor.documentClass = SR6Actor;
  CONFIG.Item.documentClass = SR6Item;
  CONFIG.ChatMessage.documentClass = SR6Message;
  CONFIG.Combat.documentClass = SR6Combat;
  CONFIG.Combatant.documentClass = SR6Combatant;
  CONFIG.Token.documentClass = SR6Token;
}
