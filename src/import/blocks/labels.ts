// The words before a colon, in English, German and French.

import { keysOf } from "../../rules/lists";
import { bare } from "../words";
import { anyOf, pattern } from "./patterns";

const LISTS = {
  skills: "skills|active skills|fertigkeiten|aktionsfertigkeiten|compétences|compétences actives",
  pools: "dice pools|würfelpools|réserves de dés",
  knowledge: "knowledge skills|knowledge|wissensfertigkeiten|wissen|connaissances|compétences de connaissances",
  language: "languages|language skills|sprachfertigkeiten|sprachen|langues",
  quality:
    "qualities|positive qualities|negative qualities|vor- und nachteile|vorteile|nachteile|gaben|handicaps" +
    "|traits|avantages|défauts|avantages et défauts",
  augmentation: "augmentations|augmentation|cyberware|bioware|bodytech|implants",
  gear: "gear|equipment|armor|foci|matrix gear|ausrüstung|panzerung|foki|équipement|équipements|matériel|armure|focus",
  weapon: "weapons|weapon|attacks|attack|natural weapons|waffen|waffe|angriffe|natürliche waffen|armes|arme|attaques",
  vehicle:
    "vehicles and drones|vehicles & drones|vehicles/drones|vehicles|drones|fahrzeuge und drohnen|fahrzeuge|drohnen" +
    "|véhicules et drones|véhicules",
  program: "programs|programme|programmes|autosofts",
  contact: "contacts|connections",
  lifestyle: "lifestyle|lebensstil|niveau de vie|train de vie",
  spell: "spells|zauber|zaubersprüche|sorts",
  ritual: "rituals|rituale|rituels",
  preparation: "preparations|alchemical preparations|alchemische erzeugnisse|erzeugnisse|préparations",
  metamagic: "metamagics|metamagic|metamagie|metamagien|métamagies|métamagie",
  mentor: "mentor spirit|schutzgeist|esprit mentor",
  adeptPower: "adept powers|adeptenkräfte|ki-kräfte|pouvoirs d'adepte|pouvoirs d'adeptes",
  critterPower: "critter powers|critterkräfte|pouvoirs de créature",
  power: "powers|kräfte|pouvoirs",
  complexForm: "complex forms|komplexe formen|formes complexes",
  echo: "echoes|échos",
  weaknesses: "weaknesses|weakness|schwächen|schwäche|faiblesses|faiblesse",
  note:
    "optional powers|zusätzliche kräfte|optionale kräfte|pouvoirs optionnels|notes|note|anmerkung|anmerkungen" +
    "|bevorzugte zahlungsmethode|connection rating|einflussstufe",
};

const VALUES = {
  initiative: "initiative|i/id|i/di",
  defenseRating: "defense rating|defence rating|verteidigungswert|score défensif",
  monitors: "condition monitor|condition monitors|zustandsmonitor|zustandsmonitore|moniteur d'état|moniteurs d'état",
  initiation:
    "initiate grade|initiation grade|initiation|initiatengrad|initiationsgrad|grade d'initié|grade d'initiation",
  submersion: "submersion grade|submersion|wandlungsgrad|grade de submersion",
  professionalRating: "professional rating|professionalitätsstufe|professionnalisme",
  tradition: "tradition",
  metatype: "métatype|metatyp",
  move: "move|movement|bewegung|déplacement",
  /** The rules work these out. */
  derived:
    "actions|handlungen|living persona|lebende persona|persona incarné|persona vivant|astral initiative" +
    "|astrale initiative|initiative astrale|matrix initiative|matrix-initiative|matrixinitiative" +
    "|initiative matricielle|drain|entzug|entzugswiderstand|fading|schwund",
  /** Only the fifth edition has them. */
  limits: "limits|limites",
};

const ALL = { ...LISTS, ...VALUES };
export type Topic = keyof typeof ALL;

const TOPICS = new Map(
  keysOf(ALL).flatMap((topic) => ALL[topic].split("|").map((label) => [bare(label), topic] as const)),
);
const LABEL = String.raw`(${anyOf(Object.values(ALL).join("|"))})(?: ?[([]([^()[\]:]{1,40})[)\]])? ?: ?`;
const [FIRST, ANYWHERE] = [pattern(`^(?:[•·▪*] ?)?${LABEL}`), pattern(String.raw`${LABEL}|[()[\]]`, "g")];
const BARE = pattern(`^(${anyOf("weapons|attacks|waffen|angriffe|attaques")})$`);

export interface Label {
  topic: Topic;
  /** As printed, with its colon. */
  text: string;
  /** What it has in brackets: "Würfelpools", "alphaware". */
  aside: string;
}

export function isValue(topic: Topic): boolean {
  return Object.hasOwn(VALUES, topic);
}

export function labelOf(line: string): Label | undefined {
  const [text = "", words, aside = ""] = (line.includes(":") ? FIRST : BARE).exec(line) ?? [];
  const topic = words === undefined ? undefined : TOPICS.get(bare(words));
  return topic && { topic, text, aside };
}

export function startsWithLabel(line: string): boolean {
  return labelOf(line) !== undefined;
}

/** A line, broken before each label that a lost line break left inside it. */
export function* brokenAtLabels(line: string): Generator<string> {
  let [start, depth] = [0, 0];
  // Before a line's first figure or colon, a label is only the end of a longer one that is not known.
  const earliest = line.includes(":") ? line.search(/[\d:,]/) : -1;
  if (earliest >= 0 && earliest < line.lastIndexOf(":")) {
    for (const { 0: found, 1: label, index } of line.matchAll(ANYWHERE)) {
      if (label === undefined) depth = Math.max(0, depth + ("([".includes(found) ? 1 : -1));
      else if (depth === 0 && index > earliest) {
        yield line.slice(start, index).trim();
        start = index;
      }
    }
  }
  yield line.slice(start);
}
