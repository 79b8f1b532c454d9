import { mapValues, sumBy } from "es-toolkit";
import * as v from "valibot";
import type { Pool } from "../model/documents.ts";
import type { Setting } from "../model/settings.ts";
import { Subject } from "../model/subject.ts";
import type { Clock, World } from "../model/world.ts";
import { t, type Text, who } from "../text.ts";
import type { Answer, Cost, Dial, Facts, Line, Request, Result, Throw, Verdict } from "./card.ts";
import type { Applied, Change, ChangeNotes, EffectSpec, ItemSpec } from "./changes.ts";
import { stableId } from "./ids.ts";
import { APPLY, type DamageNeed, formulaOf, type RollNeed, SKIP, type Steps, wait } from "./needs.ts";

/** One replay of one card. */
export interface Run {
  id: string;
  clock: Clock;
  world: World;
  facts: Facts;
  result: Result;
  ledger: Applied[];
  /** Whether whoever is taking this step may change that actor. */
  mayChange(actor: string): boolean;
}

const movedBy = (changes: Change[], { doc, path }: Pool) =>
  sumBy(changes, (change) =>
    change.op === "delta" && change.doc === doc && change.path === path ? change.amount : 0,
  );

/**
 * What a procedure writes its card with. A procedure is replayed from its start at every step, so it
 * must depend on nothing but its input and what these methods return.
 */
export class Script {
  readonly #run: Run;
  readonly #prefix: string;
  readonly #headline: ((verdict: Verdict) => void) | undefined;

  constructor(run: Run, prefix = "", headline?: (verdict: Verdict) => void) {
    this.#headline = headline;
    this.#run = run;
    this.#prefix = prefix;
  }

  /** The same card with its own keys: one scope for each target or repeated step. */
  scope(name: string | number): Script {
    return new Script(this.#run, `${this.#prefix}${name}/`, this.#headline);
  }

  /** A scope for a whole procedure within this one. It gets a heading, which its verdict joins. */
  part(name: string, heading: Text): Script {
    const line: Line = { text: heading, heading: true };
    this.#run.result.lines.push(line);
    return new Script(this.#run, `${this.#prefix}${name}/`, ({ text, tone }) =>
      Object.assign(line, { text: t("card.part", { heading, verdict: text }), tone }),
    );
  }

  /** The card outside any scope, for what all of them share. */
  get whole(): Script {
    return new Script(this.#run);
  }

  /** The time at which the card was posted. */
  get clock(): Clock {
    return this.#run.clock;
  }

  say(text: Text, line: Omit<Line, "text"> = {}): void {
    this.#run.result.lines.push({ text, ...line });
  }

  /** The card's headline. The last one given stands. */
  verdict({ tone, text, total, against }: Verdict): void {
    if (this.#headline) this.#headline({ tone, text });
    else this.#run.result.verdict = { tone, text, total, against };
  }

  /** The same key and dice always give the same faces. */
  *roll(need: Omit<RollNeed, "need">): Steps<Throw> {
    const key = `${this.#prefix}${need.key}|${formulaOf(need.dice)}`;
    for (;;) {
      const thrown = this.#run.facts.throws[key];
      if (thrown) return thrown;
      yield { ...need, need: "roll", key };
    }
  }

  /** Damage as the `preDamage` hook leaves it. */
  *hookDamage(need: Omit<DamageNeed, "need">): Steps<number> {
    const key = `${this.#prefix}${need.key}|${need.amount}`;
    if (!(key in this.#run.facts.reads)) yield { ...need, need: "damage", key };
    return v.parse(v.number(), this.#run.facts.reads[key]);
  }

  /** Waits for one answer, and pays for it. An actor that has been deleted skips. */
  *ask(request: Request): Steps<Answer> {
    return this.#put(request, this.#run.result.requests) ?? (yield* wait());
  }

  /** Asks several at once. Gives the first to choose `option`, or nothing once all have declined. */
  *askFirst(requests: Request[], option: string): Steps<{ request: Request; answer: Answer } | undefined> {
    const accepted = requests.find(
      ({ key }) => this.#run.facts.answers[this.#prefix + key]?.option === option,
    );
    if (accepted) return { request: accepted, answer: yield* this.ask(accepted) };
    const answers = requests.map((request) => this.#put(request, this.#run.result.requests));
    return answers.every(Boolean) ? undefined : yield* wait();
  }

  /** Asks without waiting. Taking the offer replays the card, which commits the difference. */
  offer(request: Request, { closed = false } = {}): Answer | undefined {
    return this.#put(request, closed ? [] : this.#run.result.offers);
  }

  /** Waits until the actor's owner or the GM takes a step. False if the GM skips, or the actor is gone. */
  *consent(actor: string): Steps<boolean> {
    const key = `${APPLY}:${actor}`;
    if (this.#run.world.actor(actor) && this.#run.mayChange(actor))
      this.#run.facts.answers[key] ??= { option: APPLY };
    const options = [{ id: APPLY, label: t("card.apply") }];
    const answer = yield* this.whole.ask({
      key,
      actor,
      prompt: t("card.consent", { name: who(actor) }),
      options,
    });
    return answer.option === APPLY;
  }

  /** A number that the GM may amend. */
  dial(dial: Dial): number {
    const key = this.#prefix + dial.key;
    const { dials } = this.#run.result;
    if (!dials.some((other) => other.key === key)) dials.push({ ...dial, key });
    return this.#run.facts.dials[key] ?? dial.value;
  }

  /** Reads the live world the first time, and the card's copy of that ever after. */
  read<Value>(
    key: string,
    schema: v.GenericSchema<unknown, Value>,
    read: (world: World) => NoInfer<Value>,
  ): Value {
    const { reads } = this.#run.facts;
    const full = this.#prefix + key;
    if (!(full in reads)) reads[full] = JSON.parse(JSON.stringify(read(this.#run.world) ?? null));
    return v.parse(schema, reads[full]);
  }

  setting<Value>(setting: Setting<Value>): Value {
    return this.whole.read(`setting:${setting.id}`, setting.schema, (world) => world.setting(setting));
  }

  /** An actor as it was when first looked at under this key, its pools moved by this card's changes so far. */
  look(key: string, actor: string): Subject | undefined {
    const moved = (subject: Subject, by: (pool: Pool) => number) => ({
      ...subject,
      pools: mapValues(subject.pools, (pool) => ({ ...pool, value: pool.value + by(pool) })),
    });
    const untouched = this.read(`${key}:${actor}`, v.nullable(Subject), (world) => {
      const subject = world.subject(actor);
      const written = this.#run.ledger.flatMap((entry) => (entry.void ? [] : [entry.change]));
      return subject ? moved(subject, (pool) => -movedBy(written, pool)) : null;
    });
    return untouched ? moved(untouched, (pool) => movedBy(this.#run.result.changes, pool)) : undefined;
  }

  pay({ pool, amount, overdraw }: Cost, notes: ChangeNotes = {}): void {
    this.adjust(overdraw ? { ...pool, min: null } : pool, -amount, notes);
  }

  /** Moves a pool, within its limits. Undo moves it back by as much, so later edits survive. */
  adjust({ label, doc, path, min, max }: Pool, amount: number, notes: ChangeNotes = {}): void {
    if (amount) this.#change({ op: "delta", label, doc, path, amount, min, max, ...notes });
  }

  /** Sets one field to a number, string, flag, whole list or whole group. */
  set(label: Text, doc: string, path: string, value: unknown, notes: ChangeNotes = {}): void {
    this.#change({ op: "set", label, doc, path, value, ...notes });
  }

  /** Gives the UUID that the effect will have. */
  addEffect(actor: string, spec: EffectSpec, notes: ChangeNotes = {}): string {
    const doc = this.#uuid(`${actor}.ActiveEffect`, spec);
    this.#change({ op: "effect", label: spec.name, doc, spec, ...notes });
    return doc;
  }

  /** Gives the UUID that the item will have. */
  addItem(actor: string, spec: ItemSpec, notes: ChangeNotes = {}): string {
    const doc = this.#uuid(`${actor}.Item`, spec);
    this.#change({ op: "item", label: spec.name, doc, spec, ...notes });
    return doc;
  }

  /** Deletes an item or effect. False if this card has deleted it already. */
  remove(label: Text, doc: string, notes: ChangeNotes = {}): boolean {
    const fresh = !this.#run.result.changes.some((change) => change.op === "delete" && change.doc === doc);
    if (fresh) this.#change({ op: "delete", label, doc, ...notes });
    return fresh;
  }

  /** Deletes an effect that this card has given, with those that end with it. All else that they did stays done. */
  withdraw(effect: string): void {
    const given = this.#run.result.changes.filter(
      (change) => change.op === "effect" && (change.doc === effect || change.spec.flags?.parent === effect),
    );
    for (const { label, doc } of given) this.remove(label, doc);
  }

  /** Whether this card has so far given the actor any of these conditions. */
  gave(actor: string, statuses: readonly string[]): boolean {
    return this.#run.result.changes.some(
      (change) =>
        change.op === "effect" &&
        change.doc.startsWith(`${actor}.`) &&
        change.spec.statuses?.some((status) => statuses.includes(status)),
    );
  }

  /** The effects that this card has already written to the world, which a later read of it will meet. */
  get created(): string[] {
    return this.read("created", v.array(v.string()), () =>
      this.#run.ledger.flatMap(({ change }) => (change.op === "effect" ? [change.doc] : [])),
    );
  }

  advanceClock(amount: number): void {
    this.#change({ op: "clock", label: t("card.clock"), doc: "clock", amount });
  }

  #change(change: Change): void {
    this.#run.result.changes.push(change);
  }

  #uuid(collection: string, spec: EffectSpec | ItemSpec): string {
    const seed = `${this.#run.id}${this.#prefix}${JSON.stringify(spec)}`;
    for (let twin = 0; ; twin++) {
      const uuid = `${collection}.${stableId(seed + twin)}`;
      if (!this.#run.result.changes.some(({ doc }) => doc === uuid)) return uuid;
    }
  }

  #put(request: Request, open: Request[]): Answer | undefined {
    const key = this.#prefix + request.key;
    const { answers } = this.#run.facts;
    if (request.actor && !this.#run.world.actor(request.actor)) answers[key] ??= { option: SKIP };
    const answer = answers[key];
    if (!answer && !open.some((other) => other.key === key)) open.push({ ...request, key });
    for (const cost of request.options.find(({ id }) => id === answer?.option)?.costs ?? []) this.pay(cost);
    return answer;
  }
}
