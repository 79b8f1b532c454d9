import { Armour, Gear, Weapon } from "../../rules/common/items.ts";
import { defenceLabel, defenceOf, formatDefence } from "../../rules/crossing/defence.ts";
import { DEFENCES, STYLES } from "../../rules/crossing/styles.ts";
import type { ActorDoc } from "../../rules/model/documents.ts";
import { itemsOf } from "../../rules/model/kinds.ts";
import type { Subject } from "../../rules/model/subject.ts";
import { signed, t } from "../../rules/text.ts";
import type { Row, Section } from "./view.ts";

// The parts of a sheet that every actor has.

/** What the actor keeps going, each with its cost and a way to end it. */
export const sustainedRows = (actor: ActorDoc, except: { uuid: string }[] = []): Row[] =>
  actor.effects.flatMap(({ uuid, name, img, sustain }) =>
    sustain && !except.some((listed) => listed.uuid === uuid)
      ? {
          name,
          img,
          detail: sustain.cost,
          actions: [{ run: "common.end", source: uuid, label: t("procedure.common.end"), icon: "stop" }],
        }
      : [],
  );

export const weaponSection = (actor: ActorDoc): Section => ({
  title: t("sheet.weapons"),
  add: Weapon.type,
  empty: t("sheet.noWeapons"),
  rows: itemsOf(actor, Weapon).map(({ uuid, name, img, system }) => ({
    uuid,
    name,
    img,
    detail: t("effect.summary.damage", { amount: system.damage, type: t(`damage.${system.damageType}`) }),
    tags: system.ranged ? [{ label: t("field.weapon.ranged") }] : [],
    action: { run: "common.strike", source: uuid },
    actions: [{ run: "common.strike", source: uuid, label: t("procedure.common.strike"), icon: "hand-fist" }],
    problems: Weapon.problems?.(system),
  })),
});

export const kitSections = (actor: ActorDoc): Section[] => [
  {
    title: t("sheet.armour"),
    add: Armour.type,
    empty: t("sheet.noArmour"),
    rows: itemsOf(actor, Armour).map(({ uuid, name, img, system: { protection, worn } }) => ({
      uuid,
      name,
      img,
      stats: [{ label: t("field.armour.protection"), value: signed(protection) }],
      tags: worn ? [{ label: t("field.armour.worn"), tone: "good" }] : [],
      actions: [
        { update: uuid, values: { "system.worn": !worn }, label: t(worn ? "sheet.takeOff" : "sheet.wear") },
      ],
    })),
  },
  {
    title: t("sheet.gear"),
    add: Gear.type,
    empty: t("sheet.noGear"),
    rows: itemsOf(actor, Gear).map(({ uuid, name, img, system }) => ({
      uuid,
      name,
      img,
      stats: [
        {
          label: t("field.gear.quantity"),
          value: system.quantity,
          input: { doc: uuid, path: "quantity", always: true },
        },
      ],
    })),
  },
];

/** What attackers of the other two styles roll against, each open to override. */
export function crossingSections(self: Subject, editing: boolean): Section[] {
  const converted = STYLES.filter((style) => style !== self.style).map((style) => ({
    title: t("sheet.against", { style: t(`style.${style}`) }),
    hint: editing ? t("sheet.overrideHint") : undefined,
    stats: DEFENCES.map((defence) => ({
      label: defenceLabel(defence, style, self.creature),
      value: formatDefence(defence, style, defenceOf(self, defence, style)),
      parts: [
        {
          label: defenceLabel(defence, self.style, self.creature),
          value: formatDefence(defence, self.style, defenceOf(self, defence, self.style)),
        },
      ],
      hint: t(self.overrides[style][defence] === null ? "sheet.converted" : "sheet.overridden"),
      input: { path: `overrides.${style}.${defence}`, label: t("sheet.override") },
    })),
  }));
  return editing
    ? [
        ...converted,
        { title: t("sheet.standingBonuses"), inputs: [{ path: "visDefence" }, { path: "bonus" }] },
      ]
    : converted;
}
