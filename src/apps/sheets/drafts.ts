import { setAt } from "../../rules/paths.ts";
import type { Control } from "../shared/fields.ts";
import { type Binding, checkedValue } from "./edits.ts";

/** A value that is being typed or saved. The sheet is drawn as if it were stored, so a price follows each key. */
export interface Draft {
  path: string;
  value: unknown;
  saving: boolean;
}

export function draftOf(control: Control, binding: Binding, saving: boolean): Draft | undefined {
  const read = checkedValue(control, binding);
  return "value" in read ? { path: binding.path, value: read.value, saving } : undefined;
}

export function withDraft<System>(system: System, draft: Draft | undefined): System {
  if (!draft) return system;
  const copy = { system: structuredClone(system) };
  setAt(copy, draft.path, draft.value);
  return copy.system;
}
