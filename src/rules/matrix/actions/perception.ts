// Finding things in the Matrix, and not being found.

import * as v from "valibot";
import { partyOf } from "../../actions/action";
import { causing, noting, together, type Fallout } from "../../actions/action-effects";
import { refusing } from "../../actions/option-choices";
import { check } from "../../actions/table-actions";
import { reaches } from "../../character/matrix-access";
import { MATRIX_ATTRIBUTES, matrixLabel } from "../../character/persona";
import { Test } from "../../character/test";
import { confidential, phrase, type Text } from "../../core/text";
import type { Declaration, Target } from "../../exchange/declaration";
import type { Outcome, Verdict } from "../../exchange/report";
import { timeTaken, verdictsOf } from "../../exchange/verdicts";
import { information } from "../../social/legwork";
import { linking, marking } from "../changes";
import { defenderOf, isJacked, oppositionOf } from "../defense";
import type { Deed, Result, Setting, Strike } from "../matrix-action";
import { node } from "../network";
import { COMPUTER, DOUBLY_WALLED, ELUSIVE, HACKING, LOOKING, WARFARE } from "../pools";
import { accessTo, iconsInReach, linkTo } from "../visibility";

const CHECK_THRESHOLD = 4;

/** The most that the legwork table tells. */
const ALL_THERE_IS = 10;

/** A lurker rolls as a check, not as an opponent, so that the seeker is offered nothing that would give them away. */
const Lurker = v.object({ called: v.string(), test: Test, phantom: v.number(), intrudes: v.boolean() });

export function lurkersOf({ lurking, hacker }: Setting): Target[] {
  const { master } = hacker.network();
  return (lurking?.() ?? []).map(node).map((one) => {
    const { character } = one;
    const facts: v.InferOutput<typeof Lurker> = {
      called: one.network().name,
      test: { ...oppositionOf(defenderOf(one), ELUSIVE), reactions: undefined },
      phantom: character.modifiers.total("phantom"),
      intrudes: master?.network?.().intruders.includes(one.uuid) === true,
    };
    return { ...partyOf(one), facts };
  });
}

/** A tie sees the icon. IC that finds an intruder raises its host's alarm. */
export function scanning({ declaration, outcome: { hits }, injuryFrom, hacker }: Result): Fallout {
  return together(
    ...declaration.targets.map(({ id, uuid, facts }) => {
      if (!v.is(Lurker, facts) || hits < facts.phantom) return undefined;
      const evasion = check(`lurk-${id}`, id, facts.test, hits + 1);
      const isFound = facts.phantom > 0 || Boolean(injuryFrom(evasion.id)?.boxes);
      const label = phrase("SR6.Matrix.finds", { name: hacker.name, icon: facts.called });
      return together(
        facts.phantom === 0 && { threats: [evasion] },
        isFound && causing(linking("found", hacker.keeper, uuid ?? "", { sight: "found" }, label)),
        isFound && facts.intrudes && hacker.kind === "ic" && causing(marking(hacker.keeper, "alerted", true)),
      );
    }),
  );
}

const Hidden = v.array(v.string());

/** The hidden icons that are there to be found now. One that is added later takes another search. */
function hiddenIn({ hacker, target, icon }: Setting): string[] | undefined {
  if (!target || icon) return undefined;
  const ids = iconsInReach(hacker, target).flatMap(({ id, silent }) => (silent ? [id] : []));
  return ids.length > 0 ? [...new Set([...(linkTo(hacker, target).found ?? []), ...ids])] : undefined;
}

function reading({ hacker, victim, netHits, data }: Strike): Fallout {
  const { icon, deviceRating, attributes, running } = victim;
  const name = icon?.name ?? victim.name;
  const told = (what: Text): Text => confidential(hacker, phrase("SR6.Sheet.named", { name, what }));
  const figure = (label: Text, value: number): Text => told(phrase("SR6.Matrix.figure", { label, value }));
  const isFile = icon?.kind === "file";
  const details = icon
    ? [
        ...(icon.bomb ? [figure(phrase("SR6.Matrix.bomb"), icon.bomb)] : []),
        ...(icon.encryption ? [figure(phrase("SR6.Matrix.encryption"), icon.encryption)] : []),
      ]
    : [
        ...MATRIX_ATTRIBUTES.map((id) => figure(matrixLabel(id), attributes[id])),
        ...running.map((program) => told(program.name)),
      ];
  return together(
    causing(
      linking("found", hacker.keeper, victim.uuid ?? "", {
        sight: "found",
        ...(netHits > 0 && !icon && { searched: true, ...(v.is(Hidden, data) && { found: data }) }),
      }),
    ),
    netHits > 0 && !isFile && noting(figure(phrase("SR6.Persona.deviceRating"), icon?.rating ?? deviceRating)),
    netHits > (isFile ? 0 : 1) && noting(...details),
    netHits > 2 && noting(phrase("SR6.Matrix.seesMore")),
  );
}

/** With no target it looks for whatever runs silent. */
const matrixPerception: Deed = {
  id: "matrixPerception",
  test: LOOKING,
  ...ELUSIVE,
  cost: "major",
  aims: ["network", "device", "file"],
  audience: "quiet",
  plan: (setting) => ({
    cost: setting.hacker.character.persona.hacks || isJacked(setting.hacker) ? "minor" : "major",
    others: setting.target ? [] : lurkersOf(setting),
    data: hiddenIn(setting),
  }),
  onWin: reading,
  after: scanning,
  verdicts: unrevealing,
};

/** A search for the silent must not tell whether there were any. */
export function unrevealing(declaration: Declaration, outcome: Outcome): Verdict[] {
  if (declaration.targets.some(({ opposition }) => opposition)) return verdictsOf(declaration, null, outcome, {});
  return [{ tone: "neutral", label: phrase("SR6.Verdict.hits", { count: outcome.hits }) }];
}

const matrixSearch: Deed = {
  id: "matrixSearch",
  test: LOOKING,
  threshold: ALL_THERE_IS,
  terms: ["note"],
  verdicts: searched,
  plan: ({ options: { note, threshold } }) => ({
    interval: "tenMinutes",
    details: [
      ...(note ? [note] : []),
      ...(threshold === undefined ? [] : [phrase("SR6.Detail.threshold", { threshold })]),
      phrase("SR6.Detail.interval", { time: timeTaken("tenMinutes") }),
    ],
  }),
};

/** With no threshold, it goes on for as long as the searcher likes, and tells what its hits have come to. */
function searched(declaration: Declaration, outcome: Outcome): Verdict[] {
  const { threshold } = declaration.options;
  if (threshold !== undefined) return verdictsOf(declaration, threshold, outcome, {});
  const { hits, attempts } = outcome;
  const data = { count: hits, time: timeTaken("tenMinutes", attempts), level: information(hits) };
  return [{ tone: hits > 0 ? "success" : "neutral", label: phrase("SR6.Matrix.searched", data) }];
}

export function vanishing({ hacker, victim }: Strike): Fallout {
  const label = phrase("SR6.Matrix.loses", { name: victim.name, icon: hacker.name });
  return causing(linking("lost", victim.keeper, hacker.uuid ?? "", { sight: "lost" }, label));
}

const hide: Deed = {
  id: "hide",
  test: { ...WARFARE, attributes: ["intuition"] },
  illegal: true,
  cost: "major",
  against: ["intuition", "dataProcessing"],
  unattended: ["dataProcessing", "sleaze"],
  aims: ["network"],
  plan: ({ hacker, target }) => ({
    refusals: refusing({ insider: target && reaches(accessTo(target, hacker), "user") }, { name: target?.name ?? "" }),
  }),
  onWin: vanishing,
};

/** What it finds out is for the GM to tell. */
export function telling(key: string): (strike: Strike) => Fallout {
  return ({ hacker, victim, declaration }) =>
    noting(
      phrase(key, { name: hacker.name, icon: victim.icon?.name ?? victim.name }),
      ...(declaration.options.note ? [declaration.options.note] : []),
    );
}

const snoop: Deed = {
  id: "snoop",
  test: WARFARE,
  illegal: true,
  cost: "major",
  against: ["logic", "firewall"],
  unattended: ["dataProcessing", "firewall"],
  access: "admin",
  aims: ["network", "device"],
  onWin: telling("SR6.Matrix.snoops"),
};

const traceIcon: Deed = {
  id: "traceIcon",
  test: LOOKING,
  illegal: true,
  ...ELUSIVE,
  cost: "major",
  unattended: ["firewall", "sleaze"],
  access: "admin",
  aims: ["network", "device"],
  plan: ({ target }) => ({ refusals: refusing({ placeless: target?.character.persona.kind === "ic" }, {}) }),
  onWin: telling("SR6.Matrix.traces"),
};

const eraseSignature: Deed = {
  id: "eraseMatrixSignature",
  test: COMPUTER,
  illegal: true,
  isFor: ({ attributes }) => attributes.resonance.value > 0,
  ...DOUBLY_WALLED,
  cost: "major",
  access: "user",
  aims: ["network", "device", "file"],
  plan: ({ hacker }) => ({
    refusals: refusing({ noResonance: hacker.character.attributes.resonance.value < 1 }, { name: hacker.name }),
  }),
  onWin: telling("SR6.Matrix.erases"),
};

const checkOS: Deed = {
  id: "checkOS",
  test: HACKING,
  illegal: true,
  cost: "major",
  threshold: CHECK_THRESHOLD,
  audience: "quiet",
  after: ({ won, hacker, drawn }) =>
    together(won && noting(phrase("SR6.Matrix.overwatchIs", { name: hacker.name, total: hacker.overwatch + drawn }))),
};

export const PERCEPTION = [matrixPerception, hide, snoop, traceIcon, eraseSignature, matrixSearch, checkOS];
