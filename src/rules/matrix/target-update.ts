import { isEqual } from "es-toolkit";
import * as v from "valibot";
import type { Participant } from "../actions/action";
import { MATRIX_ATTRIBUTES } from "../character/persona";
import type { Part } from "../core/breakdown";
import type { Target } from "../exchange/declaration";
import type { TargetUpdate } from "../exchange/exchange";
import { defenderOf, defenseAttributeLabel } from "./defense";
import { MatrixTargetData } from "./matrix-action";
import { requireMatrixParticipant } from "./network";

/** A Matrix action's target with its current attributes, which may have been swapped or lowered since the declaration. */
export function currentMatrixTarget({ facts, opposition }: Target, now: Participant): TargetUpdate | undefined {
  if (!v.is(MatrixTargetData, facts)) return undefined;
  const { attributes } = defenderOf(requireMatrixParticipant(now), facts.icon);
  const updated = (part: Part): Part => {
    const id = MATRIX_ATTRIBUTES.find((one) => isEqual(defenseAttributeLabel(one), part.label));
    return id ? { ...part, value: attributes[id] } : part;
  };
  const { firewall } = attributes;
  const extra = opposition?.extra?.map(updated);
  const reactions = opposition?.reactions?.map((one) => ({ ...one, dice: firewall }));
  return { facts: { ...facts, firewall }, opposition: opposition && { ...opposition, extra, reactions } };
}
