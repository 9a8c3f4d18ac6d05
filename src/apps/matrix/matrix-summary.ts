// The stats of the Matrix item types, and of any device's electronics, as short texts.

import type { ItemData } from "../../data/items/common";
import { isPhysical, type PhysicalData } from "../../data/items/physical";
import { DeviceData } from "../../data/matrix/device";
import { FileData } from "../../data/matrix/file";
import { ProgramData } from "../../data/matrix/program";
import { ComplexFormData, EchoData } from "../../data/matrix/resonance";
import { MENTAL_ATTRIBUTES } from "../../rules/character/attributes";
import { matrixBoxes } from "../../rules/character/persona";
import { phrase, type Text } from "../../rules/core/text";
import type { ComplexForm, DefenseAttribute } from "../../rules/matrix/resonance/complex-form";
import { isOneOf } from "../../rules/util/lists";
import type { SummaryText } from "../magic/magic-summary";

export function defenseAttributeName(guard: DefenseAttribute): Text {
  return phrase(isOneOf(MENTAL_ATTRIBUTES, guard) ? `SR6.Attribute.${guard}` : `SR6.Persona.${guard}`);
}

function deviceSummary({
  kind,
  deviceRating: rating,
  attack,
  sleaze,
  dataProcessing,
  firewall,
}: DeviceData): SummaryText[] {
  const guards = kind === "commlink" || kind === "rcc" || dataProcessing + firewall > 0;
  return [
    phrase("SR6.MatrixItem.ratingFigure", { rating }),
    kind === "cyberdeck" && phrase("SR6.MatrixItem.attackFigure", { attack, sleaze }),
    guards && phrase("SR6.MatrixItem.defenseFigure", { dataProcessing, firewall }),
  ];
}

function programSummary({ kind, takesSlot, crashed, active }: ProgramData): SummaryText[] {
  return [
    phrase(`SR6.ProgramKind.${kind}`),
    takesSlot && (crashed ? phrase("SR6.MatrixItem.crashed") : active && phrase("SR6.MatrixItem.loaded")),
  ];
}

function typeSummary(system: ItemData, isGM: boolean): SummaryText[] {
  if (system instanceof DeviceData) return deviceSummary(system);
  if (system instanceof ProgramData) return programSummary(system);
  if (system instanceof FileData) {
    const { encryption, bomb } = system.matrix;
    return [
      encryption > 0 && phrase("SR6.Matrix.figure", { label: phrase("SR6.Matrix.encryption"), value: encryption }),
      isGM && bomb > 0 && phrase("SR6.Matrix.figure", { label: phrase("SR6.Matrix.bomb"), value: bomb }),
    ];
  }
  if (!(system instanceof ComplexFormData)) return [];
  const { fade, duration } = system.form;
  return [fade !== null && phrase("SR6.Matrix.fadeFigure", { value: fade }), phrase(`SR6.Duration.${duration}`)];
}

function damageSummary({ matrix: { damage }, deviceRating, outage }: PhysicalData): SummaryText[] {
  return [damage > 0 && phrase("SR6.MatrixItem.damageFigure", { damage, boxes: matrixBoxes(deviceRating) }), outage];
}

/** The few Matrix stats that fit in an item's row. */
export function matrixItemSummary(system: ItemData, isGM: boolean): SummaryText[] {
  return [...typeSummary(system, isGM), ...(isPhysical(system) ? damageSummary(system) : [])];
}

function testFacts({ skill, threshold, subject, against }: ComplexForm): SummaryText[] {
  if (!skill) return [phrase("SR6.MatrixItem.noTest")];
  const [first, second] = subject === "self" ? [] : against.map(defenseAttributeName);
  const pool = first && second ? phrase("SR6.MatrixItem.pool", { first, second }) : first;
  return [
    phrase("SR6.MatrixItem.pool", { first: phrase(`SR6.Skill.${skill}`), second: phrase("SR6.Attribute.resonance") }),
    pool && phrase("SR6.MatrixItem.againstFigure", { pool }),
    threshold !== null && phrase("SR6.Detail.threshold", { threshold }),
  ];
}

/** The rest of an item's Matrix stats, for its sheet, its chat card and its expanded row. */
export function matrixDetails(system: ItemData): SummaryText[] {
  if (system instanceof ComplexFormData) return testFacts(system.form);
  if (system instanceof FileData) return [system.matrix.silent && phrase("SR6.MatrixItem.hidden")];
  if (system instanceof EchoData) {
    const key = system.chooses === "matrixAttribute" ? "SR6.MatrixItem.mostEachFigure" : "SR6.MatrixItem.mostFigure";
    return [system.most > 1 && phrase(key, { most: system.most })];
  }
  if (!(system instanceof DeviceData) || system.kind === "other") return [];
  const { kind, slots } = system;
  return [phrase(`SR6.DeviceKind.${kind}`), slots > 0 && phrase("SR6.MatrixItem.slotsFigure", { count: slots })];
}
