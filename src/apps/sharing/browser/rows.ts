import { notify } from "../../../casting/reader.ts";
import { Technique } from "../../../rules/caster/data/items.ts";
import { Armour, Weapon } from "../../../rules/common/items.ts";
import { sameName } from "../../../rules/names.ts";
import { listOf, t, type Text } from "../../../rules/text.ts";
import { Spell } from "../../../rules/weaver/spell.ts";
import { Weave } from "../../../rules/witch/weave.ts";
import { describeTechnique } from "../../caster/techniques.ts";
import { sheetDocument } from "../../shared/writes.ts";
import { beside, effectsInBrief } from "../../views/brief.ts";
import type { Action, Row } from "../../views/view.ts";
import { energyOf } from "../../weaver/parts.ts";
import { weaveInBrief } from "../../witch/weaves.ts";
import { typeName } from "../shelves.ts";
import type { Barriers } from "./barriers.ts";
import type { Listing } from "./listings.ts";

function inBrief(item: Listing): Text | undefined {
  if (item.system === undefined) return undefined;
  if (Spell.is(item)) return effectsInBrief(item.system.effects, "gurps");
  if (Weave.is(item)) return weaveInBrief(item.system);
  if (Technique.is(item)) return describeTechnique(item);
  if (Weapon.is(item)) return listOf([item.system.damage, t(`style.${item.system.style}`)]);
  return Armour.is(item) ? t("browser.protection", { protection: item.system.protection }) : undefined;
}

const adding = new Set<string>();

/** Makes the copy that dropping it on the sheet would. A second click while it is made does nothing. */
async function addTo(actor: Actor.Implementation, { uuid, name }: Listing, held = {}): Promise<void> {
  if (adding.has(uuid)) return;
  adding.add(uuid);
  try {
    const item = await sheetDocument(uuid);
    if (!(item instanceof Item)) return notify("warn", [t("browser.gone", { name })]);
    const copy = game.items.fromCompendium(item, { clearFolder: true });
    await actor.createEmbeddedDocuments("Item", [{ ...copy, system: { ...copy.system, ...held } }]);
  } finally {
    adding.delete(uuid);
  }
}

function addActions(actor: Actor.Implementation, listing: Listing): Action[] {
  const { name, type } = listing;
  const has = actor.items.some((item) => item.type === type && sameName(item.name, name));
  const disabled = has ? t("browser.has", { actor: actor.name, name }) : undefined;
  const add = {
    label: t(has ? "browser.added" : "sheet.add"),
    icon: has ? "check" : "plus",
    disabled,
    call: () => addTo(actor, listing),
  };
  if (type !== Spell.type) return [add];
  const call = () => addTo(actor, listing, { state: "scroll" });
  return [{ label: t("browser.addScroll", { name }), icon: "scroll", compact: true, disabled, call }, add];
}

export interface Shopper {
  actor: Actor.Implementation;
  barriers: Barriers;
}

export function rowOf(listing: Listing, shopper?: Shopper): Row {
  const { uuid, img, name, type, shelf, discipline, aspects = [], price } = listing;
  const brief = inBrief(listing);
  return {
    uuid,
    img,
    name,
    tags: [{ label: discipline || typeName(type), tone: "accent" }, ...aspects.map((label) => ({ label }))],
    detail: brief ? beside(brief, shelf) : shelf,
    stats: price && [
      { label: t("weaver.forge.energy"), value: energyOf(price) },
      { label: t("weaver.sheet.price"), value: price.full },
    ],
    problems: shopper?.barriers(listing).slice(0, 1),
    actions: shopper && addActions(shopper.actor, listing),
  };
}
