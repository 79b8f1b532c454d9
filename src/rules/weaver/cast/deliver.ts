import { once } from "es-toolkit";
import * as v from "valibot";
import { attack } from "../../common/attack.ts";
import { defenceLabel, showDefence } from "../../crossing/defence.ts";
import { check3d6 } from "../../dice/checks.ts";
import { Modifier } from "../../dice/modifiers.ts";
import { Working } from "../../effects/apply.ts";
import { type Effect, Effects, muted } from "../../effects/effect.ts";
import type { Verdict } from "../../pipeline/card.ts";
import { all, type Steps } from "../../pipeline/needs.ts";
import type { Script } from "../../pipeline/script.ts";
import { t, who } from "../../text.ts";
import { Delivery } from "../spell.ts";
import { marginAgainst, resists, type Rolled } from "./odds.ts";

/** A spell on its way to its targets, from a weaver's hands or from a carving. */
export const Release = v.object({
  actor: v.string(),
  name: v.string(),
  img: v.string(),
  delivery: Delivery,
  effects: Effects,
  targets: v.array(v.string()),
  aim: v.object({ level: v.number(), modifiers: v.array(Modifier) }),
  damageModifiers: v.array(Modifier),
  spent: v.object({ er: v.number(), hp: v.number(), residue: v.number() }),
});
export type Release = v.InferOutput<typeof Release>;

const heals = ({ kind, pool }: Effect) => kind === "heal" || (kind === "restore" && pool === "hp");
const recharges = ({ kind, pool }: Effect) => kind === "restore" && pool === "er";

/** Whether a caster who takes this effect may get less of it than it says. */
export const isLimited = (effect: Effect): boolean =>
  heals(effect) || recharges(effect) || (effect.kind === "drain" && effect.pool === "residue");

/** A spell may turn its caster's HP into ER or back, and never makes more of the two than it cost. */
function limitsOf({ effects, spent }: Release): Record<string, number> {
  const { er, hp, residue } = spent;
  return effects.some(heals) && effects.some(recharges) ? spent : { er: er + hp, hp: er + hp, residue };
}

/** More residue is a price, as less of any other pool is. */
const isPrice = ({ kind, pool }: Effect) =>
  kind === "damage" || kind === (pool === "residue" ? "restore" : "drain");

/** A spell that reaches nobody still takes its price, and gives nothing. */
const onAMiss = (effect: Effect): Effect => (isPrice(effect) ? effect : muted(effect));

function* overcome(
  card: Script,
  { delivery: { resistedBy } }: Release,
  cast: Rolled,
  target: string,
): Steps<boolean> {
  const { option } = yield* card.ask({
    key: "resist",
    actor: target,
    prompt: t("weaver.resist.prompt", { name: who(target) }),
    options: [
      { id: "resist", label: t("weaver.resist.resist") },
      { id: "pass", label: t("weaver.resist.submit") },
    ],
  });
  const subject = option === "resist" ? card.look("resister", target) : undefined;
  if (!subject) return true;
  const level = showDefence(card, subject, resistedBy, "gurps");
  const label = t("attack.defends", { name: who(target), defence: defenceLabel(resistedBy, "gurps") });
  const held = resists(
    cast,
    yield* check3d6(card, { key: "resist", actor: target, label, level, private: true }),
  );
  card.say(
    held ? t("weaver.resist.holds", { name: who(target) }) : t("weaver.resist.gives", { name: who(target) }),
  );
  return !held;
}

/**
 * Attacks or overcomes each target and applies the effects. `keep` starts a lasting spell, once it has
 * taken hold of anyone, and gives the effect that the rest end with.
 */
export function* deliver(
  card: Script,
  release: Release,
  cast: Rolled,
  verdict: Verdict,
  keep?: () => string,
): Steps {
  const { actor, delivery, targets, effects } = release;
  const magic = { ...release, caster: actor, style: "gurps", limits: limitsOf(release) } as const;
  const throwDice = () => new Working(card, magic).throwDice();
  const working = once(() => new Working(card, { ...magic, parent: keep?.() }));
  const swing = { attacker: actor, style: "gurps", ...release.aim } as const;

  function* reach(target: string | undefined): Steps<Verdict & { success: boolean }> {
    const scope = card.scope(target ?? "untargeted");
    if (delivery.kind === "attack") return yield* attack(scope, swing, target, throwDice());
    yield* throwDice();
    const resistible = delivery.kind === "resisted" && target && target !== actor;
    if (!resistible || (yield* overcome(scope, release, cast, target))) return { ...verdict, success: true };
    return { ...verdict, tone: "failure", text: t("weaver.resist.resisted"), success: false };
  }

  function* strike(target: string | undefined) {
    const result = yield* reach(target);
    if (targets.length < 2) card.verdict(result);
    if (result.success) yield* target ? working().onTarget(target) : working().untargeted();
    return result.success;
  }

  const reached = (yield* all(targets.length ? targets.map(strike) : [strike(undefined)])).filter(
    Boolean,
  ).length;
  if (targets.length > 1) {
    const text = t("weaver.cast.reaches", { reached, targets: targets.length });
    card.verdict({ ...verdict, text, tone: reached ? verdict.tone : "failure" });
  }
  if (delivery.kind === "resisted" && !targets.length)
    card.say(
      t("weaver.resist.margin", {
        defence: defenceLabel(delivery.resistedBy, "gurps"),
        margin: marginAgainst(cast, 0),
      }),
    );
  yield* (reached ? working() : new Working(card, { ...magic, effects: effects.map(onAMiss) })).finish();
}
