import { uniq } from "es-toolkit";
import { updateEach } from "../../foundry/casts";
import { SYSTEM_ID } from "../../foundry/system";
import { whyHelpless } from "../../rules/character/character";
import { refusal } from "../../rules/core/text";
import { characterOf } from "../actions/participants";
import { retryOnRace } from "../commit/races";
import { onceAcrossTabs } from "../commit/tab-lock";
import { combatOf } from "./combats";

const GROUP_FLAG = `flags.${SYSTEM_ID}.group`;

export function groupIdOf(token: SR6Token | null | undefined): string {
  const id = token && foundry.utils.getProperty(token, GROUP_FLAG);
  return typeof id === "string" ? id : "";
}

export function changesGroup(changed: object): boolean {
  return foundry.utils.hasProperty(changed, GROUP_FLAG);
}

/** Everyone in a token's group, itself included. */
export function tokenGroupOf(token: SR6Token | null | undefined): SR6Token[] {
  const id = groupIdOf(token);
  return (id && token?.parent?.tokens.filter((other) => groupIdOf(other) === id)) || [];
}

/** The combatants who share one initiative score with this one, itself included. */
export function initiativeGroupOf(combatant: SR6Combatant): SR6Combatant[] {
  const id = groupIdOf(combatant.token);
  return (id && combatant.parent.combatants.filter(({ token }) => groupIdOf(token) === id)) || [combatant];
}

/** Neither helpless, nor marked as defeated in the tracker. */
export function isAbleToAct({ actor }: { actor: SR6Actor | null }): boolean {
  const character = characterOf(actor);
  const isMarked = actor && combatOf(actor)?.combatants.some((one) => one.defeated && one.actor === actor);
  return !!character && !whyHelpless(character) && !isMarked;
}

async function setGroupId(tokens: SR6Token[], id: string): Promise<void> {
  for (const [parent, own] of Map.groupBy(tokens, (token) => token.parent)) {
    const updates = own.map((token) => ({ _id: token.id, [GROUP_FLAG]: id }));
    await updateEach(CONFIG.Token.documentClass, updates, { parent });
  }
}

/** Makes one group of these tokens. If they are all in one already, it takes them out of it. */
export async function toggleGroup(tokens: SR6Token[]): Promise<void> {
  const [first] = tokens;
  const isGrouped = groupIdOf(first) !== "" && tokens.every((token) => groupIdOf(token) === groupIdOf(first));
  if (!isGrouped && (tokens.length < 2 || tokens.some(({ actor }) => actor?.type !== "npc")))
    throw refusal("SR6.Invalid.group");
  await setGroupId(tokens, isGrouped ? "" : foundry.utils.randomID());
}

/** Dissolves these tokens' groups if no member is in a tracker, the only place that shows one. Call it inside `runInQueue`. */
export async function disbandUntrackedGroups(tokens: (SR6Token | null)[]): Promise<void> {
  const isTracked = (id: string): boolean =>
    game.combats.some(({ combatants }) => combatants.some(({ token }) => groupIdOf(token) === id));
  const members = (): SR6Token[] => uniq(tokens.filter((token) => !isTracked(groupIdOf(token))).flatMap(tokenGroupOf));
  const [first] = members();
  if (first) await onceAcrossTabs(`disband-${groupIdOf(first)}`, () => retryOnRace(() => setGroupId(members(), "")));
}
