import { type Data, asData, asList } from "../../common/objects.ts";
import { unimplemented } from "../../common/strict.ts";
import { CONFIG } from "../config.ts";
import { practiceTable } from "../probe.ts";

export interface DieResult {
  result: number;
  active: boolean;
  exploded?: boolean;
}

const MOST_DICE = 999;

export abstract class RollTerm {
  options: Data;
  _evaluated = false;

  constructor({ options }: Data = {}) {
    this.options = asData(options);
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return typeof this.options.flavor === "string" ? this.options.flavor : "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  _evaluate(_options: { minimize?: boolean; maximize?: boolean }): void {
    this._evaluated = true;
  }

  toJSON(): Data {
    const { _evaluated: evaluated, ...fields } = this;
    return { class: this.constructor.name, ...fields, evaluated };
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor(data: Data) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor(data: Data) {
    super(data);
    this.operator = String(data.operator);
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

export class Die extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  constructor(data: Data = {}) {
    super(data);
    this.number = Number(data.number ?? 1);
    this.faces = Number(data.faces ?? 6);
    this.modifiers = Array.isArray(data.modifiers) ? data.modifiers.map(String) : [];
    this.results = asList(data.results).map((row) => ({
      ...row,
      result: Number(row.result),
      active: !!row.active,
    }));
    this._evaluated = this.results.length > 0;
    const unknown = this.modifiers.find((modifier) => modifier !== "x");
    if (unknown) throw unimplemented(`the dice modifier "${unknown}"`);
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  override _evaluate({ minimize = false, maximize = false }): void {
    if (this._evaluated) return;
    if (this.number > MOST_DICE) throw new Error(`You may not roll more than ${MOST_DICE} dice at once.`);
    const fixed = minimize ? 1 : maximize ? this.faces : undefined;
    this.results = Array.from({ length: this.number }, () => ({
      result: fixed ?? this.#face(),
      active: true,
    }));
    this._evaluated = true;
    if (fixed || !this.modifiers.includes("x")) return;
    // Extra dice go on the end of the one list, where the loop meets them in turn.
    for (const die of this.results) {
      if (die.result !== this.faces) continue;
      if (this.results.length > MOST_DICE) throw new Error("Too many dice exploded.");
      die.exploded = true;
      this.results.push({ result: this.#face(), active: true });
    }
  }

  #face(): number {
    const face = practiceTable.faces.shift() ?? Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
    if (face < 1 || face > this.faces)
      throw new Error(`A d${this.faces} cannot show the scripted face ${face}.`);
    return face;
  }
}

export function termFromData(data: Data): RollTerm {
  const Term = [Die, NumericTerm, OperatorTerm].find(({ name }) => name === data.class);
  if (!Term) throw unimplemented(`the roll term ${String(data.class)}`);
  return Object.assign(new Term(data), { _evaluated: data.evaluated !== false });
}

const TERM =
  /\s*(?:(?<operator>[+-])|(?:(?<count>\d*)d(?<faces>\d+)(?<explodes>x)?|(?<number>\d+(?:\.\d+)?))(?:\[(?<flavor>[^[\]]*)\])?)\s*/giy;

export function parseTerms(formula: string): RollTerm[] {
  const matches = [...formula.matchAll(TERM)];
  const terms = matches.map(({ groups = {} }) => {
    const { operator, count, faces, explodes, number, flavor } = groups;
    const options = flavor ? { flavor } : {};
    if (operator) return new OperatorTerm({ operator });
    if (number) return new NumericTerm({ number, options });
    return new Die({ number: count || 1, faces, modifiers: explodes ? ["x"] : [], options });
  });
  const shape = terms.map((term) => (term instanceof OperatorTerm ? "+" : "n")).join("");
  if (matches.map(([text]) => text).join("") !== formula || !/^(\+*n(\++n)*)?$/.test(shape)) {
    throw unimplemented(`the roll formula "${formula}"`);
  }
  return terms;
}
