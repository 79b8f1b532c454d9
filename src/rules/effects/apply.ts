import type { Style } from "../crossing/styles.ts";
import { parseAmount } from "../dice/amount.ts";
import { checkD6, throwPool } from "../dice/check-d6.ts";
import { rollAmount, throwAmount } from "../dice/checks.ts";
import { DIE } from "../dice/d6.ts";
import type { Modifier } from "../dice/modifiers.ts";
import { counterHarm } from "../harm/counters.ts";
import { harm, heal } from "../harm/harm.ts";
import type { Subject } from "../model/subject.ts";
import type { Steps } from "../pipeline/needs.ts";
import type { Script } from "../pipeline/script.ts";
import { listOf, t, who } from "../text.ts";
import { type Effect, EFFECT_FIELDS, needsTarget, summarise } from "./effect.ts";
import { durationOf, inflict, lift, supersede } from "./lasting.ts";

export interface Magic {
  caster: string;
  style: Style;
  name: string;
  img: string;
  effects: Effect[];
  /** Added to each damage effect. */
  damageModifiers?: Modifier[];
  /** The sustained effect that effects with no duration of their own end with. */
  parent?: string;
  /**
   * The most that the caster may gain in each pool (`hp` covers healing), or shed in `residue`.
   * Whatever the magic takes from others first is added.
   */
  limits?: Record<string, number>;
}

/** Carries out a spell's effects. Each amount is rolled once, however many it reaches. */
export class Working {
  readonly #card: Script;
  readonly #magic: Magic;
  readonly #amounts = new Map<Effect, number>();
  readonly #gained: Record<string, number> = {};
  #taken = 0;

  constructor(card: Script, magic: Magic) {
    this.#card = card.scope("effects");
    this.#magic = magic;
  }

  /** Throws the dice now, showing nothing yet. Call it before waiting on others, so the caster rolls their own. */
  *throwDice(): Steps {
    for (const effect of this.#magic.effects) {
      const roll = this.#rollOf(effect);
      if (roll?.pool) yield* throwPool(this.#card, roll.pool);
      else if (roll) yield* throwAmount(this.#card, roll.check, roll.amount);
    }
  }

  /** The effects on one target. `share` scales the damage: 0.5 for a save, or a part of a split. */
  *onTarget(target: string, share = 1): Steps {
    yield* this.#applyAll("target", target, share);
  }

  /** The effects on the caster, and the prose. Call it once, after the targets. */
  *finish(): Steps {
    yield* this.#applyAll("self", this.#magic.caster, 1);
    for (const { kind, text } of this.#magic.effects) if (kind === "prose" && text) this.#card.say(text);
  }

  /** With no target chosen: shows the amounts and what the rest would do, or with `listAll`, what each would. */
  *untargeted({ listAll = false } = {}): Steps {
    const { effects, style } = this.#magic;
    const unapplied = effects.filter(needsTarget);
    for (const effect of unapplied) yield* this.#amountOf(effect);
    const list = listOf(unapplied.map((effect) => summarise(effect, style)));
    if (unapplied.some((effect) => listAll || !this.#rollOf(effect)?.amount.count))
      this.#card.say(t("effect.unapplied", { list }));
  }

  #rollOf(effect: Effect) {
    const amount = EFFECT_FIELDS[effect.kind].includes("amount") ? parseAmount(effect.amount) : undefined;
    if (!amount) return undefined;
    const { caster: actor, style, effects, damageModifiers } = this.#magic;
    const damage = effect.kind === "damage";
    const moves = effect.kind === "restore" || effect.kind === "drain";
    const label = moves
      ? t(`effect.moved.${effect.kind}`, { pool: t(`pool.${effect.pool}`) })
      : t(`effect.kind.${effect.kind}`);
    const check = {
      key: `amount${effects.indexOf(effect)}`,
      actor,
      label,
      modifiers: damage ? damageModifiers : [],
    };
    const pooled = damage && style === "d6" && amount.count > 0 && amount.sides === 6;
    return { amount, check, pool: pooled ? { ...check, pips: amount.count * DIE + amount.add } : undefined };
  }

  *#amountOf(effect: Effect): Steps<number> {
    const roll = this.#rollOf(effect);
    let amount = this.#amounts.get(effect);
    if (!roll || amount !== undefined) return amount ?? 0;
    if (roll.pool) amount = (yield* checkD6(this.#card, roll.pool)).total;
    else if (roll.amount.count || roll.check.modifiers?.length)
      amount = yield* rollAmount(this.#card, roll.check, roll.amount);
    else amount = roll.amount.add;
    if (effect.kind !== "bonus") amount = Math.max(0, amount);
    this.#amounts.set(effect, amount);
    return amount;
  }

  *#applyAll(on: Effect["on"], target: string, share: number): Steps {
    const { style, caster, effects } = this.#magic;
    for (const [index, effect] of effects.entries()) {
      if (effect.on !== on || effect.kind === "prose") continue;
      const card = this.#card.scope(`${target}/${index}`);
      const amount = yield* this.#amountOf(effect);
      if (effect.kind === "damage") {
        const blow = {
          target,
          style,
          amount: Math.floor(amount * share),
          type: effect.damageType,
          divisor: effect.divisor,
        };
        const lost = yield* harm(card, blow);
        if (target !== caster) this.#taken += lost;
      } else if (yield* card.consent(target)) {
        const subject = card.look("subject", target);
        if (subject) yield* this.#apply(card, effect, subject, amount);
      }
    }
  }

  *#apply(card: Script, effect: Effect, subject: Subject, amount: number): Steps {
    const { caster, style, name, img, parent } = this.#magic;
    const { uuid } = subject;
    if (effect.kind === "heal") return heal(card, subject, this.#allowed(uuid, "hp", amount), style);
    if (effect.kind === "cure")
      return lift(card, uuid, ({ statuses }) => statuses.includes(effect.condition));
    if (effect.kind === "restore" || effect.kind === "drain")
      return yield* this.#move(card, effect, subject, amount);

    const tag = effect.mark === "none" ? undefined : effect.mark;
    if (tag && (yield* counterHarm(card, subject, tag))) return;
    const duration = durationOf(effect.seconds, style, card.clock);
    const flags = { caster, tag, parent: duration ? undefined : parent };
    if (effect.kind === "condition") return inflict(card, uuid, effect.condition, { duration, flags });
    supersede(card, uuid, name, effect.bonus);
    card.addEffect(uuid, { name, img, bonuses: { [effect.bonus]: amount }, duration, flags });
  }

  *#move(card: Script, { kind, pool: id }: Effect, subject: Subject, amount: number): Steps {
    const { uuid } = subject;
    const { caster, style } = this.#magic;
    const other = uuid !== caster;
    // Hit points have consequences, so they go through healing and harm.
    if (id === "hp" && kind === "restore")
      return heal(card, subject, this.#allowed(uuid, id, amount), "gurps");
    if (id === "hp") {
      const lost = yield* harm(card, {
        target: uuid,
        amount,
        style: style === "d6" ? "gurps" : style,
        type: "toxic",
        divisor: 0,
      });
      if (other) this.#taken += lost;
      return;
    }
    const pool = subject.pools[id];
    if (!pool) return card.say(t("effect.noPool", { name: who(uuid), pool: t(`pool.${id}`) }));
    const room =
      kind === "drain" ? pool.value - (pool.min ?? -Infinity) : (pool.max ?? Infinity) - pool.value;
    // Less residue is the gain, as more of any other pool is.
    const gain = (kind === "restore") !== (id === "residue");
    const possible = Math.max(0, Math.min(amount, room));
    const moved = gain ? this.#allowed(uuid, id, possible) : possible;
    if (!gain && other) this.#taken += moved;
    card.adjust(pool, kind === "drain" ? -moved : moved);
  }

  #allowed(target: string, pool: string, amount: number): number {
    const limit = target === this.#magic.caster ? this.#magic.limits?.[pool] : undefined;
    if (limit === undefined) return amount;
    const own = Math.min(amount, Math.max(0, limit - (this.#gained[pool] ?? 0)));
    const borrowed = Math.min(amount - own, this.#taken);
    this.#gained[pool] = (this.#gained[pool] ?? 0) + own;
    this.#taken -= borrowed;
    if (own + borrowed < amount)
      this.#card.say(t("effect.limited", { pool: t(`pool.${pool}`), amount: own + borrowed }));
    return own + borrowed;
  }
}
