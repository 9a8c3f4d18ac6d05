// Stat blocks from a PDF, a GM's notes or a generator. Each is found by its attributes.

import { partition } from "es-toolkit";
import type { Talent } from "../../../rules/character/attributes";
import { metatypes } from "../../../rules/character/metatypes";
import { phrase, Refusal, type Phrase } from "../../../rules/core/text";
import { importRefusal, refuseMany } from "../../limits";
import { metatypeFrom } from "../../match/vocabulary";
import { paragraphs } from "../../parse/json-values";
import { blankActor, type ParsedActor, type ParsedFile, type ParsedItem } from "../../parsed-actor";
import { findAttributeTables, type AttributeTable } from "./attribute-table";
import { moveIn, readDerivedTable } from "./derived-table";
import { readHeading, type Heading } from "./heading";
import { asArmor, deviceIn, gradeIn, parseItemEntry } from "./items";
import { implyDrainAttribute, readLabelledValues, sectionText, type StatBlockDraft } from "./labelled-values";
import { parseSkill, resolveSkills, splitSkills, type PrintedSkill } from "./skills";
import { cleanPastedText, joinLines, withoutFooters } from "./text/clean";
import { isValueTopic, type LabelTopic } from "./text/labels";
import { splitEntry } from "./text/list-entries";
import { anyOf, isPageNumber, NONE_PATTERN, pattern, withoutLineMarker } from "./text/patterns";
import { readBody, sectionEntries, type LabelledSection, type StatBlockBody } from "./text/sections";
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
  count: Count;
}

/** The number of items and parts so far, in the whole pasted text. */
type Count = Record<"listings", number>;

function hasTopic({ sections }: StatBlockBody, ...topics: LabelTopic[]): boolean {
  return sections.some(({ topic }) => topics.includes(topic));
}

function powersOf(heading: Heading, { attributes }: ParsedActor, body: StatBlockBody): ListsDraft["powers"] {
  const text = body.sections.flatMap(({ topic, lines }) => (topic === "power" ? [joinLines(lines)] : [])).join(", ");
  if (!attributes.magic || hasTopic(body, "adeptPower", "weaknesses") || CRITTER_POWER.test(text))
    return "critterPower";
  const isPerson = heading.metatype !== undefined || heading.professionalRating !== undefined || hasTopic(body, "gear");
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
function parseListEntry(text: string, type: ParsedItem["type"], { attributes }: ParsedActor): (ParsedItem | string)[] {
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
  for (const one of sectionEntries(section).flatMap((text) => parseListEntry(text, type, draft.parsed))) {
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
  const { parsed } = draft;
  if (topic === "skills" || topic === "pools") readSkills(draft, section);
  else if (topic === "weaknesses" || topic === "note") draft.notes.push(sectionText(section));
  else if (topic === "weapon") for (const found of parseWeapons(lines, parsed.attributes)) addParsedItem(draft, found);
  else if (topic === "device" || (topic === "gear" && /^\+\d{1,2}$/.test(joinLines(lines))))
    for (const found of parseListEntry(labelledEntryOf(section), "gear", parsed)) addParsedItem(draft, found);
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

function readBlock(heading: Heading, table: AttributeTable, body: StatBlockBody, count: Count): ParsedActor {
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
  readLabelledValues(figures, body.sections);
  const powers = powersOf(heading, parsed, body);
  const draft: ListsDraft = { ...figures, powers, skills: [], count };
  for (const section of body.sections) readSection(draft, section);
  Object.assign(parsed, moveIn(draft.notes));
  resolveSkills(draft.skills, parsed, warnings);

  const isCritter = parsed.listings.some(({ type }) => type === "critterPower") || hasTopic(body, "weaknesses");
  const isGrunt = parsed.figures.professionalRating !== undefined;
  parsed.figures.kind = heading.isLieutenant ? "lieutenant" : isGrunt ? "grunt" : isCritter ? "critter" : "prime";
  parsed.talent = talentOf(parsed, heading, isCritter);
  implyDrainAttribute(parsed);
  if (!isCritter) metatypeByName(parsed, warnings);
  const isLabelled = heading.isMetatypeLabelled || hasTopic(body, "metatype");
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

/** Limits on the pasted text. They are many times what the largest allowed number of blocks would need. */
const [MOST_LETTERS, MOST_LINES] = [1_000_000, 50_000];

function faultOf(name: string, { fault }: AttributeTable, body: StatBlockBody): Phrase | undefined {
  if (hasTopic(body, "limits")) return phrase("SR6.Import.Refusal.earlierBlock", { name });
  return fault && phrase(`SR6.Import.Refusal.${fault.cause}`, { name, ...fault });
}

/** "Gate Warden – Attributes: B 4, A 3" has the name on the line of the attributes. */
function textBefore(text: string, from: number, { start, isPaired }: AttributeTable): string {
  const before = text.slice(from, start);
  const tail = before.slice(-40).replace(/(?:attribut(?:es?|s)|atributy)?[ :,;|•·([–—-]*$/i, "\n");
  return isPaired ? before.slice(0, -40) + tail : before;
}

/** Undefined if the text has no attributes. A block that cannot be read is refused only if none can. */
export function readStatBlocks(pasted: string): ParsedFile | undefined {
  if (pasted.length > MOST_LETTERS || pasted.split(/\r\n?|\n/, MOST_LINES + 1).length > MOST_LINES)
    throw importRefusal("longText", { letters: MOST_LETTERS, lines: MOST_LINES });
  const text = withoutFooters(cleanPastedText(pasted));
  const tables = findAttributeTables(text);
  if (!tables[0]) return undefined;

  const [actors, faults]: [ParsedActor[], Phrase[]] = [[], []];
  const count = { listings: 0 };
  const { before: preface, heading: first } = readHeading(textBefore(text, 0, tables[0]), true);
  let heading = { ...first, strays: preface.split("\n").map(withoutLineMarker).concat(first.strays) };
  for (const [index, table] of tables.entries()) {
    const following = tables[index + 1];
    const next = following && readHeading(textBefore(text, table.end, following), false);
    const below = (next?.before ?? text.slice(table.end)).replace(/^[\s,;.|·)\]]+/, "");
    const body = readBody(below.trim(), heading.body);
    const fault = faultOf(heading.name || `#${index + 1}`, table, body);
    if (fault) faults.push(fault);
    else actors.push(readBlock(heading, table, body, count));
    heading = next?.heading ?? heading;
  }
  if (actors.length === 0) throw new Refusal(...faults.slice(0, 1));
  // If one table has rows for several actors, the lists under it go to the last. The others are reported as having no skills.
  const lastSkilled = actors.findLastIndex(({ skills }) => skills.length > 0);
  for (const [index, { skills, warnings }] of actors.entries())
    if (index < lastSkilled && skills.length === 0) warnings.push(phrase("SR6.Import.Block.noSkills"));
  return { format: "statBlock", actors, ...(faults.length > 0 && { warnings: faults }) };
}
