import { sortBy } from "es-toolkit";
import * as v from "valibot";
import { endSustained } from "../effects/lasting.ts";
import { idOf } from "../model/documents.ts";
import { itemsOf } from "../model/kinds.ts";
import { actingRefusals } from "../model/subject.ts";
import type { Form } from "../pipeline/form.ts";
import { defineProcedure, impossible } from "../pipeline/procedure.ts";
import type { Script } from "../pipeline/script.ts";
import { t, type Text } from "../text.ts";
import { instancesOf, placesOf } from "./empowerment.ts";
import type { WeaverDoc } from "./fields.ts";
import { priceOf } from "./price.ts";
import { ENERGY_BASIS } from "./settings.ts";
import { readyRefusals } from "./spellbook.ts";
import { Spell, type SpellDoc } from "./spell.ts";
import { Weaver } from "./weaver.ts";

/** The Empowerment instance that a spell is, or is about to be, active in. */
export const Place = v.object({
  uuid: v.string(),
  /** Absent when the spell is active there already. */
  switching: v.optional(v.object({ to: v.string(), name: v.string(), seconds: v.number() })),
});
export type Place = v.InferOutput<typeof Place>;

/** Asks where the spell goes if there is a choice. Undefined for a weaver with no Empowerment in its discipline. */
export function askPlace(
  form: Form,
  actor: WeaverDoc,
  spell: SpellDoc,
  full: number,
): { place?: Place; notes: Text[] } {
  const id = idOf(spell.uuid);
  // A spell too dear for any instance is flagged on the sheet, and used as entered.
  const fitting = placesOf(instancesOf(actor, spell.system.discipline)).filter(
    ({ worth, role }) => full <= worth || role === "main",
  );
  const candidates = fitting.map(({ id: value, level, doc }) => {
    const held = itemsOf(actor, Spell).find(({ uuid }) => idOf(uuid) === doc.system.active);
    const running = actor.effects.find(({ sustain }) => sustain?.through.includes(doc.uuid));
    const label = t("weaver.slot.option", { level, spell: held?.name ?? t("weaver.slot.empty") });
    return { value, label, doc, held, running };
  });
  const options = sortBy(candidates, [
    ({ doc }) => Number(doc.system.active !== id),
    ({ running }) => Number(!!running),
    ({ held }) => Number(!!held),
  ]);
  const chosen =
    options.length > 1 ? form.select("place", { label: t("weaver.switch.place"), options }) : options[0];
  if (!chosen) return { notes: [] };

  const { doc, held, running } = chosen;
  if (doc.system.active === id) return { place: { uuid: doc.uuid }, notes: [] };
  // A desperate preparation is gone once cast, and may leave a lasting spell behind it.
  const quick = held ? [held, spell].every(({ system }) => system.delivery.kind === "attack") : !running;
  // The second is lost in a carving's day of work, which must still fit a day of downtime.
  const free = quick || spell.system.profile === "carving";
  return {
    place: { uuid: doc.uuid, switching: { to: id, name: spell.name, seconds: free ? 0 : 1 } },
    notes: [
      ...(held ? [t(free ? "weaver.switch.free" : "weaver.switch.second", { name: held.name })] : []),
      ...(running ? [t("weaver.switch.ends", { name: running.name })] : []),
    ],
  };
}

/** Ends the lasting spell that depends on an instance or a spell. */
export const endThrough = (card: Script, actor: string, item: string, why: Text): void =>
  endSustained(card, actor, why, ({ sustain }) => sustain.through.includes(item));

export function switchTo(card: Script, actor: string, { uuid, switching }: Place): void {
  if (!switching) return;
  const { to, name, seconds } = switching;
  if (seconds) card.say(t("weaver.switch.took", { name }));
  card.set(t("procedure.weaver.switch"), uuid, "system.active", to, { shown: "never", cost: true });
  endThrough(card, actor, uuid, t("weaver.switch.why", { name }));
}

/** Makes a spell active ahead of casting it. */
export const switchSpell = defineProcedure(Weaver, {
  id: "weaver.switch",
  version: 1,
  input: v.object({ actor: v.string(), name: v.string(), place: Place }),
  plan({ world, actor, self, item, form }) {
    if (!item || !Spell.is(item)) return impossible(t("weaver.refusal.noSpell"));
    const { name, img, system } = item;
    const { place, notes } = askPlace(form, actor, item, priceOf(system, world.setting(ENERGY_BASIS)).full);
    if (!place) return impossible(t("weaver.limit.noEmpowerment", { discipline: system.discipline }));
    if (!place.switching) return impossible(t("weaver.switch.active", { name }));
    return {
      title: name,
      img,
      input: { actor: actor.uuid, name, place },
      notes,
      seconds: place.switching.seconds,
      refusals: [...actingRefusals(self), ...readyRefusals(item)],
    };
  },
  run(card, { actor, name, place }) {
    card.verdict({ tone: "neutral", text: t("weaver.switch.active", { name }) });
    switchTo(card, actor, place);
  },
});
