// The plain JSON export of Genesis and Commlink6.

import { partition } from "es-toolkit";
import { ATTRIBUTES } from "../../../rules/character/attributes";
import { phrase, Refusal } from "../../../rules/core/text";
import { recordOf, withoutUndefined } from "../../../rules/util/lists";
import { flagAt, jsonAt, listAt, numberAt, paragraphs, textAt } from "../../parse/json-values";
import { lettersAndDigits } from "../../parse/words";
import type { ParsedActor, ParsedFile, ParsedSkill } from "../../parsed-actor";
import { completeRunner, descriptionOf } from "./complete-runner";
import { makeParsedAttribute, makeParsedSkill } from "./foundry-stats";
import { favorsOf, formFigures, knowledgeOrLanguage, positiveAt, spellFigures } from "./item-fields";
import { lastBracketOf, splitRating } from "./names";
import { GEAR_SECTIONS, readPlainSection, type PlainEntryReader } from "./plain-gear";
import { activationOf, fakeIdRatingOf, lifestyleOf, sinFigures } from "./terms";

function wordsAt(entry: unknown, key: string): string[] {
  return listAt(entry, key).map((word) => (typeof word === "string" ? word : textAt(word, "name")));
}

const quality: PlainEntryReader = (entry) => {
  const isPositive = flagAt(entry, "positive");
  const kind = isPositive === undefined ? undefined : isPositive ? "positive" : "negative";
  const figures = { kind, rating: positiveAt(entry, "rating") };
  return { type: "quality", id: textAt(entry, "id"), choice: textAt(entry, "choice"), figures };
};

const spell: PlainEntryReader = (entry) => {
  const alchemical = flagAt(entry, "isAlchemistic") || undefined;
  return {
    type: "spell",
    id: textAt(entry, "id"),
    figures: { ...spellFigures(entry, wordsAt(entry, "features")), alchemical },
  };
};

const adeptPower: PlainEntryReader = (entry, title) => {
  const { name, rating = positiveAt(entry, "level") } = splitRating(title);
  const figures = { rating, cost: numberAt(entry, "cost"), activation: activationOf(textAt(entry, "activation")) };
  return { type: "adeptPower", name, choice: lastBracketOf(name), figures };
};

function metamagicOrEcho(type: "metamagic" | "echo"): PlainEntryReader {
  return (_, title) => {
    const { name, rating } = splitRating(title);
    return { type, name, choice: lastBracketOf(name), figures: { rating } };
  };
}

/** Only Genesis gives a cost, which is for all the months. */
const lifestyle: PlainEntryReader = (entry, name) => {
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

const contact: PlainEntryReader = (entry) => ({
  type: "contact",
  description: favorsOf(numberAt(entry, "favors")),
  figures: {
    role: textAt(entry, "type"),
    connection: numberAt(entry, "influence"),
    loyalty: numberAt(entry, "loyalty"),
  },
});

const license: PlainEntryReader = (entry, name) => ({
  type: "license",
  sin: textAt(entry, "sin"),
  figures: { covers: textAt(entry, "type") || name, rating: fakeIdRatingOf(textAt(entry, "rating")) || undefined },
});

const maneuver: PlainEntryReader = (entry) => {
  const actions = [textAt(entry, "action1Name"), textAt(entry, "action2Name")].filter(Boolean).join(" + ");
  return { type: "quality", description: paragraphs(textAt(entry, "skill"), actions) };
};

const SECTIONS: Record<string, PlainEntryReader> = {
  skills: (entry, name) => knowledgeOrLanguage(textAt(entry, "id"), name, numberAt(entry, "rating")),
  qualities: quality,
  ...GEAR_SECTIONS,
  spells: spell,
  rituals: (entry) => ({ type: "ritual", figures: { threshold: positiveAt(entry, "threshold") } }),
  adeptPowers: adeptPower,
  metamagic: metamagicOrEcho("metamagic"),
  complexForms: (entry, name) => ({ type: "complexForm", choice: lastBracketOf(name), figures: formFigures(entry) }),
  echoes: metamagicOrEcho("echo"),
  sins: (entry) => ({ type: "sin", figures: sinFigures(textAt(entry, "quality")) }),
  licenses: license,
  lifestyles: lifestyle,
  contacts: contact,
  martialArts: (entry) => ({ type: "quality", description: paragraphs(...wordsAt(entry, "techniques")) }),
  signatureManeuvers: maneuver,
};

function byId(entries: unknown[]): Map<string, unknown> {
  return new Map(entries.map((entry) => [lettersAndDigits(textAt(entry, "id", "name")), entry]));
}

function attributesOf(entries: Map<string, unknown>): ParsedActor["attributes"] {
  const attributes: ParsedActor["attributes"] = {};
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
    const [expertises, fields] = partition(
      listAt(entry, "specializations"),
      (one) => flagAt(one, "expertise") === true,
    );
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
  if (/^shadowrun[1-5]/.test(game)) throw new Refusal(phrase("SR6.Import.Refusal.fifthEdition"));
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
  const dossier = completeRunner({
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
      nuyen: numberAt(json, "nuyen"),
      karma: numberAt(json, "freeKarma"),
      heat: numberAt(json, "heat"),
      reputation: numberAt(json, "reputation"),
      initiation: numberAt(json, "initiation"),
      submersion: numberAt(json, "submersion"),
      powerPoints: positiveAt(attributes.get("powerpoints"), "points"),
    },
    listings: Object.entries(SECTIONS).flatMap(([key, read]) => readPlainSection(listAt(json, key), read)),
    warnings: [],
  });
  return { format: "plain", dossiers: [dossier] };
}
