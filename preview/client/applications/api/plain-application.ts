import { redraw } from "../dom.ts";
import { ApplicationV2, instances } from "./application.ts";
import type { Options } from "./types.ts";

/** The `_replaceHTML` of the table's own applications, whose `_renderHTML` returns a list of elements. */
export function replaceContent(result: unknown, content: HTMLElement): void {
  redraw(content, result as Node[]);
}

/** Opens one of the table's own windows, or raises it if one with this id is open. */
export function openWindow(options: Options, draw: (app: ApplicationV2) => Node[]): Promise<ApplicationV2> {
  class TableWindow extends ApplicationV2 {
    protected override _renderHTML(): Node[] {
      return draw(this);
    }

    protected override _replaceHTML(result: unknown, content: HTMLElement): void {
      replaceContent(result, content);
    }
  }
  return (instances.get(options.id ?? "") ?? new TableWindow(options)).render({ force: true });
}
