import { documentAt } from "../../casting/lookup.ts";
import { say } from "../../casting/reader.ts";
import { uuidOf } from "../../data/snapshot.ts";
import { idOf } from "../../rules/model/documents.ts";
import { valueAt } from "../../rules/paths.ts";
import { stableId } from "../../rules/pipeline/ids.ts";
import { ACTOR_KINDS, ITEM_KINDS } from "../../rules/registry.ts";
import { shapeAt, shapeOf } from "../../rules/schema/index.ts";
import { t, type Text } from "../../rules/text.ts";
import type { Action, Deed, Input, Row, Section, Stat } from "../views/view.ts";
import { controlOf } from "./controls.ts";
import { type Draft, withDraft } from "./drafts.ts";
import type { Binding } from "./edits.ts";
import { labelOf } from "./labels.ts";

export interface Setting {
  /** The window's id, which makes its controls' ids unique. */
  id: string;
  home?: Actor.Implementation | Item.Implementation;
  /** Whether the user may change things. */
  editable: boolean;
  editing: boolean;
  draft?: Draft;
}

const sayIf = (text: Text | undefined) => (text === undefined ? undefined : say(text));
const escaped = (text: Text) => foundry.utils.escapeHTML(say(text));

type Explanation = Pick<Stat, "parts" | "hint">;

/** A derived number's arithmetic, as HTML. */
export function tooltipOf({ parts = [], hint }: Explanation): string {
  const rows = parts
    .map(({ label, value }) => `<dt>${escaped(label)}</dt><dd>${escaped(value)}</dd>`)
    .join("");
  return `<div class="tw-tip">${rows && `<dl>${rows}</dl>`}${hint ? `<p>${escaped(hint)}</p>` : ""}</div>`;
}

/** Turns a view into what the templates draw, and remembers what each button and input stands for. */
export class Presenter {
  readonly deeds: (Deed & { label?: Text; disabled?: Text })[] = [];
  readonly bindings = new Map<string, Binding>();
  readonly explanations = new Map<string, Explanation>();
  readonly setting: Setting;
  /** The ids of the lists of suggestions, by the path of the fields that share each. */
  readonly datalists = new Map<string, string>();

  readonly #unfolded: ReadonlySet<string>;
  /** What `home` stores, with the draft in it. */
  readonly #system: unknown;

  constructor(setting: Setting, unfolded: ReadonlySet<string>) {
    this.#unfolded = unfolded;
    this.setting = setting;
    this.#system = withDraft(setting.home?._source.system, setting.draft);
  }

  /** Gives the id of the input. */
  bind(binding: Binding): string {
    const id = `${this.setting.id}-${`${binding.doc}.${binding.path}`.replaceAll(/\W/g, "-")}`;
    let unique = id;
    for (let twin = 2; this.bindings.has(unique); twin++) unique = `${id}--${twin}`;
    this.bindings.set(unique, binding);
    return unique;
  }

  /** Gives the key of a tooltip. A long list has a thousand, so each is worded only when it is pointed at. */
  explain({ parts, hint }: Explanation): string | undefined {
    if (!parts?.length && !hint) return undefined;
    const key = String(this.explanations.size);
    this.explanations.set(key, { parts, hint });
    return key;
  }

  deed(deed: Deed | undefined, label?: Text) {
    if (!deed || !(this.setting.editable || "open" in deed || "call" in deed)) return undefined;
    return { deed: this.deeds.push({ label, ...deed }) - 1, draggable: "run" in deed };
  }

  button(action: Action, primary = false) {
    const { label, icon, compact, hint, disabled } = action;
    const deed = this.deed(action);
    return (
      deed && {
        ...deed,
        label: say(label),
        icon,
        compact,
        primary,
        hint: sayIf(hint),
        disabled: sayIf(disabled),
      }
    );
  }

  buttons(actions: Action[] = []) {
    return actions.flatMap((action) => this.button(action) ?? []);
  }

  /** Bound to stored values, never to those that effects have changed. */
  input({ doc, path, label, always }: Input) {
    const { home, editable, editing } = this.setting;
    const own = home instanceof Actor ? home.items.find(({ uuid }) => uuid === doc) : undefined;
    const document = doc === undefined || doc === home?.uuid ? home : (own ?? documentAt(doc));
    const kind = [...ACTOR_KINDS, ...ITEM_KINDS].find(({ type }) => type === document?.type);
    const shape = kind && shapeAt(shapeOf(kind.schema), path);
    if (!document || !shape) throw new Error(`There is no field ${path} on ${doc ?? home?.uuid}`);
    const live = editable && (editing || always === true);
    return controlOf(this, {
      doc: uuidOf(document),
      type: kind.type,
      system: document === home ? this.#system : document._source.system,
      path,
      shape,
      label,
      live,
    });
  }

  stat({ label, value, parts, hint, action, input }: Stat) {
    const typed = input && this.setting.editable && (this.setting.editing || input.always);
    const control = typed ? this.input(input) : undefined;
    const shown = say(value);
    return {
      label: say(label),
      // The value need not be repeated beside an input that already shows it.
      value: String(valueAt(control, "field.value")) === shown ? undefined : shown,
      tooltip: this.explain({ parts, hint }),
      control,
      click: typed ? undefined : this.deed(action, label),
    };
  }

  row({ uuid, img, name, detail, tags, stats, action, actions = [], shortcuts, problems, nested }: Row) {
    const { editing } = this.setting;
    const open = uuid === undefined ? undefined : { open: uuid };
    const tools: Action[] = [];
    if (open && action && !editing)
      tools.push({ ...open, label: t("sheet.open", { name }), icon: "book-open", compact: true });
    if (uuid && editing)
      tools.push({ remove: uuid, label: t("sheet.remove", { name }), icon: "trash", compact: true });
    return {
      item: uuid?.includes("Item.") ? uuid : undefined,
      // Core sorts a dropped item among the rows that have this.
      itemId: uuid?.startsWith(`${this.setting.home?.uuid}.Item.`) ? idOf(uuid) : undefined,
      img,
      nested,
      name: say(name),
      detail: sayIf(detail),
      click: (editing && open ? undefined : this.deed(action, name)) ?? this.deed(open),
      tags: tags?.map(({ label, tone, hint }) => ({ label: say(label), tone, hint: sayIf(hint) })),
      stats: stats?.map((stat) => this.stat(stat)),
      buttons: this.buttons([...actions, ...tools]),
      shortcuts: this.buttons(shortcuts),
      problems: problems?.map(say),
    };
  }

  /** Its entries, which may be hundreds, are drawn once it has been unfolded. */
  #picker({ label, entries }: NonNullable<Section["picker"]>) {
    const id = `${this.setting.id}-picker-${stableId(say(label))}`;
    return {
      id,
      label: say(label),
      entries: (this.#unfolded.has(id) ? entries : []).map(({ name, detail, action }) => ({
        name,
        detail: sayIf(detail),
        ...this.deed(action),
      })),
    };
  }

  async #prose(path: string) {
    const { home, editable } = this.setting;
    if (!home) return undefined;
    const source = String(valueAt(home._source.system, path));
    const label = labelOf(home.type, path);
    // Core's button that reveals a secret takes the editor's name for the path of its field.
    const name = `system.${path}`;
    const shape = { kind: "text", look: "html", initial: "" } as const;
    this.bindings.set(name, { doc: uuidOf(home), path: name, label, shape });
    const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(source, {
      secrets: home.isOwner,
      relativeTo: home,
    });
    return {
      id: `${this.setting.id}-${path}-${stableId(source)}`,
      name,
      label: say(label),
      source,
      html,
      editable,
    };
  }

  async section({
    title,
    hint,
    half,
    actions = [],
    add,
    problems,
    stats,
    inputs,
    rows,
    columns,
    empty,
    ledger,
    picker,
    prose,
  }: Section) {
    const adding: Action[] =
      add && this.setting.editable
        ? [
            {
              label: t("sheet.browse"),
              icon: "magnifying-glass",
              call: () =>
                Hooks.callAll("triweave.browse", add, this.setting.home && uuidOf(this.setting.home)),
            },
            { label: t("sheet.add"), icon: "plus", create: add },
          ]
        : [];
    return {
      title: sayIf(title),
      hint: sayIf(hint),
      half,
      columns,
      buttons: this.buttons([...actions, ...adding]),
      problems: problems?.map(say),
      stats: stats?.map((stat) => this.stat(stat)),
      controls: inputs?.map((input) => this.input(input)),
      rows: rows?.map((row) => this.row(row)),
      empty: rows?.length ? undefined : sayIf(empty),
      ledger: ledger?.map(({ label, value, ...look }) => ({ ...look, label: say(label), value: say(value) })),
      picker: picker && this.setting.editable && this.#picker(picker),
      prose: prose === undefined ? undefined : await this.#prose(prose),
    };
  }

  sections(sections: Section[] = []) {
    return Promise.all(sections.map((section) => this.section(section)));
  }
}
