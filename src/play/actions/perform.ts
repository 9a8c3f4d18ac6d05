import { SR6Roll } from "../../dice/roll";
import { chosenVisibility, type Visibility } from "../../foundry/compat";
import { actorAt } from "../../foundry/documents";
import { targetedTokens } from "../../foundry/map";
import { copyFor, withoutSecrets } from "../../foundry/secret-blocks";
import { currentRuleset, currentRuleVariants } from "../../foundry/settings";
import { TABLE_GROUP, type Action, type ActionContext } from "../../rules/actions/action";
import { declare, parseOptions, refusalsForHelper } from "../../rules/actions/declare";
import { isOfferedAsTarget, type RoleCandidate } from "../../rules/actions/roles";
import { ABLE_TO_ACT } from "../../rules/character/nature";
import { testFor } from "../../rules/character/test";
import type { Sum } from "../../rules/core/breakdown";
import { phrase, Refusal, refusal, type Text } from "../../rules/core/text";
import type { Declaration, ParticipantRef } from "../../rules/exchange/declaration";
import type { Exchange } from "../../rules/exchange/exchange";
import { beginExchange } from "../../rules/rulesets";
import { withoutUndefined } from "../../rules/util/lists";
import { firstOf } from "../actors/actor-extensions";
import { declarationForHooks } from "../cards/hook-arguments";
import { PendingSteps } from "../cards/pending-steps";
import { postRoot } from "../cards/post";
import { deliverCard } from "../commit/delivery";
import { runInQueue } from "../commit/queue";
import { unlessDeleted } from "../commit/races";
import { currentWriteCount } from "../commit/spending";
import { emitInTurn } from "../events";
import { mayKnowNumbers, shownName } from "../secrets/knowledge";
import { windows } from "../windows";
import { actionContextOf, bestRollerFor, groupMembersFor, withoutUnknownBystanders } from "./action-context";
import { actionExtensions } from "./action-extensions";
import { actionRatingOf } from "./available-actions";
import { loadCompendiumLookup } from "./compendium-lookup";
import { findAction, loadAction } from "./find-action";
import { liveActors } from "./live-actors";
import { actorOf, characterOf, intendedActorFor, isExpectedOfUser, mayCommand, operatorOf } from "./participants";
import type { RollForm, RollPreview, RollSetup } from "./roll-form";

type Actor = SR6Actor | null;
/** The part of a setup that the caller chooses. */
type Given = Partial<RollSetup>;

/** The dice of an earlier exchange, to be used again. */
interface KeptDice {
  faces: number[];
  drawn: number[] | undefined;
}

/** An earlier exchange that this one takes the place of. */
interface ReplacedExchange extends KeptDice {
  /** Undoes the earlier exchange. Called once the dialog is confirmed and no refusal is left. */
  undo(): Promise<void>;
  /** Whether a refusal goes away once the earlier exchange is undone, such as an empty gun. */
  isLifted(reason: Text): boolean;
}

function declareWith(action: Action, context: ActionContext): Declaration {
  const declaration = declare(action, context, currentRuleset());
  const requests = (!game.user.isGM && action.forGM?.(context.options)) || [];
  const isPrivate = actionExtensions.some((one) => one.isDiscreet?.(action, declaration));
  return { ...declaration, refusals: [...declaration.refusals, ...requests], ...(isPrivate && { discreet: true }) };
}

/** Strips secrets from a card's items, as their new owner could read them. A gift between a user's own actors keeps them. */
function forPosting(actor: Actor, declaration: Declaration): Declaration {
  const receiver = firstOf(actionExtensions, (one) => one.giftRecipient?.(declaration));
  return actor && receiver ? copyFor(actorAt(receiver), actor, declaration) : withoutSecrets(declaration);
}

function openExchange(declaration: Declaration): Exchange {
  const exchange = beginExchange(declaration);
  if (!exchange) throw new Error(`No kind of action is registered as "${declaration.kind}".`);
  return exchange;
}

/** Previews the acting side's roll, as if it had no helpers or refusals to wait for. */
function previewOf(action: Action, declaration: Declaration): RollPreview {
  const exchange = openExchange({ ...declaration, helpers: [], refusals: [] });
  const lead = exchange.prompts().find((prompt) => prompt.lead);
  const answer = (lead && exchange.resolution?.answer(lead, exchange.usualChoices(lead), liveActors)) ?? null;
  // The number of boxes healed would reveal the target's wounds, so it is shown only to those who may know them.
  const shown = declaration.costs.filter(({ uuid, change }) => change.type !== "heal" || mayKnowNumbers(uuid));
  const costs = shown.flatMap(({ label }) => label ?? []);
  const refusals = [...declaration.refusals, ...(answer?.refusals ?? [])];
  return { answer, details: declaration.details, costs, refusals, warning: action.warning ?? answer?.warning };
}

export function previewIn(context: ActionContext, action: Action): RollPreview {
  return previewOf(action, declare(action, context, currentRuleset()));
}

/** The pool or the score on an action's button, which is what a click would roll. */
export function shownRatingOf(actor: SR6Actor, action: Action): Sum | null {
  try {
    const setup = action.plansTest && completeSetup({ options: action.usual });
    const planned = setup && previewIn(actionContextOf(actor, action, setup), action).answer?.rating;
    return planned || actionRatingOf(actor, action);
  } catch (error) {
    if (error instanceof Refusal) return actionRatingOf(actor, action);
    throw error;
  }
}

export function completeSetup(given: Given): RollSetup {
  const { options = {}, targets = [], helpers = [], visibility = chosenVisibility(), overrule = false } = given;
  return { options, targets, helpers, visibility, overrule };
}

/** Who else rolls with the declaration: the helpers that this user rolls for, and an opposing pool with owners but no actor. */
function rolledAtOnce({ actor, helpers, targets }: Declaration): ParticipantRef[] {
  const own = helpers.filter((helper) => helper.uuid === actor.uuid || isExpectedOfUser(helper));
  return [...own, ...targets.filter(({ uuid, owners }) => uuid === null && owners.length > 0)];
}

/** An action's default roll mode. A quiet action (finding, loading, buying) by a player or an NPC goes only to the GM. */
function usualVisibility({ audience }: Action, actor: Actor): Visibility {
  if (audience === "secret") return "blind";
  return audience === "quiet" && (!game.user.isGM || actor?.hasPlayerOwner === false) ? "gm" : chosenVisibility();
}

/** Performs the declaration's `next` action, if it has one. Call it inside `runInQueue`. */
export async function performNextAction({ actor: { uuid }, next }: Declaration): Promise<void> {
  const actor = next && actorAt(uuid);
  if (!actor) return;
  const action = findAction(actor, next.action);
  await performNow(actor, action, { options: next.options, visibility: usualVisibility(action, actor) });
}

/** Declares, rolls, posts and commits an action, with no dialog. Call it inside `runInQueue`. */
export async function performNow(actor: Actor, action: Action, given: Given, kept?: KeptDice): Promise<SR6Message> {
  const setup = completeSetup(given);
  const known = currentWriteCount();
  const declared = forPosting(actor, declareWith(action, actionContextOf(actor, action, setup)));
  const { refusals } = previewOf(action, declared);
  if (refusals.length > 0 && !setup.overrule) throw new Refusal(...refusals);
  if (!Hooks.call("shadowrun6e.preAct", actor, declarationForHooks(declared))) throw refusal("SR6.Refusal.blocked");

  const blind = setup.visibility === "blind";
  const draws = declared.draws ?? action.draws;
  const draw = draws && !kept?.drawn ? await SR6Roll.pool(draws, blind) : undefined;
  const details = kept ? [...declared.details, phrase("SR6.Detail.kept")] : declared.details;
  const declaration = { ...declared, refusals, details, follows: given.follows, drawn: kept?.drawn ?? draw?.faces };
  const pending = new PendingSteps(openExchange(declaration), blind, kept?.faces);
  if (draw) pending.rolls.push({ roll: draw, by: declaration.actor.uuid });
  if (refusals.length > 0 && game.user.isGM) pending.add({ type: "waive", party: declaration.actor.id });
  const own = rolledAtOnce(declaration).map(({ id }) => id);
  await pending.answerAll(({ lead, repeat, party }) => (lead ? !repeat : own.includes(party)));

  const chosen = action.audience === "quiet" && setup.visibility === "gm" ? "quiet" : setup.visibility;
  const message = await deliverCard(pending.exchange, known, (id) => postRoot(id, actor, pending, chosen));
  if (pending.exchange.isLive) await performNextAction(declaration);
  return message;
}

/** Like `performNow`, for an automatic action whose actor may be deleted at any moment. */
export async function performUnlessDeleted(actor: SR6Actor, action: Action, given: Given): Promise<void> {
  await unlessDeleted(actor, () => performNow(actor, action, given));
}

function asCandidate(actor: Actor): RoleCandidate {
  return { name: "", character: characterOf(actor), inscrutable: !mayKnowNumbers(actor?.uuid ?? null) };
}

/** Begins an exchange. Gives null if the user closes the dialog. */
export async function performAction(
  actor: Actor,
  wanted: string | SR6Item,
  given: Given,
  dialog: boolean,
  replaced?: ReplacedExchange,
): Promise<SR6Message | null> {
  if (actor && !mayCommand(actorOf(actor))) {
    const key = operatorOf(actor) ? "SR6.Refusal.inOtherHands" : "SR6.Refusal.notYours";
    throw refusal(key, { name: shownName(actor) });
  }
  const loaded = typeof wanted === "string" ? await loadAction(wanted, given.options ?? {}) : undefined;
  const action = findAction(actor, wanted, loaded);
  await loadCompendiumLookup(action.needsCompendium);
  const aimed = action.aimed === true || (given.targets !== undefined && action.group !== TABLE_GROUP);
  const targetsFor: RollForm["targetsFor"] = ({ opposedBy, area }) =>
    given.targets ?? ((aimed && !area) || opposedBy ? targetedTokens() : []);
  const options = parseOptions(action, { ...action.usual, ...withoutUndefined(given.options ?? {}) });
  const visibility = given.visibility ?? usualVisibility(action, actor);
  const usual = completeSetup({ ...given, options, targets: targetsFor(given.options ?? {}), visibility });

  // Both are looked up each time, as the gun may have been emptied or the group may have lost members meanwhile.
  const currentRoller = (setup: RollSetup): [Actor, Action] => {
    const own = actor && (loaded?.owner === actor ? actor : (intendedActorFor(actor) ?? actor));
    const roller = own && bestRollerFor(own, findAction(own, action.id, loaded), setup);
    return [roller, findAction(roller, action.id, loaded)];
  };
  const preview = (setup: RollSetup): RollPreview => {
    const [who, what] = currentRoller(setup);
    const context = withoutUnknownBystanders(actionContextOf(who, what, setup));
    const { refusals, ...rest } = previewOf(what, declareWith(what, context));
    return { ...rest, refusals: refusals.filter((reason) => !replaced?.isLifted(reason)) };
  };
  const isAlone = !actor || groupMembersFor(actor, action).length === 0;
  const self = asCandidate(actor);
  const test = action.test && testFor(self.character, action.test);
  const roles = action.toWith ? { ...action, to: ABLE_TO_ACT } : action;
  const setup = dialog
    ? await windows().askRoll({
        title: action.label,
        ruleset: currentRuleset(),
        actor,
        test,
        options: { ...action.options, ...(isAlone && { alone: undefined }) },
        choicesFor: (chosen) => action.choicesIn?.(actionContextOf(currentRoller(chosen)[0], action, chosen)) ?? {},
        aimed,
        candidates: actor ? firstOf(actionExtensions, (one) => one.candidates?.(actor, action)) : undefined,
        canTarget: (other) => isOfferedAsTarget(roles, self, asCandidate(other)),
        canHelp: (one) => refusalsForHelper(action, test, self, asCandidate(one), currentRuleVariants()).length === 0,
        isNew: true,
        setup: usual,
        targetsFor,
        preview,
      })
    : usual;
  if (!setup) return null;
  if (replaced) {
    const { refusals } = preview(setup);
    if (refusals.length > 0 && !setup.overrule) throw new Refusal(...refusals);
    await replaced.undo();
  }
  return runInQueue(async () => {
    const [who, what] = currentRoller(setup);
    const message = await performNow(who, what, { ...setup, follows: given.follows }, replaced);
    await emitInTurn("actionPerformed", who, what, setup.options);
    return message;
  });
}
