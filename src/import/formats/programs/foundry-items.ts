// Reads one item from the keys that Genesis, Commlink6 and shadowrun6-eden share.

import { withRegisteredReaders } from "../../item-types";
import { flagAt, numberAt, paragraphs, textAt } from "../../parse/json-values";
import { lettersAndDigits } from "../../parse/words";
import type { ParsedItem } from "../../parsed-actor";
import { readExportGear } from "./foundry-gear";
import {
  effectFigures,
  formFigures,
  knowledgeOrLanguage,
  positiveAt,
  readAdeptPower,
  readMetamagicOrEcho,
  spellFigures,
  withoutBlankFields,
  type JsonEntryReader,
} from "./item-fields";
import { splitRating } from "./names";
import { activationOf, sinFigures, titleFromId } from "./terms";

/**
 * The categories that tell a positive quality from a negative one. Commlink6's categories say neither, and its `positive`
 * field is always false.
 */
const QUALITY_KINDS = new Map(
  Object.entries({ positive: "positive", advantage: "positive", negative: "negative", disadvantage: "negative" }),
);

/** The level in a quality's name is preferred, as it includes the levels from the metatype and `value` does not. */
const quality: JsonEntryReader = (data, title) => {
  const hasLevels = flagAt(data, "level");
  const { name, rating = hasLevels ? positiveAt(data, "value") : undefined } = hasLevels
    ? splitRating(title)
    : { name: title };
  const kind = QUALITY_KINDS.get(lettersAndDigits(textAt(data, "category")));
  return { name, type: "quality", figures: { rating, kind } };
};

const spell: JsonEntryReader = (data) => {
  const alchemical = flagAt(data, "alchemic") || undefined;
  return { type: "spell", figures: { ...spellFigures(data, [textAt(data, "combatSpellType")]), alchemical } };
};

const critterPower: JsonEntryReader = (data) => {
  const [activation, rating] = [activationOf(textAt(data, "action")), positiveAt(data, "rating", "level")];
  return { type: "critterPower", figures: { ...effectFigures(data), activation, rating } };
};

const contact: JsonEntryReader = (data) => {
  const role = textAt(data, "type").replace(/^NOT_SET$/i, "");
  const figures = { role, connection: numberAt(data, "rating"), loyalty: numberAt(data, "loyalty") };
  return { type: "contact", figures };
};

const lifestyle: JsonEntryReader = (data) => {
  const figures = { quantity: numberAt(data, "paid"), price: positiveAt(data, "cost") };
  return { type: "lifestyle", id: textAt(data, "type", "genesisID"), sin: textAt(data, "sin"), figures };
};

const knowledge: JsonEntryReader = (data, name) => {
  const known = knowledgeOrLanguage(textAt(data, "genesisID", "skill"), name, numberAt(data, "points"));
  return { type: "knowledge", ...known, id: "" };
};

/** Items that have no type of their own here are read as qualities, until a type is registered for them. */
const READERS: Record<string, JsonEntryReader> = {
  gear: readExportGear,
  quality,
  spell,
  contact,
  lifestyle,
  adeptpower: readAdeptPower,
  critterpower: critterPower,
  metamagic: (data, name) => readMetamagicOrEcho("metamagic", name, flagAt(data, "level") === true),
  echo: (data, name) => readMetamagicOrEcho("echo", name, flagAt(data, "level") === true),
  skill: knowledge,
  skillvalue: knowledge,
  ritual: (data) => ({ type: "ritual", figures: { threshold: positiveAt(data, "threshold") } }),
  complexform: (data) => ({ type: "complexForm", figures: formFigures(data) }),
  spritepower: () => ({ type: "spritePower" }),
  // A listed focus counts as bonded, as the programs charge Karma for every one.
  focus: (data) => ({ type: "focus", figures: { rating: positiveAt(data, "rating"), bonded: true } }),
  sin: (data) => ({ type: "sin", figures: sinFigures(textAt(data, "quality")) }),
};

/**
 * Returns undefined for an unknown item type. The caller handles what differs between the programs: whether Attack Ratings
 * are final, whether armor is worn, and whether a price is for one unit or for all.
 */
export function readExportItem(title: string, type: string, data: unknown): ParsedItem | undefined {
  const id = textAt(data, "genesisID");
  const name = title || textAt(data, "customName") || titleFromId(id || type);
  const read = withRegisteredReaders(READERS, ({ foundryTypes }) => foundryTypes).get(lettersAndDigits(type));
  const listing = read?.(data, name);
  if (!listing) return undefined;
  const description = paragraphs(...["explain", "description", "notes"].map((key) => textAt(data, key)));
  return withoutBlankFields({ id, name, description, ...listing, choice: listing.choice || textAt(data, "choice") });
}
