import type * as v from "valibot";
import type { ItemData } from "../../../data/items/common";
import { applyVisibility, chosenVisibility } from "../../../foundry/compat";
import { speakerFor } from "../../../play/cards/post";
import { appearanceOf, nameForOthers } from "../../../play/secrets/knowledge";
import type { PostedItem } from "../../card/item-card";
import { itemDetails, itemSummary } from "./item-summary";
import { describeItem } from "./registry";

export async function postItem(system: ItemData): Promise<void> {
  const { name, img, actor } = system.parent;
  const contents = describeItem(system.parent).contents?.(system) ?? [];
  const facts = [...itemSummary(system, false), ...itemDetails(system), ...contents];
  const item = { name, img: img ?? "", facts, reminder: system.reminder, source: { ...system.source } };
  // Only strip the description's secrets here. The chat log enriches the rest for each reader.
  const options = { secrets: false, documents: false, custom: false, links: false, rolls: false, embeds: false };
  const data: ChatMessage.CreateData = {
    type: "item",
    speaker: speakerFor(actor, actor ? nameForOthers(actor, appearanceOf(actor).name) : ""),
    content: await foundry.applications.ux.TextEditor.implementation.enrichHTML(system.description, options),
    system: { item: item satisfies v.InferOutput<typeof PostedItem> },
  };
  const visibility = chosenVisibility();
  applyVisibility(data, visibility === "blind" ? "gm" : visibility);
  await ChatMessage.implementation.create(data);
}
