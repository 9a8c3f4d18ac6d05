import { memoize } from "es-toolkit";
import { actorSource, itemSource, sourceOf } from "../../foundry/casts";
import type { DataModelDefaults } from "../../import/merge/values";
import type { DocumentSource } from "../../rules/util/document-source";
import { isOneOf } from "../../rules/util/lists";

/** Cached, as the preview merges the same file again after each choice. */
const completed = new WeakMap<DocumentSource, DocumentSource>();

export const FOUNDRY_DATA_MODELS: DataModelDefaults = {
  complete(item) {
    // An add-on may be of a type whose module is off.
    if (!isOneOf(Item.TYPES, item.type)) return item;
    const whole = completed.get(item) ?? sourceOf(Item.implementation.fromSource(itemSource(item)));
    completed.set(item, whole);
    return whole;
  },
  blank: memoize((type: string) => {
    const source = { name: type, type };
    if (isOneOf(Actor.TYPES, type)) return sourceOf(new Actor.implementation(actorSource(source))).system;
    return isOneOf(Item.TYPES, type) ? sourceOf(new Item.implementation(itemSource(source))).system : {};
  }),
};
