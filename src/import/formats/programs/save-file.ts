// Reads the XML that Genesis and Commlink6 save a character in. It holds ids and choices, but no computed values.

import { camelCase, partition } from "es-toolkit";
import { MATRIX_ATTRIBUTES } from "../../../rules/character/persona";
import { phrase } from "../../../rules/core/text";
import { withRegisteredReaders } from "../../item-types";
import { importRefusal } from "../../limits";
import { traditionFrom } from "../../match/vocabulary";
import { jsonNumberOf } from "../../parse/json-values";
import { lettersAndDigits } from "../../parse/words";
import { readAttributes, type ParsedActor, type ParsedFile, type ParsedSkill } from "../../parsed-actor";
import { completeRunner, descriptionOf, makeParsedSkill } from "./complete-runner";
import { knowledgeOrLanguage, withoutBlanks } from "./item-fields";
import { readSaveItems, saveEntryId, saveListReaders } from "./save-entries";
import { talentOf, titleFromId } from "./terms";
import { parseXmlTree, rootNameOf, xmlChildren, xmlListEntries, xmlNumber, xmlText, type XmlTree } from "./xml";

/** The root elements of Genesis's fifth-edition saves, and of Chummer's saves and printouts. */
const EARLIER_ROOTS = ["sr5char", "character", "characters"];

function skillsOf(root: XmlTree): ParsedSkill[] {
  // Genesis writes "firearms/rifles".
  const fieldOf = (entry: XmlTree): string => xmlText(entry, "ref", "special").split("/", 2).at(-1) ?? "";
  const isExpertise = (entry: XmlTree): boolean =>
    lettersAndDigits(xmlText(entry, "expertise")) === "true" || (xmlNumber(entry, "value") ?? 0) >= 2;
  return xmlListEntries(root, "skills").flatMap((entry) => {
    if (knowledgeOrLanguage(saveEntryId(entry), "")) return [];
    const [expertises, fields] = partition(xmlChildren(entry, "skillspec"), isExpertise);
    const rank = xmlNumber(entry, "value", "val") ?? 0;
    return makeParsedSkill({ name: saveEntryId(entry), rank }, fields.map(fieldOf), expertises.map(fieldOf));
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

/** The value of one of Commlink6's optional rules, or empty if the player has not set it. */
function ruleOf(root: XmlTree, id: string): string {
  const wanted = lettersAndDigits(id);
  const rule = xmlListEntries(root, "rules").find((one) => lettersAndDigits(xmlText(one, "rule")) === wanted);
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
  const attributes = readAttributes((id) => [values.get(id)]);
  const talent = xmlText(root, "mortype", "magic");
  const isTechnomancer = talentOf(talent) === "technomancer" || Boolean(attributes.resonance?.natural);
  const readers = withRegisteredReaders(saveListReaders(isTechnomancer), (type) => type.saveLists);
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
    // It is stored in thousandths.
    ...withoutBlanks({ leastEssence: (xmlNumber(root, "essmax") ?? 0) / 1000 || undefined }),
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
    ...readSaveItems(root, readers),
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
