// The plain JSON export of Genesis and Commlink6.

import { partition } from "es-toolkit";
import { ATTRIBUTES } from "../../../rules/character/attributes";
import { recordOf, withoutUndefined } from "../../../rules/util/lists";
import { withRegisteredReaders } from "../../item-types";
import { importRefusal } from "../../limits";
import { flagAt, jsonAt, listAt, numberAt, paragraphs, textAt, wordsAt } from "../../parse/json-values";
import { lettersAndDigits } from "../../parse/words";
import {
  makeParsedAttribute,
  type ParsedActor,
  type ParsedAttributes,
  type ParsedFile,
  type ParsedSkill,
} from "../../parsed-actor";
import { completeRunner, descriptionOf } from "./complete-runner";
import { makeParsedSkill } from "./foundry-stats";
import {
  favorsOf,
  formFigures,
  knowledgeOrLanguage,
  positiveAt,
  readAdeptPower,
  readMetamagicOrEcho,
  spellFigures,
  type JsonEntryReader,
} from "./item-fields";
import { lastBracketOf } from "./names";
import { GEAR_SECTIONS, readPlainSection } from "./plain-gear";
import { fakeIdRatingOf, lifestyleOf, sinFigures } from "./terms";

const quality: JsonEntryReader = (entry) => {
  const isPositive = flagAt(entry, "positive");
  const kind = isPositive === undefined ? undefined : isPositive ? "positive" : "negative";
  const figures = { kind, rating: positiveAt(entry, "rating") };
  return { type: "quality", id: textAt(entry, "id"), choice: textAt(entry, "choice"), figures };
};

const spell: JsonEntryReader = (entry) => {
  const alchemical = flagAt(entry, "isAlchemistic") || undefined;
  const figures = { ...spellFigures(entry, wordsAt(entry, "features")), alchemical };
  return { type: "spell", id: textAt(entry, "id"), figures };
};

/** Only Genesis gives a cost, which is for all the months. */
const lifestyle: JsonEntryReader = (entry, name) => {
  const [quantity, cost] = [numberAt(entry, "paidMonths"), positiveAt(entry, "cost")];
  return {
    type: "lifestyle",
    name: textAt(entry, "customName") || name,
    id: lifestyleOf(name) ?? "",
    sin: textAt(entry, "sin"),
    description: paragraphs(...wordsAt(entry, "options")),
    figures: { quantity, price: cost && cost / (quantity || 1) },
  };
};

const contact: JsonEntryReader = (entry) => ({
  type: "contact",
  description: favorsOf(numberAt(entry, "favors")),
  figures: {
    role: textAt(entry, "type"),
    connection: numberAt(entry, "influence"),
    loyalty: numberAt(entry, "loyalty"),
  },
});

const license: JsonEntryReader = (entry, name) => ({
  type: "license",
  sin: textAt(entry, "sin"),
  figures: { covers: textAt(entry, "type") || name, rating: fakeIdRatingOf(textAt(entry, "rating")) || undefined },
});

const maneuver: JsonEntryReader = (entry) => {
  const actions = [textAt(entry, "action1Name"), textAt(entry, "action2Name")].filter(Boolean).join(" + ");
  return { type: "quality", description: paragraphs(textAt(entry, "skill"), actions) };
};

/** A section whose items have no type of their own here is read as qualities, until a type is registered for it. */
const SECTIONS: Record<string, JsonEntryReader> = {
  skills: (entry, name) => knowledgeOrLanguage(textAt(entry, "id"), name, numberAt(entry, "rating")),
  qualities: quality,
  ...GEAR_SECTIONS,
  spells: spell,
  rituals: (entry) => ({ type: "ritual", figures: { threshold: positiveAt(entry, "threshold") } }),
  adeptPowers: readAdeptPower,
  metamagic: (_, name) => readMetamagicOrEcho("metamagic", name),
  complexForms: (entry, name) => ({ type: "complexForm", choice: lastBracketOf(name), figures: formFigures(entry) }),
  echoes: (_, name) => readMetamagicOrEcho("echo", name),
  sins: (entry) => ({ type: "sin", figures: sinFigures(textAt(entry, "quality")) }),
  licenses: license,
  lifestyles: lifestyle,
  contacts: contact,
  signatureManeuvers: maneuver,
};

function byId(entries: unknown[]): Map<string, unknown> {
  return new Map(entries.map((entry) => [lettersAndDigits(textAt(entry, "id", "name")), entry]));
}

function attributesOf(entries: Map<string, unknown>): ParsedAttributes {
  const attributes: ParsedAttributes = {};
  for (const id of ATTRIBUTES) {
    const [natural, augmented] = ["points", "modifiedValue"].map((key) => numberAt(entries.get(id), key));
    if (natural === undefined) continue;
    // A modified Edge that is no higher than the natural one may be the points left, so it is ignored.
    attributes[id] = makeParsedAttribute(natural, id === "edge" && (augmented ?? 0) <= natural ? undefined : augmented);
  }
  return attributes;
}

function skillsOf(json: unknown): ParsedSkill[] {
  const idOf = (entry: unknown): string => (typeof entry === "string" ? entry : textAt(entry, "id", "name"));
  const skills = listAt(json, "skills").filter((entry) => !knowledgeOrLanguage(idOf(entry), ""));
  // Commlink6 writes only a part of each pool, which is mostly 0.
  const hasPools = skills.every((entry) => (numberAt(entry, "pool") ?? Infinity) >= (numberAt(entry, "rating") ?? 0));
  return skills.flatMap((entry) => {
    const all = listAt(entry, "specializations");
    const [expertises, fields] = partition(all, (one) => flagAt(one, "expertise") === true);
    const rank = numberAt(entry, "rating") ?? 0;
    const pool = hasPools && rank > 0 ? positiveAt(entry, "pool") : undefined;
    return makeParsedSkill(idOf(entry), rank, fields.map(idOf), expertises.map(idOf), { pool });
  });
}

function poolsOf(attributes: Map<string, unknown>, initiative: unknown): ParsedActor["pools"] {
  const totalOf = (id: string): number | undefined => positiveAt(attributes.get(lettersAndDigits(id)), "modifiedValue");
  return withoutUndefined({
    ...recordOf(["composure", "judgeIntentions", "memory", "liftCarry"], totalOf),
    defense: totalOf("DEFENSE_POOL_PHYSICAL") ?? totalOf("DEFENSIVE_POOL"),
    initiative: positiveAt(initiative, "value"),
  });
}

function isExport(json: unknown): boolean {
  const game = lettersAndDigits(textAt(json, "system"));
  if (/^shadowrun[1-5]/.test(game)) throw importRefusal("fifthEdition");
  return game
    ? game === "shadowrun6"
    : jsonAt(json, "streetName") !== undefined && Array.isArray(jsonAt(json, "attributes"));
}

export function readPlainExport(json: unknown): ParsedFile | undefined {
  if (!isExport(json)) return undefined;
  const attributes = byId(listAt(json, "attributes"));
  const initiative = byId(listAt(json, "initiatives")).get("initiativephysical");
  const dice = textAt(initiative, "dice");
  const person = {
    realName: textAt(json, "streetName") && textAt(json, "name"),
    ...{ age: textAt(json, "age"), gender: textAt(json, "gender") },
    ...{ size: positiveAt(json, "size"), weight: positiveAt(json, "weight") },
  };
  const readers = withRegisteredReaders(SECTIONS, (type) => type.plainSections);
  const parsed = completeRunner({
    type: "character",
    name: textAt(json, "streetName", "name"),
    metatype: textAt(json, "metaType"),
    tradition: textAt(json, "tradition"),
    description: descriptionOf(person, textAt(json, "notes")),
    attributes: attributesOf(attributes),
    skills: skillsOf(json),
    pools: poolsOf(attributes, initiative),
    totals: withoutUndefined({ initiativeDice: Number(/^\+? ?(\d)(?: ?[dw]6)?$/i.exec(dice)?.[1]) || undefined }),
    figures: {
      ...recordOf(["nuyen", "heat", "reputation", "initiation", "submersion"], (key) => numberAt(json, key)),
      karma: numberAt(json, "freeKarma"),
      powerPoints: positiveAt(attributes.get("powerpoints"), "points"),
    },
    listings: [...readers].flatMap(([key, read]) => readPlainSection(listAt(json, key), read)),
    warnings: [],
  });
  return { format: "plain", actors: [parsed] };
}
