// Gathers from the table all that the rules need in order to declare an action.

import { ServantData } from "../data/servant";
import { areasOn } from "../foundry/areas";
import { tokenOf } from "../foundry/map";
import { currentHouseRules, currentPhase, currentReadings } from "../foundry/settings";
import type { Action, Circumstances } from "../rules/exchange/action";
import { BYSTANDER } from "../rules/exchange/declaration";
import { phrase, Refusal } from "../rules/text";
import { catalogue } from "./catalogue";
import { combatOf, fightOf, roundOf } from "./fight";
import { actsUnseen, lurkingAround } from "./grid";
import { fellowsOf } from "./groups";
import { actionsFor, isClosed, ratingOf } from "./offers";
import { actorOf, characterOf, participant, standInFor, type Someone } from "./participants";
import type { Setup } from "./roll-form";
import { operatorOf } from "./vehicles";

type Actor = Actor.Implementation;

/** Two tokens of one linked actor are one person. */
function distinct<One extends Someone>(people: One[]): One[] {
  return [...new Map(people.map((someone) => [actorOf(someone).uuid, someone])).values()];
}

function singledOut(target: Someone): Someone {
  const one = target.documentName === "Token" ? target : standInFor(target);
  if (!one) throw new Refusal(phrase("SR6.Invalid.copies", { name: target.name }));
  return one;
}

/** The others who take this action with the actor: a group attacks as one, and looks about as one. */
export function fellowsIn(actor: Actor, { id, label, terms }: Action, alone = false): Actor[] {
  const isShared = (terms.includes("alone") && !alone) || id === "skill.perception";
  // Each drone has its own copy of a weapon.
  const isSame = (action: Action): boolean => (actor.type === "vehicle" ? action.label === label : action.id === id);
  const canJoin = (fellow: Actor): boolean =>
    actionsFor(fellow).some((action) => isSame(action) && (actor.type !== "vehicle" || !isClosed(fellow, action)));
  return isShared ? fellowsOf(actor).filter(canJoin) : [];
}

/** A group of grunts rolls its best pool. */
export function spokesmanFor(actor: Actor, action: Action, alone?: boolean): Actor {
  const pool = (member: Actor): number => ratingOf(member, action)?.total ?? 0;
  const fellows = actor.type === "vehicle" ? [] : fellowsIn(actor, action, alone);
  return fellows.reduce((best, member) => (pool(member) > pool(best) ? member : best), actor);
}

function mapFor(
  from: TokenDocument.Implementation | undefined,
  area: string | undefined,
  round?: string,
): Circumstances["map"] {
  const scene = from?.parent ?? canvas.scene;
  if (!scene) return undefined;
  const aim = areasOn(scene).find(({ document }) => document.uuid === area)?.centre;
  if (area && !aim) throw new Refusal(phrase("SR6.Invalid.area"));
  // A spirit that has left keeps its token for a while, but is not there.
  const isThere = (actor: Actor | null): boolean =>
    characterOf(actor) !== null && !(actor?.system instanceof ServantData && actor.system.hasLeft);
  const tokens = distinct(scene.tokens.filter(({ actor }) => isThere(actor)));
  return {
    uuid: scene.uuid,
    aim,
    bystanders: tokens.map((token, index) => participant(`${BYSTANDER}${index}`, token, { from, round })),
  };
}

export function circumstancesOf(
  actor: Actor | null,
  action: Action,
  { options, targets, helpers }: Setup,
): Circumstances {
  const from = actor ? tokenOf(actor) : undefined;
  // What befalls others with nobody acting is part of their fight.
  const fighter = (actor && operatorOf(actor)) ?? actor ?? (targets[0] && actorOf(targets[0]));
  // A chase may have only the vehicles in the tracker.
  const combat = (fighter && combatOf(fighter)) ?? (actor ? combatOf(actor) : undefined);
  const round = roundOf(combat);
  return {
    actor: participant("actor", actor, {
      round,
      masked: !!actor && action.virtual && actsUnseen(actor, targets.map(actorOf)),
    }),
    targets: distinct(targets.map(singledOut)).map((target, index) =>
      participant(`target${index}`, target, { from, round }),
    ),
    helpers: distinct(helpers).map((helper, index) => participant(`helper${index}`, helper, { round })),
    options,
    fight: fighter && fightOf(fighter, combat),
    group: actor ? fellowsIn(actor, action, options.alone).flatMap((fellow) => characterOf(fellow) ?? []) : [],
    map: action.area ? mapFor(from, options.area, round) : undefined,
    lurking: actor && action.virtual ? () => lurkingAround(actor, (index) => `${BYSTANDER}${index}`) : undefined,
    readings: currentReadings(),
    house: currentHouseRules(),
    phase: currentPhase(),
    now: game.time.worldTime,
    catalogue,
  };
}
