import { formatPips } from "../../rules/dice/d6.ts";
import { boonsOf } from "../../rules/effects/boon.ts";
import type { Doc } from "../../rules/model/documents.ts";
import { itemsOf } from "../../rules/model/kinds.ts";
import { presetDeeds } from "../../rules/model/presets.ts";
import { listOf, t, type Text } from "../../rules/text.ts";
import { ethicRefusals } from "../../rules/witch/cast-plan.ts";
import { CounterPower } from "../../rules/witch/craft.ts";
import { skillLabel } from "../../rules/witch/skills.ts";
import { standingOf } from "../../rules/witch/standing.ts";
import { tnOf, Weave } from "../../rules/witch/weave.ts";
import type { WitchDoc } from "../../rules/witch/witch.ts";
import { beside, effectsInBrief } from "../views/brief.ts";
import type { Row, Section, Tag } from "../views/view.ts";
import { button, tagsOf } from "./actions.ts";

/** A plus marks a number that proximity or relationship adds to. */
const rollsInBrief = ({ rolls }: Weave): Text[] =>
  rolls.map((roll) => {
    const skill = skillLabel(roll.skill);
    const tn = tnOf(roll);
    if (tn === null) return t("witch.sheet.rollOpposed", { skill });
    return t(roll.proximity || roll.relationship ? "witch.sheet.rollPlus" : "witch.sheet.roll", {
      skill,
      tn,
    });
  });

export function weaveInBrief(weave: Weave): Text {
  const rolls = listOf(rollsInBrief(weave));
  const effects = effectsInBrief(weave.effects, "d6");
  return effects ? beside(rolls, effects) : rolls;
}

function weaveTags({ resisted, keptUp, routable, veil, ward, binding, coercive, necromantic }: Weave): Tag[] {
  return [
    ...tagsOf({ resisted, keptUp: keptUp !== "no", veil, ward, binding }),
    ...tagsOf({ routable }, "accent"),
    ...tagsOf({ coercive, necromantic }, "warning"),
  ];
}

function weaveRow(actor: WitchDoc, item: Doc<Weave>): Row {
  const { uuid, name, img, system } = item;
  const problems = Weave.problems?.(system) ?? [];
  const forbidden = ethicRefusals(actor, system).map((hint): Tag => ({
    label: t("witch.tag.forbidden"),
    tone: "warning",
    hint,
  }));
  return {
    uuid,
    name,
    img,
    detail: weaveInBrief(system),
    tags: [...weaveTags(system), ...forbidden],
    action: { run: "witch.cast", source: uuid },
    shortcuts: presetDeeds(item),
    actions: [button("cast", "wand-sparkles", { source: uuid, disabled: problems[0] })],
    problems,
  };
}

/** Weaves that stand without being kept up, and any kept-up ward, which needs its Trigger. */
export const standingRows = (actor: WitchDoc): Row[] =>
  standingOf(actor)
    .filter(({ sustain, data }) => !sustain || data.ward !== undefined)
    .map(({ uuid: source, name, img, anchor, data: { ward, shelter } }) => {
      const site = actor.items.find(({ uuid }) => uuid === anchor)?.name;
      return {
        name,
        img,
        detail: listOf([
          ...(ward ? [t("witch.sheet.watches", { area: ward })] : []),
          ...(site ? [t("witch.sheet.anchored", { site })] : []),
          ...(shelter ? [t("witch.sheet.shelters", { bonus: formatPips(shelter) })] : []),
        ]),
        actions: [
          ...(ward === undefined ? [] : [button("trigger", "bell", { source })]),
          button("release", "xmark", { source }),
        ],
      };
    });

function counterRows(actor: WitchDoc): Row[] {
  return itemsOf(actor, CounterPower).map(({ uuid, name, img, system: { against, tn } }) => {
    if (against === "energy")
      return { uuid, name, img, detail: t("witch.sheet.counterEnergy", { tn }), action: { open: uuid } };
    const marked = actor.effects.some(({ tag }) => tag === against);
    const disabled = marked ? undefined : t(`witch.refusal.nothingMarked.${against}`);
    const detail = t("witch.sheet.counterMark", { tn, mark: t(`witch.against.${against}`) });
    return {
      uuid,
      name,
      img,
      detail,
      actions: [button("shakeOff", "shield-heart", { source: uuid, disabled })],
    };
  });
}

export function weaveSections(actor: WitchDoc): Section[] {
  const standing = standingRows(actor);
  const boons = boonsOf(actor).map(({ name, img, data: { due } }) => ({
    name,
    img,
    detail: due ? t("witch.sheet.due", { round: due.round }) : t("witch.sheet.waiting"),
  }));
  return [
    {
      title: t("witch.sheet.chorus"),
      hint: t("witch.sheet.chorusHint"),
      actions: [button("chorus", "people-group"), button("forcePoint", "bolt")],
      rows: boons.length ? boons : undefined,
    },
    ...(standing.length ? [{ title: t("witch.sheet.standing"), rows: standing }] : []),
    {
      title: t("witch.sheet.weaves"),
      add: Weave.type,
      rows: itemsOf(actor, Weave).map((item) => weaveRow(actor, item)),
      empty: t("witch.sheet.noWeaves"),
    },
    {
      title: t("witch.sheet.counters"),
      add: CounterPower.type,
      actions: [button("pierce", "eye"), button("disrupt", "volume-high")],
      rows: counterRows(actor),
      empty: t("witch.sheet.noCounters"),
    },
  ];
}
