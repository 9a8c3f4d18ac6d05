import { RANGES } from "../../rules/core/range";
import { IMPLANT_SECTION } from "../match/search-index";
import { registerImportedItemTypes } from "../register";

const attackRatings = RANGES.map((range) => `attackRatings.${range}`);

registerImportedItemTypes({
  weapon: {
    alsoMatches: ["explosive"],
    needs: { "SR6.Target.attackRating": attackRatings, "SR6.Target.damage": ["damage.value"] },
  },
  armor: { alsoMatches: ["accessory"], needs: { "SR6.Target.defenseRating": ["defenseRating"] } },
  augmentation: {
    alsoMatches: [IMPLANT_SECTION],
    needs: { "SR6.Target.essence": ["essence"] },
    isInnate: true,
    isImprovable: true,
  },
  gear: { isUsedUp: true },
  ammo: { alsoMatches: ["explosive", "gear"], assumes: { "SR6.Item.ammoType": ["type"] }, isUsedUp: true },
  explosive: { alsoMatches: ["ammo", "gear"], isUsedUp: true },
  toxin: { alsoMatches: ["gear"], isUsedUp: true },
  sin: { key: "fakeSin" },
  license: { key: "fakeLicense" },
  lifestyle: { labels: "lifestyle lebensstil", references: { sin: "sin" }, isUsedUp: true },
});
