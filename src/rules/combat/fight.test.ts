import fc from "fast-check";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { Refusal } from "../core/text";
import { doseAction } from "../damage/affliction";
import { asVictim } from "../damage/victim";
import { Rolls } from "../dice/rolls";
import { boosts } from "../edge/boosts";
import { Declaration } from "../exchange/declaration";
import { Exchange } from "../exchange/exchange";
import { editableNumbersOf, Report } from "../exchange/report";
import { beginExchange } from "../rulesets";
import { DEFAULT_OPTIONAL_RULES } from "../settings/optional-rules";
import {
  declareCard,
  fakeParticipant,
  GM,
  grenade,
  npc,
  pointAt,
  runner,
  scene,
  stock,
  substance,
  weapon,
} from "../testing";
import { reloadAction } from "./ammunition";

const toxin = substance({ damage: "stun", statuses: [{ id: "dazed", level: 0 }] });

/** Everyone and everything in a fight, and the actions that can be taken in it. */
function table(own, theirs) {
  const actor = runner({ ...own, firearms: 9, closeCombat: 9, athletics: 5, biotech: 5, position: pointAt(0, 9) });
  const targets = [
    runner({ ...theirs, athletics: 8, position: pointAt(1) }),
    npc({ athletics: 8, position: pointAt(4) }),
  ];
  const one = { targets: targets.slice(0, 1) };
  const gun = weapon({ ammo: 12, capacity: 20, loaded: "gel", element: "cold", modes: ["BF", "FA"] });
  const blade = weapon({ kind: "melee", skill: "closeCombat", ratings: [9], track: "stun", element: "fire" });
  const [frag, gas] = [grenade({ bands: [9, 6, 4] }), grenade({ bands: [], radius: 5, toxin })];
  const [rounds, vials, map] = [stock(5, { type: "apds" }), stock(4), scene(pointAt(0), targets)];
  const actions = [
    [gun, { targets }],
    [gun, { targets, mode: "FA", house: { armorSoftens: true } }],
    [blade, { ...one, trip: true }],
    [blade, { targets, boost: "knockoutBlow" }],
    [frag, { map }],
    [frag, { map, targets, drawn: [4, 4, 2, 5] }],
    [gas, { map, inCombat: false }],
    [doseAction(vials, toxin), { targets, inCombat: false }],
    [reloadAction(gun.stats, [rounds]), {}],
    ["combat.grapple", { targets }],
    ["combat.tackle", one],
    ["combat.takeAim", {}],
    ["heal.medkit", one],
  ];
  const things = [actor, ...targets, gun.item, blade.item, frag, gas, rounds, vials, map, targets[0].worn?.item ?? {}];
  return {
    actor,
    targets,
    actions,
    snapshot: () => structuredClone(things.map(({ counts, filed }) => [counts, filed])),
  };
}

test(
  "after any fight, steps delivered twice give the same cards, and undo restores every tally",
  { timeout: 60_000 },
  async () => {
    const between = (min, max) => fc.integer({ min, max });
    const move = fc.record({
      kind: fc.constantFrom("roll", "roll", "roll", "roll", "react", "spend", "edit", "add", "drop"),
      boost: fc.constantFrom("rerollDie", "buyHit", ...boosts.keys()),
      place: between(0, 59),
      value: between(0, 12),
    });
    const stats = fc.record({
      points: between(0, 7),
      stun: between(0, 9),
      physical: between(0, 9),
      armor: between(0, 12),
    });
    const turn = fc.record({ action: between(0, 12), moves: fc.array(move, { minLength: 6, maxLength: 14 }) });
    const dice = fc.array(between(1, 6), { minLength: 37, maxLength: 37 });

    const property = fc.asyncProperty(
      stats,
      stats,
      fc.array(turn, { minLength: 1, maxLength: 3 }),
      dice,
      async (own, theirs, turns, stream) => {
        const { actor, targets, actions, snapshot } = table(own, theirs);
        const before = snapshot();
        let thrown = 0;
        const faces = async (count) => Array.from({ length: count }, () => stream[thrown++] ?? (thrown % 5) + 1);

        async function play(card, { kind, boost, place, value }) {
          const pick = (list) => list[place % list.length];
          const prompt = pick(card.exchange.prompts());
          const { party } = pick(card.report.rows) ?? {};
          const figure = pick(editableNumbersOf(card.report));
          const roster = { type: "roster", party: "actor" };
          if (kind === "add")
            card.add({
              ...roster,
              add: [asVictim(fakeParticipant("added", pick(targets)), DEFAULT_OPTIONAL_RULES, true)],
            });
          else if (kind === "drop") card.add({ ...roster, drop: [pick(card.report.roster)?.party ?? "nobody"] });
          else if (kind === "edit" && figure) await card.edit(figure.field, value, faces);
          else if (kind === "spend" && party)
            await card.spend(boost, { party, faces, to: fakeParticipant("other", actor) });
          else if (prompt) {
            const reaction = kind === "react" ? pick(prompt.test.reactions ?? [])?.id : undefined;
            await card.roll(faces, { prompt: prompt.id, reaction, waive: true });
          }
        }

        const cards = [];
        for (const { action, moves } of turns) {
          const [wanted, options] = actions[action];
          const card = declareCard(actor, wanted, { inCombat: true, ...options });
          if (card.refusals.length > 0) card.waive();
          for (const next of moves) {
            await play(card, next).catch((error) => {
              if (!(error instanceof Refusal)) throw error;
            });
          }
          const reloaded = beginExchange(v.parse(Declaration, JSON.parse(JSON.stringify(card.declaration))));
          for (const step of card.steps.flatMap((step) => [step, step])) reloaded.take(step, GM);
          expect(v.parse(Report, reloaded.report())).toEqual(card.report);
          expect(card.commit()).toBe(false);
          cards.unshift(card);
        }
        for (const card of cards) card.undo();
        expect(snapshot()).toEqual(before);
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 80 });
  },
);

test.each([
  ["full auto", (targets) => [weapon({ ammo: 10, modes: ["FA"] }), { targets }]],
  ["a split pool", (targets) => [weapon({ ammo: 100 }), { targets, modifier: targets.length }]],
  ["a grapple", (targets) => ["combat.grapple", { targets, modifier: targets.length }]],
  ["a blast that everyone tries to avoid", (targets) => [grenade(), { map: scene(pointAt(0), targets) }]],
])("the work of %s grows no faster than its targets", async (_, declare) => {
  const spies = [vi.spyOn(Exchange.prototype, "figure"), vi.spyOn(Rolls.prototype, "get")];
  const listings = vi.spyOn(Rolls.prototype, "all", "get");

  async function work(count) {
    const targets = Array.from({ length: count }, () => npc({ position: pointAt(10) }));
    const { exchange, present } = declareCard(runner({ firearms: 3, closeCombat: 3 }), ...declare(targets));
    for (const spy of [...spies, listings]) spy.mockClear();
    for (let due = exchange.prompts(); due.length > 0; due = exchange.prompts()) {
      for (const prompt of due) {
        const answer = exchange.resolution.answer(prompt, exchange.usualChoices(prompt), present);
        for (const step of await answer.take(async (dice) => Array(dice).fill(prompt.lead ? 5 : 3)))
          exchange.take(step, GM);
      }
    }
    expect(exchange.report().rows.length).toBeGreaterThan(2 * count);
    return [...spies, listings].map(({ mock }) => mock.calls.length);
  }

  const [few, many] = [await work(10), await work(100)];
  vi.restoreAllMocks();
  expect(Math.max(...many.map((calls, index) => calls / few[index]))).toBeLessThanOrEqual(12);
});
