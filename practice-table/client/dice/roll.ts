import { escape } from "es-toolkit";
import { type Data, asData, asList, deepClone, getProperty } from "../../common/objects.ts";
import { CONFIG, getDocumentClass } from "../config.ts";
import { applyMode } from "../message-mode.ts";
import { Die, OperatorTerm, type RollTerm, parseTerms, termFromData } from "./terms.ts";

interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
  allowInteractive?: boolean;
}

const formulaOf = (terms: RollTerm[]): string =>
  terms
    .map((term) => term.formula)
    .join("")
    .trim();

export class Roll {
  data: Data;
  options: Data;
  terms: RollTerm[];
  _evaluated = false;

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = parseTerms(Roll.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}): string {
    return formula.replaceAll(/@([\w.-]+)/g, (text, path: string) => {
      const value = getProperty(data, path);
      return typeof value === "number" || typeof value === "string" ? String(value) : (missing ?? text);
    });
  }

  static validate(formula: string): boolean {
    try {
      return new this(formula).terms.length > 0;
    } catch {
      return false;
    }
  }

  /** Revives a roll by the name of its class. Its `data` is gone. */
  static fromData(data: Data): Roll {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === (data.class ?? "Roll"));
    if (!Class) throw new Error(`Unable to recreate a ${String(data.class)} from the provided data.`);
    const roll = new Class(String(data.formula), {}, deepClone(asData(data.options)));
    return Object.assign(roll, {
      terms: asList(data.terms).map(termFromData),
      _evaluated: data.evaluated !== false,
    });
  }

  get formula(): string {
    return formulaOf(this.terms);
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get total(): number | undefined {
    if (!this._evaluated) return undefined;
    let [total, sign] = [0, 1];
    for (const term of this.terms) {
      if (term instanceof OperatorTerm) sign *= term.operator === "-" ? -1 : 1;
      else [total, sign] = [total + sign * Number(term.total), 1];
    }
    return total;
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    await Promise.resolve();
    return this.#evaluate(options);
  }

  roll(options?: EvaluateOptions): Promise<this> {
    return this.evaluate(options);
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    const [formula, total] = isPrivate ? ["???", "?"] : [escape(this.formula), this.total];
    const result = `<div class="dice-formula">${formula}</div><h4 class="dice-total">${total}</h4>`;
    return `<div class="dice-roll"><div class="dice-result">${result}</div></div>`;
  }

  async toMessage(messageData: Data = {}, options: { messageMode?: string; create?: boolean } = {}) {
    if ("rollMode" in options) throw new Error("rollMode is deprecated: use messageMode.");
    if (!this._evaluated) await this.evaluate();
    const data = applyMode(
      { content: String(this.total), ...messageData, rolls: [this] },
      options.messageMode,
    );
    const Message = getDocumentClass("ChatMessage");
    return options.create === false ? new Message(data).toObject() : Message.create(data);
  }

  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }

  #evaluate(options: EvaluateOptions): this {
    if (this._evaluated) throw new Error("This Roll has already been evaluated and is now immutable.");
    for (const term of this.terms) term._evaluate(options);
    this._evaluated = true;
    return this;
  }
}

CONFIG.Dice.rolls.push(Roll);
