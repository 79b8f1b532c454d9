import * as v from "valibot";
import { sumOf } from "../../dice/modifiers.ts";
import { actingRefusals, type Subject } from "../../model/subject.ts";
import { defineProcedure } from "../../pipeline/procedure.ts";
import { t, type Text } from "../../text.ts";
import { Caster } from "../actor.ts";
import type { CasterDoc } from "../data/fields.ts";
import { featureRefusals } from "../masteries.ts";
import { arcaneOf } from "../numbers.ts";
import { NO_WEAPON, store, weaponAt } from "./weapon.ts";

export const infuseRefusals = (actor: CasterDoc, self: Subject): Text[] => [
  ...actingRefusals(self),
  ...featureRefusals(actor, "infusion"),
  ...(actor.system.infusionSpent ? [t("caster.refusal.infusionSpent")] : []),
];

/** Once between long rests, one weapon gains half the caster's Arcane in damage while it lasts. */
export const infuse = defineProcedure(Caster, {
  id: "caster.infuse",
  version: 1,
  input: v.object({ caster: v.string(), weapon: v.string(), damage: v.number() }),
  plan({ actor, self, source }) {
    const weapon = weaponAt(actor, source);
    if (!weapon) return NO_WEAPON;
    const damage = Math.max(0, Math.floor(sumOf(arcaneOf(actor)) / 2));
    return {
      title: weapon.name,
      img: weapon.img,
      input: { caster: actor.uuid, weapon: weapon.uuid, damage },
      notes: [t("caster.upheld.infusionNote", { damage })],
      refusals: infuseRefusals(actor, self),
    };
  },
  run(card, { caster, weapon, damage }) {
    card.verdict({ tone: "success", text: t("caster.upheld.infused") });
    card.say(t("caster.upheld.infusionNote", { damage }));
    store(card, weapon, "infusion", damage, { label: t("caster.upheld.infusion") });
    card.set(t("field.caster.infusionSpent"), caster, "system.infusionSpent", true, { shown: "never" });
  },
});
