import { delay } from "es-toolkit";
import { t, type Text } from "../../../rules/text.ts";
import type { Row } from "../../views/view.ts";
import { type Page, SharingWindow } from "../window.ts";
import { isDoubtful, type Key, keyOf, type Pending, pendingIn, type Plan } from "./plan.ts";
import { previewOf } from "./preview.ts";
import { write } from "./write.ts";

/** Shows what a plan would write, and writes it when asked. */
export abstract class PreviewWindow extends SharingWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["tw-preview"],
    window: { resizable: true },
    position: { width: 620, height: 680 },
  };

  #plan: Promise<Plan | undefined> | undefined;
  /** The rows that the user has left out or put back. */
  readonly #turned = new Set<Key>();
  #work: Pick<Page, "status" | "progress"> | undefined;
  #outcome: { status: Text; problems?: Text[]; failed?: Set<Key> } | undefined;
  protected writing = false;

  protected abstract makePlan(): Promise<Plan | undefined>;

  /** Drops the plan, and what was said of the last write, when what they rest on has changed. */
  protected forget(): void {
    this.#plan = this.#outcome = this.#work = undefined;
  }

  /** Shows how far some work has got, and lets the page draw. */
  protected async showProgress(key: string, done: number, total: number): Promise<void> {
    this.#work = { status: t(key, { done, total }), progress: { done, total } };
    await this.render();
    await delay(0);
  }

  #isLeftOut(plan: Plan, row: Pending): boolean {
    return this.#turned.has(keyOf(row)) !== isDoubtful(plan, row);
  }

  #chosen(plan: Plan | undefined): Pending[] {
    return plan ? pendingIn(plan).filter((row) => !this.#isLeftOut(plan, row)) : [];
  }

  #choice(plan: Plan, row: Pending): Pick<Row, "tags" | "actions"> {
    const key = keyOf(row);
    const out = this.#isLeftOut(plan, row);
    const tag = out ? "import.leftOut" : this.#outcome?.failed?.has(key) ? "import.notWritten" : undefined;
    const call = () => {
      if (!this.#turned.delete(key)) this.#turned.add(key);
      return this.render();
    };
    const label = t(out ? "import.putBack" : "import.leaveOut", { name: row.entry.name });
    // A new character's Items need the character.
    const needed = row === plan.character && row.status === "new";
    return {
      tags: tag ? [{ label: t(tag), tone: "warning" }] : [],
      actions: needed ? [] : [{ label, icon: out ? "rotate-left" : "xmark", compact: true, call }],
    };
  }

  async #write(): Promise<void> {
    if (this.writing) return;
    this.writing = true;
    try {
      // Someone else may have written since the preview was drawn.
      const plan = await this.makePlan();
      const rows = this.#chosen(plan);
      if (!plan || plan.refusal || !rows.length) return this.forget();
      const total = rows.length;
      const { updated, error } = await write(plan, rows, (done) =>
        this.showProgress("import.writing", done, total),
      );
      const left = new Set(this.#chosen(await this.makePlan()).map(keyOf));
      const failed = new Set(rows.map(keyOf).filter((key) => left.has(key) && !updated.has(key)));
      const count = (status: string) =>
        rows.filter((row) => row.status === status && !failed.has(keyOf(row))).length;
      const unwritten = t("import.failed", {
        count: failed.size,
        total,
        cause: error ?? t("import.declined"),
      });
      this.forget();
      this.#outcome = {
        status: t("import.done", { added: count("new"), updated: count("changed") }),
        problems: failed.size ? [unwritten] : [],
        failed,
      };
    } finally {
      this.writing = false;
      this.#work = undefined;
      await this.render();
    }
  }

  /** The preview and its button. `idle` is why there is nothing to write, if there is no plan. */
  protected async preview(label: Text, idle: Text): Promise<Omit<Page, "fields">> {
    const button = { label, icon: "check", call: () => this.#write() };
    if (this.#work)
      return { ...this.#work, sections: [], actions: [{ ...button, disabled: t("import.busy") }] };
    const plan = await (this.#plan ??= this.makePlan());
    if (!plan) return { sections: [], actions: [{ ...button, disabled: idle }] };
    const count = this.#chosen(plan).length;
    const status = count ? t("import.toWrite", { count }) : t("import.upToDate");
    return {
      sections: previewOf(plan, {
        bounded: (id, entries, rowOf) => this.bounded(id, entries, rowOf),
        choice: (row) => this.#choice(plan, row),
      }),
      status: this.#outcome?.status ?? status,
      problems: plan.refusal ? [plan.refusal] : this.#outcome?.problems,
      actions: [{ ...button, disabled: plan.refusal ?? (count ? undefined : status) }],
    };
  }
}
