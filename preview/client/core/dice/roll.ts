import { recordsOf, type Data } from "../../../common/objects.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { applyVisibility, modeOption } from "../documents/message-modes.ts";
import { CONFIG, game } from "../globals.ts";
import { getProperty } from "../utils/objects.ts";
import { escapeHTML } from "../utils/text.ts";
import { parseFormula, totalOf } from "./formula.ts";
import { DiceTerm, ParentheticalTerm, RollTerm } from "./terms.ts";

export class Roll {
  data: unknown;
  options: Data;
  terms: RollTerm[];
  _formula: string;
  _evaluated = false;
  _total: number | undefined;

  constructor(formula: unknown = "", data: unknown = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = new.target.parse(formula, data);
    this._formula = new.target.getFormula(this.terms);
  }

  static get defaultImplementation(): typeof Roll {
    return CONFIG.Dice.rolls[0] ?? Roll;
  }

  static create(formula: string, data?: unknown, options?: Data): Roll {
    return new this.defaultImplementation(formula, data, options);
  }

  static parse(formula: string, data: unknown): RollTerm[] {
    return parseFormula(this.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static getFormula(terms: RollTerm[]): string {
    return terms.map((term) => term.formula).join("");
  }

  static replaceFormulaData(formula: string, data: unknown, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (reference, path: string) => {
      const value = getProperty(data, path) as { toString(): string } | null | undefined;
      return value?.toString().trim() ?? missing ?? reference;
    });
  }

  static validate(formula: string): boolean {
    try {
      return Number.isFinite(new this(formula).evaluateSync({ maximize: true }).total);
    } catch {
      return false;
    }
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const roll = Object.assign(new this("", {}, options), { terms, _formula: this.getFormula(terms) });
    if (terms.every((term) => term._evaluated)) Object.assign(roll, { _evaluated: true, _total: totalOf(terms) });
    return roll;
  }

  /** Only the class's name, the formula, the options, the terms and the total come back. */
  static fromData(data: Data): Roll {
    if (data.class !== undefined && data.class !== this.name) {
      const cls = [...CONFIG.Dice.rolls, Roll].find(({ name }) => name === data.class);
      if (!cls) throw new Error(`Unable to recreate a ${JSON.stringify(data.class)} instance: it is not registered.`);
      return cls.fromData(data);
    }
    const roll = new this(data.formula, {}, data.options as Data | undefined);
    roll.terms = recordsOf(data.terms).map((term) => RollTerm.fromData(term));
    if (data.evaluated !== false) Object.assign(roll, { _evaluated: true, _total: data.total });
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  get formula(): string {
    return Roll.getFormula(this.terms);
  }

  get total(): number | undefined {
    return this._total;
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get dice(): DiceTerm[] {
    return this.terms.flatMap((term) => {
      if (term instanceof ParentheticalTerm) return term.roll?.dice ?? [];
      return term instanceof DiceTerm ? [term] : [];
    });
  }

  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  clone(): Roll {
    return new (this.constructor as typeof Roll)(this._formula, this.data, this.options);
  }

  /** Nothing is rolled until the caller awaits, so a missing `await` shows. */
  async evaluate(options: Data = {}): Promise<this> {
    if ("async" in options) throw new Error("The async option of Roll#evaluate is gone: use evaluateSync.");
    await Promise.resolve();
    return this.evaluateSync({ ...options, strict: false });
  }

  evaluateSync({ strict = true, ...options }: Data = {}): this {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    if (strict && !this.isDeterministic && !options.minimize && !options.maximize) {
      throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    }
    for (const term of this.terms) if (!term._evaluated) term.evaluate(options);
    this._total = totalOf(this.terms);
    this._evaluated = true;
    return this;
  }

  async roll(options?: Data): Promise<this> {
    return this.evaluate(options);
  }

  async reroll(options?: Data): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  getTooltip(): Promise<string> {
    const parts = this.dice.map(({ faces, values }) => {
      const rolls = values.map((value) => `<li class="roll die d${faces}">${value}</li>`);
      return `<section class="tooltip-part"><ol class="dice-rolls">${rolls.join("")}</ol></section>`;
    });
    return Promise.resolve(`<div class="dice-tooltip">${parts.join("")}</div>`);
  }

  async render({ flavor, isPrivate = false }: { flavor?: string; isPrivate?: boolean } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    return `<div class="dice-roll">
      ${flavor && !isPrivate ? `<div class="dice-flavor">${escapeHTML(flavor)}</div>` : ""}
      <div class="dice-result">
        <div class="dice-formula">${isPrivate ? "???" : escapeHTML(this._formula)}</div>
        ${isPrivate ? "" : await this.getTooltip()}
        <h4 class="dice-total">${isPrivate ? "?" : Math.round(Number(this.total) * 100) / 100}</h4>
      </div>
    </div>`;
  }

  async toMessage(data: Data = {}, { create = true, ...options }: Data = {}): Promise<ChatMessage | Data | undefined> {
    if (!this._evaluated) await this.evaluate();
    const cls = CONFIG.ChatMessage.documentClass;
    const source = { author: game.userId, content: String(this.total), ...data, rolls: [this] };
    applyVisibility(source, modeOption(options));
    return create ? cls.create(source) : new cls(source).toObject();
  }

  toJSON(): Data {
    const { options, _formula: formula, terms, total, _evaluated: evaluated } = this;
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
}
