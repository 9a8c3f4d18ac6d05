// A character's Matrix persona: four attributes from their devices or their living persona, and their running programs.

import { maxBy } from "es-toolkit";
import { partIf, sum, type Part, type Sum } from "../core/breakdown";
import { LIMITS } from "../core/limits";
import type { ModifierTarget } from "../core/modifier-targets";
import { labelModifiers, type Modifier, type Modifiers, type ModifierSpec } from "../core/modifiers";
import { phrase, type Text } from "../core/text";
import { addUp, isOneOf, recordOf } from "../util/lists";
import { attributePart, basePart, type AttributeValues, type Talent } from "./attributes";

export const MATRIX_ATTRIBUTES = ["attack", "sleaze", "dataProcessing", "firewall"] as const;
export type MatrixAttribute = (typeof MATRIX_ATTRIBUTES)[number];
export type MatrixAttributes = Record<MatrixAttribute, number>;

/** `physical` is AR while attending to the physical world. It differs from `ar` only in a technomancer's initiative. */
export const INTERFACE_MODES = ["physical", "ar", "coldSim", "hotSim"] as const;
type InterfaceMode = (typeof INTERFACE_MODES)[number];

export const DEVICE_KINDS = ["commlink", "cyberdeck", "rcc", "other"] as const;

/** A device that is switched on, and could carry a persona. */
export interface Hardware extends MatrixAttributes {
  id: string;
  name: string;
  kind: (typeof DEVICE_KINDS)[number];
  rating: number;
  slots: number;
  damage: number;
}

/** A program that is loaded. */
export interface Program {
  id: string;
  uuid: string;
  name: string;
  hacking: boolean;
  /** A rigger command console can run the program. */
  forConsoles?: boolean;
  autosoft?: Autosoft;
  modifiers: Modifier[];
}

/** An actor that exists only in the Matrix: a sprite, IC or a host. Each Matrix attribute is its level plus an offset. */
export interface MatrixEntity {
  kind: "sprite" | "ic" | "host";
  level: number;
  offsets: MatrixAttributes;
}

export interface StoredPersona {
  matrix: {
    mode: InterfaceMode;
    /** The attribute swaps: for each Matrix attribute in turn, the attribute whose base value it uses. */
    order: string[];
    /** A living persona's bonus points. */
    bonus: MatrixAttributes;
  };
  /** A technomancer's grade. */
  submersion: number;
  hardware: Hardware[];
  programs: Program[];
  construct: MatrixEntity | undefined;
}

export interface Persona {
  kind: "none" | "device" | "living" | MatrixEntity["kind"];
  attributes: Record<MatrixAttribute, Sum>;
  /** Before any bonus or reduction. */
  base: MatrixAttributes;
  order: MatrixAttribute[];
  bonus: MatrixAttributes;
  deviceRating: number;
  /** The ids of the devices that form the persona. The first one has its condition monitor. */
  devices: string[];
  /** The persona can take illegal actions. */
  hacks: boolean;
  mode: InterfaceMode;
  attackRating: Sum;
  defenseRating: Sum;
  /** The program limit, and the programs that are running. */
  programs: { max: number; running: Program[] };
  /** The persona runs on a rigger command console. */
  isConsole: boolean;
  /** The maximum number of slaved devices. */
  slaves: number;
  grade: number;
  /** The Matrix initiative. Absent if the character uses their physical initiative. */
  initiative?: { base: Sum; dice: Sum };
}

type Stats = Partial<StoredPersona> & { talent: Talent };
type PersonaSource = Pick<Persona, "kind" | "deviceRating" | "devices" | "hacks"> & {
  base: Record<MatrixAttribute, Part>;
  /** The device that has the monitor. */
  main?: Hardware;
};

/** The tags of a Matrix action, and of the roll against one. */
export const MATRIX_TAG = "matrix";
export const MATRIX_DEFENSE_TAG = "matrix.defense";

export const LIVING_PERSONA_ATTRIBUTES = {
  attack: "charisma",
  sleaze: "intuition",
  dataProcessing: "logic",
  firewall: "willpower",
} as const;

const MODE_DICE = { ar: 1, coldSim: 2, hotSim: 3 };
const ENTITY_INITIATIVE_DICE = { sprite: 4, ic: 3, host: 3 };
const MAX_INITIATIVE_DICE = 5;
const MAX_BONUS = 4;
const BASE_BOXES = 8;
const BOXES_PER_DIE = 3;
const SLAVES_PER_RATING = 3;

export function matrixLabel(id: MatrixAttribute): Text {
  return phrase(`SR6.Persona.${id}`);
}

export function matrixBoxes(deviceRating: number): number {
  return BASE_BOXES + Math.ceil(deviceRating / 2);
}

/** The dice that a device's damage costs. Zero or less. */
export function damagePenalty(boxes: number): number {
  return -Math.floor(boxes / BOXES_PER_DIE) || 0;
}

export function isInVR({ mode, kind }: Pick<Persona, "mode" | "kind">): boolean {
  return (kind === "device" || kind === "living") && (mode === "coldSim" || mode === "hotSim");
}

/** The most bonus points that one attribute of a living persona takes. */
export function maxBonusPoints(base: number): number {
  return Math.min(MAX_BONUS, Math.ceil(base / 2));
}

/** Attack and Sleaze come from the best deck, and the rest from the best cyberjack, commlink or console. */
function ofDevices(hardware: readonly Hardware[], modifiers: Modifiers): PersonaSource {
  const guarding = (device: Pick<Hardware, "dataProcessing" | "firewall">): number =>
    device.dataProcessing + device.firewall;
  const decks = hardware.filter(({ kind }) => kind === "cyberdeck");
  const deck = maxBy(decks, ({ attack, sleaze }) => attack + sleaze);
  const links = hardware.filter(({ kind }) => kind === "commlink" || (kind === "rcc" && !deck));
  // Prefer a console: a character who has switched one on means to use it.
  const link = maxBy(links, (device) => guarding(device) + (device.kind === "rcc" ? LIMITS.pool.max : 0));
  const jack = {
    name: modifiers.cause("jackProcessing") ?? phrase("SR6.Part.base"),
    dataProcessing: modifiers.total("jackProcessing"),
    firewall: modifiers.total("jackFirewall"),
  };
  const main = deck ?? link;
  const guard = main && (link && guarding(link) >= guarding(jack) ? link : jack);
  const from = (device?: { name: Text }, value = 0): Part => (device ? { label: device.name, value } : basePart(value));
  return {
    kind: main ? "device" : "none",
    main,
    deviceRating: main?.rating ?? 0,
    devices: [...new Set([main, guard === link ? link : undefined])].flatMap((device) => device?.id ?? []),
    hacks: deck !== undefined,
    base: {
      attack: from(deck, deck?.attack),
      sleaze: from(deck, deck?.sleaze),
      dataProcessing: from(guard, guard?.dataProcessing),
      firewall: from(guard, guard?.firewall),
    },
  };
}

function sourceOf(stats: Stats, attributes: AttributeValues, modifiers: Modifiers): PersonaSource {
  if (stats.construct) {
    const { kind, level, offsets } = stats.construct;
    const base = recordOf(MATRIX_ATTRIBUTES, (id) => basePart(Math.max(0, level + offsets[id])));
    return { devices: [], hacks: true, kind, deviceRating: level, base };
  }
  const { value: deviceRating } = attributes.resonance;
  if (stats.talent !== "technomancer" || deviceRating < 1) return ofDevices(stats.hardware ?? [], modifiers);
  const base = recordOf(MATRIX_ATTRIBUTES, (id) => attributePart(attributes, LIVING_PERSONA_ATTRIBUTES[id]));
  return { devices: [], hacks: true, kind: "living", deviceRating, base };
}

/** The attribute swaps to use. A stored order is ignored if it moves an attribute of 0, as after a change of device. */
function orderOf(stored: readonly string[] = [], { kind, base }: PersonaSource): MatrixAttribute[] {
  const order = [...new Set(stored)].filter((id) => isOneOf(MATRIX_ATTRIBUTES, id));
  const isSound = MATRIX_ATTRIBUTES.every((id, place) => order[place] === id || (order[place] && base[id].value > 0));
  return kind === "device" && isSound ? order : [...MATRIX_ATTRIBUTES];
}

/** A living persona's bonus points. Points over a limit are ignored, as after a loss of Resonance. */
function bonusOf({ kind, base, deviceRating }: PersonaSource, stored?: MatrixAttributes): MatrixAttributes {
  let left = kind === "living" ? deviceRating : 0;
  return recordOf(MATRIX_ATTRIBUTES, (id) => {
    const points = Math.min(stored?.[id] ?? 0, maxBonusPoints(base[id].value), left);
    left -= points;
    return points;
  });
}

function slotsGivenBy({ modifiers }: Program): number {
  return addUp(modifiers.map(({ target, value }) => (target === "programSlots" ? value : 0)));
}

/** The loaded programs that fit in the slots. Programs over the limit stay loaded, and do nothing. */
function runningPrograms(loaded: readonly Program[], slots: number): Persona["programs"] {
  const programs = { max: Math.max(0, slots), running: [] as Program[] };
  for (const program of loaded.toSorted((a, b) => slotsGivenBy(b) - slotsGivenBy(a))) {
    if (programs.running.length >= programs.max) break;
    programs.running.push(program);
    programs.max += slotsGivenBy(program);
  }
  return programs;
}

function initiativeOf(persona: Persona, attributes: AttributeValues, modifiers: Modifiers): Persona["initiative"] {
  const { kind, mode } = persona;
  const intuition = attributePart(attributes, "intuition");
  const processing = { label: matrixLabel("dataProcessing"), value: persona.attributes.dataProcessing.total };
  const made = (base: Part[], dice: Part[]): Persona["initiative"] => ({
    base: sum([...base, ...modifiers.parts("initiative").filter(({ value }) => value < 0)]),
    dice: sum(dice, { max: MAX_INITIATIVE_DICE }),
  });
  if (kind === "sprite" || kind === "ic" || kind === "host")
    return made([kind === "sprite" ? intuition : processing, processing], [basePart(ENTITY_INITIATIVE_DICE[kind])]);
  if (mode === "physical" || (mode === "ar" && kind !== "living")) return undefined;
  const dice: Part[] = [{ label: phrase(`SR6.Interface.${mode}`), value: MODE_DICE[mode] }];
  if (mode !== "ar") dice.push(...modifiers.parts("vrDice"));
  if (mode === "hotSim") dice.push(...modifiers.parts("hotSimDice"));
  return made([intuition, kind === "living" ? attributePart(attributes, "logic") : processing], dice);
}

/** The persona, and the `given` modifiers plus its own. With `bySlots`, slots limit programs, not Data Processing. */
export function personaOf(
  stats: Stats,
  attributes: AttributeValues,
  given: Modifiers,
  bySlots: boolean,
): { persona: Persona; modifiers: Modifiers } {
  const source = sourceOf(stats, attributes, given);
  const { kind, main, deviceRating, devices, hacks } = source;
  const order = orderOf(stats.matrix?.order, source);
  const bonus = bonusOf(source, stats.matrix?.bonus);
  const baseOf = (id: MatrixAttribute): Part => source.base[order[MATRIX_ATTRIBUTES.indexOf(id)] ?? id];

  const slots = (bySlots ? (main?.slots ?? 0) : baseOf("dataProcessing").value) + given.total("programSlots");
  const isConsole = main?.kind === "rcc";
  const loaded = (stats.programs ?? []).filter(({ forConsoles }) => forConsoles === true || !isConsole);
  const programs = runningPrograms(loaded, kind === "device" ? slots : 0);
  const mode = kind === "none" ? "physical" : (stats.matrix?.mode ?? "physical");
  const penalty = damagePenalty(main?.damage ?? 0);
  const strain = [MATRIX_TAG, MATRIX_DEFENSE_TAG].map((on): ModifierSpec => ({ target: "dice", value: penalty, on }));
  const limp: ModifierSpec[] = isInVR({ kind, mode }) ? [{ target: "limp", value: 1 }] : [];
  const modifiers = given.with([
    ...programs.running.flatMap((program) => program.modifiers),
    ...labelModifiers("deviceDamage", phrase("SR6.Persona.damage"), penalty ? strain : []),
    ...labelModifiers("console", main?.name ?? "", isConsole ? [{ target: "noise", value: -deviceRating }] : []),
    ...labelModifiers("limp", phrase(`SR6.Interface.${mode}`), limp),
  ]);

  const modified = (parts: Part[], target: ModifierTarget): Sum =>
    sum([...parts, ...modifiers.parts(target)], { min: 0 });
  const natural = (id: MatrixAttribute): Part[] => [baseOf(id), ...partIf(phrase("SR6.Persona.bonus"), bonus[id])];
  const own = recordOf(MATRIX_ATTRIBUTES, (id) => modified(natural(id), `persona.${id}`));
  const part = (id: MatrixAttribute): Part => ({ label: matrixLabel(id), value: own[id].total });
  const runsNetwork = kind === "device" || (kind === "living" && modifiers.cause("livingNetwork") !== undefined);
  const slaves = isConsole ? SLAVES_PER_RATING * deviceRating : own.dataProcessing.total;
  const persona: Persona = {
    ...{ kind, order, bonus, deviceRating, devices, hacks, mode, programs, isConsole },
    attributes: own,
    base: recordOf(MATRIX_ATTRIBUTES, (id) => baseOf(id).value),
    attackRating: modified([part("attack"), part("sleaze")], "matrixAttack"),
    defenseRating: modified([part("dataProcessing"), part("firewall")], "matrixDefense"),
    slaves: kind === "host" ? Number.MAX_SAFE_INTEGER : runsNetwork ? slaves : 0,
    grade: stats.submersion ?? 0,
  };
  return { persona: { ...persona, initiative: initiativeOf(persona, attributes, modifiers) }, modifiers };
}

export function submersionModifiers({ submersion = 0 }: Stats): Modifier[] {
  const effects = submersion ? [{ target: "maximum.resonance" as const, value: submersion }] : [];
  return labelModifiers("submersion", phrase("SR6.Persona.submersion"), effects);
}

export const AUTOSOFTS = ["clearsight", "electronicWarfare", "evasion", "maneuvering", "stealth", "targeting"] as const;

export interface Autosoft {
  id: string;
  name: string;
  kind: (typeof AUTOSOFTS)[number];
  rating: number;
  /** For a Targeting autosoft: the name of its weapon. Empty means the vehicle's first weapon. */
  weapon: string;
}
