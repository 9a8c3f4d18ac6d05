import * as v from "valibot";
import { expect, test } from "vitest";
import { noteEffects } from "../actions/action-effects";
import { textOption } from "../actions/options";
import { declareCard as declare } from "../testing";
import { defineMatrixAction } from "./matrix-action";
import { HACKING, WILLPOWER_FIREWALL } from "./pools";
import { MATRIX_ACTION_TABLE, registerMatrixActions } from "./registry";
import { citizen, decker } from "./testing";

const graffiti = defineMatrixAction("graffiti", {
  test: HACKING,
  illegal: true,
  ...WILLPOWER_FIREWALL,
  aims: ["network"],
  options: { slogan: textOption("Slogan") },
  data: v.string(),
  plan: ({ hacker }) => ({ data: hacker.name }),
  onWin: ({ options, data }) => noteEffects(`${options.slogan}, says ${data}`),
});
registerMatrixActions(graffiti, { ...graffiti, id: "misfit", data: v.number() });

async function win(id) {
  const rachel = decker();
  const card = await declare(rachel, id, { targets: [citizen()], slogan: "Wake up" }).rolls(4, 2);
  return [card.report.notes, rachel.counts.overwatch];
}

test("a registered row is listed, and its effect gets its options and its data", async () => {
  expect(MATRIX_ACTION_TABLE).toContain(graffiti);
  expect(await win("matrix.graffiti")).toEqual([["Wake up, says Rachel"], 2]);
});

test("data that does not fit the row's schema has no effect, but the Overwatch Score still rises", async () => {
  expect(await win("matrix.misfit")).toEqual([[], 2]);
});

test("an id cannot be registered twice", () => {
  expect(() => registerMatrixActions({ id: "dataSpike" })).toThrow("already registered");
});
