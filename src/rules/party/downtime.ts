import { sumBy } from "es-toolkit";
import * as v from "valibot";
import { icon } from "../icon.ts";
import type { ActorDoc } from "../model/documents.ts";
import { valueAt } from "../paths.ts";
import { Cost } from "../pipeline/card.ts";
import { all } from "../pipeline/needs.ts";
import {
  costRefusals,
  defineTableProcedure,
  type Plan,
  type PlannedRoll,
  type Procedure,
  successOf,
  type TableContext,
} from "../pipeline/procedure.ts";
import { listOf, signed, span, t, Text, who } from "../text.ts";
import { HOUR } from "../units.ts";

const IDLE = "idle";
const MOST_HOURS = 24 * 366;

const Activity = v.object({
  actor: v.string(),
  procedure: v.string(),
  title: Text,
  input: v.unknown(),
  costs: v.array(Cost),
});

/** What an actor can do with downtime, and what they will do unless the GM chooses otherwise. */
export function activitiesOf(actor: ActorDoc, procedures: Procedure[]) {
  const offered = procedures.filter(({ downtime, suits }) => downtime && suits?.(actor));
  const wished = offered.find(({ id }) => id === valueAt(actor.system, "activity"));
  return { offered, chosen: wished ?? offered.find(({ downtime }) => downtime === "usual") };
}

function previewOf(label: Text, plan: Plan): PlannedRoll {
  const { seconds = 0, costs = [], notes = [] } = plan;
  return {
    label,
    value: span(seconds),
    chance: successOf(plan),
    parts: [
      ...costs
        .filter(({ amount }) => amount)
        .map(({ pool, amount }) => ({ label: pool.label, value: signed(-amount) })),
      ...notes.map((note) => ({ label: note, value: "" })),
    ],
  };
}

interface PlannedActivity {
  /** Absent when the character has nothing to do at it. */
  activity?: v.InferOutput<typeof Activity>;
  preview: PlannedRoll;
  refusals: Text[];
  confirm?: Text;
}

function planActivity(
  context: TableContext,
  actor: ActorDoc,
  procedures: Procedure[],
  seconds: number,
): PlannedActivity[] {
  const { offered, chosen } = activitiesOf(actor, procedures);
  if (!offered.length) return [];
  const name = who(actor.uuid);
  context.form.section(name);
  const form = context.form.scope(actor.uuid);
  const options = offered.map((procedure) => ({
    value: procedure.id,
    label: t(`procedure.${procedure.id}`),
    procedure,
  }));
  const idle = { value: IDLE, label: t("downtime.idle"), procedure: undefined };
  const { procedure, label } =
    form.select("activity", {
      label: t("downtime.activity"),
      initial: chosen?.id,
      options: [idle, ...options],
    }) ?? idle;
  if (!procedure) return [];

  const plan = procedure.plan({
    world: context.world,
    form: form.scope(procedure.id),
    actor,
    targets: [],
    downtime: seconds,
  });
  const about = (text: Text) => t("downtime.about", { name, text });
  if ("impossible" in plan)
    return [
      {
        refusals: [],
        preview: { label: about(label), value: "", parts: [{ label: plan.impossible, value: "" }] },
      },
    ];
  const { title, input, costs = [], refusals = [], confirm } = plan;
  return [
    {
      activity: { actor: actor.uuid, procedure: procedure.id, title, input, costs },
      preview: previewOf(about(title), plan),
      refusals: [...refusals, ...costRefusals(costs)].map(about),
      confirm: confirm && about(confirm),
    },
  ];
}

/** Time passes for the whole party: each does one thing, the clock moves once, and one card holds it all. */
export const downtimeOf = (procedures: Procedure[]) =>
  defineTableProcedure({
    id: "common.downtime",
    // It replays the activities, so it is out of date when any of them is.
    version: 1 + sumBy(procedures, ({ downtime, version }) => (downtime ? version - 1 : 0)),
    input: v.object({ seconds: v.number(), activities: v.array(Activity) }),
    plan(context) {
      const { world, form } = context;
      const seconds =
        HOUR * form.number("hours", { label: t("downtime.hours"), initial: 8, min: 1, max: MOST_HOURS });
      const party = world.party();
      // Before players have been given their characters, everyone present who can rest does.
      const planned = (party.length ? party : world.present()).flatMap((actor) =>
        planActivity(context, actor, procedures, seconds),
      );
      const questions = planned.flatMap(({ confirm }) => confirm ?? []);
      return {
        title: t("procedure.common.downtime"),
        img: icon("campfire"),
        input: { seconds, activities: planned.flatMap(({ activity }) => activity ?? []) },
        seconds,
        rolls: planned.map(({ preview }) => preview),
        refusals: [
          ...(world.clock.combat ? [t("downtime.inCombat")] : []),
          ...planned.flatMap(({ refusals }) => refusals),
        ],
        confirm: questions.length ? listOf(questions) : undefined,
      };
    },
    *run(card, { seconds, activities }) {
      card.verdict({ tone: "neutral", text: t("downtime.passed", { time: span(seconds) }) });
      card.advanceClock(seconds);
      yield* all(
        activities.map(function* ({ actor, procedure: id, title, input, costs }) {
          const part = card.part(actor, t("downtime.about", { name: who(actor), text: title }));
          for (const cost of costs) part.pay(cost);
          const procedure = procedures.find((known) => known.id === id);
          if (procedure) yield* procedure.run(part, input);
        }),
      );
    },
  });
