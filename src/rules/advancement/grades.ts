// Gaining a grade, which works the same way for initiation and submersion.

import type { Participant, Plan } from "../actions/action";
import { changeCount, gainItem } from "../changes/consequence";
import { phrase, type Text } from "../core/text";
import { payKarma } from "../gear/assets";
import { gradePrice } from "./costs";
import { trainingDetails } from "./purchase";

const PATHS = {
  initiation: { unit: "months", teaches: "metamagic" },
  submersion: { unit: "weeks", teaches: "echo" },
} as const;

interface NewGrade {
  path: keyof typeof PATHS;
  grade: number;
  /** Names the grade, on the card and in the ledger. */
  note: Text;
  /** The metamagic or echo that comes with the grade. `what` is its name together with any choice made for it. */
  lesson: { name: string; what: Text; cargo: unknown };
  refusals: Text[];
}

export function planNextGrade(actor: Participant, { path, grade, note, lesson, refusals }: NewGrade): Plan {
  const { unit, teaches } = PATHS[path];
  const { name, what, cargo } = lesson;
  const label = phrase("SR6.Magic.learns", { name: actor.name, what });
  const price = gradePrice(grade - 1, grade, unit);
  const paid = payKarma(actor, price.karma, note);
  const learned = gainItem(teaches, actor.uuid, name, cargo, label);
  const costs = [...paid.costs, ...changeCount("grade", actor, path, 1, note), learned];
  return { details: trainingDetails(price), costs, refusals: [...refusals, ...paid.refusals] };
}
