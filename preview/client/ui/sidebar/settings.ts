import { h, select } from "../../applications/dom.ts";
import { attempt } from "../../applications/notifications.ts";
import { game, generation } from "../../core/index.ts";
import { openSettings } from "../settings-form.ts";
import { chooseTheme, currentTheme } from "../theme.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

const THEMES = Object.entries({ light: "Light", dark: "Dark" });

export class Settings extends AbstractSidebarTab {
  static override tabName = "settings";

  protected override _renderHTML(): Node[] {
    const theme = select({ id: "preview-theme", onchange: () => chooseTheme(theme.value) }, THEMES, currentTheme());
    const { title, version = "" } = game.system;
    return [
      h(
        "section",
        {},
        h("h2", {}, "Settings"),
        h("button", { type: "button", onclick: () => attempt(openSettings) }, "Configure Settings"),
        h("label", { for: theme.id }, "Theme"),
        theme,
      ),
      h(
        "section",
        {},
        h("h2", {}, "About this table"),
        h("p", {}, `${title} ${version}`),
        h(
          "p",
          { class: "hint" },
          `This table stands in for Foundry VTT v${generation}. It was written from Foundry's published API, holds `,
          "none of its code or art, and is not affiliated with Foundry Gaming. Its icons are Tabler Icons (MIT).",
        ),
      ),
    ];
  }
}
