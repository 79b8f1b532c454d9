import { uuidOf } from "../../data/snapshot.ts";
import { CONDITIONS, STATUSES } from "../../rules/model/conditions.ts";
import { readEffect } from "../../rules/model/read-effect.ts";
import { valueAt } from "../../rules/paths.ts";
import { listOf, signed, t } from "../../rules/text.ts";
import { openSheet } from "../shared/writes.ts";
import type { Row, Section } from "../views/view.ts";

function effectRow(effect: ActiveEffect.Implementation): Row {
  const { uuid, name, img, bonuses, sustain } = readEffect(uuidOf(effect), effect._source);
  const changes = Object.entries(bonuses).map(([to, value]) =>
    t("effect.summary.bonus", { bonus: t(`bonus.${to}`), amount: signed(value) }),
  );
  const state = effect.disabled ? "off" : effect.active ? undefined : "expired";
  const left =
    effect.active && valueAt(effect._source, "duration.value") && valueAt(effect, "duration.label");
  return {
    name,
    img,
    action: { open: uuid },
    detail: listOf(changes),
    tags: [
      ...(state ? [{ label: t(`sheet.effect.${state}`), tone: "warning" as const }] : []),
      ...(typeof left === "string" ? [{ label: left }] : []),
    ],
    actions:
      sustain && effect.active
        ? [{ run: "common.end", source: uuid, label: t("procedure.common.end"), icon: "stop" }]
        : [
            {
              update: uuid,
              values: { disabled: !effect.disabled },
              label: t(effect.disabled ? "sheet.switchOn" : "sheet.switchOff", { name }),
              icon: "power-off",
              compact: true,
            },
            { remove: uuid, label: t("sheet.remove", { name }), icon: "trash", compact: true },
          ],
  };
}

/** Core's toggle does nothing while an expired or switched-off effect has the same status. */
async function giveCondition(actor: Actor.Implementation, id: string): Promise<void> {
  const effect = await ActiveEffect.implementation.fromStatusEffect(id);
  await actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]);
}

/** All of an actor's Active Effects, those not in force included, and the conditions that can be given. */
export function effectSection(actor: Actor.Implementation): Section {
  const expired = actor.effects
    .filter((effect) => !effect.active && !effect.disabled)
    .flatMap(({ id }) => id ?? []);
  const create = async () => {
    const [effect] =
      (await actor.createEmbeddedDocuments("ActiveEffect", [
        { name: game.i18n.localize("TRIWEAVE.sheet.newEffect"), img: CONDITIONS.forcePoint.img },
      ])) ?? [];
    await openSheet(effect);
  };
  const clear = {
    label: t("sheet.clearExpired"),
    icon: "broom",
    call: () => actor.deleteEmbeddedDocuments("ActiveEffect", expired),
  };
  return {
    title: t("tab.effects"),
    empty: t("sheet.noEffects"),
    rows: [...actor.allApplicableEffects()].map(effectRow),
    actions: actor.isOwner
      ? [...(expired.length ? [clear] : []), { label: t("sheet.add"), icon: "plus", call: create }]
      : [],
    picker: {
      label: t("sheet.giveCondition"),
      entries: STATUSES.filter((id) => !actor.statuses.has(id)).map((id) => ({
        name: game.i18n.localize(`TRIWEAVE.condition.${id}`),
        action: { call: () => giveCondition(actor, id) },
      })),
    },
  };
}
