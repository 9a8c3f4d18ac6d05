import * as v from "valibot";
import { Condition } from "../character/condition";
import { MatrixAccess } from "../character/matrix-access";
import { TRACKS, type Track } from "../character/monitors";
import { DOMAINS, RESERVES } from "../character/reserves";
import { conditionLabel } from "../character/statuses";
import { phrase, Text } from "../core/text";
import { isOneOf } from "../util/lists";

const amount = v.pipe(v.number(), v.integer());
const optionalString = v.optional(v.string());
const flag = v.optional(v.boolean());

/** The plain counts. Each is stored under its name, and is a tally of its own. */
const PLAIN_COUNTS = [
  ...(["nuyen", "karma", "heat", "reputation", "loyalty", "services", "initiation"] as const),
  ...(["submersion", "overwatch", "matrixEdge", "matrixDamage"] as const),
];

/** The counts of Reserves. Points move between them, so they share one tally. Foundry would split a key at a dot, hence "-". */
export const RESERVE_COUNTS = [
  ...RESERVES.map((id) => `reserves-${id}` as const),
  ...DOMAINS.map((id) => `protection-${id}` as const),
  ...(["stress", "essenceSpent", "essenceLoss"] as const),
];

export const COUNTS = [...PLAIN_COUNTS, ...RESERVE_COUNTS];
export type Count = (typeof COUNTS)[number];

/** The paths under `system` that a card may set. Anyone can write a message, so a card can set no other. */
const settablePaths: RegExp[] = [];

/** The path from an item to the data of an add-on that is installed in it, however deep. */
const INTO_ADD_ONS = /^(addOns\.\w{16}\.item\.system\.)*/;

const isSettable = (path: string): boolean => settablePaths.some((one) => one.test(path.replace(INTO_ADD_ONS, "")));
const SettablePath = v.pipe(v.string(), v.check(isSettable));

const StoredValue = v.union([v.string(), v.number(), v.boolean(), v.array(v.string())]);
export type StoredValue = v.InferOutput<typeof StoredValue>;

/** A change to one actor, item or map. */
export const Change = v.variant("type", [
  v.object({ type: v.literal("damage"), track: v.picklist(TRACKS), amount, drain: flag, magical: flag }),
  v.object({ type: v.literal("heal"), track: v.picklist(TRACKS), amount }),
  /** Leaves overflow one box short of death. */
  v.object({ type: v.literal("cheatDeath") }),
  /** Changes Edge points. A `reset` brings them to a given number, so its amount depends on the previous value. */
  v.object({ type: v.literal("edge"), amount, reset: flag }),
  /** A number that a user typed or a macro wrote, stored as the difference from the previous value. */
  v.object({ type: v.literal("typed"), counter: v.string(), amount: v.number(), reset: flag }),
  v.object({ type: v.literal("burnEdge") }),
  v.object({ type: v.literal("ammo"), amount }),
  v.object({ type: v.literal("stock"), amount }),
  /** Changes a count. `note` is the line in the ledger, or the name of the reserve. */
  v.object({ type: v.literal("count"), count: v.picklist(COUNTS), amount, note: Text }),
  /** Adds an item to an actor, or installs it in another item. */
  v.object({ type: v.literal("gain"), name: v.string(), mount: optionalString }),
  v.object({ type: v.literal("lose"), id: v.string(), quantity: v.optional(v.number()) }),
  /** Changes the rounds in a gun that is installed in another item, and so has no tally of its own. */
  v.object({ type: v.literal("add"), path: SettablePath, amount }),
  /** What is used up in a round of a fight. `anytime` actions can be taken before one's turn. */
  v.object({
    type: v.literal("round"),
    round: v.string(),
    action: optionalString,
    major: v.optional(amount),
    minor: v.optional(amount),
    anytime: flag,
    edge: v.optional(amount),
    initiative: v.optional(amount),
  }),
  v.object({ type: v.literal("status"), ...Condition.entries }),
  /** Ends a status. With `link`, all that the casting caused; with `sustainer`, only the one which that actor holds. */
  v.object({ type: v.literal("end"), status: v.string(), link: optionalString, sustainer: optionalString }),
  /** Creates a copy of the actor `model`, with `data` merged in, to serve the actor that the consequence applies to. */
  v.object({
    type: v.literal("summon"),
    model: v.string(),
    data: v.record(v.string(), v.union([v.number(), v.record(v.string(), v.number())])),
    /** The ids of the model's optional items that the new actor gets. `lent` is the id of one from its master. */
    options: v.array(v.string()),
    lent: optionalString,
    status: optionalString,
  }),
  /** Sets one of the few stored values that are not counted up and down. */
  v.object({
    type: v.literal("set"),
    path: SettablePath,
    /** For an improvement: the old value, from which its price was calculated. */
    from: v.optional(StoredValue),
    value: StoredValue,
  }),
  /** Changes a hacker's Matrix access to the network with this UUID. */
  v.object({ type: v.literal("link"), network: v.string(), link: v.partial(MatrixAccess) }),
  /** A circle on a map, in metres. */
  v.object({
    type: v.literal("area"),
    x: v.number(),
    y: v.number(),
    radius: v.number(),
    name: v.string(),
    /** The id of the scene level that the area is on. */
    level: optionalString,
    cloud: v.optional(v.unknown()),
    /** The area lasts for `seconds`, or for as long as the actor with the UUID `sustainer` sustains it. */
    seconds: v.optional(v.number()),
    sustainer: optionalString,
  }),
]);
export type Change = v.InferOutput<typeof Change>;

/** A change that an exchange calls for. */
export const Consequence = v.object({
  /** Unique among the exchange's consequences, and stable when the exchange is worked out again. */
  key: v.string(),
  /** The document to change. Null if there is none, as for a bare opposing pool. */
  uuid: v.nullable(v.string()),
  change: Change,
  /** The data of a gained item. It is kept outside `change`, because a receipt stores the change. */
  cargo: v.optional(v.unknown()),
  /** What the card shows. Bookkeeping consequences have no label, and are not shown. */
  label: v.optional(Text),
  /** Only the GM sees the label, or is told whom the consequence is waiting for. */
  secret: flag,
});
export type Consequence = v.InferOutput<typeof Consequence>;

/** What something costs, and why it cannot be paid. */
export interface Payment {
  costs: Consequence[];
  refusals: Text[];
}

/** Whoever or whatever a consequence applies to. */
export interface Named {
  uuid: string | null;
  name: Text;
}

export function healBoxes(key: string, { uuid, name }: Named, track: Track, amount: number): Consequence {
  const label = phrase(`SR6.Consequence.${track}Healed`, { name, count: amount });
  return { key, uuid, change: { type: "heal", track, amount }, label };
}

export function inflictBoxes(key: string, { uuid, name }: Named, track: Track, amount: number): Consequence {
  const label = phrase(`SR6.Consequence.${track}Damage`, { name, count: amount });
  return { key, uuid, change: { type: "damage", track, amount }, label };
}

export function gainItem(key: string, uuid: string | null, name: string, cargo: unknown, label?: Text): Consequence {
  return { key, uuid, change: { type: "gain", name }, cargo, label };
}

export function changeStock(key: string, uuid: string | null, amount: number, label?: Text): Consequence {
  return { key, uuid, change: { type: "stock", amount }, label };
}

/** The consequence that changes one of an actor's counts. An amount of 0 gives an empty list. */
export function changeCount(
  key: string,
  { uuid, name }: Named,
  count: Count,
  amount: number,
  note: Text,
): Consequence[] {
  const label = phrase(`SR6.Count.${count.replace(/-.*/, "")}`, { name, signed: amount, note });
  return amount === 0 ? [] : [{ key, uuid, change: { type: "count", count, amount, note }, label }];
}

/** A ledger line with an amount of 0, so that something free can also be undone from the ledger. */
export function freeLedgerLine({ uuid }: { uuid: string | null }, count: "nuyen" | "karma", note: Text): Consequence {
  return { key: count, uuid, change: { type: "count", count, amount: 0, note } };
}

/** The paths that a pattern stands for. A `*` is any one key. */
export type PathsMatching<Pattern extends string> = Pattern extends `${infer Before}*${infer After}`
  ? `${Before}${string}${PathsMatching<After>}`
  : Pattern;

/** Sets a stored value. For an add-on, `within` leads to it from the item `uuid`. For an improvement, `from` is the old value. */
type ValueSetter<Path> = (
  key: string,
  uuid: string | null,
  path: Path,
  value: StoredValue,
  more?: { within?: string; from?: StoredValue },
) => Consequence;

/** Lets cards set these paths, and undo that. Returns the only means to set them, so no card can set a path that undo would miss. */
export function registerSettablePaths<const Pattern extends string>(
  ...patterns: Pattern[]
): ValueSetter<PathsMatching<Pattern>> {
  settablePaths.push(...patterns.map((path) => new RegExp(`^${path.replaceAll(".", "\\.").replaceAll("*", "\\w+")}$`)));
  return (key, uuid, path, value, { within = "", from } = {}) => ({
    key,
    uuid,
    change: { type: "set", path: within + path, ...(from !== undefined && { from }), value },
  });
}

/** Sets a value that every physical item has. */
export const setItemValue = registerSettablePaths("equipped", "quantity", "active");

/** Charges a vehicle's spent actions, reserves and burnt Edge to its operator. `operators` maps the one UUID to the other. */
export function chargeToOperator(consequence: Consequence, operators: Map<unknown, string | undefined>): Consequence {
  const { uuid, change } = consequence;
  const isReserve = change.type === "count" && isOneOf(RESERVE_COUNTS, change.count);
  const isSpent = isReserve || change.type === "round" || change.type === "burnEdge";
  return { ...consequence, uuid: (isSpent && operators.get(uuid)) || uuid };
}

export function addStatus(key: string, { uuid, name }: Named, condition: Condition): Consequence {
  const label = phrase("SR6.Consequence.status", { name, status: conditionLabel(condition) });
  return { key, uuid, change: { type: "status", ...condition }, label };
}

export function removeStatus(key: string, { uuid, name }: Named, status: string): Consequence {
  const label = phrase("SR6.Consequence.ended", { name, status: phrase(`SR6.Status.${status}`) });
  return { key, uuid, change: { type: "end", status }, label };
}

/** Adds a status in place of an earlier one of its kind, whose end the card does not mention. */
export function replaceStatus(key: string, actor: Named, condition: Condition): Consequence[] {
  const { label, ...earlier } = removeStatus("earlier", actor, condition.status);
  return [earlier, addStatus(key, actor, condition)];
}
