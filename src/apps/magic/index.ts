import * as v from "valibot";
import type { ActorData } from "../../data/actors/character";
import { hasAttribute, isAdept } from "../../rules/character/attributes";
import { traditions } from "../../rules/character/awakening";
import { talentAllowsSkill } from "../../rules/character/test";
import { timeTaken } from "../../rules/core/clock";
import { phrase, type Text } from "../../rules/core/text";
import { PAID_BY_MENTOR } from "../../rules/magic/item-types";
import { FOCUS_KINDS } from "../../rules/magic/magic-state";
import { describeSpell, Spell, SPELL_CATEGORIES } from "../../rules/magic/spells/spell";
import type { Maybe } from "../common/templates";
import { registerGearSheet } from "../gear/gear-sheet";
import { itemTypesOn, otherActionsOf } from "../sheets/actor/item-rows";
import { NpcSheet } from "../sheets/actor/npc-sheet";
import { registerActorPanel, registerActorSheet } from "../sheets/actor/registry";
import { namedValues, registerItemChoices } from "../sheets/item/item-choices";
import { registerItemSheet, type ItemDescription } from "../sheets/item/registry";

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

type Placement = Pick<ItemDescription, "tab" | "order" | "isOffered">;

/** A place on the magic tab. A stat block shows an empty section only in edit mode. */
function onMagicTab(order: number, hasUse: (owner: ActorData) => boolean): Placement {
  return { tab: "magic", order, isOffered: (owner, isEditing) => (isEditing || !owner.block) && hasUse(owner) };
}

function isAwakenedPerson({ talent, block }: ActorData): boolean {
  return hasAttribute(talent, "magic") && block?.kind !== "critter";
}

function canUse(owner: ActorData, skill: "sorcery" | "enchanting"): boolean {
  return isAwakenedPerson(owner) && talentAllowsSkill(owner, skill);
}

function spellFacts(spell: Spell): Maybe<Text>[] {
  const { damage } = spell;
  const key = damage?.direct ? "SR6.MagicItem.directFigure" : "SR6.MagicItem.indirectFigure";
  return [
    ...describeSpell(spell),
    damage && phrase(key, { track: phrase(`SR6.Track.${damage.track}`) }),
    damage?.element && phrase(`SR6.Element.${damage.element}`),
  ];
}

registerItemSheet("spell", {
  ...onMagicTab(10, (owner) => canUse(owner, "sorcery") || canUse(owner, "enchanting")),
  summary: ({ category, drain }) => [
    phrase(`SR6.Category.${category}`),
    phrase("SR6.Magic.drainFigure", { value: drain }),
  ],
  details: ({ spell, alchemical }) => [...spellFacts(spell), alchemical && phrase("SR6.MagicItem.alchemical")],
  row: ({ actionId }, actions) => ({ action: actions.get(actionId) ?? actions.get(`${actionId}.prepare`) }),
  isCast: () => true,
  form: async () => (await import("./item-forms")).spell,
  columns: async () => (await import("./browser-columns")).spell,
});

registerItemSheet("ritual", {
  ...onMagicTab(20, (owner) => canUse(owner, "sorcery")),
  summary: ({ threshold, hours }) => [phrase("SR6.Detail.threshold", { threshold }), timeTaken("hour", hours)],
  details: ({ keywords }) => keywords.map((keyword) => phrase(`SR6.Keyword.${keyword}`)),
  form: async () => (await import("./item-forms")).ritual,
  columns: async () => (await import("./browser-columns")).ritual,
});

registerItemSheet("adeptPower", {
  ...onMagicTab(30, ({ talent }) => isAdept(talent)),
  rating: ({ rating }) => rating !== null && phrase("SR6.MagicItem.levelFigure", { rating }),
  summary: ({ paidBy, points }) => [
    paidBy
      ? phrase(paidBy === PAID_BY_MENTOR ? "SR6.MagicItem.fromMentor" : "SR6.MagicItem.fromFocus")
      : phrase("SR6.MagicItem.pointsFigure", { points }),
  ],
  details: ({ activation }) => [phrase(`SR6.Activation.${activation}`)],
  issues: ({ hindrance }) => [hindrance],
  isCast: ({ boost }) => boost !== "",
  form: async () => (await import("./item-forms")).adeptPower,
  columns: async () => (await import("./browser-columns")).adeptPower,
});

registerItemSheet("critterPower", {
  ...onMagicTab(40, ({ block }) => block?.kind === "critter"),
  summary: ({ optional }) => [optional && phrase("SR6.MagicItem.optional")],
  details(power) {
    const { activation, attack } = power;
    if (attack.kind) return [phrase(`SR6.PowerAttack.${attack.kind}`)];
    return [phrase(`SR6.Activation.${activation}`), ...(activation === "passive" ? [] : describeSpell(power))];
  },
  row: ({ optional }) => ({ stowed: optional }),
  isCast: ({ isCast }) => isCast,
  form: async () => (await import("./item-forms")).critterPower,
  columns: async () => (await import("./browser-columns")).critterPower,
});

registerGearSheet("focus", {
  ...onMagicTab(50, isAwakenedPerson),
  rating: ({ rating }) => phrase("SR6.Magic.forceFigure", { force: rating ?? 1 }),
  // A focus with no owner cannot be bonded or active, so it shows neither state.
  summary: ({ parent, bonded, active }) => [
    parent.actor && (bonded ? !active && phrase("SR6.Sheet.off") : phrase("SR6.MagicItem.unbonded")),
  ],
  details: ({ kind, bonded, karma, rating }) => [
    phrase("SR6.MagicItem.focusFigure", { kind: phrase(`SR6.FocusKind.${kind}`) }),
    !bonded && phrase("SR6.MagicItem.bondingFigure", { karma: karma * (rating ?? 1) }),
  ],
  row: (focus, actions) => ({ chips: otherActionsOf(focus, actions).filter(({ group }) => group === "focus") }),
  chooses: ({ chooses, kind }) => !chooses && kind === "weapon" && "weapon",
  form: async () => (await import("./item-forms")).focus,
  columns: async () => (await import("./browser-columns")).focus,
});

registerItemSheet("metamagic", {
  ...onMagicTab(60, ({ awakening }) => awakening.grade > 0),
  details: ({ adeptsOnly }) => [adeptsOnly && phrase("SR6.MagicItem.adeptsOnly")],
  columns: async () => (await import("./browser-columns")).metamagic,
});

registerItemSheet("mentor", {
  ...onMagicTab(70, (owner) => isAwakenedPerson(owner) && !owner.block),
  form: async () => (await import("./item-forms")).mentor,
  columns: () => Promise.resolve({ order: 140, last: [] }),
});

registerGearSheet("preparation", {
  order: 110,
  isOffered: () => false,
  isBrowsable: false,
  summary: ({ spell, preparation: { potency }, trigger }) =>
    v.is(Spell, spell) ? [phrase("SR6.Magic.potency", { potency }), phrase(`SR6.Trigger.${trigger}`)] : [],
  details: ({ spell, parent }) =>
    v.is(Spell, spell) ? [spell.name !== parent.name && spell.name, ...spellFacts(spell)] : [],
  costs: () => [],
  form: async () => (await import("./item-forms")).preparation,
});
