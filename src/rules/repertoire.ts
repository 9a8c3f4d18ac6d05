// Start-up has only the listings of magic, the Matrix, vehicles and advancement. Their actions load with the engine.

import * as advancement from "./advancement/listings";
import type { Program } from "./character/persona";
import type { Test } from "./character/test";
import type { Action, Listing } from "./exchange/action";
import type { Focus, Preparation } from "./magic/arcana";
import * as magic from "./magic/listings";
import type { Ritual } from "./magic/ritual";
import type { Spell } from "./magic/spell";
import type { Form } from "./matrix/form";
import * as matrix from "./matrix/listings";
import * as rigging from "./rigging/listings";

/** What can be done in those four, as listings or as whole actions. */
export interface Repertoire<Entry extends Listing> {
  /** Those that need no item. */
  common: readonly Entry[];
  casting(spell: Spell): Entry;
  preparing(spell: Spell, learned: boolean): Entry;
  triggering(preparation: Preparation, spell: Spell, adjusted: { amp: number; widen: number }): Entry;
  performing(ritual: Ritual): Entry;
  usingFocus(focus: Focus): Entry;
  adeptBoost(power: Spell, boost: magic.Boost, cost: Action["cost"]): Entry;
  critterPower(power: Spell, test: Test | null, cost: Action["cost"]): Entry;
  loading(program: Program, state: { active: boolean; crashed: boolean }): Entry;
  threading(form: Form): Entry;
}

export const LISTINGS: Repertoire<Listing> = {
  common: [
    ...Object.values(magic.LISTED),
    ...matrix.MATRIX_LISTINGS,
    ...Object.values(rigging.LISTED),
    ...Object.values(advancement.LISTED),
  ],
  casting: magic.castingListing,
  preparing: magic.preparingListing,
  triggering: magic.triggeringListing,
  performing: magic.performingListing,
  usingFocus: magic.focusListing,
  adeptBoost: magic.boostListing,
  critterPower: magic.powerListing,
  loading: matrix.loadingListing,
  threading: matrix.threadingListing,
};
