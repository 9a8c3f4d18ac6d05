import type { Action } from "../../rules/actions/action";
import { customRollAction } from "../../rules/actions/test-actions";
import type { Condition } from "../../rules/character/condition";
import type { Hardware, Program } from "../../rules/character/persona";
import { traitTest, type Test, type Trait } from "../../rules/character/test";
import { modifiersFromItem, valuesAtRating } from "../../rules/core/item-modifiers";
import { LIMITS } from "../../rules/core/limits";
import type { Modifier } from "../../rules/core/modifiers";
import type { Text } from "../../rules/core/text";
import { COMMON_FIELDS } from "../../rules/items/common-fields";
import type { ValuesOf } from "../../rules/items/fields";
import { itemFieldsOf, itemTypes, type ItemType, type ItemValues } from "../../rules/items/item-types";
import { storing, type EmptySchema, type ModelClass } from "../schema";

/** The fields of a listed modifier that go with it when a spell or a drug puts it on someone. */
export const CONFERRED_KEYS = ["target", "value", "on", "group", "situation", "assumed"] as const;

export function testFromTraits({ first, second }: Record<"first" | "second", Trait | "">): Test | undefined {
  const traits = [first, second].filter((trait) => trait !== "");
  return traits.length > 0 ? traitTest(traits) : undefined;
}

type Model = foundry.abstract.TypeDataModel<EmptySchema, SR6Item>;

/** The base model of every item type: the common fields, and the actions and modifiers that an item gives its owner. */
export class ItemData extends storing<Model, ValuesOf<typeof COMMON_FIELDS>>(() => COMMON_FIELDS) {
  /** The id of the item's action, which is also the tag on that action's rolls. */
  get actionId(): string {
    return `item.${this.parent.id ?? ""}`;
  }

  /** The item, as the rules name and show it. */
  get identity(): { id: string; name: string; img?: string } {
    const { id, name, img } = this.parent;
    return { id: id ?? "", name, img: img ?? undefined };
  }

  /** The tag that `THIS_ITEM` stands for. */
  protected get ownTag(): string {
    return this.actionId;
  }

  /** The range of ratings that the item comes in, or undefined if it has no rating. */
  get ratings(): { min: number; max: number } | undefined {
    const { rating, minRating, maxRating } = this;
    return rating === null ? undefined : { min: minRating, max: maxRating ?? LIMITS.rating.max };
  }

  /** True for an add-on that is installed in another item. */
  get isFitted(): boolean {
    return false;
  }

  get hasSwitch(): boolean {
    return Object.values(this.modifiers).some(({ switched }) => switched);
  }

  /** The item as hardware that can carry its owner's persona. */
  get hardware(): Hardware | undefined {
    return undefined;
  }

  /** The item as a program that is running. */
  get loaded(): Program | undefined {
    return undefined;
  }

  /** A status that the item's state imposes on its owner. */
  get ownerStatus(): Condition | undefined {
    return undefined;
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    // Most items have no rating, and start-up prepares every one in the world.
    if (this.perRating.length + this.ratingTable.length === 0) return;
    const { getProperty, setProperty } = foundry.utils;
    for (const [path, value] of valuesAtRating(this, (at) => getProperty(this._source, at)))
      setProperty(this, path, value);
  }

  /** The actions that the item gives its owner, with the main one first. */
  actions(): Action[] {
    const uses = this.uses();
    const { roll } = this;
    const test = testFromTraits(roll);
    if (!test) return uses;
    const id = uses.length > 0 ? `${this.actionId}.roll` : this.actionId;
    const usual = { threshold: roll.threshold ?? undefined, opposition: testFromTraits(roll.opposedBy) };
    const own = customRollAction(id, this.parent.name, { ...test, tags: [this.ownTag] }, usual);
    return [...uses, { ...own, img: this.parent.img ?? undefined, usual: { interval: roll.interval || undefined } }];
  }

  /** The modifiers that the item gives its owner, as its type decides. */
  contribute(): Modifier[] {
    const type = itemTypes.get(this.parent.type);
    const listed = type?.appliesToOwner?.(this) === false ? [] : this.listedModifiers();
    if (!type?.modifiers) return listed;
    const { actionId: id, parent, isFitted: isAddOn, ownerTalent: talent } = this;
    return type.modifiers(listed, this, { id, name: parent.name, inactive: this.whyInactive(), isAddOn, talent });
  }

  /** Reads a value from the owner's `system`. Only stored values are reliable while the owner is being prepared. */
  protected ownerValueAt(path: string): unknown {
    const { actor } = this.parent;
    return actor && foundry.utils.getProperty(actor.system, path);
  }

  protected get ownerTalent(): string {
    return String(this.ownerValueAt("talent"));
  }

  /** The modifiers that the item lists, whoever they apply to. */
  protected listedModifiers(): Modifier[] {
    const magic = itemTypes.get(this.parent.type)?.isRatedByMagic && this.ownerValueAt("attributes.magic.base");
    return modifiersFromItem(this, {
      ...this.identity,
      tag: this.ownTag,
      strength: this.rating ?? Number(magic ?? 0),
      whyInactive: (needsWireless, ownRoll) => this.whyInactive(needsWireless, ownRoll),
    });
  }

  /** The actions specific to an item type. Subclasses override this. */
  protected uses(): Action[] {
    return [];
  }

  protected whyInactive(_needsWireless?: boolean, _ownRoll?: boolean): Text | undefined {
    return undefined;
  }
}

/** The models of an actor's items, in the order of the sheet. */
export function itemDataOf({ items }: SR6Actor): ItemData[] {
  const systems: unknown[] = items.contents.sort((a, b) => a.sort - b.sort).map(({ system }) => system);
  return systems.filter((system) => system instanceof ItemData);
}

/** The class that the model of an item type extends. */
export function itemModel<Type extends ItemType>(type: Type): ModelClass<ItemData, ItemValues<Type>> {
  return storing(() => itemFieldsOf(type), ItemData);
}
