import * as v from "valibot";
import { defenceLabel, formatValue } from "../crossing/defence.ts";
import { DEFENCES, type Style, STYLES } from "../crossing/styles.ts";
import { odds3d6 } from "../dice/3d6.ts";
import { checkD6 } from "../dice/check-d6.ts";
import { check3d6, checkD20, partsOf } from "../dice/checks.ts";
import { chanceD20 } from "../dice/d20.ts";
import { chanceD6 } from "../dice/d6-odds.ts";
import { formatPips, poolRefusals, type WildOne } from "../dice/d6.ts";
import { Modifier, modifier, sumOf } from "../dice/modifiers.ts";
import { boonFor, spendBoons, Spent } from "../effects/boon.ts";
import { icon } from "../icon.ts";
import type { Rollable } from "../model/kinds.ts";
import { inParty, type World } from "../model/world.ts";
import { WILD_ONE } from "../model/settings.ts";
import { actingRefusals, actionModifiers, doubled } from "../model/subject.ts";
import type { Form } from "../pipeline/form.ts";
import {
  ANY_ACTOR,
  type Chance,
  defineProcedure,
  impossible,
  oddsOf,
  type PlannedRoll,
} from "../pipeline/procedure.ts";
import { signed, t, Text } from "../text.ts";

const OUTCOMES = ["criticalSuccess", "success", "failure", "criticalFailure"] as const;

/** The bar for a 3d6 roll. */
export const barOf = (odds: ReturnType<typeof odds3d6>): Chance[] =>
  OUTCOMES.map((tone) => ({ tone, label: t(`outcome.${tone}`), chance: odds[tone] }));

/** Asks for the GM's modifier, which every roll has. */
export const situational = (form: Form, style: Style): Modifier[] =>
  modifier(
    t("roll.situational"),
    form.number("modifier", {
      label: t("roll.situational"),
      hint: style === "d6" ? t("roll.inPips") : undefined,
      min: -99,
      max: 99,
    }),
  );

/** A roll in any style, as the dialog lists it. */
export function plannedRoll(style: Style, label: Text, base: number, modifiers: Modifier[]): PlannedRoll {
  const parts = [
    { label, value: formatValue(style, base) },
    ...partsOf(modifiers, style === "d6" ? formatPips : signed),
  ];
  return { label, value: formatValue(style, base + sumOf(modifiers)), parts: modifiers.length ? parts : [] };
}

/** Why a roll at this final level cannot be tried. */
export function rollRefusals(style: Style, label: Text, level: number): Text[] {
  if (style === "d6") return poolRefusals(label, level);
  return style === "gurps" && level < 3 ? [t("refusal.belowThree", { roll: label, level })] : [];
}

function oddsFor(style: Style, level: number, against: number, wildOne: WildOne): Chance[] {
  if (style === "gurps") return barOf(odds3d6(level));
  return oddsOf(style === "d6" ? chanceD6(level, against, wildOne) : chanceD20(level, against));
}

/** What an actor can roll: its own attributes and skills, and the three defences that everyone has. */
export function statsOf(world: World, actor: string): Rollable[] {
  const own = world.rollables(actor);
  const self = world.subject(actor);
  if (!self) return own;
  const { style, creature, defences } = self;
  const shared = DEFENCES.filter((id) => id !== "initiative" && !own.some((stat) => stat.id === id)).map(
    (id) => {
      const label =
        style === "d20" && id === "evade" ? t("npc.dexteritySave") : defenceLabel(id, style, creature);
      return {
        id,
        label: t("roll.defence", { defence: t(`bonus.${id}`), label }),
        value: defences[id],
        passive: true,
      };
    },
  );
  return [...own, ...shared];
}

/** Any attribute, skill or defence, in the actor's own style. */
export const roll = defineProcedure(ANY_ACTOR, {
  id: "common.roll",
  version: 1,
  input: v.object({
    actor: v.string(),
    style: v.picklist(STYLES),
    label: Text,
    base: v.number(),
    modifiers: v.array(Modifier),
    against: v.number(),
    points: v.number(),
    boons: Spent,
    /** Someone outside the party, whose numbers the roll must not give away. */
    foe: v.optional(v.boolean()),
  }),
  plan({ world, actor, self, form }) {
    const { style } = self;
    const options = statsOf(world, actor.uuid).map((rollable) => ({
      ...rollable,
      base: rollable.value,
      value: rollable.id,
    }));
    const chosen = form.select("stat", { label: t("roll.stat"), options });
    if (!chosen) return impossible(t("refusal.nothingToRoll"));
    const { label, base, passive } = chosen;
    const against =
      style === "gurps"
        ? 0
        : form.number("against", { label: t(`roll.against.${style}`), initial: 15, min: 1, max: 999 });
    const active =
      passive && style !== "d6" ? [] : [...actionModifiers(self), ...(passive ? [] : self.burdens)];
    const boon = boonFor(actor, world.clock, [chosen.id]);
    const modifiers = [...doubled(self, base), ...active, ...boon.modifiers, ...situational(form, style)];
    const level = base + sumOf(modifiers);
    const refusals = rollRefusals(style, label, level);
    return {
      title: label,
      img: icon("rolling-dices"),
      input: {
        actor: actor.uuid,
        style,
        label,
        base,
        modifiers,
        against,
        points: chosen.id === "dodge" ? 5 : 2,
        // Resisting is not an action, so it uses up only a boon that it takes.
        boons: passive && !boon.modifiers.length ? [] : boon.spent,
        foe: !inParty(world, actor.uuid),
      },
      rolls: [{ ...plannedRoll(style, label, base, modifiers), against: against || undefined }],
      odds: refusals.length ? undefined : oddsFor(style, level, against, world.setting(WILD_ONE)),
      refusals: [...(passive ? [] : actingRefusals(self)), ...refusals],
    };
  },
  *run(card, { actor, style, label, base, modifiers, against, points, boons, foe }) {
    spendBoons(card, boons);
    const check = { key: "roll", actor, label, modifiers, private: foe };
    if (style === "gurps") card.verdict(yield* check3d6(card, { ...check, level: base }));
    else if (style === "d6")
      card.verdict(yield* checkD6(card, { ...check, pips: base, tn: against, points }));
    else
      card.verdict(
        yield* checkD20(card, { ...check, modifiers: [...modifier(label, base), ...modifiers], against }),
      );
  },
});
