import { cardModelOf, cardOf } from "../data/card-model.ts";
import { snapshotOf } from "../data/snapshot.ts";
import { lapsesOf } from "../rules/common/lapses.ts";
import type { Trigger } from "../rules/pipeline/procedure.ts";
import { asksTheDeleted } from "./engine/owed.ts";
import { forgetLibrary } from "./library.ts";
import { everyActor } from "./stage.ts";
import { world } from "./world.ts";

// Loaded at start, so the runner itself is fetched only when something first needs it.
const triggers = () => import("./triggers.ts");

function fire(trigger: Trigger, actors?: Actor.Implementation[]): void {
  if (game.user.isActiveGM) void triggers().then(({ runTriggers }) => runTriggers(trigger, actors));
}

function isOrphaned(message: ChatMessage.Implementation): boolean {
  const card = cardModelOf(message)?.state === "waiting" && cardOf(message);
  return card ? asksTheDeleted({ world }, card) : false;
}

/** Nearly every change ends nothing, which can be told without the runner. */
function endLapsed(): void {
  if (!game.user.isActiveGM) return;
  const lapsing = everyActor().filter((actor) => {
    const { doc, subject } = snapshotOf(actor);
    return subject && lapsesOf(world, doc, subject);
  });
  if (lapsing.length || game.messages.some(isOrphaned)) fire({ on: "change" }, lapsing);
}

/** Connects Foundry's events to the runner. */
export function listenToFoundry(): void {
  CONFIG.queries["triweave.step"] = async (data, context) =>
    (await import("./steps.ts")).receiveStep(data, context?.user);

  Hooks.on("triweave.turnStart", (actor) => fire({ on: "turnStart" }, [actor]));

  Hooks.on("updateWorldTime", (_time, seconds) => {
    if (seconds < 0 && game.user.isActiveGM) void triggers().then(({ reviveEffects }) => reviveEffects());
    fire({ on: "clock", seconds });
  });

  // One actor's change can end magic on another, so every actor is looked at, once for a burst of changes.
  const changed = foundry.utils.debounce(endLapsed, 50);
  for (const hook of [
    "updateActor",
    "deleteActor",
    "deleteToken",
    "updateItem",
    "deleteItem",
    "createActiveEffect",
    "updateActiveEffect",
    "deleteActiveEffect",
    "ready",
  ] as const)
    Hooks.on(hook, () => changed());

  Hooks.on("updateCompendium", forgetLibrary);
  Hooks.on("triweave.settingsChanged", forgetLibrary);
}
