// Learning knowledge skills, languages, spells, rituals, preparations and complex forms.

import type { ActionContext } from "../actions/action";
import type { CompendiumLists, ItemTemplate } from "../actions/compendium-lookup";
import { chosenOrFirst, labelledChoices, selectOption, textOption, toOptionChoices } from "../actions/options";
import { LANGUAGE_LEVELS } from "../actions/test-actions";
import type { Consequence } from "../changes/consequence";
import type { Character } from "../character/character";
import { talentAllowsSkill } from "../character/test";
import { captioned, foldCaseAndAccents, phrase, refusal, refusalsFor } from "../core/text";
import { requireAssets, type LearnedItem } from "../gear/assets";
import { isOneOf, keysOf } from "../util/lists";
import { KARMA_PRICES } from "./costs";
import {
  advancement,
  canAdvance,
  improveValue,
  learnItem,
  NAME_OPTION,
  planAdvancement,
  requireAdvancingCharacter,
  requireName,
} from "./purchase";

export function learnedBy({ actor }: ActionContext, type: string): LearnedItem[] {
  return requireAssets(actor).learned.filter((one) => one.type === type);
}

export function isSameName(one: string, other: string): boolean {
  return foldCaseAndAccents(one) === foldCaseAndAccents(other);
}

/** Whether a character's item is a copy of this compendium entry. */
export function isCopyOf({ id, name }: { id: string; name: string }, own: LearnedItem): boolean {
  return own.key === id || isSameName(own.name, name);
}

const knowledge = advancement("knowledge", {
  options: { name: NAME_OPTION },
  plan(context, buyer) {
    const name = requireName(context.options);
    const known = learnedBy(context, "knowledge").some((own) => isSameName(own.name, name));
    const note = captioned(phrase("TYPES.Item.knowledge"), name);
    const learned = learnItem(buyer, name, { type: "knowledge", name });
    const refusals = refusalsFor({ known }, { name: buyer.name, what: name });
    return planAdvancement(buyer, KARMA_PRICES.knowledge, note, [learned], refusals);
  },
});

const NEW_LANGUAGE = "new";

const language = advancement("language", {
  options: { choice: selectOption("TYPES.Item.language"), name: NAME_OPTION },
  choicesIn(context) {
    const { choice = NEW_LANGUAGE } = context.options;
    const own = learnedBy(context, "language").filter(({ level }) => level !== "native");
    return {
      choice: [{ value: NEW_LANGUAGE, label: phrase("SR6.Advance.newLanguage") }, ...toOptionChoices(own)],
      ...(choice !== NEW_LANGUAGE && { name: [] }),
    };
  },
  plan(context, buyer) {
    const spoken = learnedBy(context, "language");
    const chosen = spoken.find(({ id }) => id === context.options.choice);
    const name = chosen?.name ?? requireName(context.options);
    const own = chosen ?? spoken.find((one) => isSameName(one.name, name));
    const level = LANGUAGE_LEVELS[own?.level ? LANGUAGE_LEVELS.indexOf(own.level) + 1 : 0];
    if (!level) throw refusal("SR6.Cannot.native");
    const note = captioned(own?.name ?? name, phrase(`SR6.Level.${level}`));
    const change = own?.level
      ? improveValue(own.uuid, "level", own.level, level)
      : learnItem(buyer, name, { type: "language", name, system: { level } });
    const refusals = refusalsFor({ native: level === "native" });
    return planAdvancement(buyer, KARMA_PRICES.knowledge, note, [change], refusals);
  },
});

/** For each kind of formula: its item type, and the skill that the character's talent must allow. */
const FORMULAE = {
  spell: { type: "spell", skill: "sorcery" },
  ritual: { type: "ritual", skill: "sorcery" },
  preparation: { type: "spell", skill: "enchanting" },
  complexForm: { type: "complexForm", skill: "tasking" },
} as const;
type Formula = keyof typeof FORMULAE;

const FORMULA_OPTIONS = {
  kind: selectOption("SR6.Option.formulaKind"),
  formula: selectOption("SR6.Dialog.formula", { wide: true }),
  teacher: textOption("SR6.Dialog.teacher"),
};
type LearnableFormula = CompendiumLists["formulae"][number] & { own?: LearnedItem; known: boolean };
type FormulaContext = ActionContext<typeof FORMULA_OPTIONS>;

function formulaeOpenTo(character: Character): Formula[] {
  return keysOf(FORMULAE).filter((kind) => talentAllowsSkill(character, FORMULAE[kind].skill));
}

function formulaKindsFor({ actor }: ActionContext): Formula[] {
  return [...new Set([...formulaeOpenTo(requireAdvancingCharacter(actor).character), ...keysOf(FORMULAE)])];
}

function chosenFormulaKind(context: FormulaContext): Formula {
  const { kind = formulaKindsFor(context)[0] } = context.options;
  return isOneOf(keysOf(FORMULAE), kind) ? kind : "spell";
}

/** The formulae of the chosen kind, each with the character's own copy, if any. Those known as this kind come last. */
function learnableFormulae(context: FormulaContext): LearnableFormula[] {
  const kind = chosenFormulaKind(context);
  const { type } = FORMULAE[kind];
  const learned = learnedBy(context, type);
  return (context.compendiums.formulae ?? [])
    .filter((entry) => entry.type === type)
    .map((entry) => {
      const own = learned.find((one) => isCopyOf(entry, one));
      return { ...entry, own, known: kind === "preparation" ? !!own?.alchemical : !!own };
    })
    .sort((a, b) => Number(a.known) - Number(b.known));
}

const spell = advancement("spell", {
  isFor: (character) => canAdvance(character) && formulaeOpenTo(character).length > 0,
  options: FORMULA_OPTIONS,
  needsCompendium: "formulae",
  choicesIn: (context) => ({
    kind: labelledChoices(formulaKindsFor(context), "TYPES.Item"),
    formula: toOptionChoices(learnableFormulae(context)),
  }),
  plan(context, buyer) {
    const { formula, teacher = "" } = context.options;
    const kind = chosenFormulaKind(context);
    const entry = chosenOrFirst(learnableFormulae(context), formula, "SR6.Cannot.nothingToLearn");
    const { name, own, known } = entry;
    const open = formulaeOpenTo(buyer.character);
    const isPreparation = kind === "preparation";
    const what = captioned(phrase(`TYPES.Item.${kind}`), name);
    const teachers = [own?.teacher, teacher].filter(Boolean).join("; ");
    const system = { teacher, ...(entry.type === "spell" && { alchemical: isPreparation }) };
    const prepare = ({ uuid, teacher: before = "" }: LearnedItem): Consequence[] => [
      improveValue(uuid, "alchemical", known, true),
      improveValue(uuid, "teacher", before, teachers),
    ];
    const changes = isPreparation && own ? prepare(own) : [learnItem(buyer, name, entry.cargo(system))];
    // A preparation is stored as a flag on its spell's item, so a caster who learned it first would get the spell for free.
    const spellFirst = isPreparation && !own && open.includes("spell");
    const reasons = { untalented: !open.includes(kind), known, spellFirst };
    const refusals = refusalsFor(reasons, { name: buyer.name, what: name });
    const note = teacher ? phrase("SR6.Advance.taught", { what, teacher }) : what;
    return planAdvancement(buyer, KARMA_PRICES.spell, note, changes, refusals);
  },
});

export const LEARNING_ACTIONS = [knowledge, language, spell];

declare module "../actions/compendium-lookup" {
  interface CompendiumLists {
    /** Spells, rituals and complex forms, by their type of item. */
    formulae: (ItemTemplate & { type: string })[];
  }
}
