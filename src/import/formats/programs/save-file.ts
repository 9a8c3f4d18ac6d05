// Reads the XML that Genesis and Commlink6 save a character in. It holds ids and choices, but no computed values.

import { camelCase, partition } from "es-toolkit";
import { ATTRIBUTES } from "../../../rules/character/attributes";
import { MATRIX_ATTRIBUTES } from "../../../rules/character/persona";
import { phrase } from "../../../rules/core/text";
import { recordOf } from "../../../rules/util/lists";
import { withRegisteredReaders } from "../../item-types";
import { importRefusal, refuseMany } from "../../limits";
import { traditionFrom } from "../../match/vocabulary";
import { jsonNumberOf, paragraphs } from "../../parse/json-values";
import { lettersAndDigits } from "../../parse/words";
import {
  makeParsedAttribute,
  type ParsedActor,
  type ParsedAttributes,
  type ParsedFile,
  type ParsedItem,
  type ParsedModifier,
  type ParsedSkill,
} from "../../parsed-actor";
import { completeRunner, descriptionOf } from "./complete-runner";
import { makeParsedSkill } from "./foundry-stats";
import { favorsOf, knowledgeOrLanguage, readEach, withoutBlanks } from "./item-fields";
import {
  decisionsOf,
  readSaveEntry,
  readSaveGear,
  saveEntryId,
  saveEntryName,
  saveEntryNotes,
  saveEntryUuid,
  withAccessories,
  type NamesByUuid,
  type SaveEntryReader,
} from "./save-entries";
import { essenceRecordOf, type EssenceRecord } from "./save-essence";
import { fakeIdRatingOf, sinFigures, talentOf, titleFromId } from "./terms";
import { parseXmlTree, rootNameOf, xmlChildren, xmlListEntries, xmlNumber, xmlText, type XmlTree } from "./xml";

/** The root elements of Genesis's fifth-edition saves, and of Chummer's saves and printouts. */
const EARLIER_ROOTS = ["sr5char", "character", "characters"];

/** The lists that need no "not understood" warning: they are read separately, or are the programs' own bookkeeping. */
const KNOWN = [
  ...["attributes", "items", "gear", "history", "rewards", "rules", "datasets", "decisions", "permittedplugins"],
  ...["essencechanges", "asdfmap", "tradition"],
];

function typed(type: ParsedItem["type"]): SaveEntryReader {
  return (entry, names) => readSaveEntry(entry, type, names);
}

function sinOf(entry: XmlTree, names: NamesByUuid): string {
  return names.get(xmlText(entry, "sin").toLowerCase()) ?? "";
}

const knowledge: SaveEntryReader = (entry) => {
  const { rating, choices } = decisionsOf(entry);
  const name = choices[0] ?? rating?.toString() ?? saveEntryName(entry);
  return knowledgeOrLanguage(saveEntryId(entry), name, xmlNumber(entry, "value", "val"));
};

const spell: SaveEntryReader = (entry, names) => {
  const listing = readSaveEntry(entry, "spell", names);
  const isAlchemical = lettersAndDigits(xmlText(entry, "alchemistic", "alchemic")) === "true";
  return listing && { ...listing, figures: { alchemical: isAlchemical || undefined } };
};

/** Commlink6's `type` is a category, and `typename` the player's own words. */
const contact: SaveEntryReader = (entry) => {
  const type = xmlText(entry, "type");
  const role = xmlText(entry, "typename") || (entry.name === "contact" ? titleFromId(type) : type);
  return {
    type: "contact",
    name: xmlText(entry, "name") || role,
    description: saveEntryNotes(entry) + favorsOf(xmlNumber(entry, "favors")),
    figures: { role, connection: xmlNumber(entry, "rat", "infl"), loyalty: xmlNumber(entry, "loy") },
  };
};

const license: SaveEntryReader = (entry, names) => {
  const covers = xmlText(entry, "name") || titleFromId(xmlText(entry, "type", "ref"));
  const rating = fakeIdRatingOf(xmlText(entry, "rating", "quality")) || undefined;
  return { type: "license", name: covers, sin: sinOf(entry, names), figures: { covers, rating } };
};

const lifestyle: SaveEntryReader = (entry, names) => {
  const listing = readSaveEntry(entry, "lifestyle", names);
  return (
    listing && { ...listing, sin: sinOf(entry, names), figures: { quantity: xmlNumber(entry, "months", "value") } }
  );
};

const maneuver: SaveEntryReader = (entry) => {
  const [skill = "", ...actions] = ["skill", "action1", "action2"].map((key) => titleFromId(xmlText(entry, key)));
  return {
    type: "quality",
    name: saveEntryName(entry),
    description: paragraphs(skill, actions.filter(Boolean).join(" + ")),
  };
};

const sin: SaveEntryReader = (entry) => {
  const figures = sinFigures(xmlText(entry, "quality"));
  return { type: "sin", name: saveEntryName(entry), description: saveEntryNotes(entry), figures };
};

/**
 * The reader for each list, by the list's name. Metamagics and echoes share one list. A list whose items have no type of
 * their own here is read as qualities, until a type is registered for it.
 */
function readersFor(isTechnomancer: boolean): Map<string, SaveEntryReader> {
  const own = {
    skills: knowledge,
    ...recordOf(["qualities", "qpaths", "shifteraddons"], () => typed("quality")),
    maneuvers: maneuver,
    spells: spell,
    rituals: typed("ritual"),
    ...recordOf(["adeptpowers", "powers"], () => typed("adeptPower")),
    critterpowers: typed("critterPower"),
    complexforms: typed("complexForm"),
    ...recordOf(["metaechoes", "metamagics", "echoes"], () => typed(isTechnomancer ? "echo" : "metamagic")),
    foci: typed("focus"),
    datastructures: typed("gear"),
    sins: sin,
    licenses: license,
    lifestyles: lifestyle,
    ...recordOf(["contacts", "connections"], () => contact),
  };
  return withRegisteredReaders(own, ({ saveLists }) => saveLists);
}

/** Puts each Essence change on the quality that causes it. Returns the remaining changes and the Essence hole, as modifiers. */
function placeEssence({ changes, hole }: EssenceRecord, listings: ParsedItem[]): ParsedModifier[] {
  const loose = [...changes].flatMap(([id, value]) => {
    const cause = listings.find((listing) => listing.id === id);
    if (cause) cause.modifiers = [{ target: "essence", value }];
    return cause ? [] : value;
  });
  return [...loose, -hole].filter(Boolean).map((value) => ({ target: "essence", value }));
}

type SaveItems = Pick<ParsedActor, "listings" | "warnings" | "totals" | "modifiers">;

function readSaveItems(root: XmlTree, isTechnomancer: boolean): SaveItems {
  const [readers, items] = [readersFor(isTechnomancer), xmlListEntries(root, "items", "gear")];
  const named = [...xmlListEntries(root, "sins"), ...withAccessories(items)].filter(saveEntryUuid);
  const names = new Map(named.map((entry) => [saveEntryUuid(entry), saveEntryName(entry)]));
  const listings = [...readers].flatMap(([list, read]) =>
    readEach(xmlListEntries(root, list), (entry) => read(entry, names)),
  );
  const essence = essenceRecordOf(root, new Map(named.map((entry) => [saveEntryUuid(entry), entry])));
  const unread = root.children.filter(
    (list) =>
      !readers.has(list.name) && !KNOWN.includes(list.name) && (list.children.length > 0 || xmlText(list, "ref")),
  );
  refuseMany(unread.length);
  const texts = new Set(unread.map((list) => `${list.name} ${xmlText(list, "ref")}`.trim()));
  return {
    ...withoutBlanks({ modifiers: placeEssence(essence, listings) }),
    totals: { essence: essence.total },
    listings: [...listings, ...readSaveGear(items, names, essence.costs)],
    warnings: [...texts].map((text) => phrase("SR6.Import.Warning.notUnderstood", { text })),
  };
}

function skillsOf(root: XmlTree): ParsedSkill[] {
  // Genesis writes "firearms/rifles".
  const fieldOf = (entry: XmlTree): string => xmlText(entry, "ref", "special").split("/", 2).at(-1) ?? "";
  const isExpertise = (entry: XmlTree): boolean =>
    lettersAndDigits(xmlText(entry, "expertise")) === "true" || (xmlNumber(entry, "value") ?? 0) >= 2;
  return xmlListEntries(root, "skills").flatMap((entry) => {
    if (knowledgeOrLanguage(saveEntryId(entry), "")) return [];
    const [expertises, fields] = partition(xmlChildren(entry, "skillspec"), isExpertise);
    const rank = xmlNumber(entry, "value", "val") ?? 0;
    return makeParsedSkill(saveEntryId(entry), rank, fields.map(fieldOf), expertises.map(fieldOf));
  });
}

/** The choices of character creation are JSON inside the XML. Each method has its own key. */
function boughtPowerPoints(root: XmlTree): number | undefined {
  const [, points] = /"(?:mysticAdeptPowerPoints|boughtPP)": ?([1-9]\d?)/i.exec(xmlText(root, "chargensettings")) ?? [];
  return jsonNumberOf(points);
}

function traditionOf(root: XmlTree): string {
  const id = xmlText(root, "tradition", "trad") || xmlChildren(root, "tradition").map(saveEntryId).join(" ");
  return traditionFrom(id) ? id : titleFromId(id);
}

function leastEssenceOf(root: XmlTree): number | undefined {
  const thousandths = xmlNumber(root, "essmax");
  return thousandths ? thousandths / 1000 : undefined;
}

/** The value of one of Commlink6's optional rules, or empty if the player has not set it. */
function ruleOf(root: XmlTree, id: string): string {
  const rule = xmlListEntries(root, "rules").find(
    (one) => lettersAndDigits(xmlText(one, "rule")) === lettersAndDigits(id),
  );
  return rule ? lettersAndDigits(xmlText(rule, "to")) : "";
}

/** Which of a deck's values serves as each Matrix attribute, if the player has swapped any. */
function matrixOrderOf(root: XmlTree): string[] | undefined {
  const [map] = xmlChildren(root, "asdfmap");
  const order = MATRIX_ATTRIBUTES.map((id) => (map && camelCase(xmlText(map, id.charAt(0)))) || id);
  return order.some((id, place) => id !== MATRIX_ATTRIBUTES[place]) ? order : undefined;
}

function readSaveActor(root: XmlTree): ParsedActor {
  const listed = xmlListEntries(root, "attributes");
  const values = new Map(listed.map((one) => [lettersAndDigits(xmlText(one, "id")), xmlNumber(one, "value") ?? 0]));
  const attributes: ParsedAttributes = {};
  for (const id of ATTRIBUTES) if (values.has(id)) attributes[id] = makeParsedAttribute(values.get(id) ?? 0);
  const talent = xmlText(root, "mortype", "magic");
  const person = {
    ...{ realName: xmlText(root, "realname"), age: xmlText(root, "age"), gender: xmlText(root, "gender") },
    ...{ size: xmlNumber(root, "size"), weight: xmlNumber(root, "weight") },
  };
  const colors = ["haircolor", "eyecolor", "skincolor"].map((key) => xmlText(root, key).replace(/^\?$/, ""));
  const notes = [colors.filter(Boolean).join(", "), xmlText(root, "description"), xmlText(root, "notes")];
  return completeRunner({
    type: "character",
    name: xmlText(root, "name", "realname"),
    metatype: xmlText(root, "meta", "metatype"),
    talent,
    tradition: traditionOf(root),
    description: descriptionOf(person, ...notes),
    attributes,
    skills: skillsOf(root),
    isSave: true,
    ...withoutBlanks({ leastEssence: leastEssenceOf(root) }),
    house: { strengthDamage: ruleOf(root, "HIGH_STRENGTH_ADDS_DAMAGE") === "true" },
    figures: {
      // Both programs leave out a value of 0.
      nuyen: xmlNumber(root, "nuyen") ?? 0,
      karma: xmlNumber(root, "karmaf") ?? 0,
      heat: values.get("heat") ?? xmlNumber(root, "heat"),
      reputation: values.get("reputation") ?? xmlNumber(root, "reputation"),
      aspect: xmlText(root, "aspectskill", "aspectskillid", "aspect"),
      "matrix.order": matrixOrderOf(root),
      powerPoints: values.get("powerpoints") || boughtPowerPoints(root),
    },
    ...readSaveItems(root, talentOf(talent) === "technomancer" || Boolean(attributes.resonance?.natural)),
  });
}

export function readSaveFile(text: string): ParsedFile | undefined {
  const rootName = rootNameOf(text);
  if (rootName === "svg") throw importRefusal("image");
  if (/<!ENTITY\s/i.test(text)) throw importRefusal("entities");
  if (EARLIER_ROOTS.includes(rootName)) throw importRefusal("fifthEdition");
  // Do not parse a web page: it is seldom well-formed XML, and would be reported as a damaged file.
  const root = rootName === "html" ? undefined : parseXmlTree(text);
  if (root?.name !== "sr6char") return undefined;
  const parsed = readSaveActor(root);
  const warnings = [phrase("SR6.Import.Warning.saveFile"), ...parsed.warnings];
  if (ruleOf(root, "ADD_STRENGTH_TO_MELEE_AR") === "false") warnings.push(phrase("SR6.Import.Warning.meleeStrength"));
  return { format: "save", actors: [{ ...parsed, warnings }] };
}
