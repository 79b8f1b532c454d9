import { maxBy, uniqBy } from "es-toolkit";
import { defenceOf } from "../crossing/defence.ts";
import { ROUND_SECONDS } from "../crossing/styles.ts";
import { summarise } from "../effects/effect.ts";
import { itemsOf } from "../model/kinds.ts";
import { bonusesTo, isDown } from "../model/subject.ts";
import { type Impossible, impossible, type Plan, type Target } from "../pipeline/procedure.ts";
import { t, type Text, who } from "../text.ts";
import { circumstancesOf, planRolls, rollOf, type WitchContext } from "./action.ts";
import type { Cast } from "./cast-input.ts";
import { isBreakable } from "./craft.ts";
import { askFoci, askLocus, SLOWLY } from "./locus.ts";
import type { Resistance } from "./odds.ts";
import { askProximity, askRelationship, askRoute } from "./reach.ts";

import { sheltersOf, thingOf } from "./sunder.ts";
import { isShadow, tnOf, Weave } from "./weave.ts";
import type { WitchDoc } from "./witch.ts";

const ROUND = ROUND_SECONDS.d6;

export const ethicRefusals = ({ system }: WitchDoc, weave: Weave): Text[] =>
  system.ethic === "bookOfLaw" && isShadow(weave) ? [t("witch.refusal.ethic")] : [];

function resistanceOf({ known }: Target): Resistance {
  if (!known) return "unknown";
  return isDown(known) ? null : defenceOf(known, "mind", "d6");
}

/** The odds are shown against whoever is hardest to overcome. */
function hardest(targets: Target[]): { resistance: Resistance; notes: Text[] } {
  const each = targets.map((target) => ({ ...target, resistance: resistanceOf(target) }));
  const worst = maxBy(each, ({ resistance }) => (resistance === "unknown" ? 0 : (resistance ?? -1)));
  const several = worst?.known && each.length > 1 ? [t("witch.cast.hardest", { name: who(worst.uuid) })] : [];
  const unknown = each.some(({ known }) => !known) ? [t("plan.unknownDefence")] : [];
  return { resistance: worst ? worst.resistance : null, notes: [...several, ...unknown] };
}

/** With no weave to start from, as from an effigy's Route button, those that can be routed come first. */
function askWeave({ actor, form }: WitchContext) {
  const options = itemsOf(actor, Weave)
    .toSorted((a, b) => Number(b.system.routable) - Number(a.system.routable))
    .map((weave) => ({ value: weave.name, label: weave.name, weave }));
  return form.select("weave", { label: t("witch.cast.weave"), options })?.weave;
}

/** Follows the text's order: the weave, its locus, its focus, aid, then the rolls. */
export function planCast(context: WitchContext): Plan<Cast> | Impossible {
  const { world, actor, self, form } = context;
  const item = context.item ?? askWeave(context);
  if (!item || !Weave.is(item)) return impossible(t("witch.refusal.noWeave"));
  const { name, img, system: weave } = item;
  const [problem] = Weave.problems?.(weave) ?? [];
  if (problem) return impossible(problem);

  const locus = askLocus(context, weave.needsLocus || weave.binding);
  const ward = weave.ward
    ? form.text("area", { label: t("witch.cast.area") }) || (locus?.name ?? "")
    : undefined;
  const route = askRoute(context, name, weave);
  const targets = weave.targets === "none" ? [] : (route?.targets ?? context.targets);
  const proximity = !route && weave.rolls.some((roll) => roll.proximity) ? askProximity(context, weave) : [];
  const relationship = weave.rolls.some((roll) => roll.relationship) ? askRelationship(context) : [];
  const written = weave.rolls.map((roll) =>
    rollOf(context, roll.skill, tnOf(roll), [
      ...(roll.proximity ? proximity : []),
      ...(roll.relationship ? relationship : []),
    ]),
  );

  const foci = askFoci(context, written, { locus, routed: Boolean(route), takesTokens: weave.takesTokens });
  const label = t("witch.cast.witnesses");
  const witnesses = weave.witnesses
    ? Math.min(weave.witnesses, form.number("witnesses", { label, min: 0 }))
    : 0;
  const time = Math.max(ROUND, weave.seconds) * (foci.slow ? SLOWLY : 1);
  const spread =
    time > ROUND ||
    (written.length > 1 &&
      form.toggle("spread", { label: t("witch.cast.spread"), hint: t("witch.cast.spreadHint") }));
  const seconds = Math.max(time, spread ? written.length * ROUND : 0);
  const keep =
    weave.keptUp !== "no" && form.toggle("keepUp", { label: t("witch.cast.keepUp"), initial: true });
  const { boons, modifiers, aids } = circumstancesOf(context, written);

  const absent = route?.absent;
  const resisted = weave.resisted && (targets.length > 0 || absent !== undefined);
  const defence = hardest(weave.resisted ? targets : []);
  const resistance = resisted && absent !== undefined ? "unknown" : defence.resistance;
  const watching = { label, pips: witnesses, roll: written.length - 1 };
  const circumstances = { spread, modifiers, route, aids: [...aids, watching] };
  const { made: rolls, ...outlook } = planRolls(context, written, circumstances, resistance, foci.place);
  const stunned = self.statuses.includes("stunned");
  const { combat } = world.clock;
  const readyIn = combat && seconds > ROUND ? combat.round + Math.ceil(seconds / ROUND) - 1 : undefined;

  return {
    ...outlook,
    title: name,
    img,
    seconds: seconds > ROUND ? seconds : undefined,
    input: {
      action: { actor: actor.uuid, rolls, boons },
      name,
      img,
      weave: item.uuid,
      effects: weave.effects,
      damageModifiers: bonusesTo(self, "damage"),
      targets: targets.map(({ uuid }) => uuid),
      absent,
      resisted,
      readyIn,
      effigy: route && thingOf(route.effigy),
      foci: uniqBy(foci.items.filter(isBreakable), ({ uuid }) => uuid).map(thingOf),
      shelters: sheltersOf(actor),
      keptUp: weave.keptUp,
      keep,
      stunned,
      veil: weave.veil,
      ward,
      shelter: weave.shelter,
      anchor: weave.binding && locus ? thingOf(locus) : undefined,
      darkSide: isShadow(weave) ? self.pools.darkSide : undefined,
    },
    notes: [
      ...weave.effects.filter(({ kind }) => kind !== "prose").map((effect) => summarise(effect, "d6")),
      ...outlook.notes,
      ...(resisted && written.at(-1)?.tn !== null ? [t("witch.cast.exceed")] : []),
      ...defence.notes,
      ...(resisted && absent !== undefined ? [t("plan.unknownDefence")] : []),
      ...(weave.targets !== "none" && !targets.length && absent === undefined
        ? [t("witch.cast.noTarget")]
        : []),
      ...(keep && stunned && readyIn === undefined ? [t("witch.cast.cannotKeep")] : []),
    ],
    refusals: [
      ...ethicRefusals(actor, weave),
      ...((weave.needsLocus && !locus?.system.prepared) || (weave.binding && !locus)
        ? [t("witch.refusal.needsLocus", { name })]
        : []),
      ...(weave.targets === "one" && targets.length > 1 ? [t("refusal.oneTarget")] : []),
      ...(!resisted && written.at(-1)?.tn === null ? [t("witch.refusal.needsTarget", { name })] : []),
      ...(route?.refusals ?? []),
      ...foci.refusals,
      ...outlook.refusals,
    ],
  };
}
