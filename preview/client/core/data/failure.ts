import type { Data } from "../../../common/objects.ts";

/** Why a value is invalid, with the failures of the fields or elements inside it. */
export class DataModelValidationFailure {
  invalidValue: unknown;
  message: string | undefined;
  unresolved = true;
  fields: Record<string, DataModelValidationFailure> = {};
  elements: { id: string | number; failure: DataModelValidationFailure }[] = [];

  constructor({ invalidValue, message }: { invalidValue?: unknown; message?: string } = {}) {
    this.invalidValue = invalidValue;
    this.message = message;
  }

  asError(): DataModelValidationError {
    return new DataModelValidationError(this);
  }

  toString(): string {
    const children = childrenOf(this).map(([key, child]) => `\n  ${key}: ${child.toString().replaceAll("\n", "\n  ")}`);
    return (this.message ?? "") + children.join("");
  }
}

function childrenOf({ fields, elements }: DataModelValidationFailure): [string, DataModelValidationFailure][] {
  return Object.entries({ ...fields, ...Object.fromEntries(elements.map(({ id, failure }) => [id, failure])) });
}

function leavesOf(failure: DataModelValidationFailure, path: string[]): [string, DataModelValidationFailure][] {
  if (childrenOf(failure).length === 0) return [[path.join("."), failure]];
  return childrenOf(failure).flatMap(([key, child]) => leavesOf(child, [...path, key]));
}

export class DataModelValidationError extends Error {
  readonly #failure: DataModelValidationFailure;

  constructor(failure: DataModelValidationFailure) {
    super(failure.toString());
    this.#failure = failure;
  }

  getFailure(path?: string): DataModelValidationFailure | undefined {
    return (path?.split(".") ?? []).reduce<DataModelValidationFailure | undefined>(
      (failure, key) => failure && childrenOf(failure).find(([name]) => name === key)?.[1],
      this.#failure,
    );
  }

  getAllFailures(): Data {
    return Object.fromEntries(leavesOf(this.#failure, []));
  }
}
