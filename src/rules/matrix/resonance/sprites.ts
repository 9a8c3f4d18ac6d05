// Compiling, registering, tasking, decompiling and dismissing sprites.

import * as v from "valibot";
import { defineAction, participantRefOf, type Action, type ActionContext, type Plan } from "../../actions/action";
import { mergeEffects, registerEffects, type ActionEffects, type ResolutionState } from "../../actions/action-effects";
import {
  chosenOrFirst,
  labelledChoices,
  numberOption,
  PROMINENT,
  selectOption,
  toOptionChoices,
} from "../../actions/options";
import { addStatus, registerSettablePaths, type Consequence } from "../../changes/consequence";
import type { Character, Sprite } from "../../character/character";
import { PERSONAS } from "../../character/nature";
import { statusLevel } from "../../character/statuses";
import { barePool, specializedTest, trainedIn } from "../../character/test";
import { SECONDS, timeTaken } from "../../core/clock";
import { phrase, refusal, refusalsFor, type Text } from "../../core/text";
import { describeDrainFormula } from "../../damage/drain";
import type { Declaration, Target } from "../../exchange/declaration";
import { effectiveNetHits, type Outcome } from "../../exchange/report";
import { netHitsVerdicts } from "../../magic/magic-action";
import { selfRolledOpponent } from "../../magic/spells/opposition";
import { markDeparted } from "../../magic/spirits/spirit-services";
import { fadingEffects } from "../damage";
import { changeOverwatch } from "../disconnect";
import { matrixActionNamed, NOTE } from "../matrix-action";
import { requireMatrixParticipant, type MatrixParticipant } from "../network";
import { PersonaSnapshot, personaSnapshotOf } from "../persona-snapshot";
import { spendTasks } from "../plan";

const HOURS_PER_LEVEL = 2;
const LEAST_FADING = 2;
const FADING = phrase("SR6.Matrix.fading");

const setRegistered = registerSettablePaths("registered");

function canTask(character: Character): boolean {
  return character.persona.kind === "living" && trainedIn("tasking")(character);
}

const TASKING = { isFor: canTask, isMatrixAction: true };
const AT_SPRITE = { ...TASKING, to: ["sprite"], aimed: true } as const;

type SpriteTarget = MatrixParticipant & { sprite: Sprite };

function requireSpriteTarget({ targets: [target, other] }: ActionContext): SpriteTarget {
  const sprite = target?.character?.sprite;
  if (!sprite || other) throw refusal("SR6.Cannot.noSprite");
  return { ...requireMatrixParticipant(target), sprite };
}

function spriteCount(compiler: MatrixParticipant, registered: boolean): number {
  return compiler.network().sprites.filter(({ character }) => character?.sprite?.registered === registered).length;
}

/** The fading from a test against a sprite. `times` is the fading for each of the sprite's hits. */
function fadingFrom(declaration: Declaration, outcome: Outcome, resonance: number, times: number): ActionEffects {
  const hits = outcome.targets[0]?.hits;
  if (typeof hits !== "number") return {};
  const value = times > 1 ? Math.max(LEAST_FADING, times * hits) : hits;
  const second = declaration.readings.spriteFadingPool === "book" ? "willpower" : "logic";
  return fadingEffects(declaration, resonance, { label: phrase("SR6.Matrix.spriteHits"), value }, ["charisma", second]);
}

const CompileFacts = v.object({
  resonance: v.number(),
  model: v.string(),
  name: v.string(),
  level: v.number(),
  until: v.number(),
});

function compileEffects({ declaration, outcome }: ResolutionState<v.InferOutput<typeof CompileFacts>>): ActionEffects {
  const { facts, actor } = declaration;
  const { resonance, model, name, level, until } = facts;
  const services = effectiveNetHits(outcome);
  const change = { type: "summon" as const, model, data: { level, services, until }, options: [] };
  const label = phrase("SR6.Matrix.compiled", { name, level });
  const consequences = services > 0 ? [{ key: "sprite", uuid: actor.uuid, change, label }] : [];
  return mergeEffects({ consequences }, fadingFrom(declaration, outcome, resonance, 1));
}

const compileVerdicts = netHitsVerdicts((count) => phrase("SR6.Matrix.tasks", { count }), "SR6.Matrix.noSprite");
const compileResolver = registerEffects("compiling", CompileFacts, compileEffects, { verdicts: compileVerdicts });

const compile = defineAction({
  ...matrixActionNamed("compile", "tasking"),
  ...TASKING,
  test: specializedTest("tasking", "compiling", ["compile"]),
  options: {
    sprite: selectOption("SR6.Dialog.sprite", PROMINENT),
    spriteLevel: numberOption("SR6.Dialog.spriteLevel", "level", PROMINENT),
  },
  cost: "major",
  usual: { spriteLevel: 3 },
  needsCompendium: "sprites",
  choicesIn: ({ compendiums }) => ({ sprite: toOptionChoices(compendiums.sprites ?? []) }),
  plan({ actor, options, compendiums, now }) {
    const compiler = requireMatrixParticipant(actor);
    const { spriteLevel: level = 1 } = options;
    if (level < 1) throw refusal("SR6.Cannot.noLevel");
    const { uuid: model, name } = chosenOrFirst(compendiums.sprites ?? [], options.sprite, "SR6.Cannot.noSpriteTypes");
    const hours = HOURS_PER_LEVEL * level;
    const resonance = compiler.character.attributes.resonance.value;
    const unregistered = spriteCount(compiler, false) + compiler.network().awaited > 0;
    return {
      resolver: compileResolver({ resonance, model, name, level, until: now + hours * SECONDS.hour }),
      needsNetHit: true,
      targets: [selfRolledOpponent(compiler, name, 2 * level)],
      details: [
        name,
        phrase("SR6.Matrix.levelFigure", { level }),
        phrase("SR6.Magic.lasts", { time: timeTaken("hour", hours) }),
        describeDrainFormula("opposing", 0, FADING),
      ],
      refusals: refusalsFor({ unregistered }, { name: compiler.name }),
    };
  },
});

const SpriteTestFacts = v.object({ resonance: v.number(), tasks: v.number(), presence: PersonaSnapshot });
type SpriteTestFacts = v.InferOutput<typeof SpriteTestFacts>;

/** Plans a test that a sprite opposes with `pool` dice. A compiler rolls for their own sprite. */
type SpriteTest = (context: ActionContext, target: SpriteTarget, pool: number) => Plan;
type SpriteTestEffect = (sprite: Target, netHits: number, facts: SpriteTestFacts) => Consequence[];

/** Registers the resolver of a test against a sprite, which causes fading. `onNetHits` gives what winning it does. */
function registerSpriteTest(kind: string, onNetHits: SpriteTestEffect): SpriteTest {
  const resolver = registerEffects(kind, SpriteTestFacts, ({ declaration, outcome }) => {
    const { facts, targets } = declaration;
    const [sprite] = targets;
    if (!sprite) return {};
    const netHits = effectiveNetHits(outcome);
    const won = netHits > 0 && { consequences: onNetHits(sprite, netHits, facts) };
    return mergeEffects(won, fadingFrom(declaration, outcome, facts.resonance, 2));
  });
  return ({ actor }, target, pool) => {
    const resonance = requireMatrixParticipant(actor).character.attributes.resonance.value;
    return {
      resolver: resolver({ resonance, tasks: target.sprite.tasks, presence: personaSnapshotOf(target) }),
      needsNetHit: true,
      targets: [{ ...participantRefOf(target), opposition: barePool(pool) }],
    };
  };
}

function refusalsForOthersSprite({ actor }: ActionContext, { sprite, name }: SpriteTarget): Text[] {
  return refusalsFor({ notTheirs: sprite.summoner !== actor.uuid }, { name });
}

const planRegistering = registerSpriteTest("registering", (sprite, netHits, { presence }) => {
  const label = phrase("SR6.Matrix.registered", { name: sprite.name });
  return [
    { ...setRegistered("registered", sprite.uuid, "registered", true), label },
    ...spendTasks(sprite, -netHits).map((added) => ({ ...added, key: "added" })),
    changeOverwatch({ ...sprite, ...presence }, -presence.overwatch),
  ];
});

const register: Action = {
  ...matrixActionNamed("register", "sprite"),
  ...AT_SPRITE,
  test: specializedTest("tasking", "registering", []),
  plan(context) {
    const target = requireSpriteTarget(context);
    const compiler = requireMatrixParticipant(context.actor);
    const { level, registered, tasks } = target.sprite;
    const count = compiler.character.attributes.resonance.value;
    const isFull = !registered && spriteCount(compiler, true) >= count;
    const reasons = { registered: isFull, noTasks: registered && tasks < 1 };
    return {
      ...planRegistering(context, target, 2 * level),
      details: [timeTaken("hour", level), describeDrainFormula("sprite", 0, FADING)],
      costs: spendTasks(target, Number(registered)),
      refusals: [...refusalsForOthersSprite(context, target), ...refusalsFor(reasons, { name: target.name, count })],
    };
  },
};

const planDecompiling = registerSpriteTest("decompiling", (sprite, netHits, { tasks }) => [
  ...spendTasks(sprite, Math.min(netHits, tasks)),
  ...(netHits < tasks ? [] : [markDeparted(sprite)]),
]);

const decompile: Action = {
  ...matrixActionNamed("decompile", "tasking"),
  ...AT_SPRITE,
  by: PERSONAS,
  test: specializedTest("tasking", "decompiling", []),
  cost: "major",
  plan(context) {
    const target = requireSpriteTarget(context);
    const { level, registered } = target.sprite;
    const bond = registered ? (target.network().compiler?.character?.attributes.resonance.value ?? 0) : 0;
    return { ...planDecompiling(context, target, level + bond), details: [describeDrainFormula("sprite", 0, FADING)] };
  },
};

const TASK_CHOICES = labelledChoices(["plain", "serve", "remote", "standBy", "sustain"], "SR6.Task");

/** The tasks that a sprite carries out with its own actions. Each pays for its next Major action, or the rest of a fight. */
const ACTIVE_TASKS = ["plain", "serve", "remote"];

const task = defineAction({
  ...matrixActionNamed("task", "sprite"),
  ...AT_SPRITE,
  cost: "minor",
  options: { way: selectOption("SR6.Option.spriteTask", { ...PROMINENT, choices: TASK_CHOICES }), ...NOTE },
  plan(context) {
    const target = requireSpriteTarget(context);
    const { way = "plain", note } = context.options;
    const presence = { ...participantRefOf(target), ...personaSnapshotOf(target) };
    const isPaid = way === "plain" && !!context.fight && statusLevel(target.character, "tasked") > 0;
    const { tasks, registered } = target.sprite;
    const reasons = { noTasks: !isPaid && tasks < 1, notRegistered: way !== "plain" && !registered };
    return {
      details: [phrase(`SR6.Task.${way}`), ...(note ? [note] : [])],
      costs: [
        ...spendTasks(target, Number(!isPaid)),
        ...(ACTIVE_TASKS.includes(way) && !isPaid ? [addStatus("tasked", target, { status: "tasked" })] : []),
        ...(way === "standBy" ? [changeOverwatch(presence, -presence.overwatch)] : []),
      ],
      refusals: [...refusalsForOthersSprite(context, target), ...refusalsFor(reasons, { name: target.name })],
    };
  },
});

const dismiss: Action = {
  ...matrixActionNamed("dismiss", "sprite"),
  ...AT_SPRITE,
  label: phrase("SR6.Magic.dismiss"),
  cost: "minor",
  plan(context) {
    const target = requireSpriteTarget(context);
    return { costs: [markDeparted(target)], refusals: refusalsForOthersSprite(context, target) };
  },
};

export const SPRITE_ACTIONS = [compile, decompile, task, register, dismiss];
