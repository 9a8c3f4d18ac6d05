import { tryOrNotify } from "../../foundry/localize";

/** Foundry needs a class for a settings menu at start-up. This one only calls `open`, which loads the real window. */
export function menuThatOpens(open: () => Promise<unknown>): new () => foundry.applications.api.ApplicationV2.Any {
  return class SettingsMenu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await tryOrNotify(open);
      return this;
    }
  };
}
