import { sum } from "es-toolkit";
import * as v from "valibot";
import { checkD6, throwPool, wildOneOf } from "../dice/check-d6.ts";
import { DIE, formatPips, MAX_DICE, totalOf } from "../dice/d6.ts";
import { grantBoon } from "../effects/boon.ts";
import { icon } from "../icon.ts";
import { WILD_ONE } from "../model/settings.ts";
import { actingRefusals } from "../model/subject.ts";
import type { Field } from "../pipeline/form.ts";
import { all, type Steps } from "../pipeline/needs.ts";
import { defineProcedure, impossible } from "../pipeline/procedure.ts";
import type { Script } from "../pipeline/script.ts";
import { listOf, t, Text, who } from "../text.ts";
import { chorusPips, finalPips, TRIUNE, WeaveRoll } from "./rolls.ts";
import { askAssistants, chorusOdds, METER, voiceOf } from "./voices.ts";
import { Witch } from "./witch.ts";

const IMG = icon("sing", "witch");

const VOICES = { name: "voices", type: "number", label: t("witch.chorus.voices"), min: 0, max: 100 } as const;
const POOL = {
  name: "pool",
  type: "dieCode",
  label: t("witch.chorus.pool"),
  min: DIE,
  max: MAX_DICE * DIE,
} as const;

function* assist(card: Script, actor: string): Steps<number> {
  const name = who(actor);
  const { option } = yield* card.ask({
    key: "sing",
    actor,
    prompt: t("witch.chorus.prompt", { name }),
    options: [
      { id: "sing", label: t("witch.chorus.sing") },
      { id: "pass", label: t("card.pass") },
    ],
  });
  const roll =
    option === "sing" && card.read("voice", v.nullable(WeaveRoll), (world) => voiceOf(world, actor));
  if (!roll) {
    card.say(t("witch.chorus.silent", { name }));
    return 0;
  }
  const label = t("witch.chorus.keeps", { name });
  const { pips, modifiers } = roll;
  const check = { key: "sing", actor, label, pips, modifiers, tn: METER, points: 2, private: true };
  return Number((yield* checkD6(card, check)).success);
}

/** Voices that have no actor share one line of the card. */
function* crowd(card: Script, actor: string, voices: number, pips: number): Steps<number> {
  const label = VOICES.label;
  const totals: number[] = [];
  for (let voice = 0; voice < voices; voice++) {
    const {
      faces: [wild = [], others = []],
      bonus,
    } = yield* throwPool(card, { key: `voice${voice}`, actor, label, pips });
    totals.push(totalOf(pips, wild, others, wild[0] === 1 ? wildOneOf(card) : "count").total + bonus);
  }
  const kept = totals.filter((total) => total >= METER).length;
  if (voices) card.say(t("witch.chorus.crowd", { kept, voices, totals: listOf(totals), tn: METER }));
  return kept;
}

/** The leader declares a roll, the GM approves, and each voice that keeps the meter adds to it. */
export const chorus = defineProcedure(Witch, {
  id: "witch.chorus",
  version: 1,
  input: v.object({
    actor: v.string(),
    skill: v.string(),
    label: Text,
    assistants: v.array(v.string()),
    voices: v.number(),
    pool: v.number(),
  }),
  plan(context) {
    const { world, actor, self, form } = context;
    const options = world.rollables(actor.uuid).map(({ id, label }) => ({ value: id, label }));
    const declared = form.select("skill", { label: t("witch.chorus.declared"), options, initial: "alter" });
    if (!declared) return impossible(t("refusal.nothingToRoll"));
    const assistants = askAssistants(context);
    const voices = form.number(VOICES.name, VOICES);
    const pool = form.number(POOL.name, { ...POOL, initial: 4 * DIE });

    const known = assistants.filter((uuid) => world.mayKnow(uuid));
    const pools = [
      ...known.flatMap((uuid) => voiceOf(world, uuid) ?? []).map(finalPips),
      ...Array.from({ length: voices }, () => pool),
    ];
    return {
      title: t("witch.chorus.title", { skill: declared.label }),
      img: IMG,
      input: { actor: actor.uuid, skill: declared.value, label: declared.label, assistants, voices, pool },
      odds: chorusOdds(pools, world.setting(WILD_ONE)),
      notes: [
        t(world.clock.combat ? "witch.chorus.nextRound" : "witch.chorus.nextAction"),
        ...(assistants.length + voices < TRIUNE ? [t("witch.chorus.needsThree")] : []),
        ...(known.length < assistants.length ? [t("witch.chorus.unknown")] : []),
      ],
      refusals: actingRefusals(self),
    };
  },
  *run(card, { actor, skill, label, assistants, voices, pool }) {
    card.verdict({ tone: "neutral", text: t("witch.chorus.called") });
    const fields: Field[] = [
      { ...VOICES, value: voices },
      { ...POOL, value: pool },
    ];
    const { option, values } = yield* card.ask({
      key: "approve",
      actor: null,
      prompt: t("witch.chorus.approval", { name: who(actor), skill: label }),
      options: [
        { id: "approve", label: t("witch.chorus.approve") },
        { id: "refuse", label: t("witch.chorus.refuse") },
      ],
      fields,
    });
    if (option !== "approve") return card.verdict({ tone: "failure", text: t("witch.chorus.refused") });

    const kept = yield* all([
      crowd(
        card,
        actor,
        Math.floor(Number(values?.voices ?? voices)),
        Math.floor(Number(values?.pool ?? pool)),
      ),
      ...assistants.map((assistant) => assist(card.scope(assistant), assistant)),
    ]);
    const successes = sum(kept);
    const pips = chorusPips(successes);
    card.say(t("witch.chorus.successes", { successes }));
    if (!pips) return card.verdict({ tone: "failure", text: t("witch.chorus.tooFew") });
    const name = t("witch.chorus.boon", { bonus: formatPips(pips), skill: label });
    card.verdict({ tone: "success", text: name });
    grantBoon(card, actor, { name, img: IMG }, skill, pips);
  },
});
