import { itemsOf } from "../model/kinds.ts";
import { sameName } from "../names.ts";
import type { Context } from "../pipeline/procedure.ts";
import { span, t, type Text } from "../text.ts";
import { idOf } from "../model/documents.ts";
import { canKnow, type Instance, levelsNeeded } from "./empowerment.ts";
import type { WeaverDoc } from "./fields.ts";
import type { Training } from "./levels.ts";
import { Spell, type SpellData, type SpellDoc } from "./spell.ts";

export const isPrepared = ({ state }: SpellData): boolean => state === "temporary" || state === "desperate";
export const isReady = (spell: SpellData): boolean => spell.state === "known" || isPrepared(spell);
export const isWritten = ({ state }: SpellData): boolean => state === "scroll" || state === "book";

/** A temporary preparation counts as known until it is replaced. */
export const countsAsKnown = ({ state }: SpellData): boolean => state === "known" || state === "temporary";

export const knownSpells = (actor: WeaverDoc): SpellDoc[] =>
  itemsOf(actor, Spell).filter(({ system }) => countsAsKnown(system));

export const hasLearnt = (actor: WeaverDoc, name: string): boolean =>
  itemsOf(actor, Spell).some((spell) => spell.system.state === "known" && sameName(spell.name, name));

export const preparedIn = (actor: WeaverDoc, { id }: Instance): SpellDoc | undefined =>
  itemsOf(actor, Spell).find(({ system }) => isPrepared(system) && system.slot === id);

export const readyRefusals = ({ name, system }: SpellDoc): Text[] =>
  isReady(system) ? [] : [t("weaver.refusal.notPrepared", { name })];

export const talentProblems = (training: Training, { discipline, talent }: SpellData): Text[] =>
  training.talent(discipline) < talent ? [t("weaver.limit.talentNeeded", { discipline, talent })] : [];

export function priceProblems(instances: Instance[], { discipline }: SpellData, full: number): Text[] {
  if (!instances.length) return [t("weaver.limit.noEmpowerment", { discipline })];
  return canKnow(instances, full)
    ? []
    : [t("weaver.limit.tooDear", { full, discipline, level: levelsNeeded(full).known })];
}

export const levelProblems = (training: Training, { aspects }: SpellData): Text[] =>
  aspects.flatMap(({ name, subAspect }) =>
    name && !training.aspect(name, subAspect) ? [t("weaver.limit.noLevel", { aspect: name })] : [],
  );

/** The spell that a procedure was started from, or with none, the player's pick of those that suit it. */
export function askSpell(
  { actor, item, form }: Context<WeaverDoc>,
  suits: (spell: SpellData) => boolean,
): SpellDoc | undefined {
  if (item) return Spell.is(item) ? item : undefined;
  const options = itemsOf(actor, Spell)
    .filter(({ system }) => suits(system))
    .map((spell) => ({
      value: idOf(spell.uuid),
      label: t("weaver.heldAs", { name: spell.name, state: t(`weaver.state.${spell.system.state}`) }),
      spell,
    }));
  return form.select("spell", { label: t("weaver.spell"), options })?.spell;
}

/** Work that is part of the party's downtime must fit into it. */
export const timeRefusals = ({ downtime }: Context, seconds: number): Text[] =>
  downtime !== undefined && seconds > downtime
    ? [t("weaver.refusal.tooLong", { needed: span(seconds), held: span(downtime) })]
    : [];
