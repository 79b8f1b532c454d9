import { isEqual } from "es-toolkit";
import { type Cast, planNow } from "../../casting/cast.ts";
import { uuidOf } from "../../data/snapshot.ts";
import type { Choices, Field } from "../../rules/pipeline/form.ts";
import type { Procedure } from "../../rules/pipeline/procedure.ts";
import { t, who } from "../../rules/text.ts";

// Where there are no tokens to target, the dialog lists actors instead.

const PREFIX = "triweave-target-";

export const isTargetField = (name: string): boolean => name.startsWith(PREFIX);

/** The targets once one of the lists has changed. */
export const retargeted = (targets: string[], name: string, uuid: string): string[] =>
  targets.toSpliced(Number(name.slice(PREFIX.length)), 1, ...(uuid ? [uuid] : []));

/** An actor that the GM has not shared stays a surprise. */
const choosable = (cast: Cast) =>
  game.actors
    .filter((actor) => actor.hasPlayerOwner || actor.testUserPermission(game.user, "LIMITED"))
    .map(uuidOf)
    .filter((uuid) => uuid !== cast.actor);

/** Whether the procedure would do anything with the last of these targets. */
function takesLast(procedure: Procedure, cast: Cast, targets: string[]): boolean {
  const planned = planNow(procedure, { ...cast, targets }, true);
  if ("impossible" in planned || planned.refusals.some((why) => isEqual(why, t("refusal.oneTarget"))))
    return false;
  return JSON.stringify(planned.plan.input).includes(targets.at(-1) ?? "");
}

/** A list for each target chosen, and one more while there is room for another. */
export function targetFields(procedure: Procedure, cast: Cast, choices: Choices, chosen: string[]): Field[] {
  if (cast.targets || !cast.source || (canvas.ready && canvas.scene?.tokens.size)) return [];
  const all = choosable(cast);
  const next = all.find((uuid) => !chosen.includes(uuid));
  const more = next && takesLast(procedure, { ...cast, choices }, [...chosen, next]);
  return [...chosen, ...(more ? [""] : [])].map((value, index) => ({
    name: PREFIX + index,
    type: "select",
    label: t(index ? "dialog.anotherTarget" : "dialog.target"),
    value,
    options: [
      { value: "", label: t("dialog.nobody") },
      ...all
        .filter((uuid) => uuid === value || !chosen.includes(uuid))
        .map((uuid) => ({ value: uuid, label: who(uuid) })),
    ],
  }));
}
