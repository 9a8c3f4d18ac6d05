import { itemsOfType } from "../../data/items/models";
import { ELEMENTS } from "../../rules/combat/weapon";
import { RANGES } from "../../rules/core/range";
import { phrase } from "../../rules/core/text";
import { IMMUNITIES } from "../../rules/damage/hardened-armor";
import { MOUNTS, mountsLeft } from "../../rules/items/mods";
import { registerGearSheet } from "../gear/gear-sheet";
import { registerActorPanel } from "../sheets/actor/registry";
import { namedValues, registerItemChoices } from "../sheets/item/item-choices";
import { viewOfAttacks } from "./attacks-view";

// The template calls the function, so the attacks are worked out only if they are drawn.
registerActorPanel({ id: "attacks", context: (view) => () => viewOfAttacks(view) });

registerItemChoices({
  element: { values: namedValues(ELEMENTS, "SR6.Element"), completes: ["element", "immunity", "ward", "aura"] },
  harm: { values: namedValues(Object.keys(IMMUNITIES), "SR6.Harm"), completes: ["immunity"] },
  weapon: {
    values: ({ parent: { actor } }) =>
      itemsOfType(actor, "weapon").flatMap(({ kind, parent }) =>
        kind === "melee" ? [[parent.id ?? "", parent.name]] : [],
      ),
    completes: ["item"],
  },
});

registerGearSheet("weapon", {
  order: 10,
  alsoOn: ["vehicle"],
  hasWireless: true,
  details: ({ damage, attackRatings, modes, weapon: { ammo }, asModParent }) => [
    damage.value !== null &&
      phrase("SR6.Attack.damage", { code: phrase(`SR6.Attack.${damage.type}Code`, { value: damage.value }) }),
    phrase("SR6.Attack.rating", { rating: RANGES.map((range) => attackRatings[range] ?? "–").join("/") }),
    ...modes.map((mode) => phrase(`SR6.ModeShort.${mode}`)),
    ammo.max > 0 && phrase("SR6.Sheet.roundsFigure", { count: ammo.max }),
    ...MOUNTS.map(
      (mount) =>
        mountsLeft(asModParent, mount) > 0 && phrase("SR6.Sheet.mountFree", { mount: phrase(`SR6.Mount.${mount}`) }),
    ),
  ],
  form: async () => (await import("./item-forms")).weapon,
  columns: async () => (await import("./browser-columns")).weapon,
});

registerGearSheet("armor", {
  order: 20,
  hasWireless: true,
  summary: ({ defenseRating }) => [phrase("SR6.Sheet.armorFigure", { rating: defenseRating })],
  form: async () => (await import("./item-forms")).armor,
  columns: async () => (await import("./browser-columns")).armor,
});

registerGearSheet("ammo", {
  order: 70,
  alsoOn: ["vehicle"],
  form: async () => (await import("./item-forms")).ammo,
  columns: async () => (await import("./browser-columns")).ammo,
});

registerGearSheet("explosive", {
  order: 80,
  alsoOn: ["vehicle"],
  hasWireless: true,
  form: async () => (await import("./item-forms")).explosive,
  columns: async () => (await import("./browser-columns")).explosive,
});

registerGearSheet("toxin", {
  order: 90,
  form: async () => (await import("./item-forms")).toxin,
  columns: async () => (await import("./browser-columns")).toxin,
});
