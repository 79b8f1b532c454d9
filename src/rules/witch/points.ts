import * as v from "valibot";
import { momentOf } from "../model/world.ts";
import { DIE, formatDieCode, poolRefusals } from "../dice/d6.ts";
import { grantBoon } from "../effects/boon.ts";
import { conditionSpec } from "../effects/lasting.ts";
import { icon } from "../icon.ts";
import { CONDITIONS } from "../model/conditions.ts";
import { actingRefusals } from "../model/subject.ts";
import { defineProcedure, impossible } from "../pipeline/procedure.ts";
import { t, Text } from "../text.ts";
import { pipCost, skillsOf } from "./skills.ts";
import { Witch } from "./witch.ts";

/** Declared before rolling, it doubles every skill for the round. */
export const forcePoint = defineProcedure(Witch, {
  id: "witch.forcePoint",
  version: 1,
  input: v.object({ actor: v.string() }),
  plan({ world, actor, self }) {
    const pool = self.pools.force;
    if (self.statuses.includes("forcePoint")) return impossible(t("witch.refusal.alreadyDoubled"));
    // Outside combat the clock may stand still all evening, and each action is its own round.
    const barred = world.clock.combat && actor.system.cp.spentAt === momentOf(world.clock);
    return {
      title: t("procedure.witch.forcePoint"),
      img: CONDITIONS.forcePoint.img,
      input: { actor: actor.uuid },
      costs: pool && [{ pool, amount: 1 }],
      notes: [t(world.clock.combat ? "witch.points.thisRound" : "witch.points.nextAction")],
      refusals: [...actingRefusals(self), ...(barred ? [t("dice.bothPoints")] : [])],
    };
  },
  run(card, { actor }) {
    const { combat } = card.clock;
    card.verdict({ tone: "success", text: t(combat ? "witch.points.thisRound" : "witch.points.nextAction") });
    if (combat)
      card.addEffect(actor, conditionSpec("forcePoint", { duration: { rounds: 0, until: "roundEnd" } }));
    // Outside combat no round ends it, so it is a boon for no roll in particular: the next action uses it up.
    else grantBoon(card, actor, conditionSpec("forcePoint"), "", 0);
  },
});

/** Buys one pip of a skill with Character Points. */
export const advance = defineProcedure(Witch, {
  id: "witch.advance",
  version: 1,
  input: v.object({
    actor: v.string(),
    label: Text,
    pips: v.number(),
    path: v.string(),
    stored: v.unknown(),
  }),
  plan({ actor, self, form }) {
    const { system } = actor;
    const options = skillsOf(system).map((skill) => ({ ...skill, pips: skill.value, value: skill.id }));
    const skill = form.select("skill", { label: t("witch.points.skill"), options });
    const pool = self.pools.cp;
    if (!skill || !pool) return impossible(t("refusal.nothingToDo"));
    const { label, id } = skill;
    const pips = skill.pips + 1;
    const [problem] =
      skill.pips < DIE ? [t("witch.refusal.untaught", { skill: label })] : poolRefusals(label, pips);
    // A list is written whole.
    const change = skill.path.startsWith("otherSkills")
      ? {
          path: "otherSkills",
          stored: system.otherSkills.map((other) => (other.name === id ? { ...other, dice: pips } : other)),
        }
      : { path: skill.path, stored: pips };
    return {
      title: t("procedure.witch.advance"),
      img: icon("upgrade", "witch"),
      input: { actor: actor.uuid, label, pips, ...change },
      costs: [{ pool, amount: pipCost(skill.pips) }],
      notes: [t("witch.points.rises", { skill: label, code: formatDieCode(pips) })],
      refusals: problem ? [problem] : [],
    };
  },
  run(card, { actor, label, pips, path, stored }) {
    card.verdict({
      tone: "success",
      text: t("witch.points.rises", { skill: label, code: formatDieCode(pips) }),
    });
    // Not mere bookkeeping, or undoing it after a later rise would refund the points and keep the pip.
    card.set(t("witch.points.inPips", { skill: label }), actor, `system.${path}`, stored, { shown: "gm" });
  },
});
