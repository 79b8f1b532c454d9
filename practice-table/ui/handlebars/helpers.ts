import { game } from "../../client/game.ts";
import { unimplemented } from "../../common/strict.ts";
import { formGroup, type InputOptions } from "./form-fields.ts";
import { Handlebars } from "./templates.ts";

type Call<Hash> = { hash: Hash };

/** Core's other helpers. A helper hides a context value of the same name, so they are registered, and throw. */
const UNUSED =
  "concat editor filePicker formField formInput gt gte ifThen lt lte numberFormat numberInput object radioBoxes rangePicker selectOptions timeSince";

function localize(key: unknown, { hash }: Call<Record<string, string>>): string {
  return Object.keys(hash).length > 0 ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key));
}

export function registerCoreHelpers(): void {
  for (const name of UNUSED.split(" "))
    Handlebars.registerHelper(name, () => {
      throw unimplemented(`the ${name} helper`);
    });
  Handlebars.registerHelper({
    localize,
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    formGroup: (field: unknown, { hash }: Call<InputOptions>) =>
      new Handlebars.SafeString(formGroup(field, hash).outerHTML),
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  });
}
