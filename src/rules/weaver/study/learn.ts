import * as v from "valibot";
import { check3d6 } from "../../dice/checks.ts";
import { icon } from "../../icon.ts";
import { actingRefusals } from "../../model/subject.ts";
import { defineProcedure, impossible } from "../../pipeline/procedure.ts";
import { list } from "../../schema/index.ts";
import { t } from "../../text.ts";
import { HOUR } from "../../units.ts";
import { instancesOf } from "../empowerment.ts";
import { Training } from "../levels.ts";
import { Quirk, type SpellData } from "../spell.ts";
import {
  askSpell,
  countsAsKnown,
  hasLearnt,
  isWritten,
  priceProblems,
  talentProblems,
  timeRefusals,
} from "../spellbook.ts";
import { settled, Weaver } from "../weaver.ts";
import { copyOf, planStudy, priceIn, SpellCopy, StudyCheck } from "./study.ts";

const learnable = (spell: SpellData) => isWritten(spell) || spell.state === "design";

/** Learns a spell from a written account, which is kept, or a design from a teacher. */
export const learn = defineProcedure(Weaver, {
  id: "weaver.learn",
  version: 1,
  downtime: true,
  input: v.object({ check: StudyCheck, learnt: SpellCopy, design: v.optional(v.string()) }),
  plan(context) {
    const { actor, form } = context;
    const spell = askSpell(context, learnable);
    if (!spell || !learnable(spell.system)) return impossible(t("weaver.refusal.nothingToLearn"));
    const { name, img, system } = spell;
    const { full, paid } = priceIn(context, spell);
    const written = isWritten(system);
    const taught = written || form.toggle("teacher", { label: t("weaver.learn.teacher") });
    const { check, plan } = planStudy(context, {
      discipline: system.discipline,
      seconds: full * HOUR,
      refusals: [
        ...(taught ? [] : [t("weaver.refusal.noTeacher")]),
        ...(hasLearnt(actor, name) ? [t("weaver.refusal.alreadyKnown", { name })] : []),
        ...priceProblems(instancesOf(actor, system.discipline), system, full),
        ...talentProblems(new Training(actor), system),
      ],
    });
    return {
      ...plan,
      title: t("weaver.learn.title", { name }),
      img,
      input: { check, learnt: copyOf(spell, { state: "known" }), design: written ? undefined : spell.uuid },
      notes: [t("weaver.learn.costs", { paid })],
    };
  },
  *run(card, { check, learnt, design }) {
    const roll = yield* check3d6(card, check);
    card.verdict(roll);
    if (!roll.success) return card.say(t("weaver.study.wasted"));
    card.say(t("weaver.learn.learnt", { name: learnt.name }));
    if (design) card.set(learnt.name, design, "system.state", "known", { shown: "never" });
    else card.addItem(check.actor, learnt);
  },
});

export const transcribe = defineProcedure(Weaver, {
  id: "weaver.transcribe",
  version: 1,
  downtime: true,
  input: v.object({ actor: v.string(), scroll: SpellCopy }),
  plan(context) {
    const spell = askSpell(context, countsAsKnown);
    if (!spell || !countsAsKnown(spell.system)) return impossible(t("weaver.refusal.notKnown"));
    return {
      title: t("weaver.transcribe.title", { name: spell.name }),
      img: icon("scroll-quill", "weaver"),
      input: { actor: context.actor.uuid, scroll: copyOf(spell, { state: "scroll", notes: "" }) },
      seconds: HOUR,
      refusals: [...actingRefusals(settled(context.actor)), ...timeRefusals(context, HOUR)],
    };
  },
  run(card, { actor, scroll }) {
    card.verdict({ tone: "success", text: t("weaver.transcribe.done") });
    card.addItem(actor, scroll);
  },
});

/** Works one quirk out of a spell, once it has shown itself. */
export const mend = defineProcedure(Weaver, {
  id: "weaver.mend",
  version: 1,
  downtime: true,
  input: v.object({ check: StudyCheck, spell: v.string(), left: list(Quirk) }),
  plan(context) {
    const spell = askSpell(context, ({ quirks }) => quirks.some(({ shown }) => shown));
    const quirks = spell?.system.quirks ?? [];
    const options = quirks.flatMap(({ kind, shown }, index) =>
      shown ? [{ value: String(index), label: t(`weaver.quirk.${kind}`) }] : [],
    );
    const chosen = context.form.select("quirk", { label: t("field.spell.quirks.kind"), options });
    if (!spell || !chosen) return impossible(t("weaver.refusal.noQuirk"));
    const { check, plan } = planStudy(context, { seconds: HOUR, refusals: [] });
    return {
      ...plan,
      title: t("weaver.mend.title", { name: spell.name }),
      img: spell.img,
      input: { check, spell: spell.uuid, left: quirks.toSpliced(Number(chosen.value), 1) },
    };
  },
  *run(card, { check, spell, left }) {
    const roll = yield* check3d6(card, check);
    card.verdict(roll);
    card.say(roll.success ? t("weaver.mend.done") : t("weaver.study.wasted"));
    if (roll.success) card.set(t("weaver.cast.quirks"), spell, "system.quirks", left, { shown: "never" });
  },
});
