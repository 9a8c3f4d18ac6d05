import * as v from "valibot";
import { openBrowser } from "../apps/browser/open";
import { openBuilder } from "../apps/creation/open";
import { rollFromMacro as roll } from "../apps/dialog/start-roll";
import { openImport } from "../apps/import/open";
import { openScreen } from "../apps/screen/open";
import { VISIBILITIES } from "../foundry/compat";
import { isActor, isItem } from "../foundry/documents";
import { localize, localizeRefusal } from "../foundry/localize";
import { currentRuleVariants } from "../foundry/settings";
import { ActorArgument, ActorOrTokenArgument, ActorsOrTokensArgument, runApiCall } from "../play/actions/api-arguments";
import { actionsFor, isActionBarred } from "../play/actions/available-actions";
import { actorOf } from "../play/actions/participants";
import { performAction, shownRatingOf } from "../play/actions/perform";
import type { ImportTextResult } from "../play/import/import-text";
import { Options } from "../rules/actions/roll-options";
import { ATTRIBUTES } from "../rules/character/attributes";
import { traditions } from "../rules/character/awakening";
import { metatypes } from "../rules/character/metatypes";
import { SKILLS } from "../rules/character/skills";
import { statuses } from "../rules/character/statuses";
import { LIMITS } from "../rules/core/limits";
import { rangeAt } from "../rules/core/range";
import { parseOrRefuse, within } from "../rules/core/validation";
import { hitDistributionOf, successChance, type HitDistribution } from "../rules/dice/odds";
import { score, wildFailsUpTo } from "../rules/dice/score";
import { boosts, type Boost } from "../rules/edge/boosts";
import { registerModuleAction, registerModuleEdgeAction, registerModuleMatrixAction } from "./module-actions";

/** The `wild` option, where `true` is short for "add". */
const WildOption = v.pipe(
  v.unknown(),
  v.transform((wild) => (wild === true ? "add" : wild || undefined)),
  Options.entries.wild,
);

const ActArguments = v.object({
  actor: v.nullable(ActorOrTokenArgument),
  action: v.custom<string | SR6Item>((action) => typeof action === "string" || isItem(action), "string | Item"),
});

/** The rest are the action's own, which it checks itself. */
const ActOptions = v.looseObject({
  ...Options.entries,
  wild: v.optional(WildOption),
  targets: v.optional(ActorsOrTokensArgument),
  helpers: v.optional(ActorsOrTokensArgument),
  visibility: v.optional(v.picklist(VISIBILITIES)),
  waive: v.optional(v.boolean()),
  dialog: v.optional(v.boolean()),
});

const OddsOptions = v.strictObject({
  pool: within(LIMITS.pool),
  threshold: Options.entries.threshold,
  against: Options.entries.against,
  wild: v.optional(WildOption),
  explode: v.optional(v.boolean()),
});

function actFor(who: unknown, what: unknown, how: unknown = {}): Promise<SR6Message | null> {
  return runApiCall(async () => {
    const { actor, action } = parseOrRefuse(ActArguments, { actor: who, action: what });
    const { targets, helpers, visibility, waive, dialog = false, ...options } = parseOrRefuse(ActOptions, how);
    const setup = { options, targets, helpers: helpers?.map(actorOf), visibility, overrule: waive };
    return performAction(actor && actorOf(actor), action, setup, dialog);
  });
}

function checkArguments<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  try {
    return parseOrRefuse(schema, input);
  } catch (error) {
    throw localizeRefusal(error);
  }
}

function listActions(who: unknown): { id: string; label: string; group: string; pool: number | null }[] {
  const actor = actorOf(checkArguments(ActorArgument, { actor: who }).actor);
  return actionsFor(actor).map((action) => {
    const { id, label, group } = action;
    const pool = isActionBarred(actor, action) ? 0 : (shownRatingOf(actor, action)?.total ?? null);
    return { id, label: localize(label), group, pool };
  });
}

/** The odds of a roll. With no threshold and no opposing pool, success means one hit or more. */
function odds(given: unknown): HitDistribution & { success: number } {
  const { pool, threshold, against, wild, explode } = checkArguments(OddsOptions, given);
  const scoring = { wildFailsUpTo: wildFailsUpTo(currentRuleVariants()) };
  const freshWild = wild === "add" || (wild === "replace" && pool > 0);
  const fresh = freshWild && wild === "replace" ? pool - 1 : pool;
  const spread = hitDistributionOf({ ...scoring, fresh, freshWild, explode });
  const opposition = against === undefined ? undefined : hitDistributionOf({ ...scoring, fresh: against });
  const goal = { threshold: threshold ?? (opposition ? 0 : 1), against: opposition };
  return { ...spread, success: successChance(spread, goal) };
}

function countHits(faces: unknown): ReturnType<typeof score> {
  const checked = checkArguments(v.object({ faces: v.array(within({ min: 1, max: 6 })) }), { faces });
  const dice = checked.faces.map((face) => ({ face }));
  return score(dice, { wildFailsUpTo: 0 });
}

const ImportArguments = v.strictObject({
  text: v.string(),
  into: v.optional(v.custom<SR6Actor>(isActor, "Actor")),
  fresh: v.optional(v.boolean()),
});

function importActors(given: unknown, options: object = {}): Promise<ImportTextResult> {
  return runApiCall(async () => {
    const { text, into, fresh } = parseOrRefuse(ImportArguments, { ...options, text: given });
    return (await import("../play/import/import-text")).importText(text, into, fresh);
  });
}

/** `game.system.api`. Macros and modules depend on every name in it: see docs/api.md. */
export const api = {
  act: actFor,
  roll,
  actionsOf: listActions,
  odds,
  importActors,
  openImport,
  openBuilder: (who: unknown) =>
    runApiCall(() => openBuilder(actorOf(parseOrRefuse(ActorArgument, { actor: who }).actor))),
  openBrowser: (buyer?: SR6Actor, kind?: string) => openBrowser(buyer, kind),
  openScreen: () => runApiCall(openScreen),
  rules: {
    attributes: ATTRIBUTES,
    skills: SKILLS,
    get boosts(): Record<string, Boost> {
      return Object.fromEntries(boosts);
    },
    metatypes,
    statuses,
    traditions,
    countHits,
    rangeAt,
    registerAction: registerModuleAction,
    registerEdgeAction: registerModuleEdgeAction,
    registerMatrixAction: registerModuleMatrixAction,
  },
};
