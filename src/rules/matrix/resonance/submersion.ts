import { defineAction, type ActionContext } from "../../actions/action";
import { chosenOrFirst, PROMINENT, selectOption, toOptionChoices } from "../../actions/options";
import { planNextGrade } from "../../advancement/purchase";
import { MATRIX_ATTRIBUTES, matrixLabel } from "../../character/persona";
import { captioned, phrase, refusalsFor, type Text } from "../../core/text";
import { matrixActionNamed } from "../matrix-action";
import { requireMatrixParticipant } from "../network";

/** The echoes that the actor can learn. An echo that applies to one attribute is listed once for each attribute. */
function learnableEchoes(context: ActionContext): { id: string; name: Text; plain: string; cargo: unknown }[] {
  const { actor, compendiums } = context;
  const { echoes: known } = requireMatrixParticipant(actor).network();
  return (compendiums.echoes ?? []).flatMap((echo) =>
    (echo.chooses ? MATRIX_ATTRIBUTES : ([""] as const))
      .filter((choice) => known.filter((own) => own.id === echo.id && own.choice === choice).length < echo.most)
      .map((choice) => ({
        id: choice ? `${echo.id}.${choice}` : echo.id,
        name: choice ? captioned(echo.name, matrixLabel(choice)) : echo.name,
        plain: echo.name,
        get cargo() {
          return echo.cargo({ choice });
        },
      })),
  );
}

export const submerge = defineAction({
  ...matrixActionNamed("submerge", "tasking"),
  isFor: ({ persona }) => persona.kind === "living",
  options: { choice: selectOption("SR6.Option.echo", PROMINENT) },
  needsCompendium: "echoes",
  choicesIn: (context) => ({ choice: toOptionChoices(learnableEchoes(context)) }),
  plan(context) {
    const actor = requireMatrixParticipant(context.actor);
    const { persona, attributes } = actor.character;
    const grade = persona.grade + 1;
    const resonance = attributes.resonance.natural;
    const echo = chosenOrFirst(learnableEchoes(context), context.options.choice, "SR6.Cannot.noEcho");
    return planNextGrade(actor, {
      path: "submersion",
      grade,
      note: phrase("SR6.Matrix.gradeFigure", { grade }),
      lesson: { name: echo.plain, what: echo.name, cargo: echo.cargo },
      refusals: refusalsFor({ submersion: grade > resonance }, { resonance }),
    });
  },
});
