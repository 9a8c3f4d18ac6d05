// Compiling sprites, keeping them, and getting rid of them.

import * as v from "valibot";
import { partyOf, type Action, type Circumstances, type Kind, type Plan } from "../../actions/action";
import { causing, kindOf, together, type Fallout, type Unfolding } from "../../actions/action-effects";
import { chosenAmong, listing, refusing } from "../../actions/option-choices";
import { setting } from "../../changes/consequence";
import type { Character, Sprite } from "../../character/character";
import { NOTHING, PERSONAS } from "../../character/nature";
import { levelOf } from "../../character/statuses";
import { barePool, specialized, trainedIn } from "../../character/test";
import { imposing } from "../../combat/victim";
import { SECONDS } from "../../core/clock";
import { phrase, Refusal } from "../../core/text";
import { measureOf } from "../../exchange/report";
import { timeTaken } from "../../exchange/verdicts";
import { foretellDrain } from "../../magic/drain";
import { ownOpponent } from "../../magic/spells/opposition";
import { leaving } from "../../magic/spirits/spirit-services";
import { overwatchMoved } from "../disconnect";
import { node, type Node } from "../network";
import { Presence, presenceOf } from "../persona-snapshot";
import { spendingTask } from "../plan";
import { fading } from "./fading";

const HOURS_PER_LEVEL = 2;
const LEAST_FADING = 2;
const FADING = phrase("SR6.Matrix.fading");

function canTask(character: Character): boolean {
  return character.persona.kind === "living" && trainedIn("tasking")(character);
}

function spriteIn({ targets: [target, other] }: Circumstances): Node & { sprite: Sprite } {
  const sprite = target?.character?.sprite;
  if (!sprite || other) throw new Refusal(phrase("SR6.Cannot.noSprite"));
  return { ...node(target), sprite };
}

function kept(compiler: Node, registered: boolean): number {
  return compiler.network().sprites.filter(({ character }) => character?.sprite?.registered === registered).length;
}

/** `times` is the fading of each of the sprite's hits. */
function fadingFrom({ declaration, outcome }: Unfolding, resonance: number, times: number): Fallout {
  const hits = outcome.targets[0]?.hits;
  if (typeof hits !== "number") return {};
  const parts = [
    { label: phrase("SR6.Matrix.spriteHits"), value: times > 1 ? Math.max(LEAST_FADING, times * hits) : hits },
  ];
  return fading(declaration, resonance, parts, [
    "charisma",
    declaration.readings.spriteFadingPool === "book" ? "willpower" : "logic",
  ]);
}

const Compiling = v.object({
  resonance: v.number(),
  model: v.string(),
  name: v.string(),
  level: v.number(),
  until: v.number(),
});

const compile: Action = {
  id: "matrix.compile",
  label: phrase("SR6.MatrixAction.compile"),
  group: "tasking",
  by: ["living"],
  to: NOTHING,
  test: specialized("tasking", "compiling", ["compile"]),
  isFor: canTask,
  virtual: true,
  terms: ["sprite", "spriteLevel"],
  cost: "major",
  usual: { spriteLevel: 3 },
  browses: "sprites",
  choicesIn: ({ catalogue }) => ({ sprite: listing(catalogue.sprites) }),
  plan({ actor, options, catalogue, now }) {
    const compiler = node(actor);
    const { spriteLevel: level = 1 } = options;
    if (level < 1) throw new Refusal(phrase("SR6.Cannot.noLevel"));
    const { uuid: model, name } = chosenAmong(catalogue.sprites, options.sprite, "SR6.Cannot.noSpriteTypes");
    const hours = HOURS_PER_LEVEL * level;
    const facts: v.InferOutput<typeof Compiling> = {
      resonance: compiler.character.attributes.resonance.value,
      model,
      name,
      level,
      until: now + hours * SECONDS.hour,
    };
    return {
      kind: "compiling",
      needsNetHit: true,
      facts,
      targets: [ownOpponent(compiler, name, 2 * level)],
      details: [
        name,
        phrase("SR6.Matrix.levelFigure", { level }),
        phrase("SR6.Magic.lasts", { time: timeTaken("hour", hours) }),
        foretellDrain("opposing", 0, FADING),
      ],
      refusals: refusing(
        { unregistered: kept(compiler, false) + compiler.network().awaited > 0 },
        { name: compiler.name },
      ),
    };
  },
};

const compiling: Kind = {
  ...kindOf((unfolding) => {
    const { facts, actor } = unfolding.declaration;
    if (!v.is(Compiling, facts)) return {};
    const { resonance, model, name, level, until } = facts;
    const services = measureOf(unfolding.outcome);
    const change = { type: "summon" as const, model, data: { level, services, until }, options: [] };
    const label = phrase("SR6.Matrix.compiled", { name, level });
    return together(
      services > 0 && causing({ key: "sprite", uuid: actor.uuid, change, label }),
      fadingFrom(unfolding, resonance, 1),
    );
  }),
  verdicts(_declaration, outcome) {
    const count = measureOf(outcome);
    const label = count > 0 ? phrase("SR6.Matrix.tasks", { count }) : phrase("SR6.Matrix.noSprite");
    return outcome.success === null ? [] : [{ tone: count > 0 ? "success" : "failure", label }];
  },
};

const Tasking = v.object({ resonance: v.number(), tasks: v.number(), presence: Presence });

/** Its compiler rolls for a sprite of their own. */
function against(
  circumstances: Circumstances,
  kind: string,
  pool: (sprite: ReturnType<typeof spriteIn>) => number,
): Plan {
  const target = spriteIn(circumstances);
  const { attributes } = node(circumstances.actor).character;
  const facts: v.InferOutput<typeof Tasking> = {
    resonance: attributes.resonance.value,
    tasks: target.sprite.tasks,
    presence: presenceOf(target),
  };
  return { kind, facts, needsNetHit: true, targets: [{ ...partyOf(target), opposition: barePool(pool(target)) }] };
}

function obstaclesToBidding(
  { actor }: Circumstances,
  { sprite, name }: ReturnType<typeof spriteIn>,
): ReturnType<typeof refusing> {
  return refusing({ notTheirs: sprite.summoner !== actor.uuid }, { name });
}

const register: Action = {
  id: "matrix.register",
  label: phrase("SR6.MatrixAction.register"),
  group: "sprite",
  by: ["living"],
  to: ["sprite"],
  test: specialized("tasking", "registering", []),
  isFor: canTask,
  virtual: true,
  terms: [],
  aimed: true,
  plan(circumstances) {
    const target = spriteIn(circumstances);
    const compiler = node(circumstances.actor);
    const { level, registered, tasks } = target.sprite;
    const count = compiler.character.attributes.resonance.value;
    const reasons = { registered: !registered && kept(compiler, true) >= count, noTasks: registered && tasks < 1 };
    return {
      ...against(circumstances, "registering", () => 2 * level),
      details: [timeTaken("hour", level), foretellDrain("sprite", 0, FADING)],
      costs: spendingTask(target, Number(registered)),
      refusals: [...obstaclesToBidding(circumstances, target), ...refusing(reasons, { name: target.name, count })],
    };
  },
};

const registering = kindOf((unfolding) => {
  const {
    facts,
    targets: [sprite],
  } = unfolding.declaration;
  if (!v.is(Tasking, facts) || !sprite) return {};
  const gained = measureOf(unfolding.outcome);
  const label = phrase("SR6.Matrix.registered", { name: sprite.name });
  return together(
    gained > 0 &&
      causing(
        { ...setting("registered", sprite.uuid, "registered", true), label },
        spendingTask(sprite, -gained).map((added) => ({ ...added, key: "added" })),
        overwatchMoved({ ...sprite, ...facts.presence }, -facts.presence.overwatch),
      ),
    fadingFrom(unfolding, facts.resonance, 2),
  );
});

const decompile: Action = {
  id: "matrix.decompile",
  label: phrase("SR6.MatrixAction.decompile"),
  group: "tasking",
  by: PERSONAS,
  to: ["sprite"],
  test: specialized("tasking", "decompiling", []),
  isFor: canTask,
  virtual: true,
  terms: [],
  cost: "major",
  aimed: true,
  plan: (circumstances) => ({
    ...against(
      circumstances,
      "decompiling",
      ({ sprite, network }) =>
        sprite.level + (sprite.registered ? (network().compiler?.character?.attributes.resonance.value ?? 0) : 0),
    ),
    details: [foretellDrain("sprite", 0, FADING)],
  }),
};

const decompiling = kindOf((unfolding) => {
  const {
    facts,
    targets: [sprite],
  } = unfolding.declaration;
  if (!v.is(Tasking, facts) || !sprite) return {};
  const count = measureOf(unfolding.outcome);
  return together(
    count > 0 &&
      causing(spendingTask(sprite, Math.min(count, facts.tasks)), count < facts.tasks ? [] : leaving(sprite)),
    fadingFrom(unfolding, facts.resonance, 2),
  );
});

const TASKS = ["plain", "serve", "remote", "standBy", "sustain"];
const BIDDING = { virtual: true, cost: "minor", aimed: true } as const;

/** The tasks that the sprite goes on to act on. */
const ERRANDS = ["plain", "serve", "remote"];

/** An errand pays for the sprite's next Major action, or for the rest of a fight. All but a plain one take a registered sprite. */
const task: Action = {
  id: "matrix.task",
  label: phrase("SR6.MatrixAction.task"),
  group: "sprite",
  by: ["living"],
  to: ["sprite"],
  test: null,
  isFor: canTask,
  ...BIDDING,
  terms: ["way", "note"],
  choices: { way: TASKS.map((value) => ({ value, label: phrase(`SR6.Task.${value}`) })) },
  plan(circumstances) {
    const target = spriteIn(circumstances);
    const { way = "plain", note } = circumstances.options;
    const presence = { ...partyOf(target), ...presenceOf(target) };
    const isPaid = way === "plain" && !!circumstances.fight && levelOf(target.character, "tasked") > 0;
    const reasons = {
      noTasks: !isPaid && target.sprite.tasks < 1,
      notRegistered: way !== "plain" && !target.sprite.registered,
    };
    return {
      kind: "plain",
      details: [phrase(`SR6.Task.${way}`), ...(note ? [note] : [])],
      costs: [
        ...spendingTask(target, Number(!isPaid)),
        ...(ERRANDS.includes(way) && !isPaid ? [imposing("tasked", target, { status: "tasked" })] : []),
        ...(way === "standBy" ? [overwatchMoved(presence, -presence.overwatch)] : []),
      ],
      refusals: [...obstaclesToBidding(circumstances, target), ...refusing(reasons, { name: target.name })],
    };
  },
};

const dismiss: Action = {
  id: "matrix.dismiss",
  label: phrase("SR6.Magic.dismiss"),
  group: "sprite",
  by: ["living"],
  to: ["sprite"],
  test: null,
  isFor: canTask,
  ...BIDDING,
  terms: [],
  plan(circumstances) {
    const target = spriteIn(circumstances);
    return { kind: "plain", costs: [leaving(target)], refusals: obstaclesToBidding(circumstances, target) };
  },
};

export const SPRITE_ACTIONS = [compile, decompile, task, register, dismiss];
export const SPRITE_KINDS = { compiling, registering, decompiling };
