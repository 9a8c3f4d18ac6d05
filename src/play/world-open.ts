// Tells play from migration. Play writes nothing by itself until the world is in this release's format.

import { tryOrNotify } from "../foundry/localize";

/** The option that tells a migration's writes from play. */
export const MIGRATION_OPTION = "sr6Migration";

export function isMigration(options: unknown): boolean {
  return options instanceof Object && MIGRATION_OPTION in options;
}

const startUpWork: (() => unknown)[] = [];
let isOpen = false;

/** Registers start-up work that writes to the world. It waits for any migration, and never runs in a world of another format. */
export function onceWorldOpen(work: () => unknown): void {
  startUpWork.push(work);
}

/** Whether this client may write by itself: the world is in this release's format, and start-up is over. */
export function isWorldOpen(): boolean {
  return isOpen;
}

export function openForPlay(): void {
  isOpen = true;
  for (const work of startUpWork.splice(0)) void tryOrNotify(work);
}

type Upgrade = <Data>(data: Data) => Promise<Data>;
const upgrades: Upgrade[] = [];

/** Registers a step that brings an actor's or an item's data from an older release up to date, as it enters the world. */
export function registerUpgrade(upgrade: Upgrade): void {
  upgrades.push(upgrade);
}

export async function upgraded<Data>(stored: Data): Promise<Data> {
  let data = stored;
  for (const upgrade of upgrades) data = await upgrade(data);
  return data;
}
