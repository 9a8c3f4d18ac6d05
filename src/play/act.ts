import { chosenVisibility } from "../foundry/compat";
import { targetedTokens, tokenOf } from "../foundry/map";
import { currentReadings, currentRuleset } from "../foundry/settings";
import type { Action } from "../rules/exchange/action";
import type { Declaration } from "../rules/exchange/declaration";
import { declare } from "../rules/exchange/declare";
import type { Exchange } from "../rules/exchange/exchange";
import type { Options } from "../rules/exchange/options";
import { begin } from "../rules/game";
import { phrase, Refusal } from "../rules/text";
import { findAction } from "./actions";
import { commit } from "./commit";
import { actorOf, isExpectedOfUser, participant, present, type Someone } from "./participants";
import { postRoot } from "./post";
import { inTurn } from "./queue";
import type { Preview, Setup } from "./roll-form";
import { Thread } from "./thread";
import { Turn } from "./turn";
import { windows } from "./windows";

type Actor = Actor.Implementation | null;

/** Two tokens of one linked actor are one person. */
function distinct<One extends Someone>(people: One[]): One[] {
  return [...new Map(people.map((someone) => [actorOf(someone).uuid, someone])).values()];
}

function declareWith(actor: Actor, action: Action, { options, targets, helpers }: Setup): Declaration {
  const from = actor ? tokenOf(actor) : undefined;
  const circumstances = {
    actor: participant("actor", actor),
    targets: distinct(targets).map((target, index) => participant(`target${index}`, target, from)),
    helpers: distinct(helpers).map((helper, index) => participant(`helper${index}`, helper)),
    options,
    inCombat: actor?.inCombat ?? false,
    readings: currentReadings(),
  };
  return declare(action, circumstances, currentRuleset());
}

function open(declaration: Declaration): Exchange {
  const exchange = begin(declaration);
  if (!exchange) throw new Error(`No kind of action is registered as "${declaration.kind}".`);
  return exchange;
}

/** What the acting side's roll would be if nobody and nothing held it up. */
function previewOf(action: Action, declaration: Declaration): Preview {
  const exchange = open({ ...declaration, helpers: [], refusals: [] });
  const [lead] = exchange.prompts();
  const answer = (lead && exchange.resolution?.answer(lead, exchange.usualChoices(lead), present)) ?? null;
  return {
    answer,
    details: [...declaration.details, ...declaration.costs.map(({ label }) => label)],
    refusals: [...declaration.refusals, ...(answer?.refusals ?? [])],
    warning: action.warning ?? answer?.warning,
  };
}

async function perform(actor: Actor, action: Action, setup: Setup): Promise<ChatMessage.Implementation> {
  const declared = declareWith(actor, action, setup);
  const { refusals } = previewOf(action, declared);
  if (refusals.length > 0 && !setup.overrule) throw new Refusal(...refusals);
  const declaration = { ...declared, refusals };
  if (!Hooks.call("shadowrun6e.preAct", actor, declaration)) throw new Refusal(phrase("SR6.Refusal.blocked"));

  const turn = new Turn(open(declaration), setup.visibility === "blind");
  if (refusals.length > 0 && game.user.isGM) turn.add({ type: "waive", party: declaration.actor.id });
  const helpers = declaration.helpers.filter((helper) => isExpectedOfUser(helper)).map(({ id }) => id);
  await turn.answerAll(({ lead, repeat, party }) => (lead ? !repeat : helpers.includes(party)));

  const message = await postRoot(actor, turn, setup.visibility);
  const thread = Thread.of(message);
  if (thread) await commit(thread);
  return message;
}

/** Begins an exchange. Gives null if the user closes the dialog. */
export async function act(
  actor: Actor,
  wanted: string | Item.Implementation,
  given: Partial<Setup>,
  dialog: boolean,
): Promise<ChatMessage.Implementation | null> {
  if (actor && !actorOf(actor).isOwner) throw new Refusal(phrase("SR6.Refusal.notYours", { name: actor.name }));
  const action = findAction(actor, wanted);
  const { options = {}, helpers = [], visibility = chosenVisibility(), overrule = false } = given;
  const aimed = action.aimed === true || given.targets !== undefined;
  const targetsFor = ({ opposedBy }: Options): Someone[] =>
    given.targets ?? (aimed || opposedBy ? targetedTokens() : []);
  const usual: Setup = { options, targets: targetsFor(options), helpers, visibility, overrule };

  const { label: title, test, terms } = action;
  const preview = (setup: Setup): Preview => previewOf(action, declareWith(actor, findAction(actor, wanted), setup));
  const form = { title, actor, test, terms, aimed, isNew: true, setup: usual, targetsFor, preview };
  const setup = dialog ? await windows().askRoll(form) : usual;
  // The action is looked up again in its turn, as an earlier one may have emptied the gun.
  return setup && inTurn(() => perform(actor, findAction(actor, wanted), setup));
}
