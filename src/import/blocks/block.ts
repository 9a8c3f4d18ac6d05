// Makes one dossier of a heading, a table and the labelled lines under them.

import type { Talent } from "../../rules/character/attributes";
import { phrase } from "../../rules/text";
import type { Dossier, Listing, Totals } from "../dossier";
import { refuseMany } from "../limits";
import { paragraphs } from "../loose";
import type { Table } from "./attributes";
import { joined } from "./clean";
import { defenseOf, initiativeOf, isUsualMove, monitorsOf, readDerived } from "./derived";
import { entryOf, splitList } from "./entries";
import type { Heading } from "./heading";
import type { Topic } from "./labels";
import type { Body, Section } from "./sections";
import { skillOf } from "./skills";
import { gradeIn, thingOf } from "./things";
import { isArmed, unbracketedWeaponOf, weaponOf, weaponsOf } from "./weapons";
import { anyOf, isPageNumber, pattern } from "./patterns";

const [MOST_WARNINGS, LONGEST_WARNING] = [50, 200];
/** Lines that were not understood stay in the notes, unless they are a whole book. */
const MOST_STRAYS = 1000;
const NOTHING = pattern(String.raw`^(?:none|keine?|aucune?|n/a|\p{Pd})\.?$`);
const POOLS = pattern("pool|réserve");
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
const TOTALS: Partial<Record<Topic, (text: string) => Totals | undefined>> = {
  initiative: initiativeOf,
  defenseRating: defenseOf,
  monitors: monitorsOf,
};

/** A dossier in the making. */
interface Draft {
  dossier: Dossier;
  /** What "Powers:" means here. */
  powers: "adeptPower" | "critterPower";
  notes: string[];
  strays: string[];
  /** Listings and their parts, in the whole paste. */
  count: { listings: number };
}

function powersOf(heading: Heading, table: Table, sections: Section[]): Draft["powers"] {
  const has = (topic: Topic): boolean => sections.some((section) => section.topic === topic);
  const text = sections.flatMap(({ topic, lines }) => (topic === "power" ? [joined(lines)] : [])).join(", ");
  if (!table.attributes.magic || has("adeptPower") || has("weaknesses") || CRITTER_POWER.test(text)) {
    return "critterPower";
  }
  const isPerson = heading.metatype !== undefined || heading.professionalRating !== undefined || has("gear");
  return heading.isAdept || isPerson || ADEPT_POWER.test(text) ? "adeptPower" : "critterPower";
}

function keep(draft: Draft, found: Listing | string): void {
  if (typeof found === "string") {
    if (!NOTHING.test(found)) draft.strays.push(found);
    return;
  }
  draft.dossier.listings.push(found);
  refuseMany((draft.count.listings += 1 + (found.parts?.length ?? 0)));
}

/** A weapon may stand among the gear, and a critter's in the brackets of its power. */
function listingsOf(text: string, type: Listing["type"]): (Listing | string)[] {
  if (NOTHING.test(text)) return [];
  const { words = "", brackets = [] } = entryOf(text) ?? {};
  const printed = ["gear", "critterPower"].includes(type) ? brackets.find(isArmed) : undefined;
  if (printed === undefined) return [thingOf(text, type) ?? text];
  if (type === "gear") return [weaponOf(words, printed) ?? text];
  return [thingOf(words, type) ?? words, unbracketedWeaponOf(printed) ?? weaponOf(words, printed) ?? text];
}

function readList(draft: Draft, section: Section, type: Listing["type"]): void {
  const grade = type === "augmentation" ? gradeIn(section.aside) : undefined;
  for (const found of splitList(joined(section.lines)).flatMap((text) => listingsOf(text, type))) {
    keep(draft, grade && typeof found === "object" ? { ...found, figures: { grade, ...found.figures } } : found);
  }
}

function readSkills(draft: Draft, { topic, aside, lines }: Section): void {
  if (topic === "pools" || POOLS.test(aside)) draft.dossier.listsPools = true;
  for (const text of splitList(joined(lines))) {
    const skill = skillOf(text);
    if (skill) refuseMany(draft.dossier.skills.push(skill));
    else keep(draft, text);
  }
}

function readSection(draft: Draft, section: Section): void {
  const { dossier, notes, strays } = draft;
  const { topic, lines, aside } = section;
  const whole = (): string => joined([section.text.trim()].concat(lines));
  switch (topic) {
    case "skills":
    case "pools":
      readSkills(draft, section);
      break;
    case "weapon":
      for (const found of weaponsOf(lines)) keep(draft, found);
      break;
    case "initiative":
    case "defenseRating":
    case "monitors": {
      // "Initiative (astral):" is another one, which the rules work out.
      if (topic === "initiative" && aside && dossier.totals.initiative !== undefined) break;
      const totals = TOTALS[topic]?.(joined(lines));
      if (totals) Object.assign(dossier.totals, totals);
      else strays.push(whole());
      break;
    }
    case "initiation":
    case "submersion":
    case "professionalRating": {
      const [, digits, rest = ""] = /^(?:\p{L}{1,8} )?(\d{1,2})(?!\d)(.*)/u.exec(joined(lines)) ?? [];
      if (digits) dossier.figures[topic] = Number(digits);
      if (!digits || /\p{L}/u.test(rest)) strays.push(whole());
      break;
    }
    case "tradition":
    case "metatype":
      dossier[topic] = joined(lines).slice(0, LONGEST_WARNING);
      break;
    case "move":
    case "weaknesses":
    case "note":
      if (!isUsualMove(joined(lines))) notes.push(whole());
      break;
    case "derived":
    case "limits":
      break;
    default:
      readList(draft, section, topic === "power" ? draft.powers : topic);
  }
}

function talentOf({ attributes, listings, skills }: Dossier, heading: Heading, isCritter: boolean): Talent {
  const has = (...types: string[]): boolean => listings.some(({ type }) => types.includes(type));
  if (attributes.resonance?.natural) return "technomancer";
  if (!attributes.magic?.natural) return "mundane";
  const casts = /sorcer|conjur|enchant|hexerei|beschw|verzaub|sorcel|invocation/i;
  const isCaster = has("spell", "ritual", "preparation") || skills.some(({ name }) => casts.test(name));
  if (has("adeptPower") || heading.isAdept) return isCaster ? "mysticAdept" : "adept";
  return isCaster || !isCritter ? "magician" : "mundane";
}

export function readBlock(heading: Heading, table: Table, body: Body, count: Draft["count"]): Dossier {
  const { name, metatype, professionalRating } = heading;
  const derived = readDerived(body.opening);
  const dossier: Dossier = {
    ...{ name: name || "NPC", type: "npc", isPrinted: true, attributes: table.attributes },
    ...(metatype && { metatype }),
    totals: { ...derived.totals, ...(table.essence !== undefined && { essence: table.essence }) },
    figures: professionalRating === undefined ? {} : { professionalRating },
    ...{ skills: [], listings: [], warnings: [] },
  };
  const powers = powersOf(heading, table, body.sections);
  const draft: Draft = { dossier, powers, notes: heading.notes.concat(derived.notes), strays: [], count };
  for (const section of body.sections) readSection(draft, section);

  const isCritter =
    dossier.listings.some(({ type }) => type === "critterPower") ||
    body.sections.some(({ topic }) => topic === "weaknesses");
  const isGrunt = dossier.figures.professionalRating !== undefined;
  dossier.figures.kind = heading.isLieutenant ? "lieutenant" : isGrunt ? "grunt" : isCritter ? "critter" : "prime";
  dossier.talent = talentOf(dossier, heading, isCritter);

  const strays = heading.strays
    .concat(table.strays, derived.strays, draft.strays, body.strays)
    .filter((text) => text !== "" && !isPageNumber(text));
  dossier.warnings = strays.slice(0, MOST_WARNINGS).map((text) => {
    const short = text.length > LONGEST_WARNING ? `${text.slice(0, LONGEST_WARNING - 1)}…` : text;
    return phrase("SR6.Import.Warning.notUnderstood", { text: short });
  });
  const description = paragraphs(draft.notes.concat(strays.slice(0, MOST_STRAYS)).join("\n"));
  return description ? { ...dossier, description } : dossier;
}
