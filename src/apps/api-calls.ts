import { planNow } from "../casting/cast.ts";
import { stateOf } from "../casting/engine/owed.ts";
import type { Step } from "../casting/engine/step.ts";
import { refuse } from "../casting/engine/table.ts";
import { loadLibrary } from "../casting/library.ts";
import { documentAt } from "../casting/lookup.ts";
import { mayKnow, notify, say } from "../casting/reader.ts";
import { sendStep } from "../casting/steps.ts";
import { world, worldAround } from "../casting/world.ts";
import { cardOf } from "../data/card-model.ts";
import { actorUuidOf } from "../rules/model/documents.ts";
import { isCurrent } from "../rules/pipeline/card.ts";
import type { Chance } from "../rules/pipeline/procedure.ts";
import { itemKind } from "../rules/registry.ts";
import { listOf, t, type Text } from "../rules/text.ts";
import {
  type Launch,
  launch,
  launchAndTell,
  type Launched,
  startable,
  STARTABLE,
  unknownProcedure,
} from "./launch.ts";

/** A macro's `getName` gives undefined for a name that is mistyped. */
type Named = string | { uuid: string | null } | null | undefined;
type Targetable = Named | { actor: { uuid: string | null } | null };

export interface Options extends Omit<Launch, "actor" | "source" | "targets" | "trigger"> {
  /** An Actor or its UUID. The owner of `source` unless stated. */
  actor?: Named;
  /** An owned Item or Active Effect, or its UUID. */
  source?: Named;
  /** Actors, tokens or actors' UUIDs: one, a list or a set. */
  targets?: Targetable | Iterable<Targetable>;
}

/** `message` if it was done, `refused` with the reasons if not, and neither if the user cancelled. */
export interface Outcome {
  message?: ChatMessage.Implementation;
  refused?: string[];
}

const uuidOf = (named: Named) => (typeof named === "string" ? named : (named?.uuid ?? ""));

const targetOf = (target: Targetable) =>
  uuidOf(target instanceof Object && "actor" in target ? target.actor : target);

const several = (targets: Targetable | Iterable<Targetable>): Targetable[] =>
  targets instanceof Object && Symbol.iterator in targets ? [...targets] : [targets];

function launchOf({ actor, source, targets, ...rest }: Options): Launch {
  const from = source ? uuidOf(source) : undefined;
  return {
    ...rest,
    source: from,
    actor: actor ? uuidOf(actor) : from && actorUuidOf(from),
    targets: targets ? several(targets).map(targetOf) : undefined,
  };
}

function outcomeOf(launched: Launched): Outcome {
  if (!launched) return {};
  return "refused" in launched ? { refused: launched.refused.map(say) } : { message: launched };
}

const MODES = ["public", "gm", "blind", "self", "ic"];

/** Mistakes that only a program can make. Left alone, they would cast at nobody, or in public. */
function mistakesIn({ targets = [], mode }: Launch): Text[] {
  const strays = targets.filter((uuid) => !world.actor(uuid)).map((uuid) => t("refusal.noTarget", { uuid }));
  if (mode === undefined || MODES.includes(mode)) return strays;
  return [...strays, t("refusal.notAnOption", { label: "mode", value: mode, options: listOf(MODES) })];
}

export async function run(procedure: string, options: Options = {}): Promise<Outcome> {
  const order = launchOf(options);
  const mistakes = mistakesIn(order);
  return outcomeOf(mistakes.length ? refuse(...mistakes) : await launch(procedure, order));
}

export async function cast(source: Named, options: Options = {}): Promise<Outcome> {
  const item = documentAt(uuidOf(source));
  const procedure = item && itemKind(item.type)?.use;
  if (procedure) return run(procedure, { ...options, source });
  return outcomeOf(refuse(item ? t("refusal.notUsable", { name: item.name }) : t("refusal.sourceGone")));
}

const DOUBLE_CLICK = 500;
let last = { key: "", time: 0 };

export async function click(procedure: string, options: Launch): Promise<Outcome> {
  const now = { key: JSON.stringify([procedure, options]), time: performance.now() };
  const again = now.key === last.key && now.time - last.time < DOUBLE_CLICK;
  last = now;
  if (again) return {};
  const mistakes = mistakesIn(options);
  if (mistakes.length) notify("warn", mistakes);
  return outcomeOf(mistakes.length ? refuse(...mistakes) : await launchAndTell(procedure, options));
}

export async function plan(id: string, options: Options = {}) {
  await loadLibrary();
  const procedure = startable(id);
  const order = launchOf(options);
  const mistakes = mistakesIn(order);
  if (mistakes.length) return { refused: mistakes.map(say) };
  const planned = procedure ? planNow(procedure, order) : { impossible: unknownProcedure(id) };
  if ("impossible" in planned) return { refused: [say(planned.impossible)] };
  const { costs = [], odds = [], risks = [], seconds } = planned.plan;
  const chance = (outcome: Chance) => ({ ...outcome, label: say(outcome.label) });
  return {
    refused: [...planned.problems, ...planned.refusals].map(say),
    choices: planned.form.choices,
    costs: costs.map(({ pool, amount }) => ({ pool: say(pool.label), amount, after: pool.value - amount })),
    odds: odds.map(chance),
    risks: risks.map(chance),
    seconds,
  };
}

export function procedures(actor?: Named): string[] {
  const doc = actor && mayKnow(uuidOf(actor)) && world.actor(uuidOf(actor));
  return STARTABLE.filter(({ suits }) => !actor || (doc && suits?.(doc))).map(({ id }) => id);
}

export function read(message: Outcome["message"]) {
  const card = message?.isContentVisible ? cardOf(message) : undefined;
  if (!card) return undefined;
  const { verdict, requests, offers, dials } = card.result;
  const { clock } = worldAround(card.actor);
  return {
    procedure: card.procedure,
    state: stateOf(card),
    verdict: verdict && { tone: verdict.tone, text: say(verdict.text) },
    requests: [
      ...requests,
      ...offers.filter((offer) => game.user.isGM || isCurrent(offer, card.clock, clock)),
    ]
      .filter(({ actor }) => mayKnow(actor ?? ""))
      .map(({ key, actor, prompt, options }) => ({
        key,
        actor,
        prompt: say(prompt),
        options: options.map(({ id }) => id),
      })),
    dials: game.user.isGM
      ? dials.map(({ key, label, value }) => ({
          key,
          label: say(label),
          value: card.facts.dials[key] ?? value,
        }))
      : [],
  };
}

export const step = async (message: Outcome["message"], taken: Step): Promise<Outcome> =>
  outcomeOf(message ? ((await sendStep(message, taken)) ?? message) : refuse(t("card.unreadable")));
