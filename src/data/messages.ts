import * as v from "valibot";
import { LIMITS } from "../rules/core/limits";
import { pack, packDeclaration } from "../rules/exchange/packing";
import { Report } from "../rules/exchange/report";
import { storedResultOf } from "../rules/exchange/stored-result";
import { number, text } from "./fields";

const { ArrayField, BooleanField, ObjectField } = foundry.data.fields;

// Anyone can write a message, so the rules check these objects as they fold them. A strict schema here would only turn
// a bad step, which is ignored, into a message that fails to load.
function stepsSchema() {
  return {
    steps: new ArrayField(new ObjectField()),
    /** The moment in the game at which these steps were taken. Edge can be spent on their rolls until that moment has passed. */
    moment: text(),
    /** The result of the exchange, if these steps finished it or changed its result. */
    result: new ObjectField({ nullable: true, initial: null }),
  };
}

/** Converts a message from data format 1, which stored everything unpacked, with the whole report in each message. */
function migrateFormat1(source: Record<string, unknown>): void {
  const { report, steps, declaration } = source;
  if (report === undefined) return;
  source.result = (v.is(Report, report) && pack(storedResultOf(report))) || null;
  if (steps) source.steps = pack(steps);
  if (v.is(v.record(v.string(), v.unknown()), declaration)) source.declaration = packDeclaration(declaration);
  delete source.report;
}

function exchangeSchema() {
  return {
    declaration: new ObjectField(),
    /** True if the message is whispered to keep a secret, and not because its author chose a private roll. */
    narrowed: new BooleanField(),
    ...stepsSchema(),
  };
}

function replySchema() {
  return { root: text(), number: number(LIMITS.count, 1), ...stepsSchema() };
}

/** The message that begins an exchange, and is drawn as its card. */
export class ExchangeData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof exchangeSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof exchangeSchema> {
    return exchangeSchema();
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    migrateFormat1(source);
    return super.migrateData(source);
  }
}

/** A message that holds later steps of an exchange, written by the user who took them. It is never shown in chat. */
export class ReplyData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof replySchema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof replySchema> {
    return replySchema();
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    migrateFormat1(source);
    return super.migrateData(source);
  }
}

function postedSchema() {
  return { item: new ObjectField() };
}

/** An item that someone has shown in chat. */
export class PostedItemData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof postedSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof postedSchema> {
    return postedSchema();
  }
}
