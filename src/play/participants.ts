import { CharacterData } from "../data/character";
import { actorAt } from "../foundry/documents";
import { metresBetween, tokenOf } from "../foundry/map";
import type { Character } from "../rules/character/character";
import { edgeRoom } from "../rules/edge/boosts";
import type { Participant } from "../rules/exchange/action";
import type { Party } from "../rules/exchange/declaration";
import type { Present } from "../rules/exchange/ruleset";
import { phrase, Refusal } from "../rules/text";

/** Someone as a macro or the map names them. */
export type Someone = Actor.Implementation | TokenDocument.Implementation;

export function characterOf(actor: Actor.Implementation | null): Character | null {
  return actor?.system instanceof CharacterData ? actor.system : null;
}

export function actorOf(someone: Someone): Actor.Implementation {
  const actor = someone.documentName === "Token" ? someone.actor : someone;
  if (!actor || !characterOf(actor) || actor.pack)
    throw new Refusal(phrase("SR6.Invalid.someone", { name: someone.name }));
  return actor;
}

/** `from` is the token of the one who acts. With no actor, the user takes part in person. */
export function participant(id: string, someone: Someone | null, from?: TokenDocument.Implementation): Participant {
  if (!someone) return { id, uuid: null, name: game.user.name, owners: [game.user.id], edgeRoom: 0, character: null };
  const actor = actorOf(someone);
  const token = someone.documentName === "Token" ? someone : tokenOf(actor);
  const character = characterOf(actor);
  return {
    id,
    uuid: actor.uuid,
    name: token?.name ?? actor.name,
    img: actor.img ?? undefined,
    owners: game.users.filter((user) => actor.testUserPermission(user, "OWNER")).map((user) => user.id),
    edgeRoom: character ? edgeRoom(character) : 0,
    character,
    distance: metresBetween(from, token),
  };
}

/** Those who owned a party when it began still do on that card, so that the card reads the same ever after. */
export function mayActFor(user: User.Implementation, party: Party): boolean {
  return (
    user.isGM || party.owners.includes(user.id ?? "") || actorAt(party.uuid)?.testUserPermission(user, "OWNER") === true
  );
}

/** Whether it falls to this user to act for a party. The GM leaves to the players those who are here and can see. */
export function isExpectedOfUser(party: Party, sees: (user: User.Implementation) => boolean = () => true): boolean {
  if (!game.user.isGM) return mayActFor(game.user, party);
  return !game.users.some((user) => user.active && !user.isGM && mayActFor(user, party) && sees(user));
}

/** The table as this user finds it now. */
export const present: Present = {
  characterOf: ({ uuid }) => characterOf(actorAt(uuid)),
  mayKnow: ({ uuid }) => uuid === null || (actorAt(uuid)?.testUserPermission(game.user, "OBSERVER") ?? game.user.isGM),
};
