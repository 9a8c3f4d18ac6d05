import { isObject, isPlainObject, type Data } from "./objects.ts";

const OPERATOR_VALUE = Symbol("DataFieldOperatorValue");
const OPERATOR_IDENTIFIER = "__$OPERATOR$__";

/** How v14 marks a value in an update as something other than a merge. */
export class DataFieldOperator {
  [OPERATOR_VALUE]: unknown;

  constructor(value?: unknown) {
    this[OPERATOR_VALUE] = DataFieldOperator.get(value);
  }

  static create(value?: unknown): DataFieldOperator {
    return new this(value);
  }

  static get(value: unknown): unknown {
    return value instanceof DataFieldOperator ? value[OPERATOR_VALUE] : value;
  }

  toJSON(): Data {
    const name = this instanceof ForcedDeletion ? "ForcedDeletion" : "ForcedReplacement";
    return { [OPERATOR_IDENTIFIER]: name, value: this[OPERATOR_VALUE] };
  }
}

export class ForcedDeletion extends DataFieldOperator {}

export class ForcedReplacement extends DataFieldOperator {
  /** The properties of the replacement can be read through the operator. */
  static override create(value?: unknown): ForcedReplacement {
    return new Proxy(new this(value), {
      get(operator, key): unknown {
        const inner = operator[OPERATOR_VALUE];
        return Reflect.get(key in operator || !isObject(inner) ? operator : inner, key);
      },
    });
  }
}

/** A `JSON.parse` reviver that rebuilds operators. */
export function reviveOperator(_key: string, value: unknown): unknown {
  if (!isPlainObject(value) || !(OPERATOR_IDENTIFIER in value)) return value;
  return value[OPERATOR_IDENTIFIER] === "ForcedDeletion" ? new ForcedDeletion() : ForcedReplacement.create(value.value);
}
