// How a character's eyes are shown on their tokens.

export type Sight = "normal" | "lowLight" | "thermographic";

/** The range is how far a token sees with no light at all. Null is without limit. */
const MODES = {
  normal: { visionMode: "basic", range: 0 },
  lowLight: { visionMode: "lightAmplification", range: 0 },
  thermographic: { visionMode: "darkvision", range: null },
} as const;

export type SightData = (typeof MODES)[Sight] &
  Record<"attenuation" | "brightness" | "saturation" | "contrast", number>;

/** The fields of a token's `sight`, with the look that the token configuration would give the mode. */
export function sightData(sight: Sight): SightData {
  const { defaults } = CONFIG.Canvas.visionModes[MODES[sight].visionMode].vision;
  const { attenuation = 0, brightness = 0, saturation = 0, contrast = 0 } = defaults;
  return { ...MODES[sight], attenuation, brightness, saturation, contrast };
}

/** A mode that we never set is the GM's choice. So is any fine-tuning of the right mode. */
function isOutdated({ visionMode }: { visionMode: string }, sight: Sight): boolean {
  return visionMode !== MODES[sight].visionMode && Object.values(MODES).some((own) => own.visionMode === visionMode);
}

/** An unlinked token has an actor of its own, whose eyes may differ. It follows that one alone, and has no prototype. */
export async function showSight(actor: Actor.Implementation, sight: Sight): Promise<void> {
  if (!actor.isOwner) return;
  const tokens = actor.token ? [actor.token] : actor.getDependentTokens({ linked: true });
  const updates: Promise<unknown>[] = tokens
    // The copy of a token that is being dragged or configured is a dependent too.
    .filter((token) => token.id && token.parent?.tokens.get(token.id) === token)
    .filter((token) => token.isOwner && isOutdated(token._source.sight, sight))
    .map((token) => token.update({ sight: sightData(sight) }));
  if (!actor.token && isOutdated(actor._source.prototypeToken.sight, sight))
    updates.push(actor.update({ prototypeToken: { sight: sightData(sight) } }));
  await Promise.all(updates);
}
