import { CONFIG } from "../../client/config.ts";
import { Combat, type Actor, type TokenDocument } from "../../client/documents/index.ts";
import { game } from "../../client/game.ts";
import { canvas } from "../canvas/canvas.ts";
import type { Token } from "../canvas/token.ts";
import { h, icon, type Child } from "../dom.ts";
import { TEXT } from "../strings.ts";
import { button, textButton } from "./controls.ts";
import { openPanel } from "./panel.ts";

const words = TEXT.stage;

export async function addToCombat(tokens: TokenDocument[]): Promise<void> {
  const sceneId = canvas.scene?.id;
  const combat = game.combat ?? (await Combat.create({ scene: sceneId, active: true }));
  const joining = tokens
    .filter((token) => !token.combatant)
    .map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId, actorId, hidden }));
  await combat?.createEmbeddedDocuments("Combatant", joining);
}

/** A new token stands one square to the right of the others. */
export async function placeToken(actor: Actor): Promise<void> {
  const layer = canvas.tokens;
  if (!layer) throw new Error(words.noScene);
  const last = layer.scene.tokens.contents.toSorted((a, b) => a.x - b.x).at(-1);
  const token = await actor.getTokenDocument({ x: last ? last.x + layer.grid.size : 0, y: last?.y ?? 0 });
  await layer.scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

const toggle = (pressed: unknown, click: () => unknown, ...children: Child[]) =>
  button({ class: "pt-quiet", "aria-pressed": String(Boolean(pressed)) }, click, ...children);

function statusToggles({ actor }: TokenDocument): HTMLElement[] {
  if (!actor) return [];
  return Object.values(CONFIG.statusEffects).map(({ id, name, img }) => {
    const picture = h("img", { class: "pt-thumb", src: img, alt: "" });
    return toggle(
      actor.statuses.has(id),
      () => actor.toggleStatusEffect(id),
      picture,
      game.i18n.localize(name),
    );
  });
}

export function manageToken({ document: token, layer }: Token): Promise<unknown> {
  const hide = () => token.update({ hidden: !token.hidden });
  const fight = () => token.combatant?.delete() ?? addToCombat([token]);
  const options = {
    id: `token-${token.id}`,
    window: { title: words.manage(token.name) },
    position: { width: 340 },
  };
  return openPanel(
    options,
    () =>
      layer.get(token.id) && [
        h(
          "div",
          { class: "flexrow" },
          toggle(token.hidden, hide, icon("eye-slash"), words.hide),
          toggle(token.combatant, fight, icon("hand-fist"), words.fight),
        ),
        h("h2", { class: "pt-caption" }, words.statuses),
        h("div", { class: "pt-statuses" }, ...statusToggles(token)),
        textButton("trash", words.remove, () => token.delete()),
      ],
  );
}
