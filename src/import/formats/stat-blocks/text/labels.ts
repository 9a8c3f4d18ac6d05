// What stat blocks call their attributes and their lines (the words before a colon), in English, German, French and Czech.

import { MENTAL_ATTRIBUTES, PHYSICAL_ATTRIBUTES, type Attribute } from "../../../../rules/character/attributes";
import { keysOf } from "../../../../rules/util/lists";
import { lettersAndDigits } from "../../../parse/words";
import { anyOf, pattern } from "./patterns";

export type AttributeColumn = Attribute | "essence";

/** The attributes that every stat block has. */
export const CORE_COLUMNS: readonly AttributeColumn[] = [...PHYSICAL_ATTRIBUTES, ...MENTAL_ATTRIBUTES];

export const COLUMN_NAMES: Record<AttributeColumn, string> = {
  body: "b|k|t|bod|con|kon|těl|body|konstitution|constitution|tělo",
  agility: "a|g|o|agi|agl|ges|obr|agility|geschicklichkeit|agilité|obratnost",
  reaction: "r|réa|réaction|reaktion|reakce",
  strength: "s|str|stä|for|síl|strength|stärke|force|síla",
  willpower: "w|v|wil|vol|vůl|will|willpower|willenskraft|volonté|vůle",
  logic: "l|log|logic|logik|logique|logika",
  intuition: "i|int|intuition|intuice",
  charisma: "c|ch|cha|charisma|charisme",
  edge: "e|h|hr|edg|ato|hra|edge|atout|hrana",
  magic: "m|mag|magic|magie",
  resonance: "rs|rés|rez|résonance|resonanz|rezonance",
  essence: "es|ess|essence|essenz|esence",
};

export const ANY_COLUMN = anyOf(Object.values(COLUMN_NAMES).join("|"));

/** Pairs each name in a table of alternatives, as letters and digits only, with its key. */
function keysByName<Key extends string>(table: Record<Key, string>): [string, Key][] {
  const namesOf = (key: Key): string[] => table[key].split("|").map(lettersAndDigits);
  return keysOf(table).flatMap((key) => namesOf(key).map((name): [string, Key] => [name, key]));
}

const COLUMNS = new Map(keysByName(COLUMN_NAMES));

/** The books head both Reaction and Resonance with an R, so it matters which columns came `before`. */
export function columnOf(header: string, before: readonly AttributeColumn[] = []): AttributeColumn | undefined {
  const name = /^\p{L}+\.?$/u.test(header) ? lettersAndDigits(header) : "";
  return name === "r" && before.includes("reaction") ? "resonance" : COLUMNS.get(name);
}

const LISTS = {
  skills:
    "skills|active skills|key skills|fertigkeiten|aktionsfertigkeiten|compétences|compétences actives|dovednosti|aktivní dovednosti",
  pools: "dice pools|pools|skill pools|würfelpools|réserves de dés|réserves|fondy kostek",
  knowledge:
    "knowledge skills|knowledge|knowledges|wissensfertigkeiten|wissen|connaissances|compétences de connaissances" +
    "|znalostní dovednosti|znalosti",
  language: "languages|language|language skills|sprachfertigkeiten|sprachen|langues|jazyky",
  quality:
    "qualities|positive qualities|negative qualities|vor- und nachteile|vorteile|nachteile|gaben|handicaps" +
    "|traits|avantages|défauts|avantages et défauts|qualités|kvality",
  augmentation:
    "augmentations|augmentation|augments|cyberware|bioware|cyberware ?/ ?bioware|bodytech|implants|implantate|augmentace|implantáty",
  gear:
    "gear|equipment|inventory|armor|armour|foci|matrix gear|ausrüstung|panzerung|foki|équipement|équipements|matériel" +
    "|armure|focus|vybavení|pancíř|ohniska",
  device: "commlink|kommlink|komlink|cyberdeck|kyberdeck|rcc",
  weapon:
    "weapons|weapon|attacks|attack|natural weapons|melee weapons|ranged weapons|waffen|waffe|angriffe|natürliche waffen" +
    "|nahkampfwaffen|fernkampfwaffen|armes|arme|attaques|armes de mêlée|armes à distance|zbraně|útoky",
  vehicle:
    "vehicles and drones|vehicles & drones|vehicles/drones|vehicles|drones|fahrzeuge und drohnen|fahrzeuge|drohnen" +
    "|véhicules et drones|véhicules|dopravní prostředky a drony|vozidla|drony",
  program: "programs|programme|programmes|autosofts|programy",
  contact: "contacts|connections|kontakte|kontakty",
  lifestyle: "lifestyle|lebensstil|niveau de vie|train de vie|životní styl",
  spell: "spells|zauber|zaubersprüche|sorts|kouzla",
  ritual: "rituals|rituale|rituels|rituály",
  preparation: "preparations|alchemical preparations|alchemische erzeugnisse|erzeugnisse|préparations|výtvory",
  metamagic: "metamagics|metamagic|metamagie|metamagien|métamagies|métamagie",
  mentor: "mentor spirit|schutzgeist|esprit mentor|duchovní rádce",
  adeptPower: "adept powers|adeptenkräfte|ki-kräfte|pouvoirs d'adepte|pouvoirs d'adeptes|adeptské síly",
  critterPower: "critter powers|critterkräfte|pouvoirs de créature",
  power: "powers|kräfte|pouvoirs|síly",
  complexForm: "complex forms|komplexe formen|formes complexes|komplexní formy",
  echo: "echoes|échos|echa",
  weaknesses: "weaknesses|weakness|schwächen|schwäche|faiblesses|faiblesse|slabiny",
  note:
    "optional powers|zusätzliche kräfte|optionale kräfte|pouvoirs optionnels|notes|note|anmerkung|anmerkungen|notizen" +
    "|bevorzugte zahlungsmethode|connection rating|einflussstufe|description|background|appearance|personality|tactics" +
    "|motivation|role|archétype|beschreibung|hintergrund|taktik|apparence|tactique|poznámky|popis",
};

const VALUES = {
  initiative:
    "initiative|initiative ?/ ?actions|initiative ?/ ?handlungen|initiative score|physical initiative|iniciativa|i ?/ ?id|i ?/ ?di",
  initiativeDice: "initiative dice|initiativewürfel|dés d'initiative|kostky iniciativy",
  actions: "actions|handlungen|akce",
  defenseRating: "defense rating|defence rating|verteidigungswert|score défensif|hodnocení obrany",
  monitors:
    "condition monitor|condition monitors|zustandsmonitor|zustandsmonitore|moniteur d'état|moniteurs d'état" +
    "|moniteur d'états|moniteurs d'états|moniteur de condition|moniteurs de condition|záznamník|záznamníky",
  physical:
    "physical monitor|physical condition monitor|physical boxes|körperlicher zustandsmonitor|moniteur physique|fyzické boxy",
  stun: "stun monitor|stun condition monitor|stun boxes|geistiger zustandsmonitor|moniteur étourdissant|boxy omráčení",
  initiation:
    "initiate grade|initiation grade|initiation|initiatengrad|initiationsgrad|grade d'initié|grade d'initiation|iniciace",
  submersion: "submersion grade|submersion|wandlungsgrad|grade de submersion",
  professionalRating: "professional rating|professionalitätsstufe|professionnalisme|profesionální hodnocení",
  tradition: "tradition|tradice",
  metatype: "métatype|metatyp",
  move: "move|movement|bewegung|déplacement|pohyb",
  drain: "drain|drain resistance|drain pool|résistance au drain|entzug|entzugswiderstand|odliv",
  fading: "fading|schwund",
  /** The rules work out these stats, so their printed values are not read. */
  derived:
    "living persona|lebende persona|persona incarné|persona vivant|astral initiative" +
    "|astrale initiative|initiative astrale|matrix initiative|matrix-initiative|matrixinitiative" +
    "|initiative matricielle",
  /** Only the fifth edition has limits. */
  limits: "limits|limites",
};

/** Short labels. Inside a line they could be an item's own stat or part of its name, so they count only among other stats. */
const SHORT = {
  initiative: "init|ini",
  initiativeDice: "id|di",
  actions: "ac|pa",
  defenseRating: "dr|sd|vw|ho",
  monitors: "cm|me|zm|monitor|monitors|condition|moniteur",
  physical: "physical|körperlich|physique",
  stun: "stun|geistig|betäubung|étourdissant",
  professionalRating: "pr|ph",
  metatype: "race|rasse|rasa",
  move: "dépl|dépla",
  fading: "techno|fade",
  edge: "edge|edg|atout|ato|hrana",
  magic: "magic|mag|magie",
  resonance: "résonance|rés|resonanz|rezonance",
  essence: "essence|ess|essenz|esence",
};

export type ValueTopic = keyof typeof VALUES | keyof typeof SHORT;
export type LabelTopic = keyof typeof LISTS | ValueTopic;

/** The longest first, so that "Initiative Dice" is not taken for "Initiative". */
function anyIn(...tables: Record<string, string>[]): string {
  const labels = tables.flatMap((table) => Object.values(table).flatMap((some) => some.split("|")));
  return anyOf(labels.sort((one, other) => other.length - one.length).join("|"));
}

function labelled(words: string): string {
  return String.raw`(${words})(?: ?[([]([^()[\]:]{1,40})[)\]])? ?: ?`;
}

export const VALUE_LABEL = anyIn(VALUES, SHORT);
export const ANY_LABEL = anyIn(LISTS, VALUES, SHORT);

const TOPICS = new Map<string, LabelTopic>([...keysByName(LISTS), ...keysByName(VALUES), ...keysByName(SHORT)]);
const FIRST = pattern(`^(?:[•·▪*] ?)?${labelled(ANY_LABEL)}`);
const ANYWHERE = pattern(String.raw`${labelled(anyIn(LISTS, VALUES))}|[()[\]]`, "g");
const BARE = pattern(`^(${anyOf("weapons|attacks|waffen|angriffe|attaques|zbraně")})$`);
const UNMISTAKABLE =
  /^(Skills|Gear|Equipment|Weapons|Spells|Qualities|Augmentations|Fertigkeiten|Ausrüstung|Waffen|Compétences|Équipement|Armes|Dovednosti|Vybavení|Zbraně)(?: (?=\p{Lu}[^:]*$)|$)/u;
const FIGURE = String.raw`${VALUE_LABEL}\.?(?: ?[:=] ?| (?=\d))`;
const [FIRST_FIGURE, FIGURES] = [pattern(`^(?:• )?${FIGURE}`), pattern(String.raw`${FIGURE}|[()[\]]`, "g")];
const HEADER = String.raw`(?:${VALUE_LABEL}|${ANY_COLUMN})\.?`;
const HEADER_ROW = pattern(String.raw`^${HEADER}(?:[ \t|]{1,20}${HEADER}){2}(?![ \t|]*\d)`);

const LONGEST_LABEL = 40;

export interface LineLabel {
  topic: LabelTopic;
  /** As printed, with its colon. */
  text: string;
  /** The text in the label's brackets: "Würfelpools", "alphaware". */
  aside: string;
}

export function isValueTopic(topic: LabelTopic): topic is ValueTopic {
  return !Object.hasOwn(LISTS, topic);
}

/** The topic of a text that is exactly one label. */
export function topicOf(words: string): LabelTopic | undefined {
  return words.length > LONGEST_LABEL ? undefined : TOPICS.get(lettersAndDigits(words));
}

/** Whether the line begins with three table headers. */
export function isHeaderRow(line: string): boolean {
  return HEADER_ROW.test(line);
}

export function startsWithFigure(line: string): boolean {
  return FIRST_FIGURE.test(line);
}

/** Splits "DR 7, Init 6+1D6 | CM: 10" into one labelled line for each stat. */
export function splitAtFigures(line: string): string[] {
  const lines: string[] = [];
  let [label, start, depth] = ["", 0, 0];
  const end = (at: number): number => lines.push(label + line.slice(start, at).replace(/[ ,;|/·•–—-]{1,6}$/, ""));
  for (const { 0: found, index } of line.matchAll(FIGURES)) {
    if (found.length === 1) depth = Math.max(0, depth + ("([".includes(found) ? 1 : -1));
    else if (depth === 0 && (label === "" || (index > start && !isTrackOf(label, found)))) {
      if (label) end(index);
      [label, start] = [`${found.replace(/[ .:=]{1,4}$/, "")}: `, index + found.length];
    }
  }
  end(line.length);
  return lines;
}

/** In "CM: Physical 11, Stun 10", the tracks belong to the monitor's own value. */
function isTrackOf(label: string, found: string): boolean {
  return topicOf(label) === "monitors" && ["physical", "stun"].includes(topicOf(found) ?? "");
}

/** Restores a label's colon, which a copy loses if only a web page's style adds it: "CompétencesAthlétisme 3", "Gear Rope". */
export function withLostColon(line: string): string {
  if (UNMISTAKABLE.test(line)) return line.replace(UNMISTAKABLE, "$1: ");
  const at = line.slice(0, LONGEST_LABEL).search(/(?<=[\p{Ll})])[\p{Lu}\d]/u);
  const isLabel = at > 0 && !line.slice(0, at).includes(":") && topicOf(line.slice(0, at).replace(/\(.*\)$/, ""));
  return isLabel ? `${line.slice(0, at)}: ${line.slice(at)}` : line;
}

export function leadingLabelOf(line: string): LineLabel | undefined {
  const [text = "", words, aside = ""] = (line.includes(":") ? FIRST : BARE).exec(line) ?? [];
  const topic = words === undefined ? undefined : topicOf(words);
  return topic && { topic, text, aside };
}

export function startsWithLabel(line: string): boolean {
  return leadingLabelOf(line) !== undefined;
}

/** Splits a line before each label that a lost line break left inside it. */
export function* splitAtLabels(line: string): Generator<string> {
  let [start, depth] = [0, 0];
  // Before a line's first figure or colon, a label is only the end of a longer one that is not known.
  const earliest = line.includes(":") ? line.search(/[\d:,]/) : -1;
  if (earliest >= 0 && earliest < line.lastIndexOf(":")) {
    for (const { 0: found, 1: label, index } of line.matchAll(ANYWHERE)) {
      if (label === undefined) depth = Math.max(0, depth + ("([".includes(found) ? 1 : -1));
      else if (depth === 0 && index > earliest) {
        yield line.slice(start, index).replace(/[ ,;|·•]{1,4}$/, "");
        start = index;
      }
    }
  }
  yield line.slice(start);
}
