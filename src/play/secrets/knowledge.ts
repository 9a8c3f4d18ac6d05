// The one place that decides what a user may know of an actor or an item. Sheets, lists, dialogs, cards and notices ask here.

import * as v from "valibot";
import { actorAt } from "../../foundry/documents";
import { localizeKey } from "../../foundry/localize";
import { SYSTEM_ID } from "../../foundry/system";
import {
  CONFIDENTIAL_KEY,
  HIDDEN_NAME_KEY,
  phrase,
  textsIn,
  veiled,
  type Phrase,
  type Text,
} from "../../rules/core/text";
import { readAt } from "../read-at";
import { actorsOnStage, players, tokensInPlay, tokensShown, whyOnStage, type Player } from "./on-stage";

/** An actor as this user may be shown it. */
export interface ShownActor {
  uuid: string;
  name: string;
  img: string | undefined;
}

export function knowsActor(actor: SR6Actor, user: User = game.user): boolean {
  return user.isGM || !!actor.pack || whyOnStage(actor, user) !== undefined;
}

/** Every actor that this user's characters could meet. For a GM, every actor that any player's could. */
export function knownActors(): SR6Actor[] {
  return actorsOnStage(game.user.isGM ? [null, ...players()] : [game.user]);
}

/** The actors that this user may pick from a list, sorted by name. A GM may pick from the whole world. */
export function choosableActors(isWanted: (actor: SR6Actor) => boolean): SR6Actor[] {
  const all = game.user.isGM ? game.actors.contents : knownActors();
  const names = new Map(all.filter(isWanted).map((actor) => [actor, shownName(actor)]));
  const { compare } = new Intl.Collator(game.i18n.lang);
  return [...names].sort(([, a], [, b]) => compare(a, b)).map(([actor]) => actor);
}

/** Whether this user may see something that lies in the world's directories or in a compendium. */
export function mayBrowse(document: SR6Actor | SR6Item): boolean {
  if (document.pack) return game.packs.get(document.pack)?.visible === true;
  return document.testUserPermission(game.user, "LIMITED");
}

export function browsableItems(): SR6Item[] {
  return game.items.filter(mayBrowse);
}

/** Remembers on an actor the name and picture that players knew it by. They outlast its token and a change of scene. */
export const KNOWN_AS = `flags.${SYSTEM_ID}.knownAs`;
/** The flag includes the actor's UUID, so that it does not count on a copy. */
const KnownAs = v.object({ uuid: v.string(), name: v.string(), img: v.nullable(v.string()) });

type TokenAppearance = Omit<v.InferOutput<typeof KnownAs>, "uuid">;

export function tokenAppearanceOf({ name, texture }: SR6Token | SR6Actor["prototypeToken"]): TokenAppearance {
  return { name, img: texture.src ?? null };
}

/** The name and picture of the token that players last saw, or else of the prototype token. */
export function lastKnownAppearance(actor: SR6Actor): TokenAppearance {
  const known = readAt(KnownAs, actor, KNOWN_AS);
  return known?.uuid === actor.uuid ? known : tokenAppearanceOf(actor.prototypeToken);
}

/** The token that the players know an actor by. Of several in sight, the `meant` one. */
export function knownToken(actor: SR6Actor, meant?: SR6Token): SR6Token | undefined {
  const seen = tokensShown(actor);
  // A token in play that is yet to be seen gives less away than the actor's own name.
  const [unseen] = actor.hasPlayerOwner || lastKnownAppearance(actor).name === actor.name ? tokensInPlay(actor) : [];
  return actor.token ?? seen.find((one) => one === meant) ?? seen[0] ?? unseen;
}

/**
 * The name and picture that the players know an actor by, whichever scene this user is viewing. They are those of its
 * visible token (of several, the `meant` one), or else the last known ones. A player-owned actor keeps its portrait.
 */
export function appearanceOf(actor: SR6Actor, meant?: SR6Token): ShownActor {
  const { uuid, hasPlayerOwner } = actor;
  const token = knownToken(actor, meant);
  if (hasPlayerOwner) return { uuid, name: token?.name ?? actor.name, img: actor.img ?? undefined };
  const { name, img } = token ? tokenAppearanceOf(token) : lastKnownAppearance(actor);
  return { uuid, name: name || actor.name, img: img ?? undefined };
}

/** An actor's name and picture for this user. Undefined if the user must not know of the actor. */
export function shownActor(actor: SR6Actor | null | undefined): ShownActor | undefined {
  if (!actor || !knowsActor(actor)) return undefined;
  if (!actor.testUserPermission(game.user, "OBSERVER")) return appearanceOf(actor);
  return { uuid: actor.uuid, name: actor.token?.name ?? actor.name, img: actor.img ?? undefined };
}

export function shownName(actor: SR6Actor | null | undefined): string {
  return shownActor(actor)?.name ?? localizeKey(HIDDEN_NAME_KEY);
}

/**
 * An actor's name for text that is stored and read by others, such as a card. Users who did not know the actor at the time
 * read "Someone". `concealed` hides the name from all but the actor's owners, as for a hidden token or running silent.
 */
export function nameForOthers(actor: SR6Actor, name: string, concealed = false): Text {
  const isTold = (player: Player): boolean => {
    const reason = whyOnStage(actor, player);
    return concealed ? reason === "team" : reason !== undefined;
  };
  const told = players().filter(isTold);
  const isOpen = told.length > 0 ? told.length === players().length : isTold(null);
  return isOpen ? name : phrase(HIDDEN_NAME_KEY, { name, to: told.map(({ id }) => id).join() });
}

export function mayReadName(name: Text, user: User = game.user): boolean {
  if (typeof name === "string" || name.key !== HIDDEN_NAME_KEY || user.isGM) return true;
  const to = name.data?.to;
  return typeof to === "string" && to.split(",").includes(user.id ?? "");
}

/** Whether a user may see the breakdown of an actor's numbers. A pool with no actor has no secrets. */
export function mayInspect(uuid: string | null, user: User = game.user): boolean {
  if (uuid === null || user.isGM) return true;
  const actor = actorAt(uuid);
  if (!actor || !knowsActor(actor, user)) return false;
  // A host keeps its secrets from all but its owners.
  if (actor.testUserPermission(user, actor.type === "host" ? "OWNER" : "OBSERVER")) return true;
  return !actor.hasPlayerOwner && game.settings.get(SYSTEM_ID, "openNpcs");
}

/** Whether this user may see someone's ratings, Edge and wounds. The runners have no such secrets from each other. */
export function mayKnowNumbers(uuid: string | null): boolean {
  return mayInspect(uuid) || actorAt(uuid)?.hasPlayerOwner === true;
}

/** The name of an actor's item, for a card. An NPC's item is named only to users who may see its sheet. */
export function gearName(actor: SR6Actor, name: string): string {
  if (actor.hasPlayerOwner) return name;
  const told = players().filter((player) => mayInspect(actor.uuid, player));
  return veiled({ name: phrase(HIDDEN_NAME_KEY, { to: told.map(({ id }) => id).join() }) }, name);
}

/** Whether a text consists only of a secret that this user may not read, so that its line is left out. */
export function isWithheld(text: Text | number): boolean {
  if (typeof text !== "object" || text.key !== CONFIDENTIAL_KEY) return false;
  const told = discloseSecret(text) ?? text.data?.otherwise;
  return told === undefined || isWithheld(told);
}

/** Wraps a stored text that may name something only the GM knows of. If it holds any name, players read `otherwise`. */
export function textForGMOnly(text: Text, otherwise: Text): Text {
  const namesAny = textsIn(text).some((one) => typeof one === "string");
  return namesAny ? phrase(HIDDEN_NAME_KEY, { name: text, otherwise }) : text;
}

/** The value behind a secret phrase. Undefined if this user may not read it. */
export function discloseSecret(text: Phrase): Text | number | undefined {
  const { name, of, value } = text.data ?? {};
  if (text.key === HIDDEN_NAME_KEY)
    return mayReadName(text) ? name : shownActor(typeof of === "string" ? actorAt(of) : null)?.name;
  return text.key === CONFIDENTIAL_KEY && typeof of === "string" && mayKnowNumbers(of) ? value : undefined;
}
