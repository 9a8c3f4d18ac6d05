import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { Refusal } from "../core/text";
import { boosts } from "../edge/boosts";
import { beginExchange } from "../rulesets";
import { declareCard, fakeParticipant, GM, keys, ownerOf, rolled, runner, weapon } from "../testing";
import { Declaration } from "./declaration";
import { editableNumbersOf, Report } from "./report";

function shot(stats = {}, options = {}) {
  const [actor, target, gun] = [runner({ firearms: 3, ...stats }), runner({ armor: 3 }), weapon()];
  return { actor, target, gun, card: declareCard(actor, gun, { targets: [target], distance: 10, ...options }) };
}

describe("the GM's edits", () => {
  test.each([
    ["hits.lead-0", 4, 5],
    ["hits.oppose-target0", 3, 0],
    ["hits.resist-target0", 3, 1],
    ["harm.target0", 7, 6],
    ["damage.target0", 1, 1],
  ])("%s set to %i leaves %i boxes, and the card says so", async (field, value, boxes) => {
    const { target, card } = shot();
    await card.rolls(2, 2, 1);
    await card.edit(field, 9);
    await card.edit(field, value);
    expect([card.figure(field).total, target.counts.physical]).toEqual([value, boxes]);
    expect(keys(card.report.notes)).toEqual(["Note.edited"]);
  });

  test.each([
    ["attackRating.target0", 2, [3, 4]],
    ["defenseRating.target0", 8, [3, 3]],
    ["edge.actor", 0, [3, 3]],
    ["edge.target0", 2, [4, 5]],
  ])("%s set to %i leaves %j Edge", async (field, value, points) => {
    const { actor, target, card } = shot();
    await (await card.roll(2)).edit(field, value);
    expect([actor.counts.edge, target.counts.edge]).toEqual(points);
  });

  test("a threshold can be changed, and later Edge adds to edited hits", async () => {
    const card = await rolled("5 2 2", { threshold: 1 });
    expect((await card.edit("threshold", 4)).outcome.success).toBe(false);
    await card.edit("hits.lead-0", 3);
    expect((await card.spend("buyHit")).outcome).toMatchObject({ hits: 4, success: true });
  });

  test("a number that a penalty had floored becomes what was typed", async () => {
    const { card } = shot({ modifiers: [{ target: "damage", value: -6 }] });
    await (await card.rolls(3, 2)).edit("harm.target0", 5);
    expect(card.figure("harm.target0").total).toBe(5);
  });

  test("taking away an award that was spent does not make undo a gain", async () => {
    const { actor, card } = shot({ points: 0 });
    await (await card.roll(2)).spend("rerollDie", { faces: "5" });
    (await card.edit("attackRating.target0", 6)).undo();
    expect(actor.counts.edge).toBe(0);
  });

  test.each([
    [5, "3 4", [5, 2, 3, 4, 6]],
    [2, "", [5, 6]],
    [0, "", []],
  ])("a pool resized to %i keeps its faces, and its wild die to the last", async (size, more, faces) => {
    const card = await (await rolled("5 2 6", { wild: "replace" })).edit("pool.lead-0", size, more);
    expect([card.outcome.pool, card.report.rows[0].dice.map(({ face }) => face)]).toEqual([size, faces]);
  });
});

describe("a waiver", () => {
  test("lets a refused action go ahead, if it is the GM's", async () => {
    const { actor, gun, card } = shot({}, { distance: 300 });
    expect(card.exchange.take({ type: "waive", party: "actor" }, ownerOf(actor))).toBe(false);
    expect([card.exchange.prompts(), gun.counts.ammo]).toEqual([[], 6]);
    await card.waive().roll(1);
    expect([keys(card.report.notes), gun.counts.ammo]).toEqual([["Note.waived"], 5]);
  });

  test("buys a boost with Edge that is not there", async () => {
    const actor = runner({ points: 1 });
    const card = await (await rolled("2", { actor })).spend("buyHit", { waive: true });
    expect([card.outcome.hits, actor.counts.edge, keys(card.report.notes)]).toEqual([1, 0, ["Note.waived"]]);
  });
});

describe("a step is ignored when it is", () => {
  const cases = {
    "no object": () => null,
    "of no known type": ({ lead }) => ({ ...lead, type: "cheer" }),
    "for nobody": ({ lead }) => ({ ...lead, party: "stranger" }),
    "short of a die": ({ lead }) => ({ ...lead, dice: lead.dice.slice(1) }),
    "showing a 7": ({ lead }) => ({ ...lead, dice: lead.dice.map(() => ({ face: 7 })) }),
    "all wild": ({ lead }) => ({ ...lead, dice: lead.dice.map((die) => ({ ...die, wild: true })) }),
    "boosted too early": ({ lead }) => ({ ...lead, boost: "buyHit" }),
    "waived by a player": ({ lead }) => ({ ...lead, waived: [] }),
    "a defense before the attack": ({ defense }) => defense,
    "an answer to another's prompt": ({ lead }) => ({ ...lead, party: "target0" }),
    "Edge on a roll not made": ({ boost }) => boost,
    "a player's edit": ({ edit }) => edit,
    "the target's undo": () => ({ type: "undo", party: "target0" }),
  };

  test.each(Object.entries(cases))("%s", async (_, make) => {
    const { card } = shot();
    await (await (await card.rolls(2, 2)).spend("buyHit")).edit("hits.lead-0", 5);
    const [lead, defense, boost, edit] = card.steps;
    const exchange = beginExchange(card.declaration);
    const player = { isGM: false, owns: () => true };
    expect(exchange.take(make({ lead, defense, boost, edit }), player)).toBe(false);
    expect(exchange.report()).toEqual(beginExchange(card.declaration).report());
    expect(exchange.take(lead, player)).toBe(true);
  });

  test("from someone who does not own its party", async () => {
    const { actor, target, card } = shot();
    await (await card.rolls(2, 2, 1)).spend("buyHit");
    const exchange = beginExchange(card.undo().declaration);
    for (const step of card.steps) {
      const [owner, other] = step.party === "actor" ? [actor, target] : [target, actor];
      expect([exchange.take(step, ownerOf(other)), exchange.take(step, ownerOf(owner))]).toEqual([false, true]);
    }
  });

  test("after undo", async () => {
    const card = (await rolled("2")).undo();
    await expect(card.spend("buyHit")).rejects.toThrow("outOfTurn");
  });
});

test.each([{ version: 0 }, { kind: "unknown" }, { ruleset: "unknown" }])("a card with %o is not folded", (change) => {
  expect(beginExchange({ ...shot().card.declaration, ...change })).toBeNull();
});

test.each([
  ["test.memory", { threshold: "3" }, /wholeNumber.*threshold/],
  ["test.memory", { modifier: 1.5 }, /wholeNumber.*modifier/],
  ["test.memory", { modifier: NaN }, /wholeNumber.*modifier/],
  ["test.memory", { attribute: "luck" }, /Invalid.value.*attribute.*luck/],
  ["test.memory", { treshold: 3 }, /Invalid.term.*treshold/],
  ["test.memory", { distance: 3 }, /Invalid.term.*distance/],
  ["test.memory", { boost: "luck" }, /Invalid.boost.*luck/],
  ["test.memory", { modifier: 195 }, /Invalid.pool.*201/],
  ["test.memory", { interval: "hour" }, /Invalid.extended/],
  ["test.memory", { opposedBy: ["logic"] }, /Invalid.noTarget/],
  ["test.pool", { pool: 201 }, /wholeNumber.*pool.*201/],
  ["attack.unarmed", { distance: -1 }, /Invalid.number.*distance/],
])("%s with %o is refused by name", (action, options, message) => {
  expect(() => declareCard(runner(), action, options).answer()).toThrow(message);
});

test("after any play, steps delivered twice give the same card, and undo restores everyone", async () => {
  const between = (min, max) => fc.integer({ min, max });
  const move = fc.record({
    kind: fc.constantFrom("roll", "roll", "spend", "spend", "edit"),
    boost: fc.constantFrom(undefined, ...boosts.keys()),
    party: fc.constantFrom("actor", "target0"),
    waive: fc.boolean(),
    place: between(0, 30),
    value: between(0, 12),
  });
  const stats = fc.record({
    points: between(0, 7),
    stun: between(0, 9),
    physical: between(0, 9),
    armor: between(0, 12),
  });
  const moves = fc.array(move, { minLength: 5, maxLength: 20, size: "max" });
  const dice = fc.array(between(1, 6), { minLength: 30, maxLength: 30 });

  const property = fc.asyncProperty(stats, stats, moves, dice, async (own, theirs, plays, stream) => {
    const [actor, target, gun] = [runner({ ...own, firearms: 9 }), runner(theirs), weapon({ track: "stun" })];
    const snapshot = () => structuredClone([actor.counts, target.counts, target.statuses, gun.counts]);
    const before = snapshot();
    const card = declareCard(actor, gun, { targets: [target] });
    const faces = async (count) => Array.from({ length: count }, () => stream.pop() ?? 5);

    for (const { kind, boost, party, waive, place, value } of plays) {
      const figures = editableNumbersOf(card.report);
      const to = fakeParticipant("other", party === "actor" ? target : actor);
      try {
        if (kind === "edit") await card.edit(figures[place % figures.length].field, value, faces);
        else if (kind === "spend") await card.spend(boost ?? "rerollDie", { party, faces, waive, to });
        else if (card.exchange.prompts().length > 0) await card.roll(faces);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      expect(card.commit()).toBe(false);
    }

    const reloaded = beginExchange(v.parse(Declaration, JSON.parse(JSON.stringify(card.declaration))));
    for (const step of card.steps.flatMap((step) => [step, step])) reloaded.take(step, GM);
    expect(v.parse(Report, reloaded.report())).toEqual(card.report);
    card.undo();
    expect(snapshot()).toEqual(before);
  });
  await fc.assert(property, { seed: 6, numRuns: 100 });
});
