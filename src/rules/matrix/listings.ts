// What can be done in the Matrix, by whom and with which pool.

import type { Character } from "../character/character";
import { MATRIX, type Program } from "../character/persona";
import { skillTest, specialized, trainedIn, traitTest, type Test } from "../character/test";
import type { Listing } from "../exchange/action";
import { keysOf, recordOf } from "../lists";
import { phrase } from "../text";
import type { Form } from "./form";
import { COMPUTER, CYBERCOMBAT, HACKING, LOOKING, WARFARE } from "./pools";

/** What a deed is listed by. */
export interface Row extends Partial<Pick<Listing, "label" | "isFor">> {
  id: string;
  test?: Test;
  illegal?: boolean;
}

export function hasPersona({ persona: { kind } }: Character): boolean {
  return kind === "device" || kind === "living" || kind === "sprite";
}

function isConfigurable({ persona: { kind } }: Character): boolean {
  return kind === "device" || kind === "living";
}

function canTask(character: Character): boolean {
  return character.persona.kind === "living" && trainedIn("tasking")(character);
}

function isHost({ persona }: Character): boolean {
  return persona.kind === "host";
}

const TABLE = {
  bruteForce: { test: HACKING, illegal: true },
  probe: { test: HACKING, illegal: true },
  backdoorEntry: { test: HACKING, illegal: true },
  enterHost: {},
  exitHost: {},
  relinquishAccess: {},
  dataSpike: { test: CYBERCOMBAT, illegal: true },
  tarpit: { test: CYBERCOMBAT, illegal: true },
  crashProgram: { test: CYBERCOMBAT, illegal: true },
  fullMatrixDefense: {},
  jamSignals: { test: WARFARE, illegal: true },
  jackOut: { test: traitTest(["electronics", "willpower"]) },
  controlDevice: { test: COMPUTER },
  spoofCommand: { test: HACKING, illegal: true },
  formatDevice: { test: COMPUTER },
  rebootDevice: { test: COMPUTER },
  jumpIntoRiggedDevice: { test: COMPUTER },
  editFile: { test: COMPUTER },
  crackFile: { test: HACKING, illegal: true },
  encryptFile: { test: COMPUTER },
  disarmDataBomb: { test: HACKING },
  setDataBomb: { test: { ...COMPUTER, specialization: "software" }, illegal: true },
  hashCheck: { test: COMPUTER, illegal: true },
  matrixPerception: { test: LOOKING },
  hide: { test: { ...WARFARE, attributes: ["intuition"] }, illegal: true },
  snoop: { test: WARFARE, illegal: true },
  traceIcon: { test: LOOKING, illegal: true },
  eraseMatrixSignature: { test: COMPUTER, illegal: true, isFor: ({ attributes }) => attributes.resonance.value > 0 },
  matrixSearch: { test: LOOKING },
  checkOS: { test: HACKING, illegal: true },
  reconfigure: { isFor: isConfigurable },
  switchInterfaceMode: { isFor: isConfigurable },
  runSilent: {},
  sendMessage: {},
  changeIcon: {},
  runIc: {
    test: { ...skillTest("cracking"), label: phrase("TYPES.Actor.ic") },
    isFor: ({ persona }) => persona.kind === "ic",
  },
} satisfies Record<string, Omit<Row, "id">>;

export const ROWS = recordOf(keysOf(TABLE), (id): Row => ({ id, ...TABLE[id] }));

export function deedListing({ id: name, label, test, illegal, isFor }: Row, id = `matrix.${name}`): Listing {
  return {
    id,
    label: label ?? phrase(`SR6.MatrixAction.${name}`),
    group: MATRIX,
    test: test ? { ...test, tags: [...test.tags, MATRIX, id] } : null,
    isFor: isFor ?? ((character) => hasPersona(character) && (!illegal || character.persona.hacks)),
  };
}

function listed(id: string, group: string, test: Test | null, isFor?: Listing["isFor"]): Listing {
  return { id: `matrix.${id}`, label: phrase(`SR6.MatrixAction.${id}`), group, test, isFor };
}

/** Those that are no deeds. */
export const LISTED = {
  compile: listed("compile", "tasking", specialized("tasking", "compiling", ["compile"]), canTask),
  decompile: listed("decompile", "tasking", specialized("tasking", "decompiling", []), canTask),
  task: listed("task", "sprite", null, canTask),
  register: listed("register", "sprite", specialized("tasking", "registering", []), canTask),
  dismiss: { ...listed("dismiss", "sprite", null, canTask), label: phrase("SR6.Magic.dismiss") },
  submerge: listed("submerge", "tasking", null, ({ persona }) => persona.kind === "living"),
  switchOn: listed("switchOn", "device", null),
  repair: listed("repair", "device", traitTest(["engineering", "logic"])),
  launch: listed("launch", "host", null, isHost),
  standDown: listed("standDown", "host", null, isHost),
};

export function loadingListing({ id, name }: Program, { active }: { active: boolean }): Listing {
  const label = phrase(active ? "SR6.Matrix.unload" : "SR6.Matrix.load", { name });
  return { id: `item.${id}`, label, group: "program", test: null };
}

export function formRow({ id, name, skill }: Form): Row {
  const test = skill ? { ...traitTest([skill, "resonance"]), tags: ["threading"] } : undefined;
  return { id, label: name, test, isFor: () => true };
}

export function threadingListing(form: Form): Listing {
  return { ...deedListing(formRow(form), `item.${form.id}`), group: "form" };
}
