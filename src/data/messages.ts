import * as v from "valibot";
import { LIMITS } from "../rules/core/limits";
import { pack, packDeclaration } from "../rules/exchange/packing";
import { Report } from "../rules/exchange/report";
import { storedResultOf } from "../rules/exchange/stored-result";
import { flag, list, number, raw, rawOrNull, text, type Fields, type ValuesOf } from "../rules/items/fields";
import { storing, type EmptySchema, type ModelClass } from "./schema";

type Model = foundry.abstract.TypeDataModel<EmptySchema, SR6Message>;

function messageModel<All extends Fields>(fields: All, base?: object): ModelClass<Model, ValuesOf<All>> {
  return storing(() => fields, base);
}

// Anyone can write a message, so the rules check these objects as they fold them. A strict schema here would only turn
// a bad step, which is ignored, into a message that fails to load.
const STEP_FIELDS = {
  steps: list(raw()),
  /** The moment in the game at which these steps were taken. Edge can be spent on their rolls until that moment has passed. */
  moment: text(),
  /** The result of the exchange, if these steps finished it or changed its result. */
  result: rawOrNull(),
};

const EXCHANGE_FIELDS = {
  declaration: raw(),
  /** True if the message is whispered to keep a secret, and not because its author chose a private roll. */
  narrowed: flag(),
  ...STEP_FIELDS,
};

const REPLY_FIELDS = { root: text(), number: number(LIMITS.count, 1), ...STEP_FIELDS };

class StepsData extends messageModel(STEP_FIELDS) {
  /** Converts a message from data format 1, which stored everything unpacked, with the whole report in each message. */
  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    const { report, steps, declaration } = source;
    if (report === undefined) return super.migrateData(source);
    source.result = (v.is(Report, report) && pack(storedResultOf(report))) || null;
    if (steps) source.steps = pack(steps);
    if (v.is(v.record(v.string(), v.unknown()), declaration)) source.declaration = packDeclaration(declaration);
    delete source.report;
    return super.migrateData(source);
  }
}

/** The message that begins an exchange, and is drawn as its card. */
export class ExchangeData extends messageModel(EXCHANGE_FIELDS, StepsData) {}

/** A message that holds later steps of an exchange, written by the user who took them. It is never shown in chat. */
export class ReplyData extends messageModel(REPLY_FIELDS, StepsData) {}

/** An item that someone has shown in chat. */
export class PostedItemData extends messageModel({ item: raw() }) {}
