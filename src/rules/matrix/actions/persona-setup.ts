// Setting up one's own persona: its attributes, its interface mode, running silent, and its programs.

import type { Action } from "../../actions/action";
import { actionBase } from "../../actions/action-base";
import { labelledChoices, numberOption, PROMINENT, selectOption, type OptionChoice } from "../../actions/options";
import { setItemValue } from "../../changes/consequence";
import type { Character } from "../../character/character";
import { ICONS } from "../../character/nature";
import {
  INTERFACE_MODES,
  MATRIX_ATTRIBUTES,
  matrixLabel,
  maxBonusPoints,
  type MatrixAttribute,
  type Program,
} from "../../character/persona";
import { captioned, phrase, refusalsFor, type Text } from "../../core/text";
import { addUp, isOneOf, recordOf } from "../../util/lists";
import { setMatrixValue } from "../changes";
import { defineMatrixAction, NOTE, type MatrixContext, type MatrixPlan } from "../matrix-action";
import { requireMatrixParticipant } from "../network";
import { refusalsForLinkLock } from "./intrusion";

const LOCAL_MINOR_ACTION = { cost: "minor", local: true } as const;
const ILLEGAL_ATTRIBUTES: readonly MatrixAttribute[] = ["attack", "sleaze"];

const RECONFIGURE_OPTIONS = {
  way: selectOption("SR6.Option.configuration", PROMINENT),
  swap: selectOption("SR6.Dialog.swap"),
  swapWith: selectOption("SR6.Option.swapWith"),
  /** A living persona's bonus points. */
  attack: numberOption("SR6.Dialog.attack"),
  sleaze: numberOption("SR6.Dialog.sleaze"),
  dataProcessing: numberOption("SR6.Dialog.dataProcessing"),
  firewall: numberOption("SR6.Dialog.firewall"),
};
type ReconfigureContext = MatrixContext<typeof RECONFIGURE_OPTIONS>;

function describeAttribute(id: MatrixAttribute, value: number): Text {
  return phrase("SR6.Matrix.figure", { label: matrixLabel(id), value });
}

function isConfigurable({ persona: { kind } }: Character): boolean {
  return kind === "device" || kind === "living";
}

/** Plans a new order of the Matrix attributes. After an illegal action, Attack and Sleaze cannot be moved until a reboot. */
function planReorder({ hacker }: MatrixContext, order: MatrixAttribute[]): MatrixPlan {
  const { base, order: before } = hacker.character.persona;
  const moved = MATRIX_ATTRIBUTES.filter((_id, place) => order[place] !== before[place]);
  const valueFrom = (source: MatrixAttribute | undefined): number =>
    base[MATRIX_ATTRIBUTES.find((_id, place) => before[place] === source) ?? "attack"];
  const reasons = {
    nothingSwapped: moved.length === 0,
    zeroSwapped: moved.some((id) => base[id] < 1),
    flagged: hacker.network().flagged && moved.some((id) => ILLEGAL_ATTRIBUTES.includes(id)),
  };
  return {
    costs: [setMatrixValue(hacker.uuid, "order", order)],
    details: moved.map((id) => describeAttribute(id, valueFrom(order[MATRIX_ATTRIBUTES.indexOf(id)]))),
    refusals: refusalsFor(reasons, { name: hacker.name }),
  };
}

function planSwap(context: ReconfigureContext): MatrixPlan {
  const { order } = context.hacker.character.persona;
  const { swap, swapWith } = swapChoices(context);
  const { options } = context;
  const placeOf = (id: string | undefined): number => MATRIX_ATTRIBUTES.findIndex((own) => own === id);
  const [one, other] = [placeOf(options.swap ?? swap[0]), placeOf(options.swapWith ?? swapWith[0])];
  const moves = { [one]: other, [other]: one };
  const swapped = order.map((source, place) => order[moves[place] ?? place] ?? source);
  return planReorder(context, swapped);
}

/** The attributes offered for a swap. The first is the default, so each list starts with those that can be swapped now. */
function swapChoices({ hacker, options }: ReconfigureContext): Record<"swap" | "swapWith", MatrixAttribute[]> {
  const isFree = !hacker.network().flagged && hacker.character.persona.base.attack > 0;
  const swap = isFree ? [...MATRIX_ATTRIBUTES] : MATRIX_ATTRIBUTES.toReversed();
  return { swap, swapWith: swap.filter((id) => id !== (options.swap ?? swap[0])) };
}

function planLivingPersonaBonus({ hacker, options }: ReconfigureContext): MatrixPlan {
  const { base, deviceRating, bonus: before } = hacker.character.persona;
  const bonus = recordOf(MATRIX_ATTRIBUTES, (id) => options[id] ?? before[id]);
  const total = addUp(Object.values(bonus));
  const excesses = MATRIX_ATTRIBUTES.flatMap((id) => {
    const most = maxBonusPoints(base[id]);
    return refusalsFor({ bonus: bonus[id] > most }, { attribute: matrixLabel(id), most });
  });
  return {
    costs: MATRIX_ATTRIBUTES.map((id) => setMatrixValue(hacker.uuid, `bonus.${id}`, bonus[id])),
    details: MATRIX_ATTRIBUTES.map((id) => describeAttribute(id, base[id] + bonus[id])),
    refusals: [...excesses, ...refusalsFor({ bonusTotal: total > deviceRating }, { total, most: deviceRating })],
  };
}

function presetOf({ hacker }: MatrixContext): MatrixAttribute[] {
  return hacker.network().preset.filter((id) => isOneOf(MATRIX_ATTRIBUTES, id));
}

const reconfigure = defineMatrixAction("reconfigure", {
  isFor: isConfigurable,
  ...LOCAL_MINOR_ACTION,
  options: RECONFIGURE_OPTIONS,
  choicesIn(context) {
    const { hacker, options } = context;
    const { persona, modifiers } = hacker.character;
    if (persona.kind === "living") return { way: [], swap: [], swapWith: [] };
    const stored = modifiers.cause("configurator") ? ["store", ...(presetOf(context).length > 0 ? ["load"] : [])] : [];
    const isSwap = (options.way ?? "swap") === "swap";
    const listed = (ids: MatrixAttribute[]): OptionChoice[] =>
      isSwap ? ids.map((value) => ({ value, label: describeAttribute(value, persona.base[value]) })) : [];
    const { swap, swapWith } = swapChoices(context);
    return {
      ...recordOf(MATRIX_ATTRIBUTES, () => []),
      way: labelledChoices(["swap", ...stored], "SR6.Configure"),
      swap: listed(swap),
      swapWith: listed(swapWith),
    };
  },
  plan(context) {
    const { hacker, options } = context;
    const { kind, order } = hacker.character.persona;
    if (kind === "living") return planLivingPersonaBonus(context);
    if (options.way === "store")
      return { costs: [setMatrixValue(hacker.uuid, "preset", order, phrase("SR6.Configure.stored"))] };
    return options.way === "load" ? planReorder(context, presetOf(context)) : planSwap(context);
  },
});

/** The interface modes for a type of persona. Only a technomancer has two ways of being in AR. */
export function interfaceModesOf(kind: string): (typeof INTERFACE_MODES)[number][] {
  return kind === "living" ? [...INTERFACE_MODES] : ["ar", "coldSim", "hotSim"];
}

const switchInterfaceMode = defineMatrixAction("switchInterfaceMode", {
  isFor: isConfigurable,
  ...LOCAL_MINOR_ACTION,
  options: { way: selectOption("SR6.Option.interfaceMode", PROMINENT) },
  choicesIn: ({ hacker: { character } }) => ({
    way: labelledChoices(interfaceModesOf(character.persona.kind), "SR6.Interface"),
  }),
  plan({ hacker, options }) {
    const { way = interfaceModesOf(hacker.character.persona.kind)[0] ?? "ar" } = options;
    const label = captioned(hacker.name, phrase(`SR6.Interface.${way}`));
    const jumpedOut = way === "ar" || way === "physical" ? [setMatrixValue(hacker.uuid, "jumpedInto", "")] : [];
    const costs = [setMatrixValue(hacker.uuid, "mode", way, label), ...jumpedOut];
    return { costs, refusals: refusalsForLinkLock(hacker) };
  },
});

const runSilent = defineMatrixAction("runSilent", {
  ...LOCAL_MINOR_ACTION,
  audience: "quiet",
  plan({ hacker: { uuid, name, network } }) {
    const { silent } = network();
    const label = phrase(silent ? "SR6.Matrix.showsUp" : "SR6.Matrix.goesSilent", { name });
    return { costs: [setMatrixValue(uuid, "silent", !silent, label)] };
  },
});

const sendMessage = defineMatrixAction("sendMessage", {
  cost: "minor",
  options: NOTE,
  plan: ({ options: { note } }) => ({ details: note ? [note] : [] }),
});

const changeIcon = defineMatrixAction("changeIcon", {
  ...sendMessage,
  access: "user",
  aims: ["network", "device", "file"],
  ownToo: true,
});

export const PERSONA_SETUP_ACTIONS = [reconfigure, switchInterfaceMode, runSilent, sendMessage, changeIcon];

/** Loads a program, or unloads it. */
export function loadProgramAction(program: Program, state: { active: boolean; crashed: boolean }): Action {
  const { active, crashed } = state;
  const { id, uuid, name, forConsoles } = program;
  return {
    ...actionBase(`item.${id}`, phrase(active ? "SR6.Matrix.unload" : "SR6.Matrix.load", { name }), "program", ICONS),
    cost: "minor",
    audience: "quiet",
    isMatrixAction: true,
    plan({ actor }) {
      const { kind, programs, isConsole } = requireMatrixParticipant(actor).character.persona;
      const reasons = {
        noProgramDevice: kind !== "device",
        programLimit: kind === "device" && programs.running.length >= programs.max,
        notForConsoles: isConsole && !forConsoles,
        crashed,
      };
      const refusals = refusalsFor(reasons, { name: actor.name, program: name, count: programs.max });
      return { costs: [setItemValue("load", uuid, "active", !active)], refusals: active ? [] : refusals };
    },
  };
}
