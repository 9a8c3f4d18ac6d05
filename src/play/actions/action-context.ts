// Builds the `ActionContext`: everything from the world that the rules need in order to declare an action.

import { SummonedData } from "../../data/actors/summoned";
import { areaLevelsOf, areasOn } from "../../foundry/areas";
import { sceneLevelOf } from "../../foundry/compat";
import { tokenOf } from "../../foundry/map";
import { currentHouseRules, currentPhase, currentRuleVariants } from "../../foundry/settings";
import type { Action, ActionContext, Participant } from "../../rules/actions/action";
import { blockingStatus } from "../../rules/actions/declare";
import { refusal } from "../../rules/core/text";
import { BYSTANDER_PREFIX } from "../../rules/exchange/declaration";
import { actorExtensions, firstOf } from "../actors/actor-extensions";
import { sealedCosts } from "../cards/waiting-cards";
import { mayReadName, shownName } from "../secrets/knowledge";
import { actionEconomyOf, currentRoundKey } from "../turns/action-economy";
import { combatOf } from "../turns/combats";
import { isAbleToAct, tokenGroupOf } from "../turns/groups";
import { hasActed } from "../turns/turn-order";
import { actionExtensions } from "./action-extensions";
import { actionRatingOf, actionsFor, isActionBarred } from "./available-actions";
import { compendiumLookup } from "./compendium-lookup";
import { actorOf, characterOf, intendedActorFor, operatorOf, participantOf, type ActorOrToken } from "./participants";
import type { RollSetup } from "./roll-form";

/** Two tokens of one linked actor are one person. */
function distinct<One extends ActorOrToken>(people: One[]): One[] {
  return [...new Map(people.map((someone) => [actorOf(someone).uuid, someone])).values()];
}

function specificTarget(target: ActorOrToken): ActorOrToken {
  if (target.documentName === "Token") return target;
  const one = intendedActorFor(target);
  if (!one) throw refusal("SR6.Invalid.copies", { name: shownName(target) });
  return one;
}

/** The rest of an actor's group who can act, are in its combat, and match it in being hidden and in having had their turn. */
function groupMembersOf(actor: SR6Actor): SR6Actor[] {
  const own = actor.type === "npc" ? tokenOf(actor) : undefined;
  const grouped = tokenGroupOf(own).flatMap((token) => (token.hidden === own?.hidden && token.actor) || []);
  const members = firstOf(actorExtensions, (one) => one.groupOf?.(actor)) ?? grouped;
  const others = [...new Set(members)].filter((other) => other !== actor);
  const combat = combatOf(actor);
  const isInStep = (other: SR6Actor): boolean => !combat || hasActed(combat, other) === hasActed(combat, actor);
  return others.filter((other) => combatOf(other) === combat && isInStep(other) && isAbleToAct({ actor: other }));
}

interface GroupMember {
  actor: SR6Actor;
  /** The member's own copy of the action. */
  action: Action;
}

/** The other group members who have this action and can join in. A group attacks together, and rolls Perception together. */
export function groupMembersFor(actor: SR6Actor, { id, label, options }: Action, alone = false): GroupMember[] {
  const isShared = (!!options?.alone && !alone) || id === "skill.perception";
  // Each drone has its own copy of a weapon.
  const isSame = (action: Action): boolean => (actor.type === "vehicle" ? action.label === label : action.id === id);
  return (isShared ? groupMembersOf(actor) : []).flatMap((member) => {
    const action = actionsFor(member).find(isSame);
    const isAllowed = action && (actor.type !== "vehicle" || !isActionBarred(member, action));
    return isAllowed && isUnhindered({ actor: member, action }) ? [{ actor: member, action }] : [];
  });
}

function isUnhindered({ actor, action }: GroupMember): boolean {
  const character = characterOf(actor);
  return !!character && !blockingStatus(character, action);
}

/**
 * The members who take part: all who reach the targets the same way as the actor, so that a throw does not help a melee
 * attack. If the actor cannot take part, those in melee reach do, or else those in range.
 */
function participatingMembers(own: GroupMember, setup: RollSetup): GroupMember[] {
  const others = groupMembersFor(own.actor, own.action, setup.options.alone);
  if (others.length === 0) return [own];
  const members = [...(isUnhindered(own) && isAbleToAct(own) ? [own] : []), ...others];
  // An action with no range is within anyone's reach.
  const byReach = Map.groupBy(members, ({ actor, action }) =>
    action.reach ? action.reach(soloActionContext(actor, action, setup)) : "atRange",
  );
  const ways = [byReach.get("inHand"), byReach.get("atRange")].filter((way) => way !== undefined);
  return ways.find((way) => way.includes(own)) ?? ways[0] ?? [own];
}

/** The member who rolls for a group of grunts: the one with the best pool among those who take part. */
export function bestRollerFor(actor: SR6Actor, action: Action, setup: RollSetup): SR6Actor {
  if (actor.type === "vehicle") return actor;
  const pool = (member: SR6Actor): number => actionRatingOf(member, action)?.total ?? 0;
  const members = participatingMembers({ actor, action }, setup).map((one) => one.actor);
  return members.reduce((best, member) => (pool(member) > pool(best) ? member : best));
}

function mapFor(from: SR6Token | undefined, { targets, options }: RollSetup, round?: string): ActionContext["map"] {
  const scene = from?.parent ?? canvas.scene;
  if (!scene) return undefined;
  const aimed = areasOn(scene).find(({ document }) => document.uuid === options.area);
  if (options.area && !aimed) throw refusal("SR6.Invalid.area");
  const to = targets[0]?.documentName === "Actor" ? tokenOf(targets[0]) : targets[0];
  const level = sceneLevelOf(!aimed && to?.parent === scene ? to : from);
  const levels = aimed ? areaLevelsOf(aimed) : [];
  const areaLevel = levels.find((one) => one === level) ?? levels[0];
  // A spirit that has left keeps its token for a while, but is not there.
  const isThere = (actor: SR6Actor | null): boolean =>
    characterOf(actor) !== null && !(actor?.system instanceof SummonedData && actor.system.hasLeft);
  const tokens = distinct(scene.tokens.filter(({ actor }) => isThere(actor)));
  // Only the canvas knows of walls and light, and it shows a GM what the selected token sees.
  const hasView = !!from && (!game.user.isGM || from.object?.controlled === true);
  const bystanders = tokens.map((token, index) => ({
    ...participantOf(`${BYSTANDER_PREFIX}${index}`, token, { from, round }),
    obscured: hasView && token.object?.isVisible === false,
  }));
  return { uuid: scene.uuid, aim: aimed?.centre, level: areaLevel ?? level, bystanders };
}

function soloActionContext(actor: SR6Actor | null, action: Action, setup: RollSetup): ActionContext {
  const { options, targets, helpers, visibility } = setup;
  const from = actor ? tokenOf(actor) : undefined;
  // If nobody acts, the action belongs to the first target's fight.
  const fighter = (actor && operatorOf(actor)) ?? actor ?? (targets[0] && actorOf(targets[0]));
  // A chase may have only the vehicles in the tracker.
  const combat = (fighter && combatOf(fighter)) ?? (actor ? combatOf(actor) : undefined);
  const round = currentRoundKey(combat);
  const parts = actor ? actionExtensions.flatMap((one) => one.contextPart?.(actor, action, setup) ?? []) : [];
  const { masked, ...added } = parts.reduce((all, part) => ({ ...all, ...part }), {});
  const covert = visibility !== "public" && actor?.hasPlayerOwner === false;
  const aimedAt = distinct(targets.map(specificTarget));
  return {
    actor: { ...participantOf("actor", actor, { round, masked }), covert },
    targets: aimedAt.map((target, index) => participantOf(`target${index}`, target, { from, round })),
    helpers: distinct(helpers).map((helper, index) => participantOf(`helper${index}`, helper, { round })),
    options,
    fight: fighter && actionEconomyOf(fighter, combat),
    map: action.area ? mapFor(from, setup, round) : undefined,
    sealedCosts: () => sealedCosts().filter(({ uuid }) => uuid === actor?.uuid),
    readings: currentRuleVariants(),
    house: currentHouseRules(),
    phase: currentPhase(),
    now: game.time.worldTime,
    compendiums: compendiumLookup,
    ...added,
  };
}

export function actionContextOf(actor: SR6Actor | null, action: Action, setup: RollSetup): ActionContext {
  const members = actor ? participatingMembers({ actor, action }, setup) : [];
  const joining = members.some((one) => one.actor === actor) ? members.filter((one) => one.actor !== actor) : [];
  // The card shows only the ammunition used by the member who rolls.
  const groupCosts = joining.flatMap((one, index) => {
    const costs = one.action.joiningCosts?.(soloActionContext(one.actor, one.action, setup)) ?? [];
    return costs.map(({ key, uuid, change }) => ({ key: `${key}-${index + 1}`, uuid, change }));
  });
  const group = joining.flatMap((one) => characterOf(one.actor) ?? []);
  const fellows = joining.flatMap((one) => {
    const left = actionEconomyOf(one.actor)?.left;
    return left ? [{ uuid: one.actor.uuid, left }] : [];
  });
  return { ...soloActionContext(actor, action, setup), groupCosts, group, fellows };
}

/** Removes the bystanders whom this user does not know of, so that a dialog cannot be used to search for them. */
export function withoutUnknownBystanders(context: ActionContext): ActionContext {
  const { map, hiddenTargets } = context;
  const known = (all: Participant[]): Participant[] => all.filter(({ name }) => mayReadName(name));
  const knownMap = map && { ...map, bystanders: known(map.bystanders) };
  return { ...context, map: knownMap, hiddenTargets: hiddenTargets && (() => known(hiddenTargets())) };
}
