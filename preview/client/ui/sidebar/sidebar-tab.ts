import { ApplicationV2 } from "../../applications/api/application.ts";
import { replaceContent } from "../../applications/api/plain-application.ts";
import type { Configuration, Options, RenderOptions } from "../../applications/api/types.ts";
import { h } from "../../applications/dom.ts";

/** Where a directory has its buttons, and where systems add theirs. */
export function headerActions(...buttons: Node[]): HTMLElement {
  return h("div", { class: "header-actions action-buttons flexrow" }, buttons);
}

export class AbstractSidebarTab extends ApplicationV2 {
  static tabName = "";

  static override DEFAULT_OPTIONS: Options = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }

  get active(): boolean {
    return this.rendered && this.classList.contains("active");
  }

  /** Shows this tab in the sidebar. */
  activate(): void {
    document.querySelector<HTMLElement>(`#sidebar-tabs [data-tab="${this.tabName}"]`)?.click();
  }

  _onActivate(): void {}

  protected override _initializeApplicationOptions(options: Options): Configuration {
    return { ...super._initializeApplicationOptions(options), id: this.tabName };
  }

  protected override async _renderFrame(options: RenderOptions): Promise<HTMLElement> {
    const frame = await super._renderFrame(options);
    Object.assign(frame.dataset, { group: "primary", tab: this.tabName });
    return frame;
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement): void {
    replaceContent(result, content);
  }
}
