// Compiling, registering, tasking, decompiling and dismissing sprites.

import * as v from "valibot";
import {
  participantRefOf,
  type Action,
  type ActionContext,
  type OutcomeResolver,
  type Plan,
} from "../../actions/action";
import {
  consequenceEffects,
  mergeEffects,
  resolverFromEffects,
  type ActionEffects,
  type ResolutionState,
} from "../../actions/action-effects";
import { chosenOrFirst, refusalsFor, toOptionChoices } from "../../actions/option-choices";
import { setValue } from "../../changes/consequence";
import { addStatus } from "../../changes/status-consequences";
import type { Character, Sprite } from "../../character/character";
import { NO_NATURES, PERSONAS } from "../../character/nature";
import { statusLevel } from "../../character/statuses";
import { barePool, specializedTest, trainedIn } from "../../character/test";
import { SECONDS } from "../../core/clock";
import { phrase, Refusal } from "../../core/text";
import { effectiveNetHits } from "../../exchange/report";
import { timeTaken } from "../../exchange/verdicts";
import { describeDrainFormula } from "../../magic/drain";
import { selfRolledOpponent } from "../../magic/spells/opposition";
import { markDeparted } from "../../magic/spirits/spirit-services";
import { changeOverwatch } from "../disconnect";
import { requireMatrixParticipant, type MatrixParticipant } from "../network";
import { PersonaSnapshot, personaSnapshotOf } from "../persona-snapshot";
import { spendTasks } from "../plan";
import { fadingEffects } from "./fading";

const HOURS_PER_LEVEL = 2;
const LEAST_FADING = 2;
const FADING = phrase("SR6.Matrix.fading");

function canTask(character: Character): boolean {
  return character.persona.kind === "living" && trainedIn("tasking")(character);
}

function requireSpriteTarget({ targets: [target, other] }: ActionContext): MatrixParticipant & { sprite: Sprite } {
  const sprite = target?.character?.sprite;
  if (!sprite || other) throw new Refusal(phrase("SR6.Cannot.noSprite"));
  return { ...requireMatrixParticipant(target), sprite };
}

function spriteCount(compiler: MatrixParticipant, registered: boolean): number {
  return compiler.network().sprites.filter(({ character }) => character?.sprite?.registered === registered).length;
}

/** The fading from a test against a sprite. `times` is the fading for each of the sprite's hits. */
function fadingFrom({ declaration, outcome }: ResolutionState, resonance: number, times: number): ActionEffects {
  const hits = outcome.targets[0]?.hits;
  if (typeof hits !== "number") return {};
  const parts = [
    { label: phrase("SR6.Matrix.spriteHits"), value: times > 1 ? Math.max(LEAST_FADING, times * hits) : hits },
  ];
  return fadingEffects(declaration, resonance, parts, [
    "charisma",
    declaration.readings.spriteFadingPool === "book" ? "willpower" : "logic",
  ]);
}

const CompileFacts = v.object({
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
  to: NO_NATURES,
  test: specializedTest("tasking", "compiling", ["compile"]),
  isFor: canTask,
  isMatrixAction: true,
  terms: ["sprite", "spriteLevel"],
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
    const facts: v.InferOutput<typeof CompileFacts> = {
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
      targets: [selfRolledOpponent(compiler, name, 2 * level)],
      details: [
        name,
        phrase("SR6.Matrix.levelFigure", { level }),
        phrase("SR6.Magic.lasts", { time: timeTaken("hour", hours) }),
        describeDrainFormula("opposing", 0, FADING),
      ],
      refusals: refusalsFor(
        { unregistered: spriteCount(compiler, false) + compiler.network().awaited > 0 },
        { name: compiler.name },
      ),
    };
  },
};

const compileResolver: OutcomeResolver = {
  ...resolverFromEffects((unfolding) => {
    const { facts, actor } = unfolding.declaration;
    if (!v.is(CompileFacts, facts)) return {};
    const { resonance, model, name, level, until } = facts;
    const services = effectiveNetHits(unfolding.outcome);
    const change = { type: "summon" as const, model, data: { level, services, until }, options: [] };
    const label = phrase("SR6.Matrix.compiled", { name, level });
    return mergeEffects(
      services > 0 && consequenceEffects({ key: "sprite", uuid: actor.uuid, change, label }),
      fadingFrom(unfolding, resonance, 1),
    );
  }),
  verdicts(_declaration, outcome) {
    const count = effectiveNetHits(outcome);
    const label = count > 0 ? phrase("SR6.Matrix.tasks", { count }) : phrase("SR6.Matrix.noSprite");
    return outcome.success === null ? [] : [{ tone: count > 0 ? "success" : "failure", label }];
  },
};

const SpriteTestFacts = v.object({ resonance: v.number(), tasks: v.number(), presence: PersonaSnapshot });

/** Plans a test that a sprite opposes. A compiler rolls for their own sprite. */
function planAgainstSprite(
  context: ActionContext,
  kind: string,
  pool: (sprite: ReturnType<typeof requireSpriteTarget>) => number,
): Plan {
  const target = requireSpriteTarget(context);
  const { attributes } = requireMatrixParticipant(context.actor).character;
  const facts: v.InferOutput<typeof SpriteTestFacts> = {
    resonance: attributes.resonance.value,
    tasks: target.sprite.tasks,
    presence: personaSnapshotOf(target),
  };
  return {
    kind,
    facts,
    needsNetHit: true,
    targets: [{ ...participantRefOf(target), opposition: barePool(pool(target)) }],
  };
}

function refusalsForOthersSprite(
  { actor }: ActionContext,
  { sprite, name }: ReturnType<typeof requireSpriteTarget>,
): ReturnType<typeof refusalsFor> {
  return refusalsFor({ notTheirs: sprite.summoner !== actor.uuid }, { name });
}

const register: Action = {
  id: "matrix.register",
  label: phrase("SR6.MatrixAction.register"),
  group: "sprite",
  by: ["living"],
  to: ["sprite"],
  test: specializedTest("tasking", "registering", []),
  isFor: canTask,
  isMatrixAction: true,
  terms: [],
  aimed: true,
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
      ...planAgainstSprite(context, "registering", () => 2 * level),
      details: [timeTaken("hour", level), describeDrainFormula("sprite", 0, FADING)],
      costs: spendTasks(target, Number(registered)),
      refusals: [...refusalsForOthersSprite(context, target), ...refusalsFor(reasons, { name: target.name, count })],
    };
  },
};

const registerResolver = resolverFromEffects((unfolding) => {
  const {
    facts,
    targets: [sprite],
  } = unfolding.declaration;
  if (!v.is(SpriteTestFacts, facts) || !sprite) return {};
  const gained = effectiveNetHits(unfolding.outcome);
  const label = phrase("SR6.Matrix.registered", { name: sprite.name });
  return mergeEffects(
    gained > 0 &&
      consequenceEffects(
        { ...setValue("registered", sprite.uuid, "registered", true), label },
        spendTasks(sprite, -gained).map((added) => ({ ...added, key: "added" })),
        changeOverwatch({ ...sprite, ...facts.presence }, -facts.presence.overwatch),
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
  test: specializedTest("tasking", "decompiling", []),
  isFor: canTask,
  isMatrixAction: true,
  terms: [],
  cost: "major",
  aimed: true,
  plan: (context) => ({
    ...planAgainstSprite(
      context,
      "decompiling",
      ({ sprite, network }) =>
        sprite.level + (sprite.registered ? (network().compiler?.character?.attributes.resonance.value ?? 0) : 0),
    ),
    details: [describeDrainFormula("sprite", 0, FADING)],
  }),
};

const decompileResolver = resolverFromEffects((unfolding) => {
  const {
    facts,
    targets: [sprite],
  } = unfolding.declaration;
  if (!v.is(SpriteTestFacts, facts) || !sprite) return {};
  const count = effectiveNetHits(unfolding.outcome);
  return mergeEffects(
    count > 0 &&
      consequenceEffects(
        spendTasks(sprite, Math.min(count, facts.tasks)),
        count < facts.tasks ? [] : markDeparted(sprite),
      ),
    fadingFrom(unfolding, facts.resonance, 2),
  );
});

const TASKS = ["plain", "serve", "remote", "standBy", "sustain"];
const SPRITE_COMMAND_BASE = { isMatrixAction: true, cost: "minor", aimed: true } as const;

/** The tasks that the sprite carries out with actions of its own. */
const ACTIVE_TASKS = ["plain", "serve", "remote"];

/**
 * Gives a sprite a task. One of `ACTIVE_TASKS` pays for the sprite's next Major action, or for the rest of a fight. Every
 * task but `plain` needs a registered sprite.
 */
const task: Action = {
  id: "matrix.task",
  label: phrase("SR6.MatrixAction.task"),
  group: "sprite",
  by: ["living"],
  to: ["sprite"],
  test: null,
  isFor: canTask,
  ...SPRITE_COMMAND_BASE,
  terms: ["way", "note"],
  choices: { way: TASKS.map((value) => ({ value, label: phrase(`SR6.Task.${value}`) })) },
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
      kind: "plain",
      details: [phrase(`SR6.Task.${way}`), ...(note ? [note] : [])],
      costs: [
        ...spendTasks(target, Number(!isPaid)),
        ...(ACTIVE_TASKS.includes(way) && !isPaid ? [addStatus("tasked", target, { status: "tasked" })] : []),
        ...(way === "standBy" ? [changeOverwatch(presence, -presence.overwatch)] : []),
      ],
      refusals: [...refusalsForOthersSprite(context, target), ...refusalsFor(reasons, { name: target.name })],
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
  ...SPRITE_COMMAND_BASE,
  terms: [],
  plan(context) {
    const target = requireSpriteTarget(context);
    return { kind: "plain", costs: [markDeparted(target)], refusals: refusalsForOthersSprite(context, target) };
  },
};

export const SPRITE_ACTIONS = [compile, decompile, task, register, dismiss];
export const SPRITE_RESOLVERS = {
  compiling: compileResolver,
  registering: registerResolver,
  decompiling: decompileResolver,
};
