// The Matrix section of the GM screen: the scene's noise, creating a host, and Overwatch Scores.

import { actorsWith } from "../../data/actors/actor-index";
import { matrixDataOf } from "../../data/matrix/icons";
import { actorSource, updatePaths } from "../../foundry/casts";
import { localizeKey } from "../../foundry/localize";
import { runInQueue } from "../../play/commit/queue";
import { currentScene, noiseOn, SCENE_NOISE } from "../../play/matrix/network";
import { endMatrixRound } from "../../play/matrix/overwatch";
import { shownName } from "../../play/secrets/knowledge";
import { refusal } from "../../rules/core/text";
import { OVERWATCH_WARNING } from "../../rules/matrix/disconnect";
import { numberField, type Field } from "../common/fields";
import type { Maybe } from "../common/templates";
import type { ScreenPanel } from "../screen/registry";
import { openSheet } from "../sheets/common";

interface ScreenMatrixView {
  noise: Maybe<Field>;
  rating: Field;
  watched: { uuid: string; name: string; total: number; isNear: boolean }[];
}

let rating = 4;

export const matrixPanel: ScreenPanel<ScreenMatrixView> = {
  template: "screen/matrix",
  actions: ["table.matrixRound"],
  context() {
    const scene = currentScene();
    return {
      noise: scene && numberField("noise", "SR6.Matrix.sceneNoise", noiseOn(scene)),
      rating: numberField("hostRating", "SR6.Matrix.hostRating", rating),
      watched: actorsWith("watched").map((actor) => {
        const total = matrixDataOf(actor)?.overwatch ?? 0;
        return { uuid: actor.uuid, name: shownName(actor), total, isNear: total >= OVERWATCH_WARNING };
      }),
    };
  },
  clicks: {
    async makeHost() {
      if (rating < 1) throw refusal("SR6.Cannot.noRating");
      const name = localizeKey("TYPES.Actor.host");
      await openSheet(await Actor.implementation.create(actorSource({ name, type: "host", system: { rating } })));
    },
    async endRound() {
      if (!(await runInQueue(() => endMatrixRound()))) throw refusal("SR6.Cannot.nobodyHacks");
    },
  },
  changes: {
    hostRating: (value) => (rating = Number(value)),
    noise(value) {
      const scene = currentScene();
      return scene && updatePaths(scene, { [SCENE_NOISE]: Number(value) });
    },
  },
};
