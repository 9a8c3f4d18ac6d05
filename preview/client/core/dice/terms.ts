import { recordsOf, type Data } from "../../../common/objects.ts";
import { CONFIG } from "../globals.ts";
import { unimplemented } from "../strict.ts";
import type { Roll } from "./roll.ts";

export interface DieResult {
  result: number;
  active?: boolean;
}

/** Foundry refuses to roll more dice than this in one term. */
const MAX_DICE = 999;

export class RollTerm {
  options: Data;
  _evaluated = false;

  static SERIALIZE_ATTRIBUTES: string[] = [];

  constructor({ options = {} }: { options?: Data } = {}) {
    this.options = options;
  }

  get expression(): string {
    return "";
  }

  get flavor(): string {
    return typeof this.options.flavor === "string" ? this.options.flavor : "";
  }

  get formula(): string {
    return this.expression + (this.flavor && `[${this.flavor}]`);
  }

  get total(): number | string | undefined {
    return undefined;
  }

  get isDeterministic(): boolean {
    return true;
  }

  evaluate(options: Data = {}): this {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated.`);
    this._evaluate(options);
    this._evaluated = true;
    return this;
  }

  protected _evaluate(_options: Data): void {}

  static fromData(data: Data): RollTerm {
    const cls = Object.values({ ...CONFIG.Dice.terms, ...CONFIG.Dice.termTypes }).find(
      ({ name }) => name === data.class,
    );
    if (!cls) throw new Error(`No RollTerm class named "${String(data.class)}" is registered.`);
    return Object.assign(new cls(data), { _evaluated: data.evaluated ?? true });
  }

  toJSON(): Data {
    const attributes = (this.constructor as typeof RollTerm).SERIALIZE_ATTRIBUTES;
    const own = Object.fromEntries(attributes.map((key): [string, unknown] => [key, Reflect.get(this, key)]));
    return { class: this.constructor.name, options: this.options, evaluated: this._evaluated, ...own };
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  static override SERIALIZE_ATTRIBUTES = ["number"];

  constructor(data: Data = {}) {
    super(data);
    this.number = Number(data.number);
  }

  override get expression(): string {
    return String(this.number);
  }

  override get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  static override SERIALIZE_ATTRIBUTES = ["operator"];

  constructor(data: Data = {}) {
    super(data);
    this.operator = String(data.operator);
  }

  override get expression(): string {
    return ` ${this.operator} `;
  }

  override get total(): string {
    return this.expression;
  }
}

function rollOf(value: unknown): Roll | undefined {
  const [data] = recordsOf([value]);
  return data && CONFIG.Dice.rolls[0]?.fromData(data);
}

export class ParentheticalTerm extends RollTerm {
  term: string;
  roll: Roll | undefined;

  static override SERIALIZE_ATTRIBUTES = ["term", "roll"];

  constructor(data: Data = {}) {
    super(data);
    this.term = String(data.term);
    this.roll = rollOf(data.roll) ?? CONFIG.Dice.rolls[0]?.create(this.term);
  }

  override get expression(): string {
    return `(${this.term})`;
  }

  override get total(): number | undefined {
    return this.roll?.total;
  }

  override get isDeterministic(): boolean {
    return this.roll?.isDeterministic ?? true;
  }

  protected override _evaluate(options: Data): void {
    this.roll?.evaluateSync({ ...options, strict: false });
  }
}

export class DiceTerm extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];

  constructor(data: Data = {}) {
    super(data);
    this.number = Number(data.number ?? 1);
    this.faces = Number(data.faces ?? 6);
    this.modifiers = (data.modifiers ?? []) as string[];
    this.results = (data.results ?? []) as DieResult[];
    if (this.modifiers.length) unimplemented(`the dice modifier "${this.modifiers.join("")}"`);
    if (this.results.length) this._evaluated = true;
  }

  override get expression(): string {
    return `${this.number}d${this.faces}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  override get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  override get isDeterministic(): boolean {
    return false;
  }

  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }

  randomFace(): number {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  protected override _evaluate({ minimize, maximize }: Data): void {
    if (this.number > MAX_DICE) throw new Error(`You may not evaluate a DiceTerm with more than ${MAX_DICE} results`);
    while (this.results.length < this.number) {
      this.results.push({ result: minimize ? 1 : maximize ? this.faces : this.randomFace(), active: true });
    }
  }
}

export class Die extends DiceTerm {
  static DENOMINATION = "d";
}
