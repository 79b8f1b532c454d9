import type { Step } from "../../casting/engine/step.ts";
import { owedBy } from "../../casting/engine/owed.ts";
import { world } from "../../casting/world.ts";
import { cardModelOf, cardOf } from "../../data/card-model.ts";
import { woundLabel } from "../../rules/harm/wounds.ts";
import { type ActorDoc, actorUuidOf } from "../../rules/model/documents.ts";
import { SKIP } from "../../rules/pipeline/needs.ts";
import { Npc } from "../../rules/npc/npc.ts";
import { listOf, t, who } from "../../rules/text.ts";
import { send } from "../card/card-steps.ts";
import { waitingFor } from "../card/requests.ts";
import { VIEWS } from "../views/all.ts";
import { sustainedRows } from "../views/common.ts";
import type { Action, Deed, Row, Section } from "../views/view.ts";

const openCards = (): ChatMessage.Implementation[] =>
  game.messages.filter((message) => ["waiting", "failed"].includes(cardModelOf(message)?.state ?? ""));

function waitingRow(message: ChatMessage.Implementation): Row[] {
  const card = cardOf(message);
  if (!card) return [];
  const { requests } = card.result;
  const { changes, reversals } = owedBy(card);
  const owing = new Set(
    [...changes, ...reversals.map(({ change }) => change)].map(({ doc }) => actorUuidOf(doc)),
  );
  const action = (label: string, step: Step): Action => ({
    label: t(label),
    call: () => send(message, step),
  });
  const skip = action("card.skipRest", {
    do: "answer",
    answers: requests.map(({ key }) => ({ key, option: SKIP })),
  });
  const [only] = requests.length === 1 ? requests : [];
  const answers = (only?.options ?? []).map(({ id, label, disabled }): Action => ({
    label,
    disabled,
    call: () => send(message, { do: "answer", answers: [{ key: only?.key ?? "", option: id }] }),
  }));
  const title = card.actor ? t("downtime.about", { name: who(card.actor), text: card.title }) : card.title;
  return [
    {
      img: message.isContentVisible ? card.img : undefined,
      name: message.isContentVisible ? title : t("card.secret"),
      detail: card.failed
        ? t("card.failed")
        : t("card.waitingFor", {
            names: listOf(requests.length ? waitingFor(requests) : [...owing].map(who)),
          }),
      actions: [
        ...answers,
        ...(requests.length ? [skip] : []),
        ...(owing.size || card.failed
          ? [action(card.failed ? "card.retry" : "card.apply", { do: "settle" })]
          : []),
      ],
    },
  ];
}

function actorRows(actor: ActorDoc): Row[] {
  const { uuid, img } = actor;
  const theirs = <Some extends Deed>(deed: Some): Some => ("run" in deed ? { actor: uuid, ...deed } : deed);
  const going = [...sustainedRows(actor), ...VIEWS.flatMap((views) => views.console?.(actor, world) ?? [])];
  // A crowd of NPCs would bury the party.
  if (Npc.is(actor) && !going.length) return [];
  const stats = Object.entries(world.subject(uuid)?.pools ?? {}).map(([id, { label, value, max }]) => ({
    label,
    value: id === "wounds" ? woundLabel(value) : max === null ? value : t("console.of", { value, max }),
  }));
  const tags = actor.effects
    .filter(({ sustain }) => !sustain)
    .map((effect) => ({ label: effect.name, tone: "warning" as const }));
  return [
    { name: who(uuid), img, stats, tags, action: { open: uuid } },
    ...going.map((row) => ({
      ...row,
      nested: true,
      action: row.action && theirs(row.action),
      actions: row.actions?.map(theirs),
    })),
  ];
}

/** The whole table on one page. */
export function consoleSections(): Section[] {
  const actors = new Map([...world.party(), ...world.present()].map((actor) => [actor.uuid, actor]));
  return [
    {
      actions: [
        { run: "common.downtime", label: t("procedure.common.downtime"), icon: "campground" },
        { run: "common.ask", label: t("procedure.common.ask"), icon: "dice" },
      ],
    },
    { title: t("console.waiting"), rows: openCards().flatMap(waitingRow), empty: t("console.nothingWaits") },
    {
      title: t("console.characters"),
      rows: [...actors.values()].flatMap(actorRows),
      empty: t("console.nobody"),
    },
  ];
}
