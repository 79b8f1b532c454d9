import { uniqBy } from "es-toolkit";
import * as v from "valibot";
import { actorUuidOf, type Doc } from "../model/documents.ts";
import { itemsOf } from "../model/kinds.ts";
import { defineProcedure, impossible } from "../pipeline/procedure.ts";
import { span, t, type Text, who } from "../text.ts";
import { DAY, HOUR, MINUTE, WEEK } from "../units.ts";
import { Action, planAction, rollOf, type WitchContext } from "./action.ts";
import { isFellow, sameCoven } from "./coven.ts";
import { Effigy, isBroken, LINKS } from "./craft.ts";
import { askFoci, askLocus, SLOWLY, type SiteDoc } from "./locus.ts";
import { announce, perform } from "./perform.ts";
import type { WeaveRoll } from "./rolls.ts";
import { Witch } from "./witch.ts";

const MONTH = 30 * DAY;
const SOMEONE_ELSE = "other";
const NO_EFFIGY = impossible(t("witch.refusal.noEffigy"));

/** Slow work, which may take a focus unless its extra time is already spent on something else. */
function planWork(
  context: WitchContext,
  rolls: WeaveRoll[],
  locus: SiteDoc | undefined,
  time: number,
  focused = true,
) {
  const foci = focused ? askFoci(context, rolls, { locus }) : undefined;
  const seconds = time * (foci?.slow ? SLOWLY : 1);
  const { downtime = Infinity } = context;
  const plan = planAction(context, rolls, foci?.place);
  const late = seconds > downtime ? [t("witch.refusal.tooLong", { time: span(seconds) })] : [];
  return { ...plan, seconds, refusals: [...(foci?.refusals ?? []), ...late, ...plan.refusals] };
}

/** The effigy that the procedure was started from, or else one of these. */
function askEffigy({ item, form }: WitchContext, effigies: Doc<Effigy>[]): Doc<Effigy> | undefined {
  if (item && Effigy.is(item)) return item;
  const options = effigies
    .filter(({ system }) => !isBroken(system.wear))
    .map((effigy) => ({ value: effigy.uuid, label: effigy.name, effigy }));
  return form.select("effigy", { label: t("witch.effigy.effigy"), options })?.effigy;
}

const brokenRefusals = ({ name, system }: Doc<Effigy>): Text[] =>
  isBroken(system.wear) ? [t("witch.refusal.bond.broken", { name })] : [];

function askTarget({ world, actor, form, targets }: WitchContext) {
  const named = [...world.present(), ...world.party()].filter(({ uuid }) => world.mayName(uuid));
  const options = uniqBy([...targets, ...named], ({ uuid }) => uuid)
    .filter(({ uuid }) => uuid !== actor.uuid)
    .map(({ uuid }) => ({ value: uuid, label: who(uuid) }));
  const other = { value: SOMEONE_ELSE, label: t("witch.effigy.someoneElse") };
  const chosen =
    form.select("target", { label: t("witch.effigy.target"), options: [...options, other] }) ?? other;
  return chosen === other
    ? { target: "", targetName: form.text("name", { label: t("witch.effigy.name") }) }
    : { target: chosen.value, targetName: world.nameOf(chosen.value) };
}

export const make = defineProcedure(Witch, {
  id: "witch.make",
  version: 1,
  downtime: true,
  input: v.object({ action: Action, target: v.string(), targetName: v.string() }),
  plan(context) {
    const keyed = askTarget(context);
    const { action, ...plan } = planWork(
      context,
      [rollOf(context, "alchemy", 15)],
      askLocus(context),
      10 * MINUTE,
    );
    return {
      ...plan,
      title: t("procedure.witch.make"),
      img: Effigy.icon,
      input: { action, ...keyed },
      refusals: [...(keyed.targetName ? [] : [t("witch.refusal.noName")]), ...plan.refusals],
    };
  },
  *run(card, { action, ...system }) {
    const done = yield* perform(card, action);
    announce(card, done);
    const name = t("witch.effigy.of", { name: system.targetName });
    if (done.success) card.addItem(action.actor, { type: Effigy.type, name, img: Effigy.icon, system });
  },
});

export const bind = defineProcedure(Witch, {
  id: "witch.bind",
  version: 1,
  downtime: true,
  input: v.object({
    action: Action,
    effigy: v.string(),
    link: v.picklist(LINKS),
    age: v.number(),
    holds: v.number(),
    /** In downtime it is bound at the end, or a long one would outlast the link. */
    delay: v.optional(v.number(), 0),
  }),
  plan(context) {
    const { actor, form } = context;
    const effigy = askEffigy(context, itemsOf(actor, Effigy));
    if (!effigy) return NO_EFFIGY;
    const link = form.pick("link", LINKS, "witch.link", {
      label: t("witch.effigy.link"),
      initial: effigy.system.link,
    });
    const age = HOUR * form.number("age", { label: t("witch.effigy.age"), min: 0 });
    const lasting = form.toggle("lasting", {
      label: t("witch.effigy.lasting"),
      hint: t("witch.effigy.lastingHint"),
    });
    const locus = askLocus(context, lasting);
    const rolls = [rollOf(context, "control", 10), rollOf(context, "sense", 15)];
    const { action, ...plan } = planWork(context, rolls, locus, lasting ? SLOWLY * MINUTE : MINUTE, !lasting);
    const holds = lasting ? MONTH : WEEK;
    return {
      ...plan,
      title: t("witch.effigy.binding", { name: effigy.name }),
      img: effigy.img,
      input: { action, effigy: effigy.uuid, link, age, holds, delay: context.downtime ?? 0 },
      notes: [t("witch.effigy.holds", { time: span(holds) }), ...plan.notes],
      refusals: [
        ...brokenRefusals(effigy),
        ...(lasting && !locus?.system.prepared ? [t("witch.refusal.lastingLocus")] : []),
        ...plan.refusals,
      ],
    };
  },
  *run(card, { action, effigy, link, age, holds, delay }) {
    const done = yield* perform(card, action);
    announce(card, done, done.success ? t("witch.bond.bound") : undefined);
    if (!done.success) return;
    card.say(t("witch.effigy.bound", { link: t(`witch.link.${link}`), time: span(holds) }));
    const { now } = card.clock;
    for (const [field, value] of Object.entries({
      link,
      takenAt: now - age,
      boundUntil: now + delay + holds,
      burnt: false,
    }))
      card.set(t("witch.effigy.link"), effigy, `system.${field}`, value, { shown: "never" });
  },
});

/** A Seer prepares a true name and birth-glyph, for her own effigy or one of her coven's. */
export const trueName = defineProcedure(Witch, {
  id: "witch.trueName",
  version: 1,
  downtime: true,
  input: v.object({ action: Action, effigy: v.string() }),
  plan(context) {
    const { world, actor } = context;
    const coven = uniqBy([actor, ...world.present(), ...world.party()], ({ uuid }) => uuid).filter(
      (other) => isFellow(context, other) && (sameCoven(actor, other) || world.mayKnow(other.uuid)),
    );
    const nameless = coven
      .flatMap((witch) => itemsOf(witch, Effigy))
      .filter(({ system }) => !system.trueName);
    const effigy = askEffigy(context, nameless);
    if (!effigy) return NO_EFFIGY;
    const { action, ...plan } = planWork(context, [rollOf(context, "sense", 15)], askLocus(context), HOUR);
    return {
      ...plan,
      title: t("witch.effigy.naming", { name: effigy.name }),
      img: effigy.img,
      input: { action, effigy: effigy.uuid },
      refusals: [
        ...(actor.system.role === "seer" ? [] : [t("witch.refusal.notSeer")]),
        ...brokenRefusals(effigy),
        ...plan.refusals,
      ],
    };
  },
  *run(card, { action, effigy }) {
    const done = yield* perform(card, action);
    announce(card, done);
    if (done.success && (yield* card.consent(actorUuidOf(effigy))))
      card.set(t("witch.effigy.trueName"), effigy, "system.trueName", true);
  },
});
