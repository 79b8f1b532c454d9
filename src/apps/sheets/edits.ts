import { notify } from "../../casting/reader.ts";
import { setAt, valueAt } from "../../rules/paths.ts";
import type { Shape } from "../../rules/schema/index.ts";
import { t, type Text } from "../../rules/text.ts";
import { type Control, readControl } from "../shared/fields.ts";
import { sheetDocument } from "../shared/writes.ts";

/** The stored field behind an input. */
export interface Binding {
  doc: string;
  /** From the document's root. */
  path: string;
  label: Text;
  shape: Shape;
}

const queue = new foundry.utils.Semaphore(1);

/**
 * Writes one field, from what is stored when its turn comes, so that quick edits do not undo each
 * other and nobody else's are overwritten. Foundry replaces lists whole, so a path into one writes it all.
 */
export function editField(doc: string, path: string, next: (stored: unknown) => unknown): Promise<void> {
  return queue.add(async () => {
    const document = await sheetDocument(doc);
    const [root = path] = path.split(/\.(?=\d+(?:\.|$))/);
    const copy = { value: structuredClone(valueAt(document?._source, root)) };
    const inner = `value${path.slice(root.length)}`;
    setAt(copy, inner, next(valueAt(copy, inner)));
    await document?.update({ [root]: copy.value });
  });
}

/** Foundry would silently round and clamp these. */
function problemWith(value: unknown, { shape, label, path }: Binding): Text | undefined {
  if (path === "name") return String(value).trim() ? undefined : t("sheet.required", { label });
  if (shape.kind !== "number") return undefined;
  if (typeof value !== "number") return shape.nullable ? undefined : t("sheet.required", { label });
  if (shape.integer && !Number.isInteger(value)) return t("sheet.notWhole", { label });
  const { min = -1e12, max = 1e12 } = shape;
  if (value < min) return t("sheet.tooLow", { label, min });
  return value > max ? t("sheet.tooHigh", { label, max }) : undefined;
}

export function checkedValue(control: Control, binding: Binding): { value: unknown } | { problem: Text } {
  const read = readControl(control);
  const problem = "problem" in read ? read.problem : problemWith(read.value, binding);
  return problem ? { problem } : read;
}

export async function saveControl(control: Control, binding: Binding): Promise<void> {
  const read = checkedValue(control, binding);
  if ("defaultValue" in control && control.type !== "checkbox") {
    if ("problem" in read) control.value = control.defaultValue;
    else control.defaultValue = control.value;
  }
  if ("problem" in read) notify("warn", [read.problem]);
  else await editField(binding.doc, binding.path, () => read.value);
}
