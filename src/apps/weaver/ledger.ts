import { t } from "../../rules/text.ts";
import { levelsNeeded } from "../../rules/weaver/empowerment.ts";
import { FLOOR_PERCENT, MANDATORY, percentOf, type Price } from "../../rules/weaver/price.ts";
import type { SpellData } from "../../rules/weaver/spell.ts";
import type { Section } from "../views/view.ts";
import { energyOf, percent } from "./parts.ts";

const heldToFloor = (net: number) =>
  net < FLOOR_PERCENT
    ? t("weaver.forge.floored", { net: percent(net), floor: percent(FLOOR_PERCENT) })
    : percent(net);

export const headlineOf = (price: Price): Section => ({
  stats: [
    { label: t("weaver.forge.full"), value: price.full },
    { label: t("weaver.sheet.paid"), value: price.paid },
    { label: t("weaver.forge.energy"), value: energyOf(price) },
  ],
});

/** The price, step by step. */
export function ledgerOf({ base, modifiers, profile }: SpellData, price: Price): Section {
  const { net, unstable, energyPercent, unstablePercent } = price;
  const locked = true;
  return {
    title: t("weaver.forge.ledger"),
    ledger: [
      { label: base.name || t("weaver.forge.base"), value: price.base, strong: true },
      ...modifiers.map((own) => ({
        label: own.levels > 1 ? t("weaver.forge.levelled", { name: own.name, levels: own.levels }) : own.name,
        value: percent(percentOf(own)),
      })),
      ...Object.entries(MANDATORY[profile]).map(([id, value]) => ({
        label: t(`weaver.mandatory.${id}`),
        value: percent(value),
        locked,
      })),
      { label: t("weaver.forge.subtotalAt", { net: heldToFloor(net) }), value: price.subtotal, strong: true },
      { label: t("weaver.forge.costs", { energy: energyOf(price) }), value: percent(energyPercent), locked },
      {
        label: unstable ? t("weaver.forge.unstable", { level: unstable }) : t("weaver.forge.stable"),
        value: percent(unstablePercent),
        locked,
      },
      {
        label: t("weaver.forge.fullAt", { net: heldToFloor(net + energyPercent + unstablePercent) }),
        value: price.full,
        strong: true,
      },
      { label: t("weaver.forge.paid"), value: price.paid, strong: true },
    ],
  };
}

export function needsOf({ full }: Price): Section {
  const needed = levelsNeeded(full);
  return {
    title: t("weaver.forge.needs"),
    ledger: (["known", "temporary", "desperate"] as const).map((how) => ({
      label: t(`weaver.forge.to.${how}`),
      value: needed[how],
    })),
  };
}
