import { clamp } from "es-toolkit";
import * as v from "valibot";
import { heal } from "../harm/harm.ts";
import { icon } from "../icon.ts";
import { Pool } from "../model/documents.ts";
import { actingRefusals } from "../model/subject.ts";
import { defineProcedure, impossible } from "../pipeline/procedure.ts";
import { span, t } from "../text.ts";
import { DAY, HOUR } from "../units.ts";
import { Training } from "./levels.ts";
import { timeRefusals } from "./spellbook.ts";
import { erPerHour, residuePerNight } from "./stats.ts";
import { poolsOf, settled, Weaver } from "./weaver.ts";

const NIGHT = 8 * HOUR;
const LONGEST = 9999;

const room = ({ value, max }: Pool) => Math.max(0, (max ?? value) - value);

/** The only rest that refills ER. */
export const meditate = defineProcedure(Weaver, {
  id: "weaver.meditate",
  version: 1,
  downtime: true,
  input: v.object({ er: Pool, gain: v.number(), seconds: v.number() }),
  plan(context) {
    const { actor, form, downtime = Infinity } = context;
    const [tooShort] = timeRefusals(context, HOUR);
    if (tooShort) return impossible(tooShort);
    const { er } = poolsOf(actor);
    const rate = erPerHour(new Training(actor).core("meditation") ?? 0);
    const max = Math.min(LONGEST, Math.floor(downtime / HOUR));
    const initial = clamp(Math.ceil(room(er) / rate), 1, max);
    const hours = form.number("hours", { label: t("weaver.rest.hours"), initial, min: 1, max });
    const gain = Math.min(room(er), rate * hours);
    return {
      title: t("procedure.weaver.meditate"),
      img: icon("meditation", "weaver"),
      input: { er, gain, seconds: hours * HOUR },
      notes: [t("weaver.rest.gains", { rate, before: er.value, after: er.value + gain })],
      seconds: hours * HOUR,
      refusals: actingRefusals(settled(actor)),
    };
  },
  run(card, { er, gain, seconds }) {
    card.verdict({ tone: "success", text: t("weaver.rest.meditated", { time: span(seconds) }) });
    card.adjust(er, gain);
  },
});

/** Restful nights shed residue, restore FP and heal 1 HP each, and leave ER as it is. */
export const sleep = defineProcedure(Weaver, {
  id: "weaver.sleep",
  version: 1,
  downtime: "usual",
  input: v.object({ actor: v.string(), residue: Pool, fp: Pool, shed: v.number(), nights: v.number() }),
  plan(context) {
    const { actor, form, downtime } = context;
    const [tooShort] = timeRefusals(context, NIGHT);
    if (tooShort) return impossible(tooShort);
    const { residue, fp } = poolsOf(actor);
    const meditation = new Training(actor).core("meditation") ?? 0;
    const max = downtime === undefined ? LONGEST : 1 + Math.floor((downtime - NIGHT) / DAY);
    const initial = downtime === undefined ? 1 : max;
    const nights = form.number("nights", { label: t("weaver.rest.nights"), initial, min: 1, max });
    const first = form.toggle("meditate", { label: t("weaver.rest.meditateFirst"), initial: meditation > 0 });
    const rate = residuePerNight(first ? meditation : 0);
    const shed = Math.min(residue.value, rate * nights);
    return {
      title: t("procedure.weaver.sleep"),
      img: icon("night-sleep", "weaver"),
      input: { actor: actor.uuid, residue, fp, shed, nights },
      notes: [
        t("weaver.rest.sheds", { rate, before: residue.value, after: residue.value - shed }),
        t("weaver.rest.noER"),
      ],
      seconds: NIGHT + (nights - 1) * DAY,
    };
  },
  run(card, { actor, residue, fp, shed, nights }) {
    card.verdict({
      tone: "success",
      text: nights > 1 ? t("weaver.rest.sleptNights", { nights }) : t("weaver.rest.slept"),
    });
    card.adjust(residue, -shed);
    card.adjust(fp, room(fp));
    const sleeper = card.look("sleeper", actor);
    if (sleeper) heal(card, sleeper, nights, "gurps");
  },
});
