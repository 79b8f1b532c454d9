import { defenceLabel } from "../crossing/defence.ts";
import { DEFENCES, STYLES } from "../crossing/styles.ts";
import { WOUND_FIELDS, woundPool } from "../harm/wounds.ts";
import { icon } from "../icon.ts";
import { describe } from "../model/describe.ts";
import { type ActorWith, defineActor } from "../model/kinds.ts";
import { poolOf } from "../model/pools.ts";
import type { Body } from "../model/subject.ts";
import { choice, decimal, dieCode, flag, group, int } from "../schema/index.ts";
import { t } from "../text.ts";

/** Each style keeps its own numbers, so changing an NPC's style loses nothing. */
const FIELDS = {
  style: choice(STYLES, "style"),
  creature: flag(),
  hp: group({ value: int(10), max: int(10, { min: 1 }) }),
  ...WOUND_FIELDS,
  armour: int(0, { min: 0 }),
  gurps: group({ mind: int(10), body: int(10), evade: int(8), initiative: decimal(5), skill: int(12) }),
  d6: group({
    mind: dieCode(),
    body: dieCode(),
    evade: dieCode(),
    initiative: dieCode(),
    skill: dieCode(9),
  }),
  d20: group({ mind: int(), body: int(), evade: int(), initiative: int(), skill: int(3) }),
};

function body(actor: ActorWith<typeof FIELDS>): Body {
  const { style, hp, armour, creature, stuns } = actor.system;
  const { skill, ...defences } = actor.system[style];
  const health = poolOf(actor, "hp", hp.value, hp.max, style === "gurps" ? null : 0);
  const pools = Object.fromEntries([style === "d6" ? ["wounds", woundPool(actor)] : ["hp", health]]);
  return { style, defences, attack: skill, ac: 10 + defences.evade, armour, creature, stuns, pools };
}

export const Npc = defineActor({
  type: "npc",
  icon: icon("cowled"),
  fields: FIELDS,
  body,
  rollables(actor) {
    const { system } = actor;
    const { style, creature } = system;
    const { defences } = describe(actor, body(actor));
    const rolled = DEFENCES.filter((id) => id !== "initiative");
    return [
      { id: "skill", label: t("npc.skill"), value: system[style].skill },
      ...rolled.map((id) => ({
        id,
        label: style === "d20" && id === "evade" ? t("npc.dexteritySave") : defenceLabel(id, style, creature),
        value: defences[id],
        passive: true,
      })),
    ];
  },
});
