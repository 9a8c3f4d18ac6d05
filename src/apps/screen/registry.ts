// What subsystems add to the GM screen.

import type { ActorData } from "../../data/actors/character";
import { Options } from "../../rules/actions/roll-options";

/** Takes a table action for the runners who are ticked on the screen. */
export type PartyAction = (id: string, showsDialog: boolean, options?: Options) => Promise<void>;

export interface ScreenPanel<View = unknown> {
  /** The panel's template, by its path under `templates/`. */
  template: string;
  context(party: ActorData[]): View;
  /** The table actions that the panel has controls for. Every other table action gets a plain button. */
  actions?: string[];
  /** A column of the party's table. */
  column?: { label: string; cell(system: ActorData): { value: number; hint: string } };
  /** Handlers, by their buttons' `data-action` and by their controls' names. */
  clicks?: Partial<Record<string, (act: PartyAction) => unknown>>;
  changes?: Partial<Record<string, (value: string) => unknown>>;
}

const loaders: (() => Promise<ScreenPanel>)[] = [];

/** `load` is called when the screen is first opened. */
export function registerScreenPanel(load: () => Promise<ScreenPanel>): void {
  loaders.push(load);
}

export function loadScreenPanels(): Promise<ScreenPanel[]> {
  return Promise.all(loaders.map((load) => load()));
}
