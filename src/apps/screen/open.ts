import { requireGM } from "../../foundry/documents";
import type { SidebarButton } from "../common/sidebar";

let redraw: (() => void) | undefined;

/** The GM screen is loaded the first time that it is opened. */
export async function openScreen(): Promise<void> {
  requireGM();
  const { screen } = await import("./screen");
  redraw = screen.redrawSoon;
  await screen.render({ force: true });
}

export function redrawScreen(): void {
  redraw?.();
}

export const SCREEN_BUTTON: SidebarButton = {
  hook: "renderActorDirectory",
  label: "SR6.Screen.title",
  icon: "fa-solid fa-users",
  onClick: openScreen,
  gmOnly: true,
};
