/** The default value of each optional rule. Each is a world setting. */
export const DEFAULT_OPTIONAL_RULES = {
  /** The most Edge that anyone gains in a round, or on a test outside combat. */
  edgeGained: 2,
  edgeHeld: 7,
  diceCap: false,
  armorSoftens: false,
  strengthDamage: false,
  strengthRecoil: false,
  gruntWoundStep: 2,
  secondSpecialization: false,
  droneInitiativeDice: 3,
  rigLowersThreshold: true,
  essenceRoundsUp: true,
};
export type OptionalRules = typeof DEFAULT_OPTIONAL_RULES;

export const DICE_CAP = 20;

/** The bonus for high Strength under the optional rules `strengthDamage` and `strengthRecoil`. */
export function strengthBonus(strength: number): number {
  return Number(strength >= 7) + Number(strength >= 10);
}
