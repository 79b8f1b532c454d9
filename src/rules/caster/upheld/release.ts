import * as v from "valibot";
import { icon } from "../../icon.ts";
import { defineProcedure, impossible } from "../../pipeline/procedure.ts";
import type { Script } from "../../pipeline/script.ts";
import { t, Text } from "../../text.ts";
import { MINUTE } from "../../units.ts";
import { Caster } from "../actor.ts";
import { NO_WEAPON, reabsorb, weaponAt, weaponsOf } from "./weapon.ts";

const Ending = v.object({ weapons: v.array(v.string()), why: Text });

function run(card: Script, { weapons, why }: v.InferOutput<typeof Ending>): void {
  card.verdict({ tone: "neutral", text: t("caster.upheld.reabsorbed") });
  reabsorb(card, weapons, why);
}

/** The caster lets go of a weapon, or is parted from it. */
export const release = defineProcedure(Caster, {
  id: "caster.release",
  version: 1,
  quick: true,
  input: Ending,
  plan({ actor, source, form }) {
    const weapon = weaponAt(actor, source);
    if (!weapon) return NO_WEAPON;
    const { uuid, name, img, data } = weapon;
    const disarmed = form.toggle("disarmed", { label: t("caster.upheld.disarmed") });
    return {
      title: name,
      img,
      input: { weapons: [uuid], why: t(disarmed ? "caster.upheld.why.contact" : "caster.upheld.why.letGo") },
      refusals: disarmed && data.implicit.id === "heartBound" ? [t("caster.implicit.does.heartBound")] : [],
    };
  },
  run,
});

/** A minute passes with nothing paid. Rounds move the clock too, but only by seconds, and each is paid for. */
export const lapse = defineProcedure(Caster, {
  id: "caster.reabsorb",
  version: 1,
  triggers: ["clock"],
  input: Ending,
  plan({ world, actor, trigger }) {
    const { now, combat } = world.clock;
    const moved = trigger?.on === "clock" ? trigger.seconds : 0;
    const weapons = weaponsOf(actor)
      .filter(({ data: { paid } }) => moved >= MINUTE || (!combat && moved > 0 && now - paid.at >= MINUTE))
      .map(({ uuid }) => uuid);
    if (!weapons.length) return impossible(t("refusal.nothingToDo"));
    return {
      title: t("procedure.caster.reabsorb"),
      img: icon("hourglass", "caster"),
      input: { weapons, why: t("caster.upheld.why.time") },
    };
  },
  run,
});
