// Gathers from the table all that the rules need in order to declare an action.

import { ServantData } from "../../data/actors/summoned";
import { areasOn, levelsOf } from "../../foundry/areas";
import { levelOf } from "../../foundry/compat";
import { tokenOf } from "../../foundry/map";
import { currentHouseRules, currentPhase, currentReadings } from "../../foundry/settings";
import type { Action, Circumstances, Participant } from "../../rules/actions/action";
import { hindrance } from "../../rules/actions/declare";
import { phrase, Refusal } from "../../rules/core/text";
import { BYSTANDER } from "../../rules/exchange/declaration";
import { sealedCosts } from "../cards/waiting-cards";
import { actsUnseen, lurkingAround } from "../matrix/visible-icons";
import { mayRead, shownName } from "../secrets/knowledge";
import { combatOf, fightOf, roundOf } from "../turns/action-economy";
import { fellowsOf, isAble } from "../turns/groups";
import { operatorOf } from "../vehicles/occupants";
import { actionsFor, isClosed, ratingOf } from "./available-actions";
import { catalogue } from "./compendium-lookup";
import { actorOf, characterOf, participant, standInFor, type Someone } from "./participants";
import type { Setup } from "./roll-form";

type Actor = Actor.Implementation;

/** Two tokens of one linked actor are one person. */
function distinct<One extends Someone>(people: One[]): One[] {
  return [...new Map(people.map((someone) => [actorOf(someone).uuid, someone])).values()];
}

function singledOut(target: Someone): Someone {
  if (target.documentName === "Token") return target;
  const one = standInFor(target);
  if (!one) throw new Refusal(phrase("SR6.Invalid.copies", { name: shownName(target) }));
  return one;
}

interface Member {
  actor: Actor;
  /** Their own copy of the action. */
  action: Action;
}

/** The others who have this action and are fit to share it: a group attacks as one, and looks about as one. */
export function fellowsIn(actor: Actor, { id, label, terms }: Action, alone = false): Member[] {
  const isShared = (terms.includes("alone") && !alone) || id === "skill.perception";
  // Each drone has its own copy of a weapon.
  const isSame = (action: Action): boolean => (actor.type === "vehicle" ? action.label === label : action.id === id);
  return (isShared ? fellowsOf(actor) : []).flatMap((fellow) => {
    const action = actionsFor(fellow).find(isSame);
    const isAllowed = action && (actor.type !== "vehicle" || !isClosed(fellow, action));
    return isAllowed && isFit({ actor: fellow, action }) ? [{ actor: fellow, action }] : [];
  });
}

function isFit({ actor, action }: Member): boolean {
  const character = characterOf(actor);
  return !!character && !hindrance(character, action);
}

/** How a member could take part from where they stand. An action with no range is within anyone's reach. */
function reachOf({ actor, action }: Member, setup: Setup): string | undefined {
  return action.reach ? action.reach(circumstancesAlone(actor, action, setup)) : "atRange";
}

/**
 * Those who take part: all who reach the targets as the actor does, so that a blow is not helped by a throw. If the actor
 * cannot, it is those who can strike, or else those who can shoot.
 */
function partakers(own: Member, setup: Setup): Member[] {
  const fellows = fellowsIn(own.actor, own.action, setup.options.alone);
  if (fellows.length === 0) return [own];
  const members = [...(isFit(own) && isAble(own) ? [own] : []), ...fellows];
  const byReach = Map.groupBy(members, (member) => reachOf(member, setup));
  const ways = [byReach.get("inHand"), byReach.get("atRange")].filter((way) => way !== undefined);
  return ways.find((way) => way.includes(own)) ?? ways[0] ?? [own];
}

/** A group of grunts rolls the best pool of those who take part. */
export function spokesmanFor(actor: Actor, action: Action, setup: Setup): Actor {
  const pool = (member: Actor): number => ratingOf(member, action)?.total ?? 0;
  const members = actor.type === "vehicle" ? [actor] : partakers({ actor, action }, setup).map((one) => one.actor);
  return members.reduce((best, member) => (pool(member) > pool(best) ? member : best));
}

function mapFor(
  from: TokenDocument.Implementation | undefined,
  target: Someone | undefined,
  area: string | undefined,
  round?: string,
): Circumstances["map"] {
  const scene = from?.parent ?? canvas.scene;
  if (!scene) return undefined;
  const aimed = areasOn(scene).find(({ document }) => document.uuid === area);
  if (area && !aimed) throw new Refusal(phrase("SR6.Invalid.area"));
  const to = target?.documentName === "Actor" ? tokenOf(target) : target;
  const level = levelOf(!aimed && to?.parent === scene ? to : from);
  const levels = aimed ? levelsOf(aimed) : [];
  // A spirit that has left keeps its token for a while, but is not there.
  const isThere = (actor: Actor | null): boolean =>
    characterOf(actor) !== null && !(actor?.system instanceof ServantData && actor.system.hasLeft);
  const tokens = distinct(scene.tokens.filter(({ actor }) => isThere(actor)));
  // Only the canvas knows of walls and light, and it shows a GM what the selected token sees.
  const hasView = !!from && (!game.user.isGM || from.object?.controlled === true);
  return {
    uuid: scene.uuid,
    aim: aimed?.centre,
    level: levels.find((one) => one === level) ?? levels[0] ?? level,
    bystanders: tokens.map((token, index) => ({
      ...participant(`${BYSTANDER}${index}`, token, { from, round }),
      obscured: hasView && token.object?.isVisible === false,
    })),
  };
}

function circumstancesAlone(
  actor: Actor | null,
  action: Action,
  { options, targets, helpers, visibility }: Setup,
): Circumstances {
  const from = actor ? tokenOf(actor) : undefined;
  // What befalls others with nobody acting is part of their fight.
  const fighter = (actor && operatorOf(actor)) ?? actor ?? (targets[0] && actorOf(targets[0]));
  // A chase may have only the vehicles in the tracker.
  const combat = (fighter && combatOf(fighter)) ?? (actor ? combatOf(actor) : undefined);
  const round = roundOf(combat);
  return {
    actor: {
      ...participant("actor", actor, {
        round,
        masked: !!actor && action.virtual && actsUnseen(actor, targets.map(actorOf), visibility === "public"),
      }),
      covert: visibility !== "public" && actor?.hasPlayerOwner === false,
    },
    targets: distinct(targets.map(singledOut)).map((target, index) =>
      participant(`target${index}`, target, { from, round }),
    ),
    helpers: distinct(helpers).map((helper, index) => participant(`helper${index}`, helper, { round })),
    options,
    fight: fighter && fightOf(fighter, combat),
    map: action.area ? mapFor(from, targets[0], options.area, round) : undefined,
    lurking: actor && action.virtual ? () => lurkingAround(actor, (index) => `${BYSTANDER}${index}`) : undefined,
    sealedCosts: () => sealedCosts().filter(({ uuid }) => uuid === actor?.uuid),
    readings: currentReadings(),
    house: currentHouseRules(),
    phase: currentPhase(),
    now: game.time.worldTime,
    catalogue,
  };
}

export function circumstancesOf(actor: Actor | null, action: Action, setup: Setup): Circumstances {
  const members = actor ? partakers({ actor, action }, setup) : [];
  const joining = members.some((one) => one.actor === actor) ? members.filter((one) => one.actor !== actor) : [];
  const others = joining.map((one) => one.actor);
  // The card tells only of the rounds of the one who rolls.
  const groupCosts = joining.flatMap((one, index) =>
    (one.action.joiningCosts?.(circumstancesAlone(one.actor, one.action, setup)) ?? []).map(
      ({ key, uuid, change }) => ({ key: `${key}-${index + 1}`, uuid, change }),
    ),
  );
  return {
    ...circumstancesAlone(actor, action, setup),
    groupCosts,
    group: others.flatMap((other) => characterOf(other) ?? []),
    fellows: others.flatMap((other) => {
      const left = fightOf(other)?.left;
      return left ? [{ uuid: other.uuid, left }] : [];
    }),
  };
}

/** Without the bystanders whom this user does not know of, so that a dialog cannot be used to search for them. */
export function asKnown(circumstances: Circumstances): Circumstances {
  const { map, lurking } = circumstances;
  const known = (all: Participant[]): Participant[] => all.filter(({ name }) => mayRead(name));
  return {
    ...circumstances,
    map: map && { ...map, bystanders: known(map.bystanders) },
    lurking: lurking && (() => known(lurking())),
  };
}
