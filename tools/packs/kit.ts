// What a runner has from the compendiums. Each item stays whole, as if it had been bought, learnt or fitted in play.
import * as v from "valibot";
import { idOf } from "../demo/documents.ts";
import { Failure } from "../failure.ts";
import { assertUnique, listOf, parseSource } from "../sources.ts";
import { copyItem } from "./entries.ts";
import { checkRating } from "./figures.ts";
import { altered } from "./gear.ts";
import type { AddOn, Pack, PackItem } from "./pack.ts";

/** Each is checked as it is expanded, so that a failure names it. */
export const kit = listOf(v.unknown());

const piece = v.strictObject({
  ...v.omit(altered, ["deviceRating"]).entries,
  /** A weapon is named as `<pack>.<key>`. */
  choice: v.exactOptional(v.string()),
  covers: v.exactOptional(v.string()),
  equipped: v.exactOptional(v.boolean()),
  /** Its add-ons. */
  fitted: kit,
});

/** The id of the item that its owner has from an entry, unless that has a name or a choice of its own. */
export function kitId(owner: string, reference: string, ...particulars: string[]): string {
  return idOf("Item", owner, reference, ...particulars);
}

function addOnOf({ _id, name, type, img, system }: PackItem): AddOn {
  const mount = "mountsOn" in system ? (system.mountsOn[0] ?? "") : "";
  return { mount, builtIn: false, item: { _id, name, type, img, system } };
}

function expandPiece(source: unknown, owner: string, actor: string, itemPacks: readonly Pack[]): PackItem {
  const whole = typeof source === "string" ? { from: source } : source;
  const { from, name, fitted, ...changes } = parseSource(piece, whole, `${actor}: ${JSON.stringify(source)}`);
  const where = `${actor}: ${from}`;
  const item = copyItem(from, itemPacks, actor);
  const { system } = item;
  const stray = Object.keys(changes).find((field) => !(field in system));
  if (stray) throw new Failure(`${where} has no ${stray}.`);
  Object.assign(system, changes, item.type === "focus" && { bonded: true, active: true });
  if (system.chooses === "weapon") system.choice = kitId(owner, system.choice);
  checkRating(item.type, system, where);

  const _id = kitId(owner, from, ...[name, changes.choice, changes.covers].filter((one) => one !== undefined));
  for (const addOn of expandKit(fitted, _id, where, itemPacks)) {
    if (!system.addOns) throw new Failure(`${where} holds no add-ons.`);
    system.addOns[addOn._id] = addOnOf(addOn);
  }
  return { ...item, _id, name: name ?? item.name };
}

/** `owner` is the id of the actor or the host. A focus comes bonded and active. */
export function expandKit(
  sources: readonly unknown[],
  owner: string,
  where: string,
  itemPacks: readonly Pack[],
): PackItem[] {
  const items = sources.map((source) => expandPiece(source, owner, where, itemPacks));
  assertUnique(
    `${where} item`,
    items.map(({ _id, name }) => `${name} (${_id})`),
  );
  return items;
}
