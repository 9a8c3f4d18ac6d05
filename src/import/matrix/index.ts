import { KARMA_PRICES } from "../../rules/advancement/costs";
import { MATRIX_ATTRIBUTES } from "../../rules/character/persona";
import { registerImportedItemTypes } from "../register";

registerImportedItemTypes({
  device: {
    alsoMatches: ["gear", "accessory", "augmentation"],
    labels: "commlink kommlink cyberdeck deck rcc riggerkonsole",
    needs: { "SR6.Import.Figure.matrix": [...MATRIX_ATTRIBUTES] },
  },
  program: { labels: "program programm programme deck rig rcc" },
  file: { isPersonal: true },
  complexForm: {
    needs: { "SR6.MatrixItem.fade": ["fade"] },
    assumes: { "SR6.Item.duration": ["duration"] },
    choosesAtUse: true,
    karma: () => KARMA_PRICES.spell.karma,
  },
  echo: { alsoMatches: ["metamagic"] },
  spritePower: { alsoMatches: ["critterPower"], choosesAtUse: true },
});
