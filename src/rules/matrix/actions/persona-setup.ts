// Setting up one's own persona: its attributes, its interface mode, running silent, and its programs.

import type { Action, OptionChoices } from "../../actions/action";
import { refusalsFor } from "../../actions/option-choices";
import { setValue as storing } from "../../changes/consequence";
import type { Character } from "../../character/character";
import { ICONS, NO_NATURES } from "../../character/nature";
import {
  INTERFACE_MODES,
  MATRIX_ATTRIBUTES,
  matrixLabel,
  maxBonusPoints,
  type MatrixAttribute,
  type Program,
} from "../../character/persona";
import { phrase } from "../../core/text";
import { addUp, isOneOf, recordOf } from "../../util/lists";
import { setMatrixValue } from "../changes";
import type { MatrixAction, MatrixContext, MatrixPlan } from "../matrix-action";
import { requireMatrixParticipant } from "../network";
import { refusalsForLinkLock } from "./intrusion";

const LOCAL_MINOR_ACTION = { cost: "minor", local: true } as const;
const ILLEGAL_ATTRIBUTES: readonly MatrixAttribute[] = ["attack", "sleaze"];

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
    details: moved.map((id) =>
      phrase("SR6.Matrix.figure", { label: matrixLabel(id), value: valueFrom(order[MATRIX_ATTRIBUTES.indexOf(id)]) }),
    ),
    refusals: refusalsFor(reasons, { name: hacker.name }),
  };
}

function planSwap(setting: MatrixContext): MatrixPlan {
  const { order } = setting.hacker.character.persona;
  const { swap, swapWith } = swapChoices(setting);
  const { options } = setting;
  const [one, other] = [options.swap ?? swap[0], options.swapWith ?? swapWith[0]].map((id) =>
    MATRIX_ATTRIBUTES.findIndex((own) => own === id),
  );
  const swapped = order.map(
    (source, place) => order[(place === one ? other : place === other ? one : place) ?? place] ?? source,
  );
  return planReorder(setting, swapped);
}

/**
 * The attributes offered for a swap. The first in each list is the default, so the lists start with attributes that can be
 * swapped at present.
 */
function swapChoices({ hacker, options }: MatrixContext): Record<"swap" | "swapWith", MatrixAttribute[]> {
  const isFree = !hacker.network().flagged && hacker.character.persona.base.attack > 0;
  const swap = isFree ? [...MATRIX_ATTRIBUTES] : MATRIX_ATTRIBUTES.toReversed();
  return { swap, swapWith: swap.filter((id) => id !== (options.swap ?? swap[0])) };
}

function planLivingPersonaBonus({ hacker, options }: MatrixContext): MatrixPlan {
  const { base, deviceRating, bonus: before } = hacker.character.persona;
  const bonus = recordOf(MATRIX_ATTRIBUTES, (id) => options[id] ?? before[id]);
  const total = addUp(Object.values(bonus));
  return {
    costs: MATRIX_ATTRIBUTES.map((id) => setMatrixValue(hacker.uuid, `bonus.${id}`, bonus[id])),
    details: MATRIX_ATTRIBUTES.map((id) =>
      phrase("SR6.Matrix.figure", { label: matrixLabel(id), value: base[id] + bonus[id] }),
    ),
    refusals: [
      ...MATRIX_ATTRIBUTES.flatMap((id) =>
        refusalsFor(
          { bonus: bonus[id] > maxBonusPoints(base[id]) },
          { attribute: matrixLabel(id), most: maxBonusPoints(base[id]) },
        ),
      ),
      ...refusalsFor({ bonusTotal: total > deviceRating }, { total, most: deviceRating }),
    ],
  };
}

function presetOf({ hacker }: MatrixContext): MatrixAttribute[] {
  return hacker.network().preset.filter((id) => isOneOf(MATRIX_ATTRIBUTES, id));
}

const reconfigure: MatrixAction = {
  id: "reconfigure",
  isFor: isConfigurable,
  ...LOCAL_MINOR_ACTION,
  terms: ["way", "swap", "swapWith", ...MATRIX_ATTRIBUTES],
  choicesIn(setting): OptionChoices {
    const { hacker, options } = setting;
    const { persona, modifiers } = hacker.character;
    if (persona.kind === "living") return { way: [], swap: [], swapWith: [] };
    const stored = modifiers.cause("configurator") ? ["store", ...(presetOf(setting).length > 0 ? ["load"] : [])] : [];
    const listed = (ids: MatrixAttribute[]): OptionChoices["swap"] =>
      (options.way ?? "swap") === "swap"
        ? ids.map((value) => ({
            value,
            label: phrase("SR6.Matrix.figure", { label: matrixLabel(value), value: persona.base[value] }),
          }))
        : [];
    const { swap, swapWith } = swapChoices(setting);
    return {
      ...recordOf(MATRIX_ATTRIBUTES, () => []),
      way: ["swap", ...stored].map((value) => ({ value, label: phrase(`SR6.Configure.${value}`) })),
      swap: listed(swap),
      swapWith: listed(swapWith),
    };
  },
  plan(setting) {
    const { hacker, options } = setting;
    const { kind, order } = hacker.character.persona;
    if (kind === "living") return planLivingPersonaBonus(setting);
    if (options.way === "store")
      return { costs: [setMatrixValue(hacker.uuid, "preset", order, phrase("SR6.Configure.stored"))] };
    return options.way === "load" ? planReorder(setting, presetOf(setting)) : planSwap(setting);
  },
};

/** The interface modes for a type of persona. Only a technomancer has two ways of being in AR. */
export function interfaceModesOf(kind: string): (typeof INTERFACE_MODES)[number][] {
  return kind === "living" ? [...INTERFACE_MODES] : ["ar", "coldSim", "hotSim"];
}

const switchInterfaceMode: MatrixAction = {
  id: "switchInterfaceMode",
  isFor: isConfigurable,
  ...LOCAL_MINOR_ACTION,
  terms: ["way"],
  choicesIn: ({ hacker }) => ({
    way: interfaceModesOf(hacker.character.persona.kind).map((value) => ({
      value,
      label: phrase(`SR6.Interface.${value}`),
    })),
  }),
  plan({ hacker, options }) {
    const { way = interfaceModesOf(hacker.character.persona.kind)[0] ?? "ar" } = options;
    const label = phrase("SR6.Sheet.named", { name: hacker.name, what: phrase(`SR6.Interface.${way}`) });
    const jumpedOut = way === "ar" || way === "physical" ? [setMatrixValue(hacker.uuid, "jumpedInto", "")] : [];
    return {
      costs: [setMatrixValue(hacker.uuid, "mode", way, label), ...jumpedOut],
      refusals: refusalsForLinkLock(hacker),
    };
  },
};

const runSilent: MatrixAction = {
  id: "runSilent",
  ...LOCAL_MINOR_ACTION,
  audience: "quiet",
  plan({ hacker: { uuid, name, network } }) {
    const { silent } = network();
    return {
      costs: [
        setMatrixValue(
          uuid,
          "silent",
          !silent,
          phrase(silent ? "SR6.Matrix.showsUp" : "SR6.Matrix.goesSilent", { name }),
        ),
      ],
    };
  },
};

const sendMessage: MatrixAction = {
  id: "sendMessage",
  cost: "minor",
  terms: ["note"],
  plan: ({ options: { note } }) => ({ details: note ? [note] : [] }),
};

const changeIcon: MatrixAction = {
  ...sendMessage,
  id: "changeIcon",
  access: "user",
  aims: ["network", "device", "file"],
  ownToo: true,
};

export const PERSONA_SETUP_ACTIONS = [reconfigure, switchInterfaceMode, runSilent, sendMessage, changeIcon];

/** Loads a program, or unloads it. */
export function loadProgramAction(
  program: Program,
  { active, crashed }: { active: boolean; crashed: boolean },
): Action {
  const { id, uuid, name, forConsoles } = program;
  return {
    id: `item.${id}`,
    label: phrase(active ? "SR6.Matrix.unload" : "SR6.Matrix.load", { name }),
    group: "program",
    by: ICONS,
    to: NO_NATURES,
    test: null,
    terms: [],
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
      return {
        kind: "plain",
        costs: [storing("load", uuid, "active", !active)],
        refusals: active ? [] : refusalsFor(reasons, { name: actor.name, program: name, count: programs.max }),
      };
    },
  };
}
