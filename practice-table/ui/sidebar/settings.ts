import { game } from "../../client/game.ts";
import { attempt, empty, field } from "../chrome/controls.ts";
import { h, on, type Child } from "../dom.ts";
import { settingInput } from "../handlebars/form-fields.ts";
import { TEXT } from "../strings.ts";
import { valueOf } from "../ux/form-data.ts";
import { directoryLayout } from "./entries.ts";

const translate = (key: string | undefined) => (key ? game.i18n.localize(key) : "");

function settings(): HTMLElement[] {
  const allowed = [...game.settings.settings.values()].filter(
    ({ config, scope }) => config && (scope !== "world" || game.user.isGM),
  );
  return allowed.map((setting) => {
    const { namespace, key, name, hint } = setting;
    const input = settingInput(setting, game.settings.get(namespace, key));
    on(input, { change: () => attempt(() => game.settings.set(namespace, key, valueOf(input))) });
    return field(translate(name), input, translate(hint));
  });
}

export function settingsTab(): Child[] {
  const rows = settings();
  const body = rows.length > 0 ? h("div", { class: "pt-settings" }, ...rows) : empty(TEXT.settings.empty);
  return directoryLayout(TEXT.sidebar.settings, { body });
}
