// Compiling, registering, tasking, decompiling and dismissing sprites.

import * as v from "valibot";
import {
  defineAction,
  participantRefOf,
  type Action,
  type ActionContext,
  type Participant,
  type Plan,
  type ResolverRef,
} from "../../actions/action";
import {
  consequenceEffects,
  mergeEffects,
  resolverFromEffects,
  type ActionEffects,
} from "../../actions/action-effects";
import { chosenOrFirst, refusalsFor, toOptionChoices } from "../../actions/option-choices";
import { numberOption, PROMINENT, selectOption } from "../../actions/options";
import { registerSettablePaths, type Consequence } from "../../changes/consequence";
import { addStatus } from "../../changes/status-consequences";
import type { Character, Sprite } from "../../character/character";
import { NO_NATURES, PERSONAS } from "../../character/nature";
import { statusLevel } from "../../character/statuses";
import { barePool, specializedTest, trainedIn } from "../../character/test";
import { SECONDS, timeTaken } from "../../core/clock";
import { phrase, Refusal, type Text } from "../../core/text";
import { describeDrainFormula } from "../../damage/drain";
import type { Declaration, Target } from "../../exchange/declaration";
import { effectiveNetHits, type Outcome } from "../../exchange/report";
import { selfRolledOpponent } from "../../magic/spells/opposition";
import { markDeparted } from "../../magic/spirits/spirit-services";
import { registerResolver } from "../../registry";
import { changeOverwatch } from "../disconnect";
import { matrixActionNamed, NOTE } from "../matrix-action";
import { requireMatrixParticipant, type MatrixParticipant } from "../network";
import { PersonaSnapshot, personaSnapshotOf } from "../persona-snapshot";
import { spendTasks } from "../plan";
import { fadingEffects } from "./fading";

const HOURS_PER_LEVEL = 2;
const LEAST_FADING = 2;
const FADING = phrase("SR6.Matrix.fading");

const setRegistered = registerSettablePaths("registered");

function canTask(character: Character): boolean {
  return character.persona.kind === "living" && trainedIn("tasking")(character);
}

const TASKING = { group: "tasking", by: ["living"], isFor: canTask, isMatrixAction: true } as const;
const AT_SPRITE = { ...TASKING, group: "sprite", to: ["sprite"], aimed: true } as const;

type SpriteTarget = MatrixParticipant & { sprite: Sprite };

function requireSpriteTarget({ targets: [target, other] }: ActionContext): SpriteTarget {
  const sprite = target?.character?.sprite;
  if (!sprite || other) throw new Refusal(phrase("SR6.Cannot.noSprite"));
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

const compileResolver = registerResolver("compiling", CompileFacts, {
  ...resolverFromEffects<v.InferOutput<typeof CompileFacts>>(({ declaration, outcome }) => {
    const { facts, actor } = declaration;
    const { resonance, model, name, level, until } = facts;
    const services = effectiveNetHits(outcome);
    const change = { type: "summon" as const, model, data: { level, services, until }, options: [] };
    const label = phrase("SR6.Matrix.compiled", { name, level });
    return mergeEffects(
      services > 0 && consequenceEffects({ key: "sprite", uuid: actor.uuid, change, label }),
      fadingFrom(declaration, outcome, resonance, 1),
    );
  }),
  verdicts(_declaration, outcome) {
    const count = effectiveNetHits(outcome);
    const label = count > 0 ? phrase("SR6.Matrix.tasks", { count }) : phrase("SR6.Matrix.noSprite");
    return outcome.success === null ? [] : [{ tone: count > 0 ? "success" : "failure", label }];
  },
});

const compile = defineAction({
  ...matrixActionNamed("compile"),
  ...TASKING,
  to: NO_NATURES,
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
    if (level < 1) throw new Refusal(phrase("SR6.Cannot.noLevel"));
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
type SpriteTestResolver = (facts: SpriteTestFacts) => ResolverRef;

/** Registers the resolver of a test against a sprite, which causes fading. `onNetHits` gives what winning it does. */
function registerSpriteTest(
  kind: string,
  onNetHits: (sprite: Target, netHits: number, facts: SpriteTestFacts) => Consequence[],
): SpriteTestResolver {
  const resolver = resolverFromEffects<SpriteTestFacts>(({ declaration, outcome }) => {
    const { facts, targets } = declaration;
    const [sprite] = targets;
    if (!sprite) return {};
    const netHits = effectiveNetHits(outcome);
    const won = netHits > 0 && consequenceEffects(onNetHits(sprite, netHits, facts));
    return mergeEffects(won, fadingFrom(declaration, outcome, facts.resonance, 2));
  });
  return registerResolver(kind, SpriteTestFacts, resolver);
}

/** Plans a test that a sprite opposes. A compiler rolls for their own sprite. */
function planAgainstSprite(actor: Participant, target: SpriteTarget, resolver: SpriteTestResolver, pool: number): Plan {
  const resonance = requireMatrixParticipant(actor).character.attributes.resonance.value;
  return {
    resolver: resolver({ resonance, tasks: target.sprite.tasks, presence: personaSnapshotOf(target) }),
    needsNetHit: true,
    targets: [{ ...participantRefOf(target), opposition: barePool(pool) }],
  };
}

function refusalsForOthersSprite({ actor }: ActionContext, { sprite, name }: SpriteTarget): Text[] {
  return refusalsFor({ notTheirs: sprite.summoner !== actor.uuid }, { name });
}

const registeringResolver = registerSpriteTest("registering", (sprite, netHits, { presence }) => [
  {
    ...setRegistered("registered", sprite.uuid, "registered", true),
    label: phrase("SR6.Matrix.registered", { name: sprite.name }),
  },
  ...spendTasks(sprite, -netHits).map((added) => ({ ...added, key: "added" })),
  changeOverwatch({ ...sprite, ...presence }, -presence.overwatch),
]);

const register: Action = {
  ...matrixActionNamed("register"),
  ...AT_SPRITE,
  test: specializedTest("tasking", "registering", []),
  plan(context) {
    const target = requireSpriteTarget(context);
    const compiler = requireMatrixParticipant(context.actor);
    const { level, registered, tasks } = target.sprite;
    const count = compiler.character.attributes.resonance.value;
    const reasons = {
      registered: !registered && spriteCount(compiler, true) >= count,
      noTasks: registered && tasks < 1,
    };
    return {
      ...planAgainstSprite(compiler, target, registeringResolver, 2 * level),
      details: [timeTaken("hour", level), describeDrainFormula("sprite", 0, FADING)],
      costs: spendTasks(target, Number(registered)),
      refusals: [...refusalsForOthersSprite(context, target), ...refusalsFor(reasons, { name: target.name, count })],
    };
  },
};

const decompileResolver = registerSpriteTest("decompiling", (sprite, netHits, { tasks }) => [
  ...spendTasks(sprite, Math.min(netHits, tasks)),
  ...(netHits < tasks ? [] : [markDeparted(sprite)]),
]);

const decompile: Action = {
  ...matrixActionNamed("decompile"),
  ...AT_SPRITE,
  group: "tasking",
  by: PERSONAS,
  test: specializedTest("tasking", "decompiling", []),
  cost: "major",
  plan(context) {
    const target = requireSpriteTarget(context);
    const { level, registered } = target.sprite;
    const bond = registered ? (target.network().compiler?.character?.attributes.resonance.value ?? 0) : 0;
    const details = [describeDrainFormula("sprite", 0, FADING)];
    return { ...planAgainstSprite(context.actor, target, decompileResolver, level + bond), details };
  },
};

const TASKS = ["plain", "serve", "remote", "standBy", "sustain"];
const TASK_CHOICES = TASKS.map((value) => ({ value, label: phrase(`SR6.Task.${value}`) }));

/** The tasks that the sprite carries out with actions of its own. */
const ACTIVE_TASKS = ["plain", "serve", "remote"];

/**
 * Gives a sprite a task. One of `ACTIVE_TASKS` pays for the sprite's next Major action, or for the rest of a fight. Every
 * task but `plain` needs a registered sprite.
 */
const task = defineAction({
  ...matrixActionNamed("task"),
  ...AT_SPRITE,
  test: null,
  cost: "minor",
  options: { way: selectOption("SR6.Option.spriteTask", { ...PROMINENT, choices: TASK_CHOICES }), ...NOTE },
  plan(context) {
    const target = requireSpriteTarget(context);
    const { way = "plain", note } = context.options;
    const presence = { ...participantRefOf(target), ...personaSnapshotOf(target) };
    const isPaid = way === "plain" && !!context.fight && statusLevel(target.character, "tasked") > 0;
    const reasons = {
      noTasks: !isPaid && target.sprite.tasks < 1,
      notRegistered: way !== "plain" && !target.sprite.registered,
    };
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
  id: "matrix.dismiss",
  label: phrase("SR6.Magic.dismiss"),
  ...AT_SPRITE,
  test: null,
  cost: "minor",
  plan(context) {
    const target = requireSpriteTarget(context);
    return { costs: [markDeparted(target)], refusals: refusalsForOthersSprite(context, target) };
  },
};

export const SPRITE_ACTIONS = [compile, decompile, task, register, dismiss];
