import * as v from "valibot";
import { type ActorDoc, actorUuidOf, type Doc, type EffectDoc } from "../model/documents.ts";
import type { Subject } from "../model/subject.ts";
import type { World } from "../model/world.ts";
import { hidden, t, type Text } from "../text.ts";
import type { Cost, Part, Tone } from "./card.ts";
import type { Choices, Form } from "./form.ts";
import type { Steps } from "./needs.ts";
import type { Script } from "./script.ts";

export interface Target {
  uuid: string;
  /** Null with no scene, or no token to measure from. */
  metres: number | null;
  /** Only when the user may read the target's sheet. Odds must leave out what this does not tell. */
  known: Subject | null;
}

/** What starts a procedure with no click. It runs once, on the active GM's client, for each actor concerned. */
export type Trigger =
  | { on: "turnStart" }
  | { on: "clock"; seconds: number }
  /** An edit, a deletion or an expiry has left the actor with something that `lapsesOf` finds. */
  | { on: "change" };

export interface TableContext {
  world: World;
  form: Form;
  targets: Target[];
  actor?: ActorDoc;
  /** The UUID of the actor's item or effect that the procedure was started from. */
  source?: string;
  trigger?: Trigger;
  /** The seconds that the actor has, when this is their part of the party's downtime. */
  downtime?: number;
}

export interface Context<Actor extends ActorDoc = ActorDoc> extends TableContext {
  actor: Actor;
  self: Subject;
  item?: Doc;
  effect?: EffectDoc;
}

/** A roll that the plan will make, as the dialog lists it. */
export interface PlannedRoll {
  label: Text;
  value: Text;
  against?: Text;
  parts?: Part[];
  chance?: number;
}

export interface Chance {
  label: Text;
  chance: number;
  tone: Tone;
}

export interface Plan<Input = unknown> {
  title: Text;
  img: string;
  /** All that the procedure will know of the plan. It is frozen on the card as JSON, so keep it small. */
  input: Input;
  rolls?: PlannedRoll[];
  /** Refused if they cannot be met, and otherwise paid before the procedure runs. */
  costs?: Cost[];
  /** Outcomes that add up to 1: the bar. */
  odds?: Chance[];
  /** Further chances that overlap those, such as backlash. */
  risks?: Chance[];
  notes?: Text[];
  /** Why the rules forbid it. The GM may allow it anyway. */
  refusals?: Text[];
  /** Asked before it goes ahead. */
  confirm?: Text;
  /** How long it takes in the game. */
  seconds?: number;
  /** Buttons that fill in the form. Their choices are worked out only when clicked. */
  suggestions?: { label: Text; hint?: Text; choices(): Choices }[];
}

/** Not even the GM can allow it, or a triggered procedure has nothing to do. */
export interface Impossible {
  impossible: Text;
}

export const impossible = (why: Text): Impossible => ({ impossible: why });

interface Traits {
  /** Such as `weaver.cast`. The phrase `procedure.<id>` names its button. */
  id: string;
  /** Raise it when a change would replay old cards differently. Those can then only be undone. */
  version: number;
  triggers?: Trigger["on"][];
  /**
   * The party's downtime offers it. It must then let the player pick its item when there is no `source`.
   * `usual` is what a character does who has chosen nothing.
   */
  downtime?: boolean | "usual";
  /** It needs no dialog unless it is refused. */
  quick?: boolean;
}

export interface Procedure extends Traits {
  /** Whether this actor can use it. Absent for the GM's own procedures, which have no actor. */
  suits?(actor: ActorDoc): boolean;
  plan(context: TableContext): Plan | Impossible;
  run(card: Script, input: unknown): Steps;
}

interface Definition<Input, PlanContext> extends Traits {
  input: v.GenericSchema<unknown, Input>;
  plan(context: PlanContext): Plan<NoInfer<Input>> | Impossible;
  /** A generator, or a plain function where nothing is rolled or asked. */
  run(card: Script, input: NoInfer<Input>): Steps | void;
}

export function defineTableProcedure<Input>(definition: Definition<Input, TableContext>): Procedure {
  return {
    ...definition,
    *run(card, input) {
      const steps = definition.run(card, v.parse(definition.input, input));
      if (steps) yield* steps;
    },
  };
}

export const ANY_ACTOR = { is: (doc: { type: string }): doc is ActorDoc => Boolean(doc.type) };

export function defineProcedure<Actor extends ActorDoc, Input>(
  kind: { is(doc: { type: string }): doc is Actor },
  definition: Definition<Input, Context<Actor>>,
): Procedure {
  const plan = (context: TableContext) => {
    const { actor, source, world } = context;
    const self = actor && world.subject(actor.uuid);
    if (!actor || !self) return impossible(t("refusal.noActor"));
    if (!kind.is(actor))
      return impossible(t("refusal.wrongActor", { procedure: t(`procedure.${definition.id}`) }));
    const item = actor.items.find(({ uuid }) => uuid === source);
    const effect = actor.effects.find(({ uuid }) => uuid === source);
    if (source && !item && !effect) return impossible(t("refusal.sourceGone"));
    return definition.plan({ ...context, actor, self, item, effect });
  };
  return { ...defineTableProcedure({ ...definition, plan }), suits: (actor) => kind.is(actor) };
}

/** Why these costs cannot be met. Costs on one pool count together. */
export function costRefusals(costs: Cost[], valueOf = ({ pool }: Cost) => pool.value): Text[] {
  const byPool = Map.groupBy(costs, ({ pool }) => pool.doc + pool.path);
  return [...byPool.values()].flatMap(([first, ...rest]) => {
    if (!first || first.overdraw) return [];
    const needed = rest.reduce((total, { amount }) => total + amount, first.amount);
    const held = valueOf(first);
    return needed > 0 && needed > held
      ? [
          t("refusal.tooLittle", {
            pool: first.pool.label,
            needed,
            held: hidden(actorUuidOf(first.pool.doc), held),
          }),
        ]
      : [];
  });
}

/** The bar for a roll that either works or does not. */
export const oddsOf = (
  chance: number,
  success = t("outcome.success"),
  failure = t("outcome.failure"),
): Chance[] => [
  { label: success, chance, tone: "success" },
  { label: failure, chance: 1 - chance, tone: "failure" },
];

/** The chance that a plan's roll succeeds, critically or not. */
export function successOf({ odds }: Plan): number | undefined {
  const good = odds?.filter(({ tone }) => tone === "success" || tone === "criticalSuccess");
  return good?.reduce((total, { chance }) => total + chance, 0);
}
