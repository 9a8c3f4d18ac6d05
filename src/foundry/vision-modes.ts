// Sets the vision mode of a character's tokens from the kind of vision that the character has.

import { SYSTEM_ID } from "./system";

export type Sight = "normal" | "lowLight" | "thermographic";

/** The range is how far a token sees with no light at all. Null is without limit. */
const MODES = {
  normal: { visionMode: "basic", range: 0 },
  lowLight: { visionMode: "shadowrun6eLowLight", range: 0 },
  thermographic: { visionMode: "darkvision", range: null },
} as const;

export type SightData = (typeof MODES)[Sight] &
  Record<"attenuation" | "brightness" | "saturation" | "contrast", number>;

/** The stored data of a token or a prototype token. */
export interface TokenWithSight {
  sight: { visionMode: string };
}

/** Data format 1 used this Foundry vision mode for low-light vision. It tints the whole map green, even by day. */
export const LIGHT_AMPLIFICATION_MODE = "lightAmplification";

/** Set on a token or prototype whose vision mode a user has chosen by hand. A new token inherits it from its prototype. */
const MANUAL_VISION_FLAG = `flags.${SYSTEM_ID}.sightByHand`;

/** Low-light vision sees dim light as bright, and changes nothing else. */
export function registerLowLight(): void {
  const { VisionMode } = foundry.canvas.perception;
  const { DIM, BRIGHT } = VisionMode.LIGHTING_LEVELS;
  const id = MODES.lowLight.visionMode;
  CONFIG.Canvas.visionModes[id] = new VisionMode({
    id,
    label: "SR6.Trait.lowLight",
    lighting: { levels: { [DIM]: BRIGHT } },
    vision: { defaults: { attenuation: 0, brightness: 0, saturation: 0, contrast: 0 } },
  });
}

/** The fields of a token's `sight`, with the visual defaults that Foundry's token configuration would apply for the mode. */
export function sightData(sight: Sight): SightData {
  const { defaults } = CONFIG.Canvas.visionModes[MODES[sight].visionMode].vision;
  const { attenuation = 0, brightness = 0, saturation = 0, contrast = 0 } = defaults;
  return { ...MODES[sight], attenuation, brightness, saturation, contrast };
}

export function hasAutomaticVision(token: TokenWithSight): boolean {
  return game.settings.get(SYSTEM_ID, "tokenSight") && !foundry.utils.getProperty(token, MANUAL_VISION_FLAG);
}

/** Flags a token or prototype update that sets the vision mode by hand. Choosing the character's own mode clears the flag. */
export function noteManualVisionMode(token: TokenWithSight, changed: object, sight: Sight): void {
  const { getProperty, setProperty } = foundry.utils;
  const chosen = getProperty(changed, "sight.visionMode");
  const isByHand = chosen !== MODES[sight].visionMode;
  if (chosen && isByHand !== !!getProperty(token, MANUAL_VISION_FLAG))
    setProperty(changed, MANUAL_VISION_FLAG, isByHand);
}

/** Whether a vision mode needs updating. The GM's choices stay: a mode that we never set, or fine-tuning of the right one. */
function isOutdated(token: TokenWithSight, sight: Sight): boolean {
  const { visionMode } = token.sight;
  const isOurs = Object.values(MODES).some((own) => own.visionMode === visionMode);
  return isOurs && visionMode !== MODES[sight].visionMode && hasAutomaticVision(token);
}

export function maySetSight(token: SR6Token): boolean {
  return token.canUserModify(game.user, "update", { sight: {} });
}

/** Updates the vision of an actor's linked tokens and prototype. An unlinked token's actor updates only its own token. */
export async function updateTokenVision(actor: SR6Actor, sight: Sight): Promise<void> {
  if (!actor.isOwner) return;
  const tokens = actor.token ? [actor.token] : actor.getDependentTokens({ linked: true });
  const updates: Promise<unknown>[] = tokens
    // Foundry's dependent tokens include the preview of a token that is being dragged or configured. Skip it.
    .filter((token) => token.id && token.parent?.tokens.get(token.id) === token)
    .filter((token) => maySetSight(token) && isOutdated(token._source, sight))
    .map((token) => token.update({ sight: sightData(sight) }));
  if (!actor.token && isOutdated(actor._source.prototypeToken, sight))
    updates.push(actor.update({ prototypeToken: { sight: sightData(sight) } }));
  await Promise.all(updates);
}
