// Makes one dossier of a heading, a table and the labelled lines under them.

import type { Talent } from "../../../rules/character/attributes";
import { metatypes } from "../../../rules/character/metatypes";
import { phrase, type Phrase } from "../../../rules/core/text";
import { refuseMany } from "../../limits";
import { metatypeFrom } from "../../match/vocabulary";
import { paragraphs } from "../../parse/json-values";
import type { Dossier, Listing } from "../../parsed-actor";
import type { Table } from "./attribute-table";
import { moveIn, readDerived } from "./derived-table";
import { implyDrainAttribute } from "./drain";
import type { Attributes } from "./formulas";
import type { Heading } from "./heading";
import { asArmor, deviceIn, gradeIn, thingOf } from "./items";
import { readFigure, settleActions, wholeOf, type Draft } from "./labelled-values";
import { apart, skillOf, skillsOf, type PrintedSkill } from "./skills";
import { joined } from "./text/clean";
import { isValue, type Topic } from "./text/labels";
import { entryOf } from "./text/list-entries";
import { anyOf, isPageNumber, NOTHING, pattern, unmarked } from "./text/patterns";
import { entriesOf, type Body, type Section } from "./text/sections";
import { unread, unreadOn, warningOf } from "./unread-text";
import { isArmed, unbracketedWeaponOf, weaponOf, weaponsOf } from "./weapons";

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

interface Lists extends Draft {
  /** What "Powers:" means here. */
  powers: "adeptPower" | "critterPower";
  skills: PrintedSkill[];
  /** Listings and their parts, in the whole paste. */
  count: { listings: number };
}

function powersOf(heading: Heading, attributes: Attributes, sections: Section[]): Lists["powers"] {
  const has = (topic: Topic): boolean => sections.some((section) => section.topic === topic);
  const text = sections.flatMap(({ topic, lines }) => (topic === "power" ? [joined(lines)] : [])).join(", ");
  if (!attributes.magic || has("adeptPower") || has("weaknesses") || CRITTER_POWER.test(text)) {
    return "critterPower";
  }
  const isPerson = heading.metatype !== undefined || heading.professionalRating !== undefined || has("gear");
  return heading.isAdept || isPerson || ADEPT_POWER.test(text) ? "adeptPower" : "critterPower";
}

function keep(draft: Lists, found: Listing | string): void {
  if (typeof found === "string") {
    if (!NOTHING.test(found)) draft.strays.push(unread(found, "item"));
    return;
  }
  draft.dossier.listings.push(found);
  refuseMany((draft.count.listings += 1 + (found.parts?.length ?? 0)));
  draft.asides.push(...[found, ...(found.parts ?? [])].flatMap(unreadOn));
}

/** A weapon may stand among the gear, and a critter's in the brackets of its power. */
function listingsOf(text: string, type: Listing["type"], attributes: Attributes): (Listing | string)[] {
  if (NOTHING.test(text)) return [];
  const { words = "", brackets = [] } = entryOf(text) ?? {};
  const printed = ["gear", "critterPower", "quality"].includes(type) ? brackets.find(isArmed) : undefined;
  if (printed === undefined) {
    const thing = thingOf(text, type);
    const device = thing?.type === "augmentation" ? deviceIn(thing) : undefined;
    return device && thing ? [thing, device] : [thing ?? text];
  }
  if (type === "gear") return [weaponOf(words, printed, attributes) ?? text];
  const weapon = unbracketedWeaponOf(printed, attributes) ?? weaponOf(words, printed, attributes);
  return [thingOf(words, type) ?? words, weapon ?? text];
}

function readList(draft: Lists, section: Section, type: Listing["type"]): void {
  const grade = type === "augmentation" ? gradeIn(section.aside) : undefined;
  const isArmor = ARMOR_LABEL.test(section.text);
  for (const one of entriesOf(section).flatMap((text) => listingsOf(text, type, draft.dossier.attributes))) {
    const found = isArmor && typeof one === "object" ? asArmor(one) : one;
    keep(draft, grade && typeof found === "object" ? { ...found, figures: { grade, ...found.figures } } : found);
  }
}

function readSkills(draft: Lists, section: Section): void {
  const isPool = section.topic === "pools" || POOLS.test(section.aside);
  for (const text of entriesOf(section).flatMap(apart)) {
    const skill = skillOf(text);
    if (skill) refuseMany(draft.skills.push(isPool ? { ...skill, isPool } : skill));
    else if (!NOTHING.test(text)) draft.strays.push(unread(text, "skill"));
  }
}

/** "Commlink: Rating 3" and "Armor: +3" name only the kind, and "Commlink: Erika Elite" only the model. */
function labelledEntryOf({ text, lines }: Section): string {
  const [kind, rest] = [text.replace(/ ?: ?$/, ""), joined(lines.map(unmarked))];
  return NOTHING.test(rest)
    ? rest
    : /^(?:\S+ ){0,2}\d|^\D{1,3}\d/.test(rest) && !rest.includes("(")
      ? `${kind} (${rest})`
      : `${kind} ${rest}`;
}

function readSection(draft: Lists, section: Section): void {
  const { topic, lines } = section;
  const { attributes } = draft.dossier;
  if (topic === "skills" || topic === "pools") readSkills(draft, section);
  else if (topic === "weaknesses" || topic === "note") draft.notes.push(wholeOf(section));
  else if (topic === "weapon") for (const found of weaponsOf(lines, attributes)) keep(draft, found);
  else if (topic === "device" || (topic === "gear" && /^\+\d{1,2}$/.test(joined(lines))))
    for (const found of listingsOf(labelledEntryOf(section), "gear", attributes)) keep(draft, found);
  else if (!isValue(topic) && /^\d+$/.test(joined(lines))) draft.strays.push(unread(wholeOf(section), "item"));
  else if (!isValue(topic)) readList(draft, section, topic === "power" ? draft.powers : topic);
}

function talentOf({ attributes, listings, skills }: Dossier, heading: Heading, isCritter: boolean): Talent {
  const has = (...types: string[]): boolean => listings.some(({ type }) => types.includes(type));
  if (attributes.resonance?.natural) return "technomancer";
  if (!attributes.magic?.natural) return "mundane";
  const casts = /sorcer|conjur|enchant|hexerei|beschw|verzaub|sorcel/i;
  const isCaster = has("spell", "ritual", "preparation") || skills.some(({ name }) => casts.test(name));
  if (has("adeptPower") || heading.isAdept) return isCaster ? "mysticAdept" : "adept";
  return isCaster || !isCritter ? "magician" : "mundane";
}

/** "Troll Bouncer". A troll hunter may be none, so it is reported. */
function metatypeByName(dossier: Dossier, warnings: Phrase[]): void {
  const id = dossier.metatype === undefined ? metatypeFrom(dossier.name) : undefined;
  const named = id === "human" ? undefined : metatypes[id ?? ""];
  if (!named) return;
  dossier.metatype = id;
  warnings.push(phrase("SR6.Import.Block.metatypeByName", { metatype: phrase(named.label) }));
}

export function readBlock(heading: Heading, table: Table, body: Body, count: Lists["count"]): Dossier {
  const { name, metatype, professionalRating } = heading;
  const derived = readDerived(body.opening);
  const dossier: Dossier = {
    ...{ name: name || "NPC", type: "npc", isPrinted: true, attributes: table.attributes },
    ...(metatype && { metatype }),
    ...derived.pools,
    totals: { ...derived.totals, ...(table.essence !== undefined && { essence: table.essence }) },
    figures: professionalRating === undefined ? {} : { professionalRating },
    ...{ skills: [], listings: [], warnings: [] },
  };
  const [notes, warnings] = [heading.notes.concat(derived.notes), [...table.warnings]];
  const figures: Draft = { dossier, minor: derived.minor, notes, warnings, strays: [], asides: [] };
  // The lists' formulas need every attribute, and Magic may have a line of its own below them.
  for (const section of body.sections) if (isValue(section.topic)) readFigure(figures, section, section.topic);
  settleActions(figures);
  const draft: Lists = { ...figures, powers: powersOf(heading, dossier.attributes, body.sections), skills: [], count };
  for (const section of body.sections) readSection(draft, section);
  Object.assign(dossier, moveIn(draft.notes));
  Object.assign(dossier, skillsOf(draft.skills, dossier.attributes, warnings));

  const isCritter =
    dossier.listings.some(({ type }) => type === "critterPower") ||
    body.sections.some(({ topic }) => topic === "weaknesses");
  const isGrunt = dossier.figures.professionalRating !== undefined;
  dossier.figures.kind = heading.isLieutenant ? "lieutenant" : isGrunt ? "grunt" : isCritter ? "critter" : "prime";
  dossier.talent = talentOf(dossier, heading, isCritter);
  implyDrainAttribute(dossier);
  if (!isCritter) metatypeByName(dossier, warnings);
  const isLabelled = heading.isMetatypeLabelled || body.sections.some(({ topic }) => topic === "metatype");
  if (isLabelled && !metatypeFrom(dossier.metatype ?? ""))
    warnings.push(phrase("SR6.Import.Block.metatype", { name: dossier.metatype ?? "" }));

  const strays = [heading.strays, table.strays, derived.strays, draft.strays, body.strays]
    .flat()
    .filter((stray) => typeof stray !== "string" || (stray !== "" && !isPageNumber(stray)));
  // Those that bear on a figure come first, so that a page of prose cannot crowd them out.
  const [lines, others] = [
    strays.filter((one) => typeof one === "string"),
    strays.filter((one) => typeof one !== "string"),
  ];
  const reported = [...others, ...draft.asides, ...lines.slice(0, MOST_WARNINGS).map((text) => unread(text, "notes"))];
  dossier.warnings = [...warnings, ...reported.map(warningOf)].slice(0, MOST_WARNINGS);
  const kept = strays.slice(0, MOST_STRAYS).map((stray) => (typeof stray === "string" ? stray : stray.text));
  const description = paragraphs(notes.concat(kept).join("\n"));
  return description ? { ...dossier, description } : dossier;
}
