// Gathers from the table all that the rules need in order to declare an action.

import { areasOn } from "../foundry/areas";
import { tokenOf } from "../foundry/map";
import { currentHouseRules, currentReadings } from "../foundry/settings";
import type { Action, Circumstances } from "../rules/exchange/action";
import { phrase, Refusal } from "../rules/text";
import { actionsFor, ratingOf } from "./actions";
import { combatOf, fightOf, roundOf } from "./fight";
import { fellowsOf } from "./groups";
import { actorOf, characterOf, participant, standInFor, type Someone } from "./participants";
import type { Setup } from "./roll-form";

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
export function fellowsIn(actor: Actor, { id, terms }: Action, alone = false): Actor[] {
  const isShared = (terms.includes("alone") && !alone) || id === "skill.perception";
  return isShared ? fellowsOf(actor).filter((fellow) => actionsFor(fellow).some((action) => action.id === id)) : [];
}

/** A group rolls its best pool. */
export function spokesmanFor(actor: Actor, action: Action, alone?: boolean): Actor {
  const pool = (member: Actor): number => ratingOf(member, action)?.total ?? 0;
  return fellowsIn(actor, action, alone).reduce((best, member) => (pool(member) > pool(best) ? member : best), actor);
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
  const tokens = distinct(scene.tokens.filter(({ actor }) => characterOf(actor) !== null));
  return {
    uuid: scene.uuid,
    aim,
    bystanders: tokens.map((token, index) => participant(`bystander${index}`, token, { from, round })),
  };
}

export function circumstancesOf(
  actor: Actor | null,
  action: Action,
  { options, targets, helpers }: Setup,
): Circumstances {
  const from = actor ? tokenOf(actor) : undefined;
  // What befalls others with nobody acting is part of their fight.
  const fighter = actor ?? (targets[0] && actorOf(targets[0]));
  const round = roundOf(fighter && combatOf(fighter));
  return {
    actor: participant("actor", actor, { round }),
    targets: distinct(targets.map(singledOut)).map((target, index) =>
      participant(`target${index}`, target, { from, round }),
    ),
    helpers: distinct(helpers).map((helper, index) => participant(`helper${index}`, helper, { round })),
    options,
    fight: fighter && fightOf(fighter),
    group: actor ? fellowsIn(actor, action, options.alone).flatMap((fellow) => characterOf(fellow) ?? []) : [],
    map: action.area ? mapFor(from, options.area, round) : undefined,
    readings: currentReadings(),
    house: currentHouseRules(),
  };
}
