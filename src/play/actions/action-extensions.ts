// What subsystems add to finding, planning and posting actions.

import type { ActorData } from "../../data/actors/character";
import type { Action, ActionContext } from "../../rules/actions/action";
import type { Options } from "../../rules/actions/roll-options";
import type { Text } from "../../rules/core/text";
import type { Declaration } from "../../rules/exchange/declaration";
import type { RollSetup } from "./roll-form";

/** A subsystem's part of the context. `masked` hides the name of the one who acts. */
type ContextPart = Partial<ActionContext> & { masked?: boolean };

/** An action that is built from a document which its options name, as a purchase is from the goods. */
export interface LoadedAction {
  /** The actor who owns that document, and so acts even if they have unlinked tokens. */
  owner: SR6Actor | null;
  /** Builds the action from the current data. Throws a Refusal if this actor cannot take it. */
  actionFor(actor: SR6Actor | null): Action;
}

interface ActionExtension {
  /** The actions that are built from an actor's own data. An item's come from its model. */
  actionsOf?(system: ActorData): Action[];
  /** Undefined for an id that is not this subsystem's. */
  load?(id: string, options: Options): Promise<LoadedAction | undefined>;
  contextPart?(actor: SR6Actor, action: Action, setup: RollSetup): ContextPart | undefined;
  /** The actors that the dialog offers as targets, in place of everyone whom the user knows of. */
  candidates?(actor: SR6Actor, action: Action): SR6Actor[] | undefined;
  /** Whether the card goes only to the GM and those involved. */
  isDiscreet?(action: Action, declaration: Declaration): boolean;
  /** The UUID of the actor who is handed one of the acting actor's items. */
  giftRecipient?(declaration: Declaration): string | undefined;
  /** Why a request that waits for the GM can no longer be granted. */
  whyLapsed?(declaration: Declaration): Text | undefined;
}

export const actionExtensions: ActionExtension[] = [];

export function registerActionExtension(extension: ActionExtension): void {
  actionExtensions.push(extension);
}
