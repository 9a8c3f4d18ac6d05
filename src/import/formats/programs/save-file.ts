// The XML that Genesis and Commlink6 save a character in. It holds ids and choices, and no figures.

import { camelCase, partition } from "es-toolkit";
import { ATTRIBUTES } from "../../../rules/character/attributes";
import { MATRIX_ATTRIBUTES } from "../../../rules/character/persona";
import { phrase, Refusal } from "../../../rules/core/text";
import { refuseMany } from "../../limits";
import { traditionFrom } from "../../match/vocabulary";
import { paragraphs } from "../../parse/json-values";
import { bare } from "../../parse/words";
import type { Dossier, ListedModifier, ListedSkill, Listing, Reading } from "../../parsed-actor";
import { descriptionOf, runnerOf } from "./complete-runner";
import { attributeOf, skillOf } from "./foundry-stats";
import { favorsOf, knowledgeOrLanguage, readEach, stated } from "./item-fields";
import {
  decisionsOf,
  gearOf,
  idOf,
  listingOf,
  nameOf,
  notesOf,
  uuidOf,
  withAccessories,
  type Names,
} from "./save-entries";
import { essenceRecordOf, type EssenceRecord } from "./save-essence";
import { forgeryOf, readable, sinFigures, talentOf } from "./terms";
import { childrenOf, entriesOf, figureOf, parse, rootNameOf, textOf, type Element } from "./xml";

type Reader = (entry: Element, names: Names) => Listing | undefined;

/** Genesis's fifth-edition saves, and Chummer's saves and printouts. */
const EARLIER_ROOTS = ["sr5char", "character", "characters"];

/** Lists that are read apart, or that are the programs' own bookkeeping. */
const KNOWN = [
  ...["attributes", "items", "gear", "history", "rewards", "rules", "datasets", "decisions", "permittedplugins"],
  ...["essencechanges", "asdfmap", "tradition"],
];

function typed(type: Listing["type"]): Reader {
  return (entry, names) => listingOf(entry, type, names);
}

function sinOf(entry: Element, names: Names): string {
  return names.get(textOf(entry, "sin").toLowerCase()) ?? "";
}

const knowledge: Reader = (entry) => {
  const { rating, choices } = decisionsOf(entry);
  const name = choices[0] ?? rating?.toString() ?? nameOf(entry);
  return knowledgeOrLanguage(idOf(entry), name, figureOf(entry, "value", "val"));
};

const spell: Reader = (entry, names) => {
  const listing = listingOf(entry, "spell", names);
  const isAlchemical = bare(textOf(entry, "alchemistic", "alchemic")) === "true";
  return listing && { ...listing, figures: { alchemical: isAlchemical || undefined } };
};

/** Commlink6's `type` is a category, and `typename` the player's own words. */
const contact: Reader = (entry) => {
  const type = textOf(entry, "type");
  const role = textOf(entry, "typename") || (entry.name === "contact" ? readable(type) : type);
  return {
    type: "contact",
    name: textOf(entry, "name") || role,
    description: notesOf(entry) + favorsOf(figureOf(entry, "favors")),
    figures: { role, connection: figureOf(entry, "rat", "infl"), loyalty: figureOf(entry, "loy") },
  };
};

const license: Reader = (entry, names) => {
  const covers = textOf(entry, "name") || readable(textOf(entry, "type", "ref"));
  const rating = forgeryOf(textOf(entry, "rating", "quality")) || undefined;
  return { type: "license", name: covers, sin: sinOf(entry, names), figures: { covers, rating } };
};

const lifestyle: Reader = (entry, names) => {
  const listing = listingOf(entry, "lifestyle", names);
  return listing && { ...listing, sin: sinOf(entry, names), figures: { quantity: figureOf(entry, "months", "value") } };
};

const maneuver: Reader = (entry) => {
  const [skill = "", ...actions] = ["skill", "action1", "action2"].map((key) => readable(textOf(entry, key)));
  return { type: "quality", name: nameOf(entry), description: paragraphs(skill, actions.filter(Boolean).join(" + ")) };
};

/** By the name of their list. Metamagics and echoes share one. */
function readersFor(isTechnomancer: boolean): Map<string, Reader> {
  const lists: [string[], Reader][] = [
    [["skills"], knowledge],
    [["qualities", "qpaths", "martialarts", "techniques", "shifteraddons"], typed("quality")],
    [["maneuvers"], maneuver],
    [["spells"], spell],
    [["rituals"], typed("ritual")],
    [["adeptpowers", "powers"], typed("adeptPower")],
    [["critterpowers"], typed("critterPower")],
    [["complexforms"], typed("complexForm")],
    [["metaechoes", "metamagics", "echoes"], typed(isTechnomancer ? "echo" : "metamagic")],
    [["foci"], typed("focus")],
    [["datastructures"], typed("gear")],
    [
      ["sins"],
      (entry) => ({
        type: "sin",
        name: nameOf(entry),
        description: notesOf(entry),
        figures: sinFigures(textOf(entry, "quality")),
      }),
    ],
    [["licenses"], license],
    [["lifestyles"], lifestyle],
    [["contacts", "connections"], contact],
  ];
  return new Map(lists.flatMap(([names, read]) => names.map((name) => [name, read])));
}

/** Puts each change of Essence on the quality that makes it. Gives the rest, with the hole. */
function placeEssence({ changes, hole }: EssenceRecord, listings: Listing[]): ListedModifier[] {
  const loose = [...changes].flatMap(([id, value]) => {
    const cause = listings.find((listing) => listing.id === id);
    if (cause) cause.modifiers = [{ target: "essence", value }];
    return cause ? [] : value;
  });
  return [...loose, -hole].filter(Boolean).map((value) => ({ target: "essence", value }));
}

type Belongings = Pick<Dossier, "listings" | "warnings" | "totals" | "modifiers">;

function belongingsOf(root: Element, isTechnomancer: boolean): Belongings {
  const [readers, items] = [readersFor(isTechnomancer), entriesOf(root, "items", "gear")];
  const named = [...entriesOf(root, "sins"), ...withAccessories(items)].filter(uuidOf);
  const names = new Map(named.map((entry) => [uuidOf(entry), nameOf(entry)]));
  const listings = [...readers].flatMap(([list, read]) =>
    readEach(entriesOf(root, list), (entry) => read(entry, names)),
  );
  const essence = essenceRecordOf(root, new Map(named.map((entry) => [uuidOf(entry), entry])));
  const unread = root.children.filter(
    (list) =>
      !readers.has(list.name) && !KNOWN.includes(list.name) && (list.children.length > 0 || textOf(list, "ref")),
  );
  refuseMany(unread.length);
  const texts = new Set(unread.map((list) => `${list.name} ${textOf(list, "ref")}`.trim()));
  return {
    ...stated({ modifiers: placeEssence(essence, listings) }),
    totals: { essence: essence.total },
    listings: [...listings, ...gearOf(items, names, essence.costs)],
    warnings: [...texts].map((text) => phrase("SR6.Import.Warning.notUnderstood", { text })),
  };
}

function skillsOf(root: Element): ListedSkill[] {
  // Genesis writes "firearms/rifles".
  const fieldOf = (entry: Element): string => textOf(entry, "ref", "special").split("/", 2).at(-1) ?? "";
  const isExpertise = (entry: Element): boolean =>
    bare(textOf(entry, "expertise")) === "true" || (figureOf(entry, "value") ?? 0) >= 2;
  return entriesOf(root, "skills").flatMap((entry) => {
    if (knowledgeOrLanguage(idOf(entry), "")) return [];
    const [expertises, fields] = partition(childrenOf(entry, "skillspec"), isExpertise);
    return skillOf(idOf(entry), figureOf(entry, "value", "val") ?? 0, fields.map(fieldOf), expertises.map(fieldOf));
  });
}

/** The choices of character creation are JSON inside the XML. Each method has its own key. */
function boughtPowerPoints(root: Element): number | undefined {
  return (
    Number(/"(?:mysticAdeptPowerPoints|boughtPP)": ?([1-9]\d?)/i.exec(textOf(root, "chargensettings"))?.[1]) ||
    undefined
  );
}

function traditionOf(root: Element): string {
  const id = textOf(root, "tradition", "trad") || childrenOf(root, "tradition").map(idOf).join(" ");
  return traditionFrom(id) ? id : readable(id);
}

function leastEssenceOf(root: Element): number | undefined {
  const thousandths = figureOf(root, "essmax");
  return thousandths ? thousandths / 1000 : undefined;
}

/** What one of Commlink6's optional rules is set to, if the player has set it. */
function ruleOf(root: Element, id: string): string {
  const rule = entriesOf(root, "rules").find((one) => bare(textOf(one, "rule")) === bare(id));
  return rule ? bare(textOf(rule, "to")) : "";
}

/** Which of a deck's values serves as each Matrix attribute, if the player has swapped any. */
function matrixOrderOf(root: Element): string[] | undefined {
  const [map] = childrenOf(root, "asdfmap");
  const order = MATRIX_ATTRIBUTES.map((id) => (map && camelCase(textOf(map, id.charAt(0)))) || id);
  return order.some((id, place) => id !== MATRIX_ATTRIBUTES[place]) ? order : undefined;
}

function dossierOf(root: Element): Dossier {
  const values = new Map(
    entriesOf(root, "attributes").map((one) => [bare(textOf(one, "id")), figureOf(one, "value") ?? 0]),
  );
  const attributes: Dossier["attributes"] = {};
  for (const id of ATTRIBUTES) if (values.has(id)) attributes[id] = attributeOf(values.get(id) ?? 0);
  const talent = textOf(root, "mortype", "magic");
  const person = {
    ...{ realName: textOf(root, "realname"), age: textOf(root, "age"), gender: textOf(root, "gender") },
    ...{ size: figureOf(root, "size"), weight: figureOf(root, "weight") },
  };
  const colors = ["haircolor", "eyecolor", "skincolor"].map((key) => textOf(root, key).replace(/^\?$/, ""));
  return runnerOf({
    type: "character",
    name: textOf(root, "name", "realname"),
    metatype: textOf(root, "meta", "metatype"),
    talent,
    tradition: traditionOf(root),
    description: descriptionOf(
      person,
      colors.filter(Boolean).join(", "),
      textOf(root, "description"),
      textOf(root, "notes"),
    ),
    attributes,
    skills: skillsOf(root),
    isSave: true,
    ...stated({ leastEssence: leastEssenceOf(root) }),
    house: { strengthDamage: ruleOf(root, "HIGH_STRENGTH_ADDS_DAMAGE") === "true" },
    figures: {
      // Both leave out a 0.
      nuyen: figureOf(root, "nuyen") ?? 0,
      karma: figureOf(root, "karmaf") ?? 0,
      heat: values.get("heat") ?? figureOf(root, "heat"),
      reputation: values.get("reputation") ?? figureOf(root, "reputation"),
      aspect: textOf(root, "aspectskill", "aspectskillid", "aspect"),
      "matrix.order": matrixOrderOf(root),
      powerPoints: values.get("powerpoints") || boughtPowerPoints(root),
    },
    ...belongingsOf(root, talentOf(talent) === "technomancer" || Boolean(attributes.resonance?.natural)),
  });
}

export function readSaveFile(text: string): Reading | undefined {
  const rootName = rootNameOf(text);
  if (rootName === "svg") throw new Refusal(phrase("SR6.Import.Refusal.image"));
  if (/<!ENTITY\s/i.test(text)) throw new Refusal(phrase("SR6.Import.Refusal.entities"));
  if (EARLIER_ROOTS.includes(rootName)) throw new Refusal(phrase("SR6.Import.Refusal.fifthEdition"));
  // A web page is seldom well-formed, and is not damaged for that.
  const root = rootName === "html" ? undefined : parse(text);
  if (root?.name !== "sr6char") return undefined;
  const dossier = dossierOf(root);
  const warnings = [phrase("SR6.Import.Warning.saveFile"), ...dossier.warnings];
  if (ruleOf(root, "ADD_STRENGTH_TO_MELEE_AR") === "false") warnings.push(phrase("SR6.Import.Warning.meleeStrength"));
  return { format: "save", dossiers: [{ ...dossier, warnings }] };
}
