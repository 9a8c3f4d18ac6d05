import * as v from "valibot";
import { Condition } from "../character/condition";
import { MatrixAccess } from "../character/matrix-access";
import { TRACKS } from "../character/monitors";
import { DOMAINS, RESERVES } from "../character/reserves";
import { phrase, Text } from "../core/text";
import { isOneOf } from "../util/lists";

const amount = v.pipe(v.number(), v.integer());

/** The plain counts. Each is stored under its name, and is a tally of its own. */
const PLAIN_COUNTS = [
  ...(["nuyen", "karma", "heat", "reputation", "loyalty", "services", "initiation"] as const),
  ...(["submersion", "overwatch", "matrixEdge", "matrixDamage"] as const),
];

/** Those of the Reserves ruleset, which are one tally, as points move between them. Foundry would split a name at a dot. */
export const RESERVE_COUNTS = [
  ...RESERVES.map((id) => `reserves-${id}` as const),
  ...DOMAINS.map((id) => `protection-${id}` as const),
  ...(["stress", "essenceSpent", "essenceLoss"] as const),
];

export const COUNTS = [...PLAIN_COUNTS, ...RESERVE_COUNTS];
export type Count = (typeof COUNTS)[number];

const SETTABLE =
  /^(addOns\.\w{16}\.item\.system\.)*(ammo\.(type|value)|equipped|quantity|defenseRating|treated\.\w+|ward\.used|suppliesUsed|burned|told|active|bonded|disjoined|essenceLoss\.implants|crashed|registered|riding|drive\.\w+|matrix\.(?!links|overwatch|damage)[\w.]+)$/;

/** What Karma buys, on an actor or on an item. */
const IMPROVABLE =
  /^(attributes\.\w+\.base|skills\.\w+\.(rank|specializations|expertise)|level|rating|alchemical|teacher)$/;

const StoredValue = v.union([v.string(), v.number(), v.boolean(), v.array(v.string())]);

/** A change to one actor, item or map. */
export const Change = v.variant("type", [
  v.object({
    type: v.literal("damage"),
    track: v.picklist(TRACKS),
    amount,
    drain: v.optional(v.boolean()),
    magical: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal("heal"), track: v.picklist(TRACKS), amount }),
  /** Leaves overflow one box short of death. */
  v.object({ type: v.literal("cheatDeath") }),
  /** A `reset` brings it to a given number, and so rests on what it was. */
  v.object({ type: v.literal("edge"), amount, reset: v.optional(v.boolean()) }),
  /** What someone has typed, or a macro has written, as its distance from what was there. */
  v.object({ type: v.literal("typed"), counter: v.string(), amount: v.number(), reset: v.optional(v.boolean()) }),
  v.object({ type: v.literal("burnEdge") }),
  v.object({ type: v.literal("ammo"), amount }),
  v.object({ type: v.literal("stock"), amount }),
  /** The note is its line in a ledger, or the name of its reserve. */
  v.object({ type: v.literal("count"), count: v.picklist(COUNTS), amount, note: Text }),
  /** An item comes to an actor, or is fitted to another item. */
  v.object({ type: v.literal("gain"), name: v.string(), mount: v.optional(v.string()) }),
  v.object({ type: v.literal("lose"), id: v.string(), quantity: v.optional(v.number()) }),
  /** Moves the rounds in a gun that is fitted to something, and so has no tally of its own. */
  v.object({ type: v.literal("add"), path: v.pipe(v.string(), v.regex(SETTABLE)), amount }),
  /** What is used up in a round of a fight. `anytime` actions can be taken before one's turn. */
  v.object({
    type: v.literal("round"),
    round: v.string(),
    /** The id of the action that used it. */
    action: v.optional(v.string()),
    major: v.optional(amount),
    minor: v.optional(amount),
    anytime: v.optional(v.boolean()),
    edge: v.optional(amount),
    initiative: v.optional(amount),
  }),
  v.object({ type: v.literal("status"), ...Condition.entries }),
  /** With a link, it ends only what that casting brought, whatever its status. With a sustainer, only what that one holds. */
  v.object({
    type: v.literal("end"),
    status: v.string(),
    link: v.optional(v.string()),
    sustainer: v.optional(v.string()),
  }),
  /** An actor is made from a model, to serve the one whom this falls on. `data` is merged into its own. */
  v.object({
    type: v.literal("summon"),
    model: v.string(),
    data: v.record(v.string(), v.union([v.number(), v.record(v.string(), v.number())])),
    /** The ids of the model's optional items that it gets, and of an item of its master's. */
    options: v.array(v.string()),
    lent: v.optional(v.string()),
    status: v.optional(v.string()),
  }),
  /** One of the few stored values that are not counted up and down. */
  v.object({
    type: v.literal("set"),
    path: v.pipe(
      v.string(),
      v.check((path) => SETTABLE.test(path) || IMPROVABLE.test(path)),
    ),
    /** For an improvement: the value that its price was reckoned from. */
    from: v.optional(StoredValue),
    value: StoredValue,
  }),
  /** How someone stands with the network that has this UUID. */
  v.object({ type: v.literal("link"), network: v.string(), link: v.partial(MatrixAccess) }),
  /** A circle on a map, in metres. */
  v.object({
    type: v.literal("area"),
    x: v.number(),
    y: v.number(),
    radius: v.number(),
    name: v.string(),
    /** The id of the level of the map that it is on. */
    level: v.optional(v.string()),
    cloud: v.optional(v.unknown()),
    /** It stays this long, or for as long as the actor with this UUID sustains it. */
    seconds: v.optional(v.number()),
    sustainer: v.optional(v.string()),
  }),
]);
export type Change = v.InferOutput<typeof Change>;

/** A change that an exchange calls for. */
export const Consequence = v.object({
  /** Tells it from the exchange's other consequences, and stays the same when the exchange is worked out again. */
  key: v.string(),
  /** The document that it falls on. Null is nobody's, such as a bare opposing pool's. */
  uuid: v.nullable(v.string()),
  change: Change,
  /** The data of an item that is gained. It stands apart from the change, which a receipt keeps. */
  cargo: v.optional(v.unknown()),
  /** Bookkeeping has none, and is not shown. */
  label: v.optional(Text),
  /** Only the GM is shown its label, or told whom it waits for. */
  secret: v.optional(v.boolean()),
});
export type Consequence = v.InferOutput<typeof Consequence>;

/** Moves one of someone's counts. An amount of 0 is no consequence. */
export function changeCount(
  key: string,
  { uuid, name }: { uuid: string | null; name: Text },
  count: Count,
  amount: number,
  note: Text,
): Consequence[] {
  const label = phrase(`SR6.Count.${count.replace(/-.*/, "")}`, { name, signed: amount, note });
  return amount === 0 ? [] : [{ key, uuid, change: { type: "count", count, amount, note }, label }];
}

/** What costs nothing has its line in the ledger too, by which it can be undone. */
export function freeLedgerLine({ uuid }: { uuid: string | null }, count: "nuyen" | "karma", note: Text): Consequence {
  return { key: count, uuid, change: { type: "count", count, amount: 0, note } };
}

export function setValue(
  key: string,
  uuid: string | null,
  path: string,
  value: string | number | boolean | string[],
): Consequence {
  return { key, uuid, change: { type: "set", path, value } };
}

/** The actions, reserves and burnt Edge of a vehicle are those of its operator. `operators` is by the vehicle's UUID. */
export function chargeToOperator(consequence: Consequence, operators: Map<string | null, string>): Consequence {
  const { uuid, change } = consequence;
  const isSpent =
    change.type === "count"
      ? isOneOf(RESERVE_COUNTS, change.count)
      : change.type === "round" || change.type === "burnEdge";
  return { ...consequence, uuid: (isSpent && operators.get(uuid)) || uuid };
}
