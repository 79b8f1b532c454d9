import type { Combat, Combatant } from "../../client/documents/index.ts";
import { game } from "../../client/game.ts";
import { canvas } from "../canvas/canvas.ts";
import { empty, iconButton, textButton } from "../chrome/controls.ts";
import { addToCombat } from "../chrome/token-tools.ts";
import { visibleName } from "../chrome/token-view.ts";
import { h, type Child } from "../dom.ts";
import { openSheet } from "../sheets/registry.ts";
import { TEXT } from "../strings.ts";
import { directoryLayout, entryRow, list } from "./entries.ts";

const words = TEXT.combat;

function combatantRow(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, token, initiative, img } = combatant;
  const name = token ? visibleName(token) : combatant.name;
  const acting = combat.started && combat.combatant === combatant;
  const attributes = { "data-combatant-id": id, "aria-current": acting && "step" };
  return entryRow(
    { id, name, img, attributes, open: () => openSheet(combatant.actor) },
    initiative === null
      ? combatant.isOwner && iconButton("dice-d20", words.roll(name), () => combat.rollInitiative([id]))
      : h("output", { "aria-label": words.initiative }, String(initiative)),
  );
}

function turnControls(combat: Combat): Child[] {
  const next = textButton("forward-step", words.next, () => game.combat?.nextTurn());
  if (!game.user.isGM) return [combat.started && combat.combatant?.isOwner && next];
  return [
    combat.started ? next : textButton("play", words.start, () => game.combat?.startCombat()),
    combat.started && textButton("backward-step", words.previous, () => game.combat?.previousTurn()),
    textButton("flag", words.end, () => game.combat?.delete()),
  ];
}

export function combatTracker(): Child[] {
  const { combat, user } = game;
  const addAll = () => addToCombat(canvas.scene?.tokens.contents ?? []);
  const add = user.isGM && canvas.ready && textButton("users", words.addAll, addAll);
  if (!combat) return directoryLayout(TEXT.sidebar.combat, { actions: [add], body: empty(words.empty) });
  const turns = combat.turns.filter(({ hidden }) => user.isGM || !hidden);
  return directoryLayout(combat.started ? words.round(combat.round) : words.waiting, {
    actions: [add, user.isGM && textButton("dice-d20", words.rollAll, () => game.combat?.rollAll())],
    body: list(turns.map((combatant) => combatantRow(combat, combatant))),
    footer: turnControls(combat),
  });
}
