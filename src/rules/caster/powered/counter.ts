import * as v from "valibot";
import { Pool } from "../../model/documents.ts";
import { actingRefusals } from "../../model/subject.ts";
import type { World } from "../../model/world.ts";
import type { Request } from "../../pipeline/card.ts";
import type { Steps } from "../../pipeline/needs.ts";
import type { Script } from "../../pipeline/script.ts";
import { t, who } from "../../text.ts";
import { Caster } from "../actor.ts";
import { visOf } from "../numbers.ts";
import { stocksOf } from "../stocks.ts";

const COUNTER = "counter";

const Rivals = v.array(v.object({ uuid: v.string(), vis: Pool, stocks: v.array(Pool) }));

interface Incoming {
  caster: string;
  targets: string[];
  vis: number;
  units: number;
}

function canAct(world: World, uuid: string): boolean {
  const subject = world.subject(uuid);
  return subject !== undefined && actingRefusals(subject).length === 0;
}

/** Every other caster at hand who can act and has the Vis. */
function rivalsOf(world: World, { caster, targets, vis }: Incoming): v.InferOutput<typeof Rivals> {
  const nearby = new Set([...targets, ...world.present().map(({ uuid }) => uuid)]);
  return [...nearby].flatMap((uuid) => {
    const actor = world.actor(uuid);
    if (uuid === caster || !actor || !Caster.is(actor)) return [];
    if (actor.system.vis.value < vis || !canAct(world, uuid)) return [];
    // A substance's name could tell the table who a hidden caster is.
    const stocks = stocksOf(actor).map(({ pool }) => ({ ...pool, label: t("pool.substance") }));
    return [{ uuid, vis: visOf(actor), stocks }];
  });
}

/** One question for each rival who can pay, from their preferred substance if there is enough of it. */
function requestsFor(card: Script, incoming: Incoming): (Request & { actor: string })[] {
  const rivals = card.read("rivals", Rivals, (world) => rivalsOf(world, incoming));
  if (!rivals.length) return [];
  const { vis } = incoming;
  const dial = { key: "units", label: t("caster.counter.units"), value: incoming.units, min: 0 };
  const units = Math.max(0, card.dial({ ...dial, look: "inline" }));
  return rivals.flatMap((rival) => {
    const stock = rival.stocks.find(({ value }) => value >= units);
    if (!stock) return [];
    const costs = [
      { pool: rival.vis, amount: vis },
      { pool: stock, amount: units },
    ];
    return {
      key: `${COUNTER}:${rival.uuid}`,
      actor: rival.uuid,
      prompt: t("caster.counter.prompt", { name: who(rival.uuid) }),
      options: [
        { id: COUNTER, label: t("caster.counter.take"), costs },
        { id: "pass", label: t("card.pass") },
      ],
      fields: [{ name: "how", type: "text", label: t("caster.counter.how"), value: "" }],
    };
  });
}

/** Holds the attack until one caster counters or all have passed. Gives whoever neutralised it. */
export function* counterWindow(card: Script, incoming: Incoming): Steps<string | undefined> {
  let requests = requestsFor(card, incoming);
  for (;;) {
    const first = yield* card.askFirst(requests, COUNTER);
    const request = requests.find((asked) => asked === first?.request);
    if (!first || !request) return undefined;
    const { actor } = request;
    const name = who(actor);

    // They may have been knocked out while the card waited.
    if (!card.read(`able:${actor}`, v.boolean(), (world) => canAct(world, actor))) {
      for (const { pool, amount } of request.options.flatMap(({ costs = [] }) => costs))
        card.adjust(pool, amount);
      card.say(t("caster.counter.unable", { name }));
      requests = requests.filter((other) => other !== request);
      continue;
    }

    const how = String(first.answer.values?.how ?? "").trim();
    card.say(how ? t("caster.counter.countersBy", { name, how }) : t("caster.counter.counters", { name }));
    const fails = card.dial({
      key: "fails",
      label: t("caster.counter.ruling"),
      value: 0,
      options: [t("caster.counter.works"), t("caster.counter.fails")],
      look: "inline",
    });
    if (fails) card.say(t("caster.counter.failed"), { tone: "failure" });
    return fails ? undefined : actor;
  }
}
