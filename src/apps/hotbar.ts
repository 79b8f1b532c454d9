import * as v from "valibot";
import { documentAt } from "../casting/lookup.ts";
import { notify } from "../casting/reader.ts";
import { uuidOf } from "../data/snapshot.ts";
import { icon } from "../rules/icon.ts";
import { Choices } from "../rules/pipeline/form.ts";
import { itemKind } from "../rules/registry.ts";
import { t } from "../rules/text.ts";

const MacroDrop = v.object({
  type: v.literal("triweave"),
  name: v.string(),
  img: v.optional(v.string()),
  procedure: v.string(),
  options: v.object({
    actor: v.optional(v.string()),
    source: v.optional(v.string()),
    choices: v.optional(Choices),
    dialog: v.optional(v.boolean()),
  }),
});
export type MacroDrop = v.InferOutput<typeof MacroDrop>;

const ItemDrop = v.object({ type: v.literal("Item"), uuid: v.string() });

function macroOf(data: unknown): MacroDrop | undefined {
  if (v.is(MacroDrop, data)) return data;
  const item = v.is(ItemDrop, data) ? documentAt(data.uuid) : undefined;
  const procedure = item instanceof Item ? itemKind(item.type)?.use : undefined;
  if (!item?.parent || !procedure) return undefined;
  const options = { actor: uuidOf(item.parent), source: uuidOf(item) };
  return { type: "triweave", name: item.name, img: item.img ?? undefined, procedure, options };
}

async function assign(
  { name, img = icon("rolling-dices"), procedure, options }: MacroDrop,
  slot: number,
): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) return notify("warn", [t("sheet.noScripts")]);
  // As JSON, so that nothing a user named can become code.
  const command = `await game.system.api.click(${JSON.stringify(procedure)}, ${JSON.stringify(options)});`;
  const macro =
    game.macros.find((known) => known.command === command && known.isOwner) ??
    (await Macro.implementation.create({ name, img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Foundry needs its `false` at once, so the macro is made afterwards. */
export function onHotbarDrop(_bar: unknown, data: unknown, slot: number | string): false | undefined {
  const macro = macroOf(data);
  if (macro) void assign(macro, Number(slot));
  return macro ? false : undefined;
}
