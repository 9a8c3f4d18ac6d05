import { reactionLabel } from "../character/test";
import { phrase } from "../core/text";
import type { RollRow } from "../exchange/report";
import type { CompletedRoll, Rolls } from "./rolls";
import { cancelsFives, countsAsOne, hitsOn } from "./score";

/** A roll as its card shows it. */
export function rowOf(rolls: Rolls, roll: CompletedRoll): RollRow {
  const { id, party, role, test, dice, method, boost, pool } = roll;
  const scoring = rolls.scoring(roll);
  const cancelled = cancelsFives(dice, scoring);
  const numbered = role === "lead" && rolls.stage.declaration.interval;
  const label = phrase(role === "help" ? "SR6.Row.help" : "SR6.Row.numbered", {
    test: test.label,
    number: rolls.leads.indexOf(roll) + 1,
  });
  return {
    id,
    party,
    label: role === "help" || numbered ? label : test.label,
    dice: dice.map((die) => ({ ...die, hit: hitsOn(die, cancelled) > 0, one: countsAsOne(die, scoring) })),
    rating: { field: `pool.${id}`, label: phrase("SR6.Figure.pool"), party, ...pool },
    ...rolls.result(roll),
    notes: [
      ...(method === "roll" ? [] : [phrase(`SR6.Method.${method}`)]),
      ...(roll.reaction ? [reactionLabel(roll.reaction)] : []),
      ...(roll.against ? [phrase("SR6.Row.against", { name: rolls.stage.party(roll.against)?.name ?? "" })] : []),
      ...(boost ? [boost.label] : []),
      ...(cancelled ? [phrase("SR6.Note.fivesCancelled")] : []),
      ...(roll.resized ? [phrase("SR6.Note.edited", { label: phrase("SR6.Figure.pool"), value: pool.total })] : []),
    ],
  };
}
