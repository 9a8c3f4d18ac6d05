// The main part of the Matrix panel: the networks that a character sees, and the actions open to them on the selected icon.

import { compact } from "es-toolkit";
import type { ActorData } from "../../data/actors/character";
import { actorAt } from "../../foundry/documents";
import { localize } from "../../foundry/localize";
import { actionContextOf } from "../../play/actions/action-context";
import { actionsFor } from "../../play/actions/available-actions";
import { completeSetup, previewIn } from "../../play/actions/perform";
import { matrixActorsSeenBy, matrixParticipantOf } from "../../play/matrix/visible-icons";
import { mayKnowNumbers, shownActor, shownName } from "../../play/secrets/knowledge";
import type { Action, ActionContext } from "../../rules/actions/action";
import { ACCESS_LEVELS, DISTANCE_NOISE } from "../../rules/character/matrix-access";
import { matrixBoxes } from "../../rules/character/persona";
import type { Part, Sum } from "../../rules/core/breakdown";
import { phrase, Refusal, type Text } from "../../rules/core/text";
import { whyDown, type Icon } from "../../rules/items/icon";
import { backdoorHits } from "../../rules/matrix/actions/intrusion";
import type { MatrixParticipant } from "../../rules/matrix/network";
import { noiseOf } from "../../rules/matrix/noise";
import { MISMATCH_LABEL } from "../../rules/matrix/plan";
import { isValidTargetType } from "../../rules/matrix/targeting";
import { accessTo, iconsSeen, isSilent, linkTo, rootNetworkOf } from "../../rules/matrix/visibility";
import { keysOf } from "../../rules/util/lists";
import { localizedChoices, selectField, type Field } from "../common/fields";
import { joinWithDots, type Maybe } from "../common/templates";
import type { ActorRow } from "../sheets/actor/row-types";

/** The selection in the Matrix panel: the UUID of a network, with the id of an icon in it or with a second network for Fork. */
export interface MatrixSelection {
  network?: string;
  icon?: string;
  fork?: string;
}

/** The facts about an icon that are shown to anyone who can see it. */
export function factsOfIcon(icon: Icon, showsDamage = true): string {
  const { kind, damage, rating, encryption, note, state } = icon;
  return joinWithDots([
    kind !== "file" && (whyDown(icon) ?? (state && phrase(`SR6.DeviceState.${state}`))),
    damage > 0 && showsDamage && phrase("SR6.Matrix.boxes", { damage, max: matrixBoxes(rating) }),
    !!encryption && phrase("SR6.Matrix.isEncrypted"),
    note,
  ]);
}

interface MatrixActionView {
  id: string;
  label: Text;
  favourite: boolean;
  rating?: Sum;
  mismatch?: Part;
  reason?: Text;
}

interface ActionListView {
  targets: string;
  options: string;
  open: MatrixActionView[];
  closed: { reason: string; actions: MatrixActionView[] }[];
}

interface NetworkView extends ActorRow {
  access: Maybe<{ level: string; label: string }>;
  isChosen: boolean;
  canFork: boolean;
  icons: (Icon & { facts: string; isChosen: boolean })[];
}

export interface IconsView {
  noise: Sum;
  networks: NetworkView[];
  isEmpty: boolean;
  chosen: Maybe<ActionListView & { name: string; fields: Field[] }>;
  general: Maybe<ActionListView>;
}

/** The preview of an action against the current selection. An action that would be refused has the first reason why. */
function viewOfAction(action: Action, context: ActionContext, favourites: string[]): MatrixActionView {
  const { id, label } = action;
  const view = { id, label, favourite: favourites.includes(id) };
  try {
    const { answer, refusals } = previewIn(context, action);
    const rating = answer?.rating;
    const mismatch = rating?.parts.find((part) => typeof part.label !== "string" && part.label.key === MISMATCH_LABEL);
    const [first] = refusals;
    const reason = typeof first === "object" && typeof first.data?.reason === "object" ? first.data.reason : first;
    return { ...view, rating, mismatch, reason };
  } catch (error) {
    if (error instanceof Refusal) return { ...view, reason: error.reasons[0] };
    throw error;
  }
}

function viewOfActions(system: ActorData, actions: Action[], targets: SR6Actor[], icon?: string): ActionListView {
  const [first] = actions;
  const options = { icon };
  const context = first && actionContextOf(system.parent, first, completeSetup({ targets, options }));
  const all = context ? actions.map((action) => viewOfAction(action, context, system.favourites)) : [];
  return {
    targets: targets.map(({ uuid }) => uuid).join(" "),
    options: JSON.stringify(options),
    open: all.filter(({ reason }) => !reason),
    closed: [...Map.groupBy(all, ({ reason }) => reason && localize(reason))].flatMap(([reason, own]) =>
      reason ? [{ reason, actions: own }] : [],
    ),
  };
}

function viewOfNetwork(hacker: MatrixParticipant, other: MatrixParticipant, selection: MatrixSelection): NetworkView {
  const { network, icon: chosen, fork } = selection;
  const { uuid, character } = other;
  const { kind } = character.persona;
  const isOwn = uuid === hacker.uuid;
  const access = accessTo(hacker, other);
  const backdoor = backdoorHits(linkTo(hacker, rootNetworkOf(other)), game.time.worldTime);
  const facts = [
    isOwn ? phrase("SR6.Matrix.ownNetwork") : ["host", "ic", "sprite"].includes(kind) && phrase(`TYPES.Actor.${kind}`),
    character.vehicle && phrase(`SR6.VehicleKind.${character.vehicle.kind}`),
    isSilent(other) && phrase("SR6.Matrix.silent"),
    hacker.network().within?.uuid === uuid && phrase("SR6.Matrix.insideIt"),
    backdoor !== null && phrase("SR6.Matrix.backdoor", { hits: backdoor }),
  ];
  const icons = uuid === network ? iconsSeen(hacker, other) : [];
  const showsDamage = icons.length > 0 && mayKnowNumbers(uuid);
  return {
    ...shownActor(actorAt(uuid)),
    facts: joinWithDots(facts),
    access: access !== "outsider" && !isOwn && { level: access, label: `SR6.Access.${access}` },
    isChosen: (uuid === network && !chosen) || uuid === fork,
    canFork: !!network && uuid !== network && !isOwn && hacker.character.modifiers.cause("fork") !== undefined,
    icons: icons.map((icon) => ({ ...icon, facts: factsOfIcon(icon, showsDamage), isChosen: icon.id === chosen })),
  };
}

/** The fields for the hacker's distance to the selected network and, for the GM, the access granted to it. */
function accessFields(hacker: MatrixParticipant, other: MatrixParticipant): Field[] {
  const root = rootNetworkOf(other);
  const [{ remoteness }, { access }] = [linkTo(hacker, other), linkTo(hacker, root)];
  const distances = localizedChoices(keysOf(DISTANCE_NOISE), "SR6.Remoteness", "SR6.Dialog.byMap");
  const levels = localizedChoices(ACCESS_LEVELS, "SR6.Access");
  return compact([
    selectField(`link:remoteness:${other.uuid}`, "SR6.Matrix.distance", remoteness, distances),
    game.user.isGM && selectField(`link:access:${root.uuid}`, "SR6.Matrix.grant", access, levels),
  ]);
}

const ORDER = { host: 0, ic: 1, sprite: 3, device: 2, living: 2, none: 4 };

/** The targeted actions that also make sense with no target. */
const TARGET_OPTIONAL_ACTIONS = ["matrix.matrixPerception", "matrix.rebootDevice"];

/** The actions that have their own controls in the panel, and so are left out of the general list. */
const ACTIONS_WITH_OWN_CONTROLS = ["matrix.switchInterfaceMode", "matrix.runSilent", "matrix.reconfigure"];

export function viewOfVisibleIcons(system: ActorData, wanted: MatrixSelection): IconsView {
  const actor = system.parent;
  const hacker = matrixParticipantOf(actor);
  const { kind } = hacker.character.persona;
  const rank = ({ node }: { node: MatrixParticipant }): number =>
    10 * Number(accessTo(hacker, node) === "outsider") + ORDER[node.character.persona.kind];
  const others = matrixActorsSeenBy(actor).sort(
    (a, b) => rank(a) - rank(b) || a.node.network().name.localeCompare(b.node.network().name, game.i18n.lang),
  );
  const seen = [...others, ...(kind === "ic" ? [] : [{ actor, node: hacker }])];
  const [target = kind === "ic" ? others[0] : undefined, forked] = [wanted.network, wanted.fork].map((uuid) =>
    seen.find(({ node }) => node.uuid === uuid),
  );
  const icon = target && iconsSeen(hacker, target.node).find(({ id }) => id === wanted.icon);
  const chosen = { network: target?.node.uuid, icon: icon?.id, fork: icon ? undefined : forked?.node.uuid };
  const actions = actionsFor(actor).filter(({ group }) => group === "matrix" || group === "form");
  const aimed = actions.filter(({ aims }) => target && isValidTargetType(aims, target.node, icon));
  const isGeneral = ({ id, aims, group }: Action): boolean =>
    TARGET_OPTIONAL_ACTIONS.includes(id) || (!aims && group === "matrix" && !ACTIONS_WITH_OWN_CONTROLS.includes(id));
  const unaimed = hacker.network().ic?.effect === "patrol" ? actions : actions.filter(isGeneral);
  const targets = [target, chosen.fork ? forked : undefined].flatMap((one) => one?.actor ?? []);
  return {
    noise: noiseOf(hacker, target?.node),
    networks: seen.map(({ node }) => viewOfNetwork(hacker, node, chosen)),
    isEmpty: others.length === 0,
    chosen: target && {
      name: localize(icon?.name ?? game.i18n.getListFormatter().format(targets.map(shownName))),
      fields: target.actor === actor || kind === "ic" ? [] : accessFields(hacker, target.node),
      ...viewOfActions(system, aimed, targets, icon?.id ?? ""),
    },
    general: unaimed.length > 0 && viewOfActions(system, unaimed, []),
  };
}
