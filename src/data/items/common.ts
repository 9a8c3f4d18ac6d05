import type { Stock } from "../../rules/combat/stock";
import type { Action } from "../../rules/exchange/action";
import { LIMITS } from "../../rules/limits";
import type { Modifier } from "../../rules/modifiers";
import { phrase, type Text } from "../../rules/text";
import { choice, each, flag, number, optionalNumber, receiptsSchema, text } from "../fields";

const { ArrayField, HTMLField, SchemaField, TypedObjectField } = foundry.data.fields;

export const LEGALITIES = ["legal", "licensed", "illegal"] as const;

/** As a modifier's `on`: only the rolls of the item that carries it. */
export const THIS_ITEM = "self";

export function commonSchema() {
  return {
    /** Tells a compendium entry by something other than its name, which may be translated. */
    key: text(),
    source: new SchemaField({ book: text(), page: optionalNumber(LIMITS.count) }),
    reminder: text(),
    description: new HTMLField(),
    rating: optionalNumber(),
    /** Figures that follow the rating: the value at a path for rating 1, 2 and so on. */
    ratingTable: new ArrayField(new SchemaField({ path: text(), values: new ArrayField(number(LIMITS.money)) })),
    modifiers: new TypedObjectField(
      new SchemaField({
        target: text("dice"),
        value: number(LIMITS.amount, 1),
        perRating: flag(false),
        on: text(),
        wireless: flag(false),
        group: text(),
        situation: text(),
        assumed: flag(false),
        /** For a drug: it holds during the crash. */
        crash: flag(false),
      }),
    ),
  };
}

export function physicalSchema() {
  return {
    ...commonSchema(),
    equipped: flag(true),
    wireless: flag(true),
    quantity: number(LIMITS.count, 1),
    price: number(LIMITS.price),
    availability: number(),
    legality: choice(LEGALITIES),
    tallies: each(["stock", "ammo", "marks"], receiptsSchema),
  };
}

export type CommonSchema = ReturnType<typeof commonSchema>;
export type PhysicalSchema = ReturnType<typeof physicalSchema>;

/** What every item has, and can do for its owner. */
export abstract class ItemData<Schema extends CommonSchema = CommonSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Item.Implementation
> {
  /** The id of its action, and the tag of that action's rolls. */
  get actionId(): string {
    return `item.${this.parent.id ?? ""}`;
  }

  /** Its own fields, which the types cannot see through the schema of a subclass. */
  get #own(): foundry.data.fields.SchemaField.InitializedData<CommonSchema> {
    return this;
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    const { rating, ratingTable } = this.#own;
    for (const { path, values } of ratingTable) {
      const value = values[Math.clamp(rating ?? 1, 1, values.length) - 1];
      if (value !== undefined && this.schema.getField(path)) foundry.utils.setProperty(this, path, value);
    }
  }

  /** What it lets its owner do, its main use first. */
  actions(): Action[] {
    return [];
  }

  /** The modifiers that it gives its owner. */
  contribute(): Modifier[] {
    const { modifiers, rating } = this.#own;
    return Object.entries(modifiers).map(([id, { perRating, wireless, crash, on, ...modifier }]) => {
      const value = modifier.value * (perRating ? (rating ?? 0) : 1);
      return {
        ...modifier,
        id: `${this.parent.id ?? ""}-${id}`,
        label: this.parent.name,
        value,
        on: on === THIS_ITEM ? this.actionId : on,
        inactive: this.whyInactive(wireless, on === THIS_ITEM),
      };
    });
  }

  protected whyInactive(_needsWireless: boolean, _ownRoll: boolean): Text | undefined {
    return undefined;
  }
}

/** A thing that is bought and carried. */
export abstract class PhysicalData<Schema extends PhysicalSchema = PhysicalSchema> extends ItemData<Schema> {
  declare equipped: boolean;
  declare wireless: boolean;
  declare quantity: number;

  get stock(): Stock {
    const { id, uuid, name, img } = this.parent;
    return { id: id ?? "", uuid, name, img: img ?? undefined, quantity: this.quantity };
  }

  /** Whatever is being used is in hand, so what it does for its own roll needs no equipping. */
  protected override whyInactive(needsWireless: boolean, ownRoll: boolean): Text | undefined {
    if (!this.equipped && !ownRoll) return phrase("SR6.Part.unequipped");
    return needsWireless && !this.wireless ? phrase("SR6.Part.wirelessOff") : undefined;
  }
}

export function isPhysical(system: unknown): system is PhysicalData {
  return system instanceof PhysicalData;
}
