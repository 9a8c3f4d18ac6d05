// A character's Matrix persona: four attributes from their devices or their living persona, and their running programs.

import { partIf, sum, type Part, type Sum } from "../core/breakdown";
import { LIMITS } from "../core/limits";
import type { ModifierTarget } from "../core/modifier-targets";
import { labelModifiers, type Modifier, type Modifiers, type ModifierSpec } from "../core/modifiers";
import { phrase, type Text } from "../core/text";
import { addUp, isOneOf, recordOf } from "../util/lists";
import { attributeLabel, type Attribute, type Talent } from "./attributes";

export const MATRIX_ATTRIBUTES = ["attack", "sleaze", "dataProcessing", "firewall"] as const;
export type MatrixAttribute = (typeof MATRIX_ATTRIBUTES)[number];
export type MatrixAttributes = Record<MatrixAttribute, number>;

/** `physical` is AR while attending to the physical world. It differs from `ar` only in a technomancer's initiative. */
export const INTERFACE_MODES = ["physical", "ar", "coldSim", "hotSim"] as const;
export type InterfaceMode = (typeof INTERFACE_MODES)[number];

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
type Attributes = Record<Attribute, { value: number }>;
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

function best<One>(all: readonly One[], worth: (one: One) => number): One | undefined {
  return all.toSorted((a, b) => worth(b) - worth(a))[0];
}

/** Attack and Sleaze come from the best deck, and the rest from the best cyberjack, commlink or console. */
function ofDevices(hardware: readonly Hardware[], modifiers: Modifiers): PersonaSource {
  const guarding = ({ dataProcessing, firewall }: Pick<MatrixAttributes, "dataProcessing" | "firewall">): number =>
    dataProcessing + firewall;
  const deck = best(
    hardware.filter(({ kind }) => kind === "cyberdeck"),
    ({ attack, sleaze }) => attack + sleaze,
  );
  const link = best(
    hardware.filter(({ kind }) => kind === "commlink" || (kind === "rcc" && !deck)),
    // Prefer a console: a character who has switched one on means to use it.
    (device) => guarding(device) + (device.kind === "rcc" ? LIMITS.pool.max : 0),
  );
  const jack = {
    name: modifiers.cause("jackProcessing") ?? phrase("SR6.Part.base"),
    dataProcessing: modifiers.total("jackProcessing"),
    firewall: modifiers.total("jackFirewall"),
  };
  const main = deck ?? link;
  const guard = main && (link && guarding(link) >= guarding(jack) ? link : jack);
  const from = (device: { name: Text } | undefined, value = 0): Part => ({
    label: device?.name ?? phrase("SR6.Part.base"),
    value,
  });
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

function sourceOf(
  { construct, talent, hardware = [] }: Stats,
  attributes: Attributes,
  modifiers: Modifiers,
): PersonaSource {
  const bodiless = { devices: [], hacks: true };
  if (construct) {
    const { kind, level, offsets } = construct;
    const label = phrase("SR6.Part.base");
    const base = recordOf(MATRIX_ATTRIBUTES, (id) => ({ label, value: Math.max(0, level + offsets[id]) }));
    return { ...bodiless, kind, deviceRating: level, base };
  }
  const { value: deviceRating } = attributes.resonance;
  if (talent !== "technomancer" || deviceRating < 1) return ofDevices(hardware, modifiers);
  const base = recordOf(MATRIX_ATTRIBUTES, (id) => ({
    label: attributeLabel(LIVING_PERSONA_ATTRIBUTES[id]),
    value: attributes[LIVING_PERSONA_ATTRIBUTES[id]].value,
  }));
  return { ...bodiless, kind: "living", deviceRating, base };
}

/**
 * The attribute swaps to use. A stored order is ignored if it moves an attribute that is 0, which can happen after a change
 * of device.
 */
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

function initiativeOf(
  { kind, mode, attributes: own }: Pick<Persona, "kind" | "mode" | "attributes">,
  attributes: Attributes,
  modifiers: Modifiers,
): Persona["initiative"] {
  const part = (id: Attribute): Part => ({ label: attributeLabel(id), value: attributes[id].value });
  const processing = { label: matrixLabel("dataProcessing"), value: own.dataProcessing.total };
  const made = (base: Part[], label: Text, dice: number, more: Part[] = []): Persona["initiative"] => ({
    base: sum([...base, ...modifiers.parts("initiative").filter(({ value }) => value < 0)]),
    dice: sum([{ label, value: dice }, ...more], { max: MAX_INITIATIVE_DICE }),
  });
  if (kind !== "none" && kind !== "device" && kind !== "living")
    return made(
      [kind === "sprite" ? part("intuition") : processing, processing],
      phrase("SR6.Part.base"),
      ENTITY_INITIATIVE_DICE[kind],
    );
  if (mode === "physical" || (mode === "ar" && kind !== "living")) return undefined;
  return made(
    [part("intuition"), kind === "living" ? part("logic") : processing],
    phrase(`SR6.Interface.${mode}`),
    MODE_DICE[mode],
    [...(mode === "ar" ? [] : modifiers.parts("vrDice")), ...(mode === "hotSim" ? modifiers.parts("hotSimDice") : [])],
  );
}

/**
 * The persona, and the character's modifiers with the persona's added. With `bySlots`, the program limit is the device's
 * slots rather than Data Processing.
 */
export function personaOf(
  stats: Stats,
  attributes: Attributes,
  given: Modifiers,
  bySlots: boolean,
): { persona: Persona; modifiers: Modifiers } {
  const source = sourceOf(stats, attributes, given);
  const { kind, main, deviceRating, devices, hacks } = source;
  const order = orderOf(stats.matrix?.order, source);
  const bonus = bonusOf(source, stats.matrix?.bonus);
  const baseOf = (id: MatrixAttribute): Part => source.base[order[MATRIX_ATTRIBUTES.indexOf(id)] ?? id];
  const rated = (id: MatrixAttribute, modifiers: Modifiers): Sum =>
    sum([baseOf(id), ...partIf(phrase("SR6.Persona.bonus"), bonus[id]), ...modifiers.parts(`persona.${id}`)], {
      min: 0,
    });

  const slots = (bySlots ? (main?.slots ?? 0) : baseOf("dataProcessing").value) + given.total("programSlots");
  const isConsole = main?.kind === "rcc";
  const loaded = (stats.programs ?? []).filter(({ forConsoles }) => forConsoles === true || !isConsole);
  const programs = runningPrograms(loaded, kind === "device" ? slots : 0);
  const mode = kind === "none" ? "physical" : (stats.matrix?.mode ?? "physical");
  const penalty = damagePenalty(main?.damage ?? 0);
  const strain = [MATRIX_TAG, MATRIX_DEFENSE_TAG].map((on): ModifierSpec => ({ target: "dice", value: penalty, on }));
  const modifiers = given.with([
    ...programs.running.flatMap((program) => program.modifiers),
    ...labelModifiers("deviceDamage", phrase("SR6.Persona.damage"), penalty ? strain : []),
    ...labelModifiers("console", main?.name ?? "", isConsole ? [{ target: "noise", value: -deviceRating }] : []),
    ...labelModifiers(
      "limp",
      phrase(`SR6.Interface.${mode}`),
      isInVR({ kind, mode }) ? [{ target: "limp", value: 1 }] : [],
    ),
  ]);

  const own = recordOf(MATRIX_ATTRIBUTES, (id) => rated(id, modifiers));
  const both = (ids: MatrixAttribute[], target: ModifierTarget): Sum =>
    sum([...ids.map((id) => ({ label: matrixLabel(id), value: own[id].total })), ...modifiers.parts(target)], {
      min: 0,
    });
  const runsNetwork = kind === "device" || (kind === "living" && modifiers.cause("livingNetwork") !== undefined);
  const slaves = isConsole ? SLAVES_PER_RATING * deviceRating : own.dataProcessing.total;
  const persona: Persona = {
    ...{ kind, order, bonus, deviceRating, devices, hacks, mode, programs, isConsole },
    attributes: own,
    base: recordOf(MATRIX_ATTRIBUTES, (id) => baseOf(id).value),
    attackRating: both(["attack", "sleaze"], "matrixAttack"),
    defenseRating: both(["dataProcessing", "firewall"], "matrixDefense"),
    slaves: kind === "host" ? Number.MAX_SAFE_INTEGER : runsNetwork ? slaves : 0,
    grade: stats.submersion ?? 0,
    initiative: initiativeOf({ kind, mode, attributes: own }, attributes, modifiers),
  };
  return { persona, modifiers };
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
