import type { Modifier } from "../dice/modifiers.ts";
import { WOUND_FIELDS, woundPool } from "../harm/wounds.ts";
import { icon } from "../icon.ts";
import type { ActorDoc } from "../model/documents.ts";
import { defineActor, itemsOf, type SystemOf } from "../model/kinds.ts";
import { poolOf } from "../model/pools.ts";
import { choice, decimal, dieCode, group, int, list, meter, optionalNumber, text } from "../schema/index.ts";
import { CounterPower, isBreakable, isBroken } from "./craft.ts";
import { actionPenalty, standingOf } from "./standing.ts";
import { ATTRIBUTES, pipsOf, skillLabel, skillsOf } from "./skills.ts";

const skill = () => optionalNumber({ dieCode: true, min: 0, max: 302 });

/** Each weave kept up is one more action every round, unless it says otherwise. */
const burdensOf = (actor: ActorDoc): Modifier[] =>
  standingOf(actor).flatMap(({ name, data }) => actionPenalty(name, data.burden ? 1 : 0));

export const Witch = defineActor({
  type: "witch",
  icon: icon("witch-face", "witch"),
  bar: "cp.value",
  fields: {
    coven: text(),
    role: choice(["initiate", "chorusWitch", "seer", "matron"], "witch.role"),
    ethic: choice(["nightsister", "bookOfLaw", "greatMother"], "witch.ethic"),
    attributes: group({
      dexterity: dieCode(),
      knowledge: dieCode(),
      mechanical: dieCode(),
      perception: dieCode(),
      strength: dieCode(),
      technical: dieCode(),
    }),
    forceSkills: group({ control: dieCode(3), sense: dieCode(3), alter: dieCode(3) }),
    skills: group({
      willpower: skill(),
      scholar: skill(),
      alchemy: skill(),
      dodge: skill(),
      beastHandling: skill(),
    }),
    otherSkills: list(group({ name: text(), attribute: choice(ATTRIBUTES, "witch.skill"), dice: skill() })),
    cp: group({ value: int(5, { min: 0 }), spentAt: text() }),
    force: meter(1, { min: 0 }),
    darkSide: meter(0, { min: 0 }),
    ...WOUND_FIELDS,
    /** Rest taken so far towards the next healing roll, and the wound level that it was taken at. */
    rest: group({ seconds: decimal(0, { min: 0 }), level: int() }),
  },
  body(actor) {
    const { system } = actor;
    const { attributes, forceSkills, cp, force, darkSide, stuns } = system;
    return {
      style: "d6",
      defences: {
        mind: pipsOf(system, "willpower"),
        body: attributes.strength,
        evade: pipsOf(system, "dodge"),
        initiative: attributes.perception,
      },
      attack: attributes.dexterity,
      pools: {
        wounds: woundPool(actor),
        cp: poolOf(actor, "cp", cp.value, null),
        force: poolOf(actor, "force", force.value, null),
        darkSide: poolOf(actor, "darkSide", darkSide.value, null),
      },
      stuns,
      counters: itemsOf(actor, CounterPower).map(({ name, system: { against, tn } }) => ({
        name,
        against,
        tn,
        pips: forceSkills.control,
      })),
      burdens: burdensOf(actor),
      broken: actor.items.flatMap((item) =>
        isBreakable(item) && isBroken(item.system.wear) ? item.uuid : [],
      ),
    };
  },
  rollables: ({ system }) => [
    ...skillsOf(system).map(({ id, label, value }) => ({ id, label, value, passive: id === "willpower" })),
    ...ATTRIBUTES.map((id) => ({ id, label: skillLabel(id), value: system.attributes[id] })),
  ],
});

export type WitchDoc = ActorDoc<SystemOf<typeof Witch>>;
