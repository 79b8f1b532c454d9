import type { CasterDoc } from "../../rules/caster/data/fields.ts";
import { WeaponForm } from "../../rules/caster/data/items.ts";
import { featureRefusals, hasFeature } from "../../rules/caster/masteries.ts";
import { feedRefusals } from "../../rules/caster/upheld/feed.ts";
import { describeImplicit } from "../../rules/caster/upheld/implicits.ts";
import { infuseRefusals } from "../../rules/caster/upheld/infuse.ts";
import {
  attackOf,
  damageOf,
  fedBonusOf,
  turnsLeft,
  upholdCostOf,
  type Weapon,
  weaponsOf,
} from "../../rules/caster/upheld/weapon.ts";
import { formatAmount } from "../../rules/dice/amount.ts";
import { partsOf } from "../../rules/dice/checks.ts";
import { itemsOf } from "../../rules/model/kinds.ts";
import { presetDeeds } from "../../rules/model/presets.ts";
import { actionModifiers, type Subject } from "../../rules/model/subject.ts";
import type { World } from "../../rules/model/world.ts";
import { signed, t } from "../../rules/text.ts";
import type { Action, Row, Section, Stat } from "../views/view.ts";
import { bonusStat, unless } from "./stats.ts";

export function turnsStat(actor: CasterDoc, weapons: Weapon[]): Stat {
  const vis = actor.system.vis.value;
  return {
    label: t("caster.sheet.turnsLeft"),
    value: turnsLeft(
      vis,
      weapons.map(({ data }) => data),
    ),
    parts: [
      { label: t("pool.vis"), value: vis },
      ...weapons.map(({ name, data }) => ({
        label: name,
        value: t("caster.upheld.cost", { vis: upholdCostOf(data) }),
      })),
    ],
  };
}

function actionsOn(actor: CasterDoc, self: Subject, weapon: Weapon): Action[] {
  // A lone weapon goes unnamed, so that a button dragged to the hotbar serves the next one too.
  const source = weaponsOf(actor).length > 1 ? weapon.uuid : undefined;
  const action = (name: string, icon: string, more: Pick<Action, "disabled" | "compact"> = {}) => ({
    run: `caster.${name}`,
    source,
    label: t(`procedure.caster.${name}`),
    icon,
    ...more,
  });
  const { infusion, implicit } = weapon.data;
  const infuse = action("infuse", "wand-sparkles", {
    compact: true,
    disabled: unless(infuseRefusals(actor, self)),
  });
  return [
    action("strike", "hand-fist"),
    action("feed", "fire", { disabled: unless(feedRefusals(self, weapon)) }),
    action("release", "hand"),
    ...(hasFeature(actor, "infusion") && !infusion ? [infuse] : []),
    {
      ...action("release", "link-slash", { compact: true }),
      label: t("caster.upheld.disarmed"),
      choices: { disarmed: true },
      disabled: implicit.id === "heartBound" ? t("caster.implicit.does.heartBound") : undefined,
    },
  ];
}

function weaponRow(actor: CasterDoc, self: Subject, weapon: Weapon, turns: Stat): Row {
  const { uuid, name, img, data } = weapon;
  const damage = damageOf(actor, self, data);
  const fed = { label: t("caster.upheld.fed"), value: data.fed };
  return {
    img,
    name,
    detail: t("caster.sheet.weapon", {
      substance: data.substance.label,
      type: t(`damage.${data.damageType}`),
      reach: data.reach,
    }),
    action: { run: "caster.strike", source: uuid },
    tags: [
      ...describeImplicit(data.implicit).map((hint) => ({
        label: t(`caster.implicit.name.${data.implicit.id}`),
        hint,
      })),
      ...(data.infusion ? [{ label: t("caster.upheld.infused"), tone: "accent" as const }] : []),
    ],
    stats: [
      bonusStat(t("caster.sheet.toHit"), [...attackOf(actor, data), ...actionModifiers(self, "attack")]),
      {
        label: t("effect.kind.damage"),
        value: damage.formula,
        parts: [{ label: name, value: formatAmount(data.dice) }, ...partsOf(damage.modifiers)],
      },
      {
        label: t("caster.sheet.bonus"),
        value: signed(fedBonusOf(data)),
        parts: [fed],
        hint: t("caster.sheet.bonusHint"),
      },
      {
        label: t("caster.sheet.aTurn"),
        value: upholdCostOf(data),
        parts: [{ label: t("caster.base"), value: data.base }, fed],
      },
      turns,
    ],
    actions: actionsOn(actor, self, weapon),
  };
}

export function upheldSection(actor: CasterDoc, self: Subject, world: World): Section {
  const weapons = weaponsOf(actor);
  const turns = turnsStat(actor, weapons);
  const disabled = world.hasTurn(actor.uuid) ? t("caster.refusal.tracker") : undefined;
  return {
    title: t("caster.feature.upheld"),
    actions: [
      { run: "caster.shape", label: t("procedure.caster.shape"), icon: "hammer" },
      ...(weapons.length
        ? [{ run: "caster.passTurn", label: t("procedure.caster.passTurn"), icon: "forward-step", disabled }]
        : []),
    ],
    rows: weapons.map((weapon) => weaponRow(actor, self, weapon, turns)),
    empty: t("caster.sheet.empty.upheld"),
  };
}

export const formSection = (actor: CasterDoc): Section => ({
  title: t("caster.sheet.forms"),
  add: WeaponForm.type,
  problems: featureRefusals(actor, "upheld"),
  rows: itemsOf(actor, WeaponForm).map((form) => {
    const { uuid, name, img, system } = form;
    const shape = { run: "caster.shape", source: uuid };
    return {
      uuid,
      img,
      name,
      detail: t("caster.sheet.form", {
        damage: system.damage,
        type: t(`damage.${system.damageType}`),
        ability: t(`caster.ability.${system.ability}`),
        vis: system.vis,
        units: system.units,
      }),
      action: shape,
      shortcuts: presetDeeds(form),
      actions: [{ ...shape, label: t("caster.sheet.shape"), icon: "hammer" }],
      problems: WeaponForm.problems?.(system),
    };
  }),
  empty: t("caster.sheet.empty.forms"),
});
