import * as v from "valibot";
import type { Answer, Request } from "../pipeline/card.ts";
import type { Field } from "../pipeline/form.ts";
import type { Steps } from "../pipeline/needs.ts";
import type { Script } from "../pipeline/script.ts";
import { t, type Text } from "../text.ts";
import { DISTURBANCES } from "./action.ts";
import type { Cast } from "./cast-input.ts";
import { thingsOf } from "./cast-standing.ts";
import { isBreakable } from "./craft.ts";
import { DAMAGE_FIELD, insideOf, sunderThing, Thing, thingOf } from "./sunder.ts";

// The GM's counterplay on the card of a weave that stands. It may be taken days after the casting.

function breakRequests({ name, keep, anchor }: Cast): Request[] {
  const reasons = [...(keep ? DISTURBANCES : []), ...(anchor ? ["threshold"] : [])];
  const options = reasons.map((id) => ({ id, label: t(`witch.break.${id}`) }));
  const prompt = t("witch.break.prompt", { name });
  return options.length ? [{ key: "break", actor: null, prompt, options }] : [];
}

function sunderRequest({ shelters }: Cast, { uuid, name }: Thing): Request {
  const inside = shelters.map((ward, index): Field => ({
    name: `ward${index}`,
    type: "toggle",
    label: insideOf(ward),
    value: true,
  }));
  return {
    key: `${uuid}/sunder`,
    actor: null,
    prompt: name,
    options: [{ id: "sunder", label: t("procedure.witch.sunder") }],
    fields: [DAMAGE_FIELD, ...inside],
  };
}

/** Strikes the thing as it is when the blow falls. True if it is broken or gone. */
function* strike(card: Script, { action, shelters }: Cast, uuid: string, { values }: Answer): Steps<boolean> {
  const thing = card.read("thing", v.nullable(Thing), (world) => {
    const item = world.actor(action.actor)?.items.find((held) => held.uuid === uuid);
    return item && isBreakable(item) ? thingOf(item) : null;
  });
  if (!thing) return true;
  const damage = Number(values?.damage ?? DAMAGE_FIELD.value);
  const shelter = shelters.filter((_, index) => values?.[`ward${index}`] !== false);
  return (yield* sunderThing(card, action.actor, thing, damage, shelter)).broken;
}

/** Carries out the rulings made so far, and offers the rest until one of them ends the weave. */
export function* interference(card: Script, input: Cast, standing: string): Steps {
  const things = thingsOf(input);
  const taken = (request: Request) => {
    const answer = card.offer(request, { closed: true });
    return request.options.some(({ id }) => id === answer?.option) ? answer : undefined;
  };

  let why: Text | undefined;
  for (const thing of things) {
    const blow = taken(sunderRequest(input, thing));
    if (blow && (yield* strike(card.scope(thing.uuid), input, thing.uuid, blow)))
      why = t("witch.ended.sundered", { name: thing.name });
  }
  const breaks = breakRequests(input);
  const [broken] = breaks.map(taken);
  why ??= broken && t(`witch.ended.${broken.option}`);

  if (why) {
    card.say(t("effect.ends", { name: input.name, why }));
    return card.withdraw(standing);
  }
  for (const request of [...breaks, ...things.map((thing) => sunderRequest(input, thing))])
    card.offer(request);
}
