import { actorAt } from "../../casting/lookup.ts";
import { mayKnow, say } from "../../casting/reader.ts";
import { worldAround } from "../../casting/world.ts";
import type { Clock } from "../../rules/model/world.ts";
import { type Card, isCurrent, type Option, type Request, tooSoon } from "../../rules/pipeline/card.ts";
import { SKIP } from "../../rules/pipeline/needs.ts";
import { listOf, t, type Text, who } from "../../rules/text.ts";
import { fieldView } from "../shared/fields.ts";
import type { Buttons } from "./buttons.ts";

const isMine = ({ actor }: Request) => game.user.isGM || (actor !== null && actorAt(actor)?.isOwner === true);

/** A single point needs no price beside it: the label says what is spent. */
const costOf = ({ costs = [] }: Option): Text | undefined =>
  costs.some(({ amount }) => amount !== 1)
    ? listOf(costs.map(({ pool, amount }) => t("card.cost", { amount, pool: pool.label })))
    : undefined;

function requestView(id: string, request: Request, posted: Clock, buttons: Buttons, skippable: boolean) {
  const { key, prompt, options, fields = [] } = request;
  const answer = (option: string) => ({ do: "answer" as const, answers: [{ key, option }] });
  return {
    prompt: say(prompt),
    offer: !skippable,
    timed: skippable ? options.some(({ fromRound }) => fromRound) : request.actor !== null,
    fields: fields.map((field) => fieldView(`${id}-${field.name}`, field)),
    buttons: [
      ...options.map((option, index) =>
        buttons.add(option.label, answer(option.id), {
          primary: skippable && index === 0,
          detail: costOf(option),
          disabled:
            option.disabled ??
            (game.user.isGM ? undefined : tooSoon(option, posted, worldAround(request.actor).clock)),
        }),
      ),
      ...(skippable && game.user.isGM ? [buttons.add(t("card.skip"), answer(SKIP))] : []),
    ],
  };
}

/** The GM's buttons for several requests at once. Rolling for someone gives their first option. */
function bulkButtons(requests: Request[], buttons: Buttons) {
  const asked = requests.filter(({ actor }) => actor !== null);
  if (!game.user.isGM || asked.length < 2) return [];
  // Nobody's points are spent for them in bulk.
  const rollable = asked.filter(({ options: [first] }) => first && !first.disabled && !first.costs?.length);
  const npcs = rollable.filter(({ actor }) => !actorAt(actor ?? "")?.hasPlayerOwner);
  const all = (label: Text, some: Request[], option?: string) =>
    buttons.add(label, {
      do: "answer",
      answers: some.map(({ key, options }) => ({ key, option: option ?? options[0]?.id ?? SKIP })),
    });
  return [
    ...(npcs.length > 1 && npcs.length < rollable.length ? [all(t("card.rollNpcs"), npcs)] : []),
    ...(rollable.length > 1 ? [all(t("card.rollRest"), rollable)] : []),
    all(t("card.skipRest"), asked, SKIP),
  ];
}

/** Who the card waits for. A foe is left to the GM, since being asked can tell that they are there, or what they are. */
export function waitingFor(requests: Request[]): Text[] {
  const actors = [...new Set(requests.map(({ actor }) => actor))];
  const named = actors.flatMap((actor) =>
    actor && (mayKnow(actor) || actorAt(actor)?.hasPlayerOwner) ? [who(actor)] : [],
  );
  return actors.includes(null) || (actors.length && !named.length) ? [...named, t("card.theGM")] : named;
}

export function requestViews(
  id: string,
  { result: { requests, offers }, clock, actor }: Card,
  buttons: Buttons,
) {
  const others = waitingFor(requests.filter((request) => !isMine(request)));
  const now = worldAround(actor).clock;
  return {
    requests: requests
      .filter(isMine)
      .map((request, index) => requestView(`${id}-r${index}`, request, clock, buttons, true)),
    offers: offers
      .filter((offer) => isMine(offer) && isCurrent(offer, clock, now))
      .map((offer, index) => requestView(`${id}-o${index}`, offer, clock, buttons, false)),
    bulk: bulkButtons(requests, buttons),
    waiting: others.length ? say(t("card.waitingFor", { names: listOf(others) })) : undefined,
  };
}
