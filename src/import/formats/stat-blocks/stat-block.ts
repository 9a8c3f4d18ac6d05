// Makes one `ParsedActor` from a heading, an attribute table and the labelled lines under them.

import { partition } from "es-toolkit";
import type { Talent } from "../../../rules/character/attributes";
import { metatypes } from "../../../rules/character/metatypes";
import { phrase, type Phrase } from "../../../rules/core/text";
import { refuseMany } from "../../limits";
import { metatypeFrom } from "../../match/vocabulary";
import { paragraphs } from "../../parse/json-values";
import { blankActor, type ParsedActor, type ParsedAttributes, type ParsedItem } from "../../parsed-actor";
import type { AttributeTable } from "./attribute-table";
import { moveIn, readDerivedTable } from "./derived-table";
import { implyDrainAttribute } from "./drain";
import type { Heading } from "./heading";
import { asArmor, deviceIn, gradeIn, parseItemEntry } from "./items";
import { readLabelledValue, reconcileActions, sectionText, type StatBlockDraft } from "./labelled-values";
import { parseSkill, resolveSkills, splitSkills, type PrintedSkill } from "./skills";
import { joinLines } from "./text/clean";
import { isValueTopic, type LabelTopic } from "./text/labels";
import { splitEntry } from "./text/list-entries";
import { anyOf, isPageNumber, NONE_PATTERN, pattern, withoutLineMarker } from "./text/patterns";
import { sectionEntries, type LabelledSection, type StatBlockBody } from "./text/sections";
import { unread, unreadOn, warningOf } from "./unread-text";
import { hasWeaponStats, parseUnbracketedWeapon, parseWeapon, parseWeapons } from "./weapons";

const MOST_WARNINGS = 50;
/** Lines that were not understood stay in the notes, unless they are a whole book. */
const MOST_STRAYS = 1000;
const POOLS = pattern("pool|réserve|dice|würfel|fond");
const ARMOR_LABEL = pattern(anyOf("armou?r|panzerung|armure|pancíř"));
const CRITTER_POWER = pattern(
  anyOf(
    "natural weapons?|dual[ -]natured|sapience|immunity|regeneration|venom|fear|concealment|astral form" +
      "|natürliche waffen?|dualwesen|bewusstsein|immunität|grauen|astrale gestalt" +
      "|armes? naturelles?|nature duale|conscience|immunité|régénération|venin|forme astrale",
  ),
);
const ADEPT_POWER = pattern(
  "improved|killing hands|combat sense|critical strike|boost|gesteigerte|verbesserte|todeskralle|kampfsinn" +
    "|améliorée?s?|mains mortelles|sens du combat",
);

interface ListsDraft extends StatBlockDraft {
  /** The item type that "Powers:" stands for in this block. */
  powers: "adeptPower" | "critterPower";
  skills: PrintedSkill[];
  /** The number of items and parts so far, in the whole pasted text. */
  count: { listings: number };
}

function powersOf(heading: Heading, attributes: ParsedAttributes, sections: LabelledSection[]): ListsDraft["powers"] {
  const has = (topic: LabelTopic): boolean => sections.some((section) => section.topic === topic);
  const text = sections.flatMap(({ topic, lines }) => (topic === "power" ? [joinLines(lines)] : [])).join(", ");
  if (!attributes.magic || has("adeptPower") || has("weaknesses") || CRITTER_POWER.test(text)) return "critterPower";
  const isPerson = heading.metatype !== undefined || heading.professionalRating !== undefined || has("gear");
  return heading.isAdept || isPerson || ADEPT_POWER.test(text) ? "adeptPower" : "critterPower";
}

function addParsedItem(draft: ListsDraft, found: ParsedItem | string): void {
  if (typeof found === "string") {
    if (!NONE_PATTERN.test(found)) draft.strays.push(unread(found, "item"));
    return;
  }
  draft.parsed.listings.push(found);
  refuseMany((draft.count.listings += 1 + (found.parts?.length ?? 0)));
  draft.asides.push(...[found, ...(found.parts ?? [])].flatMap(unreadOn));
}

/** Parses one entry of a list. A weapon may be listed among the gear, and a critter's weapon in the brackets of its power. */
function parseListEntry(text: string, type: ParsedItem["type"], attributes: ParsedAttributes): (ParsedItem | string)[] {
  if (NONE_PATTERN.test(text)) return [];
  const { words = "", brackets = [] } = splitEntry(text) ?? {};
  const printed = ["gear", "critterPower", "quality"].includes(type) ? brackets.find(hasWeaponStats) : undefined;
  if (printed === undefined) {
    const thing = parseItemEntry(text, type);
    const device = thing?.type === "augmentation" ? deviceIn(thing) : undefined;
    return device && thing ? [thing, device] : [thing ?? text];
  }
  if (type === "gear") return [parseWeapon(words, printed, attributes) ?? text];
  const weapon = parseUnbracketedWeapon(printed, attributes) ?? parseWeapon(words, printed, attributes);
  return [parseItemEntry(words, type) ?? words, weapon ?? text];
}

function readList(draft: ListsDraft, section: LabelledSection, type: ParsedItem["type"]): void {
  const grade = type === "augmentation" ? gradeIn(section.aside) : undefined;
  const isArmor = ARMOR_LABEL.test(section.text);
  for (const one of sectionEntries(section).flatMap((text) => parseListEntry(text, type, draft.parsed.attributes))) {
    const found = isArmor && typeof one === "object" ? asArmor(one) : one;
    const isGraded = grade && typeof found === "object";
    addParsedItem(draft, isGraded ? { ...found, figures: { grade, ...found.figures } } : found);
  }
}

function readSkills(draft: ListsDraft, section: LabelledSection): void {
  const isPool = section.topic === "pools" || POOLS.test(section.aside);
  for (const text of sectionEntries(section).flatMap(splitSkills)) {
    const skill = parseSkill(text);
    if (skill) refuseMany(draft.skills.push(isPool ? { ...skill, isPool } : skill));
    else if (!NONE_PATTERN.test(text)) draft.strays.push(unread(text, "skill"));
  }
}

/** "Commlink: Rating 3" and "Armor: +3" name only the kind, and "Commlink: Erika Elite" only the model. */
function labelledEntryOf({ text, lines }: LabelledSection): string {
  const [kind, rest] = [text.replace(/ ?: ?$/, ""), joinLines(lines.map(withoutLineMarker))];
  if (NONE_PATTERN.test(rest)) return rest;
  return /^(?:\S+ ){0,2}\d|^\D{1,3}\d/.test(rest) && !rest.includes("(") ? `${kind} (${rest})` : `${kind} ${rest}`;
}

function readSection(draft: ListsDraft, section: LabelledSection): void {
  const { topic, lines } = section;
  const { attributes } = draft.parsed;
  if (topic === "skills" || topic === "pools") readSkills(draft, section);
  else if (topic === "weaknesses" || topic === "note") draft.notes.push(sectionText(section));
  else if (topic === "weapon") for (const found of parseWeapons(lines, attributes)) addParsedItem(draft, found);
  else if (topic === "device" || (topic === "gear" && /^\+\d{1,2}$/.test(joinLines(lines))))
    for (const found of parseListEntry(labelledEntryOf(section), "gear", attributes)) addParsedItem(draft, found);
  else if (!isValueTopic(topic) && /^\d+$/.test(joinLines(lines)))
    draft.strays.push(unread(sectionText(section), "item"));
  else if (!isValueTopic(topic)) readList(draft, section, topic === "power" ? draft.powers : topic);
}

function talentOf({ attributes, listings, skills }: ParsedActor, heading: Heading, isCritter: boolean): Talent {
  const has = (...types: string[]): boolean => listings.some(({ type }) => types.includes(type));
  if (attributes.resonance?.natural) return "technomancer";
  if (!attributes.magic?.natural) return "mundane";
  const casts = /sorcer|conjur|enchant|hexerei|beschw|verzaub|sorcel/i;
  const isCaster = has("spell", "ritual", "preparation") || skills.some(({ name }) => casts.test(name));
  if (has("adeptPower") || heading.isAdept) return isCaster ? "mysticAdept" : "adept";
  return isCaster || !isCritter ? "magician" : "mundane";
}

/** Takes the metatype from a name such as "Troll Bouncer". A "Troll Hunter" may not be a troll, so the guess is reported. */
function metatypeByName(parsed: ParsedActor, warnings: Phrase[]): void {
  const id = parsed.metatype === undefined ? metatypeFrom(parsed.name) : undefined;
  const named = id === "human" ? undefined : metatypes[id ?? ""];
  if (!named) return;
  parsed.metatype = id;
  warnings.push(phrase("SR6.Import.Block.metatypeByName", { metatype: phrase(named.label) }));
}

export function readBlock(
  heading: Heading,
  table: AttributeTable,
  body: StatBlockBody,
  count: ListsDraft["count"],
): ParsedActor {
  const { name, metatype, professionalRating } = heading;
  const derived = readDerivedTable(body.opening);
  const parsed: ParsedActor = {
    ...blankActor("npc", name || "NPC"),
    isPrinted: true,
    attributes: table.attributes,
    ...(metatype && { metatype }),
    ...derived.pools,
    totals: { ...derived.totals, ...(table.essence !== undefined && { essence: table.essence }) },
    figures: professionalRating === undefined ? {} : { professionalRating },
  };
  const [notes, warnings] = [heading.notes.concat(derived.notes), [...table.warnings]];
  const figures: StatBlockDraft = { parsed, minor: derived.minor, notes, warnings, strays: [], asides: [] };
  // The lists' formulas need every attribute, and Magic may have a line of its own below them.
  for (const section of body.sections)
    if (isValueTopic(section.topic)) readLabelledValue(figures, section, section.topic);
  reconcileActions(figures);
  const powers = powersOf(heading, parsed.attributes, body.sections);
  const draft: ListsDraft = { ...figures, powers, skills: [], count };
  for (const section of body.sections) readSection(draft, section);
  Object.assign(parsed, moveIn(draft.notes), resolveSkills(draft.skills, parsed.attributes, warnings));

  const isCritter =
    parsed.listings.some(({ type }) => type === "critterPower") ||
    body.sections.some(({ topic }) => topic === "weaknesses");
  const isGrunt = parsed.figures.professionalRating !== undefined;
  parsed.figures.kind = heading.isLieutenant ? "lieutenant" : isGrunt ? "grunt" : isCritter ? "critter" : "prime";
  parsed.talent = talentOf(parsed, heading, isCritter);
  implyDrainAttribute(parsed);
  if (!isCritter) metatypeByName(parsed, warnings);
  const isLabelled = heading.isMetatypeLabelled || body.sections.some(({ topic }) => topic === "metatype");
  if (isLabelled && !metatypeFrom(parsed.metatype ?? ""))
    warnings.push(phrase("SR6.Import.Block.metatype", { name: parsed.metatype ?? "" }));

  const strays = [heading.strays, table.strays, derived.strays, draft.strays, body.strays]
    .flat()
    .filter((stray) => typeof stray !== "string" || (stray !== "" && !isPageNumber(stray)));
  // Warnings that affect a stat come first, so that a page of prose cannot crowd them out.
  const [lines, others] = partition(strays, (one) => typeof one === "string");
  const reported = [...others, ...draft.asides, ...lines.slice(0, MOST_WARNINGS).map((text) => unread(text, "notes"))];
  parsed.warnings = [...warnings, ...reported.map(warningOf)].slice(0, MOST_WARNINGS);
  const kept = strays.slice(0, MOST_STRAYS).map((stray) => (typeof stray === "string" ? stray : stray.text));
  const description = paragraphs(notes.concat(kept).join("\n"));
  return description ? { ...parsed, description } : parsed;
}
