// Files, encryption and data bombs.

import { consequenceEffects, mergeEffects, noteEffects, type ActionEffects } from "../../actions/action-effects";
import { refusalsFor } from "../../actions/option-choices";
import type { Consequence } from "../../changes/consequence";
import { barePool } from "../../character/test";
import { phrase } from "../../core/text";
import { setMatrixValue } from "../changes";
import { dealMatrixDamage, matrixResistanceTest } from "../damage";
import type { MatrixAction, MatrixContext, MatrixPlan, TargetResult } from "../matrix-action";
import type { Icon } from "../network";
import { COMPUTER, HACKING } from "../pools";
import { setIconNote } from "./devices";

const HASH = { known: 1, unknown: 4, files: 32 };
const FILE = { cost: "major", access: "user", aims: ["file"], ownToo: true } as const;

function deleteFile({ victim }: TargetResult, { id, name }: Icon): Consequence {
  return {
    key: `delete-${id}`,
    uuid: victim.uuid,
    change: { type: "lose", id },
    label: phrase("SR6.Matrix.deleted", { name }),
  };
}

/** Sets off a file's data bomb. The bomb is used up, and may delete the file. */
function detonateDataBomb(strike: TargetResult): ActionEffects {
  const {
    hacker,
    victim: { icon },
  } = strike;
  if (!icon?.bomb) return {};
  const parts = [{ label: phrase("SR6.Part.twice", { of: phrase("SR6.Matrix.bomb") }), value: 2 * icon.bomb }];
  return mergeEffects(
    noteEffects(phrase("SR6.Matrix.bombExplodes", { name: icon.name })),
    consequenceEffects(icon.deletes ? deleteFile(strike, icon) : setMatrixValue(icon.uuid, "bomb", 0)),
    dealMatrixDamage(strike, hacker, {
      id: "bomb",
      parts,
      resistance: matrixResistanceTest(hacker.defuse, ["willpower"]),
    }),
  );
}

/** Wraps an effect on a file, so that it sets off the file's data bomb unless the hacker owns the file or has the passcode. */
function withDataBomb(
  effect: (strike: TargetResult, icon: Icon) => ActionEffects,
): (strike: TargetResult) => ActionEffects {
  return (strike) => {
    const { hacker, victim, declaration } = strike;
    const { icon } = victim;
    const isTripped = !!icon?.bomb && !declaration.options.passcode && victim.uuid !== hacker.uuid;
    return mergeEffects(
      icon && !(isTripped && icon.deletes) && effect(strike, icon),
      isTripped && detonateDataBomb(strike),
    );
  };
}

function twiceRatingPool(rating: number | undefined): MatrixPlan["opposition"] {
  return barePool(2 * (rating ?? 0));
}

function editModeOf({ icon, options }: Pick<MatrixContext, "icon" | "options">): string {
  return options.way ?? (icon ? "edit" : "create");
}

function applyFileEdit(strike: TargetResult, icon: Icon): ActionEffects {
  const { hacker, declaration, data } = strike;
  const { name } = icon;
  const way = editModeOf({ icon, options: declaration.options });
  if (way === "delete") return consequenceEffects(deleteFile(strike, icon));
  if (way === "edit")
    return mergeEffects(
      noteEffects(phrase("SR6.Matrix.edits", { name: hacker.name, icon: name })),
      consequenceEffects(setIconNote(icon, declaration.options.note)),
    );
  return consequenceEffects({
    key: "copy",
    uuid: hacker.uuid,
    change: { type: "gain", name },
    cargo: data,
    label: phrase("SR6.Matrix.copies", { name: hacker.name, icon: name }),
  });
}

/** Edit File can also edit a device's feed. */
export const editFile: MatrixAction = {
  id: "editFile",
  test: COMPUTER,
  ...FILE,
  against: ["intuition", "firewall"],
  unattended: ["firewall", "sleaze"],
  aims: ["network", "device", "file"],
  terms: ["way", "note", "passcode"],
  choicesIn: ({ icon }) => ({
    way: (icon ? (icon.kind === "file" ? ["edit", "copy", "delete"] : ["edit"]) : ["create"]).map((value) => ({
      value,
      label: phrase(`SR6.FileWay.${value}`),
    })),
  }),
  plan(setting) {
    const { icon, target, isOwn } = setting;
    const isCopy = icon && editModeOf(setting) === "copy";
    return {
      ...(isOwn && { opposition: null }),
      data: isCopy ? target?.network().copyOf(icon.id) : undefined,
      refusals: refusalsFor({ encrypted: isCopy && icon.encryption && !isOwn }, { name: icon?.name ?? "" }),
    };
  },
  onWin(strike) {
    const { victim, declaration } = strike;
    if (victim.icon) return withDataBomb(applyFileEdit)(strike);
    const name = declaration.options.note || "TYPES.Item.file";
    const label = phrase("SR6.Matrix.creates", { network: victim.name });
    return consequenceEffects({
      key: "create",
      uuid: victim.uuid,
      change: { type: "gain", name },
      cargo: { type: "file", name },
      label,
    });
  },
};

const crackFile: MatrixAction = {
  id: "crackFile",
  test: HACKING,
  illegal: true,
  ...FILE,
  terms: ["passcode"],
  plan: ({ icon }) => ({
    opposition: twiceRatingPool(icon?.encryption),
    refusals: refusalsFor({ unencrypted: !icon?.encryption }, { name: icon?.name ?? "" }),
  }),
  onWin: withDataBomb((_strike, { uuid, name }) =>
    consequenceEffects(setMatrixValue(uuid, "encryption", 0, phrase("SR6.Matrix.cracked", { name }))),
  ),
};

export function setEncryption({ uuid, name }: Icon, rating: number): Consequence {
  return setMatrixValue(uuid, "encryption", rating, phrase("SR6.Matrix.encrypted", { name, rating }));
}

const encryptFile: MatrixAction = {
  id: "encryptFile",
  test: COMPUTER,
  ...FILE,
  terms: ["passcode"],
  onWin: withDataBomb(({ outcome: { hits } }, icon) => consequenceEffects(hits > 0 ? setEncryption(icon, hits) : [])),
};

const setDataBomb: MatrixAction = {
  id: "setDataBomb",
  test: { ...COMPUTER, specialization: "software" },
  illegal: true,
  ...FILE,
  access: "admin",
  terms: ["rating", "destroy", "passcode"],
  plan: ({ icon, defender, isOwn }) => ({
    opposition: twiceRatingPool(defender?.deviceRating),
    needsNetHit: true,
    refusals: refusalsFor({ bombed: isOwn && icon?.bomb }, { name: icon?.name ?? "" }),
  }),
  // If the file already has a bomb, that bomb goes off and the new one is not set.
  onWin: withDataBomb(({ measure, declaration: { options } }, icon) => {
    const rating = Math.min(measure, options.rating || Infinity);
    if (rating < 1 || (icon.bomb && !options.passcode)) return {};
    const label = phrase("SR6.Matrix.bombSet", { name: icon.name, rating });
    return consequenceEffects(
      setMatrixValue(icon.uuid, "bomb", rating, label),
      setMatrixValue(icon.uuid, "deletes", options.destroy === true),
    );
  }),
};

/** This action is allowed on a file with no bomb too, because a refusal would reveal whether there is one. */
const disarmDataBomb: MatrixAction = {
  id: "disarmDataBomb",
  test: HACKING,
  ...FILE,
  plan: ({ icon }) => ({ opposition: twiceRatingPool(icon?.bomb), needsNetHit: true }),
  onWin: ({ victim: { icon } }) =>
    consequenceEffects(
      icon ? setMatrixValue(icon.uuid, "bomb", 0, phrase("SR6.Matrix.disarmed", { name: icon.name })) : [],
    ),
  onLoss: detonateDataBomb,
};

const hashCheck: MatrixAction = {
  id: "hashCheck",
  test: COMPUTER,
  illegal: true,
  cost: "major",
  access: "user",
  aims: ["network"],
  terms: ["hash"],
  plan: ({ options }) => ({ threshold: options.hash ? HASH.known : HASH.unknown }),
  after: ({ won, netHits }) =>
    mergeEffects(won && noteEffects(phrase("SR6.Matrix.narrowed", { count: Math.max(1, HASH.files / 2 ** netHits) }))),
};

export const FILE_ACTIONS = [editFile, crackFile, encryptFile, disarmDataBomb, setDataBomb, hashCheck];
