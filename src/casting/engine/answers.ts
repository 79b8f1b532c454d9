import * as v from "valibot";
import { Answer, type Card, isCurrent, type Request, tooSoon } from "../../rules/pipeline/card.ts";
import { costRefusals } from "../../rules/pipeline/procedure.ts";
import { SKIP } from "../../rules/pipeline/needs.ts";
import { t, type Text } from "../../rules/text.ts";
import { valueAt } from "../../rules/paths.ts";
import type { Posted, Table } from "./table.ts";

export const KeyedAnswer = v.object({ key: v.string(), ...Answer.entries });
export type KeyedAnswer = v.InferOutput<typeof KeyedAnswer>;

function valueProblems({ fields = [] }: Request, { values = {} }: Answer): Text[] {
  return fields.flatMap(({ name, label, type, min = -1e6, max = 1e6, options }) => {
    const value = values[name];
    if (value === undefined) return [];
    if (options && !options.some((option) => option.value === value))
      return [
        t("refusal.notAnOption", {
          label,
          value: String(value),
          options: { list: options.map((option) => option.value) },
        }),
      ];
    const numeric = type === "number" || type === "range" || type === "dieCode";
    const fits = typeof value === "number" && value >= min && value <= max;
    return numeric && !fits ? [t("refusal.outOfRange", { label, value: String(value), min, max })] : [];
  });
}

/** Why this user cannot give this answer to the card as it stands. */
export function answerRefusals(
  table: Table,
  { card, blind }: Posted,
  sender: string,
  answer: KeyedAnswer,
): Text[] {
  const gm = table.isGM(sender);
  const { requests, offers } = card.result;
  const current = offers.filter((offer) => gm || isCurrent(offer, card.clock, table.world.clock));
  const request = [...requests, ...current].find(({ key }) => key === answer.key);
  if (!request) return [t("refusal.answered")];
  if (!gm && (blind || !request.actor || !table.owns(sender, request.actor))) return [t("refusal.notYours")];
  if (answer.option === SKIP) return gm ? [] : [t("refusal.gmOnly")];
  const option = request.options.find(({ id }) => id === answer.option);
  if (!option) {
    const options = { list: request.options.map(({ id }) => id) };
    return [t("refusal.notAnOption", { label: request.prompt, value: answer.option, options })];
  }
  const barred = option.disabled ?? (gm ? undefined : tooSoon(option, card.clock, table.world.clock));
  if (barred) return [barred];
  const { unless } = option;
  if (unless && table.world.subject(request.actor ?? "")?.statuses.includes(unless.status))
    return [unless.why];
  return [
    ...valueProblems(request, answer),
    ...costRefusals(option.costs ?? [], ({ pool }) =>
      Number(valueAt(table.source(pool.doc), pool.path) ?? 0),
    ),
  ];
}

/** Why these numbers do not fit the card's dials. One may bring another onto the card, so pass it before and after. */
export function dialRefusals(cards: Card[], values: Record<string, number>): Text[] {
  const dials = new Map(cards.flatMap(({ result }) => result.dials).map((dial) => [dial.key, dial]));
  return Object.entries(values).flatMap(([name, value]) => {
    const dial = dials.get(name);
    if (!dial) return [t("refusal.noSuchChoice", { name, names: { list: [...dials.keys()] } })];
    const { label, options, min = options ? 0 : -1e6 } = dial;
    const max = options ? options.length - 1 : 1e6;
    return value < min || value > max ? [t("refusal.outOfRange", { label, value, min, max })] : [];
  });
}
