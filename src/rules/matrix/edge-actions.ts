import { addStatus, type Consequence } from "../changes/consequence";
import type { Attribute } from "../character/attributes";
import type { Test } from "../character/test";
import { registerEdgeActions, type Boost } from "../edge/boosts";
import { MATRIX_EDGE_TAG } from "./defense";
import type { MatrixContext, TargetResult } from "./matrix-action";

declare module "../edge/boosts" {
  interface Boost {
    matrix?: {
      /** Whether the Edge action would change this roll. Only then does the roll get its `requiresTag`. */
      changes?(roll: MatrixContext & { test: Test; noise: number; illegal: boolean }): boolean;
      /** Added to the Matrix attribute that the action is linked to, or else to Attack. */
      attributeBonus?: number;
      ignoresNoise?: boolean;
      replacesLogic?: Attribute;
      avoidsOverwatch?: boolean;
      /** What happens to each target, whether or not the hacker beats it. */
      onTarget?(result: TargetResult): Consequence;
    };
  }
}

function hogTarget({ hacker, victim }: TargetResult): Consequence {
  return addStatus(`hog-${victim.id}`, victim, { status: "hogged", rounds: Math.max(1, hacker.attributes.attack) });
}

/** An Edge action that is on offer only for a roll that it `changes`. */
function registerIfUseful(id: string, cost: number, matrix: Boost["matrix"]): void {
  registerEdgeActions({ [id]: { cost, requiresTag: `edge.${id}`, matrix } });
}

registerEdgeActions({
  emergencyBoost: { cost: 1, requiresTag: MATRIX_EDGE_TAG, answering: 1, matrix: { attributeBonus: 1 } },
});
registerIfUseful("hog", 2, { changes: ({ target }) => !!target, onTarget: hogTarget });
registerIfUseful("signalScream", 2, { changes: ({ noise }) => noise > 0, ignoresNoise: true });
registerIfUseful("technobabble", 2, {
  changes: ({ hacker, test }) => hacker.character.persona.kind === "living" && test.attributes.includes("logic"),
  replacesLogic: "charisma",
});
registerIfUseful("underTheRadar", 3, { changes: ({ illegal }) => illegal, avoidsOverwatch: true });
