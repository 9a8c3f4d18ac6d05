// Tells the rules which styles an actor knows, and which styles and techniques there are to learn.

import { pick } from "es-toolkit";
import { itemsOfType } from "../../data/items/models";
import type { MartialArt } from "../../rules/martial-arts/teaching";
import { readItems, registerCompendiumList } from "../actions/compendium-lookup";
import { registerActorExtension } from "../actors/actor-extensions";

const TECHNIQUE = ["categories", "karma", "tuition"] as const;
const STYLE = [...TECHNIQUE, "signature"] as const;

export function stylesOf(actor: SR6Actor): MartialArt[] {
  return itemsOfType(actor, "martialArt").map((style) => ({
    ...pick(style, STYLE),
    id: style.parent.id ?? "",
    name: style.parent.name,
  }));
}

registerActorExtension({ participantPart: ({ parent }) => ({ martialArts: () => stylesOf(parent) }) });

registerCompendiumList("martialArts", async () => ({
  martialArt: await readItems("martialArt", (style) => pick(style, STYLE)),
  technique: await readItems("technique", (technique) => pick(technique, TECHNIQUE)),
}));
