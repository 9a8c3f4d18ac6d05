// Knowledge skills, languages, and the formulae of magic and Resonance.

import type { Action, Circumstances } from "../actions/action";
import { chosenAmong, listing, refusing } from "../actions/option-choices";
import { LANGUAGE_LEVELS } from "../actions/test-actions";
import type { Character } from "../character/character";
import { isOpenTo } from "../character/test";
import { fold, phrase, Refusal, type Text } from "../core/text";
import { estateOf, named, type Learned } from "../gear/assets";
import type { Catalogue } from "../magic/magic-state";
import { isOneOf, keysOf } from "../util/lists";
import { PRICES } from "./costs";
import { canAdvance, gaining, improving, pupil, purchase, PURCHASE } from "./purchase";

export function learnedBy({ actor }: Circumstances, type: string): Learned[] {
  return estateOf(actor).learned.filter((one) => one.type === type);
}

/** Whether an item is a copy of this entry. */
export function isCopyOf({ id, name }: { id: string; name: string }, own: Learned): boolean {
  return own.key === id || fold(own.name) === fold(name);
}

export function nameIn({ options: { name } }: Circumstances): string {
  if (!name) throw new Refusal(phrase("SR6.Invalid.blank", { field: phrase("SR6.Dialog.name") }));
  return name;
}

const knowledge: Action = {
  ...PURCHASE,
  id: "advance.knowledge",
  label: phrase("SR6.Advance.knowledge"),
  terms: ["name"],
  plan(circumstances) {
    const buyer = pupil(circumstances.actor);
    const name = nameIn(circumstances);
    const known = learnedBy(circumstances, "knowledge").some((own) => fold(own.name) === fold(name));
    return purchase(
      buyer,
      PRICES.knowledge,
      phrase("SR6.Sheet.named", { name: phrase("TYPES.Item.knowledge"), what: name }),
      [gaining(buyer, name, { type: "knowledge", name })],
      refusing({ known }, { name: buyer.name, what: name }),
    );
  },
};

const NEW_LANGUAGE = "new";

const language: Action = {
  ...PURCHASE,
  id: "advance.language",
  label: phrase("SR6.Advance.language"),
  terms: ["choice", "name"],
  choicesIn(circumstances) {
    const { choice = NEW_LANGUAGE } = circumstances.options;
    const own = learnedBy(circumstances, "language").filter(({ level }) => level !== "native");
    return {
      choice: [{ value: NEW_LANGUAGE, label: phrase("SR6.Advance.newLanguage") }, ...own.map(named)],
      ...(choice !== NEW_LANGUAGE && { name: [] }),
    };
  },
  plan(circumstances) {
    const buyer = pupil(circumstances.actor);
    const spoken = learnedBy(circumstances, "language");
    const chosen = spoken.find(({ id }) => id === circumstances.options.choice);
    const name = chosen?.name ?? nameIn(circumstances);
    const own = chosen ?? spoken.find((one) => fold(one.name) === fold(name));
    const level = LANGUAGE_LEVELS[own?.level ? LANGUAGE_LEVELS.indexOf(own.level) + 1 : 0];
    if (!level) throw new Refusal(phrase("SR6.Cannot.native"));
    return purchase(
      buyer,
      PRICES.knowledge,
      phrase("SR6.Sheet.named", { name: own?.name ?? name, what: phrase(`SR6.Level.${level}`) }),
      [
        own?.level
          ? improving(own.uuid, "level", own.level, level)
          : gaining(buyer, name, { type: "language", name, system: { level } }),
      ],
      refusing({ native: level === "native" }, {}),
    );
  },
};

/** The type of item that each kind of formula is, and the skill that a talent must open for it. */
const FORMULAE = {
  spell: { type: "spell", skill: "sorcery" },
  ritual: { type: "ritual", skill: "sorcery" },
  preparation: { type: "spell", skill: "enchanting" },
  complexForm: { type: "complexForm", skill: "tasking" },
} as const;
type Formula = keyof typeof FORMULAE;

function formulaeOpenTo(character: Character): Formula[] {
  return keysOf(FORMULAE).filter((kind) => isOpenTo(character, FORMULAE[kind].skill));
}

function kindsFor({ actor }: Circumstances): Formula[] {
  return [...new Set([...formulaeOpenTo(pupil(actor).character), ...keysOf(FORMULAE)])];
}

function kindIn(circumstances: Circumstances): Formula {
  const { kind = kindsFor(circumstances)[0] } = circumstances.options;
  return isOneOf(keysOf(FORMULAE), kind) ? kind : "spell";
}

/** Each with their own copy of it. Those that they know in this way come last. */
function onOffer(circumstances: Circumstances): (Catalogue["formulae"][number] & { own?: Learned; known: boolean })[] {
  const kind = kindIn(circumstances);
  const { type } = FORMULAE[kind];
  const learned = learnedBy(circumstances, type);
  return circumstances.catalogue.formulae
    .filter((entry) => entry.type === type)
    .map((entry) => {
      const own = learned.find((one) => isCopyOf(entry, one));
      return { ...entry, own, known: kind === "preparation" ? !!own?.alchemical : !!own };
    })
    .sort((a, b) => Number(a.known) - Number(b.known));
}

const spell: Action = {
  ...PURCHASE,
  id: "advance.spell",
  label: phrase("SR6.Advance.spell"),
  isFor: (character) => canAdvance(character) && formulaeOpenTo(character).length > 0,
  terms: ["kind", "formula", "teacher"],
  browses: "formulae",
  choicesIn: (circumstances) => ({
    kind: listing(kindsFor(circumstances).map((id) => ({ id, name: phrase(`TYPES.Item.${id}`) }))),
    formula: listing(onOffer(circumstances)),
  }),
  plan(circumstances) {
    const buyer = pupil(circumstances.actor);
    const { formula, teacher = "" } = circumstances.options;
    const kind = kindIn(circumstances);
    const entry = chosenAmong(onOffer(circumstances), formula, "SR6.Cannot.nothingToLearn");
    const { name, own, known } = entry;
    const open = formulaeOpenTo(buyer.character);
    const isPreparation = kind === "preparation";
    const what: Text = phrase("SR6.Sheet.named", { name: phrase(`TYPES.Item.${kind}`), what: name });
    const teachers = [own?.teacher, teacher].filter(Boolean).join("; ");
    const changes =
      isPreparation && own
        ? [improving(own.uuid, "alchemical", known, true), improving(own.uuid, "teacher", own.teacher ?? "", teachers)]
        : [
            gaining(
              buyer,
              name,
              entry.cargo({ teacher, ...(entry.type === "spell" && { alchemical: isPreparation }) }),
            ),
          ];
    // A preparation is a mark on its spell, so one who can cast would have the spell for nothing.
    const spellFirst = isPreparation && !own && open.includes("spell");
    return purchase(
      buyer,
      PRICES.spell,
      teacher ? phrase("SR6.Advance.taught", { what, teacher }) : what,
      changes,
      refusing({ untalented: !open.includes(kind), known, spellFirst }, { name: buyer.name, what: name }),
    );
  },
};

export const LEARNING_ACTIONS = [knowledge, language, spell];
