import { type Modifier, modifier } from "../dice/modifiers.ts";
import { itemsOf } from "../model/kinds.ts";
import type { Target } from "../pipeline/procedure.ts";
import { t, type Text } from "../text.ts";
import type { WitchContext } from "./action.ts";
import { Effigy } from "./craft.ts";
import { bondRefusals, routeModifiers, sympathyOf } from "./link.ts";
import { NONE } from "./locus.ts";
import { BACKLASH_ON } from "./settings.ts";
import type { Weave } from "./weave.ts";

// How a weave gets to its target: by sight and nearness, or through an effigy.

const PROXIMITY = { touch: 0, sight: 2, unseen: 5, near: 7, far: 10, planet: 15, system: 20, beyond: 30 };
const SEEN = ["touch", "sight"] as const;
const ANYWHERE = [...SEEN, "unseen", "near", "far", "planet", "system", "beyond"] as const;
const ARMS_LENGTH = 2;

const RELATIONSHIP = {
  kin: 0,
  closeFriend: 2,
  friend: 5,
  acquaintance: 7,
  slight: 10,
  metOnce: 12,
  repute: 15,
  stranger: 20,
  alien: 30,
};
const RELATIONSHIPS = [
  "kin",
  "closeFriend",
  "friend",
  "acquaintance",
  "slight",
  "metOnce",
  "repute",
  "stranger",
  "alien",
] as const;

const SHIELDING = { least: 5, most: 15 };

export function askProximity({ form, targets }: WitchContext, { routable }: Weave): Modifier[] {
  const touching =
    targets.length > 0 && targets.every(({ metres }) => metres !== null && metres <= ARMS_LENGTH);
  const id = form.pick("proximity", routable ? ANYWHERE : SEEN, "witch.proximity", {
    label: t("witch.cast.proximity"),
    initial: touching ? "touch" : "sight",
  });
  return modifier(t(`witch.proximity.${id}`), PROXIMITY[id]);
}

export function askRelationship({ form }: WitchContext): Modifier[] {
  const id = form.pick("relationship", RELATIONSHIPS, "witch.relationship", {
    label: t("witch.cast.relationship"),
    initial: "acquaintance",
  });
  return modifier(t(`witch.relationship.${id}`), RELATIONSHIP[id]);
}

/** Undefined when the weave is not routed. */
export function askRoute({ form, actor, world, targets }: WitchContext, name: string, weave: Weave) {
  const effigies = itemsOf(actor, Effigy);
  if (!effigies.length || weave.targets === "none") return undefined;
  const effigy = form.select("route", {
    label: t("witch.cast.route"),
    options: [
      { value: NONE, label: t("witch.cast.direct"), effigy: undefined },
      ...effigies.map((item) => ({ value: item.uuid, label: item.name, effigy: item })),
    ],
  })?.effigy;
  if (!effigy) return undefined;

  const distance = form.pick("distance", ["planet", "system", "interstellar"], "witch.distance", {
    label: t("witch.cast.distance"),
  });
  const shielding = form.number("shielding", {
    label: t("witch.cast.shielding"),
    hint: t("witch.cast.shieldingHint", SHIELDING),
    min: 0,
    max: SHIELDING.most,
  });
  const { now } = world.clock;
  const { target: uuid, targetName } = effigy.system;
  const subject = uuid ? world.subject(uuid) : undefined;
  const reached: Target[] = subject
    ? [{ uuid, metres: null, known: world.mayKnow(uuid) ? subject : null }]
    : [];
  const refusals: Text[] = [
    ...(weave.routable ? [] : [t("witch.refusal.needsSight", { name })]),
    ...bondRefusals(effigy.name, effigy.system, now),
    ...(targets.some((target) => target.uuid !== uuid)
      ? [t("witch.refusal.otherTarget", { name: effigy.name, target: targetName })]
      : []),
    ...(shielding > 0 && shielding < SHIELDING.least ? [t("witch.cast.shieldingHint", SHIELDING)] : []),
  ];
  return {
    effigy,
    targets: reached,
    absent: subject ? undefined : targetName,
    modifiers: routeModifiers(sympathyOf(effigy.system, now), distance, shielding),
    backlashOn: world.setting(BACKLASH_ON),
    refusals,
  };
}
