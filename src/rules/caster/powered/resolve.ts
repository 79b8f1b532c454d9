import * as v from "valibot";
import { partsOf } from "../../dice/checks.ts";
import { Modifier, modifier, sumOf } from "../../dice/modifiers.ts";
import { Working } from "../../effects/apply.ts";
import { spendBoons, Spent } from "../../effects/boon.ts";
import { Effect } from "../../effects/effect.ts";
import { all, type Steps } from "../../pipeline/needs.ts";
import type { Script } from "../../pipeline/script.ts";
import { hidden, t, who } from "../../text.ts";
import { counterWindow } from "./counter.ts";
import { guardOf, hitOn } from "./hit.ts";
import { saveForHalf } from "./save.ts";

export const PoweredAttack = v.object({
  caster: v.string(),
  name: v.string(),
  img: v.string(),
  targets: v.array(v.string()),
  vis: v.number(),
  units: v.number(),
  parts: v.array(Modifier),
  ownMarks: v.nullable(v.number()),
  /** The body part aimed at, which may be blank. Null when the attack is not aimed. */
  aim: v.nullable(v.string()),
  damage: v.array(Effect),
  damageModifiers: v.array(Modifier),
  /** What else it does to those who take it in full. */
  riders: v.array(Effect),
  split: v.boolean(),
  /** Null when it is unavoidable. */
  saveDc: v.nullable(v.number()),
  boons: Spent,
});
type PoweredAttack = v.InferOutput<typeof PoweredAttack>;

const Guard = v.object({ defence: v.nullable(v.number()), marks: v.nullable(v.number()) });

function compare(card: Script, target: string, parts: Modifier[], ownMarks: number | null) {
  const name = who(target);
  const guard = card.read("guard", Guard, (world) => guardOf(world, target));
  const label = t("caster.attack.defenceOf", { name });
  const defence = guard.defence === null ? null : card.dial({ key: "defence", label, value: guard.defence });
  const { castingHit, edge, harms } = hitOn(parts, ownMarks, { ...guard, defence });
  if (defence === null) card.say(t("caster.attack.noDefence", { name }), { tone: "success" });
  else
    card.say(t(harms ? "caster.attack.beats" : "caster.attack.withstands", { name }), {
      tone: harms ? "success" : "failure",
      // The edge would give away the target's marks.
      total: ownMarks === null ? castingHit : hidden(target, castingHit),
      against: hidden(target, defence),
      parts: partsOf(modifier(t("caster.feature.edge"), edge)),
      private: target,
    });
  return { target, harms, channels: defence !== null };
}

export function* resolve(card: Script, attack: PoweredAttack): Steps {
  const { caster, name, img, targets, ownMarks, aim, saveDc, damageModifiers } = attack;
  spendBoons(card, attack.boons);
  const label = t("caster.castingHit");
  const ruled = card.dial({ key: "hit", label: t("dial.modifier", { roll: label }), value: 0 });
  const parts = [...attack.parts, ...modifier(t("dice.byGM"), ruled)];
  const total = sumOf(parts);
  card.say(label, { total, parts: partsOf(parts) });

  const magic = { caster, name, img, style: "d20" } as const;
  const damage = new Working(card, { ...magic, effects: attack.damage, damageModifiers });
  const riders = new Working(card.scope("riders"), { ...magic, effects: attack.riders });
  if (!targets.length) {
    card.verdict({ tone: "neutral", text: label, total });
    yield* damage.untargeted();
    yield* riders.untargeted();
    return yield* riders.finish();
  }

  const harmed = targets
    .map((target) => compare(card.scope(target), target, parts, ownMarks))
    .filter(({ harms }) => harms);
  if (!harmed.length) return card.verdict({ tone: "failure", text: t("caster.attack.withstood"), total });

  yield* damage.throwDice();
  yield* riders.throwDice();
  card.verdict({ tone: "neutral", text: t("caster.counter.open"), total });
  const counterer = yield* counterWindow(card.scope("counter"), attack);
  if (counterer)
    return card.verdict({
      tone: "failure",
      text: t("caster.counter.verdict", { name: who(counterer) }),
      total,
    });

  card.verdict({ tone: "success", text: t("attack.hit"), total });
  if (aim !== null) card.say(t("caster.attack.aimRuling", { part: aim || t("caster.attack.aPart") }));
  yield* damage.untargeted();
  // Everyone on a line takes up a share, whether or not it gets through to them.
  const share = attack.split ? 1 / targets.length : 1;
  if (share < 1) card.say(t("caster.attack.splitAmong", { count: targets.length }));
  function* strike({ target, channels }: (typeof harmed)[number]): Steps {
    const saved =
      !channels && saveDc !== null && (yield* saveForHalf(card.scope(target), target, caster, saveDc));
    yield* damage.onTarget(target, saved ? share / 2 : share);
    if (!saved) yield* riders.onTarget(target);
  }
  yield* all(harmed.map(strike));
  yield* riders.finish();
}
