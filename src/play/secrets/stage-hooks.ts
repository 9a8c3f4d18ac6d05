// Keeps the actors' last known appearance up to date as the GM shows, hides and renames tokens.

import { isActiveGM } from "../../foundry/documents";
import { enqueue } from "../commit/queue";
import { updateUnlessDeleted } from "../commit/races";
import { windows } from "../windows";
import { isMigration, isWorldOpen } from "../world-open";
import { KNOWN_AS, knownToken, lastKnownAppearance, tokenAppearanceOf } from "./knowledge";
import { areAllTokensHidden, isLeftHidden, LEFT_HIDDEN, players, scenesViewedBy, SEEN, tokensSeenBy } from "./on-stage";

/** The NPC behind a linked token. An unlinked token keeps its own name and state, and players' actors have nothing to hide. */
function npcOf(token: SR6Token): SR6Actor | undefined {
  const actor = token.actorLink ? token.actor : null;
  return actor && (actor.type === "npc" || !actor.hasPlayerOwner) ? actor : undefined;
}

async function rememberShown(): Promise<void> {
  const tokens = scenesViewedBy(players()).flatMap((scene) => scene.tokens.contents);
  for (const actor of new Set(tokens.flatMap((token) => npcOf(token) ?? []))) {
    const token = knownToken(actor);
    if (!token || token.hidden) continue;
    const [look, { name, img }] = [tokenAppearanceOf(token), lastKnownAppearance(actor)];
    if (look.name !== name || look.img !== img || isLeftHidden(actor))
      await updateUnlessDeleted(actor, { [KNOWN_AS]: { uuid: actor.uuid, ...look }, [LEFT_HIDDEN]: null });
  }
}

export function rememberSoon(): void {
  if (isActiveGM() && isWorldOpen()) enqueue(rememberShown);
}

/** Takes a hidden token off each player's list of seen tokens, so that they have to see it again. */
async function forgetSight(token: SR6Token): Promise<void> {
  for (const player of players()) {
    const seen = tokensSeenBy(player);
    const tokens = seen?.tokens.filter((id) => id !== token.id) ?? [];
    if (seen?.scene === token.parent?.id && tokens.length !== seen?.tokens.length)
      await updateUnlessDeleted(player, { [SEEN]: { ...seen, tokens } });
  }
}

function onTokenHiddenChanged(token: SR6Token): void {
  const actor = npcOf(token);
  // Read these at once: by the time the queued work runs, another scene may be active.
  const [isGone, { hidden }] = [actor && areAllTokensHidden(actor), token];
  enqueue(async () => {
    if (actor && (isGone || (!hidden && isLeftHidden(actor))))
      await updateUnlessDeleted(actor, { [LEFT_HIDDEN]: isGone ? actor.uuid : null });
    if (hidden) await forgetSight(token);
  });
}

export function registerStageHooks(): void {
  const touches = (changed: object, ...paths: string[]): boolean =>
    paths.some((path) => foundry.utils.hasProperty(changed, path));
  for (const hook of ["createToken", "createCombatant"] as const) Hooks.on(hook, rememberSoon);
  for (const hook of ["updateToken", "updateScene", "updateUser"] as const)
    Hooks.on(hook, (_document: unknown, changed: object) => {
      if (touches(changed, "hidden", "name", "texture", "actorLink", "active", "tokenVision", SEEN)) rememberSoon();
    });
  Hooks.on("updateToken", (token, changed, options) => {
    if (!game.user.isGM || !("hidden" in changed) || isMigration(options)) return;
    if (isActiveGM()) onTokenHiddenChanged(token);
    // The GM's cards say who is off stage.
    if (token.actor) windows().redrawFor(token.actor);
  });
  // A new name for the prototype token is meant for the players, unless it only follows the actor's.
  Hooks.on("updateActor", (actor, changed) => {
    const isRenamed = touches(changed, "prototypeToken.name") && !touches(changed, "name");
    if (!isRenamed || !isActiveGM() || !touches(actor, KNOWN_AS)) return;
    enqueue(() => updateUnlessDeleted(actor, { [KNOWN_AS]: null }));
    rememberSoon();
  });
}
