import type { CasterDoc } from "../../rules/caster/data/fields.ts";
import { Substance } from "../../rules/caster/data/items.ts";
import { type Stock, stocksOf } from "../../rules/caster/stocks.ts";
import { summarise } from "../../rules/effects/effect.ts";
import { listOf, t, type Text } from "../../rules/text.ts";
import type { Row, Section } from "../views/view.ts";
import { describeTraits } from "./techniques.ts";

export const describeSubstance = ({
  traits,
  shortRest,
  effects,
}: Pick<Stock, "traits" | "shortRest" | "effects">): Text =>
  listOf([
    ...describeTraits(traits),
    ...(shortRest ? [t("caster.sheet.shortRestShare", { share: shortRest })] : []),
    ...effects.map((effect) => t("caster.sheet.onHit", { effect: summarise(effect, "d20") })),
  ]);

function rowOf(actor: CasterDoc, stock: Stock, preferred: boolean): Row {
  const { doc, value: held, max } = stock.pool;
  const item = actor.items.find(({ uuid }) => uuid === doc);
  const prefer = { update: actor.uuid, values: { "system.preferred": stock.value } };
  return {
    uuid: item?.uuid,
    img: item?.img,
    name: stock.label,
    detail: item ? describeSubstance(stock) : t("caster.sheet.plainHint"),
    tags: preferred ? [{ label: t("caster.sheet.preferred"), tone: "accent" }] : [],
    stats: [
      { label: t("field.substance.substance.value"), value: held, input: { doc, path: "substance.value" } },
      {
        label: t("field.substance.capacity"),
        value: max ?? 0,
        input: { doc, path: item ? "capacity" : "substance.capacity" },
      },
    ],
    actions: preferred ? [] : [{ ...prefer, label: t("caster.sheet.prefer"), icon: "star", compact: true }],
  };
}

export const substanceSection = (actor: CasterDoc): Section => ({
  title: t("caster.sheet.substances"),
  add: Substance.type,
  rows: stocksOf(actor).map((stock, index) => rowOf(actor, stock, index === 0)),
});
