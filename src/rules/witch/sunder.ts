import * as v from "valibot";
import { plannedRoll } from "../common/roll.ts";
import { checkD6 } from "../dice/check-d6.ts";
import { chanceToBeat } from "../dice/d6-odds.ts";
import { DIE, MAX_DICE, poolRefusals } from "../dice/d6.ts";
import { Modifier, modifier, sumOf } from "../dice/modifiers.ts";
import { woundOf, WOUND } from "../harm/wounds.ts";
import type { ActorDoc } from "../model/documents.ts";
import { WILD_ONE } from "../model/settings.ts";
import type { Field } from "../pipeline/form.ts";
import type { Steps } from "../pipeline/needs.ts";
import { defineProcedure, impossible, oddsOf } from "../pipeline/procedure.ts";
import type { Script } from "../pipeline/script.ts";
import { t, type Text } from "../text.ts";
import { type Breakable, isBreakable, isBroken, type Wear, WEAR } from "./craft.ts";
import { standingOf } from "./standing.ts";
import { unravel } from "./unravel.ts";
import { Witch } from "./witch.ts";

/** A focus, site, token or effigy, as a card remembers it. */
export const Thing = v.object({
  uuid: v.string(),
  name: v.string(),
  body: v.number(),
  wear: v.picklist(WEAR),
});
export type Thing = v.InferOutput<typeof Thing>;

export const thingOf = ({ uuid, name, system: { body, wear } }: Breakable): Thing => ({
  uuid,
  name,
  body,
  wear,
});

export const DAMAGE_FIELD = {
  name: "damage",
  type: "dieCode",
  label: t("witch.sunder.damage"),
  value: 4 * DIE,
  min: DIE,
  max: MAX_DICE * DIE,
} satisfies Field;

/** The witch's standing wards that add to the Body of whatever is inside them. */
export const sheltersOf = (actor: ActorDoc): Modifier[] =>
  standingOf(actor).flatMap(({ name, data }) => modifier(name, data.shelter));

export const insideOf = ({ label }: Modifier): Text => t("witch.sunder.inside", { name: label });

/** Objects use the damage chart's steps. */
const WEAR_OF: Record<number, Wear> = {
  [WOUND.wounded]: "light",
  [WOUND.incapacitated]: "heavy",
  [WOUND.mortal]: "unusable",
  [WOUND.dead]: "destroyed",
};
export const wearOf = (margin: number): Wear => WEAR_OF[woundOf(margin)] ?? "whole";
const BREAKING_MARGIN = 13;

/** Rolls damage against a thing's Body, and marks the worse of its old and new wear. */
export function* sunderThing(
  card: Script,
  actor: string,
  thing: Thing,
  damage: number,
  shelter: Modifier[],
): Steps<{ wear: Wear; broken: boolean }> {
  const { name, uuid, body } = thing;
  const blow = yield* checkD6(card, { key: "damage", actor, label: DAMAGE_FIELD.label, pips: damage });
  const label = t("witch.sunder.body", { name });
  const soak = yield* checkD6(card, { key: "body", actor, label, pips: body, modifiers: shelter });
  const dealt = wearOf(blow.total - soak.total);
  const wear = WEAR.indexOf(dealt) > WEAR.indexOf(thing.wear) ? dealt : thing.wear;
  card.say(t("witch.sunder.result", { name, wear: t(`witch.wear.${wear}`) }));
  if (wear !== thing.wear) card.set(t(`witch.wear.${wear}`), uuid, "system.wear", wear, { shown: "never" });
  const broken = isBroken(wear);
  if (broken) {
    const why = t("witch.ended.sundered", { name });
    // A weave's own card ends that weave itself.
    const own = card.created;
    unravel(card, actor, why, (weave) => weave.through.includes(uuid) && !own.includes(weave.uuid));
  }
  return { wear, broken };
}

/** A blow against one of the witch's foci, sites, tokens or effigies. */
export const sunder = defineProcedure(Witch, {
  id: "witch.sunder",
  version: 1,
  input: v.object({ actor: v.string(), thing: Thing, damage: v.number(), shelter: v.array(Modifier) }),
  plan({ actor, item, form, world }) {
    if (!item || !isBreakable(item)) return impossible(t("witch.refusal.nothingToSunder"));
    const { name, value: initial, ...field } = DAMAGE_FIELD;
    const damage = form.number(name, { ...field, initial });
    const shelter = sheltersOf(actor).filter((ward, index) =>
      form.toggle(`ward${index + 1}`, { label: insideOf(ward), initial: true }),
    );
    const label = t("witch.sunder.body", { name: item.name });
    const body = Math.max(DIE, item.system.body + sumOf(shelter));
    const chance = chanceToBeat(damage, body, world.setting(WILD_ONE), -1, BREAKING_MARGIN);
    return {
      title: t("witch.sunder.title", { name: item.name }),
      img: item.img,
      input: { actor: actor.uuid, thing: thingOf(item), damage, shelter },
      rolls: [
        plannedRoll("d6", field.label, damage, []),
        plannedRoll("d6", label, item.system.body, shelter),
      ],
      odds: oddsOf(chance, t("witch.sunder.breaks"), t("witch.sunder.holds")),
      refusals: poolRefusals(label, body),
    };
  },
  *run(card, { actor, thing, damage, shelter }) {
    const { wear, broken } = yield* sunderThing(card, actor, thing, damage, shelter);
    card.verdict({ tone: broken ? "failure" : "neutral", text: t(`witch.wear.${wear}`) });
  },
});
