// The descriptions of the Matrix item types.

import type { ComplexFormData } from "../../data/matrix/resonance";
import { phrase, type Text } from "../../rules/core/text";
import { defenseAttributeLabel } from "../../rules/matrix/defense";
import type { Maybe } from "../common/templates";
import { registerGearSheet } from "../gear/gear-sheet";
import { registerItemSheet, type ItemDescription } from "../sheets/item/registry";

registerGearSheet("device", {
  order: 40,
  alsoOn: ["host"],
  hasWireless: true,
  summary: ({ kind, deviceRating: rating, attack, sleaze, dataProcessing, firewall }) => [
    phrase("SR6.MatrixItem.ratingFigure", { rating }),
    kind === "cyberdeck" && phrase("SR6.MatrixItem.attackFigure", { attack, sleaze }),
    (kind === "commlink" || kind === "rcc" || dataProcessing + firewall > 0) &&
      phrase("SR6.MatrixItem.defenseFigure", { dataProcessing, firewall }),
  ],
  details: ({ kind, slots }) =>
    kind === "other"
      ? []
      : [phrase(`SR6.DeviceKind.${kind}`), slots > 0 && phrase("SR6.MatrixItem.slotsFigure", { count: slots })],
  form: async () => (await import("./item-forms")).device,
  columns: async () => (await import("./browser-columns")).device,
});

registerGearSheet("program", {
  order: 50,
  alsoOn: ["vehicle"],
  summary: ({ kind, takesSlot, crashed, active }) => [
    phrase(`SR6.ProgramKind.${kind}`),
    takesSlot && (crashed ? phrase("SR6.MatrixItem.crashed") : active && phrase("SR6.MatrixItem.loaded")),
  ],
  form: async () => (await import("./item-forms")).program,
  columns: async () => (await import("./browser-columns")).program,
});

function testFacts({ form: { skill, threshold, subject, against } }: ComplexFormData): Maybe<Text>[] {
  if (!skill) return [phrase("SR6.MatrixItem.noTest")];
  const [first, second] = subject === "self" ? [] : against.map(defenseAttributeLabel);
  const pool = first && second ? phrase("SR6.MatrixItem.pool", { first, second }) : first;
  return [
    phrase("SR6.MatrixItem.pool", { first: phrase(`SR6.Skill.${skill}`), second: phrase("SR6.Attribute.resonance") }),
    pool && phrase("SR6.MatrixItem.againstFigure", { pool }),
    threshold !== null && phrase("SR6.Detail.threshold", { threshold }),
  ];
}

const THREADED: ItemDescription<ComplexFormData> = {
  tab: "matrix",
  alsoOn: ["sprite"],
  summary: ({ form: { fade, duration } }) => [
    fade !== null && phrase("SR6.Matrix.fadeFigure", { value: fade }),
    phrase(`SR6.Duration.${duration}`),
  ],
  details: testFacts,
  isCast: () => true,
  chooses: ({ effect }) => effect === "emulate" && "program",
  form: async () => (await import("./item-forms")).complexForm,
};

registerItemSheet("complexForm", {
  ...THREADED,
  order: 10,
  isOffered: ({ persona, block }, isEditing) => persona.kind === "living" && (isEditing || !block),
  columns: async () => (await import("./browser-columns")).complexForm,
});

registerItemSheet("spritePower", {
  ...THREADED,
  order: 20,
  isOffered: ({ persona }) => persona.kind === "sprite",
  columns: async () => (await import("./browser-columns")).spritePower,
});

registerItemSheet("echo", {
  tab: "matrix",
  order: 30,
  isOffered: ({ persona }) => persona.grade > 0,
  details: ({ chooses, most }) => [
    most > 1 &&
      phrase(chooses === "matrixAttribute" ? "SR6.MatrixItem.mostEachFigure" : "SR6.MatrixItem.mostFigure", { most }),
  ],
  form: async () => (await import("./item-forms")).echo,
  columns: async () => (await import("./browser-columns")).echo,
});

registerItemSheet("file", {
  tab: "matrix",
  order: 40,
  isOffered: ({ persona }, isEditing) => persona.kind === "host" || isEditing,
  alsoOn: ["host", "ic", "sprite"],
  isBrowsable: false,
  summary: ({ matrix: { encryption, bomb } }, isGM) => [
    encryption > 0 && phrase("SR6.Matrix.figure", { label: phrase("SR6.Matrix.encryption"), value: encryption }),
    isGM && bomb > 0 && phrase("SR6.Matrix.figure", { label: phrase("SR6.Matrix.bomb"), value: bomb }),
  ],
  details: ({ matrix }) => [matrix.silent && phrase("SR6.MatrixItem.hidden")],
  form: async () => (await import("./item-forms")).file,
  columns: () => Promise.resolve({ order: 210, last: [] }),
});
