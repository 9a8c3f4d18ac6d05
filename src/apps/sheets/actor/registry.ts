// What subsystems add to actors' sheets: whole sheets by actor type, panels and tabs, and controls.

import type { ActorData } from "../../../data/actors/character";
import type { ActorModels } from "../../../data/actors/models";
import type { ActorSheetBase } from "../../../foundry/casts";
import type { KindColumns } from "../../browser/columns";
import type { Field } from "../../common/fields";
import type { Maybe } from "../../common/templates";
import type { ClickHandlers, Sheet } from "../common";
import type { CharacterView } from "./character-view";
import type { AttributeView } from "./header-view";
import type { VitalsView } from "./vitals";

/** An open actor's sheet, as panels and controls see it. */
export interface OpenActorSheet extends Sheet<SR6Actor> {
  isEditing: boolean;
  readonly unfolded: Set<string>;
  /** Whether a panel is in view. */
  shows(panel: string): boolean;
  /** Redraws a panel if it is in view. */
  redrawPanel(panel: string): void;
  render(): unknown;
}

/** The parts of a sheet's context that an actor type can replace. */
export interface ActorTypeView extends VitalsView {
  identity: Field[];
  attributes: AttributeView[];
  /** The fields that only this type of actor has. They are shown in edit mode. */
  ownFields: Maybe<Field[]>;
}

export interface ActorDescription<Data extends ActorData = ActorData> {
  /** The default is a runner's. Foundry stores a user's choice of sheet by the name of this class: never rename it. */
  sheet?: typeof ActorSheetBase;
  /** Whether the actor holds an item whose description does not name this type in `alsoOn`. By default it holds anything. */
  holds?(item: SR6Item): boolean;
  /** The built-in statuses that the actor can have. The default is all. Those from the GM or a module are always allowed. */
  statuses?: string[];
  /** Loads what the type's sheet needs, and returns where it differs from a runner's. */
  context?(system: Data, view: CharacterView): Promise<Partial<ActorTypeView>>;
  /** For a type that has a price, and so its own tab in the compendium browser. */
  columns?(): Promise<KindColumns>;
  /** For an actor that cannot shop: the UUID of whoever buys things for it. */
  buyer?(system: Data): string;
}

export interface ActorPanel {
  /** Templates find the panel's context under this key. */
  id: string;
  /** Gives the panel a tab on a runner's sheet. The core's tabs have the orders 0, 60 and 100. Its label is `SR6.Tab.<id>`. */
  tab?: { order: number; template: string };
  /** Whether this actor has the panel. The default is true. */
  isShown?(system: ActorData, isEditing: boolean): boolean;
  /** True if the context is slow to build, and so is built only while the panel is in view. */
  onlyInView?: boolean;
  /** The panel's context, or a promise of it. The default is `{ sections }`, for the item types that name this tab. */
  context?(view: CharacterView, sheet: OpenActorSheet): unknown;
}

export interface HeaderButton {
  action: string;
  icon: string;
  label: string;
}

export interface ActorControls {
  clicks?: ClickHandlers<OpenActorSheet>;
  headerButton?(sheet: OpenActorSheet): Maybe<HeaderButton>;
  /** Handles a select that has no stored field. Returns undefined for any other select. */
  onSelect?(actor: SR6Actor, select: HTMLSelectElement): Promise<unknown> | undefined;
  /** Returns whether the drop has been dealt with. If nothing deals with it, Foundry sorts or copies the item. */
  onDropItem?(actor: SR6Actor, item: SR6Item, event: DragEvent): Promise<boolean>;
  onDropActor?(sheet: OpenActorSheet, dropped: SR6Actor): Promise<void>;
  /** The targets and options for a roll whose button names no target. */
  aim?(sheet: OpenActorSheet, roll: string): Maybe<{ targets?: string[]; options: Record<string, unknown> }>;
}

const actorDescriptions = new Map<string, ActorDescription>();
export const actorPanels: ActorPanel[] = [];
export const actorControls: ActorControls[] = [];

export function registerActorSheet<Type extends keyof ActorModels>(
  type: Type,
  description: ActorDescription<ActorModels[Type]>,
): void {
  actorDescriptions.set(type, description);
}

export function registerActorPanel(panel: ActorPanel): void {
  actorPanels.push(panel);
}

export function registerActorControls(controls: ActorControls): void {
  actorControls.push(controls);
}

export function describeActor({ type }: { type: string }): ActorDescription {
  return actorDescriptions.get(type) ?? {};
}

/** Whether an actor is a player character of the world, and no token's or compendium's copy of one. */
export function isRunner({ type, isToken, pack }: SR6Actor): boolean {
  return type === "character" && !isToken && !pack;
}
