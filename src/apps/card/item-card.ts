// The chat card of a posted item. Its stats are stored as phrases, and its description as the message's content.

import * as v from "valibot";
import { tryOrNotify } from "../../foundry/localize";
import { Text } from "../../rules/core/text";
import { openPage, sourceLabel } from "../books/books";
import { afterDrawing } from "../common/dom";
import { renderBundledTemplate } from "../common/templates";

export const PostedItem = v.object({
  name: v.string(),
  img: v.string(),
  facts: v.array(Text),
  reminder: v.string(),
  source: v.object({ book: v.string(), page: v.nullable(v.number()) }),
});

type PostedItem = v.InferOutput<typeof PostedItem>;

declare module "../common/templates" {
  interface TemplateContexts {
    "item/card": Omit<PostedItem, "source"> & { source: string };
  }
}

export function postedItemOf({ type, system }: SR6Message): PostedItem | undefined {
  return type === "item" && "item" in system && v.is(PostedItem, system.item) ? system.item : undefined;
}

export function drawItemCard(message: SR6Message, content: HTMLElement): void {
  const item = postedItemOf(message);
  if (!item) return;
  const description = [...content.childNodes];
  content.innerHTML = renderBundledTemplate("item/card", { ...item, source: sourceLabel(item.source) });
  content.querySelector(".sr6-prose")?.append(...description);
  content.querySelector("[data-page]")?.addEventListener("click", () => void tryOrNotify(() => openPage(item.source)));
  afterDrawing(content);
}
