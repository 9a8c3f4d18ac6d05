import { LIMITS } from "../rules/limits";
import { number, text } from "./fields";

const { ArrayField, ObjectField } = foundry.data.fields;

// Anyone can write a message, so the rules check these objects as they fold them. A strict schema here would only turn
// a bad step, which is ignored, into a message that fails to load.
function stepsSchema() {
  return { steps: new ArrayField(new ObjectField()), report: new ObjectField() };
}

function exchangeSchema() {
  return { declaration: new ObjectField(), ...stepsSchema() };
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
}

/** Later steps, in a message of the user who took them. It is never drawn. */
export class ReplyData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof replySchema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof replySchema> {
    return replySchema();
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
