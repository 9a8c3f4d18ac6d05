// The end of a round in the Matrix: forced access raises the Overwatch Score, and Tarpit wears off.

import * as v from "valibot";
import { participantRefOf, type Action } from "../actions/action";
import { consequenceEffects, mergeEffects, registerEffects, type ActionEffects } from "../actions/action-effects";
import { tableActionNamed } from "../actions/table-actions";
import { addStatus, removeStatus } from "../changes/consequence";
import { statusLevel } from "../character/statuses";
import { phrase } from "../core/text";
import type { Target } from "../exchange/declaration";
import { NO_FACTS } from "../registry";
import { addUp } from "../util/lists";
import { raiseOverwatch } from "./disconnect";
import { requireMatrixParticipant, type MatrixParticipant } from "./network";
import { PersonaSnapshot, personaSnapshotOf } from "./persona-snapshot";

const OVERWATCH_PER_ROUND = { outsider: 0, user: 1, admin: 3 };

/** Whether a participant has an Overwatch Score. Hosts, IC and spiders gain none. */
export function gainsOverwatch({ character: { persona }, network }: MatrixParticipant): boolean {
  return persona.kind !== "ic" && persona.kind !== "host" && !network().post;
}

/** The Overwatch Score that a hacker gains each round for the access that they have forced. */
export function overwatchPerRound(one: MatrixParticipant): number {
  if (!gainsOverwatch(one) || one.character.modifiers.cause("veiled")) return 0;
  const links = [...one.network().links.values()];
  return addUp(links.map(({ access, origin }) => (origin === "forced" ? OVERWATCH_PER_ROUND[access] : 0)));
}

export function isAffectedByMatrixRound(one: MatrixParticipant): boolean {
  return overwatchPerRound(one) + statusLevel(one.character, "tarpitted") > 0;
}

const MatrixRoundFacts = v.object({ presence: PersonaSnapshot, gain: v.number(), rounds: v.number() });

function roundEffectsOn({ facts, ...ref }: Target): ActionEffects {
  if (!v.is(MatrixRoundFacts, facts)) return {};
  const one = { ...ref, ...facts.presence };
  const level = (one.statuses.tarpitted ?? 0) - facts.rounds;
  const over = removeStatus(`tar-${one.id}`, one, "tarpitted");
  const left = addStatus(`eased-${one.id}`, one, { status: "tarpitted", level });
  const eased = level > 0 ? [{ ...over, label: undefined }, left] : [over];
  return mergeEffects(level >= 0 && facts.rounds > 0 && consequenceEffects(eased), raiseOverwatch(one, facts.gain));
}

const matrixRoundResolver = registerEffects("matrixRound", NO_FACTS, ({ declaration }) =>
  mergeEffects(...declaration.targets.map(roundEffectsOn)),
);

function matrixRoundAction(name: string, label: string, rounds: number): Action {
  const targetOf = (one: MatrixParticipant): Target & { facts: v.InferOutput<typeof MatrixRoundFacts> } => ({
    ...participantRefOf(one),
    facts: { presence: personaSnapshotOf(one), gain: rounds * overwatchPerRound(one), rounds },
  });
  const plan: Action["plan"] = ({ targets }) => ({
    resolver: matrixRoundResolver(),
    targets: targets.map(requireMatrixParticipant).map(targetOf),
  });
  return { ...tableActionNamed(name, phrase(label)), plan };
}

export const endMatrixRoundAction = matrixRoundAction("matrixRound", "SR6.Matrix.roundEnds", 1);

/** Starts convergence for an Overwatch Score that reached its limit outside any card. */
export const convergenceAction = matrixRoundAction("converge", "SR6.Matrix.convergence", 0);
