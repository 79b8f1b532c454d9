import { type Cast, orderOf, planNow, post } from "../../casting/cast.ts";
import { notify, say } from "../../casting/reader.ts";
import { world } from "../../casting/world.ts";
import type { Choices } from "../../rules/pipeline/form.ts";
import { stableId } from "../../rules/pipeline/ids.ts";
import type { Procedure } from "../../rules/pipeline/procedure.ts";
import { listOf, t, type Text, who } from "../../rules/text.ts";
import { focusQuestion } from "../card/focus.ts";
import { confirm } from "../shared/confirm.ts";
import { closest, isControl, readControl } from "../shared/fields.ts";
import { templatePath } from "../shared/templates.ts";
import { WORLD_HOOKS } from "../shared/watched.ts";
import { TriweaveWindow } from "../shared/window.ts";
import { planView } from "./plan-view.ts";
import { presetsOf, savePreset } from "./presets.ts";
import { isTargetField, retargeted, targetFields } from "./targeting.ts";

const WATCHED = [...WORLD_HOOKS, "targetToken"] as const;

/** The dialog of every procedure. It reruns the plan on each change and shows whatever that gives. */
export class CastDialog extends TriweaveWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["tw-dialog"],
    tag: "form",
    window: { resizable: true },
    position: { width: 560 },
  };

  static override PARTS = { main: { template: templatePath("dialog") } };

  static readonly #open = new Map<string, CastDialog>();

  /** Gives the card, or null if the dialog is closed. */
  static open(procedure: Procedure, cast: Cast): Promise<ChatMessage.Implementation | null> {
    const id = `triweave-cast-${stableId(JSON.stringify([procedure.id, cast]))}`;
    const dialog = CastDialog.#open.get(id) ?? new CastDialog(id, procedure, cast);
    CastDialog.#open.set(id, dialog);
    void dialog.render({ force: true });
    return dialog.#outcome.promise;
  }

  readonly #procedure: Procedure;
  readonly #cast: Cast;
  readonly #outcome = Promise.withResolvers<ChatMessage.Implementation | null>();
  readonly #redraw = () => void this.render();
  /** What is typed but cannot be read, by input. */
  readonly #unreadable = new Map<string, Text>();
  /** Where the keyboard was, if that is what opened it. */
  readonly #opener = closest(document.activeElement, ":focus-visible");
  #choices: Choices;
  /** Those picked from the dialog's own lists. */
  #targets: string[] = [];
  #posting = false;

  private constructor(id: string, procedure: Procedure, cast: Cast) {
    super({ id });
    this.#procedure = procedure;
    this.#cast = cast;
    this.#choices = { ...cast.choices };
    // From the start, since the world may change while the first drawing waits for its template.
    for (const hook of WATCHED) Hooks.on(hook, this.#redraw);
  }

  override get title(): string {
    const action = t(`procedure.${this.#procedure.id}`);
    return say(this.#cast.actor ? t("dialog.title", { name: who(this.#cast.actor), action }) : action);
  }

  get #aimed(): Cast {
    return this.#targets.length ? { ...this.#cast, targets: this.#targets } : this.#cast;
  }

  #plan(choices = this.#choices) {
    return planNow(this.#procedure, { ...this.#aimed, choices }, true);
  }

  protected override async _prepareContext(): Promise<object> {
    const planned = this.#plan();
    const accent = world.actor(this.#cast.actor ?? "")?.type ?? "npc";
    if ("impossible" in planned) return { accent, reasons: [say(planned.impossible)] };
    const problems = [...this.#unreadable.values(), ...planned.problems];
    const overrule = t(game.user.isGM ? "dialog.allowAnyway" : "dialog.askGM");
    // Whoever is still targeted is no concern of a rest, say, whose plan never mentions them.
    const input = JSON.stringify(planned.plan.input);
    const aimedAt = orderOf(this.#aimed).targets?.filter(({ uuid }) => input.includes(uuid)) ?? [];
    const targets = aimedAt.map(({ uuid }) => who(uuid));
    const aiming = targetFields(this.#procedure, this.#cast, this.#choices, this.#targets);
    return {
      ...planView(this.id, { ...planned, problems }, aiming),
      accent,
      id: this.id,
      targets: targets.length ? say(t("dialog.targets", { names: listOf(targets) })) : undefined,
      presets: Object.keys(planned.form.choices).length > 0 && presetsOf(this.#cast.source) !== undefined,
      blocked: problems.length > 0,
      overrule: planned.refusals.length > 0,
      go: say(planned.refusals.length ? overrule : t(`procedure.${this.#procedure.id}`)),
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => this.#onInput(target));
    this.element.addEventListener("click", ({ target }) => void this.#onClick(target));
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#submit(event.submitter?.dataset.overrule !== undefined);
    });
    // Core keeps a window on the screen only when it draws or moves it.
    this.element.addEventListener("toggle", () => this.setPosition({}), { capture: true });
    this.element.addEventListener("keydown", (event) => {
      // Enter in the preset's name would submit the form, and so cast.
      if (event.key !== "Enter" || !closest(event.target, ".tw-preset input")) return;
      event.preventDefault();
      this.element.querySelector<HTMLElement>("[data-preset]")?.click();
    });
    this.element.setAttribute("novalidate", "");
    this.element.querySelector<HTMLElement>(".tw-go")?.focus();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    for (const hook of WATCHED) Hooks.off(hook, this.#redraw);
    CastDialog.#open.delete(this.id);
    this.#opener?.focus();
    if (!this.#posting) this.#outcome.resolve(null);
  }

  #onInput(control: EventTarget | null): void {
    if (!isControl(control) || !control.dataset.type) return;
    const read = readControl(control);
    this.#unreadable.delete(control.name);
    if ("problem" in read) this.#unreadable.set(control.name, read.problem);
    else if (isTargetField(control.name))
      this.#targets = retargeted(this.#targets, control.name, control.value);
    else if (read.value === null) delete this.#choices[control.name];
    else this.#choices[control.name] = read.value;
    this.#redraw();
  }

  async #onClick(target: EventTarget | null): Promise<void> {
    const button = closest(target, "[data-suggestion], [data-preset]");
    const planned = button && this.#plan();
    if (!button || !planned || "impossible" in planned) return;
    if (button.dataset.suggestion !== undefined) {
      const suggested = planned.plan.suggestions?.[Number(button.dataset.suggestion)]?.choices() ?? {};
      const { choices } = planned.form;
      if (Object.entries(suggested).every(([name, value]) => value === choices[name]))
        notify("info", [t("dialog.noBetter")]);
      Object.assign(this.#choices, suggested);
      return this.#redraw();
    }
    const name = this.element.querySelector<HTMLInputElement>(".tw-preset input")?.value.trim();
    if (!name) return notify("warn", [t("dialog.presetNeedsName")]);
    // Only what the player chose is kept, so that the rest follows the scene each time.
    const fresh = this.#plan({});
    const usual = "form" in fresh ? fresh.form.choices : {};
    const chosen = Object.entries(planned.form.choices).filter(([key, value]) => value !== usual[key]);
    await savePreset(this.#cast.source ?? "", name, this.#procedure.id, Object.fromEntries(chosen));
  }

  async #submit(overrule: boolean): Promise<void> {
    const planned = this.#plan();
    if (this.#posting || this.#unreadable.size || "impossible" in planned || planned.problems.length) return;
    this.#posting = true;
    try {
      if (planned.plan.confirm && !(await confirm([planned.plan.confirm]))) return;
      const posted = await post(this.#procedure, { ...this.#aimed, choices: planned.form.choices, overrule });
      if ("refused" in posted) return notify("warn", posted.refused);
      this.#outcome.resolve(posted);
      await this.close({ animate: false });
      if (this.#opener?.localName === "button") requestAnimationFrame(() => focusQuestion(posted));
    } finally {
      this.#posting = false;
      if (!this.rendered) this.#outcome.resolve(null);
    }
  }
}
