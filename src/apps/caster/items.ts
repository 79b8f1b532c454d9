import { gainsOf } from "../../rules/caster/advance.ts";
import { Mastery, Substance, Technique, WeaponForm } from "../../rules/caster/data/items.ts";
import type { ActorDoc, Doc } from "../../rules/model/documents.ts";
import { itemsOf } from "../../rules/model/kinds.ts";
import type { World } from "../../rules/model/world.ts";
import { listOf, t } from "../../rules/text.ts";
import type { ItemView, Section } from "../views/view.ts";
import { describeSubstance } from "./substances.ts";
import { describeTechnique } from "./techniques.ts";

const inputs = (...paths: string[]): Section => ({ inputs: paths.map((path) => ({ path })) });

/** Shows only the fields that its kind reads. */
function techniqueView(technique: Technique, owner: ActorDoc | undefined): ItemView {
  const common = inputs("kind", "mastery", "level", "maxPoints", ...(owner ? ["points"] : []));
  const own =
    technique.system.kind === "attack"
      ? [
          inputs("area", "range", "units", "damageType", "split", "unavoidable"),
          inputs("traits.castingHit", "traits.poweredDamage", "dice"),
          inputs("effects"),
        ]
      : [inputs("traits", "capacityPerLevel")];
  return {
    subtitle: describeTechnique(technique),
    sections: [common, ...own],
    suggestions: { mastery: owner ? itemsOf(owner, Mastery).map(({ name }) => name) : [] },
  };
}

export function itemView(item: Doc, owner: ActorDoc | undefined, world: World): ItemView | undefined {
  if (Technique.is(item)) return techniqueView(item, owner);
  if (Substance.is(item)) {
    const sections = [inputs("substance.value", "capacity", "shortRest"), inputs("traits", "effects")];
    return { subtitle: describeSubstance(item.system), sections };
  }
  if (WeaponForm.is(item)) return { subtitle: t("caster.sheet.meleeOnly") };
  if (!Mastery.is(item)) return undefined;
  const rows = item.system.levels.map((level, index) => ({
    name: t("caster.mastery.level", { level: index + 1 }),
    detail: listOf([level.award, ...gainsOf(level)].filter(Boolean)),
  }));
  return {
    aside: [{ title: t("field.mastery.levels._label"), rows, empty: t("caster.sheet.empty.levels") }],
    suggestions: { "levels.teaches": world.catalogue(Technique).map(({ name }) => name) },
  };
}
