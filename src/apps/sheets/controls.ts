import * as v from "valibot";
import { say } from "../../casting/reader.ts";
import { Effect, EFFECT_FIELDS } from "../../rules/effects/effect.ts";
import { valueAt } from "../../rules/paths.ts";
import { Choice, type Field } from "../../rules/pipeline/form.ts";
import { type GroupShape, initialOf, type Shape, shapeOf } from "../../rules/schema/index.ts";
import { t, type Text } from "../../rules/text.ts";
import { fieldView } from "../shared/fields.ts";
import { editField } from "./edits.ts";
import { hintOf, labelOf, patternOf } from "./labels.ts";
import type { Presenter } from "./presenter.ts";

/** A stored field of a document, and how it is to be shown. */
export interface Place {
  doc: string;
  type: string;
  system: unknown;
  path: string;
  shape: Shape;
  live: boolean;
  label?: Text;
  hint?: Text;
}

const Value = v.fallback(v.nullable(Choice), null);

function inputOf(shape: Shape): Pick<Field, "type" | "options" | "min" | "max" | "step"> {
  if (shape.kind === "number")
    return shape.dieCode
      ? { type: "dieCode" }
      : { type: "number", min: shape.min, max: shape.max, step: shape.integer ? undefined : 0.01 };
  if (shape.kind === "choice")
    return {
      type: "select",
      options: shape.options.map((value) => ({ value, label: t(`${shape.labels}.${value}`) })),
    };
  if (shape.kind === "flag") return { type: "toggle" };
  return { type: shape.kind === "text" && shape.look !== "line" ? "lines" : "text" };
}

function membersOf(presenter: Presenter, place: Place, shape: GroupShape): object[] {
  const member = (key: string, more?: Partial<Place>) => {
    const entry = shape.entries[key];
    const inner = { ...place, label: undefined, hint: undefined, path: `${place.path}.${key}`, ...more };
    return entry ? [controlOf(presenter, { ...inner, shape: entry })] : [];
  };
  if (shape !== shapeOf(Effect)) return Object.keys(shape.entries).flatMap((key) => member(key));
  // An effect shows only the fields that its kind reads.
  const { kind } = v.parse(Effect, valueAt(place.system, place.path));
  return ["kind", ...(kind === "prose" ? [] : ["on"]), ...EFFECT_FIELDS[kind]].flatMap((key) =>
    member(key, { label: labelOf("effect", key), hint: hintOf("effect", key) }),
  );
}

function listOf(presenter: Presenter, place: Place, item: Shape, label: Text) {
  const { doc, path, live } = place;
  const stored = valueAt(place.system, path);
  const edit = (change: (list: unknown[]) => unknown[]) => () =>
    editField(doc, `system.${path}`, (list) => change(Array.isArray(list) ? list : []));
  const items = (Array.isArray(stored) ? stored : []).map((_, index) => {
    const entry = { ...place, path: `${path}.${index}`, shape: item, label };
    const remove = {
      label: t("sheet.removeFrom", { label }),
      icon: "xmark",
      compact: true,
      call: edit((list) => list.toSpliced(index, 1)),
    };
    return {
      children: item.kind === "group" ? membersOf(presenter, entry, item) : [controlOf(presenter, entry)],
      remove: live && presenter.button(remove),
    };
  });
  const add = {
    label: t("sheet.addTo", { label }),
    icon: "plus",
    call: edit((list) => [...list, initialOf(item)]),
  };
  return { items, add: live && presenter.button(add) };
}

/** The control for a stored field, group or list, ready for the `control` template. */
export function controlOf(
  presenter: Presenter,
  place: Place,
): { field?: object; group?: object; list?: object } {
  const { doc, type, path, shape, live, label = labelOf(type, path), hint = hintOf(type, path) } = place;
  const heading = { label: say(label), hint: hint && say(hint) };
  if (shape.kind === "group") return { group: { ...heading, children: membersOf(presenter, place, shape) } };
  if (shape.kind === "list") return { list: { ...heading, ...listOf(presenter, place, shape.item, label) } };
  const id = presenter.bind({ doc, path: `system.${path}`, label, shape });
  const value = v.parse(Value, valueAt(place.system, path));
  return {
    field: {
      ...fieldView(id, { ...inputOf(shape), name: id, label, hint, value }),
      sharedList: presenter.datalists.get(patternOf(path)),
      readonly: !live,
    },
  };
}
