import type { FixedInstanceType } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import * as v from "valibot";
import { storedAs } from "../foundry/casts";

/** Die results with no extra properties, such as a module might add. */
const PlainResults = v.array(v.strictObject({ result: v.number(), active: v.literal(true) }));

const Shortened = v.object({ terms: v.tuple([v.looseObject({})]), faces: v.array(v.number()) });

/**
 * A pool of plain d6. The rules count the hits, so that Edge can change them later and dice modules need no presets. Foundry
 * rebuilds stored rolls by this class's name: never rename it.
 */
export class SR6Roll extends Roll {
  /** `secret` dice are never entered by hand, as the user who rolls them is not allowed to see them. */
  static async pool(count: number, secret: boolean): Promise<SR6Roll> {
    const roll = new SR6Roll(`${count}d6`);
    await roll.evaluate({ allowInteractive: !secret });
    return roll;
  }

  static override fromData<Class extends Roll.Internal.AnyConstructor>(
    this: Class,
    data: Roll.Data,
  ): FixedInstanceType<Class> {
    if (!v.is(Shortened, data)) return super.fromData<Class>(data);
    const { terms, faces, ...rest } = data;
    const results = faces.map((result) => ({ result, active: true }));
    return super.fromData<Class>(storedAs<Roll.Data>({ ...rest, terms: [{ ...terms[0], results }] }));
  }

  /** Stores only the faces. Foundry's own format has an object for each die, which would come to a sixth of the chat log. */
  override toJSON(): ReturnType<Roll["toJSON"]> {
    const data = super.toJSON();
    const [die] = this.dice;
    if (this.terms.length > 1 || !die || die !== this.terms[0] || !v.is(PlainResults, die.results)) return data;
    return storedAs({ ...data, terms: [{ ...die.toJSON(), results: [] }], faces: this.faces });
  }

  get faces(): number[] {
    return this.dice.flatMap((die) => die.results.map(({ result }) => result));
  }
}
