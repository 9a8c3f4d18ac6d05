// Reads one item from the keys that Genesis, Commlink6 and shadowrun6-eden share.

import { flagAt, numberAt, paragraphs, textAt } from "../../parse/json-values";
import { lettersAndDigits } from "../../parse/words";
import type { ParsedItem } from "../../parsed-actor";
import { readExportGear } from "./foundry-gear";
import {
  effectFigures,
  formFigures,
  knowledgeOrLanguage,
  positiveAt,
  spellFigures,
  withoutBlankFields,
} from "./item-fields";
import { lastBracketOf, splitRating } from "./names";
import { activationOf, sinFigures, titleFromId } from "./terms";

type Reader = (name: string, data: unknown) => ParsedItem | undefined;

/**
 * The categories that tell a positive quality from a negative one. Commlink6's categories say neither, and its `positive`
 * field is always false.
 */
const QUALITY_KINDS = new Map(
  Object.entries({ positive: "positive", advantage: "positive", negative: "negative", disadvantage: "negative" }),
);

/** The level in a quality's name is preferred, as it includes the levels from the metatype and `value` does not. */
function quality(title: string, data: unknown): ParsedItem {
  const hasLevels = flagAt(data, "level");
  const { name, rating = hasLevels ? positiveAt(data, "value") : undefined } = hasLevels
    ? splitRating(title)
    : { name: title };
  return {
    name,
    type: "quality",
    figures: { rating, kind: QUALITY_KINDS.get(lettersAndDigits(textAt(data, "category"))) },
  };
}

function adeptPower(title: string, data: unknown): ParsedItem {
  const { name, rating = positiveAt(data, "level") } = splitRating(title);
  const figures = { rating, cost: numberAt(data, "cost"), activation: activationOf(textAt(data, "activation")) };
  return { name, type: "adeptPower", choice: lastBracketOf(name), figures };
}

function spell(name: string, data: unknown): ParsedItem {
  const figures = {
    ...spellFigures(data, [textAt(data, "combatSpellType")]),
    alchemical: flagAt(data, "alchemic") || undefined,
  };
  return { name, type: "spell", figures };
}

function metamagicOrEcho(type: "metamagic" | "echo"): Reader {
  return (title, data) => {
    const { name, rating } = flagAt(data, "level") ? splitRating(title) : { name: title, rating: undefined };
    return { name, type, choice: lastBracketOf(name), figures: { rating } };
  };
}

function contact(name: string, data: unknown): ParsedItem {
  const role = textAt(data, "type").replace(/^NOT_SET$/i, "");
  return {
    name,
    type: "contact",
    figures: { role, connection: numberAt(data, "rating"), loyalty: numberAt(data, "loyalty") },
  };
}

function lifestyle(name: string, data: unknown): ParsedItem {
  const figures = { quantity: numberAt(data, "paid"), price: positiveAt(data, "cost") };
  return { name, type: "lifestyle", id: textAt(data, "type", "genesisID"), sin: textAt(data, "sin"), figures };
}

function knowledge(name: string, data: unknown): ParsedItem {
  const known = knowledgeOrLanguage(textAt(data, "genesisID", "skill"), name, numberAt(data, "points"));
  return { type: "knowledge", ...known, name, id: "" };
}

const READERS = new Map(
  Object.entries<Reader>({
    gear: readExportGear,
    quality,
    spell,
    contact,
    lifestyle,
    adeptpower: adeptPower,
    metamagic: metamagicOrEcho("metamagic"),
    echo: metamagicOrEcho("echo"),
    skill: knowledge,
    skillvalue: knowledge,
    ritual: (name, data) => ({ name, type: "ritual", figures: { threshold: positiveAt(data, "threshold") } }),
    complexform: (name, data) => ({ name, type: "complexForm", figures: formFigures(data) }),
    critterpower: (name, data) => {
      const [activation, rating] = [activationOf(textAt(data, "action")), positiveAt(data, "rating", "level")];
      const figures = { ...effectFigures(data), activation, rating };
      return { name, type: "critterPower", figures };
    },
    spritepower: (name) => ({ name, type: "spritePower" }),
    // A listed focus counts as bonded, as the programs charge Karma for every one.
    focus: (name, data) => ({ name, type: "focus", figures: { rating: positiveAt(data, "rating"), bonded: true } }),
    sin: (name, data) => ({ name, type: "sin", figures: sinFigures(textAt(data, "quality")) }),
    martialartstyle: (name) => ({ name, type: "quality" }),
    martialarttech: (name) => ({ name, type: "quality" }),
  }),
);

/**
 * Returns undefined for an unknown item type. The caller handles what differs between the programs: whether Attack Ratings
 * are final, whether armor is worn, and whether a price is for one unit or for all.
 */
export function readExportItem(name: string, type: string, data: unknown): ParsedItem | undefined {
  const id = textAt(data, "genesisID");
  const listing = READERS.get(lettersAndDigits(type))?.(
    name || textAt(data, "customName") || titleFromId(id || type),
    data,
  );
  if (!listing) return undefined;
  const description = paragraphs(...["explain", "description", "notes"].map((key) => textAt(data, key)));
  return withoutBlankFields({ id, description, ...listing, choice: listing.choice || textAt(data, "choice") });
}
