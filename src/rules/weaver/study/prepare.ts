import { sortBy } from "es-toolkit";
import * as v from "valibot";
import { check3d6 } from "../../dice/checks.ts";
import { defineProcedure, impossible } from "../../pipeline/procedure.ts";
import { t } from "../../text.ts";
import { DAY, HOUR } from "../../units.ts";
import { endThrough } from "../active.ts";
import { canPrepare, instancesOf, levelsNeeded, PREPARATIONS } from "../empowerment.ts";
import { Training } from "../levels.ts";
import { Spell } from "../spell.ts";
import { askSpell, isWritten, preparedIn, talentProblems } from "../spellbook.ts";
import { Weaver } from "../weaver.ts";
import { copyOf, planStudy, priceIn, SpellCopy, StudyCheck } from "./study.ts";

/** Fills one Empowerment instance's slot from a scroll or book. */
export const prepare = defineProcedure(Weaver, {
  id: "weaver.prepare",
  version: 1,
  downtime: true,
  input: v.object({
    check: StudyCheck,
    prepared: SpellCopy,
    replaces: v.optional(v.object({ uuid: v.string(), name: v.string() })),
    scroll: v.optional(v.string()),
  }),
  plan(context) {
    const { actor, form } = context;
    const spell = askSpell(context, isWritten);
    if (!spell || !isWritten(spell.system)) return impossible(t("weaver.refusal.noScroll"));
    const { name, img, system } = spell;
    const { discipline } = system;
    const { full } = priceIn(context, spell);
    const instances = instancesOf(actor, discipline);

    const initial = instances.some((instance) => canPrepare(instance, "temporary", full))
      ? "temporary"
      : "desperate";
    const how = form.pick("how", PREPARATIONS, "weaver.preparation", {
      label: t("weaver.prepare.how"),
      initial,
    });
    const slots = instances.map((instance) => {
      const held = preparedIn(actor, instance);
      const label = t("weaver.slot.option", {
        level: instance.level,
        spell: held?.name ?? t("weaver.slot.empty"),
      });
      return { value: instance.id, label, held, fits: canPrepare(instance, how, full) };
    });
    const options = sortBy(slots, [({ fits }) => Number(!fits), ({ held }) => Number(!!held)]);
    const slot = form.select("slot", { label: t("field.spell.slot"), options });
    if (!slot) return impossible(t("weaver.limit.noEmpowerment", { discipline }));

    const carving = system.profile === "carving";
    const { check, plan } = planStudy(context, {
      skill: carving ? "symbolDrawing" : "thaumatology",
      discipline,
      seconds: carving && how === "desperate" ? DAY : HOUR,
      refusals: [
        ...(slot.fits ? [] : [t("weaver.refusal.slotTooSmall", { full, level: levelsNeeded(full)[how] })]),
        ...talentProblems(new Training(actor), system),
      ],
    });
    const { held } = slot;
    return {
      ...plan,
      title: t("weaver.prepare.title", { name }),
      img,
      input: {
        check,
        prepared: copyOf(spell, { state: how, slot: slot.value }),
        replaces: held && { uuid: held.uuid, name: held.name },
        scroll: system.state === "scroll" ? spell.uuid : undefined,
      },
      notes: [
        t(`weaver.prepare.${carving && how === "desperate" ? "desperateCarving" : how}`),
        ...(held ? [t("weaver.prepare.replaces", { name: held.name })] : []),
        ...(system.state === "scroll" ? [t("weaver.prepare.usesScroll")] : []),
      ],
    };
  },
  *run(card, { check, prepared, replaces, scroll }) {
    const { actor } = check;
    const roll = yield* check3d6(card, check);
    card.verdict(roll);
    if (!roll.success) return card.say(t("weaver.study.wasted"));
    if (replaces) {
      endThrough(card, actor, replaces.uuid, t("weaver.switch.why", { name: prepared.name }));
      card.remove(replaces.name, replaces.uuid);
    }
    card.addItem(actor, prepared);
    if (!scroll) return;
    const copies = card.read("copies", v.number(), (world) => {
      const item = world.actor(actor)?.items.find(({ uuid }) => uuid === scroll);
      return item && Spell.is(item) ? item.system.copies : 0;
    });
    const label = t("weaver.heldAs", { name: prepared.name, state: t("weaver.state.scroll") });
    if (copies > 1)
      card.adjust({ label, doc: scroll, path: "system.copies", value: copies, min: 1, max: null }, -1);
    else card.remove(label, scroll);
  },
});
