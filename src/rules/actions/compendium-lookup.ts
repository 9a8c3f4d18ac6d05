// The compendium entries that can be summoned, made or learned, in the form that the rules use.

/** A compendium actor that spirits, sprites or IC are copied from. */
export interface ActorTemplate {
  id: string;
  uuid: string;
  name: string;
}

export interface ItemTemplate {
  uuid: string;
  id: string;
  name: string;
  /** Returns the data for a new copy of this item, with these changes to its `system`. */
  cargo(changes: object): unknown;
}

/** The lists that actions choose from. Each subsystem declares its own. */
export interface CompendiumLists {
  qualities: (ItemTemplate & {
    isNegative: boolean;
    chooses: string;
    ratings?: { min: number; max: number };
    karmaAt(rating: number | null): number;
  })[];
}

/** A list is there once it is loaded, which an action asks for with `needsCompendium`. */
export type CompendiumLookup = Partial<CompendiumLists>;
