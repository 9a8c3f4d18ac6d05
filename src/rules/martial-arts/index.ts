// Registers martial arts: their item types, learning them in play, and buying them at character creation.

import { phrase } from "../core/text";
import type { Build } from "../creation/draft-items";
import { isOfType, registerCreationType } from "../creation/register";
import { registerActions } from "../registry";
import "./item-types";
import { learnMartialArt, learnTechnique } from "./learning";
import { styleTeaching, techniquePrice, type MartialArt } from "./teaching";

function stylesIn({ picks }: Build): MartialArt[] {
  return picks.flatMap((pick) =>
    isOfType(pick, "martialArt") ? { ...pick.system, id: pick.id, name: pick.name } : [],
  );
}

registerActions(learnMartialArt, learnTechnique);

registerCreationType("martialArt", { step: "qualities", isUnique: true, karma: ({ system }) => system.karma });

registerCreationType("technique", {
  step: "qualities",
  isUnique: true,
  karma: ({ id, name, system }, build) => techniquePrice(stylesIn(build), { ...system, id, name }).karma,
  issues: ({ name, system }, build) =>
    styleTeaching(stylesIn(build), { ...system, name }) ? [] : [phrase("SR6.MartialArts.untaught", { name })],
});
