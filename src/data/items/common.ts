import type { Action } from "../../rules/actions/action";
import { customRollAction } from "../../rules/actions/test-actions";
import { ATTRIBUTES } from "../../rules/character/attributes";
import { TRAITS, traitTest, type Test, type Trait } from "../../rules/character/test";
import { INTERVALS } from "../../rules/core/clock";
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
    /** Identifies a compendium entry. The name cannot, as it may be translated. */
    key: text(),
    source: new SchemaField({ book: text(), page: optionalNumber(LIMITS.count) }),
    reminder: text(),
    description: new HTMLField(),
    rating: optionalNumber(),
    minRating: number(LIMITS.rating, 1),
    maxRating: optionalNumber(),
    /** The paths of the numbers that are multiplied by the rating. */
    perRating: new ArrayField(text()),
    /**
     * Values that are not a simple multiple of the rating. Each row lists the number or word at `path` for rating 1, 2 and
     * so on.
     */
    ratingTable: new ArrayField(
      new SchemaField({ path: text(), values: new ArrayField(number(LIMITS.price)), words: new ArrayField(text()) }),
    ),
    /** The item's on/off switch, which controls its `switched` modifiers. */
    active: flag(false),
    chooses: choice(CHOOSABLE),
    choice: text(),
    roll: new SchemaField({
      ...traitsSchema(),
      threshold: optionalNumber(),
      /** An interval makes the roll an extended test. */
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
        /** For a drug: the modifier applies during the crash. */
        crash: flag(false),
      }),
    ),
  };
}

/** The tally for an item that its owner can improve with Karma. */
export function improvableSchema() {
  return { tallies: fieldPerKey(["marks"], receiptsSchema) };
}

export type CommonSchema = ReturnType<typeof commonSchema>;

export function testFromTraits({ first, second }: Record<"first" | "second", Trait | "">): Test | undefined {
  const traits = [first, second].filter((trait) => trait !== "");
  return traits.length > 0 ? traitTest(traits) : undefined;
}

/** The base model of every item type: the common fields, and the actions and modifiers that an item gives its owner. */
export abstract class ItemData<Schema extends CommonSchema = CommonSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Item.Implementation
> {
  /** The id of the item's action, which is also the tag on that action's rolls. */
  get actionId(): string {
    return `item.${this.parent.id ?? ""}`;
  }

  /** The multiplier for the item's `perRating` modifiers. */
  protected get strength(): number {
    return this.#own.rating ?? 0;
  }

  /** The tag that `THIS_ITEM` stands for. */
  protected get ownTag(): string {
    return this.actionId;
  }

  /** `this`, typed with the common fields, which TypeScript cannot see through a subclass's generic schema. */
  get #own(): foundry.data.fields.SchemaField.InitializedData<CommonSchema> {
    return this;
  }

  /** The range of ratings that the item comes in, or undefined if it has no rating. */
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

  /** The actions that the item gives its owner, with the main one first. */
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

  /** The modifiers that the item gives its owner. */
  contribute(): Modifier[] {
    return modifiersFromItem(this.#own, {
      id: this.parent.id ?? "",
      name: this.parent.name,
      tag: this.ownTag,
      strength: this.strength,
      whyInactive: (needsWireless, ownRoll) => this.whyInactive(needsWireless, ownRoll),
    });
  }

  /** The actions specific to an item type. Subclasses override this. */
  protected uses(): Action[] {
    return [];
  }

  protected whyInactive(_needsWireless: boolean, _ownRoll: boolean): Text | undefined {
    return undefined;
  }
}
