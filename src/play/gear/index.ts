import { assetsFromData } from "../../data/gear/assets";
import { documentAt } from "../../foundry/documents";
import { storedOptions } from "../../rules/actions/options";
import { phrase } from "../../rules/core/text";
import { TRADE_OPTIONS } from "../../rules/gear/trade-item";
import { registerActionExtension } from "../actions/action-extensions";
import { registerActorExtension } from "../actors/actor-extensions";
import { isAmongNpcs } from "../secrets/audience";
import { registerItemPiles } from "./item-piles";
import { loadTradeAction } from "./trade";

registerActorExtension({ participantPart: (system) => ({ assets: () => assetsFromData(system) }) });

registerActionExtension({
  load: loadTradeAction,
  isDiscreet: ({ group }, declaration) => ["money", "trade"].includes(group) && isAmongNpcs(declaration),
  giftRecipient: ({ action, costs }) => (action === "gear.give" && costs.find(({ cargo }) => cargo)?.uuid) || undefined,
  // A sale names its goods only once it has been rolled.
  whyLapsed: ({ action, options }) =>
    action === "gear.fence" && !documentAt(storedOptions(TRADE_OPTIONS, { options }).ware)
      ? phrase("SR6.Spent.item")
      : undefined,
});

Hooks.once("item-piles-ready", registerItemPiles);
