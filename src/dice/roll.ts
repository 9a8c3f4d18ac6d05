/**
 * A handful of plain d6. The rules count the hits, so that Edge can change them later and dice modules need no presets.
 * Foundry rebuilds stored rolls by this class's name: never rename it.
 */
export class SR6Roll extends Roll {
  /** `secret` dice are never typed in by hand, as the one who rolls may not see them. */
  static async pool(count: number, secret: boolean): Promise<SR6Roll> {
    const roll = new SR6Roll(`${count}d6`);
    await roll.evaluate({ allowInteractive: !secret });
    return roll;
  }

  get faces(): number[] {
    return this.dice.flatMap((die) => die.results.map(({ result }) => result));
  }
}
