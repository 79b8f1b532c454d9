import { defenceLabel, formatDefence, formatValue } from "../../rules/crossing/defence.ts";
import { Npc } from "../../rules/npc/npc.ts";
import { signed, t } from "../../rules/text.ts";
import type { Stat, Views } from "../views/view.ts";

export const views: Views = {
  actor(actor, self, { editing }) {
    if (!Npc.is(actor)) return undefined;
    const { style, creature } = actor.system;
    const rolled: Stat[] = Npc.rollables(actor).map(({ id, label, value }) => ({
      label,
      value: formatValue(style, value),
      action: { run: "common.roll", choices: { stat: id } },
      input: { path: `${style}.${id}`, label },
    }));
    const initiative = defenceLabel("initiative", style);
    const worn = self.armour - actor.system.armour;
    const armour: Stat = {
      label: t("bonus.armour"),
      value: self.armour,
      parts: [
        { label: t("field.npc.armour"), value: actor.system.armour },
        { label: t("npc.wornAndEffects"), value: signed(worn) },
      ],
    };
    const ac: Stat = {
      label: defenceLabel("evade", "d20"),
      value: self.ac,
      parts: [
        { label: t("npc.base"), value: 10 },
        { label: t("npc.dexteritySave"), value: signed(self.defences.evade) },
        { label: t("bonus.armour"), value: signed(self.armour) },
      ],
    };
    const inputs = ["style", "creature", ...(style === "d6" ? [] : ["hp.max"]), "armour"].map((path) => ({
      path,
    }));
    const numbers = [
      ...rolled,
      {
        label: initiative,
        value: formatDefence("initiative", style, self.defences.initiative),
        input: { path: `${style}.initiative`, label: initiative },
      },
    ];
    return {
      single: true,
      subtitle: t(creature ? "npc.creature" : "npc.person", { style: t(`style.${style}`) }),
      meters: [{ pool: "hp" }, { pool: "wounds", danger: true }],
      vitals: style === "d20" ? [ac, armour] : [armour],
      tabs: [
        {
          id: "page",
          icon: "",
          sections: () => [...(editing ? [{ inputs }] : []), { title: t("npc.numbers"), stats: numbers }],
        },
      ],
    };
  },
};
