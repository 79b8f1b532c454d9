import * as v from "valibot";
import { actorUuidOf, idOf, Pool } from "../../model/documents.ts";
import type { World } from "../../model/world.ts";
import type { Request } from "../../pipeline/card.ts";
import { costRefusals } from "../../pipeline/procedure.ts";
import { SKIP } from "../../pipeline/needs.ts";
import type { Script } from "../../pipeline/script.ts";
import { hidden, listOf, t, Text } from "../../text.ts";
import { Caster } from "../actor.ts";
import { visOf } from "../numbers.ts";
import { Feeding, feedingOf, feedRefusals, feedWeapon, USUAL_MEAL } from "./feed.ts";
import { reabsorb, weaponAt } from "./weapon.ts";

const Live = v.nullable(v.object({ feeding: Feeding, pool: Pool, refusals: v.array(Text) }));

function liveState(world: World, uuid: string): v.InferOutput<typeof Live> {
  const actor = world.actor(actorUuidOf(uuid));
  const self = world.subject(actorUuidOf(uuid));
  const weapon = actor && weaponAt(actor, uuid);
  if (!weapon || !self || !Caster.is(actor)) return null;
  return { feeding: feedingOf(actor, weapon), pool: visOf(actor), refusals: feedRefusals(self, weapon) };
}

const FEED = { id: "feed", label: t("procedure.caster.feed") };
const RELEASE = { id: "release", label: t("procedure.caster.release") };

function requestFor(weapon: string, name: string, key: string, mayFeed: boolean): Request {
  const amount = {
    name: "vis",
    type: "number",
    label: t("caster.upheld.toFeed"),
    value: USUAL_MEAL,
    min: 1,
  } as const;
  const offer = mayFeed ? { options: [FEED, RELEASE], fields: [amount] } : { options: [RELEASE] };
  return { key, actor: actorUuidOf(weapon), prompt: name, ...offer };
}

/**
 * Offers Feed and Release for a weapon. The sheet can do both too, so each click is checked against
 * the weapon as it then is, and one that is refused is offered again.
 */
export function offerFeedOrRelease(card: Script, weapon: string, name: string, canAfford: boolean): void {
  let mayFeed = canAfford;
  for (let click = 0; ; click++) {
    const key = `${idOf(weapon)}:${click}`;
    const answer = card.offer(requestFor(weapon, name, key, mayFeed));
    if (!answer || answer.option === SKIP) return;
    const live = card.read(key, Live, (world) => liveState(world, weapon));
    if (!live) return card.say(t("caster.upheld.gone", { name }));
    if (answer.option === RELEASE.id) return reabsorb(card, [weapon], t("caster.upheld.why.letGo"));

    const cost = { pool: live.pool, amount: Math.floor(Number(answer.values?.vis ?? USUAL_MEAL)) };
    const refusals = [...live.refusals, ...costRefusals([cost])];
    if (refusals.length)
      card.say(t("caster.upheld.notFed", { why: hidden(actorUuidOf(weapon), listOf(refusals)) }));
    else {
      card.pay(cost);
      feedWeapon(card, live.feeding, cost.amount);
    }
    mayFeed = refusals.length > 0 && live.refusals.length === 0;
  }
}
