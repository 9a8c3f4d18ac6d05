import type { Action, Circumstances } from "../../actions/action";
import { chosenAmong, listing, refusing } from "../../actions/option-choices";
import { risingTo } from "../../advancement/grades";
import { NOTHING } from "../../character/nature";
import { MATRIX_ATTRIBUTES, matrixLabel } from "../../character/persona";
import { phrase, type Text } from "../../core/text";
import { node } from "../network";

/** An echo that is for one attribute is listed for each. */
function learnable({ actor, catalogue }: Circumstances): { id: string; name: Text; plain: string; cargo: unknown }[] {
  const { echoes: known } = node(actor).network();
  return catalogue.echoes.flatMap((echo) =>
    (echo.chooses ? MATRIX_ATTRIBUTES : ([""] as const))
      .filter((choice) => known.filter((own) => own.id === echo.id && own.choice === choice).length < echo.most)
      .map((choice) => ({
        id: choice ? `${echo.id}.${choice}` : echo.id,
        name: choice ? phrase("SR6.Sheet.named", { name: echo.name, what: matrixLabel(choice) }) : echo.name,
        plain: echo.name,
        get cargo() {
          return echo.cargo({ choice });
        },
      })),
  );
}

export const submerge: Action = {
  id: "matrix.submerge",
  label: phrase("SR6.MatrixAction.submerge"),
  group: "tasking",
  by: ["living"],
  to: NOTHING,
  test: null,
  isFor: ({ persona }) => persona.kind === "living",
  terms: ["choice"],
  browses: "echoes",
  choicesIn: (circumstances) => ({ choice: listing(learnable(circumstances)) }),
  plan(circumstances) {
    const actor = node(circumstances.actor);
    const { persona, attributes } = actor.character;
    const grade = persona.grade + 1;
    const resonance = attributes.resonance.natural;
    const echo = chosenAmong(learnable(circumstances), circumstances.options.choice, "SR6.Cannot.noEcho");
    return risingTo(actor, {
      path: "submersion",
      grade,
      note: phrase("SR6.Matrix.gradeFigure", { grade }),
      lesson: { name: echo.plain, what: echo.name, cargo: echo.cargo },
      refusals: refusing({ submersion: grade > resonance }, { resonance }),
    });
  },
};
