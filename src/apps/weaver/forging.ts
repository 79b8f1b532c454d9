import * as v from "valibot";
import { Effect } from "../../rules/effects/effect.ts";
import type { Doc } from "../../rules/model/documents.ts";
import type { SystemOf } from "../../rules/model/kinds.ts";
import { sameName } from "../../rules/names.ts";
import { Advantage, Aspect, Discipline, SpellModifier } from "../../rules/weaver/items.ts";
import { Spell, type SpellData } from "../../rules/weaver/spell.ts";
import { areRivals, INNATE_ATTACK, tuned } from "../../rules/weaver/tuning.ts";

// What picking or dropping each kind of catalogue item changes in a spell.

type Changes = Partial<SpellData>;
type DisciplineDoc = Doc<SystemOf<typeof Discipline>>;

export const withDiscipline = ({ name, system }: DisciplineDoc): Changes => ({
  discipline: name,
  profile: system.profile,
});

/** A spell's first Aspect also gives it a discipline. */
export function withAspect(
  spell: SpellData,
  { name, system: { discipline } }: Doc<SystemOf<typeof Aspect>>,
  disciplines: DisciplineDoc[],
  subAspect = "",
): Changes {
  const governing = disciplines.find((known) => sameName(known.name, discipline));
  // Naming a sub-aspect narrows the Aspect that is there.
  const others = spell.aspects.filter(
    (old) => !sameName(old.name, name) || (old.subAspect && old.subAspect !== subAspect),
  );
  return {
    ...(!spell.discipline && (governing ? withDiscipline(governing) : { discipline })),
    aspects: [...others, { name, discipline, subAspect }],
  };
}

export function withAdvantage(spell: SpellData, { name, system }: Doc<SystemOf<typeof Advantage>>): Changes {
  const { flat, perLevel, innateAttack, damageType } = system;
  const base = { name, flat, perLevel, levels: perLevel ? Math.max(1, spell.base.levels) : 1 };
  if (!innateAttack) return { base };
  const damage = v.parse(Effect, { kind: "damage", amount: `${base.levels}d`, damageType });
  const delivery =
    spell.delivery.kind === "direct" ? { ...spell.delivery, ...INNATE_ATTACK } : spell.delivery;
  const effects = [damage, ...spell.effects.filter(({ kind, on }) => kind !== "damage" || on === "self")];
  return { base, ...tuned({ delivery, effects }, spell.modifiers) };
}

/** A levelled modifier that is there already gains a level. */
export function withModifier(
  spell: SpellData,
  { name, system }: Doc<SystemOf<typeof SpellModifier>>,
): Changes {
  const old = spell.modifiers.find((own) => sameName(own.name, name) || areRivals(own.name, name));
  const picked =
    old && sameName(old.name, name)
      ? { ...old, levels: old.levels + Number(system.levelled) }
      : { name, percent: system.percent, levels: 1 };
  return {
    modifiers: old
      ? spell.modifiers.map((own) => (own === old ? picked : own))
      : [...spell.modifiers, picked],
    ...tuned(spell, [picked]),
  };
}

export function withDropped(spell: SpellData, item: Doc, disciplines: DisciplineDoc[]): Changes | undefined {
  if (Discipline.is(item)) return withDiscipline(item);
  if (Aspect.is(item)) return withAspect(spell, item, disciplines);
  if (Advantage.is(item)) return withAdvantage(spell, item);
  if (SpellModifier.is(item)) return withModifier(spell, item);
  const stone = Spell.is(item) && !spell.steppingStones.includes(item.name);
  return stone ? { steppingStones: [...spell.steppingStones, item.name] } : undefined;
}
