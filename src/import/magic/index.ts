import { KARMA_PRICES } from "../../rules/advancement/costs";
import { registerImportedItemTypes } from "../register";

registerImportedItemTypes({
  spell: {
    needs: { "SR6.Magic.drain": ["drain"] },
    assumes: { "SR6.Item.category": ["category"], "SR6.Dialog.range": ["range"], "SR6.Item.duration": ["duration"] },
    choosesAtUse: true,
    karma: () => KARMA_PRICES.spell.karma,
  },
  ritual: { karma: () => KARMA_PRICES.spell.karma },
  preparation: { isUsedUp: true },
  adeptPower: {
    references: { paidBy: "focus" },
    needs: { "SR6.Magic.powerPoints": ["cost"] },
    isInnate: true,
    isImprovable: true,
  },
  critterPower: { alsoMatches: ["spritePower"], isInnate: true, choosesAtUse: true, isImprovable: true },
  metamagic: { alsoMatches: ["echo"], isInnate: true },
  mentor: { labels: "mentor spirit schutzgeist esprit" },
  focus: {
    isImprovable: true,
    karma: ({ bonded, karma, rating }) => (bonded ? (Number(karma) || 0) * (Number(rating) || 1) : 0),
  },
});
