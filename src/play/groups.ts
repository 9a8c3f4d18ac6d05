import { updatePaths } from "../foundry/casts";
import { tokenOf } from "../foundry/map";
import { SYSTEM_ID } from "../foundry/system";
import { helplessness } from "../rules/character/character";
import { phrase, Refusal } from "../rules/text";
import { characterOf } from "./participants";
import { wingOf } from "./vehicles";

type Token = TokenDocument.Implementation;

const GROUP_FLAG = `flags.${SYSTEM_ID}.group`;

export function groupIdOf(token: Token | null | undefined): string {
  const id = token && foundry.utils.getProperty(token, GROUP_FLAG);
  return typeof id === "string" ? id : "";
}

/** Everyone in a token's group, itself included. */
export function groupOf(token: Token | null | undefined): Token[] {
  const id = groupIdOf(token);
  return (id && token?.parent?.tokens.filter((other) => groupIdOf(other) === id)) || [];
}

export function isAble({ actor }: Pick<Token, "actor">): boolean {
  const character = characterOf(actor);
  return !!character && !helplessness(character);
}

/** The others of an actor's group who can still act. */
export function fellowsOf(actor: Actor.Implementation): Actor.Implementation[] {
  if (actor.type === "vehicle") return wingOf(actor).filter((drone) => isAble({ actor: drone }));
  return groupOf(actor.type === "npc" ? tokenOf(actor) : null).flatMap((token) =>
    token.actor && token.actor !== actor && isAble(token) ? [token.actor] : [],
  );
}

/** Makes one group of these tokens. If they are all in one already, it takes them out of it. */
export async function toggleGroup(tokens: Token[]): Promise<void> {
  const [first] = tokens;
  const isGrouped = groupIdOf(first) !== "" && tokens.every((token) => groupIdOf(token) === groupIdOf(first));
  if (!isGrouped && (tokens.length < 2 || tokens.some(({ actor }) => actor?.type !== "npc")))
    throw new Refusal(phrase("SR6.Invalid.group"));
  const id = isGrouped ? "" : foundry.utils.randomID();
  await Promise.all(tokens.map((token) => updatePaths(token, { [GROUP_FLAG]: id })));
}
