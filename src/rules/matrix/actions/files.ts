// Files, encryption and data bombs.

import * as v from "valibot";
import { consequenceEffects, mergeEffects, noteEffects, type ActionEffects } from "../../actions/action-effects";
import { checkboxOption, labelledChoices, numberOption, PROMINENT, selectOption } from "../../actions/options";
import { gainItem, type Consequence } from "../../changes/consequence";
import { barePool } from "../../character/test";
import { phrase, refusalsFor } from "../../core/text";
import type { Icon } from "../../items/icon";
import { setMatrixValue } from "../changes";
import { dealMatrixDamage, matrixResistanceTest } from "../damage";
import { defineMatrixAction, NOTE, type TargetResult } from "../matrix-action";
import { COMPUTER, HACKING } from "../pools";
import { setIconNote } from "./devices";

const HASH = { known: 1, unknown: 4, files: 32 };
const FILE = { access: "user", aims: ["file"], ownToo: true } as const;
const PASSCODE = { passcode: checkboxOption("SR6.Dialog.passcode", PROMINENT) };
export const EDIT_OPTIONS = { way: selectOption("SR6.Option.fileEdit", PROMINENT), ...NOTE, ...PASSCODE };

function deleteFile({ victim }: TargetResult, { id, name }: Icon): Consequence {
  const label = phrase("SR6.Matrix.deleted", { name });
  return { key: `delete-${id}`, uuid: victim.uuid, change: { type: "lose", id }, label };
}

/** Sets off a file's data bomb. The bomb is used up, and may delete the file. */
function detonateDataBomb(result: TargetResult): ActionEffects {
  const { icon } = result.victim;
  if (!icon?.bomb) return {};
  const parts = [{ label: phrase("SR6.Part.twice", { of: phrase("SR6.Matrix.bomb") }), value: 2 * icon.bomb }];
  const resistance = matrixResistanceTest(result.hacker.defuse, ["willpower"]);
  return mergeEffects(
    noteEffects(phrase("SR6.Matrix.bombExplodes", { name: icon.name })),
    consequenceEffects(icon.deletes ? deleteFile(result, icon) : setMatrixValue(icon.uuid, "bomb", 0)),
    dealMatrixDamage(result, result.hacker, { id: "bomb", parts, resistance }),
  );
}

/** An effect on a file, which sets off the file's data bomb unless the hacker owns the file or has the passcode. */
function withDataBomb(result: TargetResult<typeof PASSCODE>, effect: (icon: Icon) => ActionEffects): ActionEffects {
  const { hacker, victim, options } = result;
  const { icon } = victim;
  const isTripped = !!icon?.bomb && !options.passcode && victim.uuid !== hacker.uuid;
  return mergeEffects(icon && !(isTripped && icon.deletes) && effect(icon), isTripped && detonateDataBomb(result));
}

function applyFileEdit(result: TargetResult<typeof EDIT_OPTIONS>, icon: Icon): ActionEffects {
  const { hacker, options, data: cargo } = result;
  const { way = "edit", note } = options;
  const { name } = icon;
  const names = { name: hacker.name, icon: name };
  if (way === "delete") return consequenceEffects(deleteFile(result, icon));
  if (way === "edit") return { notes: [phrase("SR6.Matrix.edits", names)], consequences: setIconNote(icon, note) };
  const label = phrase("SR6.Matrix.copies", names);
  return consequenceEffects(gainItem("copy", hacker.uuid, name, cargo, label));
}

/** Edit File can also edit a device's feed. */
export const editFile = defineMatrixAction("editFile", {
  test: COMPUTER,
  ...FILE,
  against: ["intuition", "firewall"],
  unattended: ["firewall", "sleaze"],
  aims: ["network", "device", "file"],
  options: EDIT_OPTIONS,
  /** The item data for a copy. */
  data: v.unknown(),
  choicesIn({ icon }) {
    const ways = icon ? (icon.kind === "file" ? ["edit", "copy", "delete"] : ["edit"]) : ["create"];
    return { way: labelledChoices(ways, "SR6.FileWay") };
  },
  plan({ icon, target, isOwn, options }) {
    const isCopy = icon && options.way === "copy";
    return {
      ...(isOwn && { opposition: null }),
      data: isCopy ? target?.network().copyOf(icon.id) : undefined,
      refusals: refusalsFor({ encrypted: isCopy && icon.encryption && !isOwn }, { name: icon?.name ?? "" }),
    };
  },
  onWin(result) {
    const { victim, options } = result;
    if (victim.icon) return withDataBomb(result, (icon) => applyFileEdit(result, icon));
    const name = options.note || "TYPES.Item.file";
    const cargo = { type: "file", name };
    const label = phrase("SR6.Matrix.creates", { network: victim.name });
    return consequenceEffects(gainItem("create", victim.uuid, name, cargo, label));
  },
});

const crackFile = defineMatrixAction("crackFile", {
  test: HACKING,
  illegal: true,
  ...FILE,
  options: PASSCODE,
  plan: ({ icon }) => ({
    opposition: barePool(2 * (icon?.encryption ?? 0)),
    refusals: refusalsFor({ unencrypted: !icon?.encryption }, { name: icon?.name ?? "" }),
  }),
  onWin: (result) =>
    withDataBomb(result, ({ uuid, name }) =>
      consequenceEffects(setMatrixValue(uuid, "encryption", 0, phrase("SR6.Matrix.cracked", { name }))),
    ),
});

export function setEncryption({ uuid, name }: Icon, rating: number): Consequence {
  return setMatrixValue(uuid, "encryption", rating, phrase("SR6.Matrix.encrypted", { name, rating }));
}

const encryptFile = defineMatrixAction("encryptFile", {
  test: COMPUTER,
  ...FILE,
  options: PASSCODE,
  onWin(result) {
    const { hits } = result.outcome;
    return withDataBomb(result, (icon) => consequenceEffects(hits > 0 ? setEncryption(icon, hits) : []));
  },
});

const setDataBomb = defineMatrixAction("setDataBomb", {
  test: { ...COMPUTER, specialization: "software" },
  illegal: true,
  ...FILE,
  access: "admin",
  options: {
    rating: numberOption("SR6.Option.bombRating", "rating", PROMINENT),
    destroy: checkboxOption("SR6.Option.bombDeletes", PROMINENT),
    ...PASSCODE,
  },
  plan: ({ icon, defender, isOwn }) => ({
    opposition: barePool(2 * (defender?.deviceRating ?? 0)),
    needsNetHit: true,
    refusals: refusalsFor({ bombed: isOwn && icon?.bomb }, { name: icon?.name ?? "" }),
  }),
  // If the file already has a bomb, that bomb goes off and the new one is not set.
  onWin: (result) =>
    withDataBomb(result, (icon) => {
      const { measure, options } = result;
      const rating = Math.min(measure, options.rating || Infinity);
      if (rating < 1 || (icon.bomb && !options.passcode)) return {};
      const label = phrase("SR6.Matrix.bombSet", { name: icon.name, rating });
      const armed = setMatrixValue(icon.uuid, "bomb", rating, label);
      return consequenceEffects(armed, setMatrixValue(icon.uuid, "deletes", options.destroy === true));
    }),
});

/** This action is allowed on a file with no bomb too, because a refusal would reveal whether there is one. */
const disarmDataBomb = defineMatrixAction("disarmDataBomb", {
  test: HACKING,
  ...FILE,
  plan: ({ icon }) => ({ opposition: barePool(2 * (icon?.bomb ?? 0)), needsNetHit: true }),
  onWin: ({ victim: { icon } }) =>
    consequenceEffects(
      icon ? setMatrixValue(icon.uuid, "bomb", 0, phrase("SR6.Matrix.disarmed", { name: icon.name })) : [],
    ),
  onLoss: detonateDataBomb,
});

const hashCheck = defineMatrixAction("hashCheck", {
  test: COMPUTER,
  illegal: true,
  access: "user",
  aims: ["network"],
  options: { hash: checkboxOption("SR6.Dialog.hash", PROMINENT) },
  plan: ({ options }) => ({ threshold: options.hash ? HASH.known : HASH.unknown }),
  after: ({ won, netHits }) =>
    won ? noteEffects(phrase("SR6.Matrix.narrowed", { count: Math.max(1, HASH.files / 2 ** netHits) })) : {},
});

export const FILE_ACTIONS = [editFile, crackFile, encryptFile, disarmDataBomb, setDataBomb, hashCheck];
