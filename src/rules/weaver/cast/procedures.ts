import { effectProblems } from "../../effects/effect.ts";
import * as v from "valibot";
import { defineProcedure, impossible } from "../../pipeline/procedure.ts";
import { t } from "../../text.ts";
import { Carving } from "../spell.ts";
import { askSpell, isReady } from "../spellbook.ts";
import { Weaver } from "../weaver.ts";
import { aimOf, askTargets, previewRelease, reachRefusals } from "./aim.ts";
import { deliver, Release } from "./deliver.ts";
import { Cast } from "./input.ts";
import { chanceUnresisted } from "./odds.ts";
import { planCast } from "./plan.ts";
import { runCast } from "./run.ts";

/** Casts any spell. A spell of the carving profile is carved. */
export const cast = defineProcedure(Weaver, {
  id: "weaver.cast",
  version: 1,
  input: Cast,
  plan(context) {
    const spell = askSpell(context, isReady);
    return spell ? planCast(context, spell) : impossible(t("weaver.refusal.noSpell"));
  },
  run: runCast,
});

/** The same cast, of carvings only, for the party's downtime. */
export const carve = defineProcedure(Weaver, {
  id: "weaver.carve",
  version: 1,
  downtime: true,
  input: Cast,
  plan(context) {
    const spell = askSpell(context, (system) => isReady(system) && system.profile === "carving");
    return spell?.system.profile === "carving"
      ? planCast(context, spell)
      : impossible(t("weaver.refusal.noCarving"));
  },
  run: runCast,
});

/** A placed carving takes effect once, at touch range, whatever state its carver is in. */
export const trigger = defineProcedure(Weaver, {
  id: "weaver.trigger",
  version: 1,
  input: v.object({
    release: Release,
    carving: v.string(),
    rolled: v.object({ level: v.number(), total: v.number() }),
  }),
  plan(context) {
    const { actor, item } = context;
    if (!item || !Carving.is(item)) return impossible(t("weaver.refusal.notPlaced"));
    const { name, img, system } = item;
    const { delivery, effects, level, rolled, spent } = system;
    const [unreadable] = effectProblems(effects);
    if (unreadable) return impossible(unreadable);
    const targets = askTargets(context, delivery, effects);
    const release: Release = {
      actor: actor.uuid,
      name,
      img,
      delivery,
      effects,
      targets: targets.map(({ uuid }) => uuid),
      aim: aimOf(level, delivery, 0, []),
      damageModifiers: [],
      spent,
    };
    return {
      title: name,
      img,
      input: { release, carving: item.uuid, rolled },
      ...previewRelease(release, targets, {
        cast: 1,
        overcome: (resistance) => chanceUnresisted(rolled, resistance),
      }),
      refusals: reachRefusals(release, 0),
    };
  },
  *run(card, { release, carving, rolled }) {
    const verdict = { tone: "success", text: t("weaver.carve.triggered") } as const;
    card.verdict(verdict);
    card.remove(release.name, carving, { cost: true });
    yield* deliver(card, release, rolled, verdict);
  },
});
