import { hasAttribute } from "../../rules/character/attributes";
import { traditions } from "../../rules/character/awakening";
import { phrase } from "../../rules/core/text";
import { FOCUS_KINDS } from "../../rules/magic/magic-state";
import { SPELL_CATEGORIES } from "../../rules/magic/spells/spell";
import { itemTypesOn } from "../sheets/actor/item-rows";
import { NpcSheet } from "../sheets/actor/npc-sheet";
import { registerActorPanel, registerActorSheet } from "../sheets/actor/registry";
import { namedValues, registerItemChoices } from "../sheets/item/item-choices";
import "./item-sheets";

const SPIRIT_TYPES = ["air", "beasts", "earth", "fire", "kin", "water"];

registerActorSheet("spirit", {
  sheet: NpcSheet,
  async context(spirit, view) {
    // The first file has the template that spirits share with grunts.
    const [, { viewOfSpirit }] = await Promise.all([import("../sheets/actor/npc-view"), import("./magic-view")]);
    return viewOfSpirit(spirit, view);
  },
});

registerActorPanel({
  id: "magic",
  tab: { order: 10, template: "character/magic" },
  isShown: (system, isEditing) =>
    !system.construct &&
    !system.vehicle &&
    (hasAttribute(system.talent, "magic") || itemTypesOn("magic", system, isEditing).length > 0),
  context: async (view) => (await import("./magic-view")).viewOfMagic(view),
});

registerItemChoices({
  category: {
    values: namedValues(SPELL_CATEGORIES, "SR6.Category"),
    completes: ["sustains", "spell", "cast", "counter"],
  },
  spirit: { values: namedValues(SPIRIT_TYPES, "SR6.SpiritType"), completes: ["summon", "banish"], isFreeText: true },
  focus: { values: namedValues(FOCUS_KINDS, "SR6.FocusKind") },
  // Reagents can be of any tradition.
  tradition: {
    values: () => Object.entries(traditions).map(([id, { label }]) => [id, phrase(label)]),
    isFreeText: true,
    unchosen: "SR6.Browser.any",
  },
});
