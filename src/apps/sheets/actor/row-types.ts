// What the partials for a roll and for a section of items receive.

import type { Sum } from "../../../rules/core/breakdown";
import type { Text } from "../../../rules/core/text";
import type { Maybe } from "../../common/templates";

/** A roll, as the `sr6.action` partial draws it. */
export interface ActionView {
  id: string;
  label: string;
  group: string;
  img?: string;
  rating: Sum | null;
  closed: boolean;
  favourite: boolean;
}

/** A button that takes an action. `label` is a language key, and `options` is JSON. */
export interface ActionButton {
  id?: string;
  label: string;
  options?: string;
  isOn?: boolean;
}

/** An actor, as the `sr6.summoned` partial lists it. */
export interface ActorRow {
  uuid?: string;
  name?: string;
  img?: string | null;
  facts?: string;
}

/** The row of an installed mod, which is the least that any item's row has. */
export interface ModRow {
  id: string | null;
  name: string;
  img: string | null;
  figures: string;
  reminder: string;
  fault: string;
  action?: ActionView;
  builtIn?: boolean;
}

export interface UnfoldedRow {
  facts: Text[];
  source: string;
  others: ActionView[];
  counted?: boolean;
  deals?: ActionButton[];
  /** The items that this one can be installed in. */
  parents?: { id: string | null; name: string }[];
}

export interface ItemRow extends ModRow {
  stowed?: boolean;
  state?: { label: Maybe<string>; pressed: boolean };
  wireless?: Maybe<{ on: boolean }>;
  switch: Maybe<{ on: boolean }>;
  chips?: ActionView[];
  mods?: ModRow[];
  unfolded: Maybe<UnfoldedRow>;
}

export interface ItemSection {
  type: string;
  browsable: boolean;
  items: ItemRow[];
}
