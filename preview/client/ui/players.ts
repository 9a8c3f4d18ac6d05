import { ApplicationV2 } from "../applications/api/application.ts";
import { replaceContent } from "../applications/api/plain-application.ts";
import type { Options } from "../applications/api/types.ts";
import { h } from "../applications/dom.ts";
import { game, type User } from "../core/index.ts";

function drawUser({ id, name, active, isSelf }: User): HTMLElement {
  const href = `?${new URLSearchParams({ user: name }).toString()}`;
  const hint = `Open the table as ${name} in a new tab${active ? " (already connected)" : ""}`;
  return h(
    "li",
    { class: active ? "player active" : "player", "data-user-id": id },
    isSelf
      ? h("strong", {}, `${name} (you)`)
      : h("a", { href, target: "_blank", "aria-label": hint, "data-tooltip-text": hint, "data-focus": id }, name),
  );
}

export class Players extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "players",
    tag: "nav",
    window: { frame: false, positioned: false },
  };

  protected override _renderHTML(): Node[] {
    return [h("ol", { class: "players-list plain" }, game.users.map(drawUser))];
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.ariaLabel = "Players";
    replaceContent(result, content);
  }
}
