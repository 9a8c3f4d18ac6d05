import * as v from "valibot";
import { openBrowser } from "./apps/browser/open";
import { openBuilder } from "./apps/creation/open";
import { rollFromMacro as roll } from "./apps/dialog/start-roll";
import { openImport } from "./apps/import/open";
import { openScreen } from "./apps/screen/open";
import { VISIBILITIES } from "./foundry/compat";
import { isActor, isItem } from "./foundry/documents";
import { localize, worded } from "./foundry/localize";
import { currentReadings } from "./foundry/settings";
import { forCaller, PeopleArgument, SomeoneArgument } from "./play/actions/api-arguments";
import { actionsFor, isClosed } from "./play/actions/available-actions";
import { actorOf } from "./play/actions/participants";
import { act, shownRatingOf } from "./play/actions/perform";
import type { Imported } from "./play/import/import-text";
import { check, Options, within } from "./rules/actions/options";
import { ATTRIBUTES } from "./rules/character/attributes";
import { traditions } from "./rules/character/awakening";
import { metatypes } from "./rules/character/metatypes";
import { SKILLS } from "./rules/character/skills";
import { statuses } from "./rules/character/statuses";
import { LIMITS } from "./rules/core/limits";
import { rangeAt } from "./rules/core/range";
import { chanceOf, spreadOf, type Spread } from "./rules/dice/odds";
import { score, wildFailsUpTo } from "./rules/dice/score";
import { BOOST_RULES } from "./rules/edge/boosts";

/** `true` adds a wild die. */
const Wild = v.pipe(
  v.unknown(),
  v.transform((wild) => (wild === true ? "add" : wild || undefined)),
  Options.entries.wild,
);

const ActArguments = v.object({
  actor: v.nullable(SomeoneArgument),
  action: v.custom<string | Item.Implementation>(
    (action) => typeof action === "string" || isItem(action),
    "string | Item",
  ),
});

const ActOptions = v.strictObject({
  ...Options.entries,
  wild: v.optional(Wild),
  targets: v.optional(PeopleArgument),
  helpers: v.optional(PeopleArgument),
  visibility: v.optional(v.picklist(VISIBILITIES)),
  waive: v.optional(v.boolean()),
  dialog: v.optional(v.boolean()),
});

const OddsOptions = v.strictObject({
  pool: within(LIMITS.pool),
  threshold: Options.entries.threshold,
  against: Options.entries.against,
  wild: v.optional(Wild),
  explode: v.optional(v.boolean()),
});

function actFor(who: unknown, what: unknown, how: unknown = {}): Promise<ChatMessage.Implementation | null> {
  return forCaller(async () => {
    const { actor, action } = check(ActArguments, { actor: who, action: what });
    const { targets, helpers, visibility, waive, dialog = false, ...options } = check(ActOptions, how);
    const setup = { options, targets, helpers: helpers?.map(actorOf), visibility, overrule: waive };
    return act(actor && actorOf(actor), action, setup, dialog);
  });
}

function read<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  try {
    return check(schema, input);
  } catch (error) {
    throw worded(error);
  }
}

function actionsOf(who: unknown): { id: string; label: string; group: string; pool: number | null }[] {
  const actor = actorOf(read(v.object({ actor: SomeoneArgument }), { actor: who }).actor);
  return actionsFor(actor).map((action) => {
    const { id, label, group } = action;
    return {
      id,
      label: localize(label),
      group,
      pool: isClosed(actor, action) ? 0 : (shownRatingOf(actor, action)?.total ?? null),
    };
  });
}

/** With nothing to beat, success is one hit or more. */
function odds(given: unknown): Spread & { success: number } {
  const { pool, threshold, against, wild, explode } = read(OddsOptions, given);
  const scoring = { wildFailsUpTo: wildFailsUpTo(currentReadings()) };
  const freshWild = wild === "add" || (wild === "replace" && pool > 0);
  const spread = spreadOf({ ...scoring, fresh: freshWild && wild === "replace" ? pool - 1 : pool, freshWild, explode });
  const opposition = against === undefined ? undefined : spreadOf({ ...scoring, fresh: against });
  return {
    ...spread,
    success: chanceOf(spread, { threshold: threshold ?? (opposition ? 0 : 1), against: opposition }),
  };
}

function countHits(faces: unknown): ReturnType<typeof score> {
  const dice = read(v.object({ faces: v.array(within({ min: 1, max: 6 })) }), { faces }).faces.map((face) => ({
    face,
  }));
  return score(dice, { wildFailsUpTo: 0 });
}

const ImportArguments = v.strictObject({
  text: v.string(),
  into: v.optional(v.custom<Actor.Implementation>(isActor, "Actor")),
  fresh: v.optional(v.boolean()),
});

function importActors(given: unknown, options: object = {}): Promise<Imported> {
  return forCaller(async () => {
    const { text, into, fresh } = check(ImportArguments, { ...options, text: given });
    return (await import("./play/import/import-text")).importText(text, into, fresh);
  });
}

/** `game.system.api`. Macros and modules depend on every name in it: see docs/api.md. */
export const api = {
  act: actFor,
  roll,
  actionsOf,
  odds,
  importActors,
  openImport,
  openBuilder: (who: unknown) =>
    forCaller(() => openBuilder(actorOf(check(v.object({ actor: SomeoneArgument }), { actor: who }).actor))),
  openBrowser: (buyer?: Actor.Implementation, kind?: string) => openBrowser(buyer, kind),
  openScreen: () => forCaller(openScreen),
  rules: {
    attributes: ATTRIBUTES,
    skills: SKILLS,
    boosts: BOOST_RULES,
    metatypes,
    statuses,
    traditions,
    countHits,
    rangeAt,
  },
};
