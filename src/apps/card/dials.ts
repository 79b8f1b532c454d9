import type { Card, Dial } from "../../rules/pipeline/card.ts";
import { t } from "../../rules/text.ts";
import { fieldView } from "../shared/fields.ts";
import type { Buttons } from "./buttons.ts";

/** The numbers that the GM may change. Changing one replays the card on the same dice. */
export function dialViews(id: string, { result, facts }: Card, buttons: Buttons) {
  const view = ({ key, label, value: ruled, min, options, look }: Dial, index: number) => {
    const value = facts.dials[key] ?? ruled;
    const set = (to: number) => ({ do: "amend" as const, dials: { [key]: to } });
    const listed = options?.map((text, option) => ({ value: String(option), label: text }));
    return {
      look,
      field: fieldView(`${id}-d${index}`, {
        name: key,
        label,
        min,
        type: listed ? "select" : "number",
        options: listed,
        value: listed ? String(value) : value,
      }),
      buttons:
        look === "damage"
          ? [buttons.add(t("card.full"), set(ruled)), buttons.add(t("card.half"), set(Math.floor(ruled / 2)))]
          : [],
    };
  };
  const dials = result.dials.map(view);
  return {
    inline: dials.filter(({ look }) => look === "inline"),
    folded: [...dials.filter(({ look }) => look === "damage"), ...dials.filter(({ look }) => !look)],
  };
}
