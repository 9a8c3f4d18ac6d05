import { WeaponData } from "../../data/combat/weapon";
import { SR6Roll } from "../../dice/roll";
import { chosenVisibility, type Visibility } from "../../foundry/compat";
import { actorAt, isItem } from "../../foundry/documents";
import { targetedTokens } from "../../foundry/map";
import { copyFor, withoutSecrets } from "../../foundry/secret-blocks";
import { currentReadings, currentRuleset } from "../../foundry/settings";
import { choicesOf, TABLE, type Action, type Circumstances, type Listed } from "../../rules/actions/action";
import { declare, obstaclesToHelping } from "../../rules/actions/declare";
import type { Options } from "../../rules/actions/options";
import { isOfferedAsTarget, type InRole } from "../../rules/actions/roles";
import { ACTIVE } from "../../rules/character/nature";
import { testFor } from "../../rules/character/test";
import type { Sum } from "../../rules/core/breakdown";
import { phrase, Refusal, type Text } from "../../rules/core/text";
import type { Declaration, Party } from "../../rules/exchange/declaration";
import type { Exchange } from "../../rules/exchange/exchange";
import { begin } from "../../rules/registry";
import { withValues } from "../../rules/util/lists";
import { Turn } from "../cards/pending-steps";
import { postRoot } from "../cards/post";
import { deliverCard } from "../commit/delivery";
import { inTurn } from "../commit/queue";
import { despiteRace, unlessDeleted } from "../commit/races";
import { lastWrite } from "../commit/spending";
import { seenBy } from "../matrix/visible-icons";
import { isAmongNpcs } from "../secrets/audience";
import { mayCount, shownName } from "../secrets/knowledge";
import { operatorOf } from "../vehicles/occupants";
import { windows } from "../windows";
import { asKnown, circumstancesOf, fellowsIn, spokesmanFor } from "./action-context";
import { ratingOf } from "./available-actions";
import { readCatalogue } from "./compendium-lookup";
import { findAction, wareAt } from "./find-action";
import { actorOf, characterOf, isExpectedOfUser, mayCommand, present, standInFor, type Someone } from "./participants";
import type { Preview, Setup } from "./roll-form";

type Actor = Actor.Implementation | null;
type Message = ChatMessage.Implementation;

/** The dice of an earlier exchange, to be used again. */
export interface Kept {
  faces: number[];
  drawn: number[] | undefined;
}

/** An earlier exchange that this one takes the place of. */
export interface Replaced extends Kept {
  /** It is called once the dialog is confirmed, and nothing else stands in the way. */
  undo(): Promise<void>;
  /** Whether a refusal holds only until then. */
  isLifted(reason: Text): boolean;
}

function declareWith(action: Action, circumstances: Circumstances): Declaration {
  const declaration = declare(action, circumstances, currentRuleset());
  const requests = (!game.user.isGM && action.forGM?.(circumstances.options)) || [];
  const isPrivate = ["money", "trade"].includes(action.group) && isAmongNpcs(declaration);
  return { ...declaration, refusals: [...declaration.refusals, ...requests], ...(isPrivate && { discreet: true }) };
}

/** A card carries whole items, whose new owner could read their secrets. Only a gift among one's own keeps them. */
function forPosting(actor: Actor, declaration: Declaration): Declaration {
  const receiver = declaration.action === "gear.give" && declaration.costs.find(({ cargo }) => cargo)?.uuid;
  return actor && receiver ? copyFor(actorAt(receiver), actor, declaration) : withoutSecrets(declaration);
}

function open(declaration: Declaration): Exchange {
  const exchange = begin(declaration);
  if (!exchange) throw new Error(`No kind of action is registered as "${declaration.kind}".`);
  return exchange;
}

/** What the acting side's roll would be if nobody and nothing held it up. */
function previewOf(action: Action, declaration: Declaration): Preview {
  const exchange = open({ ...declaration, helpers: [], refusals: [] });
  const lead = exchange.prompts().find((prompt) => prompt.lead);
  const answer = (lead && exchange.resolution?.answer(lead, exchange.usualChoices(lead), present)) ?? null;
  return {
    answer,
    details: declaration.details,
    // The boxes that would be healed tell the wounds that there are.
    costs: declaration.costs.flatMap(({ label, uuid, change }) =>
      change.type !== "heal" || mayCount(uuid) ? (label ?? []) : [],
    ),
    refusals: [...declaration.refusals, ...(answer?.refusals ?? [])],
    warning: action.warning ?? answer?.warning,
  };
}

export function previewIn(circumstances: Circumstances, action: Action): Preview {
  return previewOf(action, declare(action, circumstances, currentRuleset()));
}

/** The pool or the score on an action's button, which is what a click would roll. */
export function shownRatingOf(actor: Actor.Implementation, action: Action): Sum | null {
  try {
    const setup = action.plansTest && setupOf({ options: action.usual });
    return (
      (setup && previewIn(circumstancesOf(actor, action, setup), action).answer?.rating) || ratingOf(actor, action)
    );
  } catch (error) {
    if (error instanceof Refusal) return ratingOf(actor, action);
    throw error;
  }
}

export function setupOf({
  options = {},
  targets = [],
  helpers = [],
  visibility = chosenVisibility(),
  overrule = false,
}: Partial<Setup>): Setup {
  return { options, targets, helpers, visibility, overrule };
}

/** Those beside the actor who roll with the declaration: the helpers who fall to this user, and a pool that is theirs to roll. */
function rolledAtOnce({ actor, helpers, targets }: Declaration): Party[] {
  return [
    ...helpers.filter((helper) => helper.uuid === actor.uuid || isExpectedOfUser(helper)),
    ...targets.filter(({ uuid, owners }) => uuid === null && owners.length > 0),
  ];
}

/** What an NPC finds, loads or buys is not for the table either. */
function usualVisibility({ audience }: Action, actor: Actor): Visibility {
  if (audience === "secret") return "blind";
  return audience === "quiet" && (!game.user.isGM || actor?.hasPlayerOwner === false) ? "gm" : chosenVisibility();
}

/** The action that a declaration calls for after itself, if there is one. Call it in turn. */
export async function followWith({ actor: { uuid }, next }: Declaration): Promise<void> {
  const actor = next && actorAt(uuid);
  if (!actor) return;
  const action = findAction(actor, next.action);
  await performNow(actor, action, { options: next.options, visibility: usualVisibility(action, actor) });
}

/** Declares, rolls, posts and commits. Call it in turn. */
export async function performNow(actor: Actor, action: Action, given: Partial<Setup>, kept?: Kept): Promise<Message> {
  const setup = setupOf(given);
  const known = lastWrite();
  const declared = forPosting(actor, declareWith(action, circumstancesOf(actor, action, setup)));
  const { refusals } = previewOf(action, declared);
  if (refusals.length > 0 && !setup.overrule) throw new Refusal(...refusals);
  if (!Hooks.call("shadowrun6e.preAct", actor, { ...declared, refusals }))
    throw new Refusal(phrase("SR6.Refusal.blocked"));

  const blind = setup.visibility === "blind";
  const draws = declared.draws ?? action.draws;
  const draw = draws && !kept?.drawn ? await SR6Roll.pool(draws, blind) : undefined;
  const details = kept ? [...declared.details, phrase("SR6.Detail.kept")] : declared.details;
  const declaration = { ...declared, refusals, details, follows: given.follows, drawn: kept?.drawn ?? draw?.faces };
  const turn = new Turn(open(declaration), blind, kept?.faces);
  if (draw) turn.rolls.push({ roll: draw, by: declaration.actor.uuid });
  if (refusals.length > 0 && game.user.isGM) turn.add({ type: "waive", party: declaration.actor.id });
  const own = rolledAtOnce(declaration).map(({ id }) => id);
  await turn.answerAll(({ lead, repeat, party }) => (lead ? !repeat : own.includes(party)));

  const chosen = action.audience === "quiet" && setup.visibility === "gm" ? "quiet" : setup.visibility;
  const message = await deliverCard(turn.exchange, known, (id) => postRoot(id, actor, turn, chosen));
  if (turn.exchange.isLive) await followWith(declaration);
  return message;
}

/** The same for an action that nobody has clicked, whose actor may be deleted at any moment. */
export async function performUnlessDeleted(
  actor: NonNullable<Actor>,
  action: Action,
  given: Partial<Setup>,
): Promise<void> {
  await unlessDeleted(actor, () => performNow(actor, action, given));
}

/** A gun stays on the mode that it was last fired in. */
async function rememberMode(actor: Actor, action: Action, { mode }: Options): Promise<void> {
  await despiteRace(async () => {
    const gun =
      mode && actor?.items.find(({ system }) => system instanceof WeaponData && system.actionId === action.id);
    if (gun?.isOwner) await gun.update({ system: { mode } });
  });
}

/** Begins an exchange. Gives null if the user closes the dialog. */
export async function act(
  actor: Actor,
  wanted: string | Item.Implementation,
  given: Partial<Setup>,
  dialog: boolean,
  replaced?: Replaced,
): Promise<Message | null> {
  if (actor && !mayCommand(actorOf(actor)))
    throw new Refusal(
      phrase(operatorOf(actor) ? "SR6.Refusal.inOtherHands" : "SR6.Refusal.notYours", { name: shownName(actor) }),
    );
  const ware = await wareAt(given.options?.ware);
  const action = findAction(actor, wanted, ware);
  await readCatalogue(action.browses);
  const aimed = action.aimed === true || (given.targets !== undefined && action.group !== TABLE);
  const targetsFor = ({ opposedBy, area }: Options): Someone[] =>
    given.targets ?? ((aimed && !area) || opposedBy ? targetedTokens() : []);
  const usual = setupOf({
    ...given,
    options: { ...action.usual, ...withValues(given.options ?? {}) },
    targets: targetsFor(given.options ?? {}),
    visibility: given.visibility ?? usualVisibility(action, actor),
  });

  // Who acts, and with what, is looked up each time: the gun may have been emptied since, or the group thinned.
  const cast = (setup: Setup): [Actor, Action] => {
    const own = actor && (isItem(ware) && ware.actor === actor ? actor : (standInFor(actor) ?? actor));
    const spokesman = own && spokesmanFor(own, findAction(own, action.id, ware), setup);
    return [spokesman, findAction(spokesman, action.id, ware)];
  };
  const preview = (setup: Setup): Preview => {
    const [who, what] = cast(setup);
    const { refusals, ...rest } = previewOf(what, declareWith(what, asKnown(circumstancesOf(who, what, setup))));
    return { ...rest, refusals: refusals.filter((reason) => !replaced?.isLifted(reason)) };
  };
  const { label: title, test } = action;
  const choicesFor = (setup: Setup): Listed =>
    action.choicesIn ? choicesOf(action, circumstancesOf(cast(setup)[0], action, setup)) : (action.choices ?? {});
  const terms = action.terms.filter((term) => term !== "alone" || (actor && fellowsIn(actor, action).length > 0));
  const someone = (one: Actor): InRole => ({
    name: "",
    character: characterOf(one),
    inscrutable: !game.user.isGM && !mayCount(one?.uuid ?? null),
  });
  const self = someone(actor);
  const ownTest = test && testFor(self.character, test);
  const setup = dialog
    ? await windows().askRoll({
        title,
        ruleset: currentRuleset(),
        actor,
        test: ownTest,
        terms,
        ranges: {
          ...action.ranges,
          speed: self.character?.vehicle && { min: 0, max: self.character.vehicle.topSpeed },
        },
        choicesFor,
        aimed,
        candidates: actor && action.virtual ? seenBy(actor).map((seen) => seen.actor) : undefined,
        canTarget: (other) =>
          isOfferedAsTarget(action.toWith ? { ...action, to: ACTIVE } : action, self, someone(other)),
        canHelp: (other) => obstaclesToHelping(action, ownTest, self, someone(other), currentReadings()).length === 0,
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
  return inTurn(async () => {
    const [who, what] = cast(setup);
    const message = await performNow(who, what, { ...setup, follows: given.follows }, replaced);
    await rememberMode(who, what, setup.options);
    return message;
  });
}
