// Fighting in the Matrix, and fleeing it.

import * as v from "valibot";
import { causing, together, type Fallout } from "../../actions/action-effects";
import { listing, refusing } from "../../actions/option-choices";
import { setting, type Consequence } from "../../changes/consequence";
import { matrixLabel } from "../../character/persona";
import { barePool, traitTest } from "../../character/test";
import { imposing } from "../../combat/victim";
import { partIf, type Part } from "../../core/breakdown";
import { phrase } from "../../core/text";
import { damaging, lowering } from "../damage";
import { dumpshock, rebooting } from "../disconnect";
import type { Deed, Strike } from "../matrix-action";
import { ARMORED, CYBERCOMBAT, WARFARE } from "../pools";
import { fullyDefending } from "../resolver";
import { alerting } from "./intrusion";

const ATTACK = {
  ...ARMORED,
  link: "attack",
  cost: "major",
  aims: ["network", "device"],
  harms: true,
} as const;

export function withNetHits({ netHits }: Strike, base: Part): Part[] {
  return [base, ...partIf(phrase("SR6.Part.netHits"), netHits)];
}

function striking(strike: Strike, base: Part): Fallout {
  const { victim, hacker } = strike;
  return together(alerting(strike), damaging(strike, victim, { parts: withNetHits(strike, base), by: hacker }));
}

const dataSpike: Deed = {
  id: "dataSpike",
  test: CYBERCOMBAT,
  illegal: true,
  ...ATTACK,
  onWin: (strike) =>
    striking(strike, {
      label: phrase("SR6.Part.half", { of: matrixLabel("attack") }),
      value: Math.ceil(strike.hacker.attributes.attack / 2),
    }),
};

/** A mere device has no Data Processing of its own to lose. */
const tarpit: Deed = {
  id: "tarpit",
  test: CYBERCOMBAT,
  illegal: true,
  ...ATTACK,
  onWin(strike) {
    const { victim, netHits } = strike;
    const points = victim.icon ? 0 : Math.min(victim.attributes.dataProcessing, 1 + netHits);
    return together(
      causing(lowering(victim, "tarpitted", points)),
      striking(strike, { label: phrase("SR6.Part.base"), value: 1 }),
    );
  },
};

export function crashing({ uuid, name }: { uuid: string; name: string }): Consequence {
  return { ...setting(`crash-${uuid}`, uuid, "crashed", true), label: phrase("SR6.Matrix.crashes", { name }) };
}

const Crashed = v.object({ uuid: v.string(), name: v.string() });

const crashProgram: Deed = {
  id: "crashProgram",
  test: CYBERCOMBAT,
  illegal: true,
  cost: "major",
  against: ["dataProcessing", "deviceRating"],
  access: "admin",
  aims: ["network"],
  terms: ["choice"],
  choicesIn: ({ target, access }) => ({
    choice: listing((access === "admin" && target?.character.persona.programs.running) || []),
  }),
  plan({ target, options }) {
    const running = target?.character.persona.programs.running ?? [];
    const program = running.find(({ id }) => id === options.choice) ?? running[0];
    return {
      data: program && { uuid: program.uuid, name: program.name },
      refusals: refusing({ noProgram: !program }, { name: target?.name ?? "" }),
    };
  },
  onWin: ({ data }) => causing(v.is(Crashed, data) ? crashing(data) : []),
};

const fullMatrixDefense: Deed = {
  id: "fullMatrixDefense",
  cost: "major",
  local: true,
  plan: () => ({ anytime: true }),
  after: ({ hacker }) => fullyDefending(hacker, hacker.attributes.firewall),
};

/** Whoever flees rolls for each lock too, so that it waits for no GM. */
const jackOut: Deed = {
  id: "jackOut",
  test: traitTest(["electronics", "willpower"]),
  cost: "major",
  local: true,
  plan({ hacker }) {
    const { owners } = hacker;
    const others = hacker.network().locks.map(({ name, pool }, index) => ({
      id: `lock${index}`,
      uuid: null,
      name,
      owners,
      edgeRoom: 0,
      opposition: barePool(pool),
    }));
    return others.length > 0 ? { others } : { test: null };
  },
  after: ({ hacker, declaration, outcome }) =>
    outcome.targets.every(({ success }) => success) ? together(dumpshock(hacker), rebooting(hacker, declaration)) : {},
};

const jamSignals: Deed = {
  id: "jamSignals",
  test: WARFARE,
  illegal: true,
  cost: "major",
  after: ({ hacker, outcome: { hits } }) =>
    causing(hits > 0 ? imposing("jamming", hacker, { status: "jamming", level: hits }) : []),
};

export const CYBERCOMBAT_DEEDS = [dataSpike, tarpit, crashProgram, fullMatrixDefense, jamSignals, jackOut];
