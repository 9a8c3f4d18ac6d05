// Files, their encryption, and the bombs on them.

import { causing, noting, together, type Fallout } from "../../actions/action-effects";
import { refusing } from "../../actions/option-choices";
import type { Consequence } from "../../changes/consequence";
import { barePool } from "../../character/test";
import { phrase } from "../../core/text";
import { marking } from "../changes";
import { damaging, resisting } from "../damage";
import type { Deed, Setting, Share, Strike } from "../matrix-action";
import type { Icon } from "../network";
import { COMPUTER, HACKING } from "../pools";
import { annotating } from "./devices";

const HASH = { known: 1, unknown: 4, files: 32 };
const FILE = { cost: "major", access: "user", aims: ["file"], ownToo: true } as const;

function deleting({ victim }: Strike, { id, name }: Icon): Consequence {
  return {
    key: `delete-${id}`,
    uuid: victim.uuid,
    change: { type: "lose", id },
    label: phrase("SR6.Matrix.deleted", { name }),
  };
}

/** The bomb is spent, and may take the file with it. */
function exploding(strike: Strike): Fallout {
  const {
    hacker,
    victim: { icon },
  } = strike;
  if (!icon?.bomb) return {};
  const parts = [{ label: phrase("SR6.Part.twice", { of: phrase("SR6.Matrix.bomb") }), value: 2 * icon.bomb }];
  return together(
    noting(phrase("SR6.Matrix.bombExplodes", { name: icon.name })),
    causing(icon.deletes ? deleting(strike, icon) : marking(icon.uuid, "bomb", 0)),
    damaging(strike, hacker, { id: "bomb", parts, resistance: resisting(hacker.defuse, ["willpower"]) }),
  );
}

/** Anyone but its owner who touches a file without the passcode sets off its bomb. */
function touching(effect: (strike: Strike, icon: Icon) => Fallout): (strike: Strike) => Fallout {
  return (strike) => {
    const { hacker, victim, declaration } = strike;
    const { icon } = victim;
    const isTripped = !!icon?.bomb && !declaration.options.passcode && victim.uuid !== hacker.uuid;
    return together(icon && !(isTripped && icon.deletes) && effect(strike, icon), isTripped && exploding(strike));
  };
}

function twice(rating: number | undefined): Share["opposition"] {
  return barePool(2 * (rating ?? 0));
}

function wayOf({ icon, options }: Pick<Setting, "icon" | "options">): string {
  return options.way ?? (icon ? "edit" : "create");
}

function editing(strike: Strike, icon: Icon): Fallout {
  const { hacker, declaration, data } = strike;
  const { name } = icon;
  const way = wayOf({ icon, options: declaration.options });
  if (way === "delete") return causing(deleting(strike, icon));
  if (way === "edit")
    return together(
      noting(phrase("SR6.Matrix.edits", { name: hacker.name, icon: name })),
      causing(annotating(icon, declaration.options.note)),
    );
  return causing({
    key: "copy",
    uuid: hacker.uuid,
    change: { type: "gain", name },
    cargo: data,
    label: phrase("SR6.Matrix.copies", { name: hacker.name, icon: name }),
  });
}

/** A device's feed can be edited too. */
export const editFile: Deed = {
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
    const isCopy = icon && wayOf(setting) === "copy";
    return {
      ...(isOwn && { opposition: null }),
      data: isCopy ? target?.network().copyOf(icon.id) : undefined,
      refusals: refusing({ encrypted: isCopy && icon.encryption && !isOwn }, { name: icon?.name ?? "" }),
    };
  },
  onWin(strike) {
    const { victim, declaration } = strike;
    if (victim.icon) return touching(editing)(strike);
    const name = declaration.options.note || "TYPES.Item.file";
    const label = phrase("SR6.Matrix.creates", { network: victim.name });
    return causing({
      key: "create",
      uuid: victim.uuid,
      change: { type: "gain", name },
      cargo: { type: "file", name },
      label,
    });
  },
};

const crackFile: Deed = {
  id: "crackFile",
  test: HACKING,
  illegal: true,
  ...FILE,
  terms: ["passcode"],
  plan: ({ icon }) => ({
    opposition: twice(icon?.encryption),
    refusals: refusing({ unencrypted: !icon?.encryption }, { name: icon?.name ?? "" }),
  }),
  onWin: touching((_strike, { uuid, name }) =>
    causing(marking(uuid, "encryption", 0, phrase("SR6.Matrix.cracked", { name }))),
  ),
};

export function encrypting({ uuid, name }: Icon, rating: number): Consequence {
  return marking(uuid, "encryption", rating, phrase("SR6.Matrix.encrypted", { name, rating }));
}

const encryptFile: Deed = {
  id: "encryptFile",
  test: COMPUTER,
  ...FILE,
  terms: ["passcode"],
  onWin: touching(({ outcome: { hits } }, icon) => causing(hits > 0 ? encrypting(icon, hits) : [])),
};

const setDataBomb: Deed = {
  id: "setDataBomb",
  test: { ...COMPUTER, specialization: "software" },
  illegal: true,
  ...FILE,
  access: "admin",
  terms: ["rating", "destroy", "passcode"],
  plan: ({ icon, defender, isOwn }) => ({
    opposition: twice(defender?.deviceRating),
    needsNetHit: true,
    refusals: refusing({ bombed: isOwn && icon?.bomb }, { name: icon?.name ?? "" }),
  }),
  // A bomb that is there already goes off, and the new one is not set.
  onWin: touching(({ measure, declaration: { options } }, icon) => {
    const rating = Math.min(measure, options.rating || Infinity);
    if (rating < 1 || (icon.bomb && !options.passcode)) return {};
    const label = phrase("SR6.Matrix.bombSet", { name: icon.name, rating });
    return causing(marking(icon.uuid, "bomb", rating, label), marking(icon.uuid, "deletes", options.destroy === true));
  }),
};

/** It is open whether or not there is a bomb, or being closed would tell. */
const disarmDataBomb: Deed = {
  id: "disarmDataBomb",
  test: HACKING,
  ...FILE,
  plan: ({ icon }) => ({ opposition: twice(icon?.bomb), needsNetHit: true }),
  onWin: ({ victim: { icon } }) =>
    causing(icon ? marking(icon.uuid, "bomb", 0, phrase("SR6.Matrix.disarmed", { name: icon.name })) : []),
  onLoss: exploding,
};

const hashCheck: Deed = {
  id: "hashCheck",
  test: COMPUTER,
  illegal: true,
  cost: "major",
  access: "user",
  aims: ["network"],
  terms: ["hash"],
  plan: ({ options }) => ({ threshold: options.hash ? HASH.known : HASH.unknown }),
  after: ({ won, netHits }) =>
    together(won && noting(phrase("SR6.Matrix.narrowed", { count: Math.max(1, HASH.files / 2 ** netHits) }))),
};

export const FILE_DEEDS = [editFile, crackFile, encryptFile, disarmDataBomb, setDataBomb, hashCheck];
