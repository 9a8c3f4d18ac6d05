import { WeaponData } from "../data/items/weapon";
import { SR6Roll } from "../dice/roll";
import { chosenVisibility, type Visibility } from "../foundry/compat";
import { targetedTokens } from "../foundry/map";
import { currentRuleset } from "../foundry/settings";
import type { Action } from "../rules/exchange/action";
import { partiesOf, type Declaration } from "../rules/exchange/declaration";
import { declare } from "../rules/exchange/declare";
import type { Exchange } from "../rules/exchange/exchange";
import type { Options } from "../rules/exchange/options";
import { begin } from "../rules/game";
import { phrase, Refusal } from "../rules/text";
import { findAction } from "./actions";
import { circumstancesOf, fellowsIn, spokesmanFor } from "./circumstances";
import { commit } from "./commit";
import { actorOf, isExpectedOfUser, mayActFor, present, standInFor, type Someone } from "./participants";
import { postRoot } from "./post";
import { inTurn } from "./queue";
import type { Preview, Setup } from "./roll-form";
import { Thread } from "./thread";
import { Turn } from "./turn";
import { windows } from "./windows";

type Actor = Actor.Implementation | null;
type Message = ChatMessage.Implementation;

/** The dice of an earlier exchange, to be used again. */
export interface Kept {
  faces: number[];
  drawn: number[] | undefined;
}

function declareWith(actor: Actor, action: Action, setup: Setup): Declaration {
  return declare(action, circumstancesOf(actor, action, setup), currentRuleset());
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
    details: [...declaration.details, ...declaration.costs.flatMap(({ label }) => label ?? [])],
    refusals: [...declaration.refusals, ...(answer?.refusals ?? [])],
    warning: action.warning ?? answer?.warning,
  };
}

/** What only its author could see, nobody else could answer. */
function audienceOf(declaration: Declaration, chosen: Visibility): Visibility {
  const needsGM =
    declaration.refusals.length > 0 || partiesOf(declaration).some((party) => !mayActFor(game.user, party));
  return chosen === "self" && needsGM && !game.user.isGM ? "gm" : chosen;
}

function setupOf({
  options = {},
  targets = [],
  helpers = [],
  visibility = chosenVisibility(),
  overrule = false,
}: Partial<Setup>): Setup {
  return { options, targets, helpers, visibility, overrule };
}

/** Declares, rolls, posts and commits. Call it in turn. */
export async function performNow(actor: Actor, action: Action, given: Partial<Setup>, kept?: Kept): Promise<Message> {
  const setup = setupOf(given);
  const declared = declareWith(actor, action, setup);
  const { refusals } = previewOf(action, declared);
  if (refusals.length > 0 && !setup.overrule) throw new Refusal(...refusals);
  if (!Hooks.call("shadowrun6e.preAct", actor, { ...declared, refusals }))
    throw new Refusal(phrase("SR6.Refusal.blocked"));

  const blind = setup.visibility === "blind";
  const draw = action.draws && !kept?.drawn ? await SR6Roll.pool(action.draws, blind) : undefined;
  const details = kept ? [...declared.details, phrase("SR6.Detail.kept")] : declared.details;
  const declaration = { ...declared, refusals, details, drawn: kept?.drawn ?? draw?.faces };
  const turn = new Turn(open(declaration), blind, kept?.faces);
  if (draw) turn.rolls.push(draw);
  if (refusals.length > 0 && game.user.isGM) turn.add({ type: "waive", party: declaration.actor.id });
  const helpers = declaration.helpers.filter((helper) => isExpectedOfUser(helper)).map(({ id }) => id);
  await turn.answerAll(({ lead, repeat, party }) => (lead ? !repeat : helpers.includes(party)));

  const message = await postRoot(actor, turn, audienceOf(declaration, setup.visibility));
  const thread = Thread.of(message);
  if (thread) await commit(thread);
  return message;
}

/** A gun stays on the mode that it was last fired in. */
async function rememberMode(actor: Actor, action: Action, { mode }: Options): Promise<void> {
  const gun = mode && actor?.items.find(({ system }) => system instanceof WeaponData && system.actionId === action.id);
  if (gun) await gun.update({ system: { mode } });
}

/** Begins an exchange. Gives null if the user closes the dialog. */
export async function act(
  actor: Actor,
  wanted: string | Item.Implementation,
  given: Partial<Setup>,
  dialog: boolean,
  kept?: Kept,
): Promise<Message | null> {
  if (actor && !actorOf(actor).isOwner) throw new Refusal(phrase("SR6.Refusal.notYours", { name: actor.name }));
  const action = findAction(actor, wanted);
  const aimed = action.aimed === true || given.targets !== undefined;
  const targetsFor = ({ opposedBy, area }: Options): Someone[] =>
    given.targets ?? ((aimed && !area) || opposedBy ? targetedTokens() : []);
  const usual = setupOf({ ...given, targets: targetsFor(given.options ?? {}) });

  // Who acts, and with what, is looked up each time: the gun may have been emptied since, or the group thinned.
  const cast = ({ options }: Setup): [Actor, Action] => {
    const own = actor && (standInFor(actor) ?? actor);
    const spokesman = own && spokesmanFor(own, findAction(own, action.id), options.alone);
    return [spokesman, findAction(spokesman, action.id)];
  };
  const preview = (setup: Setup): Preview => {
    const [who, what] = cast(setup);
    return previewOf(what, declareWith(who, what, setup));
  };
  const { label: title, test, choices } = action;
  const terms = action.terms.filter((term) => term !== "alone" || (actor && fellowsIn(actor, action).length > 0));
  const setup = dialog
    ? await windows().askRoll({
        title,
        actor,
        test,
        terms,
        choices,
        aimed,
        isNew: true,
        setup: usual,
        targetsFor,
        preview,
      })
    : usual;
  if (!setup) return null;
  return inTurn(async () => {
    const [who, what] = cast(setup);
    const message = await performNow(who, what, setup, kept);
    await rememberMode(who, what, setup.options);
    return message;
  });
}
