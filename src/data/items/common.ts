import type { Action } from "../../rules/actions/action";
import { INTERVALS } from "../../rules/actions/options";
import { customRollAction } from "../../rules/actions/test-actions";
import { ATTRIBUTES } from "../../rules/character/attributes";
import { TRAITS, traitTest, type Test, type Trait } from "../../rules/character/test";
import { modifiersFromItem, valuesAtRating } from "../../rules/core/item-modifiers";
import { LIMITS } from "../../rules/core/limits";
import type { Modifier } from "../../rules/core/modifiers";
import type { Text } from "../../rules/core/text";
import { choice, fieldPerKey, flag, number, optionalNumber, receiptsSchema, text } from "../fields";

const { ArrayField, HTMLField, SchemaField, TypedObjectField } = foundry.data.fields;

export const CHOOSABLE = [
  ...(["", "skill", "attribute", "limb", "text"] as const),
  ...(["physical", "element", "harm", "category", "spirit", "weapon", "tradition", "focus"] as const),
  ...(["matrixAttribute", "program"] as const),
];

export function traitsSchema() {
  return { first: choice(["", ...TRAITS]), second: choice(["", ...ATTRIBUTES]) };
}

export function commonSchema() {
  return {
    /** Tells a compendium entry by something other than its name, which may be translated. */
    key: text(),
    source: new SchemaField({ book: text(), page: optionalNumber(LIMITS.count) }),
    reminder: text(),
    description: new HTMLField(),
    rating: optionalNumber(),
    minRating: number(LIMITS.rating, 1),
    maxRating: optionalNumber(),
    /** The paths of the numbers that are multiplied by the rating. */
    perRating: new ArrayField(text()),
    /** Figures that follow the rating less simply: the number, or the word, at a path for rating 1, 2 and so on. */
    ratingTable: new ArrayField(
      new SchemaField({ path: text(), values: new ArrayField(number(LIMITS.price)), words: new ArrayField(text()) }),
    ),
    /** Its switch, for the modifiers that wait for one. */
    active: flag(false),
    chooses: choice(CHOOSABLE),
    choice: text(),
    roll: new SchemaField({
      ...traitsSchema(),
      threshold: optionalNumber(),
      /** Makes it an extended test. */
      interval: choice(["", ...INTERVALS]),
      opposedBy: new SchemaField(traitsSchema()),
    }),
    modifiers: new TypedObjectField(
      new SchemaField({
        target: text("dice"),
        value: number(LIMITS.amount, 1),
        perRating: flag(false),
        on: text(),
        wireless: flag(false),
        switched: flag(false),
        needs: text(),
        group: text(),
        situation: text(),
        assumed: flag(false),
        /** For a drug: it holds during the crash. */
        crash: flag(false),
      }),
    ),
  };
}

/** For an item that Karma can improve once it is had. */
export function improvableSchema() {
  return { tallies: fieldPerKey(["marks"], receiptsSchema) };
}

export type CommonSchema = ReturnType<typeof commonSchema>;

export function testFromTraits({ first, second }: Record<"first" | "second", Trait | "">): Test | undefined {
  const traits = [first, second].filter((trait) => trait !== "");
  return traits.length > 0 ? traitTest(traits) : undefined;
}

/** What every item has, and can do for its owner. */
export abstract class ItemData<Schema extends CommonSchema = CommonSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Item.Implementation
> {
  /** The id of its action, and the tag of that action's rolls. */
  get actionId(): string {
    return `item.${this.parent.id ?? ""}`;
  }

  /** What its modifiers that go by rating are multiplied by. */
  protected get strength(): number {
    return this.#own.rating ?? 0;
  }

  /** The tag that `THIS_ITEM` stands for. */
  protected get ownTag(): string {
    return this.actionId;
  }

  /** Its own fields, which the types cannot see through the schema of a subclass. */
  get #own(): foundry.data.fields.SchemaField.InitializedData<CommonSchema> {
    return this;
  }

  /** The ratings that it comes in, if it has one. */
  get ratings(): { min: number; max: number } | undefined {
    const { rating, minRating, maxRating } = this.#own;
    return rating === null ? undefined : { min: minRating, max: maxRating ?? LIMITS.rating.max };
  }

  get hasSwitch(): boolean {
    return Object.values(this.#own.modifiers).some(({ switched }) => switched);
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    // Most items have no rating, and start-up prepares every one in the world.
    if (this.#own.perRating.length + this.#own.ratingTable.length === 0) return;
    const { getProperty, setProperty } = foundry.utils;
    for (const [path, value] of valuesAtRating(this.#own, (at) => getProperty(this._source, at)))
      setProperty(this, path, value);
  }

  /** What it lets its owner do, its main use first. */
  actions(): Action[] {
    const uses = this.uses();
    const { roll } = this.#own;
    const test = testFromTraits(roll);
    if (!test) return uses;
    const id = uses.length > 0 ? `${this.actionId}.roll` : this.actionId;
    const usual = { threshold: roll.threshold ?? undefined, opposition: testFromTraits(roll.opposedBy) };
    const own = customRollAction(id, this.parent.name, { ...test, tags: [this.ownTag] }, usual);
    return [...uses, { ...own, img: this.parent.img ?? undefined, usual: { interval: roll.interval || undefined } }];
  }

  /** The modifiers that it gives its owner. */
  contribute(): Modifier[] {
    return modifiersFromItem(this.#own, {
      id: this.parent.id ?? "",
      name: this.parent.name,
      tag: this.ownTag,
      strength: this.strength,
      whyInactive: (needsWireless, ownRoll) => this.whyInactive(needsWireless, ownRoll),
    });
  }

  /** What its type lets its owner do. */
  protected uses(): Action[] {
    return [];
  }

  protected whyInactive(_needsWireless: boolean, _ownRoll: boolean): Text | undefined {
    return undefined;
  }
}
