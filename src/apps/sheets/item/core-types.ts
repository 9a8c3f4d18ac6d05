// The item types that belong to no subsystem.

import { phrase } from "../../../rules/core/text";
import { registerItemSheet } from "./registry";

registerItemSheet("quality", {
  order: 10,
  details: ({ kind, karma }) => [phrase("SR6.Sheet.karmaFigure", { kind: phrase(`SR6.QualityKind.${kind}`), karma })],
  form: () => Promise.resolve({ fields: () => [["kind", "SR6.QualityKind"], "karma"] }),
});

registerItemSheet("knowledge", { order: 20, isBrowsable: false });

registerItemSheet("language", {
  order: 30,
  isBrowsable: false,
  summary: ({ level }) => [phrase(`SR6.Level.${level}`)],
  form: () => Promise.resolve({ fields: () => [["level", "SR6.Level"]] }),
});

registerItemSheet("status", {
  tab: false,
  form: () => Promise.resolve({ fields: () => (["rated", "ongoing"] as const).map((key) => [key, { wide: true }]) }),
});
